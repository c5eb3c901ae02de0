"""A part of a map as a file names it: an edge, or some hexes."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.board.cell_sets import Cell
from sixfold.board.packing import PackedGrid
from sixfold.inputs.convert import SHORTHAND, also
from sixfold.inputs.errors import InputError, KeyPath, inside, quoted

_MOST_NAMED = 6


class MapError(InputError):
    """A mistake that can be shown on the map. `hexes` holds the labels of the hexes at fault."""

    def __init__(self, cause: str, path: KeyPath = (), place: str = "", hexes: Iterable[str] = ()) -> None:
        super().__init__(cause, path, place)
        self.hexes = tuple(hexes)


class Edge(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


class Region(Struct, frozen=True, kw_only=True):
    """Each of `hexes` is a label such as "0304", or a block between two corners, such as "0304-0506"."""

    edge: Annotated[Edge | None, SHORTHAND] = None
    hexes: Annotated[tuple[Annotated[str, Meta(max_length=20)], ...], Meta(max_length=200), also("hex", "at")] = ()

    @property
    def key(self) -> str:
        """The field that names it."""
        return "edge" if self.edge else "hexes"

    def cells(self, board: PackedGrid) -> tuple[Cell, ...]:
        if self.edge and self.hexes:
            raise InputError('give "edge" or "hexes", not both', ("hexes",))
        if self.edge:
            return edge_cells(board, self.edge)
        found: list[Cell] = []
        for index, written in enumerate(self.hexes):
            with inside("hexes", index):
                block = _block(board, written)
                if twice := [board.labels[cell] for cell in block if cell in found]:
                    raise MapError(f"{twice[0]} is named twice", hexes=twice)
            found += block
        return tuple(found)


def find_cell(board: PackedGrid, written: str) -> Cell:
    """A number loses its leading zero in TOML and in spreadsheets, so "304" is read as "0304"."""
    if (cell := board.find(written.zfill(4) if len(written) == 3 else written)) is None:
        first, *_, last = board.labels.values()
        raise InputError(
            f'{quoted(written)} is not a hex of this map: give column then row, from "{first}" to "{last}"'
        )
    return cell


def edge_cells(board: PackedGrid, edge: Edge) -> tuple[Cell, ...]:
    grid = board.grid
    axis, count = (0, grid.columns) if edge in (Edge.EAST, Edge.WEST) else (1, grid.rows)
    line = grid.first + (count - 1 if edge in (Edge.EAST, Edge.SOUTH) else 0)
    return tuple(cell for cell, hex in board.hexes.items() if grid.position(hex)[axis] == line)


def region_name(board: PackedGrid, cells: tuple[Cell, ...]) -> str:
    """Such as "the east edge" or "1403, 1506"."""
    if len(cells) in (board.grid.columns, board.grid.rows):
        for edge in Edge:
            if cells == edge_cells(board, edge):
                return f"the {edge} edge"
    labels = [board.labels[cell] for cell in cells]
    return (
        ", ".join(labels) if len(labels) <= _MOST_NAMED else f"the {len(labels)} hexes from {labels[0]} to {labels[-1]}"
    )


def _block(board: PackedGrid, written: str) -> list[Cell]:
    grid = board.grid
    corners = [grid.position(board.hexes[find_cell(board, end.strip())]) for end in written.split("-", 1)]
    columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
    return [board.cell(grid.at(column, row)) for column in columns for row in rows]
