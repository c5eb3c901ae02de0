"""Rules that the book gives in a sentence of an entry's description."""

import re

import pytest

from sixfold import xd6
from sixfold.games.xd6.catalogue.vocabulary import Move, Situation, State
from sixfold.games.xd6.hazards.perils import Air, Danger, Peril
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.between_scenes import rest, take_back, wear_off
from sixfold.games.xd6.people.clock import HOUR
from sixfold.games.xd6.people.improvising import allowed_dice, judged_effects
from sixfold.games.xd6.people.make_profiles import creature_profile
from sixfold.games.xd6.people.referee_calls import open_calls
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.turns import yet_to_act
from tests.games.xd6.designs import BOOK
from tests.games.xd6.fights.arena import HIT, MISS, PISTOL, Arena, beast, person
from tests.games.xd6.mixed.field import Field, crewing, someone
from tests.games.xd6.people.scenes import car, ordeal, orders, road, script


def endure(someone, *answers, **peril):
    """Play a hazard that must need no dice."""
    scene, ref = ordeal(someone, perils=[Peril(**peril)]), script(answers=answers)
    while scene.step(ref) is None:
        pass
    assert ref.spent
    return someone


@pytest.mark.parametrize(
    ("hazard", "kit", "hours"),
    [(Danger.TOIL, [], 10), (Danger.TOIL, ["Exoskeleton"], 20), (Danger.SLEEPLESSNESS, [], 20)],
)
def test_fatigue_comes_of_over_ten_hours_work_or_under_four_hours_sleep(hazard, kit, hours):
    assert not endure(person(*kit), hazard=hazard, lasts=f"{hours} hours").states
    assert State.FATIGUED in endure(person(*kit), "face-it", hazard=hazard, lasts=f"{hours + 1} hours").states


def test_a_days_water_or_two_days_food_is_one_item():
    assert (BOOK.gear["water"].load(None), 2 * BOOK.gear["food"].load(None)) == (1, 1)
    walker = endure(person("Water"), "use-water", hazard=Danger.THIRST, lasts="44 hours")  # a day, and 20 hours' grace
    assert (walker.states, walker.stock["Water"]) == ({}, 0)


def test_nothing_heals_in_a_hibernation_suite():
    sleeper = person(cybernetics=["Hibernation Suite"])
    sleeper.active["Hibernation Suite"], sleeper.locked["Blink"] = 100 * HOUR, HOUR
    assert endure(sleeper, hazard=Danger.REST, lasts="8 hours").locked


def test_an_amphibian_does_not_drown():
    assert endure(beast("amphibious"), hazard=Danger.SUFFOCATION, air=Air.WATER, lasts="1 hour").up


@pytest.mark.parametrize(("size", "clings"), [("Small (3)", True), ("Small (4)", False)])
def test_an_animal_below_size_four_clings_for_free(size, clings):
    sheet = xd6.generate("creature", 1).edit({"size": size, "trait_1": "Roar", "trait_2": "Trunk", "abilities": "0"})
    assert (Move.CLIMB in creature_profile(sheet.result.creature, BOOK).moves) == clings


@pytest.mark.parametrize("water", [False, True])
def test_hyper_touch_is_useless_against_swimmers(water):
    arena = Arena(beast("hyper-touch"), person(), at="close", light="dark", water=water)
    assert any("Hyper Touch" in die for die in arena.dice()) != water


def test_a_poisonous_skin_fatigues_until_an_hourly_physical_throw():
    arena = Arena(person(), beast("poisonous"), at="close")
    arena.act("attack-0-b1", HIT, 1)
    arena.run(lambda ref: resolve_aftermath(ref, arena.battle), (6, 4, 3), (6, 4, 4))  # at -1D, being Fatigued
    victim = take_back(arena.a1)
    rest(script(), victim, HOUR)
    assert State.FATIGUED in victim.states
    rest(script(), victim, HOUR)
    assert not victim.states


def test_a_neural_whips_pain_throws_its_victim_to_the_ground():
    arena = Arena(person("Neural Whip"), person(), at="close")
    arena.act("attack-0-b1", HIT, 1, 1, MISS, (2, 3))
    assert (arena.b1.states[State.INCAPACITATED], State.PRONE in arena.b1.states) == (5, True)


def test_hardy_is_spent_on_a_first_hit_that_an_energy_shield_takes():
    arena = Arena(person(PISTOL), person("Energy Shield", talents=["Hardy"]))
    arena.act("attack-0-b1", HIT)
    assert Situation.FIRST_HIT not in arena.b1.flags


@pytest.mark.parametrize(("loaded", "goes_on"), [(16, True), (15, False)])
def test_suppressive_fire_ends_when_the_weapon_runs_out(loaded, goes_on):
    arena = Arena(person("Assault Rifle"), person())
    arena.a1.loaded["Assault Rifle"] = loaded
    arena.act("suppress-0-b1", (1, 1, 1))
    assert bool(arena.a1.suppressing) == goes_on


@pytest.mark.parametrize(("knowledge", "blocked"), [((4, 4), False), ((4, 3), True)])
def test_a_knowledge_throw_escapes_memory_block(knowledge, blocked):
    arena = Arena(person(archetype="Mystic", powers=["Memory Block"]), person())
    arena.act("referee", HIT, knowledge, answers=["memory-block", "hinders-b1"])
    assert bool(arena.b1.passing) == blocked


def test_a_power_that_is_begun_between_scenes_runs_out():
    arena = Arena(person(archetype="Mystic", powers=["Second Wind"]), person())
    arena.use("Second Wind", HIT)
    wear_off(arena.a1, 1)
    assert arena.a1.running
    wear_off(arena.a1, HOUR)
    assert not arena.a1.running


def test_a_crossbow_takes_two_actions_to_reload_in_a_chase():
    ours = car(person("Crossbow"))
    state = road(ours, car(person(), side="b"))
    ours.crew[0].loaded["Crossbow"] = 0
    orders(state, ours)["reload-gun1"].carry_out(script())
    Chase("", state).step(script(3, 3))
    assert (state.turn, yet_to_act(state, ours)) == (2, [])


def test_a_vehicle_takes_two_actions_to_come_from_distant_to_near():
    field = Field(crewing("Ground Car"), {"members": [someone()]}, at="distant")
    field.battle.fighter("b1").band = 6
    assert [key for key in field.offered("a1") if re.fullmatch(r"drive-\d", key)] == ["drive-2", "drive-3", "drive-4"]


def test_adapting_a_vehicle_for_a_control_rig_adds_a_tenth_to_its_cost():
    ride = Field(crewing("Ground Car", control_rig=True), {"members": [someone()]}).battle.vehicles[0]
    assert (ride.rigged, ride.cost) == (True, 11_000)


@pytest.mark.parametrize(("spent", "works"), [(9, True), (10, False)])
def test_a_ring_lasers_battery_lasts_ten_minutes(spent, works):
    arena = Arena(person("Ring Laser"), person())
    arena.a1.drained["Ring Laser"] = spent
    assert any(call.effect.throw for call in open_calls(arena.battle, arena.a1)) == works


def test_a_medical_scanner_adds_a_die_to_seeing_that_someone_is_a_robot():
    scanners = [k for k in judged_effects(person("Bioscanner").dice_knacks, Skill.TECHNOLOGY) if k.source != "Diplomat"]
    assert list(map(str, allowed_dice(scanners))) == ["Bioscanner +1D"]
