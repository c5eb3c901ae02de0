"""Limits within a round, attacks that take no action, and light, on foot and in a chase."""

import pytest

from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.rules.referee import Against
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.turns import begin_round, begin_turn
from sixfold.games.xd6.people.attack_dice import attack_dice
from sixfold.games.xd6.people.attacks import HitRoll, expend
from sixfold.games.xd6.people.hits import SHIELD_DOWN
from sixfold.games.xd6.people.make_profiles import robot_profile
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.people.referee_calls import call_on_referee, open_calls
from sixfold.games.xd6.people.setting import Light
from sixfold.games.xd6.people.throws import skill_throw
from sixfold.games.xd6.robots.build import build_robot
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.state import VehicleFate
from sixfold.games.xd6.vehicles.turns import take_action, yet_to_act
from tests.games.xd6.designs import BOOK, design
from tests.games.xd6.fights.arena import HIT, PISTOL, Arena, hero, person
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
    assert (foes_dice(arena, Skill.TECHNOLOGY), foes_dice(arena, Skill.SOCIAL)) == (
        [f"Humanoid ({variety}) {dice}D"],
        [],
    )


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


def chase_of(attacker, foes=2, boarding=False, **options):
    chase = road(car(attacker), car(*(person() for _ in range(foes)), side="b"), **options)
    if boarding:
        chase.rides[0].crew.insert(0, car(person(), side="c").crew[0])
        chase.rides[0].away["a1"] = "car-b"
    return chase, chase.rides[0].crew[-1], chase.rides[1].crew


class Watched(Scripted):
    """Every attack in `hits` lands and the rest miss. It keeps each attack's target and penalties."""

    def __init__(self, *faces, answers, hits=()):
        super().__init__(faces, answers, rulebook=BOOK)
        self.hits, self.attacks = hits, []

    def roll(self, dice, why, by=None, modifiers=()):
        if not isinstance(why, Against):
            return super().roll(dice, why, by, modifiers)
        self.attacks.append((why[1], [die for die in names(modifiers) if die.endswith("D") and "Cover" not in die]))
        return HitRoll(len(self.attacks) in self.hits)


def act(chase, hand, *answers, faces=(), hits=()):
    take_action(ref := Watched(*faces, answers=answers, hits=hits), chase, chase.rides[0], hand)
    assert ref.spent
    return ref.attacks


def test_each_burst_of_an_action_has_its_own_target():
    both = [("B1", ["Automatic fire -1D"]), ("B2", ["Automatic fire -1D"])]
    chase, hand, _ = chase_of(person("Assault Rifle"))
    assert act(chase, hand, "strike-gun1-burst-b1-of-car-b", "strike-gun1-burst-b2-of-car-b") == both
    assert hand.loaded["Assault Rifle"] == hand.arm.magazine - 10
    arena = Arena(person("Assault Rifle"), [person(), person()])
    journal = arena.act("auto-0-b1", *[1] * 6, answers=["attack-0-b2"]).journal
    assert [line.split()[2] for line in journal if "misses" in line] == ["B1", "B2"]


@pytest.mark.parametrize("combat", [0, 1])
def test_frenzy_in_a_chase_is_from_the_hip_and_limited_by_combat(combat):
    chase, hand, foes = chase_of(person(PISTOL, skills={"combat": combat}), 3)
    for foe in foes:
        foe.stamina = 1
    keys = [f"strike-gun1-b{number}-of-car-b" for number in range(1, combat + 2)]
    attacks = act(chase, hand, *keys, faces=[1] * 2 * len(keys), hits=(1, 2))
    assert attacks == [("B1", []), ("B2", ["Frenzy -1D"])][: combat + 1]


def test_two_fisted_fires_the_off_hand_once_a_turn_in_a_chase():
    chase, hand, _ = chase_of(person({"item": PISTOL, "count": 2}, talents=["Two-Fisted"]), bands=True)
    chase.rides[1].band, key = 1, "strike-gun1-b1-of-car-b"
    assert act(chase, hand, key, key) == [("B1", []), ("B1", ["Off hand -1D"])]
    assert act(chase, hand, key) == [("B1", ["Second attack -1D"])]


def test_whirlwind_buys_a_boarder_another_blow():
    chase, hand, _ = chase_of(hero("Sword", talents=["Whirlwind"], points=1), boarding=True)
    assert act(chase, hand, "another-melee-attack", "strike-gun2-b2-of-car-b") == [("B2", [])]
    assert (hand.hero_points, hand in yet_to_act(chase, chase.rides[0])) == (0, True)


def test_a_boarder_who_stops_the_car_is_left_behind_with_no_extra_attack():
    boarder = person("Sword", skills={"combat": 2, "physical": 2})
    chase, hand, (driver,) = chase_of(boarder, foes=1, boarding=True)
    driver.stamina = 1
    assert act(chase, hand, "strike-gun2-b1-of-car-b", faces=[1] * 3, hits=(1,)) == [("B1", [])]
    assert not chase.rides[1].running
    assert hand not in yet_to_act(chase, chase.rides[0])


def test_quick_draw_comes_before_the_first_action_of_a_chase():
    chase, hand, _ = chase_of(person(PISTOL, talents=["Quick Draw"]))
    chase.turn, key = 0, "strike-gun1-b1-of-car-b"
    Chase("", chase).step(ref := Watched(6, 1, answers=[key]))
    assert (ref.attacks, act(chase, hand, key)) == ([("B1", ["Quick Draw -1D"])], [("B1", [])])


@pytest.mark.parametrize(("roll", "fate"), [((2, 2), VehicleFate.SURRENDERED), ((2, 3), VehicleFate.RUNNING)])
def test_emotion_forces_a_crews_morale_check(roll, fate):
    chase, *_ = chase_of(person(powers=["Emotion"]))
    strike = next(order for key, order in orders(chase, chase.rides[0]).items() if key.startswith("strike"))
    strike.carry_out(ref := script(*HIT, *roll, 4, 4))
    assert (ref.spent, chase.rides[1].fate) == (True, fate)


def test_a_second_burst_stays_on_its_target_unless_another_is_chosen():
    chase, hand, _ = chase_of(person("Assault Rifle"))
    assert [target for target, _ in act(chase, hand, "strike-gun1-burst-b2-of-car-b")] == ["B2", "B2"]
    journal = Arena(person("Assault Rifle"), [person(), person()]).act("auto-0-b2", *[1] * 6).journal
    assert [line.split()[2] for line in journal if "misses" in line] == ["B2", "B2"]
