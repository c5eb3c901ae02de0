"""A Hacking Action in a fight: one of a round's actions, with the other free."""

from msgspec import Struct

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Odds, Option
from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.basics.throws import chance, net_dice
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.hacking.goals import HackGoal, attempt, hack_dice, has_computer, open_goals
from sixfold.games.xd6.mixed.state import MixedState, TargetSystem
from sixfold.games.xd6.people.odds import throw_odds
from sixfold.games.xd6.people.profiles import Body
from sixfold.games.xd6.terms import Skill

HACKED = "hacking action"  # tallied in `Fighter.this_round`


class HackOrder(Struct):
    battle: MixedState
    hacker: Fighter
    system: TargetSystem
    goal: HackGoal

    @property
    def key(self) -> str:
        return f"hack-{self.goal.id}"

    def option(self) -> Option:
        dice = hack_dice(self.battle, self.hacker, self.system, self.goal, self.goal.planned)
        skill = self.hacker.skill(Skill.TECHNOLOGY)
        odds = Odds("Hack", lambda: throw_odds(chance(skill, net_dice(dice))))
        return Option(self.goal.name, ", ".join([f"Technology {skill}", *map(str, dice)]), odds=odds, group="Hack")

    def carry_out(self, ref: Referee) -> None:
        system = self.system
        self.hacker.this_round.append(HACKED)
        if attempt(ref, self.battle, self.hacker, system, self.goal, self.battle.round) and not system.alarm:
            system.alarm = True
            ref.say("The alarm is raised: -2D on every hack.", weight=Weight.MAJOR)


def could_hack(actor: Fighter, system: TargetSystem) -> bool:
    """Whether the actor has the means, once at any terminal."""
    means = system.band > 0 or has_computer(actor)
    return means and system.side == actor.side and actor.profile.body is not Body.CREATURE


def hacks(battle: MixedState, actor: Fighter) -> list[HackOrder]:
    if actor.this_round.count(HACKED) > bool(actor.having(Move.DOUBLE_HACK)):
        return []
    return [
        HackOrder(battle, actor, system, goal)
        for system in battle.systems
        if could_hack(actor, system) and (not system.band or (system.band == actor.band and not actor.riding))
        for goal in open_goals(system.goals, battle.round)
    ]
