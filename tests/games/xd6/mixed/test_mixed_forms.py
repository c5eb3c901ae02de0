import pytest

import sixfold
from sixfold.inputs.errors import InputError


def test_the_form_puts_a_member_aboard_and_gives_a_side_a_hack():
    choices = {"1.model1": "Light Tank", "1.1.aboard": "1", "0.hack": "question", "0.terminal": "4"}
    ours, theirs = sixfold.set_up("xd6/shootout", choices).scenario.sides
    assert (theirs.members[0].aboard, ours.hack.terminal) == ("Light Tank", 4)


def test_someone_who_takes_over_a_row_does_not_inherit_its_name_and_tier():
    before = sixfold.set_up("xd6/shootout").scenario.sides[1].members[0]
    after = sixfold.set_up("xd6/shootout", {"1.1.who": "sample:Ingot"}).scenario.sides[1].members[0]
    assert before.name
    assert before.tier
    assert (after.sample, after.name, after.tier) == ("Ingot", "", None)


def test_one_character_cannot_have_two_seats_in_a_chase():
    driver = sixfold.set_up("xd6/car-chase").scenario.sides[0].vehicles[0].crew[0].name
    with pytest.raises(InputError, match="two seats"):
        sixfold.set_up("xd6/car-chase", {"a.crew1": f"stock:{driver}"})
