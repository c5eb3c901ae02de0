from fractions import Fraction

import pytest

from sixfold.games.xd6.fights.morale import make_due_morale_checks
from sixfold.games.xd6.fights.state import reach
from sixfold.games.xd6.fights.turns import begin_turn
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.people.setting import Light
from tests.games.xd6.fights.arena import HIT, MISS, PISTOL, Arena, person


@pytest.mark.parametrize(
    ("weapon", "row"),
    [
        (PISTOL, (0, 0, -2, None)),
        ("Carbine", (-2, 0, -1, -2)),
        ("Rifle", (-3, 0, 0, -1)),
        ("Sword", (0, None, None, None)),
        ("Anti-Aircraft Launcher", (None, -1, 0, 0)),
        ("Fragmentation Grenade", (0, -1, None, None)),
    ],
)
def test_the_range_table(weapon, row):
    for at, dice in zip(("close", "near", "far", "distant"), row, strict=True):
        arena = Arena(person(weapon), person(), at)
        assert ("attack-0-b1" in arena.offered()) == (dice is not None)
        if dice is not None:
            assert [die for die in arena.dice() if "range" in die] == [f"{at.title()} range {dice}D"] * bool(dice)


@pytest.mark.parametrize(
    ("field", "dice"),
    [
        ({"light": Light.DIM}, ["Dim light -1D"]),
        ({"light": Light.DARK}, ["Darkness -2D"]),
        ({"zero_g": True}, ["Recoil in zero-G -1D"]),
    ],
)
def test_the_ground_hinders_a_shot(field, dice):
    assert Arena(person(PISTOL), person(), **field).dice() == dice


def test_cover_does_not_stack_with_lying_prone():
    arena = Arena(person(PISTOL), person(skills={"combat": 3}), cover=(5,))
    arena.act("drop", who="b1")
    assert (arena.dice(), arena.turn.actions) == (["Prone target -1D", "Skilled target -1D"], 2)
    arena.act("cover", who="b1")
    assert arena.dice() == ["Cover -2D", "Skilled target -1D"]


def test_the_odds_on_a_shot_are_those_of_hitting_and_beating_armor():
    arena = Arena(person(PISTOL, skills={"combat": 1}), person("Bulletproof Vest", tier=Tier.GRUNT))
    hit, through = Fraction(21, 36), Fraction(30, 36)  # 7+ on 2d6, then 5+
    odds = {band.label: share for band, share in arena.option("attack-0-b1").odds.solve().items()}
    assert odds == {"Miss": 1 - hit, "Out": hit * through, "No harm": hit * (1 - through)}


def test_a_second_shot_is_at_a_penalty_and_a_second_blow_is_not():
    for weapon, dice in ((PISTOL, ["Second attack -1D"]), ("Sword", [])):
        arena = Arena(person(weapon), person(), "close")
        arena.act("attack-0-b1", MISS)
        assert arena.dice() == dice


def test_aiming_gives_a_die_to_a_single_shot_until_the_aimer_is_hurt():
    arena = Arena(person("Carbine"), person(PISTOL))
    arena.act("aim")
    assert (arena.dice(), arena.dice("auto-0-b1")) == (["Aimed +1D"], ["Automatic fire -1D"])
    arena.act("attack-0-a1", HIT, 1, 1, who="b1")
    assert arena.dice() == []


def test_two_actions_of_automatic_fire_are_four_rolls_and_twenty_bullets():
    arena = Arena(person("Assault Rifle"), person())
    arena.act("auto-0-b1", (6, 6, 1), (6, 6, 1))
    arena.act("auto-0-b1", (6, 6, 1, 1), (6, 6, 1, 1))
    assert (arena.a1.loaded["Assault Rifle"], arena.b1.stamina) == (10, 14)


def test_an_empty_gun_needs_an_action_and_a_spare_magazine():
    arena = Arena(person({"item": "Revolver", "magazines": 1}), person())
    arena.a1.loaded["Revolver"] = 0
    assert "attack-0-b1" not in arena.offered()
    arena.act("reload-0")
    assert (arena.a1.loaded["Revolver"], arena.turn.actions) == (6, 1)
    arena.act("attack-0-b1", MISS)
    assert "reload-0" not in arena.offered()


def test_suppressive_fire_adds_no_skill_and_catches_whoever_runs():
    arena = Arena(person("Assault Rifle", skills={"combat": 4}), person())
    arena.act("suppress-0-b1", (6, 4, 3))
    assert (arena.a1.loaded["Assault Rifle"], arena.b1.stamina) == (15, 14)
    assert "suppress-0-b1" not in arena.offered()
    arena.run(lambda ref: make_due_morale_checks(ref, arena.battle), (1, 2), (3, 3), (4, 4, 4), (1, 1, 1))
    assert (arena.b1.fate, arena.b1.stamina) == (Fate.FLED, 11)


