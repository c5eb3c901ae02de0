"""The settings of any scenario, found from its types, and copies of it with some of them changed.

A setting is a path of keys with dots between. An entry of a list goes by its name, its number from 1, or `all`.
A unit is itself a setting, which is `in` or `out`, and so is each thing that the scenario lists it as carrying.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from sixfold.engine.rules.game import Game, Scenario
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.names import find_key, fold

MOST_VALUES = 200
MOST_CHOICES = 6  # a longer catalogue offers only the neighbours of the present name
_FACES = 6
EVERY = "all"
IN, OUT = "in", "out"
CARRIED = ("weapons", "mounts", "load", "equipment")  # the keys of lists of what a unit carries
_LEFT_OUT = object()
_WORDING = ("game", "kind", "title", "blurb", "length", "name", "rules")
_NOTES = ("notes", "briefing")
_RANGE = re.compile(r"([+-]?\d{1,9})\s*(?:\.\.|to)\s*([+-]?\d{1,9})(?:\s*(?:by|step)\s*(\d{1,9}))?", re.IGNORECASE)


class Setting(NamedTuple):
    path: str
    value: str
    choices: tuple[str, ...] = ()

    @property
    def suggestion(self) -> str:
        """Values to begin with: its choices, or about half its number to half as much again."""
        if self.choices or not self.value.isdecimal():
            return ", ".join(self.choices)
        now = int(self.value)
        step = max(now // 8, 1)
        reach = step * min(max(now // 2 // step, 1), 4)
        return f"{max(now - reach, min(now, 1))}..{now + reach}" + f" by {step}" * (step > 1)


class Axis(NamedTuple):
    """A setting, and the values to try."""

    path: str
    values: tuple[str, ...]

    @property
    def is_numeric(self) -> bool:
        return all(value.removeprefix("-").isdecimal() for value in self.values)

    @property
    def in_order(self) -> Sequence[str]:
        """Numbers from the lowest up, however they were listed. Other values stay as listed."""
        return sorted(self.values, key=float) if self.is_numeric else self.values


def settings(scenario: Scenario, game: Game[Any, Any] | None = None, brief: bool = False) -> list[Setting]:
    """List a scenario's settings. Its `game` adds the names in its catalogues, and the house rules worth varying.

    A `brief` list leaves out what nobody would pick: notes, and such paths as "the third unit of every group".
    """
    own = list(_settings(scenario, (), brief))
    if game is None:
        return own
    catalogues = list(game.setting_names())
    rules = (Setting(path, "", tuple(choices)) for path, choices in game.rule_settings(scenario).items())
    return [*(_with_numbers(_with_names(setting, catalogues), game) for setting in own), *rules]


def _with_numbers(setting: Setting, game: Game[Any, Any]) -> Setting:
    numbers = game.blank_numbers.get(setting.path.rpartition(".")[2])
    return setting._replace(choices=tuple(map(str, numbers))) if numbers and not setting.value else setting


def _with_names(setting: Setting, catalogues: Sequence[tuple[str, Sequence[str]]]) -> Setting:
    for key, names in catalogues:
        if setting.path.rpartition(".")[2] == key and fold(setting.value) in (folded := list(map(fold, names))):
            at = folded.index(fold(setting.value))
            near = names if len(names) <= MOST_CHOICES else names[max(at - 1, 0) : at + 2]
            return Setting(setting.path, names[at], tuple(near))
    return setting


def read_axis(
    scenario: Scenario, path: str, values: Sequence[object] | str = "", game: Game[Any, Any] | None = None
) -> Axis:
    """Values are "4..10", "200..800 by 100" or a list with commas. With none, the setting's suggestion is taken."""
    path = path.strip()
    if not isinstance(values, str):
        listed = [str(value) for value in values[: MOST_VALUES + 1]]
    elif span := _RANGE.fullmatch(values.strip().replace("−", "-")):
        low, high = sorted((int(span[1]), int(span[2])))
        listed = [str(number) for number in range(low, high + 1, int(span[3] or 1) or 1)[: MOST_VALUES + 1]]
    else:
        listed = [value.strip() for value in values.split(",") if value.strip()]
    if not listed and (suggestion := _suggestion(scenario, path, game)):
        return read_axis(scenario, path, suggestion)
    if not listed:
        raise InputError('give its values, such as "4..10", "200..800 by 100" or "a, b, c"', place=path)
    if len(listed) > MOST_VALUES:
        raise InputError(f"try {MOST_VALUES} values at most", place=path)
    return Axis(path, tuple(dict.fromkeys(listed)))


