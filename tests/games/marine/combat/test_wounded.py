import pytest

from sixfold.games.marine.combat.plans import SideActivation
from sixfold.games.marine.combat.wounded import check_for_dead, take_prisoners, tend_wounded
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import DEAD, DUCKED, OUT
from sixfold.games.marine.squads.muster import form_force
from tests.games.marine.helpers import PLAIN, army, fight, figure, force, grath, hishen, medic, play, script, states


@pytest.mark.parametrize(("faces", "fate"), [("44", "ducked"), ("45", "out"), ("55", "dead")])
def test_the_medic_test_is_on_the_medics_rep_and_is_taken_once(faces, fate):
    side, ref = force("us", [medic(4), patient := figure(3, status=OUT)]), script(faces)
    tend_wounded(ref, side)
    tend_wounded(ref, side)
    assert (states([patient]), ref.asked) == (fate, ["Treat"])


def test_treatment_may_be_declined():
    tend_wounded(script("", "no"), force("us", [medic(), patient := figure(status=OUT)]))
    assert (states([patient]), patient.treated) == ("out", False)


def test_a_patched_figure_acts_when_its_side_is_next_active():
    enemy = hishen(status=DUCKED)
    scene = fight([medic(), figure(weapon="pistol-1", status=OUT)], [enemy])
    play(scene, script("11 11 11  11 11  11 6"))
    assert states([enemy]) == "dead"


def test_e28_captor_and_prisoner_both_leave_the_table():
    captor, glitz = figure(), figure(status=OUT)
    play(fight([captor], [glitz, figure()]), script("", captor.id, f"capture:{glitz.id}", "go"))
    assert states([captor, glitz]) == "left captured"


def test_e29_bearer_and_casualty_both_leave_the_table():
    adams, hurt = figure(5), figure(status=OUT)
    play(scene := fight([adams, hurt], [figure()]), script("", adams.id, f"carry:{hurt.id}", "go"))
    assert (states([adams, hurt]), scene.forces[0].wounded) == ("left out", [])


def test_an_enemy_out_of_the_fight_is_finished_off_without_dice():
    killer, victim = figure(), figure(status=OUT)
    play(fight([killer], [victim, figure(status=DUCKED)]), script("11 11", killer.id, f"finish:{victim.id}", "go"))
    assert states([killer, victim]) == "up dead"


@pytest.mark.parametrize(
    ("faces", "fates"),
    [("44", "up up up"), ("45 16 6", "dead up up"), ("45 66", "up up up"), ("55 11 6 4", "dead out up")],
)
def test_a_dead_hishen_may_fire_once_or_set_off_a_grenade_in_the_testers_section(faces, fates):
    squad = [figure(), figure(), figure(section=2)]
    ref = script(faces, squad[0].id)
    check_for_dead(ref, force("us", squad, cover=True), force("them", [hishen(status=DEAD)]), PLAIN)
    assert (states(squad), ref.spent) == (fates, True)


def test_only_dead_hishen_are_checked_and_never_by_hishen():
    ref = script()
    check_for_dead(ref, force("us", [figure()]), force("them", [hishen(status=OUT), figure(status=DEAD)]), PLAIN)
    check_for_dead(ref, force("us", [hishen()]), force("them", [hishen(status=DEAD)]), PLAIN)
    assert ref.journal == []


def test_a_dying_hishens_grenade_may_breach_the_hull():
    sides = force("us", [figure()]), force("them", [hishen(status=DEAD)])
    assert check_for_dead(script("66 16 66"), *sides, Conditions(aboard=True))


@pytest.mark.parametrize(
    ("troops", "foes", "star", "acts"),
    [
        ("zhuh-zhuh-infantry", 3, False, ["shoot", "carry"]),
        ("zhuh-zhuh-infantry", 2, False, ["shoot", "shoot"]),
        ("zhuh-zhuh-infantry", 3, True, ["shoot", "shoot"]),
        ("hishen-infantry", 3, False, ["shoot", "shoot"]),
    ],
)
def test_an_outnumbered_side_that_values_its_wounded_carries_them_off(troops, foes, star, acts):
    own = form_force(script(), army(troops), [figure(rank="sergeant", star=star), figure(), figure(status=OUT)])
    enemies = [hishen() for _ in range(foes)]
    assert [order.act.value for order in SideActivation(own, force("them", enemies), PLAIN, enemies).plan({})] == acts


@pytest.mark.parametrize(("troops", "fates"), [("star-marines", "dead captured"), ("pirates", "captured captured")])
def test_gaea_prime_takes_no_grath_prisoner(troops, fates):
    fallen = [grath(status=OUT), hishen(status=OUT)]
    take_prisoners(script(), form_force(script(), army(troops), [figure()]), force("them", fallen))
    assert states(fallen) == fates
