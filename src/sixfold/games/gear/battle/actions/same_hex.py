"""What is done within one hex: ramming, anti-personnel charges, and taking up weapons."""

from collections.abc import Iterable
from typing import Self

from sixfold.board.facing import turns
from sixfold.engine.rules.prompts import Option
from sixfold.games.gear.battle.actions.action import ACTIONS, ATTACKS, Action
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.sight import direction_of, flank_of
from sixfold.games.gear.battle.state import Piece
from sixfold.games.gear.combat.actions import pick_up, recover, salvage
from sixfold.games.gear.combat.attacks import can_fire_charges, charges_rolls, fire_charges
from sixfold.games.gear.combat.cards import gun_state
from sixfold.games.gear.combat.ramming import Approach, can_ram, impact_speed, ram, ramming
from sixfold.games.gear.rulebook import GearReferee

_APPROACHES = (Approach.HEAD_ON, Approach.SIDE, Approach.REAR_SIDE, Approach.REAR)  # by hexsides from the front


def _foes_here(active: ActiveUnit) -> list[Piece]:
    return [foe for foe in active.foes if foe.cell == active.piece.cell]


class Ram(Action, frozen=True):
    target: Piece
    approach: Approach

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        for foe in (
            _foes_here(active) if active.piece.cell and can_ram(active.unit) and not active.activation.halted else ()
        ):
            swing = 0 if foe.unit.infantry else turns(foe.facing, direction_of(active.battle, foe, active.piece))
            yield cls(foe, _APPROACHES[abs(swing)])

    def key(self, active: ActiveUnit) -> str:
        return f"{self.target.id}:ram"

    def option(self, active: ActiveUnit) -> Option:
        target = self.target.unit
        dealt, taken = ramming(active.unit, target, self.approach, flank_of(active.battle, self.target, active.piece))
        detail = f"Impact speed {impact_speed(active.unit, target, self.approach)}. {dealt}"
        detail += f" It ends the move, and {active.unit.name} takes x{taken.impact.multiplier} too."
        return Option(f"Ram {target.name} {self.approach.label}", detail, target.id, dealt.odds(), group=ATTACKS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        active.activation.halted = True
        flank = flank_of(active.battle, self.target, active.piece)
        ram(ref, active.unit, self.target.unit, self.approach, active.battle.commands, flank)


class FireCharges(Action, frozen=True):
    target: Piece

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        here = _foes_here(active) if active.unit.charges else ()
        return [cls(foe) for foe in here if can_fire_charges(active.unit, foe.unit)]

    def key(self, active: ActiveUnit) -> str:
        return f"{self.target.id}:charges"

    def option(self, active: ActiveUnit) -> Option:
        rolls, label = charges_rolls(active.unit, self.target.unit), f"Anti-personnel charges at {self.target.name}"
        return Option(label, f"No action. {rolls}", self.target.id, rolls.odds(), group=ATTACKS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        fire_charges(ref, active.unit, self.target.unit, active.battle.commands)


class PickUp(Action, frozen=True):
    wreck: Piece
    gun: int

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        here = (piece for piece in active.battle.pieces.values() if piece.cell == active.piece.cell)
        return [cls(wreck, gun) for wreck in here for gun in salvage(active.unit, wreck.unit)] if active.can_act else ()

    def key(self, active: ActiveUnit) -> str:
        return f"take:{self.wreck.id}:{self.wreck.unit.guns[self.gun].key}"

    def option(self, active: ActiveUnit) -> Option:
        gun = self.wreck.unit.guns[self.gun]
        return Option(f"Take the {gun.name} from {self.wreck.name}", gun_state(active.unit, gun), group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        pick_up(ref, active.unit, self.wreck.unit, self.gun)


class Recover(Action, frozen=True):
    """A thrown blade can be picked up where it fell, in a later round."""

    gun: int

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        piece = active.piece
        here = [key for key, cell, round in piece.dropped if cell == piece.cell and round < active.battle.round]
        return [cls(index) for index, gun in enumerate(active.unit.guns) if gun.key in here] if active.can_act else ()

    def key(self, active: ActiveUnit) -> str:
        return f"recover:{active.unit.guns[self.gun].key}"

    def option(self, active: ActiveUnit) -> Option:
        return Option(f"Recover the {active.unit.guns[self.gun].name}", group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        key = active.unit.guns[self.gun].key
        active.piece.dropped = tuple(dropped for dropped in active.piece.dropped if dropped[0] != key)
        recover(ref, active.unit, self.gun)
