"""The scenario file for a hack."""

from collections.abc import Callable, Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from sixfold.engine.rules.game import Name, Report, Seat
from sixfold.engine.rules.scenes import Scene
from sixfold.games.xd6.basics.hero_points import GroupPoints, Orders
from sixfold.games.xd6.catalogue.effects import Advantage
from sixfold.games.xd6.catalogue.vocabulary import Activity, Who
from sixfold.games.xd6.designs.base import Choice
from sixfold.games.xd6.fights.members import Member, muster
from sixfold.games.xd6.fights.state import Team
from sixfold.games.xd6.hacking.draw import cards
from sixfold.games.xd6.hacking.goals import Action, HackGoal, has_computer
from sixfold.games.xd6.hacking.hack import RESPONSE, SYSTEM, Hack
from sixfold.games.xd6.hazards.ordeal import party_alone
from sixfold.games.xd6.hazards.perils import rounds_in
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.scenario import XD6Scenario
from sixfold.inputs.convert import SHORTHAND
from sixfold.inputs.errors import InputError, inside

HACKER = "hacker"


class GoalEntry(Struct, frozen=True, kw_only=True):
    action: Annotated[Action, SHORTHAND]
    name: Name = ""
    optional: bool = False
    planned: bool = False


def goals_of(entries: Sequence[GoalEntry], prefix: str = "goal") -> list[HackGoal]:
    """A database needs a subversion, which is added if it is not listed."""
    aims, actions = list(entries), [aim.action for aim in entries]
    if Action.DATABASE in actions and Action.SUBVERT not in actions:
        aims.insert(0, GoalEntry(action=Action.SUBVERT, name="Hold the line open", optional=True))
    return [
        HackGoal(
            id=f"{prefix}{n}", name=a.name or a.action.label, action=a.action, optional=a.optional, planned=a.planned
        )
        for n, a in enumerate(aims, 1)
    ]


class HackScenario(XD6Scenario, frozen=True, kw_only=True):
    """`secured_by` names an accessory of the target, such as Secure Weapon. `terminal` says that one is at hand."""

    hacker: Member
    goals: Annotated[tuple[GoalEntry, ...], Meta(min_length=1, max_length=8)]
    time: Name = "30 minutes"
    response: Annotated[int, Meta(ge=0, le=30)] = RESPONSE
    encryption: Annotated[int, Meta(ge=0, le=3)] = 0
    earlier_hacks: Annotated[int, Meta(ge=0, le=10)] = 0
    alarm: bool = False
    terminal: bool = False
    secured_by: Choice = ""
    offer_hero_points: Orders = Orders.VITAL

    def seats(self) -> Sequence[Seat]:
        return [Seat(self.hacker.seat or HACKER, HACKER, "Hacker")]

    def results(self) -> Sequence[str]:
        return HACKER, SYSTEM

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        saved = msgspec.json.encode(self._hack(rulebook))
        return lambda: msgspec.json.decode(saved, type=Hack)

    def report(self, rulebook: Rulebook) -> Report:
        hack = self._hack(rulebook)
        goals = [goal.action.value for goal in hack.goals]
        return Report(hack.title, cards(hack), {"kind": self.kind, "hacker": hack.hacker.name, "goals": goals})

    def _hack(self, rulebook: Rulebook) -> Hack:
        with inside("time"):
            time = rounds_in(self.time)
        goals = goals_of(self.goals)
        with inside("secured_by"):
            effects = rulebook.find(rulebook.accessories, self.secured_by).effects if self.secured_by else ()
        hardening = sum(
            e.dice for e in effects if isinstance(e, Advantage) and e.to is Who.FOE and Activity.HACKING in e.on
        )
        battle, title = party_alone(self._team(rulebook)), self.title or "Hack"
        return Hack(
            title, battle, goals, time, self.response, self.encryption, hardening, self.earlier_hacks, self.alarm
        )

    def _team(self, rulebook: Rulebook) -> Team:
        try:
            hacker, *others = muster([self.hacker], HACKER, "a", rulebook, self.rules)
        except InputError as error:
            error.path = ("hacker", *error.path[2:])
            raise
        if others:
            raise InputError("a hack has one hacker", ("hacker", "count"))
        if not (self.terminal or has_computer(hacker)):
            raise InputError(f"{hacker.name} needs an OmniComp or an implant, or else terminal = true", ("hacker",))
        return Team(
            side=HACKER,
            fighters=[hacker],
            group=GroupPoints(int(hacker.tier is Tier.HERO), orders=self.offer_hero_points),
        )
