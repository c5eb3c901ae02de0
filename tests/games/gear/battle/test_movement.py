"""A Hunter walks at 4/7 and rolls at 6/12."""

from fractions import Fraction

import pytest

from sixfold.games.gear.battle.orders import GiveOrder
from sixfold.games.gear.catalogue.perks import Fitted, Mode, Perk
from sixfold.games.gear.combat.situation import SpeedBand
from tests.games.gear.battle.sandbox import NORTH, SOUTH, at, battle, offered, order, turn, ways
from tests.games.gear.combat.units import foe, unit

FAR_FOE = "1020"


def alone(mover=None, **more):
    return battle((mover or unit(), "0305", SOUTH), (foe(), FAR_FOE, NORTH), **more)


def test_the_speed_band_follows_the_mp_spent_in_the_mode_that_keeps_it_lowest():
    reach = ways(alone())
    assert [reach[f"03{row:02}"] for row in (7, 8, 9, 11, 12, 17)] == [
        ("walk", 2, "half"),
        ("ground", 3, "half"),
        ("walk", 4, "combat"),
        ("ground", 6, "combat"),
        ("walk", 7, "top"),
        ("ground", 12, "top"),
    ]
    assert "0318" not in reach


def test_a_move_in_legs_keeps_its_mode_and_counts_all_its_hexes():
    fight = alone()
    order(fight, "0307", "0309")
    hunter = fight.pieces["a"].unit
    assert (hunter.mode, hunter.speed, hunter.moved) == (Mode.WALK, SpeedBand.COMBAT, 4)
    assert "0312" in ways(fight)
    assert "0313" not in ways(fight)


@pytest.mark.parametrize(("before", "farthest"), [("stationary", "0311"), ("half", "0311"), ("combat", "0317")])
def test_top_speed_follows_only_combat_or_top(before, farthest):
    assert max(label for label in ways(alone(unit(speed=SpeedBand(before)))) if label[:2] == "03") == farthest


def test_after_top_speed_a_unit_keeps_its_mode_and_goes_at_combat_speed_at_least():
    fight = alone(unit(speed=SpeedBand.TOP, mode=Mode.GROUND))
    assert ways(fight)["0306"] == ("ground", 1, "combat")
    assert {mode for mode, _, _ in ways(fight).values()} == {"ground"}
    assert fight.pieces["a"].unit.speed is SpeedBand.COMBAT
    assert "back" not in offered(fight)


def test_an_attack_fixes_the_band_unless_a_faster_one_was_named():
    for orders, farthest in (((), None), (("speed-half",), "0308"), (("speed-combat",), "0311")):
        fight = battle((unit(), "0305", SOUTH), (foe(), "0408", NORTH))
        order(fight, *orders, "b:lac", faces="11")
        assert max((label for label in ways(fight) if label[:2] == "03"), default=None) == farthest


def test_one_turn_is_free_before_moving_and_after_each_hex_and_the_rest_cost_1():
    fight = alone()
    assert [ways(fight)[label][1] for label in ("0405", "0404", "0304")] == [1, 2, 3]
    order(fight, "face-se")
    assert (fight.activation.spent, fight.pieces["a"].unit.speed) == (0, SpeedBand.STATIONARY)
    order(fight, "face-ne", "0404", "face-n")
    assert (fight.activation.spent, fight.pieces["a"].facing) == (2, NORTH)


@pytest.mark.parametrize(
    ("faces", "hex", "facing", "hits"),
    [("51", "0301", NORTH, 0), ("43", "0310", SOUTH, 0), ("11 4 4", "0310", SOUTH, 1)],
)
def test_a_half_turn_at_top_speed_must_beat_4_and_a_fumble_is_a_crash(faces, hex, facing, hits):
    fight = battle((unit(), "0310", SOUTH), (foe(), FAR_FOE, NORTH))
    assert sorted(offered(fight)["0301"].odds.solve().values()) == [Fraction(16, 36), Fraction(20, 36)]
    order(fight, "0301", faces=faces)
    piece = fight.pieces["a"]
    assert (at(fight), piece.facing, piece.unit.lights) == (hex, facing, hits)
    assert bool(turn(fight).modes) == (facing == NORTH)


def test_backing_up_keeps_the_facing_and_holds_the_unit_to_half_speed():
    fight = alone()
    order(fight, "back", "back")
    assert (at(fight), fight.pieces["a"].facing, fight.pieces["a"].unit.speed) == ("0303", SOUTH, SpeedBand.HALF)
    assert not ways(fight)
    assert "back" not in offered(fight)


