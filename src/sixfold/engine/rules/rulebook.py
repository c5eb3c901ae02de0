"""Load a game's own tables and catalogues, with a user's house rules laid over them."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib import resources
from typing import Any, TypeVar

import msgspec

from sixfold.engine.rules.tables import Provenance
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, MissingFieldError, quoted
from sixfold.inputs.names import Names, fold

T = TypeVar("T")
Overrides = Mapping[str, Any]


def load_rulebook(package: str, shape: type[T], overrides: Overrides) -> T:
    """Read every TOML file in the package's `data` folder as one document of the given shape.

    Overrides replace or add entries. What they touch is marked `house` unless they give a provenance.
    """
    if not overrides:
        return msgspec.convert(_data(package), shape)
    try:
        return convert(overlay(_data(package), overrides), shape)
    except MissingFieldError as missing:
        raise _misspelt_entry(_data(package), missing) or missing from None


def _misspelt_entry(table: Overrides, missing: MissingFieldError) -> InputError | None:
    """An entry that is new and incomplete was probably meant to change one that exists."""
    for depth, key in enumerate(map(str, missing.path)):
        if key not in table and table and all(isinstance(entry, Mapping) for entry in table.values()):
            names = Names("entry", ((id, [id, str(entry.get("name", id))]) for id, entry in table.items()))
            nearest = names.nearest(key)
            advice = f'Did you mean "{nearest}"?' if nearest else f"Choose from: {names.listing()}"
            cause = f"unknown entry {quoted(key)}. {advice} If it is meant to be new, {missing.cause}"
            return InputError(cause, missing.path[: depth + 1])
        if not isinstance(inner := table.get(key), Mapping):
            break
        table = inner
    return None


@cache
def _data(package: str) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for file in sorted((resources.files(package) / "data").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            data = overlay(data, tomllib.loads(file.read_text(encoding="utf-8")), mark=False)
    return data


def overlay(base: Overrides, overrides: Overrides, mark: bool = True) -> dict[str, Any]:
    """Merge tables key by key, matching keys as loosely as names. Any other value is replaced whole."""
    merged = dict(base)
    keys = {fold(key): key for key in base}
    if mark and "provenance" in base:
        merged["provenance"] = Provenance.HOUSE.value
    for written, value in overrides.items():
        key = keys.get(fold(written), written)
        if isinstance(value, Mapping) and isinstance(base.get(key), Mapping):
            value = overlay(base[key], value, mark)
        elif mark and isinstance(value, Mapping) and _have_provenance(base):
            value = {"provenance": Provenance.HOUSE.value, **value}
        merged[key] = value
    return merged


def _have_provenance(entries: Overrides) -> bool:
    return bool(entries) and all(isinstance(entry, Mapping) and "provenance" in entry for entry in entries.values())
