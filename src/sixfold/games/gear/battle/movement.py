"""Carry out a move: hex by hex, with its turns and whatever fire it runs into."""

from collections.abc import Sequence

from sixfold.board.cell_sets import Cell
from sixfold.board.facing import turns
from sixfold.engine.rules.events import Event, counted
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.battle.active_unit import ActiveUnit, Destination
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.combat.attacks import defend
from sixfold.games.gear.combat.situation import SpeedBand
from sixfold.games.gear.combat.strikes import FROM_AFAR
from sixfold.games.gear.combat.tight_turns import turn_tightly
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.rulebook import GearReferee


class Moved(Event, tag="Moved"):
    unit: Unit
    verb: str
    route: tuple[str, ...]  # from where it stood
    hexes: int

    def text(self) -> str:
        unit = self.unit
        manner = "" if unit.infantry else f" ({unit.mode.label}, {unit.speed.label})"
        return f"{unit.name} {self.verb} {counted(self.hexes, 'hex', 'hexes')} to {self.route[-1]}{manner}."

    def effects(self) -> Sequence[Effect]:
        return (Effect(Stroke.MOVE, self.unit.id, self.route[0], via=self.route[1:]),)


def drive(ref: GearReferee, active: ActiveUnit, way: Destination) -> None:
    piece, activation, field = active.piece, active.activation, active.field
    route = active.route(way)
    swing = activation.swing + turns(piece.facing, route[0].facing)
    active.spend(way.mode, way.cost, band=way.band)
    if not try_turning(ref, active, swing):
        return
    cells = [piece.cell, *(step.cell for step in route)]
    wet = set(map(field.is_wet, cells))
    waded = len(wet) > 1 and not active.mobility(way.mode, top=True).crosses_shore
    activation.slowed |= waded or (abs(swing) >= 3 and way.band is not SpeedBand.TOP)
    piece.facing = route[-1].facing
    arrive(ref, active, "moves", cells, piece.facing)


def arrive(
    ref: GearReferee, active: ActiveUnit, verb: str, cells: Sequence[Cell], heading: int, hexes: int = 0
) -> None:
    """Put the unit at the end of a move whose MP are already spent, and report the move."""
    hexes = hexes or len(cells) - 1
    active.battle.place(active.piece, cells[-1], heading)
    active.unit.moved += hexes
    active.activation.free_turn, active.activation.swing = True, 0
    ref.tell(Moved(active.unit, verb, tuple([active.field.labels[cell] for cell in cells]), hexes))
    defend_against_barrages(ref, active.battle, active.piece)


def is_tight(active: ActiveUnit, band: SpeedBand, swing: int) -> bool:
    """Whether a turn of `swing` hexsides in one hex needs a Piloting roll."""
    return band is SpeedBand.TOP and abs(swing) >= 3 and not active.unit.infantry


def try_turning(ref: GearReferee, active: ActiveUnit, swing: int) -> bool:
    """Turn `swing` hexsides in all in this hex, rolling if need be.

    On a failure the turn is undone and the move ends.
    """
    unit, piece, activation = active.unit, active.piece, active.activation
    if not is_tight(active, unit.speed, swing):
        activation.swing = swing
        return True
    if not (made := turn_tightly(ref, unit, active.battle.commands)):
        piece.facing, activation.halted = (piece.facing - activation.swing) % 6, True
    activation.swing = 0
    return made


def defend_against_barrages(ref: GearReferee, battle: Battle, piece: Piece) -> None:
    """Defend once against each barrage that is falling on its hex."""
    for hazard in battle.hazards:
        if hazard.cell == piece.cell and piece.id not in hazard.faced:
            hazard.faced.append(piece.id)
            source = battle.pieces.get(hazard.barrage.source)
            defend(ref, piece.unit, hazard.barrage, FROM_AFAR, battle.commands, caller=source.unit if source else None)
