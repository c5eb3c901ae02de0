"""Each weapon trait, perk and flaw. A test proves the one that it is named for."""

import pytest

from sixfold.games.gear.catalogue.perks import Facing, Fitted, Mode, Perk, System
from sixfold.games.gear.catalogue.units import Load
from sixfold.games.gear.combat import actions, passengers
from sixfold.games.gear.combat.attacks import attack, fire_charges
from sixfold.games.gear.combat.damage import burn, crash, suffer
from sixfold.games.gear.combat.harm import Harm
from sixfold.games.gear.combat.modifiers import attack_check, attack_problem, defense_check, shots_at
from sixfold.games.gear.combat.odds import attack_rolls
from sixfold.games.gear.combat.ramming import Approach, ramming
from sixfold.games.gear.combat.situation import FireMode, Shot, Situation, SpeedBand
from tests.games.gear.combat.units import SLOWED, dice, foe, gun, items, shot, unit

NEAR, BEHIND, CLOSE = Situation(1), Situation(1, rear=True), Situation(0)
LIGHT, HEAVY = Harm.LIGHT, Harm.HEAVY


def rolls(code, target=None, situation=NEAR, **how):
    attacker = unit(weapons=[code])
    return attack_rolls(attacker, shot(attacker, code, **how), target or foe(), situation)


def struck(code, faces, target, situation=CLOSE, **script):
    attacker, ref = unit(weapons=[code]), dice(faces, **script)
    attack(ref, attacker, Shot(0), target, situation)
    assert ref.spent
    return target


def hurt(perk, harm, faces):
    target, ref = unit("Hunter", perk), dice(faces)
    suffer(ref, target, harm)
    assert ref.spent
    return target


def test_anti_infantry():
    assert [rolls(code, foe("Rifle Squad")).attack.plus for code in ("HMG", "LAC")] == [1, -1]


def test_indirect_fire_and_minimum_range():
    mortar = unit(weapons=["LGM", "LAC", "AAM"])
    assert [chosen.gun for chosen in shots_at(mortar, Situation(10, indirect=True))] == [0, 2]
    assert attack_problem(mortar, Shot(0), Situation(2)) == "inside its minimum range"


def test_guided_and_target_designator():
    cheetah, jager = unit("Cheetah", fire_control=-5), foe()
    assert items(actions.designation(cheetah, jager, Situation(4)).attack) == {"Attribute": 1, "Medium range": -1}
    assert not actions.designation(cheetah, jager, Situation(17))
    assert not actions.designation(unit(), jager, CLOSE)
    assert not actions.designate(dice("31 41"), cheetah, jager, NEAR)
    assert actions.designate(dice("41 41"), cheetah, jager, NEAR)
    assert [items(rolls(code, jager).attack).get("Designated") for code in ("AGM", "LAC")] == [2, None]
    jager.new_round()
    assert not jager.tagged


def test_fade():
    assert [rolls("HGLC", situation=Situation(n)).impact.multiplier for n in (0, 2, 4, 8, 16)] == [16, 16, 13, 10, 7]


def test_haywire_and_vulnerable_to_haywire():
    assert struck("LPA", "21 21 44", foe(), NEAR).speeds[Mode.WALK].combat == 2
    assert struck("LPA", "21 21 444", foe("Jager", Perk.VULNERABLE_TO_HAYWIRE), NEAR).speeds[Mode.WALK].combat == 1
    assert struck("LPA", "21 21", foe(simplified=True), NEAR).heavies == 1


def test_armor_piercing_and_thrown():
    assert [rolls("VB", situation=situation).impact.armor for situation in (CLOSE, NEAR)] == [8, 15]
    assert items(rolls("HG", situation=Situation(1, 2)).attack) == {"Accuracy": -1, "Obscurement": -2}
    hunter = unit()
    blade = shot(hunter, "VB")
    assert attack_problem(hunter, blade, Situation(2))
    attack(dice("11"), hunter, blade, foe(), NEAR)
    assert attack_problem(hunter, blade, CLOSE)
    actions.recover(dice(), hunter, blade.gun)
    assert not attack_problem(hunter, blade, CLOSE)


