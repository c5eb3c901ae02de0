"""Putting figures in order by a die each (p. 49)."""

from collections.abc import Sequence

from sixfold.dice.rolls import D6
from sixfold.engine.rules.referee import Reason, Referee
from sixfold.games.marine.model.figures import Figure


def highest_first(ref: Referee, figures: Sequence[Figure], why: Reason) -> list[Figure]:
    """Ties are rolled off."""
    if len(figures) == 1:
        return list(figures)
    by_score: dict[int, list[Figure]] = {}
    for figure in figures:
        by_score.setdefault(ref.roll(D6, why, figure), []).append(figure)
    return [figure for score in sorted(by_score, reverse=True) for figure in highest_first(ref, by_score[score], why)]
