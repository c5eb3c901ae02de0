"""The Challenge test (pp. 18-19)."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.dice.rolls import passes
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Band, Odds
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import Attribute
from sixfold.inputs.names import Term

CHALLENGE = Source("Challenge", 18, {2: "Success", 1: "Give up, or try once more needing pass 2", 0: "Failure"})
ONE_TRY = Source("Challenge", 18, {2: "Success", 1: "Failure", 0: "Failure"})
_DARE = Source("NPC Challenge", 19, {1: "Dares it", 0: "Hangs back"})


class Difficulty(Term):
    EASY = "easy", "Easy"
    NORMAL = "normal", "Normal"
    DIFFICULT = "difficult", "Difficult"


class ChallengeTask(Struct, frozen=True):
    difficulty: Annotated[Difficulty, Meta(title="Difficulty")] = Difficulty.NORMAL
    mental: Annotated[bool, Meta(title="Of the mind")] = False
    skill: Annotated[bool, Meta(title="A skill helps")] = False
    tool: Annotated[bool, Meta(title="A tool helps")] = False


class ChallengeResult(StrEnum):
    SUCCESS = "success"
    GAVE_UP = "gave-up"
    FAILURE = "failure"


ATTEMPT_BANDS = {
    ChallengeResult.SUCCESS: Band(Tone.BEST, "Success"),
    ChallengeResult.GAVE_UP: Band(Tone.EVEN, "Gives up"),
    ChallengeResult.FAILURE: Band(Tone.WORST, "Failure"),
}


def challenge(
    ref: Referee, figure: Figure, task: ChallengeTask, tries_again: Callable[[], bool] = lambda: True
) -> ChallengeResult:
    passed = _test(ref, figure, task, CHALLENGE)
    if passed != 1:
        return ChallengeResult.SUCCESS if passed else ChallengeResult.FAILURE
    return one_try(ref, figure, task) if tries_again() else ChallengeResult.GAVE_UP


def one_try(ref: Referee, figure: Figure, task: ChallengeTask) -> ChallengeResult:
    """A single roll that succeeds only if both dice pass: a second try, or a hack (p. 39)."""
    return ChallengeResult.SUCCESS if _test(ref, figure, task, ONE_TRY) == 2 else ChallengeResult.FAILURE


def npc_challenge(ref: Referee, figure: Figure, task: ChallengeTask) -> ChallengeResult:
    """A Challenge for an NPC, who must pass 1d6 against its Rep before each try (p. 19)."""

    def dares() -> bool:
        return bool(ref.roll(passes(1, figure.rep), _DARE, figure))

    return challenge(ref, figure, task, dares) if dares() else ChallengeResult.GAVE_UP


def attempt_odds(
    title: str, rule: Callable[[Referee, Figure, ChallengeTask], ChallengeResult], figure: Figure, task: ChallengeTask
) -> Odds:
    return Odds(title, partial(exact_odds, lambda ref: ATTEMPT_BANDS[rule(ref, figure, task)]))


def _test(ref: Referee, figure: Figure, task: ChallengeTask, why: Source) -> int:
    helps = (
        (task.difficulty is Difficulty.EASY, Modifier("Easy", 1, " Rep")),
        (task.difficulty is Difficulty.DIFFICULT, Modifier("Difficult", -1, " Rep")),
        (task.skill, Modifier("Professional skill", 1, " Rep")),
        (task.tool, Modifier("Tool", 1, " Rep")),
    )
    modifiers = [modifier for applies, modifier in helps if applies]
    rep, dice = figure.rep + sum(modifier.amount for modifier in modifiers), 2
    if task.mental and Attribute.GENIUS in figure.attributes:
        dice += 1
        modifiers.append(Modifier("Genius", 1, "d6"))
    return ref.roll(passes(dice, rep, 2), why, figure, modifiers)
