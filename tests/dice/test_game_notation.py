"""Advantage dice, targets, counts, rerolls and labels."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import sixfold
from sixfold.dice.expression import caveats, roll_expression
from sixfold.dice.notation import parse

# How many dice to enumerate, and the result of one throw. A reroll's spare dice come last.
BY_HAND = {
    "2d6+1 (+1D)": (3, lambda *d: sum(sorted(d)[1:]) + 1),
    "2d6 (-2D)": (4, lambda *d: sum(sorted(d)[:2])),
    "2D(+2d)(−1D)+1": (3, lambda *d: sum(sorted(d)[1:]) + 1),
    "1d6 (+1D) + 1d6": (3, lambda a, b, c: max(a, b) + c),
    "2d6+1D": (3, lambda *d: sum(d)),
    "2d6+(+1D)": (3, lambda *d: sum(d)),
    "2d6+1>=8": (2, lambda a, b: int(a + b + 1 >= 8)),
    "2d6+1 ≥ 8 (+1D)": (3, lambda *d: int(sum(sorted(d)[1:]) + 1 >= 8)),
    "2d6<7": (2, lambda a, b: int(a + b < 7)),
    "1d6=1d6": (2, lambda a, b: int(a == b)),
    "(1d6>4)x3": (1, lambda a: 3 * (a > 4)),
    "2d6cs<=4": (2, lambda *d: sum(face <= 4 for face in d)),
    "4d6CS6": (4, lambda *d: d.count(6)),
    "3d6kl2cs<=4": (3, lambda *d: sum(face <= 4 for face in sorted(d)[:2])),
    "2d6r1": (4, lambda a, b, c, d: (c if a == 1 else a) + (d if b == 1 else b)),
    "1d6r<7": (2, lambda _, again: again),
    "2d6r<3kh1": (4, lambda a, b, c, d: max(c if a < 3 else a, d if b < 3 else b)),
    "/r 2d6[dice]+1[skill #2] # sneak +4": (2, lambda a, b: a + b + 1),
    "[2d6+1]x2": (2, lambda a, b: 2 * (a + b + 1)),
}


def chances(results):
    counts = Counter(results)
    return {total: Fraction(count, counts.total()) for total, count in counts.items()}


@pytest.mark.parametrize("notation", BY_HAND)
def test_odds_and_rolls_agree_with_enumeration(notation):
    dice, result = BY_HAND[notation]
    expected = chances(result(*throw) for throw in product(range(1, 7), repeat=dice))
    expression = parse(notation)
    throws = map(iter, product(range(6), repeat=dice))
    assert sixfold.odds(notation) == expected
    assert chances(roll_expression(expression, lambda _, f=faces: next(f)).total for faces in throws) == expected


@pytest.mark.parametrize(("notation", "pointer"), [("2d6+1D", "(+1D)"), ("2d6+2-2D", "(-2D)"), ("6d6>=5", "6d6cs>=5")])
def test_a_likely_misreading_gets_a_note(notation, pointer):
    (note,) = caveats(parse(notation))
    assert pointer in note


@pytest.mark.parametrize("notation", ["2d6+1d6", "2d6+1>=8", "2d6 (+1D)", "2d6cs<=4", "2D+1"])
def test_plain_notation_gets_no_note(notation):
    assert caveats(parse(notation)) == []


@pytest.mark.parametrize(
    ("notation", "cause"),
    [
        ("1d6+1d6+1 (+1D)", "just after the dice"),
        ("3 (+1D)", "just after the dice"),
        ("4d6kh2 (+1D)", "cannot also take advantage"),
        ("2d6 (+999D)", "1,000 dice"),
        ("2d6!r1", "expected"),
        ("2d6r1!", "cannot also be rerolled"),
        ("2d6cs", "expected"),
        ("1<2d6<9", "expected"),
        ("2d6[skill", "expected"),
        ("# only a comment", "expected a number"),
    ],
)
def test_what_is_unclear_is_refused(notation, cause):
    with pytest.raises(sixfold.InputError, match=cause):
        sixfold.roll(notation)
