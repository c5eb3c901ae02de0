from copy import copy

import pytest
from msgspec.structs import replace

from sixfold.engine.rules.scenes import Stack
from sixfold.files.documents import stock_scenario
from sixfold.games.marine.career.aftermath import after_night_out, may_carouse
from sixfold.games.marine.career.calendar import travel
from sixfold.games.marine.career.campaign import next_mission, shift_morale
from sixfold.games.marine.career.career import Career, CareerStage
from sixfold.games.marine.career.dates import date
from sixfold.games.marine.career.enlisting import StarPresets
from sixfold.games.marine.career.planets import big_event, controls
from sixfold.games.marine.career.service import CareerRules, Planet
from sixfold.games.marine.carousing.outing import Outing, OutingResult
from sixfold.games.marine.common.mission import Debrief
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.model.terms import MissionKind
from sixfold.games.marine.tables.career import BigEvent
from tests.games.marine.career.careers import campaign, career, rolling
from tests.games.marine.helpers import BARE, BOOK, script


def test_e38_a_jump_from_ring_5_to_ring_3_takes_january_and_lands_in_sector_1():
    service = career()
    service.ring = 5
    assert travel(script(), service, Planet("", 3, 4, 1))
    assert (service.ring, service.sector, date(service.month)) == (3, 1, "February 2220")


def test_e39_a_hop_between_sectors_takes_a_month_and_one_between_planets_none():
    service, there = career(), Planet("", 3, 3, 1)
    assert [travel(script(), service, there) for _ in range(2)] == [True, False]
    assert (service.sector, service.month) == (3, 1)


def test_the_longest_journey_takes_three_months():
    service = career()
    service.sector = 6
    while travel(script(), service, Planet("", 9, 2, 1)):
        pass
    assert service.month == 3


def test_e40_a_3_is_piracy_at_a_class_2_planet_in_ring_4_sector_3():
    conflict = big_event(ref := script("3 5 3 3 2 1 1"), career())
    planet = conflict.planet
    assert (conflict.event, conflict.enemy, planet.ring, planet.sector, planet.grade) == ("piracy", "pirates", 4, 3, 2)
    assert ref.spent


@pytest.mark.parametrize(
    ("empire", "faces", "enemy"),
    [
        ("gaea-prime", "1", "pirates"),
        ("gaea-prime", "4", "rebels"),
        ("hishen", "4", "free-companies"),
        ("gaea-prime", "5 4", "hishen-marines"),
        ("gaea-prime", "5 5", "zhuh-zhuh-marines"),
        ("hishen", "5 4", "star-marines"),
        ("zhuh-zhuh", "5 5", "star-marines"),
        ("gaea-prime", "6 3", "xenos"),
        ("gaea-prime", "6 4", "bugs"),
    ],
)
def test_who_the_enemy_is(empire, faces, enemy):
    service = career(empire=empire, ways=CareerRules(BARE, xenos=True))
    assert big_event(script(faces + "1 1 1 1 6 1"), service).enemy == enemy


def test_each_what_ring_row_is_the_books():
    def row(table):
        return "".join(str(table.at(face).result) for face in range(1, 7))

    assert list(map(row, BOOK.career.base_ring.values())) == ["122334", "444556", "233344"]
    assert " ".join(map(row, BOOK.career.event_ring.values())) == "122334 333445 233344 333444 334444 334444 344455"


@pytest.mark.parametrize(
    ("event", "kinds"),
    [
        ("disaster", "defend defend escort escort escort rescue"),
        ("piracy", "boarding boarding boarding boarding boarding raid"),
        ("unrest", "carousing defend escort raid questioning rescue"),
        ("war", "boarding boarding boarding boarding boarding rescue"),
        ("outbreak", "defend boarding boarding escort raid rescue"),
    ],
)
def test_next_mission(event, kinds):
    assert [next_mission(script(f"{face} 1"), BigEvent(event)).kind for face in range(1, 7)] == kinds.split()


def test_a_further_die_picks_between_two_missions():
    assert [next_mission(script(f"2 {face}"), BigEvent.WAR).kind for face in (4, 5)] == ["boarding", "repel"]
    assert [next_mission(script(f"6 {face}"), BigEvent.UNREST).errand for face in (2, 3)] == ["diplomats", "civilians"]


def test_e41_two_passes_to_none_drop_the_pirates_from_3_to_1():
    scene, ref = campaign(career()), script("236 56")
    scene._shift_morale(ref, won=True)
    assert (scene.own_morale, scene.enemy_morale, ref.spent) == (5, 1, True)


def test_the_enemy_rolls_the_third_die_after_a_failure():
    army = career().army
    assert shift_morale(script("66 111"), (army, 5), (army, 3), won=False) == -3


def test_e42_the_higher_roll_contests_the_planet():
    assert controls(script("3 5"), "hishen-marines", "zhuh-zhuh-marines")
    assert not controls(script("4 4 5 3"), "hishen-marines", "zhuh-zhuh-marines")
    assert (controls(script(), "pdf", "pirates"), controls(script(), "rebels", "pdf")) == (True, False)


