"""One hacker against one system and the clock (Computer Hacking)."""

from collections.abc import Sequence
from typing import NamedTuple

from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Odds, Option, PickOne
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.xd6.basics.throws import chance, net_dice
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.state import FightState
from sixfold.games.xd6.hacking.goals import (
    Action,
    HackGoal,
    achieved,
    attempt,
    hack_dice,
    open_goals,
    still_wanted,
    subverted,
    urgency,
)
from sixfold.games.xd6.people.between_scenes import wear_off
from sixfold.games.xd6.people.clock import MINUTE, spell_time
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.odds import throw_odds
from sixfold.games.xd6.people.referee_calls import CALL_DETAIL, CALL_TITLE, call_on_referee, open_calls
from sixfold.games.xd6.terms import Skill

PLANNING = 15 * MINUTE
RESPONSE = 5  # house: the rounds that an alarm usually leaves
SYSTEM = "system"


class HackChoice(NamedTuple):
    """A goal to hack or to `plan`. With no goal, the hacker makes a `call` on the referee, or else leaves."""

    goal: HackGoal | None = None
    plan: bool = False
    call: bool = False


class Hack(Scene, tag="Hack"):
    """A hack as a scene. Push it with the hacker alone on a side. Afterwards, read `alarm` and each goal's `done`.

    It finishes with the hacker's side if every goal that is not optional is done, and otherwise with `SYSTEM`. Times
    are in rounds. An alarm leaves only `response` rounds at the terminal.
    """

    span = "hack"

    title: str
    battle: FightState
    goals: list[HackGoal]
    time: int
    response: int
    encryption: int = 0
    hardening: int = 0
    hacks: int = 0  # on this system today
    alarm: bool = False
    clock: int = 0
    acted: int = 0
    begun: bool = False

    @property
    def hacker(self) -> Fighter:
        return self.battle.teams[0].fighters[0]

    @property
    def left(self) -> int:
        return max(self.time - self.clock, 0)

    @property
    def won(self) -> bool:
        return achieved(self.goals)

    def holding(self) -> bool:
        return subverted(self.goals, self.clock)

    def steps(self) -> list[HackChoice]:
        wanted, ready = still_wanted(self.goals, self.clock), open_goals(self.goals, self.clock)
        plans = [HackChoice(goal, True) for goal in wanted if not goal.planned and self.left > PLANNING]
        return [*map(HackChoice, ready), *plans] if self.left else []

    def dice(self, goal: HackGoal, planned: bool) -> list[Modifier]:
        return hack_dice(self.battle, self.hacker, self, goal, planned)

    def step(self, ref: Referee) -> Next:
        if not self.begun:
            self.begun = True
            ref.chapter("{}", self.title)
            return None
        goal, plan, call = ref.ask(self.hacker.seat, ChooseHack(self)) if self.steps() else HackChoice()
        if call:
            call_on_referee(ref, self.battle, self.hacker)
            return None
        if goal is None:
            return self._finish(ref)
        if plan:
            goal.planned, self.clock, self.acted = True, self.clock + PLANNING, 0
            announce(ref, self.hacker, "Plans", "{} spends 15 minutes planning: {}.", goal)
        else:
            self._attempt(ref, goal)
        return None

    def _attempt(self, ref: Referee, goal: HackGoal) -> None:
        hacker = self.hacker
        noticed = attempt(ref, self.battle, hacker, self, goal, self.clock)
        self.acted, hacker.this_round = self.acted + 1, []
        if self.acted > bool(hacker.having(Move.DOUBLE_HACK)):
            self.clock, self.acted = self.clock + 1, 0
        if not self.alarm and noticed:
            self.raise_alarm(ref)

    def raise_alarm(self, ref: Referee) -> None:
        self.alarm, self.time = True, min(self.time, self.clock + self.response)
        ref.say("The alarm is raised: -2D on every hack, and {} left.", spell_time(self.left), weight=Weight.MAJOR)

    def _finish(self, ref: Referee) -> Finished:
        done, hacker = sum(goal.done for goal in self.goals), self.hacker
        wear_off(hacker, self.clock)
        how = "jacks out" if self.left else "is out of time, and leaves"
        ref.say("{} {} with {} of {}.", hacker, how, done, counted(len(self.goals), "goal"), weight=Weight.MAJOR)
        return Finished(hacker.side if self.won else SYSTEM)


class ChooseHack(PickOne[HackChoice], tag="ChooseHack"):
    opens_step = True

    hack: Hack

    def question(self) -> str:
        return f"{self.hack.hacker.name}, at the terminal"

    def detail(self) -> str:
        hack = self.hack
        waiting = any(goal.action is Action.DATABASE and not goal.done for goal in hack.goals) and not hack.holding()
        hint = " A database can be copied only while a subversion holds." if waiting else ""
        return (
            f"{spell_time(hack.left)} left. Each hack makes the next -1D harder, and a failure raises the alarm.{hint}"
        )

    def subject(self) -> str:
        return self.hack.hacker.id

    def choices(self) -> Sequence[HackChoice]:
        calls = [HackChoice(call=True)] if open_calls(self.hack.battle, self.hack.hacker) else []
        return [*self.hack.steps(), *calls, HackChoice()]

    def candidates(self) -> Sequence[HackChoice]:
        return [choice for choice in self.choices() if not choice.call]

    def key(self, choice: HackChoice) -> str:
        if choice.call:
            return "referee"
        return f"{'plan' if choice.plan else 'hack'}-{choice.goal.id}" if choice.goal else "jack-out"

    def option(self, choice: HackChoice) -> Option:
        hack, (goal, plan, call) = self.hack, choice
        if call:
            return Option(CALL_TITLE, f"{CALL_DETAIL}.", group="Or")
        if goal is None:
            return Option("Jack out", "Leave with what you have.", group="Or")
        skill, dice = hack.hacker.skill(Skill.TECHNOLOGY), hack.dice(goal, goal.planned or plan)
        odds = Odds("If it is the next hack" if plan else "Hack", lambda: throw_odds(chance(skill, net_dice(dice))))
        if plan:
            return Option(
                f"Plan: {goal.name}", "Removes -1D, and the hack lasts longer.", odds=odds, group="Take 15 minutes"
            )
        detail = ", ".join([f"Technology {skill}", *map(str, dice)]) + "."
        return Option(goal.name, detail, goal.id, odds, [Effect(Stroke.AIM, goal.id, hack.hacker.id)], "Hack now")


def choose_hack(prompt: ChooseHack) -> HackChoice:
    """The bot plans first, unless a subversion is running out. It then hacks the hardest first, and sabotages last."""
    hack = prompt.hack
    steps = [(step, step.goal) for step in hack.steps() if step.goal and not (step.plan and hack.holding())]
    ranked = sorted(steps, key=lambda each: (not each[0].plan, urgency(each[1])))
    return ranked[0][0] if ranked else HackChoice()
