"""The exact odds of a throw."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.games.xd6.basics import attempts
from sixfold.games.xd6.basics.throws import TARGET, Difficulty, extra
from sixfold.games.xd6.catalogue.entries import Level
from sixfold.inputs.convert import convert_arguments

MOST_DICE = 12


class _Throw(Struct):
    skill: Level
    dice: Annotated[int, Meta(ge=-MOST_DICE, le=MOST_DICE)] = 0
    difficulty: Difficulty = Difficulty.MODERATE
    target: Annotated[int, Meta(ge=2, le=40)] = TARGET


def throw_odds(
    skill: int | str,
    dice: int | str = 0,
    difficulty: str = "moderate",
    target: int | str = TARGET,
    reroll: bool = False,
) -> dict[str, Fraction]:
    """`dice` is net advantage, before the difficulty's. With `reroll`, a Hero Point is spent on a failure."""
    asked = convert_arguments({"skill": skill, "dice": dice, "difficulty": difficulty, "target": target}, _Throw)
    modifiers = [*asked.difficulty.modifiers, *extra("Advantage", asked.dice)]
    return attempts.throw_odds(asked.skill, modifiers, asked.target, reroll)
