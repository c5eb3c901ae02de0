from collections import Counter

import pytest

from sixfold.engine.registry import load_game
from sixfold.games.marine.boarding.ship import ShipInterior
from sixfold.inputs.errors import InputError
from tests.games.marine.helpers import BOOK

# Thrust, Firepower, Hull and Detachments (p. 40), then the moves from entries 1 to 6 to the Bridge on our plans.
SHIPS = {
    "cutter": ((3, 4, 4, 2), [2, 2, 2, 4, 4, 4]),
    "pirate": ((3, 3, 3, 2), [2, 2, 3, 2, 4, 4]),
    "slaver": ((3, 3, 3, 2), [2, 2, 3, 3, 4, 4]),
    "trader": ((3, 2, 3, 1), [2, 2, 3, 2, 4, 4]),
}


@pytest.mark.parametrize("model", SHIPS)
def test_a_deck_plan_has_a_section_for_each_point_of_the_printed_specification(model):
    ship, (printed, _) = BOOK.ships[model], SHIPS[model]
    kinds = Counter(section.kind.value for section in ship.sections.values())
    assert (ship.thrust, ship.firepower, ship.hull, ship.detachments) == printed
    assert (kinds["thruster"], kinds["firepower"], kinds["crew"] + kinds["cargo"] + kinds["hangar"]) == printed[:3]


@pytest.mark.parametrize("model", SHIPS)
def test_each_entry_is_its_stated_distance_from_the_bridge(model):
    assert [len(ShipInterior.of(BOOK, model).route(entry, ["B"])) for entry in "123456"] == SHIPS[model][1]


def test_of_equal_routes_the_lowest_number_is_taken():
    assert ShipInterior.of(BOOK, "cutter").route("4", ["B"]) == ["8", "1", "7", "B"]


def test_starting_campaign_morale_is_as_printed():
    printed = {5: "star-marines hishen zhuh-zhuh", 4: "free-companies rebels pdf", 3: "militia pirates"}
    for morale, factions in printed.items():
        assert {BOOK.factions[faction].morale for faction in factions.split()} == {morale}


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"ships": {"trader": {"doors": ["B-7"]}}}, "no doors lead"),
        ({"lists": {"pdf": {"aliens": ["xeog", "razor"]}}}, "one for each face"),
    ],
)
def test_house_rules_that_cannot_be_played_are_refused(rules, cause):
    with pytest.raises(InputError, match=cause):
        load_game("marine", rules)
