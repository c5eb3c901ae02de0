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
}


class Pool(NamedTuple):
    """Dice of one kind, added up. An exploding die and its extra rolls are kept or dropped as one."""

    dice: int
    sides: int
    keep: int
    lowest: bool = False
    explodes: bool = False
    halved: bool = False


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
    dice = [_roll_die(pool, below) for _ in range(pool.dice)]
    ranked = sorted(range(pool.dice), key=lambda index: dice[index][0], reverse=not pool.lowest)
    kept = set(ranked[: pool.keep])
    faces.extend(Face(face, sides, index in kept) for index, (_, shown) in enumerate(dice) for face in shown)
    return sum(dice[index][0] for index in kept)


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
    elif isinstance(expression, Pool) and expression.explodes:
        rarity = expression.sides ** (MOST_EXPLOSIONS + 1)
        found.append(
            f"Cut-off: a die explodes at most {MOST_EXPLOSIONS} times, "
            f"which stops one d{expression.sides} in {rarity:,} early."
        )
    return list(dict.fromkeys(found))
