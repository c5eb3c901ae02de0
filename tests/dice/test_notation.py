from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from dyce import H, P
from hypothesis import given
from hypothesis import strategies as st

from sixfold import InputError, odds, roll
from sixfold.dice.expression import caveats, roll_expression
from sixfold.dice.notation import parse


def by_brute_force(dice, read, sides=6):
    throws = Counter(read(*faces) for faces in product(range(1, sides + 1), repeat=dice))
    return {total: Fraction(ways, sides**dice) for total, ways in throws.items()}


@pytest.mark.parametrize(
    ("spellings", "dice", "read"),
    [
        (
            ["2d6+1", "2D6 + 1", " 2 d 6+1 ", "2D+1", "２ｄ６＋１", "1+2d6", "2d6\u00a0+\u00a01"],
            2,
            lambda a, b: a + b + 1,
        ),
        (["2D", "2d", "d6+d6", "(2d6)", "[2d6]", "+2d6"], 2, lambda a, b: a + b),
        (["2d6-1", "2d6−1", "2d6 – 1", "2D —1", "-1+2d6", "2d6+-1"], 2, lambda a, b: a + b - 1),
        (["d66", "D66", "1d66"], 2, lambda a, b: 10 * a + b),
        (["1/2d6", "1/2D6", "1 / 2 d6", "½d6", "1⁄2d6", "1d3", "d3"], 1, lambda a: (a + 1) // 2),
        (["3+1/2d6", "1/2d6+3"], 1, lambda a: (a + 1) // 2 + 3),
        (["2d6x1,000", "2d6 × 1000", "2D*1,000", "2d6X1\u202f000", "1,000x2d6"], 2, lambda a, b: (a + b) * 1000),
        (["4d6kh2", "4D6KH2", "4d6 k 2", "4d6dl2", "4Dkh2"], 4, lambda *faces: sum(sorted(faces)[2:])),
        (["3d6kl2", "3d6dh1", "3d6dh"], 3, lambda *faces: sum(sorted(faces)[:2])),
        (["1/2d6x10+3d6"], 4, lambda a, *rest: (a + 1) // 2 * 10 + sum(rest)),
        (["(1d6+2)x3"], 1, lambda a: (a + 2) * 3),
        (["1d6+2x3"], 1, lambda a: a + 6),
        (["10-1d6-1d6"], 2, lambda a, b: 10 - a - b),
        (["2d6/2"], 2, lambda a, b: (a + b) // 2),
        (["1d6x1d6"], 2, lambda a, b: a * b),
    ],
)
def test_each_spelling_has_the_odds_that_counting_throws_gives(spellings, dice, read):
    expected = by_brute_force(dice, read)
    for spelling in spellings:
        assert odds(spelling) == expected, spelling
        assert roll(spelling, seed=1).total in expected


def test_a_large_pool_agrees_with_dyce():
    ways = Counter()
    for faces, count in (9 @ P(H(8))).rolls_with_counts():
        ways[sum(sorted(faces)[-4:])] += count
    assert odds("9d8kh4") == {total: Fraction(count, 8**9) for total, count in ways.items()}


def test_exploding_dice_stop_at_the_cut_off_that_they_state():
    one = odds("1d6!")
    assert (one[5], one[7], one[13]) == (Fraction(1, 6), Fraction(1, 36), Fraction(1, 216))
    assert 6 not in one
    assert (max(one), one[60]) == (60, Fraction(1, 6**10))
    assert sum(odds("5d6!").values()) == 1
    assert roll_expression(parse("1d6!"), lambda sides: sides - 1).total == 60
    assert caveats(parse("5d6!")) == [
        "Cut-off: a die explodes at most 9 times, which stops one d6 in 60,466,176 early."
    ]


def test_a_roll_lists_every_face_and_marks_those_dropped():
    faces = iter([2, 5, 0, 3])
    rolled = roll_expression(parse("4d6kh2+1"), lambda _: next(faces))
    assert (rolled.total, rolled.dice) == (11, [3, 6, 1, 4])
    assert [face.kept for face in rolled.faces] == [False, True, False, True]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "at the end: expected a number or dice"),
        ("2d6+", "at the end"),
        ("2d6 banana", "character 5"),
        ("2d6 1", "character 5"),
        ("2d6²", "character 4"),
        ("1½d6", "character 2"),
        ("2d6x1,00", "character 6"),
        ("2d6x1.5", "character 6"),
        ("3/2d6", "for half a die"),
        ("11/2d6", "for half a die"),
        ("1/2d8", "for half a die"),
        ("1/2d66", "for half a die"),
        ("2d6/0", "above 0"),
        ("(2d6", "closing bracket"),
        ("2d6)", "closes nothing"),
        ("2(1d6)", "character 2"),
        ("0d6", "from 1 to 1,000 dice"),
        ("600d6+600d6", "from 1 to 1,000 dice"),
        ("999999999d6", "from 1 to 1,000 dice"),
        ("1d0", "sides"),
        ("1d99999", "sides"),
        ("1d1!", "for ever"),
        ("d66!", "cannot explode"),
        ("1d6!!", "character 5"),
        ("2d6kh3", "keep from 1 to 2"),
        ("2d6dl2", "keep from 1 to 2"),
        ("9" * 20, "numbers go up to"),
        ("(" * 30 + "1" + ")" * 30, "nest at most"),
        ("1+" * 500 + "1", "limited to 200 characters"),
    ],
)
def test_what_is_not_wholly_understood_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        roll(text)


@pytest.mark.parametrize("text", ["1000d1000", "200d100kh100", "100d6!", "1d1000x1d1000x1d1000"])
def test_odds_too_large_to_work_out_are_refused_though_the_dice_roll(text):
    with pytest.raises(InputError, match="too many to work out"):
        odds(text)
    assert roll(text).total > 0


@given(st.text("0123456789dDkhlx!+-*/(), %½", max_size=14) | st.text(max_size=8), st.integers(0, 99))
def test_any_text_is_rolled_repeatably_or_refused(text, seed):
    try:
        first = roll(text, seed=seed)
    except InputError:
        return
    assert first == roll(text, seed=seed)
    assert all(1 <= face.value <= face.sides for face in first.faces)