def test_armor_crushing():
    assert [struck("VA", faces + SLOWED, foe()).armor for faces in ("31 21", "41 21")] == [13, 11]


def test_burn():
    jager = struck("IRP/10", "51 21" + SLOWED, foe(), NEAR)  # 3 x 13
    ref = dice(SLOWED)
    burn(ref, jager)
    burn(ref, jager)
    assert (jager.heavies, jager.lights) == (1, 1)
    assert "19 damage against Armor 13" in ref.journal[0]


def test_entangle():
    jager = struck("HWP", "31 41", foe())
    assert (jager.can_move, jager.entangled) == (False, ("a", 4))
    assert [actions.break_free(dice(faces), jager) for faces in ("41", "51")] == [False, True]
    assert jager.can_move


def test_disposable():
    hunter = unit(weapons=["DPG", "LPZ"])
    attack(dice("11"), hunter, Shot(0, FireMode.BURST), foe(), NEAR)
    attack(dice("11"), hunter, Shot(1), foe(), NEAR)
    assert [(g.ready, g.reloadable) for g in hunter.guns[:2]] == [(True, False), (False, False)]


@pytest.mark.parametrize(
    ("fitted", "code", "situation", "called", "armor"),
    [
        (Fitted(Perk.REINFORCED_ARMOR, 3, Facing.FRONT), "LAC", NEAR, None, 18),
        (Fitted(Perk.REINFORCED_ARMOR, 3, Facing.FRONT), "LAC", BEHIND, None, 15),
        (Fitted(Perk.WEAK_FACING, facing=Facing.REAR), "LAC", BEHIND, None, 8),
        (Fitted(Perk.WEAK_FACING, facing=Facing.REAR), "LAC", NEAR, None, 15),
        (Fitted(Perk.WEAK_FACING, facing=Facing.FRONT), "VB", CLOSE, None, 4),
        (Fitted(Perk.HEAT_RESISTANT_ARMOR, 4), "MBZK", NEAR, None, 19),
        (Fitted(Perk.HEAT_RESISTANT_ARMOR, 4), "LAC", NEAR, None, 15),
        (Fitted(Perk.WEAK_POINT, 5, system=System.CREW), "LAC", NEAR, System.CREW, 10),
        (Fitted(Perk.WEAK_POINT, 5, system=System.CREW), "LAC", NEAR, System.MOVEMENT, 15),
        (Fitted(Perk.SHIELD, 6), "LAC", NEAR, None, 18),
        (Fitted(Perk.SHIELD, 6), "LAC", BEHIND, None, 15),
    ],
)
def test_perks_that_change_armor(fitted, code, situation, called, armor):
    assert rolls(code, foe("Jager", fitted), situation, called=called).impact.armor == armor


@pytest.mark.parametrize(
    ("fitted", "state", "code", "situation", "plus"),
    [
        (Fitted(Perk.ACROBATIC_HANDLING, 2), {}, "LAC", CLOSE, 1),
        (Fitted(Perk.ACROBATIC_HANDLING, 2), {}, "LAC", NEAR, 0),
        (Fitted(Perk.CHAFF_FLARE, 2), {}, "AGM", NEAR, 2),
        (Fitted(Perk.CHAFF_FLARE, 2), {}, "LAC", NEAR, 0),
        (Fitted(Perk.IMPROVED_REAR_DEFENSE), {}, "LAC", BEHIND, 0),
        (Fitted(Perk.IMPROVED_REAR_DEFENSE), {}, "LAC", CLOSE, -1),
        (Fitted(Perk.DECREASED_MANEUVER, 2, mode=Mode.GROUND), {"mode": Mode.GROUND}, "LAC", NEAR, -2),
        (Fitted(Perk.DECREASED_MANEUVER, 2, mode=Mode.GROUND), {}, "LAC", NEAR, 0),
        (Fitted(Perk.UNSTABLE), {"speed": SpeedBand.TOP}, "LAC", NEAR, -1),
        (Fitted(Perk.UNSTABLE), {}, "LAC", NEAR, 0),
    ],
)
def test_perks_that_change_defense(fitted, state, code, situation, plus):
    assert rolls(code, foe("Jager", fitted, **state), situation).defense.plus == plus


