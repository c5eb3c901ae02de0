"""Hexes packed into single numbers, called cells, for rules and bots that handle thousands of hexes a turn.

`target - origin` is an offset: it says where one cell lies from another, wherever the two are on the map. So a step is
an addition, and a distance, a bearing or a line is looked up by offset.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cache, cached_property
from typing import NamedTuple, TypeVar

from sixfold.board.cell_sets import Cell, CellSet, cell_set, shifted
from sixfold.board.facing import direction_to, in_arc, sextants
from sixfold.board.hexes import STEPS, Grid, Hex
from sixfold.board.lines import offsets_between

T = TypeVar("T")
_CENTRE = Hex(0, 0)


class Bearing(NamedTuple):
    """Where one cell lies from another."""

    distance: int
    direction: int
    ahead: tuple[bool, ...]  # for each facing: whether it is in the forward 180 degrees


class _ByOffset(dict[int, T]):
    """A table that works out each entry when it is first asked for."""

    def __init__(self, work_out: Callable[[int], T]) -> None:
        self._work_out = work_out

    def __missing__(self, offset: int) -> T:
        self[offset] = value = self._work_out(offset)
        return value


class Packing:
    """One way to number hexes. Saves hold cells, so a game can never change its packing without a migration.

    `origin` is the cell of `Hex(0, 0)`. The next column adds `stride` to a cell, or on a `pointy` grid the next row
    does. The stride must be over twice the length of a column (or row), so that each offset has only one meaning.
    """

    def __init__(self, stride: int, origin: Cell, pointy: bool = False) -> None:
        self._stride, self._origin, self._pointy = stride, origin, pointy
        self.steps = tuple(self._pack(Hex(*step)) for step in STEPS)  # the offset of each direction
        self.distances: Mapping[int, int] = _ByOffset(lambda offset: _CENTRE.distance(self._unpack(offset)))
        self.bearings: Mapping[int, Bearing] = _ByOffset(self._bearing)
        self.lines: Mapping[int, tuple[tuple[int, ...], ...]] = _ByOffset(self._lines)
        self._shared = _ByOffset(int)
        self._sextants = _ByOffset(lambda offset: sextants(_CENTRE, 0, self._unpack(offset)))
        self.disc = cache(self._disc)
        self._disc_as_set = cache(self._disc_from_zero)

    def cell(self, hex: Hex) -> Cell:
        return self._origin + self._pack(hex)

    def hex(self, cell: Cell) -> Hex:
        return self._unpack(cell - self._origin)

    def arc(self, facing: int, covered: Collection[int]) -> Mapping[int, bool]:
        """By offset: whether a cell is in an arc. `covered` lists the arc's sextants, clockwise from 0, dead ahead."""
        directions = frozenset((facing + sextant) % 6 for sextant in covered)
        return _ByOffset(lambda offset: not directions.isdisjoint(self._sextants[offset]))

    def around(self, centre: Cell, radius: int) -> CellSet:
        """The cells within a radius, on the map or not."""
        cells, lowest = self._disc_as_set(radius)
        return shifted(cells, centre + lowest)

    def _pack(self, hex: Hex) -> int:
        return hex.r * self._stride + hex.q if self._pointy else hex.q * self._stride + hex.r

    def _unpack(self, offset: int) -> Hex:
        strides = round(offset / (self._stride - 0.5))  # the other axial coordinate drifts by a half for each stride
        rest = offset - strides * self._stride
        return Hex(rest, strides) if self._pointy else Hex(strides, rest)

    def _bearing(self, offset: int) -> Bearing:
        to = self._unpack(offset)
        ahead = tuple(in_arc(_CENTRE, facing, to, 180) for facing in range(6))
        return Bearing(_CENTRE.distance(to), direction_to(_CENTRE, to), ahead)

    def _lines(self, offset: int) -> tuple[tuple[int, ...], ...]:
        """`offsets_between`, packed. Lines share their numbers, since a large map has millions of them."""
        return tuple(
            tuple(self._shared[self._pack(hex)] for hex in line) for line in offsets_between(*self._unpack(offset))
        )

    def _disc(self, radius: int) -> tuple[int, ...]:
        """The offsets within a radius, nearest first, less any so long that they would wrap into another column."""
        return tuple(offset for hex in _CENTRE.within(radius) if self._unpack(offset := self._pack(hex)) == hex)

    def _disc_from_zero(self, radius: int) -> tuple[CellSet, int]:
        """A set cannot hold a negative offset, so this gives the disc moved up, and its lowest offset."""
        lowest = min(self.disc(radius))
        return cell_set(offset - lowest for offset in self.disc(radius)), lowest


class PackedGrid:
    """A grid whose hexes are cells. A game's map adds its own terrain to this."""

    def __init__(self, grid: Grid, packing: Packing) -> None:
        self.grid, self.packing = grid, packing
        self.steps, self.bearings = packing.steps, packing.bearings
        self.hexes = {packing.cell(hex): hex for hex in grid.hexes()}

    @cached_property
    def labels(self) -> dict[Cell, str]:
        return {cell: self.grid.label(hex) for cell, hex in self.hexes.items()}

    def cell(self, hex: Hex) -> Cell:
        return self.packing.cell(hex)

    def find(self, label: str) -> Cell | None:
        """The cell with a label such as "0304", if the grid has it."""
        hex = self.grid.find(label)
        return None if hex is None else self.cell(hex)

    def distance(self, start: Cell, end: Cell) -> int:
        return self.bearings[end - start].distance

    def within(self, centre: Cell, radius: int) -> list[Cell]:
        """The grid's cells within a radius, nearest first."""
        hexes, offsets = self.hexes, self.packing.disc(min(radius, self.grid.columns + self.grid.rows))
        return [cell for offset in offsets if (cell := centre + offset) in hexes]
