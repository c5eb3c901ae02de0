"""The 3-foot table as 18 by 18 squares of 2" (H50).

A square is a number, and an area is a set of squares held as the bits of one integer, so that sight lines and moves
cost a few shifts. A spare column keeps a shift from wrapping round the table's edge.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from math import hypot

Square = int
Area = int

INCHES = 2  # along one square
ACROSS = 18  # squares along the table
SECTION = 6  # squares along one of its nine sections
SECTIONS = range(1, 10)
ROW = ACROSS + 1  # added to a square's number to move down a row
LETTERS = "ABCDEFGHIJKLMNOPQR"


def square(column: int, row: int) -> Square:
    return row * ROW + column


def column_and_row(at: Square) -> tuple[int, int]:
    return at % ROW, at // ROW


def name_of(at: Square) -> str:
    return f"{LETTERS[at % ROW]}{at // ROW + 1}"


def area_of(squares: Iterable[Square]) -> Area:
    area = 0
    for at in squares:
        area |= 1 << at
    return area


def squares_in(area: Area) -> Iterator[Square]:
    while area:
        lowest = area & -area
        yield lowest.bit_length() - 1
        area ^= lowest


def contains(area: Area, at: Square) -> bool:
    return bool(area >> at & 1)


def corners(area: Area) -> tuple[Square, Square]:
    """The top left and bottom right squares of a rectangular area."""
    return next(squares_in(area)), area.bit_length() - 1


def cost_of(at: Square, reach: Sequence[Area]) -> int:
    """The inches to a square, given the squares reached for each number of inches."""
    return next(inches for inches, area in enumerate(reach) if contains(area, at))


def section_of(at: Square) -> int:
    """Sections run 1-3, 4-6 and 7-9, with 7-9 nearest the player (R66)."""
    return at // ROW // SECTION * 3 + at % ROW // SECTION + 1


def square_in_section(section: int, column: int, row: int) -> Square:
    down, along = divmod(section - 1, 3)
    return square(along * SECTION + column, down * SECTION + row)


def middle_of(section: int) -> Square:
    return square_in_section(section, 3, 3)


@cache
def rectangle(section: int, column: int = 0, row: int = 0, width: int = SECTION, depth: int = SECTION) -> Area:
    """A rectangle in a section; by default, all of it."""
    return area_of(square_in_section(section, column + x, row + y) for x in range(width) for y in range(depth))


TABLE = sum(map(rectangle, SECTIONS))
HOME = rectangle(7) | rectangle(8) | rectangle(9)
HOME_EDGE = sum(rectangle(section, row=SECTION - 1, depth=1) for section in (7, 8, 9))
ENTRY_ROWS = HOME_EDGE | HOME_EDGE >> ROW  # the two rows nearest the player
SQUARE_BY_NAME = {name_of(at): at for at in squares_in(TABLE)}


def inches_between(first: Square, second: Square) -> float:
    return INCHES * hypot(first % ROW - second % ROW, first // ROW - second // ROW)


def sideways(area: Area) -> Area:
    return (area << 1 | area >> 1 | area << ROW | area >> ROW) & TABLE


def cornerwise(area: Area) -> Area:
    return (area << ROW + 1 | area << ROW - 1 | area >> ROW + 1 | area >> ROW - 1) & TABLE


def around(at: Square) -> Area:
    return sideways(1 << at) | cornerwise(1 << at)


@cache
def rings(centre: Square) -> tuple[Area, ...]:
    """For each whole number of inches from 0 up, the squares at that distance from the centre."""
    found = [0] * (3 * ACROSS)
    for at in SQUARE_BY_NAME.values():
        found[round(inches_between(centre, at))] |= 1 << at
    return tuple(found)


def nearest(centre: Square, among: Area, preferred: Area = 0, detour: int = 3) -> Square:
    """The closest square of a non-empty area, or a preferred one that is at most `detour` inches further off."""
    around_centre = rings(centre)
    for inches, ring in enumerate(around_centre):
        if closest := ring & among:
            better = (
                found for near in around_centre[inches : inches + detour + 1] if (found := near & among & preferred)
            )
            return min(squares_in(next(better, closest)), key=partial(inches_between, centre))
    raise ValueError("there is no square to choose from")


def between(first: Square, second: Square) -> Area:
    """The squares that a line from centre to centre crosses, without its ends. It is the same both ways."""
    if first > second:
        first, second = second, first
    return _line(second % ROW - first % ROW, second // ROW - first // ROW) << first >> ROW


@cache
def _line(across: int, down: int) -> Area:
    """The squares between (0, 1) and a square `across` and `down` from it.

    Starting on row 1 keeps every square's number positive when the line slopes to the left.
    """
    steps = max(abs(across), down)
    return area_of(square(round(across * n / steps), 1 + round(down * n / steps)) for n in range(1, steps))
