import pytest

from sixfold.games.xd6.catalogue.machines import Going
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.vehicles.damage import check_driver, check_power
from sixfold.games.xd6.vehicles.scenario import ChaseScenario
from sixfold.games.xd6.vehicles.state import VehicleFate
from sixfold.inputs.convert import convert
from tests.games.xd6.designs import BOOK
from tests.games.xd6.fights.arena import person
from tests.games.xd6.people.scenes import car, orders, road, script


def chase(ours, theirs, **more):
    sides = [{"name": "a", "vehicles": [ours], "fleeing": True}, {"name": "b", "vehicles": [theirs]}]
    return convert({"game": "xd6", "kind": "chase", "sides": sides, **more}, ChaseScenario).opening(BOOK)()


def test_a_mount_can_hit_a_passenger():
    ours, theirs = car(person(), mounts=["Heavy Machinegun"]), car(person(), person(), side="b", model="Pickup Truck")
    order = orders(road(ours, theirs), ours)["strike-gun1-b2-of-car-b"]
    assert "Cover -2D" in order.detail()
    order.carry_out(script(6, 6, 6, 6, 1, 1, 1, 1, 1))
    assert ([hand.stamina for hand in theirs.crew], ours.mounts[0].loaded) == ([14, 9], 99)


def test_suppressive_fire_attacks_everyone_aboard_and_can_break_npcs():
    ours, theirs = car(person("Assault Rifle")), car(person(), person(), side="b")
    misses = [1] * 5 * 2  # two throws at -1D and -2D for cover
    ref = script(*misses, 2, 2, 4, 4, *misses)
    orders(road(ours, theirs), ours)["suppress-gun1-car-b"].carry_out(ref)
    assert ref.spent
    assert (theirs.fate, ours.driver.loaded["Assault Rifle"]) == (VehicleFate.SURRENDERED, 30 - 15)


@pytest.mark.parametrize(("model", "fate"), [("Sky Car", VehicleFate.STOPPED), ("Helicopter", VehicleFate.DESTROYED)])
def test_an_autopilot_lands_an_ionic_vehicle_with_no_pilot(model, fate):
    ours = car(person(), model=model)
    ours.driver.fate = Fate.DEAD
    check_driver(script(), road(ours, car(person(), side="b")), ours)
    assert ours.fate is fate


def test_an_autopilot_lands_a_crippled_ionic_vehicle_with_no_throw():
    ours = car(person(), model="Sky Car")
    ours.hits["engine"] = 2
    check_power(script(), road(ours, car(person(), side="b")), ours)
    assert ours.fate is VehicleFate.STOPPED


def test_a_runner_rolls_physical_for_position_and_rough_ground_slows_only_the_car():
    runner = {"model": "On foot", "crew": [{"name": "Ana", "skills": {"physical": 2}}]}
    truck = {"model": "Ground Car", "crew": [{"name": "Bo", "skills": {"vehicles": 1}}]}
    for going, faces, positions in (
        (Going.GOOD, (6, 5, 1, 4), [1 + 2, 4 + 1]),
        (Going.VERY_ROUGH, (6, 5, 1, 4), [6 + 2, 1 + 1]),
    ):
        scene = chase(runner, truck, route=[{"obstacle": "Concrete", "going": going.value}])
        for ride in scene.road.rides:
            ride.driver.hero_points = ride.group.points = 0
        scene.step(script(*faces))
        assert [ride.position for ride in scene.road.rides] == positions


def test_a_runner_has_no_cover_and_no_armor_to_throw_av_against():
    scene = chase({"model": "On foot", "crew": ["Guard"]}, {"model": "Light Tank", "crew": ["Guard"]})
    offered = orders(scene.road, scene.road.rides[1])
    assert not [key for key in offered if key.startswith(("fire", "force"))]
    assert "Cover" not in offered["strike-gun1-a1-1-of-a1"].detail()


def test_piercing_rockets_can_be_mounted_or_carried():
    rocket = ["Rocket Launcher (piercing rocket)"]
    ours = {"model": "Ground Car", "mounts": rocket, "crew": [{"npc": "Guard", "weapons": rocket}]}
    guns = chase(ours, {"model": "Ground Car", "crew": ["Guard"]}).road.rides[0].guns
    assert [gun.arm.av for gun in guns if "piercing" in gun.name] == ["4d6", "4d6"]
