"""A fleet as its file holds it. Names are as the user spelled them."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from sixfold.engine.rules.game import Document, Name
from sixfold.inputs.convert import SHORTHAND, also

EMPTY, HELICOPTER, SONAR = "empty", "helicopter", "sonar"  # not weapons, but written in lists of weapons
MOST_POINTS = 2000
MOST_UNITS = 80

Count = Annotated[int, Meta(ge=1, le=MOST_UNITS), also("quantity", "number")]
Points = Annotated[int, Meta(ge=0, le=MOST_POINTS), also("budget")]
Words = Annotated[tuple[Name, ...], Meta(max_length=20)]


class Entry(Struct, frozen=True, kw_only=True):
    """`at` fixes where it starts, as a hex's label."""

    type: Annotated[Name, SHORTHAND, also("class")]
    name: Name = ""
    count: Count = 1
    at: Name = ""


class AircraftEntry(Entry, frozen=True, kw_only=True):
    """With no `load` it has its standard one; an empty list leaves it unarmed for good."""

    load: Annotated[Words | None, also("weapons")] = None


class TroopEntry(Entry, frozen=True, kw_only=True):
    modules: Annotated[int, Meta(ge=0, le=20)] = 0  # of a Battle Train; 0 takes the fewest


AircraftEntries = Annotated[tuple[AircraftEntry, ...], Meta(max_length=MOST_UNITS)]
TroopEntries = Annotated[tuple[TroopEntry, ...], Meta(max_length=MOST_UNITS)]


class ShipEntry(Entry, frozen=True, kw_only=True):
    """`weapons` fills the mounts in the ship table's order, and with none given the ship has its standard fit.

    A mount may be `EMPTY`, or given up for a `HELICOPTER`. That is a sonar helicopter, unless `aircraft` is given.
    """

    weapons: Words | None = None
    aircraft: AircraftEntries | None = None
    cargo: TroopEntries = ()


class Fleet(Document, frozen=True, kw_only=True):
    """`aircraft` have no ship, and `troops` start ashore. With no `points` there is no budget."""

    game: str = "fleet"
    kind: str = "fleet"
    name: Annotated[Name, also("title")] = ""
    race: Name = "StarMarines"
    points: Points = 0
    ships: Annotated[tuple[ShipEntry, ...], Meta(max_length=MOST_UNITS)] = ()
    aircraft: AircraftEntries = ()
    troops: TroopEntries = ()
    rules: dict[str, Any] = {}


def unplaced(fleet: Fleet) -> Fleet:
    """The same fleet, with no unit fixed to a hex."""
    lists = {name: getattr(fleet, name) for name in ("ships", "aircraft", "troops")}
    return replace(fleet, **{name: tuple(replace(each, at="") for each in listed) for name, listed in lists.items()})
