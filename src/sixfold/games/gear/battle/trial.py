"""Trying an order out on a copy of the battle."""

from copy import copy

from msgspec.structs import replace

from sixfold.engine.referees.scripted import Scripted
from sixfold.games.gear.battle.actions.action import Action
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.rulebook import Rulebook

_BEST_LUCK = (6,) * 100


def copy_for(battle: Battle, piece: Piece) -> Battle:
    """A battle in which this piece can move without changing the real one. The other pieces are shared."""
    trial = replace(
        battle,
        pieces=battle.pieces | {piece.id: replace(piece, unit=piece.unit.copy())},
        commands={side: copy(command) for side, command in battle.commands.items()},
        hazards=[replace(hazard, faced=list(hazard.faced)) for hazard in battle.hazards],
        activation=copy(battle.activation),
    )
    trial.use_field(battle.intact_field)
    return trial


def after(rulebook: Rulebook, active: ActiveUnit, move: Action) -> ActiveUnit:
    """The unit after a move or a turn, supposing that any roll on the way goes well."""
    trial, activation = copy_for(active.battle, active.piece), copy(active.activation)
    move.perform(Scripted(_BEST_LUCK, rulebook=rulebook), ActiveUnit(trial, activation))
    return ActiveUnit(trial, activation)
