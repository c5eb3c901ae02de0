import pytest

from sixfold.games.marine.boarding.assault import BoardingAssault
from sixfold.games.marine.boarding.repel import RepelBoarders
from sixfold.inputs.errors import InputError
from tests.games.marine.helpers import opening, scenario

MARINES, HISHEN = {"list": "Star Marines"}, {"list": "Hishen Marines"}


def test_the_first_sides_role_decides_between_attacking_and_defending_a_ship():
    assert isinstance(opening(scenario("boarding", MARINES, HISHEN)), BoardingAssault)
    defence = opening(scenario("boarding", MARINES | {"role": "defender"}, HISHEN))
    assert isinstance(defence, RepelBoarders)
    assert [draft.count for draft in defence.drafts] == [0, 6]


@pytest.mark.parametrize(
    ("first", "second", "keys", "cause"),
    [
        (MARINES | {"count": 13}, HISHEN, {}, "carries 12"),
        ({"list": "Starship Crew", "count": 7}, HISHEN, {}, "carries 6"),
        (MARINES | {"role": "defender", "count": 7}, HISHEN, {"ship": "Trader"}, "carries 6"),
        (MARINES | {"role": "attacker"}, HISHEN | {"role": "attacker"}, {}, "both sides"),
        (MARINES | {"suits": False}, HISHEN, {"vacuum": True}, "without suits"),
        (MARINES, {"figures": [{"rep": 4}]}, {}, "other squads"),
        (MARINES | {"count": 0}, HISHEN, {}, "has 0"),
        ({"list": "Star Marins"}, HISHEN, {}, "Star Marines"),
    ],
)
def test_a_boarding_that_breaks_the_rules_is_refused(first, second, keys, cause):
    with pytest.raises(InputError, match=cause):
        scenario("boarding", first, second, **keys)
