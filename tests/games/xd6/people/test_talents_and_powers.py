"""The clauses of talents, powers and weapons that hold only in some places, or for some uses."""

import pytest

from sixfold.games.xd6.basics.hero_points import GroupPoints, Orders
from sixfold.games.xd6.basics.triage import Injury, Prognosis, recovery_days
from sixfold.games.xd6.catalogue.vocabulary import Situation, State
from sixfold.games.xd6.fights.state import FighterTurn
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.between_scenes import price_of_restocking
from sixfold.games.xd6.people.damage import protection
from sixfold.games.xd6.people.hits import resolve_hit
from sixfold.games.xd6.people.referee_calls import call_on_referee, open_calls
from sixfold.games.xd6.people.setting import together
from sixfold.games.xd6.people.triage import triage_roll
from sixfold.games.xd6.tables.craft import Harm
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.fitting_out import crewed_vehicle, on_foot
from sixfold.games.xd6.vehicles.state import VehicleFate
from sixfold.games.xd6.vehicles.turns import yet_to_act
from tests.games.xd6.designs import BOOK
from tests.games.xd6.fights.arena import HIT, MISS, PISTOL, Arena, hero, person
from tests.games.xd6.mixed.field import Field, crewing, someone
from tests.games.xd6.people.scenes import car, names, ordeal, orders, road, script


@pytest.mark.parametrize(
    ("field", "helped"),
    [("Vehicles", "engine"), ("power systems", "power-plant"), ("weapons systems", "gun1"), ("knitting", None)],
)
def test_a_tech_specialist_is_better_only_in_their_own_field(field, helped):
    ride = car(person(talents=[f"Tech Specialist ({field})"]), mounts=["Heavy Machinegun"])
    ride.hits = dict.fromkeys((Harm.ENGINE, Harm.POWER_PLANT, Harm.ELECTRONICS, "gun1"), 1)
    repairs = [o for o in orders(road(ride, car(person(), side="b")), ride).values() if o.title == "Quick repair"]
    assert len(repairs) == 4
    assert [o.part for o in repairs if "Tech Specialist" in str(o.trial().terms[0])] == ([helped] if helped else [])


def test_a_runner_has_the_edge_in_a_chase_on_foot():
    assert [on_foot(person(talents=each), GroupPoints()).steer("Position").net for each in ([], ["Runner"])] == [0, 1]


def test_inspiration_counts_on_a_triage_roll_and_only_on_one():
    arena = Arena(person(powers=["Inspiration"]), person())
    arena.use("Inspiration", HIT)
    assert triage_roll(script(1, 5, 6), arena.battle, arena.a1) is Injury.FLESH
    assert triage_roll(script(1, 5), arena.battle, arena.a1) is Injury.SEVERE


@pytest.mark.parametrize("power", ["Mind Control", "Blink", "Zombie", "Kinetic Blast"])
def test_a_fighting_power_is_the_referees_call_between_scenes(power):
    psion = person(powers=[power])
    assert power in [knack.source for knack in open_calls(together([psion]), psion)]


def test_a_mind_shield_stops_a_power_that_the_referee_judges():
    arena = Arena(person(powers=["Suggestion"]), person(powers=["Mind Shield"]))
    arena.use("Mind Shield", HIT, who="b1")
    arena.run(lambda ref: call_on_referee(ref, arena.battle, arena.a1, True), HIT, answers=["suggestion", "hinders-b1"])
    assert not arena.b1.passing


def test_a_kinetic_blast_is_dodged_with_vehicles_by_someone_aboard_one():
    chase = road(car(person(powers=["Kinetic Blast"])), car(person(skills={"vehicles": 3}), side="b"))
    psion, driver = (ride.driver for ride in chase.rides)
    setting = chase.facing(psion, driver, psion.profile.arms[0].farthest, cover=True)
    resolve_hit(script(2, 3), setting, psion, driver, psion.profile.arms[0])
    assert driver.stamina == 14


