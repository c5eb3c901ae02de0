"""Rules that are easy to misread, each with the value that the sheets give."""

from fractions import Fraction

import pytest

from sixfold.engine.referees.exact import exact_odds
from sixfold.games.gear.catalogue.perks import Facing, Fitted, Mode, Perk, System
from sixfold.games.gear.catalogue.units import Load, StrikeType
from sixfold.games.gear.catalogue.weapons import Trait
from sixfold.games.gear.combat import actions, crew
from sixfold.games.gear.combat.attacks import attack, attack_area, walk_fire
from sixfold.games.gear.combat.command import CommandPoints, Spending
from sixfold.games.gear.combat.damage import crash, suffer
from sixfold.games.gear.combat.harm import Harm, Payload
from sixfold.games.gear.combat.modifiers import attack_check, attack_problem
from sixfold.games.gear.combat.odds import attack_rolls, chances, volley_odds
from sixfold.games.gear.combat.options import Options
from sixfold.games.gear.combat.ramming import Approach, can_ram, ram
from sixfold.games.gear.combat.situation import FireMode, Shot, Situation
from sixfold.games.gear.combat.strikes import call_strike, strike_chances
from tests.games.gear.combat.units import BOOK, SLOWED, dice, foe, gun, shot, unit

NEAR, CLOSE = Situation(1), Situation(0)
AT_THE_CREW = Payload("", 0, called=System.CREW)
CHARGES = Fitted(Perk.ANTI_PERSONNEL_CHARGES, 3)


def armor(target, code="LAC", called=None, **where):
    return attack_rolls(unit(weapons=[code]), Shot(0, called=called), target, Situation(1, **where)).impact.armor


def test_a_called_shot_hits_its_system_on_that_row_and_in_place_of_rolling_twice():
    def stunned(face):
        suffer(dice(face, "111"), jager := foe(), Harm.LIGHT, AT_THE_CREW)
        return not jager.actions

    assert [face for face in "123456" if stunned(face)] == ["3", "6"]


@pytest.mark.parametrize("options", [Options(sure_called_shots=True), Options(gentle=True)])
def test_by_option_a_called_shot_needs_no_roll_for_its_system(options):
    suffer(dice(), jager := foe(departures=options.in_force()), Harm.HEAVY, AT_THE_CREW)
    assert not jager.fighting


@pytest.mark.parametrize(
    ("defenses", "options", "falls_on"),
    [
        (["51"], Options(), False),
        (["51", "41" + SLOWED], Options(), True),
        ([], Options(), True),
        (["51"], Options(lasting_artillery=True), True),
        (["51"], Options(gentle=True), True),
    ],
)
def test_artillery_goes_on_falling_only_after_a_hit_or_on_an_empty_hex(defenses, options, falls_on):
    targets = [foe() for _ in defenses]
    assert (
        bool(call_strike(dice("4", *defenses), StrikeType.ARTILLERY, unit(departures=options.in_force()), targets))
        == falls_on
    )


def test_armor_is_reinforced_on_several_facings_and_the_better_of_two_counts():
    plates = [Fitted(Perk.REINFORCED_ARMOR, *each) for each in ((4, Facing.FRONT), (3, Facing.REAR), (5, Facing.LEFT))]
    jager = foe("Jager", *plates)
    assert [armor(jager), armor(jager, rear=True), armor(jager, flank=Facing.LEFT)] == [19, 18, 20]


def test_flaws_repeat_on_other_systems_and_modes():
    flaws = [Fitted(Perk.WEAK_POINT, 2, system=System.CREW), Fitted(Perk.WEAK_POINT, 4, system=System.MOVEMENT)]
    flaws += [Fitted(Perk.DECREASED_MANEUVER, 1, mode=Mode.WALK), Fitted(Perk.DECREASED_MANEUVER, 2, mode=Mode.GROUND)]
    flaws += [Fitted(Perk.EXPOSED, system=system) for system in (System.MOVEMENT, System.AUXILIARY)]
    assert [armor(foe("Jager", *flaws), called=system) for system in System] == [15, 15, 13, 11, 15]
    assert [foe("Jager", *flaws, mode=mode).handling() for mode in (Mode.WALK, Mode.GROUND)] == [-1, -2]
    for face in "45":
        suffer(dice(face), jager := foe("Jager", *flaws), Harm.HEAVY)
        assert not jager.fighting


def test_a_destroyed_fire_control_takes_five_from_every_attack():
    jaguar = unit("Jaguar")
    before = [attack_check(jaguar, shot(jaguar, code), NEAR).plus for code in ("MAC", "VB")]
    suffer(dice("15"), jaguar, Harm.LIGHT)
    assert [attack_check(jaguar, shot(jaguar, code), NEAR).plus + 5 for code in ("MAC", "VB")] == before
    assert before[0] == 2


