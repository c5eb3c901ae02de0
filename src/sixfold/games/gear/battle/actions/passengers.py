"""Getting into and out of a vehicle in the same hex."""

from collections.abc import Iterable
from typing import Self

from sixfold.engine.rules.prompts import Option
from sixfold.games.gear.battle.actions.action import ACTIONS, Action, SimpleAction
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.movement import defend_against_barrages
from sixfold.games.gear.battle.state import NOWHERE, Piece
from sixfold.games.gear.combat.crew import can_get_out, get_back_in, get_out, left_to
from sixfold.games.gear.combat.passengers import can_embark, disembark, door_cost, embark
from sixfold.games.gear.rulebook import GearReferee


class Embark(Action, frozen=True):
    carrier: Piece

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        here = active.battle.around(active.piece.cell) if active.unit.troopers and active.piece.cell else []
        return [cls(carrier) for carrier in here if can_embark(active.unit, carrier.unit)]

    def key(self, active: ActiveUnit) -> str:
        return f"embark:{self.carrier.id}"

    def option(self, active: ActiveUnit) -> Option:
        return Option(f"Board {self.carrier.name}", group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        embark(ref, active.unit, self.carrier.unit)
        active.piece.cell = NOWHERE


class Disembark(SimpleAction, frozen=True):
    word = "disembark"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        if not (carrier := active.battle.pieces.get(active.unit.aboard)):
            return False
        room = active.has_room_in(carrier.cell) and not active.field.is_wet(carrier.cell)
        return room and door_cost(active.unit, carrier.unit) <= active.unit.actions

    def option(self, active: ActiveUnit) -> Option:
        return Option(f"Get out of {active.battle.pieces[active.unit.aboard].name}", group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        carrier = active.battle.pieces[active.unit.aboard]
        disembark(ref, active.unit, carrier.unit)
        active.battle.place(active.piece, carrier.cell, carrier.facing)
        defend_against_barrages(ref, active.battle, active.piece)


class CrewOut(SimpleAction, frozen=True):
    word = "crew-out"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return active.can_act and can_get_out(active.unit) and not active.field.is_wet(active.piece.cell)

    def option(self, active: ActiveUnit) -> Option:
        return Option("The crew get out", f"They wait here, and leave it to {left_to(active.unit)}.", group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        get_out(ref, active.unit)
        active.piece.crew_at = active.piece.cell


class CrewIn(SimpleAction, frozen=True):
    word = "crew-in"

    @classmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        return active.unit.crew_out > 0 and active.piece.crew_at == active.piece.cell

    def option(self, active: ActiveUnit) -> Option:
        return Option("The crew get back in", "It takes the rest of this round's actions.", group=ACTIONS)

    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        get_back_in(ref, active.unit)
        active.piece.crew_at = NOWHERE
