from fractions import Fraction

import pytest

from sixfold.games.marine.boarding.moves import legal_moves
from sixfold.games.marine.boarding.vacuum import depressurize, free_fall, free_fall_odds, free_fall_to_entry
from sixfold.games.marine.model.terms import OUT, UP, Kit
from tests.games.marine.helpers import aboard, chances, figure, grath, marine, party, script, states


@pytest.mark.parametrize(("faces", "aside"), [("44", 0), ("45 3", -1), ("45 4", 1), ("55 33 4", 1), ("55 44", None)])
def test_free_falling_lands_on_target_one_section_aside_or_adrift(faces, aside):
    ref = script(faces)
    assert (free_fall(ref, figure(4)), ref.spent) == (aside, True)


def test_exo_armor_falls_with_three_dice_but_a_grath_with_two():
    assert [free_fall(script("611"), who) for who in (marine(), grath())] == [0, -1]


def test_the_odds_on_free_falling_are_the_books():
    fails_challenge = 1 - (Fraction(1, 4) + Fraction(1, 2) * Fraction(1, 4))
    odds = chances(free_fall_odds([figure(4)]))
    assert (odds["On target"], odds["Adrift"]) == (Fraction(4, 9), Fraction(1, 9) * fails_challenge)


def test_landing_aside_wraps_round_the_entries():
    boarding = aboard()
    free_fall_to_entry(script("11 164 11"), boarding, [figure(), figure(), figure()], "6")
    assert [(each.at, len(each.figures)) for each in boarding.parties] == [("6", 2), ("1", 1)]


@pytest.mark.parametrize(("faces", "fate"), [("1", "left"), ("21", "captured"), ("22", "lost")])
def test_one_adrift_is_found_by_friends_on_a_one_or_else_by_the_enemy_on_a_one(faces, fate):
    free_fall_to_entry(script(f"66 66 {faces}"), boarding := aboard(), [figure()], "6")
    assert states(boarding.ashore) == fate


def test_venting_kills_the_unsuited_and_sends_the_rest_back_to_their_entry():
    squad = [figure(suited=False), marine(suited=False), grath(suited=False), figure(status=OUT)]
    depressurize(script("111 11"), boarding := aboard(party("3", *squad)), ["3"])
    assert states(squad) == "dead up up out"
    assert [(each.at, each.figures) for each in boarding.parties] == [("6", squad[1:3])]
    assert boarding.ship.conditions("3", boarding.conditions).vacuum


@pytest.mark.parametrize("status", [UP, OUT])
def test_a_party_cannot_enter_a_vacuum_with_anyone_who_has_no_suit(status):
    boarding = aboard(party("3", marine(), figure(suited=False, status=status)))
    depressurize(script(), boarding, ["7"])
    assert {move.key for move in legal_moves(boarding, boarding.parties[0])} == {"enter:8", "enter:9", "enter:10"}


def test_a_powered_suit_falls_with_three_dice():
    assert free_fall(script("611"), figure(kit=(Kit.POWERED_SUIT,))) == 0


@pytest.mark.parametrize(("dice", "fate"), [("1144", "left"), ("1444", "dead")])
def test_star_power_can_save_a_star_who_is_vented_with_no_suit(dice, fate):
    depressurize(script(dice, "yes"), boarding := aboard(party("3", figure(star=True, suited=False))), ["3"])
    assert states(boarding.ashore) == fate
