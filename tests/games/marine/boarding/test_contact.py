from fractions import Fraction

import pytest

from sixfold.games.marine.boarding.contact import contact_odds, look_for_captives, roll_contact
from sixfold.games.marine.boarding.hishen import add_razor
from sixfold.games.marine.boarding.ship import roll_ship
from sixfold.games.marine.model.figures import leader
from tests.games.marine.helpers import BARE, BOOK, aboard, army, chances, hishen, script


@pytest.mark.parametrize(
    ("faces", "row"),
    [
        ("44", "ambush six five five measures measures"),
        ("45", "six five five four nothing nothing"),
        ("55", "nothing nothing nothing nothing nothing nothing"),
    ],
)
def test_contact_is_rolled_against_the_enemys_morale(faces, row):
    assert " ".join(roll_contact(script(f"{faces} {face}"), 4).value for face in range(1, 7)) == row


def test_a_party_at_a_locked_door_reads_the_row_for_pass_one():
    assert roll_contact(script("4"), 5, waiting=True).value == "four"


def test_the_odds_on_a_contact_are_the_books():
    two, one, none = Fraction(25, 36), Fraction(10, 36), Fraction(1, 36)
    expected = {"Ambush": two / 6, "Enemy squad": two / 2 + one * 2 / 3, "Ship's defences": two / 3}
    assert chances(contact_odds(BOOK, 5)) == expected | {"Clear": one / 3 + none}


@pytest.mark.parametrize(
    ("faction", "faces", "model"),
    [
        ("star-marines", "", "cutter"),
        ("zhuh-zhuh", "", "cutter"),
        ("hishen", "4", "cutter"),
        ("hishen", "5", "slaver"),
        ("pirates", "", "pirate"),
        ("merchants", "", "trader"),
    ],
)
def test_each_faction_flies_its_printed_ship(faction, faces, model):
    assert roll_ship(script(faces), "", BOOK.factions[faction], army("pdf")).model == model


@pytest.mark.parametrize(("faces", "held"), [("3", 0), ("4 6", 3), ("5 1", 1), ("6 6", 6)])
@pytest.mark.parametrize(("model", "id"), [("slaver", "8"), ("slaver", "3"), ("pirate", "4"), ("pirate", "7")])
def test_slavers_and_pirates_may_hold_captives_in_cargo_and_crew(model, id, faces, held):
    boarding = aboard(model=model)
    look_for_captives(script(faces + "6" * 3 * held), boarding, id)
    assert [captive.rep for captive in boarding.ship.sections[id].captives] == [2] * held


@pytest.mark.parametrize(("model", "id"), [("slaver", "4"), ("cutter", "4"), ("trader", "7")])
def test_there_are_no_captives_elsewhere(model, id):
    boarding = aboard(model=model)
    look_for_captives(script("66" + "1" * 18), boarding, id)
    assert boarding.ship.sections[id].captives == []


def test_a_slavers_razor_leads_in_place_of_a_private():
    squad = [hishen(rank="sergeant"), hishen(section=2)]
    add_razor(script("611 14"), army("hishen-marines"), squad, BARE, named=())
    assert [member.race.value for member in squad] == ["razor", "hishen"]
    assert [attribute.value for attribute in leader(squad[::-1]).attributes] == ["mental-blast", "crack-shot"]


def test_the_razor_displaces_nobody_whom_the_scenario_names():
    squad = [hishen(name="Vesh")]
    add_razor(script("611 16"), army("hishen-marines"), squad, BARE, named=["Vesh"])
    assert [member.race.value for member in squad] == ["razor", "hishen"]
