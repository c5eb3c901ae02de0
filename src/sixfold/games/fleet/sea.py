"""The map: its terrain, and its hexes as the cells of `board.packing`."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import cache, cached_property, lru_cache

from msgspec import Struct

from sixfold.board.cell_sets import Cell
from sixfold.board.hexes import Grid
from sixfold.board.packing import PackedGrid, Packing
from sixfold.board.paths import Reach
from sixfold.games.fleet.units import NOWHERE, Arc, Unit

MOST_COLUMNS, MOST_ROWS = 60, 40
_ANY_GRID = Grid(MOST_COLUMNS, MOST_ROWS, pointy=True, first=0)

COMPASS, ARROWS = _ANY_GRID.compass(), _ANY_GRID.arrows()
EAST, WEST = COMPASS.index("E"), COMPASS.index("W")

# Every map has the same packing. Its origin leaves a margin, so that hexes just off the map have cells too.
PACKING = Packing(stride=256, origin=4 * 256 + 64, pointy=True)
STEP, RANGE, disc = PACKING.steps, PACKING.distances, PACKING.disc
hex_of = cache(PACKING.hex)

_SEXTANTS = {Arc.FORE: (0, 1, 2, 4, 5), Arc.AFT: (1, 2, 3, 4, 5), Arc.BEAM: (1, 2, 4, 5), Arc.BOW: (0,)}
# `IN_ARC[arc][facing][target - origin]` says whether a mount can point at the target.
IN_ARC = {arc: tuple(PACKING.arc(facing, _SEXTANTS.get(arc, range(6))) for facing in range(6)) for arc in Arc}


def cell_at(column: int, row: int) -> Cell:
    return PACKING.cell(_ANY_GRID.at(column, row))


@cache
def column_of(cell: Cell) -> int:
    return _ANY_GRID.position(hex_of(cell))[0]


@cache
def label(cell: Cell) -> str:
    return _ANY_GRID.label(hex_of(cell))


class Terrain(StrEnum):
    DEEP = "deep"
    SHALLOW = "shallow"
    RIVER = "river"
    LAND = "land"


class Area(Struct, frozen=True, array_like=True):
    """A block of hexes, with both ends included."""

    columns: tuple[int, int]
    rows: tuple[int, int]

    def cells(self) -> Iterator[Cell]:
        (left, right), (top, bottom) = self.columns, self.rows
        return (cell_at(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1))


class Chart(Struct, frozen=True, array_like=True, cache_hash=True):
    """Deep water, with areas painted over it in order. This is all of a map that a save holds."""

    columns: int
    rows: int
    areas: tuple[tuple[Terrain, Area], ...] = ()


class Sea(PackedGrid):
    """A chart made ready for play. Get one from `sea_of`, so that every battle on the chart shares it."""

    def __init__(self, chart: Chart) -> None:
        super().__init__(Grid(chart.columns, chart.rows, pointy=True, first=0), PACKING)
        self.terrain = dict.fromkeys(self.hexes, Terrain.DEEP)
        for terrain, area in chart.areas:
            self.terrain |= dict.fromkeys(area.cells(), terrain)
        self.everywhere = self._of(*Terrain)
        self.open_water = self._of(Terrain.DEEP, Terrain.SHALLOW)
        self.all_water = self._of(Terrain.DEEP, Terrain.SHALLOW, Terrain.RIVER)
        self.land = self._of(Terrain.LAND)

    def _of(self, *kinds: Terrain) -> frozenset[Cell]:
        return frozenset(cell for cell, terrain in self.terrain.items() if terrain in kinds)

    def ground(self, unit: Unit) -> frozenset[Cell]:
        """The hexes that a unit can be in."""
        if unit.is_ship:
            return self.all_water if unit.rivers else self.open_water
        return self.everywhere if unit.flies else self.land

    @cached_property
    def beaches(self) -> list[Cell]:
        """The water next to land."""
        return [cell for cell in sorted(self.all_water) if any(cell + step in self.land for step in STEP)]


sea_of: Callable[[Chart], Sea] = lru_cache(maxsize=16)(Sea)


@lru_cache(maxsize=128)
def distances(ground: frozenset[Cell], goals: tuple[Cell, ...]) -> dict[Cell, int]:
    """The steps from each hex of the ground to the nearest goal, where there is a way."""

    def steps(cell: Cell) -> Iterable[tuple[Cell, int]]:
        if cell == NOWHERE:
            return ((goal, 0) for goal in goals)
        return ((cell + step, 1) for step in STEP if cell + step in ground)

    return Reach(NOWHERE, steps, len(ground)).costs
