"""Plain names for a scenario's settings, worked out from its own sides and units, and from its fields' titles."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct

from sixfold.engine.rules.game import Game
from sixfold.files.documents import RULES, Playable
from sixfold.inputs.convert import shorthand_field
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import fold
from sixfold.kit.controls import Control, controls_by_attribute
from sixfold.lab.settings import CARRIED, EVERY, Setting, members_at, settings

WITHIN = " › "
SCENARIO, OPTIONS, HOUSE_RULES = "Scenario", "Optional rules", "House rules"
_ALL = "All "
# An entry of one of these lists is plain enough without the list's own name above it.
_UNHEADED = ("sides", "forces", "groups", "units", "figures", "members", "ships", "vehicles")
# As `Game.setting_labels`, for the objectives and linked battles that games share.
_SHARED_LABELS = {
    "withdraw": "Where it may withdraw",
    "ObjectiveEntry.decides": "What it decides",
    "ObjectiveEntry.needed": "Hexes or units needed",
    "ObjectiveEntry.within": "Counts within so many hexes",
    "ObjectiveEntry.rounds": "Rounds to hold",
    "ObjectiveEntry.by": "Last round for it",
    "ReinforcementEntry.round": "Arrives in round",
    "OperationPlan.rounds": "Rounds in a battle",
    "OperationPlan.supply": "Starting supply",
    "OperationPlan.income": "Supply after each battle",
    "OperationPlan.battles": "Most battles",
    "OperationPlan.seed": "Seed of generated missions",
    "MissionEntry.units": "Most units of the first side",
    "MissionEntry.enemy_units": "Most units of the second side",
    "MissionEntry.supply": "Supply for the winner",
}
_CITATION = re.compile(r" \((p\. |R)\d+\)$")


class SettingName(NamedTuple):
    """`owners` go from a side down to a unit. `words` say which value of the last it is: none, for a unit itself."""

    owners: tuple[str, ...] = ()
    words: tuple[str, ...] = ()

    @property
    def group(self) -> str:
        return WITHIN.join(self.owners) or SCENARIO

    @property
    def label(self) -> str:
        first, *rest = self.words or ["In or out"]
        return f"{first}: {', '.join(rest)}" if rest else first

    def __str__(self) -> str:
        return WITHIN.join([*self.owners, self.label] if self.words else self.owners)


class SettingNames:
    """Names any path, however it spells its keys. A key that leads nowhere is only put into words."""

    def __init__(self, playable: Playable) -> None:
        self._game = type(playable.game)
        self._reached: dict[tuple[str, ...], tuple[SettingName, Any]] = {
            (): (SettingName(), playable.scenario),
            ("options",): (SettingName((OPTIONS,)), getattr(playable.scenario, "options", None)),
            (RULES,): (SettingName((HOUSE_RULES,)), playable.game.rulebook),
        }

    def of(self, path: str) -> SettingName:
        first, *rest = (key.strip() for key in path.split("."))
        keys = (first.lower(), *rest)
        for depth in range(1, len(keys) + 1):
            if (so_far := keys[:depth]) not in self._reached:
                self._reached[so_far] = _step(self._game, *self._reached[so_far[:-1]], so_far)
        return self._reached[keys][0]


Named = tuple[SettingName, Setting]


def named_settings(playable: Playable, search: str = "", brief: bool = True) -> list[Named]:
    """The settings that have each word of `search` in their name, value or path."""
    names, words = SettingNames(playable), search.lower().split()
    named = ((names.of(setting.path), setting) for setting in settings(playable.scenario, playable.game, brief))
    return [
        (name, setting)
        for name, setting in named
        if all(word in f"{name.group} {name.label} {setting.value} {setting.path}".lower() for word in words)
    ]


def path_of(playable: Playable, setting: str) -> str:
    """The path of a setting that is given by its path, or by its name as the lab prints it."""
    if WITHIN.strip() not in setting:
        return setting
    return next((path for name, (path, *_) in named_settings(playable) if fold(str(name)) == fold(setting)), setting)


def grouped_settings(named: Sequence[Named]) -> dict[str, list[Named]]:
    """The scenario's own come first, then each side followed by its units, and the rules last."""
    groups: dict[str, list[Named]] = {SCENARIO: []}
    for name, setting in named:
        for depth in range(1, len(name.owners)):
            groups.setdefault(WITHIN.join(name.owners[:depth]), [])
        groups.setdefault(name.group, []).append((name, setting))
    in_order = sorted(groups, key=lambda group: group.startswith((OPTIONS, HOUSE_RULES)))
    return {group: groups[group] for group in in_order if groups[group]}


