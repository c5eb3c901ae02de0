import pytest
from msgspec.structs import replace

from sixfold.games.gear.catalogue.perks import Perk, System
from sixfold.games.gear.catalogue.units import Load, StrikeType
from sixfold.games.gear.combat import actions
from sixfold.games.gear.combat.attacks import attack, attack_area, defend, walk_fire
from sixfold.games.gear.combat.harm import Harm
from sixfold.games.gear.combat.modifiers import attack_check, attack_problem, defense_check, payload_of
from sixfold.games.gear.combat.odds import attack_rolls
from sixfold.games.gear.combat.ramming import Approach, impact_speed, ram, ramming
from sixfold.games.gear.combat.situation import FireMode, Situation, SpeedBand
from sixfold.games.gear.combat.strikes import FROM_AFAR, call_strike, strike_problem
from sixfold.games.gear.forces.profile import Post
from tests.games.gear.combat.units import SLOWED, dice, foe, gun, items, shot, unit

NEAR = Situation(1)


@pytest.mark.parametrize(("hexes", "plus"), [(0, 1), (2, 0), (3, -1), (4, -1), (8, -2), (9, -3), (16, -3)])
def test_range_bands_double_from_the_base_range(hexes, plus):
    hunter = unit()
    assert attack_check(hunter, shot(hunter, "LAC"), Situation(hexes)).plus == 1 + plus
    assert attack_problem(hunter, shot(hunter, "LAC"), Situation(17)) == "out of range"


@pytest.mark.parametrize(("speed", "plus"), list(zip(SpeedBand, (2, 1, 0, -3), strict=True)))
def test_the_attackers_speed(speed, plus):
    hunter = unit(speed=speed)
    assert attack_check(hunter, shot(hunter, "LAC"), NEAR).plus == 1 + plus
    assert attack_check(unit(), shot(hunter, "LAC"), Situation(1, speed=speed)).plus == 1 + plus


def test_an_attack_is_itemised():
    jaguar = unit("Jaguar", crew="Veteran")
    jaguar.declare(extra_actions=2)
    check = attack_check(jaguar, shot(jaguar, "LRP/32", called=System.CREW), Situation(3, 2), foe("Rifle Squad"))
    assert (check.dice, jaguar.actions) == (3, 3)
    assert items(check) == {
        "Attribute": 1,
        "Fire Control": 1,
        "Accuracy": -1,
        "Called shot": -1,
        "Against infantry": -2,
        "Long range": -2,
        "Obscurement": -2,
        "Extra actions": -2,
    }


@pytest.mark.parametrize(
    ("moved", "plus"), [(0, -3), (2, -2), (3, -1), (6, 0), (7, 1), (9, 1), (10, 2), (19, 2), (20, 3)]
)
def test_the_defenders_movement(moved, plus):
    assert defense_check(foe(moved=moved), NEAR).plus == plus


def test_point_blank_and_rear_share_one_penalty_and_evasion_costs_every_action():
    assert [defense_check(foe(), Situation(n, rear=rear)).plus for n, rear in ((0, 0), (1, 1), (0, 1))] == [-1] * 3
    jager = foe()
    jager.declare(evading=True)
    assert (defense_check(jager, NEAR).plus, jager.actions) == (3, 0)


def test_each_new_attacker_of_a_group_adds_a_penalty_up_to_three():
    jager, penalties = foe(), []
    for id, group in ["a1", "a1", "b1", "c1", "d1", "e1", "f2", "g2"]:
        hunter = unit(id=id, group=group)
        penalties.append(attack_rolls(hunter, shot(hunter, "LAC"), jager, NEAR).defense.plus)
        attack(dice("11"), hunter, shot(hunter, "LAC"), jager, NEAR)
    assert penalties == [0, 0, -1, -2, -3, -3, 0, -1]
    jager.new_round()
    assert attack_rolls(unit(), shot(hunter, "LAC"), jager, NEAR).defense.plus == 0


def test_a_light_autocannon_against_armor_15():
    hunter = unit()
    impact = attack_rolls(hunter, shot(hunter, "LAC"), foe(), NEAR).impact
    assert [impact.harm(won_by).name[0] for won_by in range(7)] == list("MNLLHHO")