def test_a_slope_adds_to_the_cost_and_a_cliff_cannot_be_climbed():
    fight = alone(unit("Mammoth"), h0306=".1", h0405=".2")
    assert ways(fight)["0306"] == ("walk", 3, "combat")
    assert "0405" not in ways(fight)


def test_a_unit_may_always_spend_all_its_mp_on_one_hex():
    fight = alone(unit("Rifle Squad"), h0304="m", h0306="~")
    assert ways(fight)["0304"] == ("ground", 2, "combat")
    assert "0306" not in ways(fight)
    order(fight, "0304")
    assert not ways(fight)


def test_a_hex_holds_three_units():
    crowd = [(unit(id=id), "0306", SOUTH) for id in "cd"]
    assert "0306" in ways(battle((unit(), "0305", SOUTH), *crowd))
    assert "0306" not in ways(battle((unit(), "0305", SOUTH), *crowd, (foe(), "0306", NORTH)))


@pytest.mark.parametrize(("perks", "cost"), [((), 2), ((Perk.IMPROVED_OFF_ROAD,), 1), ((Perk.POOR_OFF_ROAD,), 3)])
def test_off_road_ability_changes_only_terrain_that_costs_2_or_more(perks, cost):
    fight = alone(unit("Hunter", *perks), h0306="s")
    order(fight, "mode-walk")
    assert (ways(fight)["0306"][1], ways(fight)["0405"][1]) == (cost, 1)


def test_only_hovercraft_and_the_amphibious_enter_water_and_the_amphibious_not_at_top_speed():
    river = {f"h{column:02}07": "~" for column in range(1, 11)}
    assert "0307" not in ways(alone(**river))
    assert ways(alone(unit("Type 6-16"), **river))["0318"] == ("hover", 13, "top")
    wading = alone(unit("Hunter", Perk.AMPHIBIOUS), **river)
    assert ways(wading)["0308"] == ("walk", 4, "combat")
    assert "0310" not in ways(wading)
    order(wading, "0308")
    assert not ways(wading)


def test_jump_jets_cross_anything_forward_once_a_move_and_climb_half_their_rating():
    fight = alone(unit("Hunter", Fitted(Perk.JUMP_JETS, 2)), h0306=".3", h0307="j1", h0406=".2")
    for refused in ("0406", "0304", "0308"):
        with pytest.raises(ValueError, match="not one of the options"):
            order(fight, "jump", refused)
    order(fight, "jump", "0307")
    assert (at(fight), fight.activation.spent, fight.pieces["a"].unit.moved) == ("0307", 2, 2)
    assert "jump" not in offered(fight)


def test_an_autopilot_makes_only_the_free_turns():
    drone = unit("Hunter", Perk.AUTOPILOT, speed=SpeedBand.HALF, actions=0)
    drone.crew = 0
    fight = alone(drone)
    assert ways(fight)["0405"][1] == 1
    assert ways(fight)["0304"][1] == 5  # all the way round, where a pilot would turn on the spot for 3
    assert {key for key in offered(fight) if key.startswith("face")} == {"face-se", "face-sw"}


def test_a_sensor_dependent_unit_cannot_move_once_its_sensors_are_hit():
    assert not ways(alone(unit("Hunter", Perk.SENSOR_DEPENDENT, sensors=-1)))


def test_an_about_face_costs_a_command_point_and_no_mp():
    fight = alone(points=1)
    order(fight, "about-face")
    assert (fight.pieces["a"].facing, fight.commands["north"].points, turn(fight).left(Mode.GROUND)) == (NORTH, 0, 12)
    assert "about-face" not in offered(fight)


def test_a_squad_rides_in_a_vehicle_and_gets_out_where_it_stops():
    carrier = unit("Hunter", Fitted(Perk.PASSENGER_SEATING, 10), Perk.LARGE_DOORS)
    fight = battle((carrier, "0305", SOUTH), (unit("Rifle Squad", id="c"), "0305", SOUTH), (foe(), "0312", NORTH))
    order(fight, "embark:a", id="c")
    assert not [key for key in offered(fight, "b") if key.startswith("c:")]
    order(fight, "0308")
    order(fight, "disembark", id="c")
    assert (at(fight, "c"), fight.pieces["c"].unit.actions) == ("0308", 1)


def test_the_question_gives_the_mp_left_since_a_terminal_shades_no_hexes():
    fight = alone()
    assert "7 Walk or 12 Ground MP left" in GiveOrder(turn(fight)).detail()
    order(fight, "0307")
    assert "; 5 Walk MP left" in GiveOrder(turn(fight)).detail()
