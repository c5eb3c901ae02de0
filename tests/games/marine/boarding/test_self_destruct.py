from fractions import Fraction

import pytest
from msgspec.structs import replace

from sixfold.games.marine.boarding.moves import ChoosePartyMove, legal_moves
from sixfold.games.marine.boarding.self_destruct import explode, roll_explosion
from tests.games.marine.helpers import BOOK, aboard, assault, chances, figure, marine, party, play, script, states

# A Cutter's sections.
THRUSTERS, FIREPOWER, HOLDS, CREW, BRIDGE = {"6", "10", "11"}, {"1", "2", "8", "9"}, {"4", "5"}, {"3", "7"}, {"B"}
ALL = THRUSTERS | FIREPOWER | HOLDS | CREW | BRIDGE


def doomed(*parties, gone=(), **more):
    boarding = aboard(*parties, **more)
    boarding.self_destruct = True
    for id in gone:
        boarding.ship.sections[id].exploded = True
    return boarding


def keys(boarding):
    return [move.key for move in legal_moves(boarding, boarding.parties[0])]


@pytest.mark.parametrize(
    ("face", "first", "otherwise"),
    [
        ("1", THRUSTERS, FIREPOWER),
        ("2", FIREPOWER, THRUSTERS),
        ("3", HOLDS, THRUSTERS),
        ("4", CREW, HOLDS),
        ("5", BRIDGE, ALL - BRIDGE),
        ("6", ALL, set()),
    ],
)
def test_each_row_destroys_its_sections_or_else_its_fallback(face, first, otherwise):
    assert set(roll_explosion(script(face), doomed().ship)) == first
    assert set(roll_explosion(script(face), doomed(gone=first).ship)) == otherwise
    assert roll_explosion(script(face), doomed(gone=first | otherwise).ship) == []


def test_star_power_throws_a_star_clear_of_an_explosion():
    boarding = doomed(party("3", marine(), star := marine(5, star=True)))
    explode(script("4 11444", "yes"), boarding)
    assert (states(boarding.ashore), [(each.at, each.figures) for each in boarding.parties]) == (
        "dead",
        [("8", [star])],
    )


@pytest.mark.parametrize("move", ["wait", "unlock:7"])
def test_only_entering_a_section_rolls_an_explosion(move):
    boarding = doomed(party("3"), party("6"))
    boarding.ship.sections["7"].lock = 2
    assault(boarding).step(ref := script("6" if move != "wait" else "", move))
    assert ref.spent
    assert not any(section.exploded for section in boarding.ship.sections.values())


@pytest.mark.parametrize(("face", "fate"), [("4", "left"), ("5", "captured"), ("6", "dead")])
def test_one_who_escapes_into_space_depends_on_which_ships_are_near(face, fate):
    boarding = doomed(party("8"), gone=CREW | HOLDS)
    boarding.bridge_taken = True
    stack = play(assault(boarding), script(face, "breach"))
    assert (stack.play_out(script()), states(boarding.ashore)) == ("us" if fate == "left" else "them", fate)


def test_the_option_for_friends_always_to_be_near():
    boarding = doomed(party("8"), gone=CREW | HOLDS)
    boarding.conditions = replace(boarding.conditions, options=replace(boarding.conditions.options, friends_near=True))
    play(assault(boarding), script("", "breach"))
    assert states(boarding.ashore) == "left"


def test_everyone_in_an_exploding_section_is_obviously_dead():
    boarding = doomed(party("3"), party("1"))
    explode(script("4"), boarding)
    assert (states(boarding.ashore), [each.at for each in boarding.parties]) == ("dead", ["1"])


def test_entering_a_section_rolls_an_explosion():
    stack = play(assault(boarding := doomed(party("3"))), script("4", "enter:7"))
    stack.advance(script())
    assert (states(boarding.ashore), stack.result) == ("dead", "them")


def test_the_odds_on_a_move_show_the_blast():
    boarding = doomed(party("3"))
    odds = chances(ChoosePartyMove(boarding, boarding.parties[0], BOOK).options()[0].odds)
    assert (odds["Caught in the blast"], odds["The Bridge blows"]) == (Fraction(2, 6), Fraction(1, 6))


def test_a_countdown_runs_out_after_its_turns():
    boarding = aboard(party("3"))
    boarding.countdown, boarding.parties[0].moved, boarding.ship.sections["10"].visited = 2, True, True
    scene = assault(boarding)
    play(scene, script("", "enter:10"))
    assert not boarding.self_destruct
    play(scene, script("", "enter:3"))
    assert boarding.self_destruct


def on_the_bridge():
    boarding = doomed(party("B"), entry="1")
    boarding.ship.sections["B"].defenders = []
    return boarding


def test_a_difficult_challenge_on_the_bridge_saves_the_ship():
    assert play(assault(boarding := on_the_bridge()), script("45 44")).result == "us"
    assert not boarding.self_destruct


@pytest.mark.parametrize(("blast", "result"), [("1 1", "them"), ("1 3", "us")])
def test_after_a_failed_challenge_only_getting_off_alive_wins(blast, result):
    stack = play(assault(on_the_bridge()), script(f"55 {blast}", "enter:7", "enter:1"))
    assert stack.play_out(script()) == result


def test_with_the_bridge_gone_the_mission_is_lost_even_for_those_who_get_off():
    stack = play(assault(boarding := doomed(party("6"), gone=BRIDGE)), script("", "exit"))
    assert (stack.play_out(script()), states(boarding.ashore)) == ("them", "left")


def test_only_those_in_suits_leave_through_an_exploded_section():
    suited, bare = figure(), figure(suited=False)
    boarding = doomed(party("8", suited, bare), gone=CREW | HOLDS)
    play(assault(boarding), script("1", "breach"))
    assert states([suited, bare]) == "left up"
    assert keys(boarding) == ["surrender", "enter:1"]


@pytest.mark.parametrize(("face", "fate"), [("3 1", "left"), ("4", "up")])
def test_those_without_suits_find_a_pod_on_one_to_three_and_search_a_section_once(face, fate):
    boarding = doomed(party("5", bare := figure(suited=False)))
    play(assault(boarding), script(face, "pod"))
    assert states([bare]) == fate
    assert not boarding.parties or "pod" not in keys(boarding)


def test_pods_are_only_in_hangar_and_crew_sections():
    assert {id for id in ALL if "pod" in keys(doomed(party(id, figure(suited=False))))} == CREW | {"5"}
