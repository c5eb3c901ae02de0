"""A guest's own character takes the place of the one that their seat plays, with no more earned."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from sixfold.engine.rules.designs import written
from sixfold.engine.rules.game import Scenario, Seat
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.scenario import XD6Scenario
from sixfold.games.xd6.ui.api.builders import Build
from sixfold.games.xd6.ui.pages.builders import CHARACTER_PAGE
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import fold
from sixfold.kit.plugin import OwnDesign

_EARNED = {"xp": "XP", "earned": "Credits earned"}
_SOURCES = ("character", "robot", "npc", "sample", "design", "skills", "archetype", "talents")  # of an entry's person


def own_character(scenario: Scenario, seat: Seat) -> OwnDesign | None:
    """Only a seat that plays one named person has one."""
    played = [entry for entry in _entries(scenario) if fold(seat.title) == fold(_seat_of(entry))]
    if not isinstance(scenario, XD6Scenario) or len(played) != 1 or seat.id == seat.side:
        return None
    stock, (entry,) = scenario, played
    present = _design(entry)
    most = {field: int(present.get(field, 0)) for field in _EARNED}

    def fit(made: Build) -> Scenario:
        assert isinstance(made.design, Character)
        for field, words in _EARNED.items():
            if getattr(made.design, field) > most[field]:
                raise InputError(f"this seat's character may have at most {most[field]:,} {words}", (field,))
        if written(made.design).get("ruled_skills") != present.get("ruled_skills") and made.design.ruled_skills:
            raise InputError("this seat's character may not have skills changed by a ruling", ("ruled_skills",))
        fields = entry.__struct_fields__
        own = {"character": made.design} if "character" in fields else {"design": made.as_written, "seat": seat.id}
        blank = type(entry)(**{name: value for name, value in asdict(entry).items() if name not in _SOURCES})
        renamed: XD6Scenario = _swapped(stock, entry, replace(blank, name=made.design.name or seat.title, **own))
        if [each.id for each in renamed.seats()] == [each.id for each in stock.seats()]:
            return renamed
        same_name: XD6Scenario = _swapped(stock, entry, replace(blank, name=seat.title, **own))
        return same_name  # its seat goes by its name, and the link by its seat

    start = present if present.get("kind", "character") == "character" else {}
    limits = " and ".join(f"{most[field]:,} {words}" for field, words in _EARNED.items())
    return OwnDesign(CHARACTER_PAGE, start, f"It must be legal, with at most {limits}.", fit)


def _entries(value: object) -> Iterator[Any]:
    """Every scenario lists people in one of two ways: as members with a `design`, or as crew with a `character`."""
    if isinstance(value, tuple):
        for each in value:
            yield from _entries(each)
    elif isinstance(value, Struct):
        if hasattr(value, "character") or (hasattr(value, "design") and hasattr(value, "seat")):
            yield value
        else:
            yield from _entries(tuple(asdict(value).values()))


def _design(entry: Any) -> dict[str, Any]:
    return dict(written(entry.character) if getattr(entry, "character", None) else getattr(entry, "design", {}))


def _seat_of(entry: Any) -> str:
    design = _design(entry)
    return str(getattr(entry, "seat", "") or entry.name or design.get("name") or design.get("archetype", ""))


def _swapped(value: Any, old: object, new: object) -> Any:
    if value is old:
        return new
    if not any(entry is old for entry in _entries(value)):
        return value
    if isinstance(value, tuple):
        return tuple(_swapped(each, old, new) for each in value)
    return replace(value, **{name: _swapped(each, old, new) for name, each in asdict(value).items()})
