"""Limits within a round, attacks that take no action, and light, on foot and in a chase."""

import pytest

from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.turns import begin_round, begin_turn
from sixfold.games.xd6.people.attack_dice import attack_dice
from sixfold.games.xd6.people.attacks import expend
from sixfold.games.xd6.people.hits import SHIELD_DOWN
from sixfold.games.xd6.people.make_profiles import robot_profile
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.people.referee_calls import call_on_referee, open_calls
from sixfold.games.xd6.people.setting import Light
from sixfold.games.xd6.people.throws import skill_throw
from sixfold.games.xd6.robots.build import build_robot
from sixfold.games.xd6.terms import Skill
from tests.games.xd6.designs import BOOK, design
from tests.games.xd6.fights.arena import HIT, PISTOL, Arena, person
from tests.games.xd6.people.scenes import car, names, orders, road, script


def call(arena, source, verdict):
    arena.run(lambda ref: call_on_referee(ref, arena.battle, arena.a1, True), answers=[source, verdict])


def foes_dice(arena, skill):
    return names(skill_throw(arena.battle, arena.b1, skill, Source("Noticing")).dice)


def test_an_energy_shield_first_rolls_to_recharge_in_the_round_after_the_hit():
    arena = Arena(person(PISTOL), person("Energy Shield"))
    arena.act("attack-0-b1", HIT)
    arena.run(lambda ref: begin_turn(ref, arena.battle, arena.b1))
    for face, down in ((3, True), (4, False)):
        arena.run(lambda ref: begin_round(ref, arena.battle))
        arena.run(lambda ref: begin_turn(ref, arena.battle, arena.b1), face)
        assert (SHIELD_DOWN in arena.b1.spent) is down


@pytest.mark.parametrize(("shots", "quiet"), [([1, 1], True), ([5], True), ([5, 5], False), ([15], False)])
def test_a_silencer_hides_single_shots_or_one_burst_a_round(shots, quiet):
    early, late = (Arena(person({"item": "Assault Rifle", "accessories": ["Silencer"]}), person()) for _ in "12")
    call(early, "silencer", "hinders-b1")
    for arena in (early, late):
        for count in shots:
            expend(script(), arena.battle, arena.a1, arena.a1.arm, count)
    assert foes_dice(early, Skill.STEALTH) == ["Silencer -2D"] * quiet
    assert ("Silencer" in [knack.source for knack in open_calls(late.battle, late.a1, True)]) is quiet


@pytest.mark.parametrize(("variety", "dice"), [("good", -1), ("perfect", -2)])
def test_a_better_humanoid_is_harder_to_see_through(variety, dice):
    body = {"chassis": "Medium", "locomotion": "Two Legs", "brain": "Low AI"}
    made = build_robot(design("robot", **body, upgrades=[f"Humanoid ({variety})"]), BOOK)
    arena = Arena(Fighter.fresh("", "", robot_profile(made, BOOK), Tier.REGULAR), person())
    call(arena, f"humanoid--{variety}-", "hinders-b1")
    assert (foes_dice(arena, Skill.TECHNOLOGY), foes_dice(arena, Skill.SOCIAL)) == ([f"Humanoid {dice}D"], [])


@pytest.mark.parametrize(
    ("light", "kit", "dice"),
    [
        ("dim", [], ["Dim light -1D"]),
        ("dark", [], ["Darkness -2D"]),
        ("dim", ["Night Visor"], ["Dim light -1D", "Night Visor +1D"]),
    ],
)
def test_poor_light_hinders_attacks_in_a_chase(light, kit, dice):
    ours = car(person("Anti-Materiel Rifle", *kit))
    lit, unlit = (orders(road(ours, car(person(), side="b"), light=Light(each)), ours) for each in ("bright", light))
    for key, dice_of in (
        ("fire-gun1-car-b", lambda order: order.aim().dice),
        ("strike-gun1-b1-of-car-b", lambda order: attack_dice(*order.terms())),
    ):
        assert [die for die in names(dice_of(unlit[key])) if die not in names(dice_of(lit[key]))] == dice
