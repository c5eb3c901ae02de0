"""Getting into and out of a vehicle in the same hex."""

from collections.abc import Iterable
from typing import Self

from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.battle.actions.action import ACTIONS, Action, Simple
from sixfold.games.gear.battle.movement import brave_fire
from sixfold.games.gear.battle.state import NOWHERE, Piece
from sixfold.games.gear.battle.turn import Turn
from sixfold.games.gear.combat.passengers import can_embark, disembark, door_cost, embark


class Embark(Action, frozen=True):
    carrier: Piece

    @classmethod
    def offers(cls, turn: Turn) -> Iterable[Self]:
        here = turn.battle.around(turn.piece.cell) if turn.unit.troopers and turn.piece.cell else []
        return [cls(carrier) for carrier in here if can_embark(turn.unit, carrier.unit)]

    def key(self, turn: Turn) -> str:
        return f"embark:{self.carrier.id}"

    def option(self, turn: Turn) -> Option:
        return Option(f"Board {self.carrier.name}", group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        embark(ref, turn.unit, self.carrier.unit)
        turn.piece.cell = NOWHERE


class Disembark(Simple, frozen=True):
    word = "disembark"

    @classmethod
    def is_open(cls, turn: Turn) -> bool:
        if not (carrier := turn.battle.pieces.get(turn.unit.aboard)):
            return False
        room = not (turn.full | turn.field.wet) >> carrier.cell & 1
        return room and door_cost(turn.unit, carrier.unit) <= turn.unit.actions

    def option(self, turn: Turn) -> Option:
        return Option(f"Get out of {turn.battle.pieces[turn.unit.aboard].name}", group=ACTIONS)

    def perform(self, ref: Referee, turn: Turn) -> None:
        carrier = turn.battle.pieces[turn.unit.aboard]
        disembark(ref, turn.unit, carrier.unit)
        turn.battle.place(turn.piece, carrier.cell, carrier.facing)
        brave_fire(ref, turn.battle, turn.piece)
