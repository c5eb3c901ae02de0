"""Sets of cells, each held as one integer with a bit for every cell.

`|`, `&` and `& ~` are union, intersection and difference. A whole set moves one step in a single shift, which is what
makes a search over a large map quick.
"""

from collections.abc import Iterable, Iterator

Cell = int  # a hex as one number; see `packing.py`
CellSet = int
NO_CELLS: CellSet = 0
ALL_CELLS: CellSet = -1


def cell_set(cells: Iterable[Cell]) -> CellSet:
    return sum({1 << cell for cell in cells})


def includes(cells: CellSet, cell: Cell) -> bool:
    return cells >> cell & 1 == 1


def cells_in(cells: CellSet) -> Iterator[Cell]:
    """The cells of a set, from the highest number down."""
    digits = f"{cells:b}"
    place, last = digits.find("1"), len(digits) - 1
    while place >= 0:
        yield last - place
        place = digits.find("1", place + 1)


def shifted(cells: CellSet, offset: int) -> CellSet:
    """The set with every cell moved by the offset."""
    return cells << offset if offset >= 0 else cells >> -offset


def spread(cells: CellSet, offsets: Iterable[int]) -> CellSet:
    """Every cell that one of the offsets leads to from the set."""
    reached = NO_CELLS
    for offset in offsets:
        reached |= shifted(cells, offset)
    return reached
