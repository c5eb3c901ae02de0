"""The exact odds of a plain throw: any skill level, with any advantage dice."""

from fractions import Fraction

from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.referee import Modifiers, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import TARGET, throw

_THROW = Source("Throw")


def throw_odds(skill: int, dice: Modifiers, target: int = TARGET, reroll: bool = False) -> dict[str, Fraction]:
    """With `reroll`, a Hero Point is spent on a failure."""

    def rule(ref: Referee) -> bool:
        return any(throw(ref, skill, _THROW, None, dice, target) for _ in range(1 + reroll))

    odds = exact_odds(rule)
    return {name: odds[made] for name, made in (("success", True), ("failure", False)) if made in odds}
