"""Dice notation from Python."""

from fractions import Fraction

from sixfold.dice.expression import Rolled, roll_expression
from sixfold.dice.notation import parse
from sixfold.dice.stream import Stream, fresh_seed


def roll(notation: str, *, seed: int | None = None) -> Rolled:
    """Roll dice such as "4d6kh2+1". The result has `total` and `dice`."""
    return roll_expression(parse(notation), Stream(fresh_seed() if seed is None else seed, "roll").below)


def odds(notation: str) -> dict[int, Fraction]:
    """The exact chance of each total."""
    expression = parse(notation)
    from sixfold.dice.distribution import distribution  # icepool is slow to import

    return distribution(expression)
