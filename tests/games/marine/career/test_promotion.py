from fractions import Fraction

import pytest

from sixfold.engine.referees.exact import exact_odds
from sixfold.games.marine.career.mission_setup import sent_on
from sixfold.games.marine.career.promotion import board_modifiers, bust_for_lost_fame, review, review_board
from sixfold.games.marine.career.roster import figures_for_mission, take_post
from sixfold.games.marine.career.service import BoardRule, CareerRules
from sixfold.games.marine.model.terms import MissionKind, Rank
from tests.games.marine.career.careers import Watched, career, ranks, rolling
from tests.games.marine.helpers import BARE, BOOK, script


def dice(service, rank=Rank.CORPORAL):
    return 2 + sum(modifier.amount for modifier in board_modifiers(service, rank))


def test_the_fame_that_each_rank_needs():
    assert list(BOOK.career.ranks.values()) == [0, 10, 25, 35, 40, 50, 65, 75, 85, 90, 100]


@pytest.mark.parametrize(
    ("attribute", "expected"),
    [("born-leader", 3), ("charismatic", 3), ("initiative", 3), ("slow-to-react", 1), ("coward", 0), ("drunkard", 0)],
)
def test_attributes_before_the_board(attribute, expected):
    assert dice(career(attribute)) == expected


def test_circumstances_before_the_board():
    service = career()
    service.star.medals, service.star.major_medals = 3, 2
    assert dice(service) == 5
    service.prospects.assumed_command, service.prospects.met_member, service.prospects.busted = True, -1, 1
    assert dice(service) == 3
    service.prospects.failures = {Rank.CORPORAL: 1, Rank.SERGEANT: 2}
    assert dice(service) == 0
    service.ways = CareerRules(review_board=BoardRule.DEFERRABLE)
    assert dice(service) == 2


def test_a_plain_rep_5_passes_25_times_in_36():
    odds = exact_odds(lambda ref: review_board(ref, career().star.figure, []))
    assert odds == {2: Fraction(25, 36), 1: Fraction(10, 36), 0: Fraction(1, 36)}


def test_no_rank_is_skipped_and_boards_are_six_months_apart():
    service, ref, held = career(fame=60), rolling(script()), []
    for service.month in range(15):
        review(ref, service)
        held.append(service.rank.spellings[-1])
    assert held == ["Pfc"] + ["Cpl"] * 6 + ["Sgt"] * 6 + ["MSgt"] * 2


def test_pass_1_counts_against_the_next_try_and_pass_0_is_final():
    service = career("born-leader", rank="private-1st-class", fame=30)
    review(script("166"), service)
    assert (service.rank, dice(service)) == ("private-1st-class", 2)
    service.month = 6
    review(script("66"), service)
    service.month = 50
    review(ref := script(), service)
    assert (service.prospects.passed_over, ref.asked) == ("corporal", [])


def test_the_board_is_compulsory_even_with_no_dice():
    review(script(), service := career("coward", rank="private-1st-class", fame=30))
    assert service.prospects.passed_over == "corporal"


@pytest.mark.parametrize(("attributes", "first"), [(["coward"], "no"), ([], "yes")])
def test_a_board_that_may_be_put_off_offers_that_first_when_promotion_is_impossible(attributes, first):
    service = career(*attributes, rank="private-1st-class", fame=30, ways=CareerRules(BARE, BoardRule.DEFERRABLE))
    review(ref := rolling(Watched()), service)
    assert (ref.prompts[0].keys()[0], service.prospects.passed_over) == (first, None)


@pytest.mark.parametrize(
    ("rank", "command"),
    [("lieutenant", "a company"), ("captain", "a battalion"), ("lt-colonel", "a regiment"), ("colonel", "a division")],
)
def test_a_senior_officer_is_told_its_new_command(rank, command):
    service = career(rank=rank, fame=100)
    review(ref := rolling(script()), service)
    assert any(f"is given {command}" in line for line in ref.journal)


def test_a_promoted_star_displaces_whoever_held_the_post():
    service = career(rank="corporal", fame=35)
    sergeant = service.roster[1]
    review(rolling(script()), service)
    assert sergeant not in service.roster
    assert ranks(service) == ["corporal", "private", "private", "private", "private", "sergeant"]


def test_a_lieutenant_leads_a_platoon_and_loses_it_with_the_rank():
    service, ref = career(rank="sergeant", fame=50), rolling(script())
    service.star.figure.rank = Rank.MASTER_SERGEANT
    review(ref, service)
    assert [len(service.unit(unit)) for unit in range(4)] == [3, 6, 6, 6]
    assert all(ranks(service, unit).count("sergeant") == 1 for unit in (1, 2, 3))
    assert (len(figures_for_mission(service, 3)), len(figures_for_mission(service, 2))) == (21, 15)
    service.fame = 37
    bust_for_lost_fame(ref, service)
    assert (service.rank, service.prospects.busted, len(service.roster)) == ("sergeant", 1, 6)
    assert ranks(service).count("sergeant") == 1


@pytest.mark.parametrize(("answer", "race"), [("yes", "grath"), ("no", "hishen")])
def test_a_hishen_officer_may_make_the_third_squad_grath(answer, race):
    service = career(empire="hishen", rank="lieutenant")
    take_post(rolling(script("", answer)), service)
    assert [{soldier.figure.race for soldier in service.unit(unit)} for unit in (2, 3)] == [{"hishen"}, {race}]


def test_a_hishen_officer_may_add_a_fourth_squad_of_grath_for_ground_missions():
    service = career(empire="hishen", rank="lieutenant")
    take_post(rolling(script("", "added")), service)
    races = [[figure.race for figure in sent_on(service, MissionKind(kind))] for kind in ("raid", "boarding")]
    assert [(len(sent), sent.count("grath")) for sent in races] == [(27, 6), (15, 0)]
