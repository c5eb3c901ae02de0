"""Odds worked out by brute force, and a test of frequencies against them."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt

from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.referees.scripted import Scripted
from sixfold.engine.registry import load_game
from sixfold.games.xd6.generators.form import Form

BOOK = load_game("xd6").rulebook


def dice_odds(read, count=2, advantage=0):
    """The chance of each `read(total)`, from every throw of the dice."""
    throws = list(product(range(1, 7), repeat=count + abs(advantage)))
    tally = Counter(read(sum(sorted(faces, reverse=advantage > 0)[:count])) for faces in throws)
    return {result: Fraction(ways, len(throws)) for result, ways in tally.items()}


def assert_frequencies(samples, odds):
    """Pearson's chi-squared, against the value that fair dice exceed about once in 30,000 runs (Wilson-Hilferty)."""
    seen = Counter(samples)
    assert set(seen) <= set(odds)
    count, freedom = seen.total(), len(odds) - 1
    statistic = sum((seen[result] - count * chance) ** 2 / (count * chance) for result, chance in odds.items())
    assert statistic < freedom * (1 - 2 / (9 * freedom) + 4 * sqrt(2 / (9 * freedom))) ** 3


class _ReachedError(Exception):
    pass


class _OneField(Form):
    """Rolls one field for real, takes the given values of some, and fixes the dice of the rest."""

    def __init__(self, ref, key, given):
        super().__init__(ref)
        self.key, self.given = key, given

    def fill(self, key, field):
        if key == self.key:
            raise _ReachedError(field.write(super().fill(key, field)))
        return field.read(self.given[key]) if key in self.given else field.roll(Scripted([3] * 30, rulebook=BOOK))


def field_odds(generator, key, **given):
    """The exact odds of one field of a generator, as it is written on the sheet."""

    def rule(ref):
        try:
            generator(_OneField(ref, key, given))
        except _ReachedError as reached:
            return reached.args[0]

    return exact_odds(rule, BOOK)
