import pytest
from msgspec.structs import replace

from sixfold.games.marine.model.figures import leader
from sixfold.games.marine.model.options import Options
from sixfold.games.marine.model.terms import OUT
from sixfold.games.marine.squads.muster import StarPlace, StartingForce, muster, roll_squad
from tests.games.marine.helpers import BARE, army, figure, medic, script

KIT = "1" * 12
NO_ATTRIBUTES = "11 66"  # for the two Leaders
MEDICS = replace(BARE, medics=True)


def test_e1_four_rankers_are_three_privates_and_a_private_1st_class():
    ref = script(f"122222 {KIT} 1226 {NO_ATTRIBUTES}")
    squad = roll_squad(ref, army("pdf", players=True), 6, BARE)
    assert [grunt.rank.value for grunt in squad] == ["sergeant", "corporal", *["private"] * 3, "private-1st-class"]
    assert ref.spent


def test_the_two_best_reps_each_lead_a_section_of_three():
    squad = roll_squad(script(f"662616 {KIT} {NO_ATTRIBUTES}"), army("pdf"), 6, BARE)
    assert [(f.rank.value, f.rep, f.section) for f in squad[:2]] == [("sergeant", 5, 1), ("corporal", 4, 2)]
    assert sorted(grunt.section for grunt in squad) == [1, 1, 1, 2, 2, 2]


@pytest.mark.parametrize(("place", "rank"), [(StarPlace.LEADER, "sergeant"), (StarPlace.PRIVATE, "private")])
def test_a_star_is_rep_five_with_five_dice_and_leads_only_by_choice(place, rank):
    (squad,) = muster(script(f"22222 {KIT}" + "6" * 6), army("pdf"), StartingForce(count=6, star=place), BARE)
    (star,) = [grunt for grunt in squad if grunt.star]
    assert (star.rep, star.star_dice, star.rank.value) == (5, 5, rank)


@pytest.mark.parametrize(("options", "with_one"), [(BARE, 2), (Options(medics=False), 6)])
def test_attributes_may_be_limited_to_leaders(options, with_one):
    squad = roll_squad(script("1" * 30), army("pdf"), 6, options)
    assert [len(grunt.attributes) for grunt in squad] == [1] * with_one + [0] * (6 - with_one)


@pytest.mark.parametrize(("players", "reps"), [(False, [4, 4, 4]), (True, [5, 3, 5])])
def test_the_rep_four_shortcut_covers_enemies_and_their_medic_only(players, reps):
    ref = script(f"16 11 11 {NO_ATTRIBUTES} 1 111")
    squad = roll_squad(ref, army("pdf", players), 2, replace(MEDICS, enemies_rep_4=True))
    assert [grunt.rep for grunt in squad] == reps


def test_every_third_hishen_boarder_is_a_grath_within_the_grath_cap():
    ref = script(f"6111 1 111  111 111  11 11 11 {NO_ATTRIBUTES}")
    squad = roll_squad(ref, army("hishen-marines"), 6, BARE, grath=True)
    assert sorted(grunt.shots for grunt in squad if grunt.race.value == "grath") == [3, 5, 5]
    assert ref.spent


def test_a_long_roster_is_split_into_squads_of_six():
    squads = muster(script(), army("pdf"), StartingForce(tuple(figure() for _ in range(8))), BARE)
    assert [[grunt.squad for grunt in squad] for squad in squads] == [[1] * 6, [2] * 2]


def test_command_passes_by_rank_then_rep_and_to_a_medic_last():
    line = [figure(3, rank="sergeant"), figure(3, rank="corporal"), figure(5), figure(4, rank="private-1st-class")]
    line.append(medic(5))
    for next_in_line in line:
        assert leader(line[::-1]) is next_in_line
        next_in_line.status = OUT


def comes_with_medic(side, faces):
    ref = script(f"111 16 {faces}")
    squad = roll_squad(ref, side, 1, MEDICS)
    assert ref.spent
    return squad[-1].medic


@pytest.mark.parametrize("troops", ["star-marines", "pdf", "militia", "zhuh-zhuh-marines"])
def test_a_platoons_medic_comes_on_one_or_two_and_surely_with_its_third_squad(troops):
    late, early = army(troops), army(troops)
    assert [comes_with_medic(late, faces) for faces in ("3", "3", "111")] == [False, False, True]
    assert [comes_with_medic(early, faces) for faces in ("2 111", "", "")] == [True, False, False]


@pytest.mark.parametrize("troops", ["rebels", "free-companies"])
def test_e27_the_fourth_squad_brings_a_medic_on_a_four_and_the_next_chance_is_the_seventh(troops):
    side = army(troops)
    found = [comes_with_medic(side, faces) for faces in ("2", "3", "4", "4 111", "", "", "1 111")]
    assert found == [False, False, False, True, False, False, True]


@pytest.mark.parametrize("troops", ["hishen-infantry", "pirates", "starship-crew"])
def test_other_factions_have_no_medics(troops):
    assert not comes_with_medic(army(troops), "")


def test_a_medic_is_unarmed_and_rolls_an_attribute_like_any_grunt():
    _, extra = roll_squad(script("111 16  1 111 12"), army("pdf"), 1, Options())
    assert (extra.shots, [attribute.value for attribute in extra.attributes]) == (0, ["resilient"])
