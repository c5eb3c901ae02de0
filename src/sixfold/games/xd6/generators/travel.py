"""FTL reach and routes (Starship Operations). A transit must end at a star."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from msgspec import Struct

from sixfold.board.paths import cheapest_path
from sixfold.games.xd6.generators.sectors import HEXES, Sector
from sixfold.games.xd6.generators.tables import Drive, Setting
from sixfold.games.xd6.generators.worlds import World
from sixfold.games.xd6.terms import TechAge
from sixfold.inputs.names import Names

_DAY = 10_000  # a day's weight in a route's cost, so large that parsecs only break ties


class Leg(Struct, frozen=True):
    start: World
    end: World
    parsecs: int
    days: int


class Route(Struct, frozen=True):
    """`days` counts each transit and the recharges between them, and no travel inside a system."""

    legs: tuple[Leg, ...]
    parsecs: int
    days: int


def drive_age(book: Setting, written: str) -> TechAge:
    return Names("drive", ((age, age.spellings) for age in book.space.drives)).find(written)


def parsecs(a: World, b: World) -> int:
    return HEXES[a.hex].distance(HEXES[b.hex])


def in_reach(sector: Sector, start: World, drive: Drive) -> list[Leg]:
    """Every single transit from a world, nearest first."""
    legs = (_leg(start, end, drive) for end in sector.worlds if 0 < parsecs(start, end) <= drive.parsecs)
    return sorted(legs, key=lambda leg: leg.parsecs)


def fastest_route(sector: Sector, start: World, end: World, drive: Drive) -> Route | None:
    def transits(here: World) -> Iterator[tuple[World, int]]:
        return ((leg.end, (leg.days + drive.recharge) * _DAY + leg.parsecs) for leg in in_reach(sector, here, drive))

    if (stops := cheapest_path(start, end, transits)) is None:
        return None
    legs = tuple(_leg(a, b, drive) for a, b in pairwise(stops))
    days = sum(leg.days for leg in legs) + drive.recharge * max(0, len(legs) - 1)
    return Route(legs, sum(leg.parsecs for leg in legs), days)


def lanes(sector: Sector, drive: Drive) -> list[Leg]:
    """The transits to draw on a map. Two worlds are joined only if no chain of shorter transits already joins them."""
    pairs = [(parsecs(a, b), a, b) for a, b in combinations(sector.worlds, 2)]
    cluster = {world.hex: {world.hex} for world in sector.worlds}
    found: list[Leg] = []
    for length in range(1, drive.parsecs + 1):
        bridges = [_leg(a, b, drive) for gap, a, b in pairs if gap == length and b.hex not in cluster[a.hex]]
        for bridge in bridges:
            joined = cluster[bridge.start.hex] | cluster[bridge.end.hex]
            cluster |= dict.fromkeys(joined, joined)
        found += bridges
    return found


def _leg(start: World, end: World, drive: Drive) -> Leg:
    distance = parsecs(start, end)
    return Leg(start, end, distance, drive.transit(distance))
