"""Interaction (pp. 18, 48), and rolling civilians (p. 47)."""

from fractions import Fraction
from itertools import product

import pytest

from sixfold.games.marine.checks.challenge import ChallengeResult, ChallengeTask, challenge
from sixfold.games.marine.checks.interaction import interact, interaction_odds, standing_with
from sixfold.games.marine.model.terms import Calling
from sixfold.games.marine.squads.civilians import roll_civilian, roll_gender
from tests.games.marine.helpers import BOOK, army, chances, figure, script


def civilian(rep=3, *attributes, calling="joe", social=2, **fields):
    return figure(rep, *attributes, civilian=True, calling=Calling(calling), social=social, **fields)


def test_e18_two_passes_to_one_is_a_favourable_result():
    ref = script("35 34")
    assert interact(ref, figure(5), civilian(3)) == 1
    assert ref.spent


@pytest.mark.parametrize(("faces", "result"), [("16 16", 0), ("66 66", 0), ("16 11", -1), ("66 11", -1)])
def test_equal_passes_are_pleasantries_and_fewer_go_badly(faces, result):
    assert interact(script(faces), figure(5), civilian(3)) == result


def test_e6_a_profession_adds_a_die_to_an_interaction_but_a_point_of_rep_to_a_challenge():
    chu = figure(4, rank="sergeant", calling=Calling.EXOTIC)
    ref = script("111 11" + "55")
    assert interact(ref, chu, civilian(calling="exotic", social=3)) == 1
    assert challenge(ref, chu, ChallengeTask(skill=True)) is ChallengeResult.SUCCESS
    assert ref.spent


@pytest.mark.parametrize(
    ("speaker", "other", "dice"),
    [
        (figure(rank="sergeant"), civilian(), (3, 2)),
        (figure(rank="general"), civilian(calling="criminal", social=1), (3, 2)),
        (figure(), civilian(calling="mover", social=5), (2, 3)),
        (figure(4, "dim"), figure(4, "genius"), (1, 1)),
        (figure(4, "genius", race="hishen"), figure(), (0, 2)),
        (figure(4, "charismatic"), figure(), (3, 2)),
        (figure(4, "charismatic"), figure(rank="sergeant"), (2, 2)),
        (civilian(calling="criminal", social=1), civilian(), (3, 3)),
        (figure(calling=Calling.JOE), civilian(), (3, 2)),
        (figure(calling=Calling.JOE), figure(calling=Calling.JOE), (2, 2)),
        (figure(calling=Calling.EXOTIC), civilian(), (2, 2)),
        (figure(), figure(civilian=True), (2, 2)),
    ],
)
def test_each_side_rolls_its_own_dice_and_every_pass_counts(speaker, other, dice):
    ours, theirs = dice
    for faces, result in (
        ("1" * ours + "6" * theirs, int(ours > 0)),
        ("1" * sum(dice), (ours > theirs) - (ours < theirs)),
    ):
        ref = script(faces)
        assert interact(ref, speaker, other) == result
        assert ref.spent


@pytest.mark.parametrize(
    ("one", "other", "standing"),
    [
        (figure(4, "charismatic"), figure(race="grath"), 2),
        (figure(4, "stunning"), figure(), 2),
        (figure(4, "stunning"), figure(female=True), 3),
        (figure(4, "stunning"), figure(race="xeog", female=True), 2),
        (figure(4, "stunning", "charismatic"), figure(female=True), 4),
        (figure(race="xeog", female=True), figure(), 3),
        (figure(race="xeog", female=True), figure(race="zhuh-zhuh"), 3),
        (figure(race="xeog", female=True), figure(race="hishen"), 2),
    ],
)
def test_charm_and_looks_count_only_in_the_right_company(one, other, standing):
    assert standing_with(one, other) == standing


def test_the_odds_match_a_count_of_every_throw():
    margins = [sum(f <= 4 for f in t[:3]) - sum(f <= 3 for f in t[3:]) for t in product(range(1, 7), repeat=5)]
    assert chances(interaction_odds(figure(4, rank="sergeant"), civilian(3))) == {
        "Wins them over": Fraction(sum(margin > 0 for margin in margins), 6**5),
        "Pleasantries": Fraction(margins.count(0), 6**5),
        "Goes badly": Fraction(sum(margin < 0 for margin in margins), 6**5),
    }


@pytest.mark.parametrize(
    ("who", "calling", "social", "rep"),
    [
        ("11", "joe", 2, 4),
        ("22", "exotic", 3, 5),
        ("33", "criminal", 1, 5),
        ("34", "shaker", 4, 4),
        ("55", "mover", 5, 4),
    ],
)
def test_criminals_and_exotics_come_from_the_criminal_list(who, calling, social, rep):
    met = roll_civilian(script(who + "111 5"), BOOK.who.elsewhere, army(""), "c1", "")
    assert (met.calling, met.social_standing, met.rep, met.female, met.civilian) == (calling, social, rep, True, True)


@pytest.mark.parametrize(
    ("race", "faces", "female"), [("basic", "4", False), ("basic", "5", True), ("xeog", "", True), ("grath", "", False)]
)
def test_only_basics_roll_for_gender(race, faces, female):
    rolled = figure(race=race, female=not female)
    roll_gender(script(faces), rolled)
    assert rolled.female is female
