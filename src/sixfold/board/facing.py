"""Facing and arcs. A facing is a direction, across a hexside. A hex on the line between two arcs is in both."""

from functools import cache
from math import atan2, degrees, sqrt

from sixfold.board.hexes import Hex


def turns(facing: int, new_facing: int) -> int:
    """Hexsides to turn by the shorter way, from -2 to 3. Clockwise is positive."""
    return (new_facing - facing + 2) % 6 - 2


def off_bow(origin: Hex, facing: int, target: Hex) -> float:
    """Degrees between the facing and the target, from 0 to 180. A target in the same hex is dead ahead."""
    if origin == target:
        return 0
    return abs((_bearing(target.q - origin.q, target.r - origin.r) - 60 * facing + 180) % 360 - 180)


def in_arc(origin: Hex, facing: int, target: Hex, width: int) -> bool:
    """Whether the target is in an arc of `width` degrees, centred on the facing."""
    return 2 * off_bow(origin, facing, target) <= width


def sextants(origin: Hex, facing: int, target: Hex) -> tuple[int, ...]:
    """Which 60-degree arcs hold the target: 0 is ahead, and the rest follow clockwise. One, two, or in one hex all."""
    if origin == target:
        return 0, 1, 2, 3, 4, 5
    return _sextants(target.q - origin.q, target.r - origin.r, facing % 6)


def direction_to(origin: Hex, target: Hex) -> int:
    """The facing that points most nearly at the target."""
    return sextants(origin, 0, target)[0]


@cache
def _sextants(across: int, down: int, facing: int) -> tuple[int, ...]:
    return tuple(arc for arc in range(6) if in_arc(Hex(0, 0), facing + arc, Hex(across, down), 60))


@cache
def _bearing(across: int, down: int) -> float:
    # Rounding makes a multiple of 30 degrees exact. On a 99-hex map no other bearing comes within 0.1 of one.
    return round(degrees(atan2(1.5 * across, -sqrt(3) * (down + across / 2))), 6)
