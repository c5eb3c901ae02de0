"""The hexes that a straight line crosses, from centre to centre."""

from functools import lru_cache

from sixfold.board.hexes import Hex

Line = tuple[Hex, ...]

_NUDGE = 1e-6


def lines_between(start: Hex, end: Hex) -> tuple[Line, ...]:
    """One hex for each step from `start` to `end`, without those two.

    A line that runs along a hexside can be read on either side of it, and then both readings are given.
    """
    return tuple(
        tuple(Hex(start.q + across, start.r + down) for across, down in line)
        for line in offsets_between(end.q - start.q, end.r - start.r)
    )


@lru_cache(maxsize=512)  # the largest map has 40,000 offsets, whose lines would fill 300 MB
def offsets_between(across: int, down: int) -> tuple[Line, ...]:
    """`lines_between` from the origin. It is cached, so a hot loop can add its own start to these."""
    steps = Hex(0, 0).distance(Hex(across, down))
    # The nudge is at right angles to the line, so that each reading keeps to one side of it.
    aside_q, aside_r = -(across + 2 * down) * _NUDGE, (2 * across + down) * _NUDGE
    readings = (
        tuple(_nearest(across * n / steps + side * aside_q, down * n / steps + side * aside_r) for n in range(1, steps))
        for side in (-1, 1)
    )
    return tuple(dict.fromkeys(readings))


def _nearest(q: float, r: float) -> Hex:
    s = -q - r
    whole_q, whole_r, whole_s = round(q), round(r), round(s)
    error_q, error_r, error_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s - s)
    if error_q > error_r and error_q > error_s:
        return Hex(-whole_r - whole_s, whole_r)
    return Hex(whole_q, -whole_q - whole_s) if error_r > error_s else Hex(whole_q, whole_r)
