"""Dice compared with each other, and a match's dice compared with fair ones."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate
from math import exp, lgamma, log

from sixfold.engine.match.journal import JournalLine
from sixfold.engine.view.drawing import Card

_TAIL = 0.025


def beats(first: Mapping[int, Fraction], second: Mapping[int, Fraction]) -> Fraction:
    """The chance that the first total is the higher."""
    chance = below = Fraction(0)
    for total in sorted({*first, *second}):
        chance += first.get(total, 0) * below
        below += second.get(total, 0)
    return chance


def fair_range(dice: int) -> tuple[int, int]:
    """How often one face shows among so many fair dice, with at most 2.5% of the binomial left off each end."""

    def chance(shown: int) -> float:
        ways = lgamma(dice + 1) - lgamma(shown + 1) - lgamma(dice - shown + 1)
        return exp(ways + (dice - shown) * log(5) - dice * log(6))

    at_most = list(accumulate(map(chance, range(dice + 1))))
    return sum(share <= _TAIL for share in at_most), sum(share < 1 - _TAIL for share in at_most)


def dice_record(lines: Iterable[JournalLine]) -> dict[str, Counter[int]]:
    """The faces that a seat has seen fall: all of them, each side's, and those typed in."""
    record: dict[str, Counter[int]] = {"All dice": Counter()}
    for roll in (roll for line in lines for roll in line.rolls):
        for group in filter(None, ("All dice", roll.side and f"Rolled for {roll.side}", roll.typed and "Real dice")):
            record.setdefault(str(group), Counter()).update(roll.faces)
    return {group: faces for group, faces in record.items() if faces}


def record_card(title: str, faces: Counter[int]) -> Card:
    low, high = fair_range(faces.total())
    rows = (
        (str(face), f"{faces[face]:,}", f"{low:,} to {high:,}", "" if low <= faces[face] <= high else "outside")
        for face in range(1, 7)
    )
    return Card(f"{title}: {faces.total():,}", ("Face", "Shown", "Fair dice, 19 times in 20", "Note"), tuple(rows))
