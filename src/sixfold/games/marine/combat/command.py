"""Who is in charge: assuming command (p. 22), and a Star who commands only part of the force (p. 60)."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.model.figures import Figure, leader, standing
from sixfold.games.marine.model.terms import COMMAND, DEAD, OUT, Rank

A = TypeVar("A")
P = TypeVar("P", bound=Prompt)  # type: ignore[type-arg]


def immediate_command(star: Figure, figures: Iterable[Figure]) -> list[Figure]:
    """Those whom the Star's rank puts under it (pp. 14, 60)."""
    level = COMMAND[star.rank]
    if level >= COMMAND[Rank.LIEUTENANT]:
        return list(figures)
    if level >= COMMAND[Rank.SERGEANT]:
        return [figure for figure in figures if figure.squad == star.squad]
    return [figure for figure in figures if figure.section == star.section] if star.rank is Rank.CORPORAL else [star]


def limit_command(figures: Sequence[Figure]) -> None:
    """Hand to the rules all whom no Star commands. A side with no Star stays the player's."""
    led = [figure for star in figures if star.star for figure in immediate_command(star, figures)]
    for figure in figures if led else ():
        figure.by_the_rules = figure not in led


def pass_command(figures: Sequence[Figure]) -> None:
    """A Star who is the most senior left in its squad, or in the whole force, takes over from a fallen Leader."""
    for star in figures:
        if star.star and standing([star]):
            for unit in ([figure for figure in figures if figure.squad == star.squad], figures):
                if leader(unit) is star:
                    _take_over(star, unit)


def _take_over(star: Figure, unit: Sequence[Figure]) -> None:
    if any(figure.status in (OUT, DEAD) and COMMAND[figure.rank] > COMMAND[star.rank] for figure in unit):
        star.took_command = True
        for figure in unit:
            figure.by_the_rules = False


def ask_leader(ref: Referee, figures: Sequence[Figure], prompt: P, tactic: Callable[[P], A]) -> A:
    """Put a decision for a whole group to its seat. If the rules run its Leader, the `tactic` decides."""
    chief = leader(figures)
    answer: A = tactic(prompt) if chief.by_the_rules else ref.ask(chief.side, prompt)
    return answer
