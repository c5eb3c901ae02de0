"""A Challenge played by itself: the first side chooses whether to try it, and the second follows by the NPC rule."""

from sixfold.engine.rules.events import Event, Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW, Finished, Next, Scene
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.checks.challenge import (
    ChallengeResult,
    ChallengeTask,
    challenge,
    npc_challenge,
)
from sixfold.games.marine.combat.damage import PUT_OUT, take_damage
from sixfold.games.marine.combat.improvise import TakeChallenge
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import Army, StartingForce, muster


class Attempted(Event, tag="Attempted"):
    figure: Figure
    attempt: ChallengeResult

    def text(self) -> str:
        return f"{self.figure.name} {self._words()}."

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.TAG, self.figure.id, label=self._words())]

    def _words(self) -> str:
        return {
            ChallengeResult.SUCCESS: "makes it",
            ChallengeResult.GAVE_UP: "hangs back",
            ChallengeResult.FAILURE: "fails",
        }[self.attempt]


class StandaloneChallenge(Scene, tag="Obstacle"):
    """Whoever fails is Out of the Fight, and the side that gets more figures past wins (H2)."""

    span = "challenge"

    title: str
    armies: tuple[Army, Army]
    drafts: tuple[StartingForce, StartingForce]
    task: ChallengeTask
    conditions: Conditions
    figures: list[Figure] = []
    attempts: dict[str, ChallengeResult] = {}

    def step(self, ref: MarineReferee) -> Next:
        if not self.figures:
            ref.chapter("{}", self.title)
            for army, draft in zip(self.armies, self.drafts, strict=True):
                self.figures += [f for squad in muster(ref, army, draft, self.conditions.options) for f in squad]
        elif figure := next((figure for figure in self.figures if figure.id not in self.attempts), None):
            attempt = self.attempts[figure.id] = self._attempt(ref, figure)
            ref.tell(Attempted(figure, attempt))
            if attempt is ChallengeResult.FAILURE:
                take_damage(ref, figure, PUT_OUT, self.conditions, "A failed Challenge")
        else:
            return self._end(ref)
        return None

    def past(self, side: str) -> int:
        return sum(
            self.attempts.get(figure.id) is ChallengeResult.SUCCESS for figure in self.figures if figure.side == side
        )

    def _attempt(self, ref: Referee, figure: Figure) -> ChallengeResult:
        if figure.side != self.armies[0].side:
            return npc_challenge(ref, figure, self.task)
        if not ref.ask(figure.side, TakeChallenge(figure, self.task, again=False)):
            return ChallengeResult.GAVE_UP
        return challenge(ref, figure, self.task, lambda: ref.ask(figure.side, TakeChallenge(figure, self.task, True)))

    def _end(self, ref: Referee) -> Finished:
        first, second = self.armies
        ours, theirs = self.past(first.side), self.past(second.side)
        ref.say("{} got {} past, and {} got {}.", first, ours, second, theirs, weight=Weight.MAJOR)
        return Finished(DRAW if ours == theirs else first.side if ours > theirs else second.side)