@pytest.mark.parametrize(
    ("perk", "harm", "faces"),
    [
        (Perk.AMMO_FUEL_CONTAINMENT, HEAVY, "16"),
        (Perk.BACKUP_COMMUNICATIONS, HEAVY, "5 2 45"),
        (Perk.BACKUP_SENSORS, HEAVY, "5 2 12"),
        (Perk.EMERGENCY_MEDICAL, LIGHT, "3"),
        (Perk.REINFORCED_CHASSIS, HEAVY, "2"),
        (Perk.REINFORCED_CREW_COMPARTMENT, HEAVY, "3"),
        (Perk.RUGGED_MOVEMENT_SYSTEMS, HEAVY, "4"),
        (Perk.SHIELDED_WEAPONS, LIGHT, "14"),
    ],
)
def test_perks_that_cancel_one_hit_but_not_the_armor_lost(perk, harm, faces):
    heavy = harm is HEAVY
    spared, plain = hurt(perk, harm, faces), unit(armor=14 - heavy, heavies=int(heavy), lights=int(not heavy))
    assert spared == plain


def test_exposed():
    legs = Fitted(Perk.EXPOSED, system=System.MOVEMENT)
    assert (hurt(legs, LIGHT, "4").maneuver, hurt(legs, LIGHT, "3").fighting) == (-2, True)
    assert not hurt(legs, HEAVY, "4").fighting


def test_exposed_fire_control_fragile_chassis_and_hazardous_storage():
    assert hurt(Perk.EXPOSED_FIRE_CONTROL, LIGHT, "14").fire_control == -5
    assert hurt(Perk.FRAGILE_CHASSIS, LIGHT, "24").immobile
    assert [hurt(Perk.HAZARDOUS_AMMO_FUEL_STORAGE, HEAVY, "16" + face).fighting for face in "12"] == [True, False]


def test_sensor_dependent():
    blind = hurt(Perk.SENSOR_DEPENDENT, LIGHT, "5 1 1")
    assert (blind.can_move, blind.can_attack) == (False, False)


def test_autopilot():
    empty = hurt(Perk.AUTOPILOT, HEAVY, "3")
    assert (empty.can_move, empty.can_attack, defense_check(empty, NEAR).dice) == (True, False, 1)
    suffer(dice("5 1 2"), empty, HEAVY)
    assert not empty.fighting


def test_advanced_controls_and_automation():
    perks = (Perk.ADVANCED_CONTROLS, Fitted(Perk.AUTOMATION, 2), Fitted(Perk.AUTOMATION, 3))
    assert [unit("Hunter", perk).full_actions for perk in perks] == [2, 2, 3]


def test_advanced_neural_net():
    hunter = unit("Hunter", Perk.ADVANCED_NEURAL_NET)
    actions.focus(dice(), hunter)
    assert (defense_check(hunter, NEAR).plus, hunter.actions, actions.can_focus(hunter)) == (1, 0, False)
    hunter.new_round()
    assert (defense_check(hunter, NEAR).plus, actions.can_focus(hunter)) == (0, True)


def test_anti_personnel_charges():
    hunter, squad = unit("Hunter", Fitted(Perk.ANTI_PERSONNEL_CHARGES, 1)), foe("Rifle Squad")
    fire_charges(dice("51 31 4"), hunter, squad)
    assert (sum(squad.troopers), hunter.charges, hunter.actions) == (50 - 4 * 3, 26, 1)


@pytest.mark.parametrize("arm", [Perk.BATTLE_ARM, Perk.TOOL_ARM, Perk.MANIPULATOR_ARM])
def test_arms_punch_with_their_rating(arm):
    assert gun(unit("Mammoth", Fitted(arm, 11)), "Punch").weapon.dm == 11


def test_defective_fire_control():
    for face, harm in [("2", Harm.MISS), ("3", Harm.NO_EFFECT)]:
        hunter = unit("Hunter", Fitted(Perk.DEFECTIVE_FIRE_CONTROL, 2))
        assert attack(dice(face, "41 41"), hunter, Shot(0), foe(), NEAR) is harm


