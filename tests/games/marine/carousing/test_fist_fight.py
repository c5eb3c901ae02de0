"""The Fist Fight (p. 50)."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from sixfold.games.marine.carousing.fist_fight import FistFight
from sixfold.games.marine.ui.api import fist_fight_odds
from tests.games.marine.helpers import figure, play, script, states


def bout(first, second, faces, *answers, reps=None):
    fight = FistFight([first, second], reps or [first.rep, second.rep])
    play(fight, script(faces, *answers))
    return states(fight.fighters), fight.reps


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ("11 66", ("up out", [5, 4])),
        ("66 11", ("out up", [5, 4])),
        ("11 16 5", ("up out", [5, 4])),
        ("11 16 4", ("up up", [5, 3])),
        ("16 11 5", ("up up", [4, 4])),
        ("16 16", ("up up", [4, 3])),
        ("11 16 4  11 14 4", ("up out", [5, 3])),
    ],
)
def test_the_table(faces, expected):
    assert bout(figure(5), figure(4), faces) == expected


def test_armor_is_no_help():
    assert bout(figure(5), figure(4, armor="exo"), "11 16 5")[0] == "up out"


def test_rep_0_is_out_unless_both_would_reach_it():
    assert bout(figure(), figure(), "66 66", reps=[2, 1]) == ("up out", [1, 0])
    assert bout(figure(), figure(), "66 66", reps=[1, 1]) == ("up up", [1, 1])


def test_rage_adds_no_die_to_a_fist_fight():
    assert bout(figure(4, "rage"), figure(4), "11 11") == ("up up", [3, 3])
    assert fist_fight_odds("rep=4,attributes=rage", "rep=4")["b-out"] == Fraction(1, 2)


def test_h45_resilient_turns_only_the_first_knockout_into_lost_rep():
    assert bout(figure(4, "resilient"), figure(4), "66 11") == ("up up", [3, 4])
    assert bout(figure(4, "resilient"), figure(4), "66 11 66 11")[0] == "out up"


def test_h45_star_power_also_answers_reaching_rep_0():
    assert bout(figure(1, star=True), figure(4), "11 11 1", "yes") == ("up up", [1, 3])


def test_h45_star_power_may_keep_a_star_up():
    star = figure(4, star=True)
    assert bout(star, figure(4), "66 11 1446", "yes") == ("up up", [3, 4])
    assert (star.used_star_power, star.star_dice, star.went_down) == (True, 3, False)


@cache
def first_wins(a, b):
    """The table worked by recursion over every throw, with none of the engine."""
    if not a or not b:
        return Fraction(a > 0)
    if a == b == 1:
        return Fraction(1, 2)
    total = Fraction(0)
    for throw in product(range(1, 7), repeat=4):
        margin = sum(face <= min(a, 5) for face in throw[:2]) - sum(face <= min(b, 5) for face in throw[2:])
        if margin == 1:
            total += Fraction(6 - b, 6) + Fraction(b, 6) * first_wins(a, b - 1)
        elif margin == -1:
            total += Fraction(a, 6) * first_wins(a - 1, b)
        else:
            total += margin > 0 if margin else first_wins(a - 1, b - 1)
    return total / 6**4


@pytest.mark.parametrize(("a", "b"), [(5, 4), (3, 5), (4, 4), (6, 1)])
def test_the_odds_match_an_independent_calculation(a, b):
    assert fist_fight_odds(f"rep={a}", f"rep={b}") == {"a-out": 1 - first_wins(a, b), "b-out": first_wins(a, b)}
