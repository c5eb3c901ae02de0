"""The settings of any scenario, found from its types, and copies of it with some of them changed.

A setting is a path of keys with dots between. An entry of a list goes by its name, its number from 1, or `all`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from sixfold.engine.rules.game import Scenario
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.names import find_key, fold

MOST_VALUES = 200
_EVERY = "all"
_WORDING = ("game", "kind", "title", "blurb", "length", "name", "rules")
_RANGE = re.compile(r"([+-]?\d{1,9})\s*(?:\.\.|to)\s*([+-]?\d{1,9})(?:\s*(?:by|step)\s*(\d{1,9}))?", re.IGNORECASE)


class Setting(NamedTuple):
    path: str
    value: str
    choices: tuple[str, ...] = ()


class Axis(NamedTuple):
    """A setting, and the values to try."""

    path: str
    values: tuple[str, ...]


def settings(scenario: Scenario) -> list[Setting]:
    """List a scenario's settings. Table entries, which can be set under `rules.`, are left out."""
    return list(_settings(scenario, ()))


def read_axis(scenario: Scenario, path: str, values: Sequence[object] | str = "") -> Axis:
    """Values are "4..10", "200..800 by 100" or a list with commas. With none, all of a setting's choices are tried."""
    path = path.strip()
    if not isinstance(values, str):
        listed = [str(value) for value in values[: MOST_VALUES + 1]]
    elif span := _RANGE.fullmatch(values.strip().replace("−", "-")):
        low, high = sorted((int(span[1]), int(span[2])))
        listed = [str(number) for number in range(low, high + 1, int(span[3] or 1) or 1)[: MOST_VALUES + 1]]
    else:
        listed = [value.strip() for value in values.split(",") if value.strip()]
    if not listed:
        changed(scenario, {path: ""})
        listed = [
            choice for setting in settings(scenario) if fold(setting.path) == fold(path) for choice in setting.choices
        ]
    if not listed:
        raise InputError('give its values, such as "4..10", "200..800 by 100" or "a, b, c"', place=path)
    if len(listed) > MOST_VALUES:
        raise InputError(f"try {MOST_VALUES} values at most", place=path)
    return Axis(path, tuple(dict.fromkeys(listed)))


def changed(scenario: Scenario, changes: Mapping[str, str]) -> dict[str, Any]:
    """The scenario as data, for the reader of scenario files to check."""
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(scenario))
    for path, value in changes.items():
        keys = [key.strip() for key in path.split(".")]
        try:
            if fold(keys[0]) == "rules":
                _set_rule(data, ["rules", *keys[1:]], value)
            else:
                _set(data, scenario, keys, value)
        except InputError as error:
            raise InputError(error.cause, place=f"setting {quoted(path)}") from None
    return data


def _set_rule(data: Any, keys: Sequence[str], value: str) -> None:
    if len(keys) < 2:
        raise InputError("names no entry of the rules")
    for depth, key in enumerate(keys, 1):
        if not isinstance(data, dict):
            raise InputError(f"{quoted(keys[depth - 2])} holds one value, not a table")
        key = next((known for known in data if fold(known) == fold(key)), key)
        if depth == len(keys):
            data[key] = int(value) if re.fullmatch(r"-?[0-9]{1,18}", value) else value
        data = data.setdefault(key, {})


def _set(data: Any, typed: Any, keys: Sequence[str], value: str) -> None:
    """`typed` is what `data` was written from: it also has the fields that were left out as defaults."""
    members = _members(typed)
    if not members:
        raise InputError(f"there is nothing for {quoted(keys[0])} to be part of")
    if isinstance(typed, tuple | list) and keys[0].isdecimal() and 0 < int(keys[0][:9]) <= len(typed):
        chosen = [list(members.values())[int(keys[0][:9]) - 1]]
    elif isinstance(typed, tuple | list) and fold(keys[0]) == _EVERY:
        chosen = list(members.values())
    else:
        chosen = [members[find_key("setting", keys[0], members)]]
    for slot, member in chosen:
        if len(keys) == 1:
            data[slot] = value
        else:
            if isinstance(data, dict):
                data.setdefault(slot, msgspec.json.decode(msgspec.json.encode(member)))
            _set(data[slot], member, keys[1:], value)


def _members(value: Any) -> dict[str, tuple[Any, Any]]:
    """Each member's key or index and its value, by the word that names it in a setting's path."""
    if isinstance(value, msgspec.Struct):
        return {f.encode_name: (f.encode_name, getattr(value, f.name)) for f in msgspec.structs.fields(value)}
    if isinstance(value, dict):
        return {str(key): (str(key), item) for key, item in value.items()}
    if not isinstance(value, tuple | list):
        return {}
    names = [str(getattr(item, "name", "")) for item in value]
    if len({fold(name) for name in names} - {"", _EVERY}) < len(names) or re.search(
        r"[.=]|^\d+$", "\n".join(names), re.M
    ):
        names = [str(number) for number in range(1, len(value) + 1)]
    return dict(zip(names, enumerate(value), strict=True))


def _settings(value: msgspec.Struct, path: tuple[str, ...]) -> Iterator[Setting]:
    info = inspect.type_info(type(value))
    assert isinstance(info, inspect.StructType)
    for field in info.fields:
        member, here = getattr(value, field.name), (*path, field.encode_name)
        if field.encode_name in _WORDING or isinstance(member, dict):
            continue
        if isinstance(member, msgspec.Struct):
            yield from _settings(member, here)
        elif isinstance(member, tuple | list):
            yield from _list_settings(member, here)
        else:
            shown = ("yes" if member else "no") if isinstance(member, bool) else msgspec.to_builtins(member)
            yield Setting(".".join(here), "" if shown is None else str(shown), _choices(field.type))


def _list_settings(items: Sequence[Any], path: tuple[str, ...]) -> Iterator[Setting]:
    structs = {word: item for word, (_, item) in _members(items).items() if isinstance(item, msgspec.Struct)}
    if len(structs) > 1 and len(set(map(type, items))) == 1:
        each = [{setting.path for setting in _settings(item, (*path, _EVERY))} for item in items]
        shared = set.intersection(*each)
        yield from (one._replace(value="") for one in _settings(items[0], (*path, _EVERY)) if one.path in shared)
    for word, item in structs.items():
        yield from _settings(item, (*path, word))


def _choices(kind: inspect.Type) -> tuple[str, ...]:
    match kind:
        case inspect.Metadata():
            return _choices(kind.type)
        case inspect.UnionType():
            return tuple(choice for option in kind.types for choice in _choices(option))
        case inspect.BoolType():
            return "no", "yes"
        case inspect.EnumType():
            return tuple(str(member.value) for member in kind.cls)
        case inspect.IntType(ge=int(low), le=int(high)) if high - low < 12:
            return tuple(map(str, range(low, high + 1)))
    return ()
