import random
from fractions import Fraction

import pytest

from sixfold.dice.rolls import D6, chance, passes
from sixfold.engine.referees.chains import absorb
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.referees.scripted import Scripted, ScriptError
from sixfold.engine.rules.scenes import FINISHED, Scene
from sixfold.engine.rules.tables import Source

WHY = Source("Test")


class Gamble(Scene):
    coins: int

    def step(self, ref):
        self.coins += 1 if ref.roll(chance(2), WHY) else -1
        return FINISHED if self.coins in (0, 5) else None


class Evening(Scene):
    won: bool = False

    def step(self, ref):
        return Gamble(2)

    def resume(self, ref, child):
        self.won = child.coins == 5
        return FINISHED


def test_it_branches_on_readings_not_faces():
    runs = []
    odds = exact_odds(lambda ref: runs.append(None) or ref.roll(passes(2, 4), WHY))
    assert odds == {2: Fraction(4, 9), 1: Fraction(4, 9), 0: Fraction(1, 9)}
    assert len(runs) == 3


def test_later_rolls_may_depend_on_earlier_ones():
    odds = exact_odds(lambda ref: ref.roll(chance(1), WHY) and ref.draw(4) == 0)
    assert odds == {True: Fraction(1, 24), False: Fraction(23, 24)}


def test_odds_assume_that_no_second_chance_is_spent():
    odds = exact_odds(lambda ref: ref.roll_with_second_chance(chance(3), WHY, None, (), lambda hit: not hit))
    assert odds[True] == Fraction(1, 2)


@pytest.mark.parametrize("coins", [1, 2, 3, 4])
def test_a_looping_scene_matches_the_gamblers_ruin_formula(coins):
    assert exact_odds(lambda ref: ref.play_out(Gamble(coins)).coins)[5] == Fraction(2**coins - 1, 2**5 - 1)


def test_a_scene_that_pushes_another_is_solved_whole():
    assert exact_odds(lambda ref: ref.play_out(Evening(), Gamble).won)[True] == Fraction(3, 31)


def test_a_chain_with_no_way_out_is_refused():
    with pytest.raises(ValueError, match="for ever"):
        absorb(0, lambda state: {1 - state: 1})


@pytest.mark.parametrize("seed", range(10))
def test_a_tangled_chain_ends_where_its_successors_do(seed):
    rng = random.Random(seed)
    chain = {n: {n + 1: 1} | {rng.randrange(10): rng.randint(1, 9) for _ in range(3)} for n in range(8)}
    endings = [absorb(start, lambda state: chain.get(state, {})) for start in range(10)]
    for state, steps in chain.items():
        onward = sum(weight * endings[successor].get(8, 0) for successor, weight in steps.items())
        assert endings[state].get(8, 0) * sum(steps.values()) == onward
        assert sum(endings[state].values()) == 1


def test_a_script_that_runs_out_names_the_roll():
    ref = Scripted([4])
    assert ref.roll(D6, WHY) == 4
    with pytest.raises(ScriptError, match="no faces left for Test"):
        ref.roll(D6, WHY)
