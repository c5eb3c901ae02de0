"""What is done within one hex: ramming, anti-personnel charges, and taking up weapons."""

from collections.abc import Iterable
from typing import Self

from sixfold.board.facing import turns
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.battle.actions.action import ACTIONS, ATTACKS, Action
from sixfold.games.gear.battle.sight import direction_of
from sixfold.games.gear.battle.state import Piece
from sixfold.games.gear.battle.turn import Turn
from sixfold.games.gear.combat.actions import charges_exchange, fire_charges, pick_up, recover, salvage
from sixfold.games.gear.combat.cards import gun_state
from sixfold.games.gear.combat.ramming import Approach, can_ram, impact_speed, ram, ramming

_APPROACHES = (Approach.HEAD_ON, Approach.SIDE, Approach.REAR_SIDE, Approach.REAR)  # by hexsides from the front


def _foes_here(turn: Turn) -> list[Piece]:
    return [foe for foe in turn.foes if foe.cell == turn.piece.cell]


class Ram(Action, frozen=True):
    target: Piece
    approach: Approach

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        for foe in _foes_here(turn) if turn.piece.cell and can_ram(turn.unit) and not turn.activation.halted else ():
            swing = 0 if foe.unit.infantry else turns(foe.facing, direction_of(turn.battle, foe, turn.piece))
            yield cls(foe, _APPROACHES[abs(swing)])

    def key(self, turn: Turn) -> str:
        return f"{self.target.id}:ram"

    def option(self, turn: Turn) -> Option:
        target = self.target.unit
        dealt, taken = ramming(turn.unit, target, self.approach)
        detail = f"Impact speed {impact_speed(turn.unit, target, self.approach)}. {dealt}"
        detail += f" It ends the move, and {turn.unit.name} takes x{taken.impact.multiplier} too."
        return Option(f"Ram {target.name} {self.approach.label}", detail, target.id, dealt.odds(), group=ATTACKS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        turn.activation.halted = True
        ram(ref, turn.unit, self.target.unit, self.approach, turn.battle.commands)


class FireCharges(Action, frozen=True):
    target: Piece

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        return map(cls, _foes_here(turn)) if turn.unit.charges and turn.unit.can_fire else ()

    def key(self, turn: Turn) -> str:
        return f"{self.target.id}:charges"

    def option(self, turn: Turn) -> Option:
        rolls, label = charges_exchange(turn.unit, self.target.unit), f"Anti-personnel charges at {self.target.name}"
        return Option(label, f"No action. {rolls}", self.target.id, rolls.odds(), group=ATTACKS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        fire_charges(ref, turn.unit, self.target.unit, turn.battle.commands)


class PickUp(Action, frozen=True):
    wreck: Piece
    gun: int

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        here = (piece for piece in turn.battle.pieces.values() if piece.cell == turn.piece.cell)
        return [cls(wreck, gun) for wreck in here for gun in salvage(turn.unit, wreck.unit)] if turn.can_act else ()

    def key(self, turn: Turn) -> str:
        return f"take:{self.wreck.id}:{self.wreck.unit.guns[self.gun].key}"

    def option(self, turn: Turn) -> Option:
        gun = self.wreck.unit.guns[self.gun]
        return Option(f"Take the {gun.name} from {self.wreck.name}", gun_state(turn.unit, gun), group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        pick_up(ref, turn.unit, self.wreck.unit, self.gun)


class Recover(Action, frozen=True):
    """A thrown blade can be picked up where it fell, in a later round."""

    gun: int

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        piece = turn.piece
        here = [key for key, cell, round in piece.dropped if cell == piece.cell and round < turn.battle.round]
        return [cls(index) for index, gun in enumerate(turn.unit.guns) if gun.key in here] if turn.can_act else ()

    def key(self, turn: Turn) -> str:
        return f"recover:{turn.unit.guns[self.gun].key}"

    def option(self, turn: Turn) -> Option:
        return Option(f"Recover the {turn.unit.guns[self.gun].name}", group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        key = turn.unit.guns[self.gun].key
        turn.piece.dropped = tuple(dropped for dropped in turn.piece.dropped if dropped[0] != key)
        recover(ref, turn.unit, self.gun)
