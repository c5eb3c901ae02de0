import pytest

from sixfold.games.marine.boarding.hishen import muster_boarders
from sixfold.games.marine.model.options import FreeWill, Options
from sixfold.games.marine.model.terms import Attribute, Kit, Race, Weapon
from sixfold.games.marine.squads.attributes import check_drunkards
from sixfold.games.marine.squads.lists import roll_grunts
from sixfold.games.marine.squads.muster import StartingForce, muster, roll_squad
from tests.games.marine.helpers import BARE, army, figure, hishen, opening, scenario, script

LEADERS_ONLY = {"attributes": BARE.attributes}


def test_a_formed_hishen_squad_boards_with_one_grath_in_three():
    squad = (hishen(rank="sergeant"), hishen(rank="corporal"), hishen(), hishen(), hishen(), hishen(3, star=True))
    draft = StartingForce(squad, formed=True)
    (party,) = muster_boarders(script("111 111"), army("hishen-marines", True), draft, BARE, razor=False)
    assert [member.race is Race.GRATH for member in party] == [False, False, False, True, True, False]


@pytest.mark.parametrize(("options", "faces"), [({}, ""), ({"drunk_on_duty": True}, "1 1")])
def test_a_drunkard_tests_before_a_mission_only_by_option(options, faces):
    draft = StartingForce((figure(4, "drunkard"),), formed=True)
    muster(ref := script(faces), army("pdf", True), draft, Options(medics=False, **options))
    assert ref.spent


def test_drink_never_brings_on_an_attribute_that_the_figure_has():
    check_drunkards(script("1 3 6"), [drunk := hishen(4, "drunkard")])
    assert drunk.drunk_as is Attribute.RAGE


def test_the_options_issue_kit_to_the_players_side_only():
    options, draft = (
        Options(medics=False, powered_suits=True, hacking_tools=True),
        StartingForce((figure(),), formed=True),
    )
    kits = [muster(script(), army("pdf", players), draft, options)[0][0].kit for players in (True, False)]
    assert kits == [(Kit.POWERED_SUIT, Kit.HACKING_TOOL), ()]


def test_a_medics_chance_counts_only_the_squads_on_the_table():
    enemy, options, one = army("rebels", squads=5), Options(**LEADERS_ONLY), "211 16"
    enemy.joins([figure(section=9)])
    assert len(roll_squad(script(f"{one} 3"), enemy, 1, options)) == 1
    assert roll_squad(script(f"{one} 3 211"), enemy, 1, options)[-1].medic


def test_a_pirate_squads_limits_bind_its_aliens():
    pirate, alien = roll_grunts(script("16 1 1 1 1 6 1 6"), "pirates", 2, army("pirates"))
    assert (pirate.rep, pirate.weapon) == (5, Weapon.AUTO_4)
    assert (alien.race, alien.rep, alien.weapon, alien.shots) == (Race.ZHUH_ZHUH, 4, Weapon.AUTO_3, 3)


@pytest.mark.parametrize(("place", "name"), [("leader", "Best"), ("private", "Worst")])
def test_a_roster_that_marks_no_star_gets_the_one_asked_for(place, name):
    rows = [{"name": "Middling", "rep": 4}, {"name": "Worst", "rep": 3}, {"name": "Best", "rep": 5}]
    scene = opening(scenario("firefight", {"figures": rows, "star": place}, {"list": "Rebels"}))
    assert [member.name for member in scene.drafts[0].named if member.star] == [name]


def test_one_switch_turns_on_the_gentler_departures_and_no_others():
    def options(**keys):
        return opening(scenario("raid", {"list": "PDF"}, {"list": "Rebels"}, options=keys)).conditions.options

    book, gentle = options(), options(gentle=True)
    assert (book.stack_shots, book.boarding_waves, book.escorted_unharmed) == (False, False, False)
    assert (gentle.stack_shots, gentle.boarding_waves, gentle.escorted_unharmed) == (True, True, True)
    assert (gentle.grenades, gentle.ambush_cover, gentle.free_will) == (False, False, FreeWill.ANY_RANK)