def test_low_profile():
    assert [rolls("LAC", foe("Ferret"), Situation(1, cover)).attack.plus for cover in (1, 2)] == [0, -2]


def test_sniper_systems():
    sniper = unit("Hunter", Perk.SNIPER_SYSTEMS)
    assert [attack_check(sniper, Shot(0), Situation(hexes)).plus for hexes in (4, 8, 16)] == [0, 0, -1]


def test_pintle_mount():
    hunter = unit("Hunter", Perk.PINTLE_MOUNT)
    checks = [attack_check(hunter, shot(hunter, "CG"), Situation(1, speed=speed)) for speed in SpeedBand]
    assert [items(check).get("Pintle Mount", 0) for check in checks] == [0, -1, -1, -2]


def test_ram_plate():
    dealt, taken = ramming(unit("Hunter", Fitted(Perk.RAM_PLATE, facing=Facing.FRONT)), foe(), Approach.HEAD_ON)
    assert (dealt.impact.damage(3), taken.impact.damage(3)) == (24, 12)
    plated = unit("Hunter", Fitted(Perk.RAM_PLATE, facing=Facing.FRONT))
    crash(dice("6", SLOWED), plated)
    assert (plated.lights, plated.heavies) == (1, 0)


def test_shield():
    def guarded(faces):
        return struck("LAC", faces + SLOWED, foe("Jager", Fitted(Perk.SHIELD, 8)), NEAR, answers=["yes"])

    raised, late = guarded("61 21 66"), guarded("61 21 21")  # 40 damage, against 19 or 23
    assert (raised.lights, raised.rating(Perk.SHIELD), raised.actions) == (1, 4, 0)
    assert (late.heavies, late.rating(Perk.SHIELD)) == (1, 8)


def test_stabilizer_mount():
    hunter = unit("Hunter", Perk.STABILIZER_MOUNT, weapons=["LFG"])
    assert (bool(attack_problem(hunter, Shot(0), NEAR)), actions.can_stabilize(hunter)) == (True, False)
    hunter.travel(Mode.WALK, SpeedBand.STATIONARY, 0)
    actions.stabilize(dice(), hunter)
    assert not attack_problem(hunter, Shot(0), NEAR)
    hunter.travel(Mode.WALK, SpeedBand.HALF, 1)
    assert attack_problem(hunter, Shot(0), NEAR)


def test_weapon_link():
    naga = unit("Naga", Perk.WEAPON_LINK, weapons=[Load("AGM", 2, link=1), Load("LPZ", 2, link=1)])
    volley = Shot(0, linked=True)
    assert volley in shots_at(naga, NEAR)
    assert items(attack_check(naga, volley, Situation(2))) == {"Attribute": 1, "Accuracy": -1, "Medium range": -1}
    attack(ref := dice("21 61"), naga, volley, foe(), NEAR)
    assert (ref.spent, naga.actions, [g.shots for g in naga.guns[:2]]) == (True, 1, [1, 1])
    attack(ref := dice("31 21 31 21"), naga, volley, foe("Mammoth", maneuver=0), NEAR)
    assert (ref.spent, len(ref.journal)) == (True, 2)


def test_passenger_seating_and_large_doors():
    carrier, squad = unit("Mammoth", Fitted(Perk.PASSENGER_SEATING, 10), id="c"), unit("Rifle Squad")
    assert (passengers.can_embark(squad, carrier), passengers.can_embark(squad, unit())) == (True, False)
    assert passengers.door_cost(squad, unit("Mammoth", Perk.LARGE_DOORS)) == 0
    passengers.embark(dice(), squad, carrier)
    assert (squad.actions, list(shots_at(squad, NEAR))) == (0, [])
    suffer(dice("3", lots=[5, 0]), carrier, HEAVY)  # a tenth of twelve is two
    passengers.count_passengers(dice(), squad, carrier)
    assert (carrier.crew, len(squad.troopers)) == (1, 9)
    suffer(dice(), carrier, Harm.OVERKILL)
    passengers.count_passengers(dice(), squad, carrier)
    assert (squad.aboard, squad.fighting) == ("", True)