def test_a_burst_spends_a_counted_round_and_an_empty_gun_cannot_fire_one():
    hunter, burst = unit(weapons=[Load("LAC", 2)]), Shot(0, FireMode.BURST)
    for each in (Shot(0), burst):
        attack(dice("11"), hunter, each, foe(), NEAR)
    assert (hunter.guns[0].bursts, attack_problem(hunter, burst, NEAR)) == (1, "no shots left")


@pytest.mark.parametrize(
    ("faces", "traits", "left"), [("4", (), 13), ("644", (), 13), ("4", (Trait.ARMOR_CRUSHING,), 11)]
)
def test_a_light_hit_on_an_exposed_system_costs_the_armor_of_one_heavy(faces, traits, left):
    jager = foe("Jager", Fitted(Perk.EXPOSED, system=System.MOVEMENT))
    suffer(dice(faces), jager, Harm.LIGHT, Payload("", 0, traits=traits))
    assert (jager.armor, jager.lights, jager.heavies) == (left, 0, 1)


def test_light_damage_halves_a_shield_that_was_not_raised_and_heavy_breaks_one_that_was():
    suffer(dice(SLOWED), jager := foe("Jager", Fitted(Perk.SHIELD, 8)), Harm.LIGHT)
    assert jager.rating(Perk.SHIELD) == 4
    jager = foe("Jager", Fitted(Perk.SHIELD, 8))  # 60 damage: Overkill against 19, Heavy against 23
    attack(dice("41 21 61", SLOWED, answers=["yes"]), unit(weapons=["MBZK"]), Shot(0), jager, NEAR)
    assert (jager.heavies, jager.has(Perk.SHIELD)) == (1, False)


def test_a_shield_covers_the_side_that_it_is_on():
    jager = foe("Jager", Fitted(Perk.SHIELD, 8, Facing.LEFT))
    assert [armor(jager, flank=flank) for flank in (Facing.LEFT, None, Facing.RIGHT)] == [19, 15, 15]


@pytest.mark.parametrize(
    "strike",
    [
        lambda ref, hunter, jager: attack(ref, hunter, shot(hunter, "VB"), jager, CLOSE),
        lambda ref, hunter, jager: attack_area(ref, hunter, shot(hunter, "APGL"), CLOSE, [(jager, CLOSE)]),
        lambda ref, hunter, jager: walk_fire(ref, hunter, 0, [(jager, CLOSE)]),
        lambda ref, hunter, jager: ram(ref, hunter, jager, Approach.HEAD_ON),
    ],
)
def test_anti_personnel_charges_meet_a_point_blank_attack_and_may_stop_it(strike):
    hunter, jager = unit(), foe("Jager", CHARGES)
    strike(ref := dice("61 21 3 4", answers=["yes"]), hunter, jager)  # 9 against 1 is 24 damage, and a stun
    assert (ref.spent, jager.charges, jager.actions, hunter.lights) == (True, 26, 1, 1)
    assert ref.journal[-1].endswith("is stopped.")


def test_anti_personnel_charges_answer_each_enemy_once_a_round_and_only_at_point_blank():
    naga, jager = unit("Naga"), foe("Jager", CHARGES)
    ref = dice("11", "11 1 11", "11", answers=["yes"])
    for situation in (NEAR, CLOSE, CLOSE):
        naga.actions = 1
        attack(ref, naga, Shot(0), jager, situation)
    assert (ref.asked, ref.spent) == (["FireBack"], True)


def test_heat_resistant_armor_counts_against_the_six_printed_kinds():
    jager = foe("Jager", Fitted(Perk.HEAT_RESISTANT_ARMOR, 4))
    heat = ["LBZK", "LGM", "HG", "LGL", "AGM", "LRP/24", "LLC", "LPA"]
    assert [code for code in (*heat, "HFL", "LPZ", "LAC") if armor(jager, code) == 19] == heat


def test_a_pintle_mount_carries_the_weapon_and_faces_the_way_that_it_is_given():
    hunter = unit("Hunter", Fitted(Perk.PINTLE_MOUNT, facing=Facing.REAR, weapon="AGR"), Perk.PINTLE_MOUNT)
    assert [gun(hunter, code).mount.arc for code in ("AGR", "CG")] == ["rear", "forward"]


def test_a_crew_gets_out_so_that_the_autopilot_rams_without_them():
    hunter = unit("Hunter", Perk.AUTOPILOT)
    assert (crew.can_get_out(hunter), crew.can_get_out(unit())) == (True, False)
    crew.get_out(dice(), hunter)
    assert (can_ram(hunter), hunter.can_fire, hunter.can_attack) == (True, False, True)
    suffer(dice("3"), hunter, Harm.HEAVY)
    crew.get_back_in(dice(), hunter)
    assert (hunter.crew, hunter.actions, hunter.can_fire) == (1, 0, True)


