"""The basic throw, and advantage dice (Basic Rules)."""

from fractions import Fraction
from functools import cache

from sixfold.dice.rolls import Dice, total
from sixfold.dice.stream import Faces
from sixfold.engine.referees.pending_modifiers import as_modified
from sixfold.engine.rules.referee import Modifier, Modifiers, Reason, Referee, Roller
from sixfold.inputs.names import Term

TARGET = 8


class Difficulty(Term):
    EASY = "easy", "Easy"
    MODERATE = "moderate", "Moderate"
    DIFFICULT = "difficult", "Difficult"
    FORMIDABLE = "formidable", "Formidable"
    IMPOSSIBLE = "impossible", "Impossible"

    @property
    def modifiers(self) -> list[Modifier]:
        return extra(self.label, dict(zip(Difficulty, (1, 0, -1, -2, -4), strict=True))[self])


def extra(name: str, dice: int) -> list[Modifier]:
    """A list of one named modifier of `dice` advantage dice, or an empty list if `dice` is 0."""
    return [Modifier(name, dice, "D")] if dice else []


def net_dice(modifiers: Modifiers) -> int:
    return sum([modifier.amount for modifier in modifiers])


@cache
def advantage(count: int, net: int = 0, plus: int = 0) -> Dice[int]:
    """The total of `count` dice: the highest of a larger pool if `net` is positive, the lowest if it is negative."""
    if not net:
        return total(count, plus)

    def read(faces: Faces) -> int:
        return sum(sorted(faces, reverse=net > 0)[:count]) + plus

    return Dice(count + abs(net), read, f"{count}d6{f'{plus:+}' if plus else ''} at {net:+}D")


@cache
def succeeds(skill: int, net: int = 0, target: int = TARGET) -> Dice[bool]:
    dice = advantage(2, net, skill)
    label = f"{dice.label}, needing {target}"
    return Dice(
        dice.count,
        lambda faces: dice.read(faces) >= target,
        label,
        lambda made: ("failure", "success")[made],
        plus=lambda more: succeeds(skill + more, net, target),
    )


def chance(skill: int, net: int = 0, target: int = TARGET) -> Fraction:
    return _chance_of(as_modified(succeeds(skill, net, target)))


@cache
def _chance_of(dice: Dice[bool]) -> Fraction:
    return Fraction(dict(dice.weights()).get(True, 0), dice.throws)


def throw(
    ref: Referee, skill: int, why: Reason, by: Roller | None = None, dice: Modifiers = (), target: int = TARGET
) -> bool:
    """2d6 plus a skill level, against 8. `dice` are the advantage and disadvantage dice, by name."""
    return ref.roll(succeeds(skill, net_dice(dice), target), why, by, dice)


def named_dice(*named: tuple[str, int]) -> list[Modifier]:
    """Modifiers from (name, advantage dice) pairs, leaving out those of 0 dice."""
    return [die for name, amount in named if amount for die in extra(name, int(amount))]