def _step(game: type[Game[Any, Any]], name: SettingName, value: Any, keys: Sequence[str]) -> tuple[SettingName, Any]:
    """The name and the value that the last of the keys leads to, from those that the others led to."""
    try:
        (slot, member), *_ = members_at(value, keys[-1])
    except InputError:
        slot, member = keys[-1], None
    if isinstance(slot, int) and name.words:
        return _entry(name, fold(keys[-2]), value, None if fold(keys[-1]) == EVERY else slot), member
    if keys[0] == RULES and isinstance(value, dict) and (own := _own_name(member)):
        return SettingName((*name.owners, own)), member
    labels = _labels(game, type(value)) if isinstance(value, Struct) else {}
    return name._replace(words=(*name.words, labels.get(slot) or _capital(str(slot).replace("_", " ")))), member


def _entry(name: SettingName, key: str, items: Sequence[Any], index: int | None) -> SettingName:
    """Name one entry of a list, or with no `index` all of them. Namesakes are told apart by their places in it."""
    owners, heading = name.owners, name.words[-1]
    if index is None:
        if key in CARRIED:
            return SettingName(owners, (_ALL + heading.lower(),))
        if len(owners) > 1 and owners[-1].startswith(_ALL):  # all the units of all the groups are just all the units
            owners = owners[:-1]
        return SettingName((*owners, _ALL + heading.lower()))
    own = _capital(_own_name(items[index]))
    if not own:
        return SettingName((*owners, f"{heading.removesuffix('s')} {index + 1}"))
    if Counter(fold(_own_name(item)) for item in items)[fold(own)] > 1:
        own = f"{own} #{index + 1}"
    if key in CARRIED:
        return SettingName(owners, (heading, own))
    return SettingName((*owners, own) if key in _UNHEADED else (*owners, heading, own))


def _own_name(item: Any) -> str:
    """Its name, or that of the design in it, or else what it is, such as a model from a catalogue."""
    if isinstance(item, dict):  # a design, or a piece of equipment, as the user wrote it
        found = [item.get("name"), *item.values()]
    elif isinstance(item, Struct):
        parts = [getattr(item, field) for field in item.__struct_fields__]
        designs = [part.get("name") if isinstance(part, dict) else _plain_name(part) for part in parts]
        found = [_plain_name(item), *designs, getattr(item, shorthand_field(type(item)) or "", None)]
    else:
        found = [item]
    return next((text for text in found if type(text) is str and text), "")


def _plain_name(item: Any) -> Any:
    return getattr(item, "name", None) if isinstance(item, Struct) else None


@cache
def _labels(game: type[Game[Any, Any]], struct: type) -> dict[str | int, str]:
    """A label given for this struct's field comes first, then the field's own title, then one for any such key."""
    given = {**_SHARED_LABELS, **game.setting_labels}

    def label(control: Control) -> str:
        keys = [f"{owner.__name__}.{control.name}" for owner in struct.__mro__] + [control.name] * (not control.titled)
        return next((given[key] for key in keys if key in given), _CITATION.sub("", control.label))

    return {control.name: label(control) for control in controls_by_attribute(struct).values()}


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
