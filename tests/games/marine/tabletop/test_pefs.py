import pytest

from sixfold.games.marine.tabletop import pefs
from sixfold.games.marine.tabletop.squares import SQUARE_BY_NAME, contains, name_of, section_of
from tests.games.marine.helpers import BARE, army, hishen, marine, script
from tests.games.marine.tabletop.tables import table, terrain

SQUAD = "222222 222222 222222 11 11"  # Rep, armor and weapon dice, then the two leaders' Attributes


def resolve(faces, laid, troops="pirates", attacking=False, **fields):
    threat, ref = pefs.EnemyPosture(4, True, attacking, **fields), script(faces)
    pefs.resolve_pef(ref, laid, "PEF1", threat, army(troops, mixed=True, medics=9), BARE)
    return threat, ref


def two_pefs(ground=None):
    return table({"J18": marine()}, ground=ground, pefs=["J9", "A1"])


def test_three_pefs_go_in_the_sections_rolled_out_of_sight_or_else_in_the_middle():
    laid = table({"J18": marine()}, ground=terrain("... w.. ..."))
    pefs.place_pefs(script("4 3 3"), laid, army("pirates"))
    assert [section_of(at) for at in laid.pefs.values()] == [4, 3, 3]
    assert not laid.any_sight([SQUARE_BY_NAME["J18"]], [laid.pefs["PEF1"]])
    assert name_of(laid.pefs["PEF2"]) == "P4"


@pytest.mark.parametrize(
    ("start", "faces", "section"), [("J9", "44", 8), ("J9", "45", 5), ("J9", "56", 2), ("J3", "56", 2), ("A1", "11", 5)]
)
def test_a_pef_moves_a_section_nearer_stays_or_backs_off_but_never_leaves(start, faces, section):
    laid = table({"J18": marine()}, pefs=[start])
    pefs.move_pef(script(faces), laid, "PEF1", army("pirates"))
    assert section_of(laid.pefs["PEF1"]) == section


def test_a_pef_keeps_to_cover_and_the_farthest_moves_first():
    laid = table({"J18": marine()}, ground=terrain("... .w. ..."), pefs=["P16", "J3", "A1"])
    assert pefs.farthest_first(laid) == ["PEF3", "PEF2", "PEF1"]
    pefs.move_pef(script("11"), laid, "PEF2", army("pirates"))
    assert contains(laid.survey.woods, laid.pefs["PEF2"])


def test_only_what_is_in_sight_is_resolved_or_revealed():
    laid = table({"J18": marine()}, ground=terrain(".u. .w. u..", s2=0, s7=0), pefs=["J9", "R18"])
    ref = script("6 66")
    pefs.look_around(ref, laid, pefs.EnemyPosture(4, True, False), army("pirates"), BARE)
    assert (list(laid.pefs), ref.spent) == (["PEF1"], True)
    assert (laid.terrain.structure_in(2).design, laid.terrain.structure_in(7).design.name) == (None, "Large building")


def test_pass_2_is_a_squad_where_the_pef_was():
    _, ref = resolve("14 3" + SQUAD, laid := two_pefs())
    assert (len(laid.theirs), laid.at[laid.theirs[0].id], ref.spent) == (6, SQUARE_BY_NAME["J9"], True)
    assert len(set(laid.squares(laid.theirs))) == 6


def test_on_1_or_2_the_contact_is_in_a_structure_with_a_squad_to_each_area():
    _, ref = resolve("14 2 4" + SQUAD * 2, laid := two_pefs())
    assert (len(laid.theirs), ref.spent) == (12, True)
    assert {figure.shelter.value for figure in laid.theirs} == {"hard"}


def test_an_enemy_that_attacks_brings_no_structure():
    _, ref = resolve("14" + SQUAD, laid := two_pefs(), attacking=True)
    assert (len(laid.theirs), laid.terrain.structures, ref.spent) == (6, (), True)


def test_the_squads_type_is_rolled_on_its_factions_contact_table():
    resolve("14 3 1" + SQUAD, laid := two_pefs(), "hishen-infantry")
    assert {figure.troops for figure in laid.theirs} == {"grath"}


def test_xenos_come_as_three_plus_half_a_die_and_in_the_open():
    resolve("14 3" + "2" * 30, laid := two_pefs(), "xenos")
    assert ([figure.race.value for figure in laid.theirs], laid.terrain.structures) == (["xeno"] * 5, ())


def test_pass_1_makes_later_pefs_roll_the_lowest_two_of_three():
    threat, _ = resolve("15", laid := two_pefs())
    assert (threat.on_edge, laid.theirs) == (True, [])
    resolve("162 3" + SQUAD, laid := two_pefs(), on_edge=True)
    assert len(laid.theirs) == 6


@pytest.mark.parametrize("faces", ["15", "56"])
def test_the_last_pef_is_a_contact_unless_an_enemy_has_been_met(faces):
    resolve(faces + "3" + SQUAD, laid := table({"J18": marine()}, pefs=["J9"]))
    assert len(laid.theirs) == 6
    resolve(faces, laid := table({"J18": marine()}, {"A1": hishen()}, pefs=["J9"]))
    assert (len(laid.theirs), laid.pefs) == (1, {})
