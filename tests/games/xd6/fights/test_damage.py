import pytest

from sixfold.games.xd6.basics.triage import Injury, Prognosis
from sixfold.games.xd6.fights.turns import begin_round, begin_turn
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import Tier
from tests.games.xd6.fights.arena import HIT, MISS, PISTOL, Arena, beast, hero, person, robot


def finish(arena, *faces, answers=()):
    return arena.run(lambda ref: resolve_aftermath(ref, arena.battle), *faces, answers=answers)


@pytest.mark.parametrize(("weapon", "left"), [("Dagger", 14 - 2), (PISTOL, 14 - 6)])
def test_plate_mail_stops_six_from_a_blade_and_two_from_a_gun(weapon, left):
    arena = Arena(person(weapon), person("Plate Mail"), "close")
    arena.act("attack-0-b1", HIT, (4, 4))
    assert arena.b1.stamina == left


def test_a_hero_throws_to_fight_on_at_a_die_less_for_each_further_wound_and_the_fourth_kills():
    arena = Arena(person("Dagger"), hero(), "close")
    arena.b1.stamina = 2
    for wounds in (1, 2, 3):
        arena.act("attack-0-b1", HIT, (1, 1), (6,) * (1 + wounds))
        assert (arena.b1.wounds, arena.b1.up) == (wounds, True)
    arena.act("attack-0-b1", HIT, (1, 1))
    assert arena.b1.fate is Fate.DEAD


@pytest.mark.parametrize(("last", "fate"), [(4, Fate.DOWN), (5, Fate.DEAD)])
def test_one_hit_of_more_than_twice_stamina_kills(last, fate):
    arena = Arena(person("Anti-Materiel Rifle"), person())
    arena.act("attack-0-b1", HIT, (6, 6, 6, 6, last))
    assert arena.b1.fate is fate


@pytest.mark.parametrize(("tier", "hits"), [(Tier.GRUNT, 1), (Tier.HENCHMAN, 2), (Tier.REGULAR, 7)])
def test_how_many_scratches_put_someone_out(tier, hits):
    arena = Arena(person("Dagger"), person(tier=tier), "close")
    for _ in range(hits):
        assert arena.b1.up
        arena.act("attack-0-b1", HIT, (1, 1))
    assert arena.b1.fate is Fate.DOWN


@pytest.mark.parametrize(("last", "fate"), [(1, Fate.SHUT_DOWN), (6, Fate.DESTROYED)])
def test_a_robot_shuts_down_at_its_durability_and_is_destroyed_at_twice_that(last, fate):
    arena = Arena(person("Anti-Materiel Rifle"), robot())
    assert (arena.b1.stamina, arena.b1.profile.armor) == (10, 4)
    arena.act("attack-0-b1", HIT, (6, 6, 3, 3, last))
    assert (arena.b1.fate, arena.b1.wounds) == (fate, 0)


def test_an_emp_grenade_harms_a_robot_and_not_a_person():
    arena = Arena(person("EMP Grenade"), [person(), robot()])
    arena.b2.spot = arena.b1.spot
    arena.act("attack-0-b1", (6, 6, 6), (1, 1, 1), (6, 6, 6, 6))
    assert (arena.b1.stamina, arena.b2.fate) == (14, Fate.SHUT_DOWN)


def test_an_energy_shield_stops_one_hit_and_recharges_on_a_four():
    arena = Arena(person("Dagger"), person("Energy Shield"), "close")
    arena.act("attack-0-b1", HIT)
    arena.act("attack-0-b1", HIT, (1, 1))
    arena.run(lambda ref: begin_round(ref, arena.battle))
    arena.run(lambda ref: begin_turn(ref, arena.battle, arena.b1), 4)
    arena.act("attack-0-b1", HIT)
    assert arena.b1.stamina == 12


@pytest.mark.parametrize(
    ("faces", "found"),
    [
        ((1, 2), Prognosis(Injury.DEATH)),
        ((2, 2, *[2] * 6, *HIT), Prognosis(Injury.CRITICAL, 84)),
        ((2, 2, *[2] * 6, *MISS, 5), Prognosis(Injury.CRITICAL, 84, "an arm lost")),
        ((3, 4, 1, 2, 3), Prognosis(Injury.SEVERE, 42)),
        ((4, 4, 5), Prognosis(Injury.MODERATE, 5)),
        ((5, 6), Prognosis(Injury.FLESH, 1)),
    ],
)
def test_the_triage_table(faces, found):
    arena = Arena(person(), person())
    arena.a1.wounds = 1
    finish(arena, faces)
    assert arena.a1.prognosis == found


def test_a_medic_and_an_advanced_medkit_outweigh_a_second_wound():
    arena = Arena([person(), person("Advanced Medkit", talents=["Medic"])], person())
    arena.a1.wounds = 2
    finish(arena, (1, 5, 6))
    assert arena.a1.prognosis == Prognosis(Injury.FLESH, 0)


def test_regeneration_overrides_a_death_in_triage():
    arena = Arena(person(powers=["Regeneration"]), person())
    arena.a1.wounds = 1
    finish(arena, (1, 1), HIT)
    assert (arena.a1.prognosis, arena.a1.up) == (Prognosis(Injury.FLESH, 0), True)


@pytest.mark.parametrize(("faces", "days"), [(HIT, 3), ((*MISS, 4), 7)])
def test_fighting_while_recovering_may_reopen_wounds_but_brings_no_new_triage(faces, days):
    patient = person()
    patient.wounds, patient.prognosis = 1, Prognosis(Injury.MODERATE, 3)
    finish(Arena(patient, person()), faces)
    assert patient.prognosis.days == days


def test_slowmo_heals_a_wound_and_a_second_dose_means_triage_at_two_dice_less():
    arena = Arena(person({"item": "SlowMo", "count": 2}), person())
    arena.a1.wounds = 2
    finish(arena, (6, 6, 6), (6, 6, 1, 1), answers=["yes", "yes"])
    assert arena.a1.fate is Fate.DEAD


def test_venom_means_triage_unless_a_panacea_works():
    for faces, found in ((HIT, None), ((*MISS, 6, 6), Prognosis(Injury.FLESH, 1))):
        arena = Arena(beast("venom"), person("Panacea"), "close")
        arena.act("attack-0-b1", HIT, (1, 1), (6, 6, 1))
        finish(arena, faces, answers=["yes"])
        assert arena.b1.prognosis == found


@pytest.mark.parametrize(
    ("operate", "faces", "dies"),
    [("yes", (6, 6, 6), False), ("yes", (1, 1, 1, 6, 6, 1, 1), True), ("no", (*[1] * 6, 6, 1, 1), True)],
)
def test_an_egg_laid_on_a_twelve_is_cut_out_or_hatches(operate, faces, dies):
    arena = Arena(beast("ovipositor"), [person(), person()], "close")
    arena.act("attack-0-b1", (6, 6), (1, 1))
    finish(arena, faces, answers=[operate])
    assert (arena.b1.fate is Fate.DEAD) == dies
