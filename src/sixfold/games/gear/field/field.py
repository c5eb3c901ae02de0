"""A map made ready for play: its geometry and lines of sight, worked out once and shared by every battle on it.

Hexes are numbered as cells, so that the difference of two cells says how one lies from the other, and a set of
cells is the bits of one integer.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from sixfold.board.facing import direction_to, in_arc
from sixfold.board.hexes import STEPS, Grid, Hex
from sixfold.board.lines import offsets_between
from sixfold.games.gear.catalogue.terrain import WET, Slopes, Terrain, TerrainEffects
from sixfold.games.gear.field.maps import Map, Tile
from sixfold.games.gear.field.picture import hex_map
from sixfold.games.gear.rulebook import Rulebook

Cell = int
Cells = int  # a bit for each cell

BLOCKED = 254  # in place of an Obscurement: there is no line of sight
SMOKE = 2
_UNKNOWN = 255
_MOST_REMEMBERED = 30_000_000  # lines of sight, a byte each
_ORIGIN = Hex(0, 0)


class Bearing(NamedTuple):
    """How one cell lies from another."""

    distance: int
    direction: int
    ahead: tuple[bool, ...]  # for each facing: whether it is in the forward 180 degrees


class _Bearings(dict[int, Bearing]):
    """By the difference of two cells."""

    def __init__(self, stride: int) -> None:
        self._stride = stride

    def offset(self, difference: int) -> Hex:
        across = round(difference / (self._stride - 0.5))
        return Hex(across, difference - across * self._stride)

    def __missing__(self, difference: int) -> Bearing:
        to = self.offset(difference)
        ahead = tuple(in_arc(_ORIGIN, facing, to, 180) for facing in range(6))
        self[difference] = bearing = Bearing(_ORIGIN.distance(to), direction_to(_ORIGIN, to), ahead)
        return bearing


_bearings = cache(_Bearings)


@cache
def _lines(stride: int, difference: int) -> tuple[tuple[int, ...], ...]:
    lines = offsets_between(*_bearings(stride).offset(difference))
    return tuple(tuple(across * stride + down for across, down in line) for line in lines)


class Field:
    def __init__(
        self, grid: Grid, tiles: Mapping[Hex, Tile], going: Mapping[Terrain, TerrainEffects], slopes: Slopes
    ) -> None:
        self.grid, self.going, self.slopes = grid, going, slopes
        self.stride = stride = 2 * grid.rows + 4  # leaves each difference of two cells only one meaning
        self.size = (grid.columns + 2) * stride
        self.steps = tuple(across * stride + down for across, down in STEPS)
        self.bearings: Mapping[int, Bearing] = _bearings(stride)
        self.hexes = {self.cell(hex): hex for hex in grid.hexes()}
        self.labels = {cell: grid.label(hex) for cell, hex in self.hexes.items()}
        self.terrain = {cell: tiles[hex].terrain for cell, hex in self.hexes.items()}
        self.levels = [0] * self.size
        self.screen = [0] * self.size  # the Obscurement of each cell for a line that crosses it
        self.of_terrain = dict.fromkeys(Terrain, 0)
        self.of_level: dict[int, Cells] = {}
        for cell, hex in self.hexes.items():
            terrain, level = tiles[hex]
            self.levels[cell] = level
            self.screen[cell] = 0 if terrain in WET else going[terrain].obscurement
            self.of_terrain[terrain] |= 1 << cell
            self.of_level[level] = self.of_level.get(level, 0) | 1 << cell
        self.wet = self.of_terrain[Terrain.WATER] | self.of_terrain[Terrain.DEEP_WATER]
        self.buildings = [cell for cell, terrain in self.terrain.items() if going[terrain].absorbs]
        self.picture = hex_map(grid, tiles)
        self._seen_from: dict[Cell, bytearray] = {}

    def cell(self, hex: Hex) -> Cell:
        return (hex.q + 1) * self.stride + hex.r

    def find(self, label: str) -> Cell | None:
        hex = self.grid.find(label)
        return None if hex is None else self.cell(hex)

    def distance(self, start: Cell, end: Cell) -> int:
        return self.bearings[end - start].distance

    def within(self, centre: Cell, radius: int) -> list[Cell]:
        """Nearest first."""
        hexes = self.hexes[centre].within(min(radius, self.grid.columns + self.grid.rows))
        return [self.cell(hex) for hex in hexes if self.grid.holds(hex)]

    def between(self, start: Cell, end: Cell) -> int:
        """The Obscurement of the hexes between two cells, or `BLOCKED`."""
        row = self._seen_from.get(start)
        if row is None:
            if len(self._seen_from) * self.size > _MOST_REMEMBERED:
                self._seen_from = {}
            row = self._seen_from[start] = bytearray([_UNKNOWN]) * self.size
        if (obscurement := row[end]) == _UNKNOWN:
            obscurement = row[end] = self.trace(start, end)
        return obscurement

    def trace(self, start: Cell, end: Cell, crests: Collection[Cell] = (), clouds: Sequence[Cell] = ()) -> int:
        """As `between`, over the `crests` that units are hull down behind, and with smoke around `clouds`.

        A hex higher than both ends blocks the line. Along a hexside, the defender takes the better side.
        """
        levels, screen, worst = self.levels, self.screen, 0
        eye = max(levels[start], levels[end])
        for line in _lines(self.stride, end - start):
            obscurement = 0
            for offset in line:
                if levels[cell := start + offset] > eye and cell not in crests:
                    return BLOCKED
                obscurement += screen[cell]
            for cloud in clouds:
                crossed = (self.bearings[start + offset - cloud].distance <= 1 for offset in (*line, end - start))
                obscurement += SMOKE * any(crossed)
            if obscurement > worst:
                worst = obscurement
        return min(worst, BLOCKED - 1)

    def describe(self, cell: Cell) -> str:
        """Its terrain, with any level and Obscurement."""
        words = [self.terrain[cell].label]
        if level := self.levels[cell]:
            words.append(f"level {level}")
        if obscurement := self.screen[cell]:
            words.append(f"Obscurement {obscurement}")
        return ", ".join(words)

    def razed(self, rubble: Sequence[Cell]) -> "Field":
        """The same field with these hexes turned to Rough."""
        return _razed(self, tuple(rubble)) if rubble else self


def cells_in(cells: Cells) -> Iterator[Cell]:
    digits = f"{cells:b}"
    place, last = digits.find("1"), len(digits) - 1
    while place >= 0:
        yield last - place
        place = digits.find("1", place + 1)


class TerrainTable(NamedTuple):
    """The part of a rulebook that a field is made with."""

    going: tuple[tuple[Terrain, TerrainEffects], ...]
    slopes: Slopes


def terrain_table(rulebook: Rulebook) -> TerrainTable:
    return TerrainTable(tuple(rulebook.terrain.items()), Slopes(rulebook.uphill, rulebook.downhill))


def field_of(plan: Map, rulebook: Rulebook) -> Field:
    return field_from(plan.rows, terrain_table(rulebook))


@lru_cache(maxsize=16)
def field_from(rows: tuple[str, ...], table: TerrainTable) -> Field:
    plan = Map(rows=rows)
    return Field(plan.grid, plan.tiles, dict(table.going), table.slopes)


@lru_cache(maxsize=8)
def _razed(field: Field, rubble: tuple[Cell, ...]) -> Field:
    tiles = {
        hex: Tile(Terrain.ROUGH if cell in rubble else field.terrain[cell], field.levels[cell])
        for cell, hex in field.hexes.items()
    }
    return Field(field.grid, tiles, field.going, field.slopes)
