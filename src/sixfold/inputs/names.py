"""Names as people spell them: any case, spacing, dash or accent."""

import difflib
import unicodedata
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache, lru_cache
from typing import Generic, Self, TypeVar

from sixfold.inputs.errors import InputError, quoted

T = TypeVar("T")
_MOST_LISTED = 16
_SOURCE_FIELDS = {"provenance", "printed", "restored"}  # they say where figures come from, and are not figures
_SYNONYMS = {"price": "cost", "cost": "price"}


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """Reduce a name to its letters and digits, so that "Auto - 5" and "auto5" compare equal."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", name).casefold() if letter.isalnum())


class Names(Generic[T]):
    """A set of valid names. Each entry gives a value and its spellings, the proper one first."""

    def __init__(self, what: str, entries: Iterable[tuple[T, Iterable[str]]]) -> None:
        self._what = what
        self._found: dict[str, tuple[T, str]] = {}
        for value, spellings in entries:
            proper, *others = spellings
            for spelling in (proper, *others):
                self._found.setdefault(fold(spelling), (value, proper))

    def get(self, name: str) -> T | None:
        found = self._found.get(fold(name))
        return found[0] if found else None

    def find(self, name: str) -> T:
        """Return what the name stands for, or refuse it with the nearest valid name."""
        if found := self._found.get(fold(name)):
            return found[0]
        raise InputError(f"unknown {self._what} {quoted(name)}. {self._advice(name)}")

    def nearest(self, name: str, likeness: float = 0.6) -> str:
        """The proper name that is most like it, or "" if none is as alike as that, on a scale from 0 to 1."""
        close = difflib.get_close_matches(fold(name[:200]), self._found, n=1, cutoff=likeness)
        return self._found[close[0]][1] if close else ""

    def listing(self) -> str:
        proper = self._proper()
        return ", ".join(proper[:_MOST_LISTED]) + (", ..." if len(proper) > _MOST_LISTED else ".")

    def _proper(self) -> list[str]:
        return list(dict.fromkeys(name for _, name in self._found.values()))

    def _advice(self, name: str) -> str:
        nearest = self.nearest(name, 0.3)
        advice = f'Did you mean "{nearest}"? ' if nearest else ""
        if len(self._proper()) <= _MOST_LISTED or not nearest:
            advice += f"Choose from: {self.listing()}"
        return advice.strip()


class FieldNames(Names[T]):
    """An unknown field is often another word and no misspelling, so this guesses less and lists every field."""

    def _advice(self, name: str) -> str:
        fields = [field for field in self._proper() if field not in _SOURCE_FIELDS]
        nearest = self.nearest(name)
        if (synonym := _SYNONYMS.get(fold(name))) in fields:
            nearest = synonym
        elif nearest in _SOURCE_FIELDS:
            nearest = self.nearest(name, 0.8)
        guess = f'Did you mean "{nearest}"? ' if nearest else ""
        return f"{guess}Choose from: {', '.join(fields)}."


def find_key(what: str, name: str, choices: Mapping[str, object] | Iterable[str]) -> str:
    """Return the choice that the name spells."""
    return Names(what, ((choice, [choice]) for choice in choices)).find(name)


class Term(StrEnum):
    """An enum that users write. A member is its stored id, then its label and any other spellings."""

    label: str
    spellings: tuple[str, ...]

    def __new__(cls, value: str, label: str = "", *others: str) -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.label = label or value
        member.spellings = (member.label, value, *others)
        return member

    @classmethod
    def named(cls, name: str) -> Self:
        return cls(_members(cls).find(name))


@cache
def _members(terms: type[Term]) -> Names[str]:
    what = "".join(f" {letter.lower()}" if letter.isupper() else letter for letter in terms.__name__).strip()
    return Names(what, ((member.value, member.spellings) for member in terms))
