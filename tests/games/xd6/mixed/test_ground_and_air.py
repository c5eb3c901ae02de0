"""What the ground and the air do to robots, aircraft and people in the wilds."""

from collections import deque

import pytest

import sixfold
from sixfold.games.xd6.catalogue.machines import Going
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.opening import open_fight
from sixfold.games.xd6.generators.drafts import generate
from sixfold.games.xd6.hazards.perils import Danger
from sixfold.games.xd6.people.make_profiles import robot_profile
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.people.setting import together
from sixfold.games.xd6.people.tasks import TASKS
from sixfold.games.xd6.robots.build import build_robot
from sixfold.games.xd6.trade.encounters import wilderness
from sixfold.games.xd6.vehicles.collisions import risk_stalling
from sixfold.games.xd6.vehicles.state import VehicleFate
from sixfold.inputs.errors import InputError
from tests.games.xd6.designs import BOOK, design
from tests.games.xd6.effects.probes import Recorder
from tests.games.xd6.fights.arena import Arena, person
from tests.games.xd6.mixed.field import Field, crewing, someone
from tests.games.xd6.people.scenes import car, road, script
from tests.games.xd6.trade.campaigns import venture


def bot(locomotion, **choices):
    made = build_robot(design("robot", chassis="Small", locomotion=locomotion, brain="High AI", **choices), BOOK)
    return Fighter.fresh("", "", robot_profile(made, BOOK), Tier.REGULAR)


def longest_move(scene):
    bands = [int(key.removeprefix("move-")) for key in scene.offered("a1") if key.startswith("move-")]
    return max((abs(band - scene.battle.fighter("a1").band) for band in bands), default=0)


@pytest.mark.parametrize(
    ("field", "bands"), [({"cover": ()}, 2), ({"cover": tuple(range(1, 9))}, 1), ({"cover": (), "water": True}, 1)]
)
def test_wheels_double_a_move_only_on_open_ground(field, bands):
    assert longest_move(Arena(bot("Wheels"), person(), at="far", **field)) == bands


@pytest.mark.parametrize(("going", "bands"), [(Going.GOOD, 2), (Going.ROUGH, 1)])
def test_rough_going_slows_wheels(going, bands):
    field = {"range": "far", "cover": []}
    scene = Field({"members": ["Moto-Bot"]}, crewing("Ground Car"), field=field, going=going.value)
    assert longest_move(scene) == bands


@pytest.mark.parametrize(
    ("locomotion", "vacuum", "bands"), [("Rotors", False, 2), ("Rotors", True, 0), ("Thrusters", True, 2)]
)
def test_rotors_need_air_and_thrusters_do_not(locomotion, vacuum, bands):
    arena = Arena(bot(locomotion), person(), at="far", vacuum=vacuum, surprise=False)
    open_fight(Recorder(3, ()), arena.battle)
    assert longest_move(arena) == bands
    assert any(key.startswith("rise") for key in arena.offered()) == bool(bands)


def test_a_vacuum_refuses_a_helicopter_and_not_a_grav_car():
    theirs, field = {"members": [someone()]}, {"range": "far", "vacuum": True}
    assert Field(crewing("Grav Car"), theirs, field=field).battle.vehicles[0].running
    with pytest.raises(InputError, match="needs air"):
        Field(crewing("Helicopter"), theirs, field=field)


@pytest.mark.parametrize(
    ("turn", "faces", "fate"),
    [(1, (4, 4), VehicleFate.RUNNING), (1, (3, 4, 6, 6), VehicleFate.STOPPED), (2, (), VehicleFate.RUNNING)],
)
def test_an_aircraft_throws_technology_once_on_entering_strange_air(turn, faces, fate):
    ours = car(person(), model="Helicopter")
    chase, ref = road(ours, car(person(), side="b")), script(*faces)
    chase.turn, chase.route[0].strange_air = turn, True
    risk_stalling(ref, chase, ours)
    assert (ours.fate, ref.spent) == (fate, True)


@pytest.mark.parametrize(("task", "dice"), [("simple-charge", -2), ("crack-weapon", -2), ("slip-handcuffs", -3)])
def test_work_arms_fumble_a_charge_and_add_nothing_to_other_tasks(task, dice):
    worker = bot("Tracks", arms={"Work Arm": 2})
    assert TASKS[task].throw(together([worker]), worker).net == dice


def test_a_trait_names_those_that_go_with_it():
    sheet = generate(BOOK, "creature", 1).edit({"trait_1": "Ambushes"})
    assert "Goes well with Glide or Burrower or Swimmer." in sixfold.xd6.export_sheet(sheet, "markdown")


def meet_event(face):
    """Every later die shows 1, so no one reaches shelter."""
    firm, ref = venture().firm, Recorder(1, ())
    rolls, ref.lots = ref.roll, deque([0])
    ref.roll = lambda dice, *more, **named: rolls(dice, *more, **named) if ref.journal else first(dice)

    def first(dice):
        ref.journal.append("Event")
        return dice.read((face,))

    wilderness._mishap(ref, firm, "mixed")
    return firm, ref.journal


def test_razorgrass_cuts_once_for_each_ten_metres():
    assert meet_event(6)[1].count("Razorgrass: 1d6") == 3


def test_whoever_stays_in_a_blaze_may_catch_fire():
    firm, _ = meet_event(2)
    assert [peril.hazard for peril in firm.perils] == [Danger.FIRE] * len(firm.crew)
