"""The one error that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

KeyPath = tuple[str | int, ...]


class InputError(ValueError):
    """Something a user gave us is wrong. The message names the place and the cause."""

    def __init__(self, cause: str, path: KeyPath = (), place: str = "") -> None:
        super().__init__(cause, path, place)
        self.cause = cause
        self.path = path  # keys into a document; its reader turns them into a place
        self.place = place

    def __str__(self) -> str:
        place = self.place or spell_path(self.path)
        return f"{place}: {self.cause}" if place else self.cause


class MissingFieldError(InputError):
    """A table lacks a field that it must have."""


def spell_path(path: KeyPath) -> str:
    """Write a path as people count: ("sides", 1, "list") is "sides #2, list"."""
    return "".join(f" #{key + 1}" if isinstance(key, int) else f", {key}" for key in path).lstrip(", ")


def follow(data: Any, path: KeyPath) -> Any:
    """What a document's data holds at this path, or None."""
    for key in path:
        if isinstance(data, dict):
            data = data.get(key)
        else:
            data = data[key] if isinstance(data, list) and isinstance(key, int) and key < len(data) else None
    return data


@contextmanager
def inside(*keys: str | int) -> Iterator[None]:
    """Put errors raised in the block under these keys of the document."""
    try:
        yield
    except InputError as error:
        error.path = (*keys, *error.path)
        raise


def quoted(value: object, limit: int = 60) -> str:
    """Quote a user's value in a message: short, on one line, and free of control characters."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[: limit + 1])
    return f'"{text[:limit]}..."' if len(text) > limit else f'"{text}"'
