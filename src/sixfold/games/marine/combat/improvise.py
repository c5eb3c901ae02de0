"""A Challenge for something that no rule covers (p. 18). The player says what it is, and what failing costs."""

from collections.abc import Callable, Sequence

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option, PickOne, PickSeveral, WriteText, YesOrNo
from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.checks.challenge import (
    ChallengeResult,
    ChallengeTask,
    Difficulty,
    attempt_odds,
    challenge,
    one_try,
)
from sixfold.games.marine.combat.damage import KILLED, PUT_OUT, take_damage
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.options import Conditions
from sixfold.inputs.names import Term

CHALLENGE_KEY = "challenge"
CHALLENGE_OPTION = Option("Take a Challenge", "For anything that no rule covers.", group="Or improvise")
_CIRCUMSTANCES = {
    "skill": Option("A professional skill", "+1 Rep"),
    "tool": Option("A tool", "+1 Rep"),
    "mental": Option("It takes intelligence", "A Genius rolls three dice"),
}
_REP_CHANGE = {Difficulty.EASY: "+1 Rep", Difficulty.NORMAL: "", Difficulty.DIFFICULT: "-1 Rep"}
_OUTCOMES = {
    ChallengeResult.SUCCESS: "succeeds",
    ChallengeResult.GAVE_UP: "thinks better of it",
    ChallengeResult.FAILURE: "fails",
}


class Stake(Term):
    NOTHING = "nothing", "No harm"
    OUT = "out", "Out of the Fight"
    DEAD = "dead", "Obviously Dead"


def take_challenge(ref: Referee, figures: Sequence[Figure], conditions: Conditions, lethal: bool = True) -> None:
    """One of the figures that the seat commands tries something. It takes no time, and may leave it down or dead."""
    able = [figure for figure in standing(figures) if not figure.by_the_rules]
    side = able[0].side
    figure = ref.ask(side, WhoTries(able)) if able[1:] else able[0]
    feat = ref.ask(side, NameTheFeat(figure))
    difficulty, helps = ref.ask(side, HowHard()), ref.ask(side, WhatHelps())
    task = ChallengeTask(difficulty, "mental" in helps, "skill" in helps, "tool" in helps)
    stake = ref.ask(side, WhatIsAtStake(lethal))
    if not ref.ask(side, TakeChallenge(figure, task, False, stake)):
        return
    ref.say("{} takes a Challenge: {}", figure, feat, weight=Weight.HEADING)
    result = challenge(ref, figure, task, lambda: ref.ask(side, TakeChallenge(figure, task, True, stake)))
    ref.say("{} {}.", figure, _OUTCOMES[result], weight=Weight.MAJOR)
    if result is ChallengeResult.FAILURE and stake is not Stake.NOTHING:
        take_damage(ref, figure, KILLED if stake is Stake.DEAD else PUT_OUT, conditions)


class WhoTries(PickOne[Figure], tag="WhoTries"):
    figures: list[Figure]

    def question(self) -> str:
        return "Who takes the Challenge?"

    def choices(self) -> Sequence[Figure]:
        return sorted(self.figures, key=lambda figure: not figure.star)

    def key(self, choice: Figure) -> str:
        return choice.id

    def option(self, choice: Figure) -> Option:
        return Option(choice.name, f"Rep {choice.rep}", choice.id)


class NameTheFeat(WriteText, tag="NameTheFeat"):
    figure: Figure

    def question(self) -> str:
        return f"What does {self.figure.name} try to do?"

    def default(self) -> str:
        return "Something daring"


class HowHard(PickOne[Difficulty], tag="HowHard"):
    def question(self) -> str:
        return "How hard is it?"

    def choices(self) -> Sequence[Difficulty]:
        return tuple(Difficulty)

    def default(self) -> Difficulty:
        return Difficulty.NORMAL

    def key(self, choice: Difficulty) -> str:
        return choice.value

    def option(self, choice: Difficulty) -> Option:
        return Option(choice.label, _REP_CHANGE[choice])


class WhatHelps(PickSeveral[str], tag="WhatHelps"):
    def question(self) -> str:
        return "Does anything help?"

    def choices(self) -> Sequence[str]:
        return list(_CIRCUMSTANCES)

    def key(self, choice: str) -> str:
        return choice

    def option(self, choice: str) -> Option:
        return _CIRCUMSTANCES[choice]


class WhatIsAtStake(PickOne[Stake], tag="WhatIsAtStake"):
    lethal: bool = True

    def question(self) -> str:
        return "What does failure cost?"

    def choices(self) -> Sequence[Stake]:
        return [stake for stake in Stake if self.lethal or stake is not Stake.DEAD]

    def key(self, choice: Stake) -> str:
        return choice.value

    def option(self, choice: Stake) -> Option:
        return Option(choice.label)


class TakeChallenge(YesOrNo, tag="TakeChallenge"):
    figure: Figure
    task: ChallengeTask
    again: bool
    stake: Stake = Stake.OUT

    def question(self) -> str:
        return (
            f"{self.figure.name} hesitates. Go through with it?" if self.again else f"Does {self.figure.name} try it?"
        )

    def detail(self) -> str:
        return "Failure does no harm." if self.stake is Stake.NOTHING else f"Failure is {self.stake.label}."

    def subject(self) -> str:
        return self.figure.id

    def option(self, choice: bool) -> Option:
        rule: Callable[[Referee, Figure, ChallengeTask], ChallengeResult] = one_try if self.again else challenge
        odds = attempt_odds(f"{self.task.difficulty.label} Challenge", rule, self.figure, self.task)
        return Option("Try it", points_at=self.figure.id, odds=odds) if choice else Option("Hang back")
