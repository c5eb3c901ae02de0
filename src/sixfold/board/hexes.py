"""Hexes. Distances and neighbours use axial coordinates, which hold however the grid is drawn.

A direction is 0 to 5, clockwise. Direction 0 is north on a flat-topped grid, and north-west on a pointy-topped one.
"""

import re
from collections.abc import Iterator, Set
from math import cos, radians, sin, sqrt
from typing import NamedTuple

Point = tuple[float, float]

STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
_FLAT_COMPASS = ("N", "NE", "SE", "S", "SW", "NW")
_POINTY_COMPASS = ("NW", "NE", "E", "SE", "SW", "W")


class Hex(NamedTuple):
    q: int
    r: int

    def distance(self, other: "Hex") -> int:
        across, down = self.q - other.q, self.r - other.r
        return max(abs(across), abs(down), abs(across + down))

    def step(self, direction: int, hexes: int = 1) -> "Hex":
        across, down = STEPS[direction % 6]
        return Hex(self.q + across * hexes, self.r + down * hexes)

    def neighbours(self) -> tuple["Hex", ...]:
        """By direction. Neighbour `n` lies across the edge from corner `n` to corner `n + 1`."""
        return tuple(Hex(self.q + across, self.r + down) for across, down in STEPS)

    def ring(self, radius: int) -> Iterator["Hex"]:
        """The hexes at just that distance, clockwise from direction 0."""
        if not radius:
            yield self
        for side in range(6):
            corner = self.step(side, radius)
            yield from (corner.step(side + 2, along) for along in range(radius))

    def within(self, radius: int) -> Iterator["Hex"]:
        """Nearest first, starting with this hex."""
        return (hex for distance in range(radius + 1) for hex in self.ring(distance))


class Grid(NamedTuple):
    """A rectangle of up to 99 by 99 hexes, counted from `first` at the top left.

    With flat tops, every second column sits half a hex lower. With pointy tops, every second row sits half a hex east.
    """

    columns: int
    rows: int
    pointy: bool = False
    first: int = 1

    def at(self, column: int, row: int) -> Hex:
        column, row = column - self.first, row - self.first
        return Hex(column - row // 2, row) if self.pointy else Hex(column, row - column // 2)

    def position(self, hex: Hex) -> tuple[int, int]:
        """Column and row."""
        if self.pointy:
            return hex.q + hex.r // 2 + self.first, hex.r + self.first
        return hex.q + self.first, hex.r + hex.q // 2 + self.first

    def holds(self, hex: Hex) -> bool:
        column, row = self.position(hex)
        return 0 <= column - self.first < self.columns and 0 <= row - self.first < self.rows

    def label(self, hex: Hex) -> str:
        """Column, then row, as printed on a map: "0304"."""
        return "{:02}{:02}".format(*self.position(hex))

    def find(self, label: str) -> Hex | None:
        """The reverse of `label`, for a hex on the grid."""
        if not re.fullmatch(r"[0-9]{4}", label):
            return None
        hex = self.at(int(label[:2]), int(label[2:]))
        return hex if self.holds(hex) else None

    def hexes(self) -> Iterator[Hex]:
        """In the order of their labels."""
        columns, rows = range(self.first, self.first + self.columns), range(self.first, self.first + self.rows)
        return (self.at(column, row) for column in columns for row in rows)

    def compass(self) -> tuple[str, ...]:
        """The name of each direction."""
        return _POINTY_COMPASS if self.pointy else _FLAT_COMPASS

    def arrows(self) -> str:
        """An arrow for each direction."""
        return "↖↗→↘↙←" if self.pointy else "↑↗↘↓↙↖"

    def degrees(self, direction: int) -> int:
        """Clockwise from up."""
        return (60 * direction - 30 * self.pointy) % 360


class Layout(NamedTuple):
    """Where a grid's hexes are drawn. `radius` runs from a centre to a corner, and y grows downward."""

    radius: float
    left: float = 0
    top: float = 0
    pointy: bool = False

    def centre(self, hex: Hex) -> Point:
        if self.pointy:
            x, y = sqrt(3) * (0.5 + hex.q + hex.r / 2), 1 + 1.5 * hex.r
        else:
            x, y = 1 + 1.5 * hex.q, sqrt(3) * (0.5 + hex.r + hex.q / 2)
        return self.left + self.radius * x, self.top + self.radius * y

    def corners(self, hex: Hex, scale: float = 1) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        (x, y), reach = self.centre(hex), self.radius * scale
        return tuple((x + reach * across, y + reach * down) for across, down in _CORNERS[self.pointy])

    def size(self, grid: Grid) -> Point:
        lines, length = (grid.rows, grid.columns) if self.pointy else (grid.columns, grid.rows)
        across, along = self.radius * (0.5 + 1.5 * lines), self.radius * sqrt(3) * (length + 0.5 * (lines > 1))
        return (along, across) if self.pointy else (across, along)

    def border(self, region: Set[Hex]) -> Iterator[tuple[Point, Point]]:
        """The edges between a region and what lies outside it. They run clockwise around the region."""
        for hex in sorted(region):
            for side, (across, down) in enumerate(STEPS):
                if (hex.q + across, hex.r + down) not in region:
                    corners = self.corners(hex)
                    yield corners[side], corners[(side + 1) % 6]


_CORNERS = [[(cos(radians(start + 60 * n)), sin(radians(start + 60 * n))) for n in range(6)] for start in (240, 210)]
