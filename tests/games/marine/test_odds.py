"""Exact odds against the book's tables, worked out here by plain enumeration."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from sixfold.games.marine.checks.challenge import ChallengeTask
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.odds import challenge_odds, melee_odds, parse_figure, shot_odds
from sixfold.games.marine.ui.api import interaction_odds
from sixfold.inputs.errors import InputError
from tests.games.marine.helpers import PLAIN, figure

FACES = range(1, 7)
ARMORS = ("soft", "hard", "exo")


@cache
def passing(dice, rep):
    counts = Counter(min(sum(f <= rep and f < 6 for f in faces), 2) for faces in product(FACES, repeat=dice))
    return {passed: Fraction(ways, 6**dice) for passed, ways in counts.items()}


def book_shot(rep, race, target_rep, armor, target_race, cover, zero_g):
    if race == "razor" and target_race == "grath":
        return {"miss": 1}
    shielded = race != "razor" and (cover or (armor == "exo" and race != "grath"))
    odds = Counter()
    for (passed, chance), face in product(passing(2, rep).items(), FACES):
        score = face + (armor == "soft")
        if passed == 0 or (passed == 1 and (zero_g or shielded)):
            result = "miss"
        elif score >= 6:
            result = "dead"
        elif score >= target_rep and armor != "exo" and target_race != "grath":
            result = "out-of-the-fight"
        else:
            result = "duck-back"
        odds[result] += chance / 6
    return odds


def book_melee(a, b):
    """Each fighter is a Rep, an armor and a race."""

    def rounds(reps):
        dice = [passing(2 + (who[2] in ("grath", "zhuh-zhuh")), rep) for who, rep in zip((a, b), reps, strict=True)]
        for (ours, p), (theirs, q), face in product(dice[0].items(), dice[1].items(), FACES):
            loser = int(ours > theirs)
            _, armor, race = (a, b)[loser]
            after = list(reps)
            if ours == theirs:
                after = [rep - 1 for rep in reps]
            elif abs(ours - theirs) == 2:
                after = f"{'ab'[loser]}-dead"
            elif race == "grath" or armor == "exo":
                after[loser] -= 1
            elif face >= reps[loser]:
                after = f"{'ab'[loser]}-out"
            else:
                after[loser] -= 2 if race == "hishen" else 1
            yield after, p * q / 6

    @cache
    def ends(reps):
        if min(reps) <= 0:
            return {"a-out" if reps[0] <= 0 else "b-out": 1}
        odds = Counter()
        for after, chance in rounds(reps):
            if isinstance(after, str):
                odds[after] += chance
            elif max(after) > 0:  # both at 0 is fought again, so it drops out when the rest are scaled up
                odds.update({end: chance * share for end, share in ends(tuple(after)).items()})
        return {end: chance / odds.total() for end, chance in odds.items()}

    return ends((a[0], b[0]))


def parsed(rep, armor, race):
    return parse_figure(f"rep={rep},armor={armor},race={race}", "a")


@pytest.mark.parametrize(("race", "target_race"), list(product(("basic", "grath", "razor"), ("hishen", "grath"))))
def test_shot_odds_match_the_tables(race, target_race):
    for rep, target_rep, armor, cover, zero_g in product((1, 3, 4, 6), FACES, ARMORS, (False, True), (False, True)):
        a, b = parsed(rep, "soft", race), parsed(target_rep, armor, target_race)
        expected = book_shot(rep, race, target_rep, armor, target_race, cover, zero_g)
        assert shot_odds(a, b, cover, Conditions(zero_g=zero_g)) == expected


@pytest.mark.parametrize("a", [(5, "exo", "basic"), (4, "soft", "grath"), (3, "soft", "hishen"), (1, "hard", "xeog")])
def test_melee_odds_match_the_table(a):
    for b in [(4, "hard", "hishen"), (6, "soft", "basic"), (3, "exo", "zhuh-zhuh"), (2, "exo", "hishen"), a]:
        assert melee_odds(parsed(*a), parsed(*b), PLAIN) == book_melee(a, b)


def test_in_a_vacuum_melee_leaves_nobody_merely_out():
    in_air = book_melee((4, "soft", "basic"), (3, "soft", "basic"))
    expected = {f"{who}-dead": in_air[f"{who}-dead"] + in_air[f"{who}-out"] for who in "ab"}
    assert melee_odds(figure(4), figure(3), Conditions(vacuum=True)) == expected


def test_challenge_odds_count_the_second_try_and_an_npcs_daring():
    two, one, dares = Fraction(4, 9), Fraction(4, 9), Fraction(2, 3)
    assert challenge_odds(figure(4), ChallengeTask(), npc=False)["success"] == two + one * two
    assert challenge_odds(figure(4), ChallengeTask(), npc=True)["success"] == dares * (two + one * dares * two)


def test_a_figure_is_soft_and_basic_unless_it_says_otherwise():
    plain = parse_figure("rep=4", "a")
    assert (plain.armor.value, plain.race.value) == ("soft", "basic")


@pytest.mark.parametrize("text", ["", "4", "rep=0", "rep=7", "rep=4,rep=5", "rep=4,armor=tin", "rep=4,hat=red"])
def test_a_bad_figure_is_refused(text):
    with pytest.raises(InputError):
        parse_figure(text, "a")


def test_a_criminal_gains_a_die_against_a_civilian():
    # Rep 3 passes half its dice. Three dice beat two in 16 of 32 cases, and two beat two in 5 of 16.
    wins = [interaction_odds("rep=3", "rep=3", civilian="joe", criminal=was)["favorable"] for was in (True, False)]
    assert wins == [Fraction(1, 2), Fraction(5, 16)]
