import pytest

from sixfold.games.marine.combat.damage import wound
from sixfold.games.marine.model.options import Conditions, Marines, Options, SoftKills
from tests.games.marine.helpers import PLAIN, figure, grath, hishen, marine, script


def fate(target, faces, *answers, hits=1, conditions=PLAIN):
    ref = script(faces, *answers)
    wound(ref, target, hits, figure(), conditions)
    assert ref.spent
    return target.status.value


def by_face(make, conditions=PLAIN):
    return " ".join(fate(make(), str(face), conditions=conditions) for face in range(1, 7))


def test_a_six_kills_rep_or_more_puts_out_and_less_ducks():
    assert by_face(figure) == "ducked ducked ducked out out dead"


def test_soft_body_adds_one_and_a_total_of_six_kills():
    assert by_face(hishen) == "ducked ducked out out dead dead"


def test_the_option_for_only_a_natural_six_to_kill():
    assert by_face(hishen, Conditions(Options(soft_kills=SoftKills.NATURAL))) == "ducked ducked out out out dead"


def test_e25_a_four_puts_a_soft_rep_four_hishen_out():
    assert fate(hishen(4), "4") == "out"


def test_e26_a_marine_ducks_or_dies_as_the_table_says():
    assert by_face(lambda: marine(3)) == "ducked ducked ducked ducked ducked dead"


@pytest.mark.parametrize(
    ("marines", "fates"),
    [
        (Marines.EXO, "ducked ducked out out ducked"),
        (Marines.STAR_MARINES, "ducked out out out ducked"),
        (Marines.MARINE_LISTS, "ducked out ducked ducked ducked"),
        (Marines.NOBODY, "out out out out ducked"),
    ],
)
def test_the_option_for_who_counts_as_a_marine_never_affects_grath(marines, fates):
    others = [figure(troops=troops) for troops in ("hishen-marines", "zhuh-zhuh-marines")]
    targets = [marine(4), figure(armor="exo", troops="pirates"), *others, grath()]
    assert " ".join(fate(target, "5", conditions=Conditions(Options(marines=marines))) for target in targets) == fates


def test_the_worst_of_several_hits_stands():
    assert fate(figure(), "141", hits=3) == "out"


def test_out_of_the_fight_is_dead_in_a_vacuum():
    assert by_face(figure, Conditions(vacuum=True)) == "ducked ducked ducked dead dead dead"


@pytest.mark.parametrize(("attribute", "face", "then"), [("resilient", "4", "out"), ("hard-as-nails", "6", "dead")])
def test_resilient_and_hard_as_nails_each_turn_one_result_into_a_duck_back(attribute, face, then):
    tough = figure(4, attribute)
    assert [fate(tough, face), fate(tough, face)] == ["ducked", then]


def test_resilient_is_no_help_against_death_nor_hard_as_nails_against_a_wound():
    assert [fate(figure(4, "resilient"), "6"), fate(figure(4, "hard-as-nails"), "4")] == ["dead", "out"]


def test_e7_star_power_turns_death_into_a_duck_back_and_loses_the_six():
    star = figure(5, star=True)
    assert (fate(star, "6 22356", "yes"), star.star_dice) == ("ducked", 4)


@pytest.mark.parametrize(("dice", "result", "left"), [("34444", "out", 5), ("45666", "dead", 2)])
def test_each_success_of_star_power_lowers_damage_one_level(dice, result, left):
    star = figure(5, star=True)
    assert (fate(star, f"6 {dice}", "yes"), star.star_dice) == (result, left)


def test_star_power_may_be_declined():
    assert fate(figure(5, star=True), "6", "no") == "dead"


def test_star_power_is_not_offered_for_a_duck_back_or_after_an_attribute_has_helped():
    ref = script("1 6")
    for star in (figure(5, star=True), figure(5, "hard-as-nails", star=True)):
        wound(ref, star, 1, figure(), PLAIN)
    assert ref.asked == []


def test_a_star_left_out_of_the_fight_in_a_vacuum_still_dies():
    assert fate(figure(5, star=True), "6 34444", "yes", conditions=Conditions(vacuum=True)) == "dead"
