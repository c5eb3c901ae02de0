import pytest

from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.rules.referee import Modifier
from sixfold.engine.rules.rulebook import overlay
from sixfold.engine.rules.tables import Provenance, RollTable, Row
from sixfold.inputs.errors import InputError


def table(*rolls, dice="1d6"):
    return RollTable("Weather", tuple(Row(roll, index) for index, roll in enumerate(rolls)), dice, page=7)


@pytest.mark.parametrize(
    ("rolls", "dice", "message"),
    [
        (("1-3", "5-6"), "1d6", "no row for a roll of 4"),
        (("1-4", "4-6"), "1d6", "two rows .* cover 4"),
        (("2-11",), "2d6", "no row for a roll of 12"),
        (("11-36", "42-66"), "d66", "no row for a roll of 41"),
        (("some",), "1d6", "not a roll"),
        (("1-20",), "1d20", "not .1d20"),
    ],
)
def test_a_table_must_cover_every_roll_once(rolls, dice, message):
    with pytest.raises(InputError, match=message):
        table(*rolls, dice=dice)


@pytest.mark.parametrize(
    ("face", "modifier", "row"), [(1, 0, 0), (3, 0, 1), (5, 0, 2), (4, 1, 2), (6, 4, 2), (1, -3, 0)]
)
def test_a_modified_roll_past_either_end_reads_the_end_row(face, modifier, row):
    assert Scripted([face]).consult(table("2-", "3-4", "5+"), modifiers=[Modifier("Wind", modifier)]) == row


def test_a_row_may_have_its_own_provenance():
    mixed = RollTable("Weather", (Row("1-3", "Rain"), Row("4-6", "Sun", provenance=Provenance.HOUSE)), page=7)
    assert mixed.card().rows == (("1-3", "Rain", "printed, p. 7"), ("4-6", "Sun", "house"))


def test_what_a_user_overrides_or_adds_is_house_unless_they_say_otherwise():
    printed = {"power": 1, "provenance": "printed"}
    base = {"guns": {"rifle": printed, "laser": printed, "club": printed}}
    mine = {"Guns": {"Rifle": {"power": 2}, "laser": {"power": 3, "provenance": "printed"}, "bow": {"power": 0}}}
    assert overlay(base, mine)["guns"] == {
        "rifle": {"power": 2, "provenance": "house"},
        "laser": {"power": 3, "provenance": "printed"},
        "club": {"power": 1, "provenance": "printed"},
        "bow": {"power": 0, "provenance": "house"},
    }
    assert printed == {"power": 1, "provenance": "printed"}