def test_a_burst_adds_its_rate_of_fire_until_reloaded():
    hunter, jager = unit(), foe()
    burst = shot(hunter, "LAC", FireMode.BURST)
    ref = dice("52 31", SLOWED, "11")
    assert attack(ref, hunter, burst, jager, NEAR) is Harm.HEAVY  # 3 x (8 + 2)
    attack(ref, hunter, burst, jager, NEAR)
    assert ref.spent
    assert (hunter.actions, hunter.fired) == (0, 2)
    assert attack_problem(hunter, burst, NEAR)
    assert not attack_problem(hunter, shot(hunter, "LAC"), NEAR)
    actions.reload(ref, hunter, burst.gun)
    assert gun(hunter, "LAC").bursts == 2


def test_five_shots_or_fewer_are_counted_and_only_guns_reload():
    hunter = unit(weapons=[Load("SC", 3), Load("MBZK", 6), Load("AGM", 2), Load("HG", 8), "LRP/24"])
    for code in ("SC", "MBZK", "AGM", "HG"):
        attack(dice("11"), hunter, shot(hunter, code), foe(), NEAR)
    attack(dice("11"), hunter, shot(hunter, "LRP/24", FireMode.BURST), foe(), NEAR)
    assert [(g.shots, g.reloadable) for g in hunter.guns[:5]] == [(2, 1), (None, 0), (1, 0), (7, 0), (None, 0)]


def test_walking_fire_shares_its_bonus_out():
    hunter, ref = unit(), dice("21 21 21 21")
    assert walk_fire(ref, hunter, shot(hunter, "LRP/24").gun, [(foe(), NEAR)] * 2) == [Harm.MISS] * 2
    assert gun(hunter, "LRP/24").bursts == 2
    assert payload_of(hunter, shot(hunter, "LRP/24", FireMode.WALKING, extra_targets=1), NEAR).bonus == 2
    assert attack_problem(hunter, shot(hunter, "LAC", FireMode.WALKING, extra_targets=3), NEAR) == "too many targets"


def test_saturation_adds_a_quarter_of_the_rate_to_one_roll_that_all_must_face():
    hunter, ref = unit(weapons=["LRP/32"]), dice("51 51", "41", SLOWED)
    zone = shot(hunter, "LRP/32", FireMode.SATURATION)
    barrage, harms = attack_area(ref, hunter, zone, NEAR, [(foe(), NEAR)])
    assert (barrage.total, harms, barrage.damage_to_hex) == (5 + 1 - 1 + 1, [Harm.NO_EFFECT], 72)
    assert defend(ref, foe(), barrage, NEAR) is Harm.LIGHT
    assert barrage.against(foe("Rifle Squad")) == 4
    assert attack_problem(hunter, zone, Situation(3))


@pytest.mark.parametrize(("defense", "left"), [("41", (2,) * 10), ("31", ())])
def test_the_sheets_area_effect_example(defense, left):
    hunter, squads = unit(), [foe("Rifle Squad"), foe("Rifle Squad", id="c")]
    attack_area(dice("51", defense * 2), hunter, shot(hunter, "APGL"), NEAR, [(squad, NEAR) for squad in squads])
    assert [squad.troopers for squad in squads] == [left] * 2
    assert [squad.fighting for squad in squads] == [bool(left)] * 2


def test_ordinary_damage_fills_one_trooper_at_a_time_and_standard_weapons_fall_first():
    hunter, squad = unit(), foe("Anti-Gear Squad")
    attack(dice("61 41"), hunter, shot(hunter, "LAC", FireMode.BURST), squad, NEAR)  # (1 + 2) x 8
    assert squad.troopers == (1, 5, 5, 5, 5, 5)
    assert [g.carriers for g in squad.guns] == [0, 6]
    assert not squad.crippled


def test_a_squad_rolls_its_level_takes_no_speed_modifier_and_masses_its_fire():
    squad = unit("Anti-Gear Squad", crew="Veteran", speed=SpeedBand.STATIONARY, moved=0)
    check = attack_check(squad, shot(squad, "AGR"), NEAR)
    assert (check.dice, items(check)) == (3, {})
    assert defense_check(squad, Situation(1, rear=True)).plus == 0
    assert attack_rolls(squad, shot(squad, "AGR"), foe(), NEAR).impact.multiplier == 7 + 2
    rifles = unit("Rifle Squad")
    assert [payload_of(rifles, shot(rifles, code), NEAR).bonus for code in ("AR", "CG")] == [3, 0]