def test_an_automated_vehicle_fights_on_by_radio_until_it_is_jammed_or_loses_the_radio():
    drone = unit("Hunter", Fitted(Perk.AUTOMATION, 1))
    suffer(dice("3"), drone, Harm.HEAVY)
    drone.new_round()
    assert (drone.can_fire, drone.actions, attack_check(drone, Shot(0), NEAR).dice) == (True, 1, 1)
    for face, left in (("5", 1), ("4", 0)):
        crew.raise_by_radio(dice(face), drone, 4, {})
        assert drone.actions == left
    suffer(dice("5 1 4"), drone, Harm.HEAVY)
    assert not drone.fighting


def test_the_odds_of_a_strike_count_the_jamming():
    heard, fumble = Fraction(1, 3), Fraction(1, 216)  # one die must beat 4
    odds = {None: 1 - heard, Harm.MISS: heard * fumble, Harm.OVERKILL: heard * (1 - fumble)}
    assert strike_chances(StrikeType.ORBITAL, unit(), foe(), 4, BOOK) == odds
    assert strike_chances(StrikeType.AIR, unit("Headhunter"), foe(), 9, BOOK) == {None: 1}


def test_the_odds_of_linked_weapons_are_those_of_the_volley_as_played():
    naga, volley = (
        unit("Naga", Perk.WEAPON_LINK, weapons=[Load("LAC", link=1), Load("HAC", link=1)]),
        Shot(0, linked=True),
    )
    jager = foe("Jager", Perk.REINFORCED_CHASSIS, simplified=True)
    played = exact_odds(lambda ref: attack(ref, naga.copy(), volley, jager.copy(), NEAR), BOOK)
    assert volley_odds(naga, volley, jager, NEAR) == played
    assert chances(naga, volley, jager, NEAR).worth > chances(naga, Shot(0), jager, NEAR).worth


def test_a_command_point_rerolls_a_roll_on_the_damage_tables_that_would_put_a_unit_out():
    commands = {"south": CommandPoints(2, Spending.VITAL)}
    suffer(dice("3", SLOWED), jager := foe(), Harm.HEAVY, commands=commands)
    suffer(dice("3"), jager, Harm.LIGHT, commands=commands)
    assert (jager.fighting, commands["south"].points) == (True, 1)


def test_a_command_point_rerolls_a_crash_a_defect_and_a_defense_against_a_designator():
    commands = {side: CommandPoints(1, Spending.ALWAYS_ASK) for side in ("north", "south")}
    crash(dice("6 1", SLOWED, answers=["yes"]), hunter := unit(), commands)
    assert not actions.designate(dice("41 21 61", answers=["yes"]), unit("Cheetah"), foe(), NEAR, commands)
    assert (hunter.lights, hunter.heavies) == (1, 0)
    commands["north"].points, faulty = 1, unit("Hunter", Fitted(Perk.DEFECTIVE_FIRE_CONTROL, 2))
    assert attack(dice("1 6 41 41", answers=["yes"]), faulty, Shot(0), foe(), NEAR, commands) is Harm.NO_EFFECT


def test_two_shields_from_a_rules_file_each_keep_their_own_rating():
    jager = foe("Jager", Fitted(Perk.SHIELD, 8, Facing.FRONT), Fitted(Perk.SHIELD, 4, Facing.LEFT))
    assert [armor(jager), armor(jager, rear=True, flank=Facing.LEFT)] == [19, 17]
    suffer(dice(SLOWED), jager, Harm.LIGHT)
    assert [armor(jager), armor(jager, rear=True, flank=Facing.LEFT)] == [16, 15]


def test_of_a_perk_that_a_rules_file_gives_twice_the_higher_rating_counts():
    assert foe("Jager", Fitted(Perk.ECM, 4), Fitted(Perk.ECM, 2)).rating(Perk.ECM) == 4


def test_a_shield_meets_a_light_hit_on_an_exposed_system_as_a_heavy_one():
    fittings = Fitted(Perk.SHIELD, 8), Fitted(Perk.EXPOSED, system=System.MOVEMENT)
    suffer(dice("4"), jager := foe("Jager", *fittings), Harm.LIGHT)
    assert jager.rating(Perk.SHIELD) == 8
    jager = foe("Jager", *fittings)  # 40 damage: Heavy against 19, Light against 23
    attack(dice("41 11 66 4", answers=["yes"]), unit(weapons=["LAC"]), Shot(0), jager, NEAR)
    assert (jager.heavies, jager.has(Perk.SHIELD)) == (1, False)
