from fractions import Fraction

import pytest

from sixfold.games.marine.boarding.assault import BoardingAssault
from sixfold.games.marine.missions.infested import InfestedShip, infested_ship
from sixfold.games.marine.squads.muster import StartingForce
from tests.games.marine.helpers import army, chances, marine, opening, play, scenario, script
from tests.games.marine.missions.setting import CONDITIONS, XENOS, squad_dice

BOARDS = "3 6"  # five Xenos on the Bridge, and in at section 6


def infested(*figures):
    drafts = StartingForce(figures or (marine(),), formed=True), StartingForce()
    return infested_ship("Test", (army("star-marines", True), army(XENOS)), drafts, CONDITIONS)


def test_an_infested_ship_is_a_trader_with_three_and_a_d3_xenos_on_the_bridge():
    play(mission := infested(), script(BOARDS))
    assert (mission.boarding.ship.model, len(mission.boarding.ship.sections["B"].defenders)) == ("trader", 5)


@pytest.mark.parametrize(("crew", "faces", "on_the_bridge"), [({}, "1", 4), ({"count": 2}, "11 11 11", 2)])
def test_a_boarding_scenario_against_bugs_is_an_infested_ship(crew, faces, on_the_bridge):
    playable = scenario("boarding", {"figures": [{"rep": 5, "rank": "Sgt"}]}, {"list": "Bugs", **crew})
    play(mission := opening(playable), script(faces + "6"))
    assert isinstance(mission, InfestedShip)
    assert len(mission.boarding.ship.sections["B"].defenders) == on_the_bridge


def test_its_contacts_are_from_the_xeno_table():
    play(mission := infested(), script(BOARDS + "55 2 1"))
    fight = mission.step(script())
    assert (len(fight.force("them").figures), fight.ambusher) == (4, "them")


def test_a_move_shows_the_odds_of_the_xeno_table():
    play(mission := infested(), script(BOARDS + "66"))
    prompt = mission._move_prompt(script(), mission.boarding, mission.boarding.parties[0])
    assert chances(prompt.options()[0].odds)["Pods"] == Fraction(35, 36) / 6


def test_civilians_aboard_are_questioned_and_are_safe_at_the_entry():
    mission = infested(marine(star=True))
    play(mission, script(BOARDS + "55 6 3  46 111 1  11 111 1  11 666  11 66", "c1", "c2", "enter:8"))
    debrief = mission.debrief()
    assert (debrief.fame, debrief.enemy_morale_lost, mission.boarding.morale, mission.boarding.rescued) == (7, 1, 4, 2)


def test_a_leaders_section_boards_with_the_first_squad():
    play(mission := infested(marine(section=0), marine(section=1), marine(section=3)), script("3 6 5"))
    assert [(group.at, len(group.figures)) for group in mission.boarding.parties] == [("6", 2), ("5", 1)]


def test_an_empty_enemy_draft_puts_a_full_squad_on_the_bridge():
    armies, drafts = (
        (army("star-marines", True), army("rebels")),
        (StartingForce((marine(),), formed=True), StartingForce()),
    )
    play(
        mission := BoardingAssault(title="", armies=armies, drafts=drafts, conditions=CONDITIONS),
        script(squad_dice(6) + "1"),
    )
    assert len(mission.boarding.ship.sections["B"].defenders) == 6
