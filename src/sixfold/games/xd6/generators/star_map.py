"""A sector as a board. A campaign puts its ship on this, and the workshop adds a route and a legend."""

from functools import cache, lru_cache

from sixfold.board.hexes import Layout
from sixfold.engine.view.drawing import Board, Ground, Link, Place, Point
from sixfold.games.xd6.generators.sectors import GRID, HEXES, Sector
from sixfold.games.xd6.generators.tables import Drive
from sixfold.games.xd6.generators.terms import Settlement
from sixfold.games.xd6.generators.travel import Leg, lanes
from sixfold.games.xd6.generators.worlds import World
from sixfold.games.xd6.terms import TechAge

LAYOUT = Layout(radius=60, left=8, top=8)
# The least population, a planet's scale, and its name in a legend.
SIZES = ((10**9, 1.8, "Billions"), (10**6, 1.45, "Millions"), (1, 1.1, "Fewer"), (0, 0.85, "Empty"))
GROUNDS = {
    Settlement.CORE: Ground.GOAL,
    Settlement.SETTLED: Ground.PLAIN,
    Settlement.FRONTIER: Ground.HAZARD,
    Settlement.CONFLICT: Ground.RUINED,
    Settlement.UNEXPLORED: Ground.UNKNOWN,
}
WARNINGS = {Settlement.FRONTIER: "!", Settlement.CONFLICT: "!!", Settlement.UNEXPLORED: "?"}
_INSET = 0.92
_LONGEST_NAME = 12


def sector_board(sector: Sector, drive: Drive) -> Board:
    width, height = LAYOUT.size(GRID)
    empty = (
        Place("", outline(hex), ground=GROUNDS[level]) for hex, level in sector.regions.items() if not sector.at(hex)
    )
    return Board(
        sector.name,
        round(width + 2 * LAYOUT.left),
        round(height + 2 * LAYOUT.top),
        places=(*_cells(), *empty, *map(_place, sector.worlds)),
        links=_lanes(sector.worlds, drive),
    )


def centre(hex: str) -> Point:
    x, y = LAYOUT.centre(HEXES[hex])
    return round(x), round(y)


def ends(leg: Leg) -> tuple[Point, Point]:
    return centre(leg.start.hex), centre(leg.end.hex)


@cache
def outline(hex: str, scale: float = _INSET) -> tuple[Point, ...]:
    return tuple((round(x, 1), round(y, 1)) for x, y in LAYOUT.corners(HEXES[hex], scale))


@cache
def _cells() -> tuple[Place, ...]:
    return tuple(Place("", outline(hex, 1), ground=Ground.BACKDROP) for hex in HEXES)


@lru_cache(maxsize=16)
def _lanes(worlds: tuple[World, ...], drive: Drive) -> tuple[Link, ...]:
    return tuple(Link(ends(leg), lane=True) for leg in lanes(Sector("", worlds), drive))


@lru_cache(maxsize=512)
def _place(world: World) -> Place:
    name = world.name if len(world.name) <= _LONGEST_NAME else f"{world.name[: _LONGEST_NAME - 1]}…"
    age = "" if world.tech_age is TechAge.NONE else "".join(word[0] for word in world.tech_age.label.split())
    trade = world.trade_class.code if world.population else world.trade_class.code.lower()
    marks = world.hex + WARNINGS.get(world.settlement, ""), trade, age
    planet = world.characteristic.value, next(scale for least, scale, _ in SIZES if world.population >= least)
    return Place(world.hex, outline(world.hex), name, GROUNDS[world.settlement], marks, symbol=planet)