@pytest.mark.parametrize(
    ("kit", "talents", "answers"), [(["Energy Shield"], [], []), ([], ["Evasive Action"], ["yes"])]
)
def test_a_vampires_touch_is_a_hit_that_can_be_stopped(kit, talents, answers):
    arena = Arena(person(powers=["Vampire"]), person(*kit, talents=talents), at="close")
    arena.act("attack-0-b1", HIT, HIT, answers=answers)
    assert (arena.b1.wounds, arena.b1.up) == (0, True)


def test_a_maverick_can_cut_in_on_a_foe_who_goes_for_someone_else():
    arena = Arena(person(PISTOL), [person(), hero(talents=["Maverick"], points=1)])
    arena.battle.turns = [FighterTurn("a1", 2)]
    arena.step(answers=["attack-0-b1", "yes"])
    assert [(turn.who, turn.actions) for turn in arena.battle.turns] == [("a1", 2), ("b2", 1)]


def test_a_move_spoils_the_aim():
    arena = Arena(person(PISTOL), person())
    arena.act("aim")
    arena.act("move-3")
    assert Situation.AIMED not in arena.a1.flags


def test_charging_into_suppressive_fire_calls_for_a_morale_check():
    arena = Arena(person("Assault Rifle"), [person(), person()])
    arena.a1.suppressing = arena.a1.spot, 0
    arena.a1.profile = person(PISTOL).profile
    arena.a1.loaded = {PISTOL: 1}
    arena.act("charge-a1", (*MISS, 1), who="b2")
    assert arena.battle.shaken == ["b2"]


def test_chainmail_is_worth_two_against_a_laser_welder():
    welder = next(arm for arm in person("Laser Welder").profile.arms if arm.name == "Laser Welder")
    assert protection(person("Chainmail"), welder) == 2


def test_a_flamethrower_has_an_assault_weapons_reach():
    assert "Far range -1D" in Arena(person("Flamethrower"), person(), at="far").option("attack-0-b1").detail


@pytest.mark.parametrize(("gun", "price"), [("Laser Pistol", 0), ("Plasma Gun", 0), (PISTOL, 7)])
def test_a_power_pack_is_recharged_and_not_bought_again(gun, price):
    shooter = person(gun)
    shooter.loaded[gun] = 0
    assert price_of_restocking(shooter, BOOK) == price


def test_toil_can_reopen_a_wound():
    patient = person()
    patient.wounds, patient.prognosis = 1, Prognosis(Injury.MODERATE, 2)
    scene, ref = ordeal(patient, perils=[Peril(hazard=Danger.TOIL, lasts="1 hour")]), script(*MISS, 5)
    while scene.step(ref) is None:
        pass
    assert patient.prognosis.days == 7


@pytest.mark.parametrize(("second", "days"), [(2, 2), (6, 5)])
def test_a_hero_point_rerolls_a_long_recovery_and_the_shorter_stands(second, days):
    patient = hero(points=1)
    purse = patient.purse(GroupPoints(orders=Orders.ALWAYS))
    assert recovery_days(script(5, second, answers=["yes"]), Injury.MODERATE, purse) == days
    assert patient.hero_points == 0


def test_a_guided_missile_left_standing_is_fired_from_afar_at_its_own_range():
    field = Field({"members": [someone("Guided Anti-Tank Missile")]}, crewing("Ground Car"))
    field.play("a1", "emplace-0")
    gunner = field.battle.fighter("a1")
    gunner.band, gunner.moved = 5, True  # Near the car, where a heavy weapon is at -1D
    shot = next(order for order in field.prompt("a1").orders if order.title == "Fire")
    assert (shot.distance.label, shot.aim().net) == ("Far", 0)
    assert not [key for key in field.offered("a1") if key.startswith(("emplace", "detonate"))]


def psionic_chase(power, *faces):
    """A psion passenger uses a power on the lone driver of the other car."""
    chase = road(car(person(), person(powers=[power])), car(person(), side="b"))
    strike = next(o for o in orders(chase, chase.rides[0], 1).values() if o.title == "Strike")
    strike.carry_out(ref := script(*faces))
    assert ref.spent
    return chase, chase.rides[1].crew[0]


