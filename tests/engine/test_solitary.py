from collections import Counter

import pytest

from sixfold.dice.rolls import total
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.referees.solitary import Solitary
from sixfold.engine.rules.tables import RollTable, Row, Source


def rolls(seed, name):
    ref = Solitary(seed, name=name)
    return [ref.roll(total(2), Source("Test")) for _ in range(20)]


def test_the_seed_and_the_name_decide_the_dice():
    assert rolls(1, "a") == rolls(1, "a")
    assert rolls(1, "b") != rolls(1, "a") != rolls(2, "a")


@pytest.mark.parametrize(("dice", "tens"), [("d26", (1, 2)), ("d36", (1, 2, 3))])
def test_a_table_of_twelve_or_eighteen_rows_is_even(dice, tens):
    rows = tuple(Row(f"{ten}{unit}", f"{ten}{unit}") for ten in tens for unit in range(1, 7))
    odds = exact_odds(lambda ref: ref.consult(RollTable("Test", rows, dice)))
    assert Counter(chance * len(rows) for chance in odds.values()) == {1: len(rows)}
