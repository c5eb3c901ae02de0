import pytest

from sixfold.games.marine.combat.grenades import breaches_hull, throw_grenade
from sixfold.games.marine.combat.orders import ChooseFigureOrder
from sixfold.games.marine.combat.plans import SideActivation
from sixfold.games.marine.model.options import Conditions, Options
from tests.games.marine.helpers import PLAIN, fight, figure, force, hishen, marine, play, script, states

GRENADES = Conditions(Options(grenades=True))


@pytest.mark.parametrize(("faces", "fates"), [("44 4 6", "out dead"), ("45", "ducked up"), ("55", "up up")])
def test_pass_two_hits_everyone_and_pass_one_makes_all_but_exo_armor_duck(faces, fates):
    section, ref = [figure(), marine()], script(faces)
    throw_grenade(ref, figure(4), section, False, GRENADES)
    assert (states(section), ref.spent) == (fates, True)


@pytest.mark.parametrize(("conditions", "throws"), [(PLAIN, 0), (GRENADES, 1)])
def test_grenades_are_optional_and_one_member_of_each_squad_throws(conditions, throws):
    ours, enemies = [marine(section=section) for section in (1, 2, 3, 4)], [hishen(), hishen()]
    now = SideActivation(force("us", ours), force("them", enemies), conditions, enemies)
    thrown = {order.figure: order for order in now.plan({}) if order.act.value == "throw"}
    assert [thrower.squad for thrower in thrown] == [1, 2] * throws
    assert not any(key.startswith("throw") for key in ChooseFigureOrder(now, ours[1], thrown).keys())  # noqa: SIM118


def test_a_grenade_reaches_one_section_and_draws_no_reply():
    enemies = [hishen(), hishen(), hishen(section=2)]
    play(fight([marine()], enemies, GRENADES), script("16  11 11"))
    assert states(enemies) == "ducked ducked up"


def test_the_hull_breaches_on_twelve_and_only_where_it_holds_air():
    ship = Conditions(aboard=True)
    assert [breaches_hull(script(faces), figure(), ship) for faces in ("66", "56")] == [True, False]
    assert not breaches_hull(script(), figure(), PLAIN)
    assert not breaches_hull(script(), figure(), Conditions(aboard=True, vacuum=True))


def test_a_breach_ends_the_fight_at_once():
    scene = fight([marine(), marine()], [hishen(), hishen()], Conditions(Options(grenades=True), aboard=True))
    assert play(scene, script("16 66")).finished
    assert scene.breached
