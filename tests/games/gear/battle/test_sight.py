from fractions import Fraction

import pytest

from sixfold.games.gear.battle.communications import jamming
from sixfold.games.gear.catalogue.perks import Fitted, Mode, Perk
from sixfold.games.gear.catalogue.units import Load
from sixfold.games.gear.catalogue.weapons import Arc
from sixfold.games.gear.combat.situation import SpeedBand
from tests.games.gear.battle.sandbox import NORTH, SOUTH, battle, contact, offered, order, turn
from tests.games.gear.combat.units import foe, unit

THICKET = {"h0306": "j", "h0307": "j", "h0309": "w"}  # Obscurement 5


def facing_off(viewer=None, target=None, *others, **more):
    return battle((viewer or unit(), "0305", SOUTH), (target or foe(), "0309", NORTH), *others, **more)


def behind_a_hill(observer=None, target=None, *others, gun="ATM"):
    """The gunner, c, cannot see b. The observer, a, can."""
    gunner = (unit(id="c", weapons=[gun]), "0303", SOUTH)
    return battle(
        (observer or unit(), "0307", SOUTH), gunner, (target or foe(), "0309", NORTH), *others, h0304=".1", h0308="w"
    )


def test_obscurement_is_that_of_the_hexes_between_and_the_target_s_own():
    assert contact(facing_off(h0305="j", h0307="w", h0309="j")).situation.obscurement == 3


def test_water_hides_only_a_unit_that_wades_in_it_and_not_from_aquatic_sensors():
    lake = {"h0308": "=", "h0309": "="}
    assert contact(facing_off(**lake)).situation.obscurement == 4
    assert contact(facing_off(None, foe("Type 6-16", mode=Mode.HOVER), **lake)).situation.obscurement == 0
    assert contact(facing_off(unit("Hunter", Perk.AQUATIC_SENSORS), **lake)).situation.obscurement == 0


def test_hull_down_costs_1_mp_and_covers_the_front_until_the_unit_moves():
    fight = facing_off(None, None, (foe(id="d"), "0302", SOUTH), h0305="r")
    assert "hull-down" not in offered(fight, "b")
    order(fight, "hull-down")
    assert fight.pieces["a"].unit.speed is SpeedBand.HALF
    assert [contact(fight, enemy, "a").situation.obscurement for enemy in "bd"] == [2, 0]
    order(fight, "0306")
    assert contact(fight, "b", "a").situation.obscurement == 0


def test_a_unit_hull_down_behind_a_rise_sees_and_is_seen_over_it():
    fight = facing_off(h0306=".1")
    assert contact(fight) is None
    order(fight, "hull-down")
    assert (contact(fight).situation.obscurement, contact(fight, "b", "a").situation.obscurement) == (0, 2)


def test_smoke_takes_no_action_once_a_round():
    fight = facing_off(unit("Hunter", Perk.SMOKE_LAUNCHERS))
    order(fight, "smoke", "0306")
    assert (contact(fight, "b", "a").situation.obscurement, fight.pieces["a"].unit.actions) == (2, 1)
    assert "smoke" not in offered(fight)


@pytest.mark.parametrize(
    ("viewer", "night", "most"),
    [
        (unit(), False, 4),
        (unit(), True, 2),
        (unit("Cheetah"), True, 3),
        (unit("Cheetah", crew="Elite"), False, 5),
        (unit("Cheetah", crew="Elite", sensors_destroyed=True), False, 4),
        (unit("Hunter", Fitted(Perk.SEARCHLIGHT, 4)), True, 4),
        (unit("Hunter", Fitted(Perk.SEARCHLIGHT, 3)), True, 2),
    ],
)
def test_passive_detection_sees_through_the_greater_of_the_eye_and_the_sensors(viewer, night, most):
    def screen(total):
        return {f"h030{6 + n}": ".wj"[max(min(total - 2 * n, 2), 0)] for n in range(3)}

    assert contact(facing_off(viewer, night=night, **screen(most))).detected
    assert not contact(facing_off(viewer, night=night, **screen(most + 1))).detected


@pytest.mark.parametrize(
    ("perk", "speed", "seen"),
    [(Perk.CAMO_NETTING, "stationary", False), (Perk.CAMO_NETTING, "half", True), (Perk.LOW_PROFILE, "half", False)],
)
def test_camo_netting_and_a_low_profile_add_to_concealment(perk, speed, seen):
    fight = facing_off(None, foe("Jager", perk, speed=SpeedBand(speed)), h0307="j", h0309="j")
    assert contact(fight).detected == seen


@pytest.mark.parametrize(
    ("target", "threshold"),
    [
        (foe(moved=0), 5),
        (foe(moved=2, fired=1), 2),
        (foe(moved=9), 0),
        (foe("Jager", Fitted(Perk.STEALTH, 2), moved=3), 4),
        (foe("Spitting Cobra", moved=0), 4),  # its Large Sensor Profile is 1
    ],
)
def test_the_threshold_for_active_sensors(target, threshold):
    assert f"must beat {threshold} " in offered(facing_off(None, target, **THICKET))["b:scan"].detail


