"""The difference between two texts that are mostly alike, such as a game's state before and after one step."""

from collections.abc import Iterator
from itertools import pairwise

# Each splice keeps so many characters of the old text, drops so many, and puts in its own. The rest is kept.
Delta = list[tuple[int, int, str]]
_ANCHOR = 24  # this many equal characters are taken to be the same place in both texts
_SHORT = 400  # a shorter stretch is kept whole, since compression does as well with it for less work
_REACH = 8192  # how far an anchor is looked for


def delta(old: str, new: str) -> Delta:
    changes = [(0, 0, ""), *_changes(old, new, 0)]
    return [(start - last_end, end - start, text) for (_, last_end, _), (start, end, text) in pairwise(changes)]


def applied(old: str, splices: Delta) -> str:
    parts: list[str] = []
    at = 0
    for keep, drop, text in splices:
        parts += old[at : at + keep], text
        at += keep + drop
    return "".join([*parts, old[at:]])


def _changes(old: str, new: str, offset: int) -> Iterator[tuple[int, int, str]]:
    """Each changed span of `old`, with its new text. Trim what is equal at both ends, cut at an anchor, and repeat."""
    if old == new:
        return
    head = _equal_start(old, new)
    old, new, offset = old[head:], new[head:], offset + head
    tail = _equal_end(old, new)
    old, new = old[: len(old) - tail], new[: len(new) - tail]
    if (cut := _anchor(old, new)) is None:
        yield offset, offset + len(old), new
        return
    in_old, in_new = cut
    yield from _changes(old[:in_old], new[:in_new], offset)
    yield from _changes(old[in_old:], new[in_new:], offset + in_old)


def _anchor(old: str, new: str) -> tuple[int, int] | None:
    """Where a stretch from about the middle of `new` starts in each text. States repeat themselves, so the nearest."""
    if min(len(old), len(new)) < _SHORT:
        return None
    for eighths in (4, 3, 5, 2, 6, 1, 7):
        at = (len(new) - _ANCHOR) * eighths // 8
        stretch, expected = new[at : at + _ANCHOR], (len(old) - _ANCHOR) * eighths // 8
        before = old.rfind(stretch, max(expected - _REACH, 0), expected + _ANCHOR)
        after = old.find(stretch, expected, expected + _REACH)
        if found := [place for place in (before, after) if place >= 0]:
            return min(found, key=lambda place: abs(place - expected)), at
    return None


def _equal_start(old: str, new: str) -> int:
    """By halving, which leaves the comparing to C."""
    least, most = 0, min(len(old), len(new))
    while least < most:
        middle = (least + most + 1) // 2
        least, most = (middle, most) if old.startswith(new[least:middle], least) else (least, middle - 1)
    return least


def _equal_end(old: str, new: str) -> int:
    least, most = 0, min(len(old), len(new))
    while least < most:
        middle = (least + most + 1) // 2
        equal = old.endswith(new[len(new) - middle : len(new) - least], 0, len(old) - least)
        least, most = (middle, most) if equal else (least, middle - 1)
    return least