def test_a_called_shot_is_a_single_shot():
    hunter = unit()
    assert attack_problem(hunter, shot(hunter, "LAC", FireMode.BURST, System.CREW), NEAR)


@pytest.mark.parametrize(
    ("speed", "cover", "plus"), [(SpeedBand.STATIONARY, 0, 2), (SpeedBand.COMBAT, 2, 0), (SpeedBand.TOP, 0, -1)]
)
def test_physical_attacks_use_piloting_and_maneuver_and_suffer_from_top_speed_and_cover(speed, cover, plus):
    cheetah = unit("Cheetah", weapons=["CR"], speed=speed, fire_control=3)
    rolls = [attack_rolls(cheetah, shot(cheetah, code), foe(), Situation(0, cover)) for code in ("Punch", "Kick")]
    assert [(each.attack.plus, each.impact.multiplier) for each in rolls] == [(plus, 7), (plus - 1, 7)]
    assert attack_problem(cheetah, shot(cheetah, "Punch"), NEAR) == "out of range"
    assert [g.name for g in unit("Mammoth").guns if g.limb] == ["Kick"]


@pytest.mark.parametrize(("approach", "speed"), [(Approach.HEAD_ON, 9), (Approach.SIDE, 5), (Approach.REAR, 3)])
def test_impact_speed(approach, speed):
    assert impact_speed(unit(moved=6), foe(moved=3), approach) == speed


def test_a_ram_hurts_each_by_the_others_size():
    mammoth, jager, ref = unit("Mammoth", moved=3), foe(moved=5), dice("61 21", SLOWED)
    assert ram(ref, mammoth, jager, Approach.HEAD_ON) is Harm.HEAVY  # 4 against 1, at 9 + 1
    assert "21 damage against Armor 27" in ref.journal[-1]
    assert ramming(mammoth, jager, Approach.REAR)[0].impact.multiplier == 0


def test_a_gun_is_picked_up_as_it_was():
    hunter, wreck = unit(), foe("Black Mamba")
    attack(dice("11"), wreck, shot(wreck, "MAC", FireMode.BURST), hunter, NEAR)
    assert actions.salvage(hunter, wreck) == []
    attack(dice("66 11"), hunter, shot(hunter, "LAC"), wreck, NEAR)
    assert [wreck.guns[n].name for n in actions.salvage(hunter, wreck)] == ["MAC", "HG", "VB"]
    assert actions.salvage(unit("Mammoth"), wreck) == []
    actions.pick_up(dice(), hunter, wreck, 0)
    assert (gun(hunter, "MAC").bursts, gun(hunter, "MAC").reloadable) == (0, True)
    assert len(actions.salvage(hunter, wreck)) == 2


def test_artillery_goes_on_falling_and_an_air_strike_does_not():
    ref, jager = dice("4 31", SLOWED, "61", "41 11"), foe()
    barrage = call_strike(ref, StrikeType.ARTILLERY, unit(), [jager])
    assert (barrage.total, jager.lights) == (5, 1)
    assert defend(ref, jager, barrage, FROM_AFAR) is Harm.MISS
    assert call_strike(ref, StrikeType.AIR, unit(), [jager]) is None
    assert "by 6: 90 damage" in ref.journal[-2]
    assert call_strike(dice("1"), StrikeType.ARTILLERY, unit(), [foe()]) is None


@pytest.mark.parametrize(("faces", "survives"), [("111", True), ("112", False)])
def test_an_orbital_strike_destroys_on_anything_but_a_fumble(faces, survives):
    call_strike(dice(faces), StrikeType.ORBITAL, unit(), [mammoth := foe("Mammoth")])
    assert mammoth.fighting is survives


def test_a_strike_needs_a_leader_an_action_and_for_orbit_an_uplink():
    leader, uplink = unit(), unit("Hunter", Perk.SATELLITE_UPLINK)
    assert "Commander" in strike_problem(StrikeType.AIR, leader, [leader])
    leader.profile = replace(leader.profile, post=Post.SECOND)
    assert not strike_problem(StrikeType.AIR, leader, [leader])
    assert "action" in strike_problem(StrikeType.AIR, unit(actions=0), [leader])
    assert "Uplink" in strike_problem(StrikeType.ORBITAL, leader, [leader])
    assert not strike_problem(StrikeType.ORBITAL, leader, [leader, uplink])
