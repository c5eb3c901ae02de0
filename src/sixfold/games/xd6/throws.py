"""The basic throw, and advantage dice (Basic Rules)."""

from functools import cache

from sixfold.dice.rolls import Dice, total
from sixfold.dice.stream import Faces
from sixfold.engine.referee import Modifiers, Reason, Referee, Roller

TARGET = 8


@cache
def advantage(count: int, net: int = 0, plus: int = 0) -> Dice[int]:
    """The total of `count` dice: the highest of a larger pool if `net` is positive, the lowest if it is negative."""
    if not net:
        return total(count, plus)

    def read(faces: Faces) -> int:
        return sum(sorted(faces, reverse=net > 0)[:count]) + plus

    return Dice(count + abs(net), read, f"{count}d6{f'{plus:+}' if plus else ''} at {net:+}D")


def throw(
    ref: Referee, skill: int, why: Reason, by: Roller | None = None, dice: Modifiers = (), target: int = TARGET
) -> bool:
    """2d6 plus a skill level, against 8. `dice` are the advantage and disadvantage dice, by name."""
    return ref.roll(advantage(2, sum(die.amount for die in dice), skill), why, by, dice) >= target
