"""The shapes of a hex map. A region is one outline, however many hexes it has, so a large map stays a small page."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from sixfold.board.hexes import Hex, Layout
from sixfold.engine.view.drawing import Ground, HexMap, Point

_Corner = tuple[int, int]
_Hexside = tuple[Hex, _Corner, tuple[_Corner, str]]  # the hex beyond it, its start, and its end with the path to there


class TerrainPaths(NamedTuple):
    """SVG path data for a map."""

    whole: str
    grounds: dict[Ground, str]
    contours: list[str]  # all that is at level 1 or higher, then at 2 or higher, and so on
    heights: list[tuple[int, int, int]]  # x, y and level
    axes: list[tuple[int, int, str, str]]  # x, y, text, and whether it numbers a "column" or a "row"
    tile: Point
    tile_lines: str


@lru_cache(maxsize=16)
def terrain(map: HexMap) -> TerrainPaths:
    grid, layout = map.grid, map.layout
    hexes = list(grid.hexes())
    levels = dict(zip(hexes, map.levels, strict=False))
    tall, wide = sqrt(3) * layout.radius, 3 * layout.radius
    return TerrainPaths(
        whole=outline(layout, tuple(hexes)),
        grounds={
            ground: outline(layout, tuple(hex for hex, its in zip(hexes, map.grounds, strict=True) if its is ground))
            for ground in map.key()
        },
        contours=[
            outline(layout, tuple(hex for hex in levels if levels[hex] >= level))
            for level in range(1, max(map.levels, default=0) + 1)
        ],
        heights=[(*_whole(layout.centre(hex)), level) for hex, level in levels.items() if level],
        axes=list(_axes(map)),
        tile=(tall, wide) if grid.pointy else (wide, tall),
        tile_lines=_tile_lines(layout),
    )


@lru_cache(maxsize=512)
def outline(layout: Layout, hexes: tuple[Hex, ...]) -> str:
    # Three hexes meet at a corner, so only one edge of a border leaves it.
    region = set(hexes)
    leaving = {
        start: stroke
        for neighbours, sides in map(_hexsides(layout), sorted(region))
        if not region.issuperset(neighbours)
        for beyond, start, stroke in sides
        if beyond not in region
    }
    path = []
    while leaving:
        x, y = here = next(iter(leaving))
        path.append(f"M{x} {y}l")
        while here in leaving:
            here, words = leaving.pop(here)
            path.append(words)
        path.append("z")
    return "".join(path)


@lru_cache(maxsize=4)
def _hexsides(layout: Layout) -> Callable[[Hex], tuple[frozenset[Hex], list[_Hexside]]]:
    """Looks up a hex's neighbours and sides."""

    @lru_cache(maxsize=16384)
    def of(hex: Hex) -> tuple[frozenset[Hex], list[_Hexside]]:
        corners = list(map(_whole, layout.corners(hex)))
        ends = pairwise([*corners, corners[0]])
        strokes = [((x, y), f"{x - from_x:+}{y - from_y:+}") for (from_x, from_y), (x, y) in ends]
        return frozenset(around := hex.neighbours()), list(zip(around, corners, strokes, strict=True))

    return of


def _whole(point: Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])


def _axes(map: HexMap) -> Iterable[tuple[int, int, str, str]]:
    grid, layout, (width, height) = map.grid, map.layout, map.size
    for column in range(grid.first, grid.first + grid.columns):
        x, _ = _whole(layout.centre(grid.at(column, grid.first)))
        yield from ((x, y, f"{column:02}", "column") for y in (40, height - 16))
    for row in range(grid.first, grid.first + grid.rows):
        _, y = _whole(layout.centre(grid.at(grid.first, row)))
        yield from ((x, y + 11, f"{row:02}", "row") for x in (28, width - 28))


def _tile_lines(layout: Layout) -> str:
    """The hexsides in one tile of the repeating grid. Those on its border are drawn from both sides."""
    at_origin = layout._replace(left=0, top=0)
    edges = {
        tuple(sorted((round(x, 1), round(y, 1)) for x, y in edge))
        for hex in Hex(0, 0).within(1)
        for edge in at_origin.border({hex})
    }
    return "".join(f"M{x0} {y0}L{x1} {y1}" for (x0, y0), (x1, y1) in sorted(edges))
