"""Command points spent on rolls (p. 3), under standing orders so that nobody is asked after each one."""

from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

from msgspec import Struct

from sixfold.dice.rolls import Dice, chance
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Option, YesOrNo
from sixfold.engine.rules.referee import Modifiers, Reason, Referee
from sixfold.engine.rules.tables import RollTable, Source
from sixfold.games.gear.combat.events import PointSpent
from sixfold.games.gear.combat.harm import Harm, Impact
from sixfold.games.gear.combat.odds import roll_key, totals
from sixfold.games.gear.combat.skill import DEFECTIVE, Check, margin, spell_total
from sixfold.games.gear.combat.unit import Unit
from sixfold.inputs.names import Term

A = TypeVar("A")
T = TypeVar("T", bound=Hashable)
DEFENSE = Source("Defense", 4)
DEFENSIVE_MANEUVER = 2
_WORTH_A_REROLL = 0.3  # the chance that it does better
_WORTH_A_MANEUVER = 0.5  # the chance that it turns Heavy damage or worse into less


class Spending(Term):
    """When command points go on rolls."""

    ASK = "ask", "Ask me only when Heavy damage or worse threatens"
    VITAL = "vital", "Spend them on Heavy damage or worse, without asking"
    FREELY = "freely", "Spend them on any damage or bad roll, without asking"
    ALWAYS_ASK = "always-ask", "Ask me at each of my rolls"
    NEVER = "never", "Never spend them on rolls"


class CommandPoints(Struct):
    """One side's command points."""

    points: int = 0
    spending: Spending = Spending.VITAL
    led: bool = True  # its Commander or Second is alive

    def reaches(self, unit: Unit) -> bool:
        return self.points > 0 and self.led and not unit.comms_destroyed


Commands = Mapping[str, CommandPoints]  # by side
NO_COMMANDS: Commands = {}


class SpendPoint(YesOrNo, tag="SpendPoint"):
    reaction = "Spend a command point on a roll"
    unit_id: str
    asked: str
    buys: str
    points: int
    advised: bool

    def question(self) -> str:
        return self.asked

    def subject(self) -> str:
        return self.unit_id

    def default(self) -> bool:
        return self.advised

    def option(self, choice: bool) -> Option:
        return Option("Spend a command point", self.buys) if choice else Option(f"Keep all {self.points}")


def roll_test(
    ref: Referee, unit: Unit, check: Check, why: Source, commands: Commands = NO_COMMANDS, to_beat: int | None = None
) -> int:
    """A unit's skill roll, which a command point may reroll.

    `to_beat` is None for an attack: the defense comes later.
    """
    if not (command := _command_for(unit, commands)) or command.spending in (Spending.ASK, Spending.VITAL):
        return check.roll(ref, why, unit)
    if flaw := check.defective:
        faulty = roll_dice(
            ref, unit, chance(flaw), DEFECTIVE, commands, bool, lambda bad: "a fault" if bad else "no fault"
        )
        check = check._replace(defective=0).adding("Defective", -flaw * faulty)

    def again(total: int) -> bool:
        if to_beat is None:
            advised = _chance(check, lambda other: other > total + 1) > 2 * _WORTH_A_REROLL
        else:
            advised = total <= to_beat and _chance(check, lambda other: other > to_beat) >= _WORTH_A_REROLL
        asked = f"{unit.name} rolls {spell_total(total)} for {why.name}. Roll again?"
        return _buys(ref, unit, command, advised, asked, "to roll again")

    return check.roll(ref, why, unit, again)


def roll_defense(ref: Referee, unit: Unit, check: Check, attack: int, impact: Impact, commands: Commands) -> int:
    """Roll a defense. One command point may buy +2 before the roll, and another a reroll after it."""
    if not (command := _command_for(unit, commands)):
        return check.roll(ref, DEFENSE, unit)
    feared = Harm.LIGHT if command.spending is Spending.FREELY else Harm.HEAVY

    def harm(total: int) -> Harm:
        return impact.harm(margin(attack, total))

    def risk(check: Check) -> float:
        return _chance(check, lambda total: harm(total) >= feared)

    def again(total: int) -> bool:
        if harm(total) <= Harm.NO_EFFECT and not impact.troopers:
            return False
        better = _chance(check, lambda other: harm(other) < harm(total))
        advised = harm(total) >= feared and better >= _WORTH_A_REROLL
        asked = f"{unit.name} defends with {spell_total(total)} against {attack}: {harm(total).label}. Roll again?"
        return better > 0 and _buys(
            ref, unit, command, advised, asked, f"to roll again, with {better:.0%} to do better"
        )

    boosted = check.adding("Command point", DEFENSIVE_MANEUVER)
    before, after = risk(check), risk(boosted)
    asked = f"{unit.name} must defend against {attack}, with a {before:.0%} risk of {feared.label} or worse. Buy +2?"
    if _buys(ref, unit, command, before - after >= _WORTH_A_MANEUVER, asked, f"for +2, and a risk of {after:.0%}"):
        check = boosted
    return check.roll(ref, DEFENSE, unit, again)


def roll_dice(
    ref: Referee,
    unit: Unit,
    dice: Dice[T],
    why: Reason,
    commands: Commands,
    grave: Callable[[T], bool] = lambda _: False,
    spell: Callable[[T], str] = str,
    modifiers: Modifiers = (),
) -> T:
    """Any other roll of a unit's, which a command point may reroll too. Standing orders reroll a `grave` result."""
    if not (command := _command_for(unit, commands)):
        return ref.roll(dice, why, unit, modifiers)

    def again(reading: T) -> bool:
        asked = f"{unit.name} rolls for {why.name}: {spell(reading)}. Roll again?"
        return _buys(ref, unit, command, grave(reading), asked, "to roll again")

    return ref.roll_with_second_chance(dice, why, unit, modifiers, again)


def roll_on_table(
    ref: Referee,
    unit: Unit,
    table: RollTable[A],
    commands: Commands,
    grave: Callable[[A], bool] = lambda _: False,
    modifiers: Modifiers = (),
) -> A:
    def spell(roll: int) -> str:
        return table.row(roll)[0]

    dice = table.pool(sum(modifier.amount for modifier in modifiers))
    roll = roll_dice(ref, unit, dice, table, commands, lambda roll: grave(table.at(roll).result), spell, modifiers)
    return table.at(roll).result


def spend_point(ref: Referee, command: CommandPoints, unit: Unit, buys: str) -> None:
    command.points -= 1
    ref.tell(PointSpent(unit, "{} spends a command point {} ({} left).", (buys, counted(command.points, "point"))))


def _command_for(unit: Unit, commands: Commands) -> CommandPoints | None:
    command = commands.get(unit.side)
    return command if command and command.reaches(unit) and command.spending is not Spending.NEVER else None


def _buys(ref: Referee, unit: Unit, command: CommandPoints, advised: bool, asked: str, buys: str) -> bool:
    asks = command.spending is Spending.ALWAYS_ASK or (advised and command.spending is Spending.ASK)
    prompt = SpendPoint(unit.id, asked, buys, command.points, advised)
    if not command.points or not (ref.ask(unit.seat or unit.side, prompt) if asks else advised):
        return False
    spend_point(ref, command, unit, buys)
    return True


def _chance(check: Check, of: Callable[[int], bool]) -> float:
    ways, throws = totals(roll_key(check))
    return sum(count for total, count in ways if of(total)) / throws