def _suggestion(scenario: Scenario, path: str, game: Game[Any, Any] | None) -> str:
    """A path may name an entry in several ways, so its setting is known by having the same effect."""
    wanted = changed(scenario, {path: OUT})
    near = (each for each in settings(scenario, game) if each.suggestion and each.path.count(".") == path.count("."))
    return next((each.suggestion for each in near if changed(scenario, {each.path: OUT}) == wanted), "")


def changed(scenario: Scenario, changes: Mapping[str, str], rulebook: object = None) -> dict[str, Any]:
    """The scenario as data, for the reader of scenario files to check. `rulebook` shows which rules are rows."""
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(scenario))
    for path, value in changes.items():
        keys = [key.strip() for key in path.split(".")]
        try:
            if fold(keys[0]) == "rules":
                _set_rule(data, ["rules", *keys[1:]], _rule_value(rulebook, keys[1:], value))
            else:
                _set(data, scenario, keys, value)
        except InputError as error:
            raise InputError(error.cause, place=f"setting {quoted(path)}") from None
    _drop_left_out(data)
    return data


def _drop_left_out(data: Any) -> None:
    """It is done last, so that an entry keeps its number while other settings are changed."""
    if isinstance(data, list):
        data[:] = [item for item in data if item is not _LEFT_OUT]
    for member in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        _drop_left_out(member)


def _rule_value(entry: object, keys: Sequence[str], text: str) -> object:
    """One value fills the whole of a row that has an entry for each face of a die."""
    for key in keys:
        entry = next((member for word, (_, member) in _members(entry).items() if fold(word) == fold(key)), None)
    value = int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else text
    return [value] * len(entry) if isinstance(entry, tuple) and len(entry) == _FACES else value


def _set_rule(data: Any, keys: Sequence[str], value: object) -> None:
    if len(keys) < 2:
        raise InputError("names no entry of the rules")
    for depth, key in enumerate(keys, 1):
        if not isinstance(data, dict):
            raise InputError(f"{quoted(keys[depth - 2])} holds one value, not a table")
        key = next((known for known in data if fold(known) == fold(key)), key)
        if depth == len(keys):
            data[key] = value
        data = data.setdefault(key, {})


def members_at(typed: Any, key: str) -> list[tuple[Any, Any]]:
    """The key or index, and the value, of each member that one key of a path names."""
    members = _members(typed)
    if not members:
        why = (
            "the scenario lists none. For rolled ones, vary a house rule: see the end of the list of settings"
            if isinstance(typed, tuple | list)
            else "this is a single value"
        )
        raise InputError(f"there is nothing for {quoted(key)} to be part of: {why}")
    if isinstance(typed, tuple | list) and key.isdecimal() and 0 < int(key[:9]) <= len(typed):
        return [list(members.values())[int(key[:9]) - 1]]
    if isinstance(typed, tuple | list) and fold(key) == EVERY:
        return list(members.values())
    return [members[find_key("setting", key, members)]]


def _set(data: Any, typed: Any, keys: Sequence[str], value: str) -> None:
    """`typed` is what `data` was written from: it also has the fields that were left out as defaults."""
    for slot, member in members_at(typed, keys[0]):
        if len(keys) == 1 and isinstance(slot, int) and fold(value) in (IN, OUT):
            data[slot] = _LEFT_OUT if fold(value) == OUT else data[slot]
        elif len(keys) == 1 and isinstance(typed, msgspec.Struct) and slot in _struct_lists(type(typed)) and value:
            data[slot] = [] if fold(value) == "none" else value.split(" + ")
        elif len(keys) == 1:
            data[slot] = value
        elif isinstance(data, dict) or data[slot] is not _LEFT_OUT:
            if isinstance(data, dict):
                data.setdefault(slot, msgspec.json.decode(msgspec.json.encode(member)))
            _set(data[slot], member, keys[1:], value)


