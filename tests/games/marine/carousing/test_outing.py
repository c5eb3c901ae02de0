"""The Carousing Encounter from door to door (pp. 46-51)."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from sixfold.engine.rules.scenes import Stack
from sixfold.games.marine.carousing.choices import ChooseBarPlan, InviteSquadmates
from sixfold.games.marine.carousing.companionship import SeekCompany
from sixfold.games.marine.carousing.gambling import gambling_odds, odds_against_strangers
from sixfold.games.marine.carousing.outing import EARLY, LATE, STREET, Outing, OutingResult
from sixfold.games.marine.carousing.people import Locals, gambler_reps, make_civilian
from sixfold.games.marine.carousing.tactics import choose_plan
from sixfold.games.marine.model.terms import Attribute, Calling
from sixfold.inputs.errors import InputError
from tests.games.marine.helpers import BOOK, chances, figure, play, script

QUIET = OutingResult(0, 0, 0, False, False, False, False)
JOE = "11 311"  # Who Are They off an occupied planet, then Rep 3, armor and weapon
THREE_GAMBLERS = "5 3111" * 3
TWO_FOES = "1 55 11 11 1 1"
WON_BRAWL = TWO_FOES + "6 2 1" + "11 66" * 2


def local(calling="joe", rep=3, id="x"):
    made = figure(rep, id=id, side="them")
    if calling:
        make_civilian(made, Calling(calling))
    return made


def outing(star=None, **fields):
    usual = {"squadmates": [], "morale": 4, "occupied": False, "may_meet_board": False}
    return Outing(title="Leave", star=star or figure(5, star=True), other_side="them", **usual | fields)


def in_bar(*crowd, **fields):
    return outing(**{"contact": LATE, "locals": Locals("them"), "crowd": list(crowd), "gambled": True} | fields)


def to_the_end(night, faces, *answers):
    ref = script(faces, *answers)
    ending = Stack([night]).play_out(ref)
    assert ref.spent, ref.journal
    return ending, night.outcome()


def test_each_friend_asked_comes_on_one_die_against_rep():
    mates = [figure(4, id="a"), figure(4, id="b"), figure(6, id="c"), figure(5, id="d")]
    night = outing(squadmates=mates)
    play(night, script("4 5 6" + "66", "a,b,c"))
    assert [friend.id for friend in night.companions] == ["a"]


def test_h48_five_friends_at_most_are_asked_and_by_default_the_best():
    prompt = InviteSquadmates(figure(), [figure(rep) for rep in (3, 4, 5, 3, 4, 5, 4)])
    assert (prompt.limits(), [friend.rep for friend in prompt.default()]) == ((0, 5), [5, 5, 4, 4, 4])


def test_a_drunkard_is_drunk_for_the_night_and_the_callers_figure_is_untouched():
    star = figure(5, "drunkard", star=True)
    night = outing(star)
    play(night, script("1 6" + "66"))
    assert Attribute.DIM in night.star.attributes
    assert star.attributes == (Attribute.DRUNKARD,)


@pytest.mark.parametrize(
    ("faces", "met"),
    [
        ("55", []),
        ("45 4", []),
        ("45 3  2 1" + JOE, [(True, False)]),
        ("44  5 3" + JOE * 2, [(True, True)] * 2),
        ("44  1 5  222 111 111 1 5 1", [(False, False), (False, True), (False, False)]),
    ],
)
def test_the_street_contact(faces, met):
    night = outing()
    play(night, script(faces))
    assert [(person.civilian, person.female) for person in night.crowd] == met


@pytest.mark.parametrize(
    ("place", "calling"), [({}, "exotic"), ({"occupied": True}, "exotic"), ({"spaceport": True}, "police")]
)
def test_a_total_of_4_reads_the_column_for_the_place(place, calling):
    night = outing(**place)
    play(night, script("11 2 1  22 111"))
    assert night.crowd[0].calling == calling


def test_an_occupied_planet_has_its_own_people():
    night = outing(occupied=True)
    play(night, script("11 2 1" + JOE))
    assert night.crowd[0].calling == "shaker"


def test_the_highest_standing_speaks_for_those_in_the_street():
    night = in_bar(local("joe", 4), local("shaker", id="y"), contact=STREET)
    play(night, script("11 116"))
    assert night.spoken_to == {"y": 0}


def test_a_whole_night_has_one_crowd_and_a_game_at_each_contact_with_gamblers_rolled_after_its_size_is_picked():
    night = outing()
    early = "1 3" + (JOE + "1") * 2 + "11 66" + "5 3111" + "11 66"
    late = THREE_GAMBLERS + "66 11 11 11" + "11 66"
    ref = script("66" + early + late, "talk-local2", "no", "gamble-2", "linger", "gamble-4", "talk-local3", "no")
    assert Stack([night]).play_out(ref) == "even"  # +1 +2 -4 +1
    assert ref.spent
    assert (night.gained, night.lost, list(night.spoken_to)) == (4, 4, ["local2", "local3"])
    assert len(set(night.locals.taken)) == 7
    first, second = (person.name for person in night.crowd)
    assert f"wins over {first} and {second}, wins at cards, and loses at cards." in ref.journal[-1]


def test_each_of_three_people_at_the_bar_may_be_talked_to_once():
    night = in_bar(local(), local(id="y"), local(id="z"))
    to_the_end(night, "16 16" * 3)
    assert list(night.spoken_to) == ["x", "y", "z"]


def test_the_chance_of_each_rep_for_a_gambler_not_yet_rolled():
    # A criminal on 5-6, or a civilian (1-3) whose class is Criminal or Exotic: 3 + 4 + 5 + 5 + 4 throws of 36.
    criminal = Fraction(1, 3) + Fraction(1, 2) * Fraction(21, 36)
    reps = gambler_reps(BOOK, BOOK.who.elsewhere, "razor")
    assert (sum(reps.values()), reps[5]) == (1, criminal / 6 + Fraction(1, 6) / 2)  # half of all Razors are Rep 5


def test_the_odds_against_strangers_weigh_each_table_by_its_chance():
    star, half = figure(5), Fraction(1, 2)
    blind = chances(odds_against_strangers(star, 2, lambda: {3: half, 4: half}))["Wins 3"]
    seen = [chances(gambling_odds([star, figure(a), figure(b)]))["Wins 3"] for a in (3, 4) for b in (3, 4)]
    assert blind == sum(seen) / 4


def test_the_card_table_seats_civilians_soldiers_and_criminals():
    night = in_bar(contact=EARLY, see_gamblers=True)
    play(night, script("3" + JOE + "1" + "4 2111" + "6 1111"))
    assert [(g.troops, g.rep) for g in night.gamblers] == [("civilians", 3), ("free-companies", 4), ("criminals", 5)]


def test_friends_may_play_instead():
    night = in_bar(gambled=False, companions=[figure(), figure()])
    assert to_the_end(night, "11 66 66", "friends") == ("ahead", replace(QUIET, fame=3))


def test_going_home_keeps_what_was_won():
    assert to_the_end(in_bar(local(), contact=EARLY, gained=2), "", "home") == ("ahead", replace(QUIET, fame=2))


@pytest.mark.parametrize(
    ("faces", "ending", "fame"), [("35 34", "ahead", 1), ("16 16", "even", 0), ("66 16", "behind", -1)]
)
def test_e18_an_interaction_with_a_civilian_moves_fame_by_one(faces, ending, fame):
    assert to_the_end(in_bar(local()), faces) == (ending, replace(QUIET, fame=fame))


@pytest.mark.parametrize(("faces", "fame"), [("11 16", 2), ("16 16", -1), ("66 16 2", -2)])
def test_companionship_takes_the_place_of_the_point_of_fame(faces, fame):
    assert to_the_end(in_bar(local()), "11 66" + faces, "talk-x", "yes")[1].fame == fame


def test_companionship_is_not_sought_with_soldiers():
    ref = script("11 66")
    Stack([in_bar(local(""))]).play_out(ref)
    assert ref.asked == ["WhatNext"]


def test_the_odds_of_companionship():
    # Rep 5 passes 0, 1 and 2 dice in 1, 10 and 25 throws of 36, and Rep 3 in 1, 2 and 1 of 4.
    more, same, fewer = Fraction(10 + 25 * 3, 144), Fraction(1 + 20 + 25, 144), Fraction(3 + 10, 144)
    odds = chances(SeekCompany(figure(5), local()).option(True).odds)
    assert odds == {"+2": more, "-1": same, "-2": fewer * 5 / 6, "-2 and a brawl": fewer / 6}


@pytest.mark.parametrize(("faces", "board"), [("11 666", 1), ("66 666", 0), ("66 661", -1)])
def test_r62_one_interaction_may_be_with_a_member_of_the_board_whose_standing_adds_a_die(faces, board):
    night = in_bar(local(""), may_meet_board=True)
    night.step(script(faces + TWO_FOES, "board-x"))
    assert night.outcome() == replace(QUIET, fame=board, board=board)
    assert not night.may_meet_board


def test_r62_no_civilian_sits_on_the_board():
    prompt = ChooseBarPlan(figure(5), False, [local(), local("", id="y")], [], [], True, False)
    assert list(prompt.keys()) == ["talk-x", "talk-y", "board-y", "home", "challenge"]


@pytest.mark.parametrize(
    ("calling", "rank", "faces", "ending", "expected"),
    [
        ("criminal", "private", "666 11" + WON_BRAWL + "11166", "ahead", {"fame": 4}),
        ("criminal", "sergeant", "666 11" + WON_BRAWL + "16666", "behind", {"fame": -1}),
        ("criminal", "captain", "666 11" + WON_BRAWL + "16666", "arrested", {"fame": -6, "barred_here": True}),
        ("", "private", "66 11" + WON_BRAWL + "16666", "behind", {"fame": -1, "leave_cancelled": True}),
        (
            "",
            "private",
            "66 11" + WON_BRAWL + "66666",
            "arrested",
            {"fame": -1, "barred_everywhere": True, "pays_piper": True},
        ),
    ],
)
def test_soldiers_and_criminals_take_it_outside_and_the_patrol_follows(calling, rank, faces, ending, expected):
    night = in_bar(local(calling), star=figure(5, star=True, rank=rank), gained=3)
    assert to_the_end(night, faces) == (ending, replace(QUIET, **expected))


def test_a_huff_brings_civilians_out_on_a_1():
    _, night = to_the_end(in_bar(local()), "11 66  66 11 1" + WON_BRAWL + "11111", "talk-x", "yes")
    assert night.fame == 0  # -2, and two fights won


def test_a_knockout_cancels_the_gains_and_ends_the_night():
    night = in_bar(local(""), contact=EARLY, gained=3)
    faces = "66 11" + TWO_FOES + "6 2 1" + "11 66" + "66 11" + "11111"
    assert to_the_end(night, faces) == ("behind", replace(QUIET, fame=-2, decreasing_rep=1))


def test_star_power_is_a_decreasing_rep_die_too():
    night = in_bar(local(""), gained=3)
    faces = "66 11" + TWO_FOES + "6 2 1" + "66 11 14444  11 66" + "11 66" + "11111"
    assert to_the_end(night, faces, "talk-x", "foe1", "yes")[1] == replace(QUIET, fame=-1, decreasing_rep=1)


def test_h46_running_ends_the_night_and_the_patrol_still_rolls():
    night = in_bar(local(""), contact=EARLY, gained=3)
    assert to_the_end(night, "66 11" + TWO_FOES + "6 2 1" + "11111", "talk-x", "run")[1] == replace(QUIET, fame=1)


def test_h47_the_night_goes_on_after_a_brawl_won_unseen_without_the_friends_who_fell():
    night = in_bar(local(""), contact=EARLY, companions=[figure()], see_gamblers=True)
    play(night, script("66 11" + TWO_FOES + "5 6 2 1" + "66 11" + "11 66" * 2 + "11111" + THREE_GAMBLERS))
    assert (night.contact, night.companions, night.gained) == (LATE, [], 2)


@pytest.mark.parametrize(
    ("listeners", "gamblers", "in_street", "key"),
    [
        ([local("mover", 4), local("joe", 3, "y")], [], False, "talk-y"),
        ([local("", 4)], [local(rep=4), local(rep=3), local(rep=4)], False, "gamble-3"),
        ([local("mover", 4)], [local(rep=5)], False, "linger"),
        ([local("mover", 4)], [], True, "talk-x"),
    ],
)
def test_the_bot_takes_only_what_favours_it(listeners, gamblers, in_street, key):
    prompt = ChooseBarPlan(figure(5), in_street, listeners, gamblers, [], True, not in_street)
    assert prompt.write(choose_plan(prompt)) == key


def test_a_failed_challenge_can_knock_the_star_out_and_so_end_the_night():
    answers = "challenge", "Sing with the band", "normal", "", "out", "yes", "no"  # and no Star Power
    assert to_the_end(in_bar(local()), "66", *answers) == ("even", replace(QUIET, decreasing_rep=1))


def test_a_challenge_on_a_night_out_takes_no_time_and_cannot_kill():
    feat = "challenge", "Sing with the band", "normal", ""
    assert to_the_end(in_bar(local()), "11", *feat, "nothing", "yes", "home") == ("even", QUIET)
    with pytest.raises(InputError):
        to_the_end(in_bar(local()), "", *feat, "dead")
