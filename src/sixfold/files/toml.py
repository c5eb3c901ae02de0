"""Read a TOML file, and find the line that a faulty value stands on."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from sixfold.files.text import TextFile
from sixfold.inputs.errors import InputError, KeyPath, follow, spell_path
from sixfold.inputs.names import fold

_MARKER = "sixfold_marker"
_MOST_SEARCHED = 1_000_000  # characters re-read in the search for a line
_MOST_DEPTH = 20


def parse_toml(file: TextFile) -> dict[str, Any]:
    try:
        data = tomllib.loads(file.text)
    except RecursionError:
        data = None
    except ValueError as error:
        cause, _, where = str(error).partition(" (at ")
        if re.search("[“”‘’]", file.text):
            cause += '. Use straight quotes ("), not curly ones'
        raise InputError(f"is not valid TOML: {cause}", place=f"{file.name}, {where.rstrip(')')}".strip(", ")) from None
    if data is None or _too_deep(data, _MOST_DEPTH):
        raise InputError(f"nests more than {_MOST_DEPTH} deep", place=file.name)
    return data


def _too_deep(value: object, room: int) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return room < 0 or any(_too_deep(item, room - 1) for item in inner)


@contextmanager
def placed_in(file: TextFile) -> Iterator[None]:
    """Add the file's name and the line number to any `InputError` raised in the block."""
    try:
        yield
    except InputError as error:
        if not error.place:
            error.place = file.place(_line_of(file.text, error.path), spell_path(error.path))
        raise


def _line_of(text: str, path: KeyPath) -> int | None:
    """The parser keeps no positions, so rename each likely key in turn and see whether the right one changed."""
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError):  # a file in some other format
        return None
    path = _as_written(data, path)
    if isinstance(entry := follow(data, path), dict) and entry and path and isinstance(path[-1], int):
        path = (*path, next(iter(entry)))
    while path and isinstance(path[-1], int):
        path = path[:-1]
    if not path:
        return None
    spots = re.finditer(rf"(?<![\w-]){re.escape(str(path[-1]))}(?![\w-])", text)
    for spot in islice(spots, max(_MOST_SEARCHED // len(text), 1)):
        try:
            parent = follow(tomllib.loads(text[: spot.start()] + _MARKER + text[spot.end() :]), path[:-1])
        except tomllib.TOMLDecodeError:
            continue
        if isinstance(parent, dict) and _MARKER in parent:
            return text.count("\n", 0, spot.start()) + 1
    return None


def _as_written(data: Any, path: KeyPath) -> KeyPath:
    """As much of the path as the file has, in the file's own spelling."""
    written: list[str | int] = []
    for key in path:
        if isinstance(data, dict):
            key = next((name for name in data if fold(name) == fold(str(key))), key)
        if (data := follow(data, (key,))) is None:
            break
        written.append(key)
    return tuple(written)