@pytest.mark.parametrize(("face", "found"), [("6", True), ("5", False)])
def test_a_hidden_unit_can_be_attacked_only_once_active_sensors_find_it(face, found):
    fight = facing_off(unit(actions=2), foe(moved=0), **THICKET)
    assert "b:lac" not in offered(fight)
    order(fight, "b:scan", faces=face)
    assert ("b:lac" in offered(fight)) == found
    assert not found or "Obscurement -5" in offered(fight)["b:lac"].detail


def test_a_fumble_fails_active_sensors_against_any_threshold_and_a_defect_may_lower_them():
    fight = facing_off(None, foe(moved=9), **THICKET)
    assert sorted(offered(fight)["b:scan"].odds.solve().values()) == [Fraction(1, 6), Fraction(5, 6)]
    faulty = facing_off(unit("Hunter", Fitted(Perk.DEFECTIVE_ACTIVE_SENSORS, 2)), foe(moved=0), **THICKET)
    assert order(faulty, "b:scan", faces="2 6") == ["Hunter's sensors do not find Jager."]


@pytest.mark.parametrize(("hex", "ahead"), [("0309", True), ("0505", True), ("0404", False), ("0302", False)])
def test_a_weapon_bears_on_its_half_and_the_dividing_line_is_forward(hex, ahead):
    guns = [Load("LAC"), Load("MAC", arc=Arc.REAR), Load("LRF", arc=Arc.TURRET)]
    fight = battle((unit(weapons=guns), "0305", SOUTH), (foe(), hex, NORTH))
    assert {"b:lac", "b:mac", "b:lrf"} & set(offered(fight)) == {"b:lac" if ahead else "b:mac", "b:lrf"}
    assert contact(fight, "b", "a").situation.rear != ahead


@pytest.mark.parametrize(("facing", "rear"), [(NORTH, False), (SOUTH, True)])
def test_within_a_hex_arcs_go_by_the_hexside_that_the_later_unit_came_in_by(facing, rear):
    fight = battle((unit(), "0305", SOUTH), (foe(), "0307", facing))
    order(fight, "0307")
    assert (contact(fight).situation.range, contact(fight).situation.rear) == (0, rear)
    assert ("a:lac" in offered(fight, "b")) != rear


def test_indirect_fire_takes_the_firer_s_range_and_the_observer_s_obscurement():
    fight = behind_a_hill()
    assert not [key for key in offered(fight, "c") if key.startswith("b:")]
    order(fight, "b:observe")
    detail = offered(fight, "c")["b:atm-indirect"].detail
    assert "Medium range -1" in detail
    assert "Obscurement -1" in detail
    fight.pieces["c"].unit.comms_destroyed = True
    assert "b:atm-indirect" not in offered(fight, "c")


def test_a_unit_on_standby_fires_when_coordinates_come_for_no_further_action():
    fight = behind_a_hill()
    order(fight, "standby", id="c")
    journal = order(fight, "b:observe", "b:atm-indirect", faces="22 66")
    assert journal[-1] == "Hunter's ATM misses Jager: attack 4 against defense 7."
    assert (fight.pieces["c"].standby, fight.pieces["c"].unit.actions) == (False, 0)


def test_a_designator_tags_through_ecm_though_its_coordinates_may_be_jammed():
    fight = behind_a_hill(unit("Ferret"), foe("Iguana"))
    order(fight, "ecm", id="b", faces="4")
    order(fight, "b:designate", faces="55 22 5")
    assert fight.pieces["b"].unit.tagged
    assert not fight.sides["north"].coordinates
    fight.sides["north"].coordinates["b"] = 0
    assert "Designated +2" in offered(fight, "c")["b:atm-indirect"].detail


@pytest.mark.parametrize(("face", "heard"), [("5", False), ("6", True)])
def test_a_message_must_beat_the_highest_ecm(face, heard):
    fight = behind_a_hill(None, foe("Iguana"), (foe("Iguana", id="d"), "0909", NORTH))
    order(fight, "ecm", id="b", faces="2")
    order(fight, "ecm", id="d", faces="3")
    order(fight, "b:observe", faces=face)
    assert bool(fight.sides["north"].coordinates) == heard


def test_eccm_cancels_each_jamming_that_it_beats_and_jamming_ends_when_its_unit_activates():
    fight = facing_off(unit("Wild Ferret"), foe("Iguana"), (foe("Iguana", id="d"), "0909", NORTH))
    order(fight, "ecm", id="b", faces="2")
    order(fight, "ecm", id="d", faces="3")
    order(fight, "eccm", faces="3")
    assert [fight.pieces[id].jamming for id in "bd"] == [0, 5]
    turn(fight, "d")
    assert jamming(fight, "north") == 0


@pytest.mark.parametrize(("face", "located"), [("2", True), ("1", False)])
def test_counter_battery_sensors_locate_an_indirect_firer(face, located):
    fight = behind_a_hill(None, foe("Jager", Fitted(Perk.COUNTER_BATTERY_SENSORS, 1)))
    order(fight, "b:observe")
    order(fight, "b:atm-indirect", id="c", faces=f"11 {face}")
    assert ("c" in fight.sides["south"].coordinates) == located
