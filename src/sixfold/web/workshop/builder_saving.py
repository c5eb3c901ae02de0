"""Saving from a builder's page. A repeated Save makes one item, and a change made elsewhere is never written over."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec import json

from sixfold.files.library import Item, Library, NotInLibraryError
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, KeyPath, spell_path
from sixfold.kit.builder import Builder, Made


class Kept(NamedTuple):
    """The library item that a form came from, as its hidden fields give it. Both are blank for a new design."""

    id: str = ""
    revision: str = ""

    @classmethod
    def of(cls, item: Item) -> "Kept":
        return cls(str(item.id), str(item.revision))

    def item(self, builder: Builder[Any]) -> Item | None:
        """As it is now. There is none once it has been erased."""
        try:
            return Library().get(convert(self.id, int), builder.game, builder.kind) if self.id else None
        except NotInLibraryError:
            return None


class Conflict(NamedTuple):
    """An item that was changed after a form was opened. Each difference is a field, the form's value and the item's."""

    item: Item
    differences: list[tuple[str, str, str]]


def fingerprint(made: Made) -> str:
    return sha256(json.encode(made.as_written, order="sorted")).hexdigest()


def find_conflict(builder: Builder[Any], made: Made, kept: Kept) -> Conflict | None:
    item = kept.item(builder)
    if item is None or str(item.revision) == kept.revision:
        return None
    differences = _differences(made, builder.from_item(item))
    return Conflict(item, differences) if differences else None


def save(builder: Builder[Any], made: Made, kept: Kept, form_key: str) -> Item:
    """`form_key` tells one opened form from another. The same design from the same form is added only once."""
    work, item = builder.work(made), kept.item(builder)
    if item is None:
        return Library().add(work, once=form_key and f"{form_key} {fingerprint(made)}")
    if find_conflict(builder, made, kept):
        raise InputError("Not saved: it was changed in another window. Choose which version to keep.")
    return Library().update(item.id, work, item.revision)


def _differences(mine: Made, theirs: Made) -> list[tuple[str, str, str]]:
    here, there = dict(_values(mine.as_written)), dict(_values(theirs.as_written))
    return [
        (spell_path(path).replace("_", " ").capitalize(), here.get(path, "—"), there.get(path, "—"))
        for path in here | there
        if here.get(path) != there.get(path)
    ]


def _values(data: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    if data and isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _values(value, (*path, key))
    else:
        yield path, "none" if data in ([], {}) else str(data)
