"""Orders with no target: ending the activation, reloading, using a perk, and spending a command point."""

from collections.abc import Iterable
from typing import Self

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Option
from sixfold.games.gear.battle.actions.action import ACTIONS, COMMAND, Action, SimpleAction
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.actions import break_free, can_focus, can_stabilize, focus, reload, stabilize
from sixfold.games.gear.combat.command import spend_point
from sixfold.games.gear.combat.odds import odds_to_beat
from sixfold.games.gear.rulebook import GearReferee


class EndActivation(SimpleAction, frozen=True):
    word = "end"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return True

    def option(self, active: ActiveUnit) -> Option:
        actions = active.unit.actions
        saved = (
            f"{counted(actions, 'action')} saved for a strike." if active.battle.sides[active.unit.side].strikes else ""
        )
        # If it were the counter's only option at first, a double click on the unit would end its activation.
        on_counter = active.piece.cell and (active.activation.orders or (active.modes and not active.unit.infantry))
        return Option("End its activation", saved if actions else "", active.piece.id if on_counter else "")

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        unit, active.battle.activation = active.unit, None
        if not (active.battle.sides[unit.side].strikes or unit.has(Perk.SHIELD)):
            unit.actions = 0  # otherwise a stun would use up a leftover action, and cost the unit nothing


class Reload(Action, frozen=True):
    gun: int

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        return [cls(index) for index, gun in enumerate(active.unit.guns) if gun.reloadable] if active.can_act else ()

    def key(self, active: ActiveUnit) -> str:
        return f"reload:{active.unit.guns[self.gun].key}"

    def option(self, active: ActiveUnit) -> Option:
        return Option(f"Reload the {active.unit.guns[self.gun].name}", group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        reload(ref, active.unit, self.gun)


class BreakFree(SimpleAction, frozen=True):
    word = "break-free"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return active.can_act and active.unit.entangled is not None

    def option(self, active: ActiveUnit) -> Option:
        assert active.unit.entangled
        odds = odds_to_beat(active.unit.check("piloting"), active.unit.entangled[1], "Free", "Still held")
        return Option("Break free", odds=odds, group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        break_free(ref, active.unit, active.battle.commands)


class UseNeuralNet(SimpleAction, frozen=True):
    word = "neural-net"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return active.can_act and can_focus(active.unit)

    def option(self, active: ActiveUnit) -> Option:
        return Option("Use the neural net", "+1 Maneuver for the rest of the round.", group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        focus(ref, active.unit)


class Stabilize(SimpleAction, frozen=True):
    word = "stabilize"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return active.can_act and can_stabilize(active.unit)

    def option(self, active: ActiveUnit) -> Option:
        return Option("Set the Stabilizer Mount", "It can fire oversized weapons until it moves.", group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        stabilize(ref, active.unit)


class BuyAction(SimpleAction, frozen=True):
    word = "extra-action"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return active.can_command and active.unit.controlled and not (active.unit.actions or active.unit.evading)

    def option(self, active: ActiveUnit) -> Option:
        return Option("Buy another action", "One command point, and no penalty.", group=COMMAND)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        spend_point(ref, active.battle.commands[active.unit.side], active.unit, "on another action")
        active.unit.gain_actions(1)


class AboutFace(SimpleAction, frozen=True):
    word = "about-face"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return active.can_command and active.unit.can_move and not active.unit.infantry

    def option(self, active: ActiveUnit) -> Option:
        return Option("About-face", "One command point, and no MP or roll.", group=COMMAND)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        spend_point(ref, active.battle.commands[active.unit.side], active.unit, "on an about-face")
        active.piece.facing = (active.piece.facing + 3) % 6
