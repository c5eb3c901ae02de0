"""Gear, drugs and robots aboard a vehicle, and jumps, stunts and water."""

import pytest

from sixfold.games.xd6.catalogue.vocabulary import State
from sixfold.games.xd6.crews.craft import AttackResult
from sixfold.games.xd6.people.between_scenes import take_back
from sixfold.games.xd6.people.make_profiles import sample_robot_profile
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.collisions import collide
from sixfold.games.xd6.vehicles.damage import apply_vehicle_damage, ignite
from sixfold.games.xd6.vehicles.state import VehicleFate
from sixfold.games.xd6.vehicles.turns import take_action, yet_to_act
from tests.games.xd6.designs import BOOK
from tests.games.xd6.fights.arena import person
from tests.games.xd6.people.scenes import car, orders, road, script


def meeting(ours, theirs=None, **options):
    theirs = theirs or car(person(), side="b")
    return road(ours, theirs, **options), ours, theirs


def play(rule, *faces, answers=()):
    rule(ref := script(*faces, answers=answers))
    assert ref.spent


def only(offered, start):
    (order,) = (order for key, order in offered.items() if key.startswith(start))
    return order


def robot(stamina=14):
    made = Person.fresh("", "", sample_robot_profile(BOOK.robots["chrome"], BOOK), Tier.REGULAR)
    made.stamina = stamina
    return made


@pytest.mark.parametrize(("gun", "dice"), [("Light Cannon", -1), ("Laser Cannon", -2)])
@pytest.mark.parametrize(("carried", "mounts"), [(["Smoke Grenade"], []), ([], ["Mounted Grenade Launcher"])])
def test_smoke_hinders_fire_for_1d6_plus_1_turns(gun, dice, carried, mounts):
    way, ours, theirs = meeting(car(person(*carried), mounts=mounts), car(person(), side="b", mounts=[gun]))
    theirs.position = 10
    play(only(orders(way, ours), "lay-smoke").carry_out, 1)
    offered = orders(way, theirs)
    assert offered["fire-gun1-car-a"].aim().net == dice
    assert "Smoke -1D" in offered["strike-gun1-a1-of-car-a"].detail()
    for left in ({0: 1}, {}):
        way.queue = []
        Chase("", way).step(script(3, 3))
        assert way.smoke == left


def test_a_neural_booster_doubles_one_turn():
    way, ours, _ = meeting(car(person(cybernetics=["Neural Booster"])), bands=True)
    play(lambda ref: take_action(ref, way, ours, ours.driver), answers=["go-twice"])
    ours.doings.acted += ["a1"] * 3
    assert yet_to_act(way, ours) == [ours.driver]
    assert "go-twice" not in orders(way, ours)
    ours.doings.acted.append("a1")
    assert not yet_to_act(way, ours)


def test_a_neural_booster_can_go_before_anyone_else():
    way, ours, _ = meeting(car(person(cybernetics=["Neural Booster"])))
    play(Chase("", way).step, 1, 6, answers=["yes"])
    assert (way.queue, way.actions(ours, ours.driver)) == (["car-a", "car-b"], 2)


def test_cyberlegs_absorb_a_missed_jump():
    way, ours, _ = meeting(car(person(), person(cybernetics=["Advanced Cyberlegs"])))
    play(orders(way, ours, 1)["jump-across-car-b"].carry_out, 1, 1)
    assert (ours.away, ours.crew[1].stamina) == ({"a2": ""}, 14)


def test_a_packed_gun_is_fetched_with_an_action():
    way, ours, _ = meeting(car(person("Backpack", {"item": "Revolver", "packed": True})))
    assert not any(key.startswith("strike") for key in orders(way, ours))
    play(orders(way, ours)["fetch-0"].carry_out)
    assert only(orders(way, ours), "strike").gun.name == "Revolver"


def test_a_stasis_bomb_stops_a_car():
    way, ours, theirs = meeting(car(person("Stasis Bomb")))
    bomb = only(orders(way, ours), "strike")
    assert bomb.odds()
    bomb.carry_out(script(*[6] * 8))
    assert (State.IN_STASIS in theirs.driver.states, theirs.fate) == (True, VehicleFate.STOPPED)


def test_a_boarder_can_sting_with_a_chem_injector():
    way, ours, _ = meeting(car(person(), person(cybernetics=["Chem Injector"])))
    ours.away["a2"] = "car-b"
    assert "Chem Injector at B1" in [order.label() for order in orders(way, ours, 1).values()]


def test_a_carried_force_shield_takes_five_dice_off_av_and_fails_on_11():
    way, ours, _ = meeting(car(person(), mounts=["Heavy Cannon"]), car(person("Force Shield Generator"), side="b"))
    shot = orders(way, ours)["fire-gun1-car-b"]
    assert shot.av.dice == 0
    play(shot.carry_out, 6, 6, 5, 6)
    assert shot.av.dice == 5


def test_a_robot_checks_no_morale_in_a_fire_and_ice_gives_two_dice():
    inside = 6, 1, 3, 4  # for one turn, with a hit on a weapon that the car lacks
    way, ours, _ = meeting(car(robot()))
    play(lambda ref: ignite(ref, way, ours), *inside)
    way, ours, _ = meeting(car(person("Ice")))
    ours.driver.tier = Tier.REGULAR
    play(lambda ref: ignite(ref, way, ours), *inside, 1, 1, 4, 4, answers=["yes"])
    assert ours.running


def test_self_repair_works_in_a_chase_and_between_scenes():
    way, ours, _ = meeting(car(robot(5)))
    play(orders(way, ours)["referee"].carry_out, answers=["use-self-repair"])
    assert (ours.driver.stamina, take_back(ours.driver).stamina, take_back(robot(0)).stamina) == (6, 14, 0)


@pytest.mark.parametrize(("model", "faces", "turns"), [("Speedboat", [4], 4), ("Cabin Cruiser", [4, 4, 4], 12)])
def test_a_small_boat_sinks_sooner(model, faces, turns):
    way, ours, _ = meeting(car(person(), model=model))
    play(lambda ref: apply_vehicle_damage(ref, way, ours, AttackResult.REGULAR), 1, 1, *faces)
    assert ours.sinking == turns


def test_a_car_that_crashes_into_water_sinks_in_1d6_turns():
    way, ours, _ = meeting(car(person()))
    way.stretch.water = True
    play(lambda ref: collide(ref, way, ours), 1, 1, 1, 6, 6, 3)
    assert (ours.sinking, "stop-the-leak" in orders(way, ours)) == (3, False)


@pytest.mark.parametrize(("model", "can_strike"), [("Ground Car", True), ("APC", False)])
def test_a_passenger_can_leap_from_an_aircraft_on_to_any_vehicle(model, can_strike):
    way, ours, _ = meeting(car(person(), person(), model="Helicopter"), car(person(), side="b", model=model))
    play(orders(way, ours, 1)["jump-across-car-b"].carry_out, 6, 6)
    assert ours.away == {"a2": "car-b"}
    assert any(key.startswith("strike") for key in orders(way, ours, 1)) == can_strike


def test_any_other_stunt_is_one_throw_of_vehicles_and_agility():
    way, ours, _ = meeting(car(person(), model="Sky Car"))
    assert orders(way, ours)["another-stunt"].trial().chance(True) == 26 / 36


def test_a_power_that_does_no_damage_reaches_another_vehicle():
    way, ours, _ = meeting(car(person(archetype="Mystic", powers=["Mind Blast"])))
    assert only(orders(way, ours), "strike").gun.name == "Mind Blast"
