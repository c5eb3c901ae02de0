"""What a unit does to itself, and what a command point buys it."""

from collections.abc import Iterable
from typing import Self

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.battle.actions.action import ACTIONS, COMMAND, Action, Simple
from sixfold.games.gear.battle.signals import beating
from sixfold.games.gear.battle.state import Battle
from sixfold.games.gear.battle.turn import Turn
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.actions import break_free, can_focus, can_stabilize, focus, reload, stabilize
from sixfold.games.gear.combat.reports import note
from sixfold.games.gear.combat.unit import Unit


def spend_point(ref: Referee, battle: Battle, unit: Unit, buys: str) -> None:
    command = battle.commands[unit.side]
    command.points -= 1
    note(ref, unit, "{} spends a command point {} ({} left).", buys, counted(command.points, "point"))


class End(Simple, frozen=True):
    word = "end"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return True

    def option(self, turn: Turn) -> Option:
        actions = turn.unit.actions
        saved = f"{counted(actions, 'action')} saved for a strike." if turn.battle.sides[turn.unit.side].strikes else ""
        # Alone on the counter from the start, it would be taken by the second half of a double click.
        on_counter = turn.piece.cell and (turn.activation.orders or (turn.modes and not turn.unit.infantry))
        return Option("End its activation", saved if actions else "", turn.piece.id if on_counter else "")

    def perform(self, ref: Referee, turn: Turn) -> None:
        unit, turn.battle.activation = turn.unit, None
        if not (turn.battle.sides[unit.side].strikes or unit.has(Perk.SHIELD)):
            unit.actions = 0  # or a stun would take one that nothing can use, and so cost the unit nothing


class Reload(Action, frozen=True):
    gun: int

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        return [cls(index) for index, gun in enumerate(turn.unit.guns) if gun.reloadable] if turn.can_act else ()

    def key(self, turn: Turn) -> str:
        return f"reload:{turn.unit.guns[self.gun].key}"

    def option(self, turn: Turn) -> Option:
        return Option(f"Reload the {turn.unit.guns[self.gun].name}", group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        reload(ref, turn.unit, self.gun)


class BreakFree(Simple, frozen=True):
    word = "break-free"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return turn.can_act and turn.unit.entangled is not None

    def option(self, turn: Turn) -> Option:
        assert turn.unit.entangled
        odds = beating(turn.unit.check("piloting"), turn.unit.entangled[1], "Free", "Still held")
        return Option("Break free", odds=odds, group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        break_free(ref, turn.unit, turn.battle.commands)


class Focus(Simple, frozen=True):
    word = "neural-net"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return turn.can_act and can_focus(turn.unit)

    def option(self, turn: Turn) -> Option:
        return Option("Use the neural net", "+1 Maneuver for the rest of the round.", group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        focus(ref, turn.unit)


class Stabilize(Simple, frozen=True):
    word = "stabilize"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return turn.can_act and can_stabilize(turn.unit)

    def option(self, turn: Turn) -> Option:
        return Option("Set the Stabilizer Mount", "It can fire oversized weapons until it moves.", group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        stabilize(ref, turn.unit)


class BuyAction(Simple, frozen=True):
    word = "extra-action"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return turn.can_command and turn.unit.crew > 0 and not (turn.unit.actions or turn.unit.evading)

    def option(self, turn: Turn) -> Option:
        return Option("Buy another action", "One command point, and no penalty.", group=COMMAND)

    def perform(self, ref: Referee, turn: Turn) -> None:
        spend_point(ref, turn.battle, turn.unit, "on another action")
        turn.unit.gain_actions(1)


class AboutFace(Simple, frozen=True):
    word = "about-face"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        return turn.can_command and turn.unit.can_move and not turn.unit.infantry

    def option(self, turn: Turn) -> Option:
        return Option("About-face", "One command point, and no MP or roll.", group=COMMAND)

    def perform(self, ref: Referee, turn: Turn) -> None:
        spend_point(ref, turn.battle, turn.unit, "on an about-face")
        turn.piece.facing = (turn.piece.facing + 3) % 6