@pytest.mark.parametrize(("power", "more"), [("Mind Blast", ()), ("Mind Lock", (3, 3))])
def test_a_power_over_the_mind_stops_a_lone_driver(power, more):
    chase, _ = psionic_chase(power, *HIT, *MISS, *more)
    assert chase.rides[1].fate is VehicleFate.STOPPED


def test_mind_control_gives_the_psion_a_drivers_orders_until_the_chase_ends():
    chase, victim = psionic_chase("Mind Control", *HIT, *MISS)
    assert victim.seat == "a"
    chase.turns = 1
    assert Chase("", chase).step(script())
    assert (victim.seat, victim.states) == ("b", {})


def test_choke_goes_on_from_turn_to_turn_in_a_chase():
    chase, victim = psionic_chase("Choke", *HIT, *MISS, 4)
    Chase("", chase).step(script(*MISS, 5, 3, 3))
    assert victim.stamina == 14 - 4 - 5


def test_concentration_takes_an_action_in_a_chase():
    chase, victim = psionic_chase("False Perception", *HIT)
    Chase("", chase).step(script(*MISS, 3, 3, answers=["yes"]))
    assert State.DELUDED in victim.states
    assert [hand.id for hand in yet_to_act(chase, chase.rides[0])] == ["a1"]


def test_a_maverick_buys_an_action_in_a_chase():
    chase = road(ride := car(hero(talents=["Maverick"], points=1)), car(person(), side="b"))
    next(o for o in orders(chase, ride).values() if o.title == "Another action").carry_out(script())
    assert (chase.actions(ride, ride.driver), ride.driver.hero_points) == (2, 0)
    assert Situation.EXPOSED in ride.driver.flags


def test_dousing_someone_takes_both_actions_over_range_bands():
    chase = road(ride := car(person()), car(person(), side="b"), bands=True)
    ride.driver.burning, ride.doings.acted = "2d6", ["a1"]
    assert "Put out the flames" not in [order.title for order in orders(chase, ride).values()]


def test_a_rocket_that_hits_a_vehicle_catches_those_near_it_and_ends_invisibility():
    theirs = crewing("Ground Car")
    theirs["members"].append(someone())
    field = Field({"members": [someone("Rocket Launcher", archetype="Mystic", powers=["Invisibility"])]}, theirs)
    gunner = field.battle.fighter("a1")
    gunner.running = "Invisibility"
    shot = next(order for order in field.prompt("a1").orders if order.title == "Fire")
    shot.carry_out(script(6, 6, 6, 1, 1, 1, 2, 2, 2, 2))  # a hit, AV 3 against the car, and 8 damage
    assert ([each.stamina for each in field.battle.teams[1].fighters], gunner.running) == ([14, 6], "")


def test_a_mounted_launcher_can_be_loaded_with_other_grenades():
    launcher = BOOK.find(BOOK.weapon_versions, "Mounted Grenade Launcher (fragmentation)")
    ride = crewed_vehicle(BOOK.find(BOOK.vehicles, "Ground Car"), "car", "Car", [person()], BOOK, [launcher])
    assert (ride.mounts[0].arm.damage, ride.mounts[0].loaded) == ("3d6+3", 50)


def test_endurance_wins_back_a_die_for_a_hardship_that_the_referee_names():
    arena = Arena(person(talents=["Endurance"]), person())
    arena.run(lambda ref: call_on_referee(ref, arena.battle, arena.a1, True), answers=["endurance", "helps"])
    assert names(throw_dice(arena.battle, arena.a1, Skill.PHYSICAL)) == ["Endurance +1D"]


@pytest.mark.parametrize(("wounds", "old", "rages"), [(0, 0, False), (1, 0, True), (1, 1, False)])
def test_a_berserker_may_rage_at_a_fresh_wound_with_no_stamina_lost(wounds, old, rages):
    arena = Arena(person(talents=["Berserker"]), person())
    arena.a1.wounds, arena.a1.old_wounds = wounds, old
    assert any(option.label.startswith("Berserker") for option in arena.prompt().options()) is rages
