from fractions import Fraction

import pytest

from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.rules.referee import Modifier
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import advantage, throw


@pytest.mark.parametrize(
    ("net", "chance"), [(-2, "117/1296"), (-1, "42/216"), (0, "15/36"), (1, "147/216"), (2, "1071/1296")]
)
def test_chance_of_eight_or_more(net, chance):
    dice = advantage(2, net)
    assert Fraction(sum(weight for total, weight in dice.weights() if total >= 8), dice.throws) == Fraction(chance)


def test_a_shotgun_with_one_advantage_die_keeps_the_highest_four_of_five():
    assert advantage(4, 1).read((1, 6, 2, 5, 3)) == 16


def test_advantage_and_disadvantage_cancel_before_the_throw():
    dice = [Modifier("help", 2, "D"), Modifier("dark", -3, "D")]
    assert throw(Scripted([6, 3, 4]), 1, Source("Test"), dice=dice)
    assert not throw(Scripted([6, 3, 3]), 1, Source("Test"), dice=dice)
