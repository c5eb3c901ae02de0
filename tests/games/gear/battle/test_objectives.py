"""Objectives, reinforcements and withdrawal on Heavy Gear's map."""

import pytest

import sixfold
from sixfold.board.regions import MapError, Region
from sixfold.engine.objectives.entries import ObjectiveEntry, SideOrders
from sixfold.engine.objectives.judging import share_lost
from sixfold.engine.objectives.mission import Goal
from sixfold.files.documents import among, build_scenario
from sixfold.games.gear.battle.draw import draw_battle
from sixfold.games.gear.battle.objectives import give_mission, situation
from sixfold.games.gear.battle.orders import finish_activation
from sixfold.games.gear.battle.victory import beaten
from tests.games.gear.battle.sandbox import NORTH, SOUTH, battle, offered, order, turn
from tests.games.gear.combat.units import dice, unit

THREE = {"groups": [{"units": ["Hunter", "Hunter", {"chassis": "Hunter", "name": "Late"}]}]}
POND = "\n".join(["." * 24, "." * 12 + "~" + "." * 11, "." * 24, "." * 24])


def facing_off(**orders):
    fight = battle(
        (unit("Hunter", id="a", side="north"), "0302", NORTH), (unit("Jager", id="b", side="south"), "0919", SOUTH)
    )
    give_mission(fight, fight.field, {"north": SideOrders(**orders), "south": SideOrders()})
    return fight


def scenario(rounds=2, **first):
    sides = [{"force": THREE, **first}, {"force": THREE}]
    data = {"game": "gear", "kind": "battle", "rounds": rounds, "map": {"file": {"rows": POND}}, "sides": sides}
    return build_scenario(data, among({}))


def test_a_unit_gets_through_when_its_activation_ends_on_the_way_out():
    fight = facing_off(objectives=(ObjectiveEntry(goal=Goal.BREAK_THROUGH, hexes=("0301",)),))
    assert "0 through, 1 needed" in draw_battle(fight).facts[-1].text
    finish_activation(dice("", answers=("0301", "end")), fight, turn(fight).activation)
    assert [piece.id for piece in fight.on_map()] == ["b"]
    assert fight.mission.objectives[0].through == ("a",)
    assert share_lost(situation(fight, fight.mission).force("north")) == 0


def test_a_unit_withdraws_only_instead_of_moving_and_is_half_lost():
    fight = facing_off(withdraw=Region(hexes=("0301-0302",)))
    order(fight, "0301")
    assert "withdraw" not in offered(fight)
    assert "withdraw" not in offered(fight, "b")
    order(fight, "withdraw")
    assert share_lost(situation(fight, fight.mission).force("north")) == 0.5
    assert beaten(fight) == ["north"]


@pytest.mark.parametrize("bot", ["regular", "veteran"])
def test_a_bot_takes_its_place_from_its_start_area_and_is_reinforced(bot):
    playable = scenario(
        start={"hexes": ["0501-0504"]},
        objectives=[{"goal": "hold", "hexes": ["0103"], "rounds": 1}],
        reinforcements=[{"round": 2, "units": ["Late"]}],
    )
    journal = str(sixfold.start(playable, seed=1, people=[], bots=[bot, "regular"]).journal)
    assert "Hunter 1 A deploys at 05" in journal
    assert "Victory goes to West: objective met" in journal
    assert "Late A deploys" not in journal


def test_reinforcements_deploy_on_their_hexes_just_before_their_round():
    playable = scenario(reinforcements=[{"round": 2, "units": ["Late"], "hexes": ["0104"]}])
    journal = str(sixfold.start(playable, seed=1, people=[]).journal)
    assert journal.index("Round 1 of") < journal.index("Late A deploys at 0104") < journal.index("Round 2 of")


@pytest.mark.parametrize(
    "side", [{"objectives": [{"goal": "hold", "hexes": ["1302"]}]}, {"start": {"hexes": ["1302"]}}]
)
def test_a_place_under_water_is_refused_with_its_hex(side):
    with pytest.raises(MapError) as refusal:
        scenario(**side)
    assert (refusal.value.hexes, refusal.value.path[:2]) == (("1302",), ("sides", 0))
