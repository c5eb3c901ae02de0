"""The Confrontation, and getting caught (pp. 49-51)."""

from fractions import Fraction

import pytest

from sixfold.engine.rules.scenes import Stack
from sixfold.games.marine.carousing.busted import CAUTION, CELLS, RECALL, SCANDAL, get_caught, patrol_odds
from sixfold.games.marine.carousing.confrontation import Confrontation, FightOrRun, roll_opponents
from sixfold.games.marine.carousing.tactics import choose_foe
from tests.games.marine.helpers import chances, figure, play, script, states


def thug(rep=3, **fields):
    return figure(rep, side="them", **fields)


def fought(friends, foes, ref):
    brawl = Confrontation(title="Trouble", friends=friends, foes=foes)
    Stack([brawl]).play_out(ref)
    assert ref.spent
    return brawl


def test_e44_lost_rep_lasts_from_fight_to_fight_and_then_returns():
    brob = figure(5, star=True, name="Brob")
    # The 5s and then the 4s would pass at the Rep that he had before.
    ref = script("1 6 5" + "11 11  11 66" + "51 16  41 66 6")
    brawl = fought([brob], [thug(name="First"), thug(name="Second")], ref)
    assert [line for line in ref.journal if "squares up" in line or "Brob drops" in line] == [
        "First squares up to Brob.",
        "Brob drops to Rep 4 and First drops to Rep 2.",
        "Second squares up to Brob.",
        "Brob drops to Rep 3 and Second drops to Rep 2.",
    ]
    assert (brawl.won, brawl.fled, brawl.fights_won, brawl.fights_lost) == (True, False, 2, 0)
    assert (brawl.friends[0].rep, brawl.reps, brawl.friends[0].melees_won) == (5, {}, 0)


def test_ties_for_moving_first_are_rolled_off():
    brawl = Confrontation(title="", friends=[figure(id="a")], foes=[thug(id="b"), thug(id="c")])
    play(brawl, script("4 2 4  3 3  1 5"))
    assert brawl.order == ["c", "a", "b"]


def test_the_player_picks_a_foe_and_the_order_comes_round_again():
    foes = [thug(id="x"), thug(id="y"), thug(id="z")]
    ref = script("6 1 2 3" + "11 66" * 3, "z")
    brawl = fought([figure(5, star=True)], foes, ref)
    assert [line.split()[0] for line in ref.journal if "is out" in line] == [foe.name for foe in foes[::-1]]
    assert brawl.fights_won == 3


def test_friends_fight_on_for_a_fallen_star_and_earn_it_nothing():
    ref = script("6 1 3" + "66 11" + "11 66")
    brawl = fought([figure(5, star=True), figure(4)], [thug()], ref)
    assert (states(brawl.friends), brawl.won, brawl.fights_won, brawl.fights_lost) == ("out up", True, 0, 1)
    assert ref.asked == ["FightOrRun", "UseStarPower"]


def test_r62_running_away_counts_as_a_lost_fight():
    brawl = fought([figure(5, star=True), figure(4)], [thug()], script("1 2 6", "run"))
    assert (brawl.won, brawl.fled, brawl.fights_lost, states(brawl.friends)) == (False, True, 1, "left left")


@pytest.mark.parametrize(("face", "count"), [("1", 2), ("4", 3), ("6", 4)])
def test_there_are_one_and_a_half_die_of_opponents_each_with_its_own_name(face, count):
    ref = script(face + "1" * 4 * count)
    foes = roll_opponents(ref, "criminals", "them")
    assert ref.spent
    assert len({foe.id for foe in foes}) == len({foe.name for foe in foes}) == count
    assert {(foe.rep, foe.side, foe.civilian) for foe in foes} == {(5, "them", True)}


@pytest.mark.parametrize(
    ("faces", "rank", "soldiers", "occupied", "penalty"),
    [
        ("12366", "major", True, False, None),
        ("33444", "private", False, False, CAUTION),
        ("34444", "master-sergeant", False, False, CAUTION),
        ("34444", "lieutenant", False, False, SCANDAL),
        ("34444", "lieutenant", False, True, CAUTION),
        ("34444", "lieutenant", True, False, RECALL),
        ("33444", "private", True, True, RECALL),
        ("44556", "private", False, True, CELLS),
    ],
)
def test_the_busted_table(faces, rank, soldiers, occupied, penalty):
    assert get_caught(script(faces), figure(5, rank=rank), soldiers, occupied) is penalty


def test_the_patrols_odds_are_those_of_five_coins():
    expected = {"Unseen": Fraction(16, 32), "Caught": Fraction(15, 32), "The cells": Fraction(1, 32)}
    assert chances(patrol_odds(figure(5))) == expected


def test_the_bot_picks_the_weakest_and_its_star_runs_when_outmatched():
    star, foes = figure(5, star=True, id="a"), [thug(id="x"), thug(id="y")]
    assert choose_foe(FightOrRun(star, foes, {"a": 3, "x": 4, "y": 3}, True, None)) is foes[1]
    assert choose_foe(FightOrRun(star, foes, {"a": 2, "x": 4, "y": 3}, True, None)) is None
