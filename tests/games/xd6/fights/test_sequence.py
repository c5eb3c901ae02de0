import pytest

from sixfold.games.xd6.basics.hero_points import Orders
from sixfold.games.xd6.fights.morale import make_due_morale_checks
from sixfold.games.xd6.fights.state import FighterTurn, reach
from sixfold.games.xd6.fights.turns import in_order
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import Tier
from tests.games.xd6.fights.arena import HIT, MISS, PISTOL, Arena, beast, hero, person, robot


def test_the_side_with_surprise_picks_the_range_and_has_a_free_round():
    arena = Arena(person(), hero(), None, opened=False)
    arena.battle.teams[0].ambush = True
    arena.step((1, 1, 4, 4), MISS, (1, 1), (6, 6), answers=["far"])
    assert (arena.battle.round, arena.battle.queue, reach(arena.a1, arena.b1)) == (0, ["a1"], "far")


@pytest.mark.parametrize(("face", "distance"), [(4, "far"), (5, "near")])
def test_without_surprise_a_die_sets_the_range(face, distance):
    arena = Arena(person(), person(), None, opened=False)
    arena.step(HIT, HIT, face, (1, 1), (6, 6))
    assert (arena.battle.queue, reach(arena.a1, arena.b1)) == ([], distance)


def test_initiative_ties_go_to_heroes_then_combat_then_a_reroll():
    npcs = [person(), person(), person(skills={"combat": 1})]
    arena = Arena(npcs, hero(), opened=False, surprise=False)
    arena.step((4, 4), (4, 4), (4, 3), (4, 4), (1, 1), (6, 6))
    assert [each.id for each in in_order(arena.battle.everyone)] == ["b1", "a3", "a2", "a1"]


def test_a_held_action_cuts_in_and_takes_the_foes_initiative():
    arena = Arena(person(PISTOL), person(tier=Tier.GRUNT))
    arena.a1.initiative, arena.b1.initiative = 11, 4
    arena.act("hold-moves")
    arena.battle.turns.append(FighterTurn("b1", 2))
    arena.step(answers=["charge-a1", "yes"])
    arena.step(HIT, (1, 1), answers=["attack-0-b1"])
    assert (arena.b1.fate, arena.b1.band, arena.a1.initiative) == (Fate.DOWN, 5, 4)


@pytest.mark.parametrize(("theirs", "fate"), [((4, 3), Fate.FIGHTING), ((4, 4), Fate.FLED)])
def test_npcs_run_after_a_first_death_if_doubled_and_heroes_stay(theirs, fate):
    arena = Arena([person(), person(), hero()], person())
    arena.a2.fate = Fate.DEAD
    arena.run(lambda ref: make_due_morale_checks(ref, arena.battle), (2, 2), theirs)
    assert (arena.a1.fate, arena.a3.fate) == (fate, Fate.FIGHTING)
    arena.run(lambda ref: make_due_morale_checks(ref, arena.battle))


def test_a_dead_leader_takes_a_die_off_morale_and_ice_adds_two():
    arena = Arena([person("Ice"), person(skills={"social": 2})], hero())
    arena.a2.fate = Fate.DEAD
    arena.run(lambda ref: make_due_morale_checks(ref, arena.battle), (1, 1, 6), (6, 6), answers=["yes"])
    assert arena.a1.up


def test_robots_and_hive_minds_never_check_morale():
    arena = Arena([robot(), beast("hive-mind"), person()], person())
    arena.a3.fate = Fate.DEAD
    assert arena.run(lambda ref: make_due_morale_checks(ref, arena.battle)).journal == []


def test_hero_points_come_from_the_characters_own_and_then_from_the_groups():
    arena = Arena(hero(PISTOL, points=1), person())
    group = arena.battle.teams[0].group
    group.points = 1
    arena.act("hero-die")
    assert (arena.dice(), arena.a1.hero_points, group.points) == (["Hero Point +1D"], 0, 1)
    group.orders = Orders.ALWAYS
    arena.act("attack-0-b1", (1, 1, 1), (1, 4, 4), (3, 3), answers=["yes"])
    assert (arena.b1.stamina, group.points) == (8, 0)


def test_a_forced_reroll_stands_even_if_it_is_worse():
    arena = Arena(person(PISTOL), hero(points=1))
    arena.b1.stamina = 5
    ref = arena.act("attack-0-b1", HIT, (3, 3), (6, 6), HIT, answers=["yes"])
    assert "B1 takes 12 damage." in ref.journal


def test_an_improvised_throw_takes_a_difficulty_one_archetype_and_the_talents_allowed():
    second = [{"gain": "archetype", "name": "Agent"}]
    arena = Arena(person(talents=["Intimidating"], xp=5, advances=second, skills={"social": 1}), person())
    answers = ["social", "diplomat,agent,intimidating", "formidable", "shakes-b1"]
    arena.act("throw", (3, 4), answers=answers)
    assert (arena.battle.shaken, arena.turn.actions) == (["b1"], 1)


def test_an_archetype_is_never_offered_on_combat():
    ref = Arena(person(), person()).act("throw", (6, 1, 1, 1, 1, 1), answers=["combat", "impossible"])
    assert ref.asked == ["ChooseSkill", "ChooseDifficulty"]


def test_a_power_that_needs_judgement_is_offered_as_the_referees_call():
    arena = Arena(person(powers=["Suggestion"]), person(PISTOL))
    ref = arena.act("referee", HIT, answers=["suggestion", "hinders-b1"])
    assert "Referee's call" in ref.journal[0]
    assert arena.dice("attack-0-a1", "b1") == ["Suggestion -1D"]
