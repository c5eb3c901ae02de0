"""A dice expression as a tree, and rolling it."""

import operator
from collections.abc import Callable
from typing import NamedTuple

MOST_EXPLOSIONS = 9  # rolls and odds stop at the same depth, so they agree
DIGIT_DICE = {66: 2, 666: 3}
OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "x": operator.mul,
    "/": operator.floordiv,
    ">=": lambda a, b: int(a >= b),
    "<=": lambda a, b: int(a <= b),
    ">": lambda a, b: int(a > b),
    "<": lambda a, b: int(a < b),
    "=": lambda a, b: int(a == b),
}
COMPARISONS = (">=", "<=", ">", "<", "=")


class Target(NamedTuple):
    """A test of one die, such as "4 or less"."""

    sign: str
    number: int

    def is_met(self, value: int) -> int:
        return OPERATORS[self.sign](value, self.number)


class Pool(NamedTuple):
    """Dice of one kind, added up. An exploding die and its extra rolls are kept or dropped as one."""

    dice: int
    sides: int
    keep: int
    lowest: bool = False
    explodes: bool = False
    halved: bool = False
    reroll: Target | None = None  # a die that meets it is rolled again, once
    counts: Target | None = None  # the result is the number of kept dice that meet it, in place of their sum
    sides_given: bool = True


class Operation(NamedTuple):
    sign: str
    left: "Expression"
    right: "Expression"


Expression = int | Pool | Operation


class Face(NamedTuple):
    value: int
    sides: int
    kept: bool


class Rolled(NamedTuple):
    """The result of rolling an expression."""

    total: int
    faces: list[Face]

    @property
    def dice(self) -> list[int]:
        """Every face in the order rolled, dropped dice and explosions included."""
        return [face.value for face in self.faces]


def roll_expression(expression: Expression, below: Callable[[int], int]) -> Rolled:
    """Roll with `below(n)`, which gives a random number from 0 to n - 1."""
    faces: list[Face] = []

    def value(node: Expression) -> int:
        if isinstance(node, Operation):
            return OPERATORS[node.sign](value(node.left), value(node.right))
        return node if isinstance(node, int) else _roll_pool(node, below, faces)

    return Rolled(value(expression), faces)


def _roll_pool(pool: Pool, below: Callable[[int], int], faces: list[Face]) -> int:
    sides = 6 if pool.sides in DIGIT_DICE else pool.sides
    dice, rerolled = [], []
    for _ in range(pool.dice):
        value, shown = _roll_die(pool, below)
        again = pool.reroll and pool.reroll.is_met(value)
        rerolled.append(shown if again else [])
        dice.append(_roll_die(pool, below) if again else (value, shown))
    ranked = sorted(range(pool.dice), key=lambda index: dice[index][0], reverse=not pool.lowest)
    kept = set(ranked[: pool.keep])
    for index, (_, shown) in enumerate(dice):
        faces.extend(Face(face, sides, False) for face in rerolled[index])
        faces.extend(Face(face, sides, index in kept) for face in shown)
    values = [dice[index][0] for index in kept]
    return sum(map(pool.counts.is_met, values) if pool.counts else values)


def _roll_die(pool: Pool, below: Callable[[int], int]) -> tuple[int, list[int]]:
    if pool.sides in DIGIT_DICE:
        shown = [below(6) + 1 for _ in range(DIGIT_DICE[pool.sides])]
        return int("".join(map(str, shown))), shown
    shown = [below(pool.sides) + 1]
    while pool.explodes and shown[-1] == pool.sides and len(shown) <= MOST_EXPLOSIONS:
        shown.append(below(pool.sides) + 1)
    return (shown[0] + 1) // 2 if pool.halved else sum(shown), shown


def caveats(expression: Expression) -> list[str]:
    """What a reader must know to read the result rightly."""
    found = []
    if isinstance(expression, Operation):
        found = caveats(expression.left) + caveats(expression.right)
        if expression.sign == "/":
            found.append("Division rounds down.")
        sign, left, right = expression
        if sign in ("+", "-") and isinstance(right, Pool) and not right.sides_given and not isinstance(left, int):
            dice = f"{sign}{right.dice}D"
            kind = "advantage" if sign == "+" else "disadvantage"
            found.append(f"{dice} is part of the sum. XD6's {kind} die is written ({dice}).")
        if sign in COMPARISONS and isinstance(left, Pool) and isinstance(right, int) and not left.counts:
            counting = f"{left.dice}d{left.sides}cs{sign}{right}"
            found.append(f"This compares the total. To count the dice that meet the target, write {counting}.")
    elif isinstance(expression, Pool) and expression.explodes:
        rarity = expression.sides ** (MOST_EXPLOSIONS + 1)
        found.append(
            f"Cut-off: a die explodes at most {MOST_EXPLOSIONS} times, "
            f"which stops one d{expression.sides} in {rarity:,} early."
        )
    return list(dict.fromkeys(found))