def test_e43_a_class_2_planet_goes_to_the_first_side_with_two_campaigns():
    service, ref = career(empire="zhuh-zhuh", fame=5), script()
    scene, going_on = campaign(service, "war", grade=2), []
    for won in (False, True, True):
        service.war, scene.own_morale, scene.enemy_morale = None, 3 * won, 3 * (not won)
        scene.step(ref)
        going_on.append(service.war is not None)
    assert (going_on, service.fame) == ([True, True, False], 10)
    assert "The war for Front V is over: it belongs to the Marines." in ref.journal


def test_e13_four_months_off_campaign_two_played_and_two_skipped():
    scene = Career(StarPresets(), CareerRules(BARE), service := career(), CareerStage.RETURNING)
    ref = script("4", "carouse", "carouse", "skip")
    scene.step(ref)
    outings = 0
    while scene.months_off:
        if isinstance(scene.step(ref), Outing):
            outings, service.month = outings + 1, service.month + 1
    assert (outings, service.month, ref.spent) == (2, 4, True)


def test_a_month_has_two_missions_and_one_fought_with_miniatures_is_entered_by_hand():
    service = career(fame=3)
    lost, hurt = service.roster[3], service.roster[4]
    fought = ["miniatures", "yes", lost.id, hurt.id, "", "", "2", "1", "grath", "roll", "roll", service.star.id]
    ref, stack = rolling(script("6", *fought)), Stack([campaign(service, enemy=5)])
    stack.advance(ref)
    # A Raid 2, shooting 1, a Grath beaten 3, and a Major Medal for that 4.
    assert (service.fame, lost in service.roster, hurt in service.roster) == (13, False, True)
    assert service.rank == "private-1st-class"  # the medal's check
    ref.answers.extend(["miniatures", "no", "", "", "", "", "no", "0", "0", ""])
    stack.advance(ref)
    assert service.month == 0
    stack.advance(ref)
    assert (service.month, service.fame, service.rank) == (1, 10, "private-1st-class")


@pytest.mark.parametrize(("face", "ships"), [("3", "their own"), ("4", "their employer's")])
def test_a_free_company_has_ships_of_its_own_on_1_to_3(face, ships):
    ref = script(f"4 1 1 1 {face} 1 6")
    big_event(ref, career(empire="hishen"))
    assert f"They came in {ships} ships." in ref.journal


@pytest.mark.parametrize(("ring", "fame", "rank"), [(5, 30, "private-1st-class"), (3, 31, "corporal")])
def test_no_board_sits_and_no_spouse_helps_during_a_jump(ring, fame, rank):
    service = career(rank="private-1st-class", fame=30, spouse_helps=True)
    travel(rolling(script()), service, Planet("", ring, 4, 1))
    assert (service.fame, service.rank) == (fame, rank)


@pytest.mark.parametrize("enemy_controls", [False, True])
def test_a_night_off_is_on_a_hostile_planet_only_if_the_enemy_controls_it(enemy_controls):
    scene = campaign(career(), "unrest")
    scene.conflict.enemy_controls = enemy_controls
    assert scene.step(script("1", "yes")).occupied is enemy_controls


def test_a_night_out_may_take_a_missions_place_and_the_orders_wait():
    scene = campaign(career(), "disaster")
    assert isinstance(scene.step(script("6", "town")), Outing)
    assert (scene.step(script("", "go")).briefing.kind, scene.missions) == ("rescue", 2)


@pytest.mark.parametrize(("empire", "enemy"), [("gaea-prime", "rebels"), ("hishen", "free-companies")])
def test_the_raid_of_a_piracy_campaign_is_against_rebels(empire, enemy):
    scene = campaign(career(empire=empire))
    assert (scene.step(script("6", "go")).armies[1].troops, scene.conflict.enemy) == (enemy, "pirates")


def test_questioning_that_takes_the_last_point_of_morale_wins_the_campaign():
    service = career()
    scene, ref = campaign(service, "unrest", enemy=1, kind=MissionKind.QUESTIONING), script()
    scene._debrief(ref, Debrief(True, [copy(soldier.figure) for soldier in service.roster], enemy_morale_lost=1))
    scene.step(ref)
    assert (scene.enemy_morale, service.campaigns_won) == (0, 1)


def test_a_second_ban_does_not_lift_the_first():
    service, there, elsewhere = career(fame=20), Planet("There", 3, 1, 1), Planet("Elsewhere", 3, 1, 1)
    for month, planet in enumerate((there, service.base)):
        service.month = month
        after_night_out(script(), service, OutingResult(0, 0, 0, True, False, False, False), planet)
    open_to = []
    for service.month in (3, 4, 5):
        open_to.append([may_carouse(service, planet) for planet in (there, service.base, elsewhere)])
    assert open_to == [[False, False, True], [True, False, True], [True, True, True]]


def test_a_career_plays_as_printed_unless_the_gentle_switch_is_on():
    game, stock = stock_scenario("marine/career")
    printed, gentle = (game.opening(replace(stock, options=Options(gentle=on)))().ways for on in (False, True))
    assert (printed.review_board, printed.medals, printed.options.fame_floor) == ("compulsory", "nominated", False)
    assert (gentle.review_board, gentle.medals, gentle.options.fame_floor) == ("deferrable", "deeds", True)
