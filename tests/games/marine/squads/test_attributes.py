import pytest

from sixfold.games.marine.model.figures import FigureProfile, from_profile
from sixfold.games.marine.model.terms import Race
from sixfold.games.marine.squads.attributes import check_drunkards, choose_attribute, roll_attributes
from sixfold.inputs.errors import InputError
from tests.games.marine.helpers import figure, script

TABLES = {
    "12": ["born-leader", "resilient", "initiative", "crack-shot", "rage", None],
    "34": ["nerves-of-steel", "hard-as-nails", "stunning", "charismatic", "genius", None],
    "56": ["drunkard", "dim", "coward", "slow-to-react", "unlucky", None],
}


def rolled(faces, *has):
    grunt, ref = figure(4, *has), script(faces)
    roll_attributes(ref, [grunt], grunt)
    assert ref.spent
    return [attribute.value for attribute in grunt.attributes]


@pytest.mark.parametrize("faces", TABLES)
def test_a_halved_die_picks_the_table_and_another_the_row(faces):
    for face in faces:
        assert [rolled(f"{face}{row}") for row in range(1, 7)] == [[name] if name else [] for name in TABLES[faces]]


def test_e2_a_three_halves_to_two():
    assert rolled("3 1") == ["nerves-of-steel"]


def test_e10_a_star_rolls_resilient_and_picks_born_leader():
    chu, ref = figure(5, star=True), script("1 2", "born-leader")
    roll_attributes(ref, [chu], chu)
    choose_attribute(ref, chu)
    assert [attribute.value for attribute in chu.attributes] == ["resilient", "born-leader"]


def test_e11_a_grunt_rolls_dim():
    assert rolled("5 2") == ["dim"]


def test_a_repeated_attribute_is_rolled_again():
    assert rolled("15 14", "rage") == ["rage", "crack-shot"]


def test_coward_and_nerves_of_steel_never_go_together():
    assert rolled("53 16", "nerves-of-steel") == ["nerves-of-steel"]
    with pytest.raises(InputError):
        choose_attribute(script("", "nerves-of-steel"), figure(5, "coward", star=True))


@pytest.mark.parametrize(
    ("race", "attributes"),
    [
        ("basic", []),
        ("grath", ["rage"]),
        ("hishen", ["dim"]),
        ("razor", ["mental-blast"]),
        ("xeog", ["initiative", "stunning"]),
        ("zhuh-zhuh", ["rage"]),
    ],
)
def test_each_race_brings_its_attributes(race, attributes):
    alien = from_profile(FigureProfile(rep=4, race=Race(race)), "", "")
    assert [attribute.value for attribute in alien.attributes] == attributes


@pytest.mark.parametrize(("face", "gains"), list(enumerate(["dim"] * 2 + ["rage"] * 2 + ["slow-to-react"] * 2, 1)))
def test_a_drunkard_is_drunk_on_a_six(face, gains):
    drunk, sober = figure(4, "drunkard"), figure(4, "drunkard")
    check_drunkards(script(f"{face}6 {face}5"), [drunk, figure(), sober])
    assert [attribute.value for attribute in drunk.attributes] == ["drunkard", gains]
    assert [attribute.value for attribute in sober.attributes] == ["drunkard"]
