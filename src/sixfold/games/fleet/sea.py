"""The map. A hex is packed into one number, so that a step is an addition and a range is a look-up."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import cache, cached_property, lru_cache

from msgspec import Struct

from sixfold.board.facing import sextants
from sixfold.board.hexes import STEPS, Grid, Hex
from sixfold.board.paths import Reach
from sixfold.games.fleet.units import NOWHERE, Arc, Cell

MOST_COLUMNS, MOST_ROWS = 60, 40
_STRIDE = 256
_ORIGIN = 4 * _STRIDE + 64  # leaves a margin, so that hexes just off the map pack too
_ANY_GRID = Grid(MOST_COLUMNS, MOST_ROWS, pointy=True, first=0)

STEP = tuple(down * _STRIDE + across for across, down in STEPS)
COMPASS = _ANY_GRID.compass()
EAST, WEST = COMPASS.index("E"), COMPASS.index("W")


def cell_of(hex: Hex) -> Cell:
    return _ORIGIN + hex.r * _STRIDE + hex.q


@cache
def hex_of(cell: Cell) -> Hex:
    down, across = divmod(cell - _ORIGIN + _STRIDE // 2, _STRIDE)
    return Hex(across - _STRIDE // 2, down)


def cell_at(column: int, row: int) -> Cell:
    return cell_of(_ANY_GRID.at(column, row))


@cache
def column_of(cell: Cell) -> int:
    return _ANY_GRID.position(hex_of(cell))[0]


@cache
def label(cell: Cell) -> str:
    return _ANY_GRID.label(hex_of(cell))


class _ByOffset(dict[int, int]):
    """Something that depends only on where one hex lies from another. Index it by `target - origin`."""

    def __init__(self, work_out: Callable[[Hex], int]) -> None:
        self._work_out = work_out

    def __missing__(self, offset: int) -> int:
        self[offset] = self._work_out(hex_of(_ORIGIN + offset))
        return self[offset]


RANGE = _ByOffset(Hex(0, 0).distance)
BEARING = _ByOffset(lambda hex: sum(1 << direction for direction in sextants(Hex(0, 0), 0, hex)))

_SEXTANTS = {Arc.FORE: (0, 1, 2, 4, 5), Arc.AFT: (1, 2, 3, 4, 5), Arc.BEAM: (1, 2, 4, 5), Arc.BOW: (0,)}
# For each arc and facing, the directions that it covers. A weapon bears if these share a bit with the `BEARING`.
COVERS = {
    arc: tuple(sum(1 << (facing + turn) % 6 for turn in _SEXTANTS.get(arc, range(6))) for facing in range(6))
    for arc in Arc
}


@cache
def disc(radius: int) -> tuple[int, ...]:
    """The offsets of the hexes within a radius, nearest first."""
    return tuple(cell_of(hex) - _ORIGIN for hex in Hex(0, 0).within(radius))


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


class Sea:
    """A chart worked out. Get one from `sea_of`, so that every battle on the chart shares it."""

    def __init__(self, chart: Chart) -> None:
        self.grid = Grid(chart.columns, chart.rows, pointy=True, first=0)
        self.terrain = dict.fromkeys(map(cell_of, self.grid.hexes()), Terrain.DEEP)
        for terrain, area in chart.areas:
            self.terrain |= dict.fromkeys(area.cells(), terrain)
        self.everywhere = self._of(*Terrain)
        self.open_water = self._of(Terrain.DEEP, Terrain.SHALLOW)
        self.all_water = self._of(Terrain.DEEP, Terrain.SHALLOW, Terrain.RIVER)
        self.land = self._of(Terrain.LAND)

    def _of(self, *kinds: Terrain) -> frozenset[Cell]:
        return frozenset(cell for cell, terrain in self.terrain.items() if terrain in kinds)

    @cached_property
    def beaches(self) -> list[Cell]:
        """The water next to land."""
        return [cell for cell in sorted(self.all_water) if any(cell + step in self.land for step in STEP)]

    def find(self, written: str) -> Cell | None:
        hex = self.grid.find(written)
        return None if hex is None else cell_of(hex)


sea_of: Callable[[Chart], Sea] = lru_cache(maxsize=16)(Sea)


@lru_cache(maxsize=128)
def distances(ground: frozenset[Cell], goals: tuple[Cell, ...]) -> dict[Cell, int]:
    """The steps from each hex of the ground to the nearest goal, where there is a way."""

    def steps(cell: Cell) -> Iterable[tuple[Cell, int]]:
        if cell == NOWHERE:
            return ((goal, 0) for goal in goals)
        return ((cell + step, 1) for step in STEP if cell + step in ground)

    return Reach(NOWHERE, steps, len(ground)).costs
