"""A map made ready for play: its terrain and lines of sight, worked out once and shared by every battle on it."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from math import isclose
from typing import NamedTuple

from sixfold.board.cell_sets import Cell, CellSet, includes
from sixfold.board.facing import off_bow
from sixfold.board.hexes import Grid, Hex
from sixfold.board.packing import PackedGrid, Packing
from sixfold.games.gear.catalogue.perks import Facing
from sixfold.games.gear.catalogue.terrain import WET, Slopes, Terrain, TerrainEffects
from sixfold.games.gear.field.maps import Map, Tile, opposite
from sixfold.games.gear.field.picture import hex_map
from sixfold.games.gear.rulebook import Rulebook

BLOCKED = 254  # in place of an Obscurement: there is no line of sight
SMOKE = 2
_EAST_FIRST = (2, 1, 3, 0, 4, 5)
_UNKNOWN = 255
_MOST_REMEMBERED = 30_000_000  # lines of sight, a byte each


@cache
def _packing(stride: int) -> Packing:
    """Maps of one height share a packing, and with it the bearings and lines that it has worked out."""
    return Packing(stride, origin=stride)


class Field(PackedGrid):
    def __init__(
        self, grid: Grid, tiles: Mapping[Hex, Tile], going: Mapping[Terrain, TerrainEffects], slopes: Slopes
    ) -> None:
        stride = 2 * grid.rows + 4
        super().__init__(grid, _packing(stride))
        self.going, self.slopes = going, slopes
        self.size = (grid.columns + 2) * stride  # above the highest cell
        self.terrain = {cell: tiles[hex].terrain for cell, hex in self.hexes.items()}
        self.levels = [0] * self.size
        self.screen = [0] * self.size  # the Obscurement of each cell for a line that crosses it
        self.of_terrain = dict.fromkeys(Terrain, 0)
        self.of_level: dict[int, CellSet] = {}
        for cell, hex in self.hexes.items():
            terrain, level = tiles[hex]
            self.levels[cell] = level
            self.screen[cell] = 0 if terrain in WET else going[terrain].obscurement
            self.of_terrain[terrain] |= 1 << cell
            self.of_level[level] = self.of_level.get(level, 0) | 1 << cell
        self.cells = sum(self.of_level.values())
        self.wet = self.of_terrain[Terrain.WATER] | self.of_terrain[Terrain.DEEP_WATER]
        self.buildings = [cell for cell, terrain in self.terrain.items() if going[terrain].absorbs]
        self.picture = hex_map(grid, tiles)
        self._seen_from: dict[Cell, bytearray] = {}
        self.opposites = {cell: self.cell(opposite(grid, hex)) for cell, hex in self.hexes.items()}

    def opposite_direction(self, direction: int) -> int:
        return (-direction if self.grid.columns % 2 else direction + 3) % 6

    @cached_property
    def _own_numbers(self) -> dict[Cell, int]:
        return {cell: cell for cell in self.hexes}

    def tie_break(self, cell: Cell) -> Mapping[Cell, int]:
        """Numbers by which a unit in this cell chooses between equal hexes.

        Every tie goes the opposite way in the eastern half. Otherwise a symmetric map would favour one side.
        """
        return self.opposites if self._is_east(cell) else self._own_numbers

    def directions(self, cell: Cell) -> tuple[int, ...]:
        """The six directions, in the order in which a unit in this cell chooses between equal ones."""
        return tuple(map(self.opposite_direction, _EAST_FIRST)) if self._is_east(cell) else _EAST_FIRST

    def direction(self, start: Cell, end: Cell) -> int:
        """The facing that points most nearly from one cell to another."""
        if not self._is_east(start):
            return self.bearings[end - start].direction
        return self.opposite_direction(self.bearings[self.opposites[end] - self.opposites[start]].direction)

    def _is_east(self, cell: Cell) -> bool:
        return cell > self.opposites.get(cell, cell)

    def is_wet(self, cell: Cell) -> bool:
        return includes(self.wet, cell)

    def flank(self, start: Cell, facing: int, cell: Cell) -> Facing | None:
        """The side of a unit on which a cell lies. None is dead ahead or astern."""
        here, there = self.hexes[start], self.hexes[cell]
        left, right = off_bow(here, facing - 1, there), off_bow(here, facing + 1, there)
        return None if isclose(left, right) else Facing.LEFT if left < right else Facing.RIGHT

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
        """As `between`, but seeing over any `crests` that units are hull down behind, and with smoke around `clouds`.

        A hex higher than both ends blocks the line. Along a hexside, the defender takes the better side.
        """
        levels, screen, worst = self.levels, self.screen, 0
        eye = max(levels[start], levels[end])
        for line in self.packing.lines[end - start]:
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