def test_a_grenade_catches_all_at_close_range_and_a_dive_takes_a_die_off():
    arena = Arena(person("Fragmentation Grenade"), [person(), person(), person()])
    arena.b2.spot = arena.b1.spot
    arena.act("attack-0-b1", (6, 6, 6), MISS, (2, 2, 2), HIT, (6, 1, 1, 1))
    assert [each.stamina for each in (arena.b1, arena.b2, arena.b3)] == [14 - 9, 14 - 6, 14]
    assert "attack-0-b1" not in arena.offered()


def test_smoke_hinders_every_shot_and_a_laser_twice():
    arena = Arena(person("Smoke Grenade", "Laser Pistol"), person(PISTOL))
    arena.act("attack-0-b1", (6, 6, 6), 3)
    arena.a1.this_round, arena.a1.in_hand = [], 1
    assert arena.battle.smoke == {5: 4}
    assert (arena.dice("attack-0-a1", "b1"), arena.dice("attack-1-b1")) == (["Smoke -1D"], ["Laser -1D", "Smoke -1D"])


def test_a_shotgun_attacks_everyone_close_to_its_target_and_armor_counts_double():
    arena = Arena(person("Shotgun"), [person("Bulletproof Vest"), person()])
    arena.b2.spot = arena.b1.spot
    arena.act("attack-0-b1", (1, 4, 4), (3, 3, 3, 3), (1, 4, 4), (1, 1, 1, 1))
    assert (arena.b1.stamina, arena.b2.stamina) == (10, 10)


def test_fire_burns_each_round_until_two_actions_and_a_throw_put_it_out():
    arena = Arena(person("Molotov Cocktail"), person())
    arena.act("attack-0-b1", (6, 6, 6), MISS, (1, 1), MISS)
    arena.run(lambda ref: begin_turn(ref, arena.battle, arena.b1), (2, 2))
    assert arena.b1.stamina == 14 - 3 - 5
    arena.act("douse-b1", HIT, who="b1")
    assert (arena.b1.burning, arena.turn.actions) == ("", 0)


def test_a_stunner_knocks_out_without_a_wound():
    arena = Arena(person("Stunner"), person())
    arena.act("attack-0-b1", HIT, (6, 6, 6))
    assert (arena.b1.fate, arena.b1.wounds) == (Fate.UNCONSCIOUS, 0)


def test_a_bipod_steadies_a_bulky_gun_until_it_moves():
    arena = Arena(person({"item": "Light Machine Gun", "accessories": ["Bipod"]}), person(), "far")
    assert arena.dice() == ["Bulky -1D"]
    arena.act("brace")
    assert arena.dice() == []
    arena.act("move-4")
    assert arena.dice() == ["Bulky -1D"]


def test_frenzy_gives_as_many_shots_as_combat_each_at_one_die_less():
    arena = Arena(person(PISTOL, skills={"combat": 2}), [person(tier=Tier.GRUNT) for _ in range(4)])
    hip = (6, 6, 6), (1, 1)
    arena.act("attack-0-b1", HIT, (1, 1), *hip, *hip, answers=["attack-0-b2", "attack-0-b3"])
    assert [each.id for each in arena.battle.standing("b")] == ["b4"]


def test_frenzy_in_melee_is_limited_by_physical_for_the_battle():
    arena = Arena(
        person("Dagger", skills={"combat": 3, "physical": 1}), [person(tier=Tier.GRUNT) for _ in range(3)], "close"
    )
    ref = arena.act("attack-0-b1", HIT, (1, 1), HIT, (1, 1), answers=["attack-0-b2"])
    assert (ref.asked, arena.b3.up) == (["ExtraAttack"], True)


def test_leaving_melee_draws_a_free_blow_unless_one_disengages():
    arena = Arena([person(), person()], person("Sword"), "close")
    arena.act("move-3", HIT, (1, 1, 1))
    arena.act("disengage", who="a2")
    arena.act("move-3", who="a2")
    assert (arena.a1.stamina, arena.a2.stamina) == (11, 14)


def test_far_is_three_moves_from_melee():
    arena = Arena(person("Sword"), person(), "far")
    for key in ("move-4", "move-5", "charge-b1"):
        assert "attack-0-b1" not in arena.offered()
        arena.act(key)
    assert reach(arena.a1, arena.b1) == "close"
