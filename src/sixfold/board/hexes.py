"""Hexes. Distances and neighbours use axial coordinates, which hold however the grid is drawn."""

from collections.abc import Iterator
from math import cos, radians, sin, sqrt
from typing import NamedTuple

Point = tuple[float, float]

_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


class Hex(NamedTuple):
    q: int
    r: int

    def distance(self, other: "Hex") -> int:
        across, down = self.q - other.q, self.r - other.r
        return max(abs(across), abs(down), abs(across + down))

    def neighbours(self) -> tuple["Hex", ...]:
        """Clockwise. Neighbour `n` lies across the edge from corner `n` to corner `n + 1`."""
        return tuple(Hex(self.q + across, self.r + down) for across, down in _STEPS)


class Grid(NamedTuple):
    """A rectangle of flat-topped hexes, counted from 1 at the top left. Even columns sit half a hex lower."""

    columns: int
    rows: int

    def at(self, column: int, row: int) -> Hex:
        return Hex(column - 1, row - 1 - (column - 1) // 2)

    def position(self, hex: Hex) -> tuple[int, int]:
        """Column and row."""
        return hex.q + 1, hex.r + 1 + hex.q // 2

    def label(self, hex: Hex) -> str:
        """Column, then row, as printed on a map: "0304"."""
        return "{:02}{:02}".format(*self.position(hex))

    def hexes(self) -> Iterator[Hex]:
        """In the order of their labels."""
        return (self.at(column + 1, row + 1) for column in range(self.columns) for row in range(self.rows))


class Layout(NamedTuple):
    """Where a grid's hexes are drawn. `radius` runs from a centre to a corner, and y grows downward."""

    radius: float
    left: float = 0
    top: float = 0

    def centre(self, hex: Hex) -> Point:
        x = self.radius * (1 + 1.5 * hex.q)
        y = self.radius * sqrt(3) * (0.5 + hex.r + hex.q / 2)
        return self.left + x, self.top + y

    def corners(self, hex: Hex, scale: float = 1) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        (x, y), reach = self.centre(hex), self.radius * scale
        return tuple((x + reach * across, y + reach * down) for across, down in _CORNERS)

    def size(self, grid: Grid) -> Point:
        height = self.radius * sqrt(3) * (grid.rows + (0.5 if grid.columns > 1 else 0))
        return self.radius * (0.5 + 1.5 * grid.columns), height

    def border(self, region: set[Hex]) -> Iterator[tuple[Point, Point]]:
        """The edges between a region and what lies outside it."""
        for hex in sorted(region):
            corners = self.corners(hex)
            for side, neighbour in enumerate(hex.neighbours()):
                if neighbour not in region:
                    yield corners[side], corners[(side + 1) % 6]


_CORNERS = tuple((cos(radians(angle)), sin(radians(angle))) for angle in range(240, 600, 60))
