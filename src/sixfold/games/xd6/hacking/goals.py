"""What a hacker wants from a system, and one Hacking Action, at a quiet terminal or in a fight."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Stroke
from sixfold.games.xd6.basics.hero_points import heroic_roll
from sixfold.games.xd6.basics.throws import advantage, extra, net_dice
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move
from sixfold.games.xd6.hazards.stages import WORST_DICE
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.events import announce_stroke
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.names import Term

HOLDS_FOR = Source("Rounds that the hack lasts")


class Action(Term):
    QUESTION = "question", "Answer a Question", "answer"
    INFORMATION = "information", "Gain General Information"
    SUBVERT = "subvert", "Subvert a System"
    DATABASE = "database", "Full Database Acquisition"
    SABOTAGE = "sabotage", "Sabotage a System"


class HackGoal(Struct, kw_only=True):
    """Something that the hacker wants from the system. Once done, it holds until round `until`."""

    id: str
    name: str
    action: Action
    optional: bool = False
    planned: bool = False
    done: bool = False
    until: int = 0


class System(Protocol):
    encryption: int
    hardening: int
    hacks: int  # on this system today
    alarm: bool


def has_computer(person: Person) -> bool:
    return bool(person.having(Move.COMPUTER) or person.having(Move.DOUBLE_HACK))


def achieved(goals: Sequence[HackGoal]) -> bool:
    return any(goal.done for goal in goals) and all(goal.done or goal.optional for goal in goals)


def subverted(goals: Sequence[HackGoal], now: int) -> bool:
    """Whether a subversion still holds. A database can be copied only while one does."""
    return any(goal.action is Action.SUBVERT and goal.until > now for goal in goals)


def still_wanted(goals: Sequence[HackGoal], now: int) -> list[HackGoal]:
    copying = any(goal.action is Action.DATABASE and not goal.done for goal in goals)
    renewable = copying and not subverted(goals, now)
    return [goal for goal in goals if not goal.done or (goal.action is Action.SUBVERT and renewable)]


def open_goals(goals: Sequence[HackGoal], now: int) -> list[HackGoal]:
    return [goal for goal in still_wanted(goals, now) if goal.action is not Action.DATABASE or subverted(goals, now)]


def urgency(goal: HackGoal) -> tuple[bool, int]:
    """The order in which a bot hacks: the hardest first, and sabotage last."""
    order = (Action.SUBVERT, Action.DATABASE, Action.INFORMATION, Action.QUESTION, Action.SABOTAGE)
    return goal.optional, order.index(goal.action)


def hack_dice(setting: Setting, hacker: Person, system: System, goal: HackGoal, planned: bool) -> list[Modifier]:
    dice = [
        *extra(goal.action.label, -(goal.action is not Action.QUESTION)),
        *extra("Unplanned", -(not planned)),
        *extra("Earlier hacks today", -system.hacks),
        *extra("Encryption", -system.encryption),
        *extra("Secured device", system.hardening),
        *extra("Alarm", -2 * system.alarm),
        *throw_dice(setting, hacker, Skill.TECHNOLOGY, Activity.HACKING),
    ]
    return dice + extra("Past the worst (house)", max(WORST_DICE - net_dice(dice), 0))


def attempt(ref: Referee, setting: Setting, hacker: Person, system: System, goal: HackGoal, now: int) -> bool:
    """Make one Hacking Action. Returns whether it is noticed, as a failure or sabotage is."""
    why, dice = Source(goal.action.label), hack_dice(setting, hacker, system, goal, goal.planned)
    system.hacks += 1
    if not Throw(hacker, Skill.TECHNOLOGY, why, dice, group=setting.group(hacker), vital=True).run(ref):
        announce_stroke(ref, Stroke.MISS, hacker.id, goal.id, "{} fails: {}.", hacker, goal)
        return True
    planned = extra("Planned", goal.planned)
    level = hacker.skill(Skill.TECHNOLOGY)
    rounds = heroic_roll(
        ref, lambda net: advantage(1, net, level), HOLDS_FOR, setting.purse(hacker), planned, level + 4
    )
    goal.done, goal.until = True, now + rounds
    lasting = {Action.DATABASE: "The copy will be done in an hour", Action.SABOTAGE: "The damage is for good"}
    outcome = lasting.get(goal.action, f"The hack holds for {counted(rounds, 'round')}")
    announce_stroke(ref, Stroke.HIT, hacker.id, goal.id, "{} is in: {}. {}.", hacker, goal, outcome)
    return goal.action is Action.SABOTAGE
