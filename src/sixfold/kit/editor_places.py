"""Places as the scenario editor's fields hold them: an edge, or hexes and blocks of them, with commas between."""

from collections.abc import Iterable, Iterator
from typing import Any

from sixfold.board.hexes import Hex
from sixfold.board.packing import PackedGrid
from sixfold.board.regions import Region, find_cell
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError

Span = tuple[int, int]


def listed(typed: str) -> list[str]:
    return [part.strip() for part in typed.split(",") if part.strip()]


def as_region(typed: str) -> dict[str, Any]:
    """As a scenario file holds it."""
    if not typed:
        return {}
    return {"edge": typed} if typed.isalpha() else {"hexes": listed(typed)}


def as_typed(region: Region | None) -> str:
    return "" if region is None else str(region.edge or ", ".join(region.hexes))


def hexes_in(board: PackedGrid, typed: str) -> list[Hex]:
    """None at all, if it cannot be read. Checking the scenario says why."""
    try:
        return [board.hexes[cell] for cell in convert(as_region(typed), Region).cells(board)]
    except InputError:
        return []


def marked(board: PackedGrid, typed: str, labels: Iterable[str]) -> str:
    """The place with these hexes added, or without them if it has them all."""
    before, stroke = set(hexes_in(board, typed)), {board.hexes[find_cell(board, label)] for label in labels}
    after = before - stroke if stroke <= before else before | stroke
    return ", ".join(block_label(*block) for block in blocks(map(board.grid.position, after)))


def block_label(columns: Span, rows: Span) -> str:
    return "-".join(dict.fromkeys(f"{column:02}{row:02}" for column, row in zip(columns, rows, strict=True)))


def blocks(positions: Iterable[tuple[int, int]]) -> Iterator[tuple[Span, Span]]:
    """A few rectangles that cover these columns and rows exactly, each as its columns and its rows."""
    left = set(positions)
    for column, row in sorted(left):
        if (column, row) in left:
            right, bottom = column, row
            while (column, bottom + 1) in left:
                bottom += 1
            while all((right + 1, down) in left for down in range(row, bottom + 1)):
                right += 1
            left -= {(across, down) for across in range(column, right + 1) for down in range(row, bottom + 1)}
            yield (column, right), (row, bottom)
