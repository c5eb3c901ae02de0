"""Exact odds of a dice expression. The only module that uses icepool."""

from fractions import Fraction
from itertools import product
from typing import cast

import icepool

from sixfold.dice.expression import COMPARISONS, DIGIT_DICE, MOST_EXPLOSIONS, OPERATORS, Expression, Operation, Pool
from sixfold.inputs.errors import InputError

_MOST_WORK = 3_000_000  # in pairs of outcomes combined; about two seconds
_MOST_OUTCOMES = 50_000
_MOST_DENOMINATOR_BITS = 6000


def distribution(expression: Expression) -> dict[int, Fraction]:
    """The chance of each possible total, lowest first."""
    size = _Size(expression)
    if size.work > _MOST_WORK or size.outcomes > _MOST_OUTCOMES or size.bits > _MOST_DENOMINATOR_BITS:
        raise InputError("these dice are too many to work out exactly; use fewer or smaller dice")
    die = _die(expression)
    throws = die.denominator()
    return {total: Fraction(weight, throws) for total, weight in die.items()}


def _die(expression: Expression) -> icepool.Die[int]:
    if isinstance(expression, int):
        return icepool.Die([expression])
    if isinstance(expression, Operation):
        return _die(expression.left).binary_operator(_die(expression.right), OPERATORS[expression.sign])
    one = _one_die(expression)
    if reroll := expression.reroll:
        fresh = one  # `Die.reroll` fails when every face is rerolled
        one = fresh.map(lambda value: fresh if reroll.is_met(value) else value)
    if expression.keep == expression.dice:
        return expression.dice @ (one.map(expression.counts.is_met) if expression.counts else one)
    if counts := expression.counts:
        pool = one.pool(expression.dice)
        chosen = (pool.lowest if expression.lowest else pool.highest)(expression.keep)
        meeting = chosen.keep_outcomes(lambda value: bool(counts.is_met(value)))
        return cast(icepool.Die[int], meeting.size())
    kept: icepool.Die[int] = (one.lowest if expression.lowest else one.highest)(expression.dice, expression.keep)
    return kept


def _one_die(pool: Pool) -> icepool.Die[int]:
    if pool.halved:
        return icepool.d(3)
    if pool.sides in DIGIT_DICE:
        return icepool.Die([int("".join(digits)) for digits in product("123456", repeat=DIGIT_DICE[pool.sides])])
    return icepool.d(pool.sides).explode(depth=MOST_EXPLOSIONS) if pool.explodes else icepool.d(pool.sides)


class _Size:
    """Upper bounds on an expression's odds, known before any are worked out."""

    def __init__(self, expression: Expression) -> None:
        self.low = self.high = self.work = self.bits = 0
        self.outcomes = 1
        if isinstance(expression, int):
            self.low = self.high = expression
        elif isinstance(expression, Pool):
            self._of_pool(expression)
        else:
            self._of_operation(expression)

    def _of_pool(self, pool: Pool) -> None:
        rolls = MOST_EXPLOSIONS + 1 if pool.explodes else 1
        highest = pool.sides * rolls
        self.low, self.high = (0, pool.keep) if pool.counts else (pool.keep, pool.keep * highest)
        self.outcomes = self.high + 1 if pool.counts else self.high
        self.bits = pool.dice * (2 if pool.reroll else rolls) * pool.sides.bit_length()
        self.work = pool.dice * self.outcomes * highest // 2
        if pool.keep < pool.dice:
            self.work += pool.dice * pool.keep * self.outcomes * highest // 4

    def _of_operation(self, operation: Operation) -> None:
        left, right = _Size(operation.left), _Size(operation.right)
        corners = [OPERATORS[operation.sign](a, b) for a in (left.low, left.high) for b in (right.low, right.high)]
        self.low, self.high = (0, 1) if operation.sign in COMPARISONS else (min(corners), max(corners))
        self.outcomes = min(left.outcomes * right.outcomes, self.high - self.low + 1)
        self.work = left.work + right.work + left.outcomes * right.outcomes + 10 * self.outcomes
        self.bits = left.bits + right.bits