@cache
def _struct_lists(struct: type) -> set[str]:
    """Its fields that are lists of structs. The reader of files splits "a + b" only for a list of plain values."""

    def is_one(kind: inspect.Type) -> bool:
        match kind:
            case inspect.Metadata():
                return is_one(kind.type)
            case inspect.UnionType():
                return any(map(is_one, kind.types))
        return isinstance(kind, inspect.CollectionType) and isinstance(kind.item_type, inspect.StructType)

    return {field.encode_name for field in _fields(struct) if is_one(field.type)}


@cache
def _fields(struct: type) -> Sequence[inspect.Field]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return info.fields


def _members(value: Any) -> dict[str, tuple[Any, Any]]:
    """Each member's key or index and its value, by the word that names it in a setting's path."""
    if isinstance(value, msgspec.Struct):
        return {f.encode_name: (f.encode_name, getattr(value, f.name)) for f in msgspec.structs.fields(value)}
    if isinstance(value, dict):
        return {str(key): (str(key), item) for key, item in value.items()}
    if not isinstance(value, tuple | list):
        return {}
    names = [str(getattr(item, "name", "")) for item in value]
    if len({fold(name) for name in names} - {"", EVERY}) < len(names) or re.search(
        r"[.=]|^\d+$", "\n".join(names), re.M
    ):
        names = [str(number) for number in range(1, len(value) + 1)]
    return dict(zip(names, enumerate(value), strict=True))


def _settings(value: msgspec.Struct, path: tuple[str, ...], brief: bool) -> Iterator[Setting]:
    for field in _fields(type(value)):
        member, here = getattr(value, field.name), (*path, field.encode_name)
        if field.encode_name in _WORDING or (brief and field.encode_name in _NOTES):
            continue
        if isinstance(member, dict):  # a design as the user wrote it, which has no types to go by
            for key, items in member.items():
                yield from _carried(items, (*here, str(key)))
        elif isinstance(member, msgspec.Struct):
            yield from _settings(member, here, brief)
        elif isinstance(member, tuple | list):
            yield from _carried(member, here)
            yield from _list_settings(member, here, brief)
        else:
            shown = ("yes" if member else "no") if isinstance(member, bool) else msgspec.to_builtins(member)
            yield Setting(".".join(here), "" if shown is None else str(shown), _choices(field.type))


def _carried(items: object, path: tuple[str, ...]) -> Iterator[Setting]:
    """Not for all units at once, since the first weapon of one has nothing to do with the first of another."""
    if fold(path[-1]) in CARRIED and isinstance(items, tuple | list) and EVERY not in path:
        yield from (Setting(".".join((*path, word)), IN, (IN, OUT)) for word in _members(items))


def _list_settings(items: Sequence[Any], path: tuple[str, ...], brief: bool) -> Iterator[Setting]:
    structs = {word: item for word, (_, item) in _members(items).items() if isinstance(item, msgspec.Struct)}
    if len(structs) > 1 and len(set(map(type, items))) == 1:
        first, *others = ({one.path: one for one in _settings(item, (*path, EVERY), brief)} for item in items)
        for each in (each for each in first.values() if all(each.path in other for other in others)):
            alike = all(other[each.path].value == each.value for other in others)
            yield each if alike else each._replace(value="")
    if brief and EVERY in path and len(structs) > 1:
        return
    for word, item in structs.items():
        if len(path) > 1 and len(structs) > 1 and path[-1] not in CARRIED:
            yield Setting(".".join((*path, word)), IN, (IN, OUT))
        yield from _settings(item, (*path, word), brief)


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
