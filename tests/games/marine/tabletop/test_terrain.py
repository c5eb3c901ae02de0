import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixfold.games.marine.tabletop import terrain_setup
from sixfold.games.marine.tabletop.squares import SECTIONS, SQUARE_BY_NAME, section_of
from sixfold.games.marine.tabletop.terrain import map_of, wooded_area
from tests.games.marine.helpers import BOOK, figure, script
from tests.games.marine.tabletop.tables import table, terrain

SQUARES = st.sampled_from(sorted(SQUARE_BY_NAME))


def sees(ground, first, second):
    return map_of(ground).line_of_sight(SQUARE_BY_NAME[first], SQUARE_BY_NAME[second])


def covered(ground, target, shooter):
    return map_of(ground).in_cover(SQUARE_BY_NAME[target], SQUARE_BY_NAME[shooter])


def test_the_table_is_nine_equal_sections_with_7_to_9_at_the_bottom():
    assert [sum(section_of(at) == section for at in SQUARE_BY_NAME.values()) for section in SECTIONS] == [36] * 9
    assert [section_of(SQUARE_BY_NAME[name]) for name in ("A1", "R1", "G7", "A18", "R18")] == [1, 3, 5, 7, 9]


@pytest.mark.parametrize(("face", "pieces"), [(1, 4), (2, 4), (3, 5), (4, 5), (5, 6), (6, 6)])
def test_there_is_terrain_in_three_plus_half_a_die_sections(face, pieces):
    ref = script(f"{face}" + "135624"[:pieces])
    made = terrain_setup.generate_terrain(ref)
    assert [land.value for land in made.lands[:pieces]] == ["hill", "urban", "woods", "rough", "hill", "urban"][:pieces]
    assert {land.value for land in made.lands[pieces:]} == {"clear"}
    assert ref.spent
    assert made.structure_in(2).design is None


def test_woods_cover_three_quarters_of_their_section():
    assert wooded_area(5).bit_count() >= 0.75 * 36


def test_the_contesting_side_moves_terrain_and_the_controlling_side_turns_the_table():
    woods = terrain("w.. ... ...")
    assert terrain_setup.rearrange(script("", "section-1", "section-6"), "us", woods) == terrain("... ..w ...")
    assert terrain_setup.rearrange(script("", "keep"), "us", woods) is None
    right_edge = terrain_setup.ChooseEdge(woods).read("right")
    assert terrain_setup.turned(terrain("..h ..w ..r"), right_edge) == terrain("... ... rwh")


def test_clear_ground_hides_nobody():
    assert sees(terrain(), "A1", "R18")
    assert not covered(terrain(), "A1", "R18")


def test_a_ridgeline_blocks_sight_and_covers_those_at_it_from_the_far_side_only():
    hill = terrain("... .h. ...")  # the ridgeline runs from G to L, between rows 9 and 10
    assert not sees(hill, "I8", "I11")
    assert not sees(hill, "I1", "J18")
    assert sees(hill, "F1", "F18")
    assert sees(hill, "A8", "R8")
    assert sees(hill, "I9", "I18")
    assert covered(hill, "I9", "I18")
    assert not covered(hill, "I9", "I1")
    assert not covered(hill, "I8", "I10")


@pytest.mark.parametrize("kind", "wr")
def test_only_the_edge_of_woods_or_rough_ground_is_seen_from_outside(kind):
    ground = terrain(f"... .{kind}. ...")
    assert sees(ground, "I12", "I18")
    assert covered(ground, "I12", "I18")
    assert not sees(ground, "I11", "I13")
    assert not sees(ground, "I6", "I13")


def test_sight_inside_woods_ends_at_twelve_inches():
    woods = terrain("... ww. ...")
    assert sees(woods, "B9", "H9")
    assert not sees(woods, "B9", "I9")


@pytest.mark.parametrize(
    ("roll", "areas", "armor"),
    [(1, 1, "exo"), (2, 1, "hard"), (3, 1, "hard"), (4, 2, "hard"), (5, 2, "hard"), (6, 3, "hard")],
)
def test_the_structures_table_gives_size_and_armor_and_an_area_holds_a_squad(roll, areas, armor):
    assert BOOK.tabletop.structures.at(roll).result.armor.value == armor
    assert [area.bit_count() for area in terrain(s5=roll).structures[0].areas] == [6] * areas


def test_occupants_fire_from_any_side_and_are_in_cover_but_nobody_sees_through():
    town = terrain(s5=6)
    assert all(sees(town, "I9", outside) and covered(town, "I9", outside) for outside in ("A9", "R9", "I1", "I18"))
    assert not sees(town, "I1", "I18")


def test_occupants_have_the_better_armor_until_they_leave():
    soft, exo = figure(armor="soft"), figure(armor="exo")
    laid = table({"I9": soft, "J9": exo}, ground=terrain(s5=2))
    assert (soft.shelter.value, exo.shelter.value) == ("hard", "exo")
    laid.put(soft, SQUARE_BY_NAME["A1"])
    assert soft.shelter is None


@given(st.text(".huwr", min_size=9, max_size=9), SQUARES, SQUARES)
def test_sight_is_mutual(sections, first, second):
    ground = terrain_setup.laid_out(terrain(sections).lands)
    assert sees(ground, first, second) == sees(ground, second, first)
