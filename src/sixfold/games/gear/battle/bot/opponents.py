"""The few enemies that a bot weighs, so that a decision costs the same in a battle of any size."""

from collections.abc import Sequence
from copy import copy
from heapq import nsmallest

from sixfold.board.cell_sets import Cell, cell_set, cells_in, spread
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.bot.errands import stake
from sixfold.games.gear.battle.bot.estimates import Condition, as_attacker, as_target, estimate, stride
from sixfold.games.gear.battle.sight import concealment, detection_limit, faces, obscurement
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.combat.modifiers import crowding_by
from sixfold.games.gear.combat.situation import SpeedBand
from sixfold.games.gear.field.field import Field

FAR = 24  # hexes
_FOES_NOTICED = 8
_SPOTTED_NOTICED = 4


def nearest(field: Field, cell: Cell, pieces: list[Piece], most: int = 1) -> list[Piece]:
    distances = field.packing.distances
    return nsmallest(most, pieces, key=lambda piece: distances[piece.cell - cell])


def narrowed(active: ActiveUnit) -> ActiveUnit:
    """The same unit, aware of only the nearest enemies, the nearest first, and a few whose coordinates it has."""
    battle, near = active.battle, ActiveUnit(active.battle, active.activation)
    foes = nearest(active.field, active.piece.cell, active.foes, _FOES_NOTICED)
    spotted = battle.sides[active.unit.side].coordinates.keys() - {foe.id for foe in foes}
    near.foes = foes + [foe for foe in (active.foes if spotted else ()) if foe.id in spotted][:_SPOTTED_NOTICED]
    return near


def distances_to_the_enemy(battle: Battle, side: str, pieces: Sequence[Piece]) -> dict[Cell, int]:
    """How far the pieces' hexes are from the nearest enemy. Those beyond `FAR` are left out."""
    field, found = battle.field, dict[Cell, int]()
    reached, sought = cell_set(foe.cell for foe in battle.foes(side)), cell_set(piece.cell for piece in pieces)
    for distance in range(FAR + 1):
        if ring := reached & sought:
            found |= dict.fromkeys(cells_in(ring), distance)
            if not (sought := sought & ~ring):
                break
        reached |= spread(reached, field.steps) & field.cells
    return found


class Opponent:
    """One enemy of the active unit, with the odds of each one's attack on the other."""

    def __init__(self, active: ActiveUnit, piece: Piece, attacker: Condition, target: Condition, crowding: int) -> None:
        self.piece, self.value, self.stride = piece, stake(active.battle, piece), stride(piece.unit)
        self.attacks = piece.unit.full_actions + piece.unit.extra_actions
        self.ours, self.theirs = (
            estimate(attacker, as_target(piece.unit, crowding)),
            estimate(as_attacker(piece.unit), target),
        )
        self._battle, self._own = battle, own = active.battle, active.piece
        self._moved_to = copy(own)  # the active unit, in whichever hex is being weighed
        self._moved_to.crest, self._moved_to.arrived = 0, battle.arrivals + 1
        self._detects = detection_limit(battle, own, piece.cell)
        self._called = None if own.unit.comms_destroyed else battle.sides[own.side].coordinates.get(piece.id)
        self._views: dict[Cell, tuple[int, int | None, bool]] = {}

    def share(self, cell: Cell, band: SpeedBand) -> float:
        """How much of it the active unit's best attack from that hex can expect to destroy, from 0 to 1."""
        distance, obscured, rear = self._views.get(cell) or self._view(cell)
        moved = self.piece.unit.moved
        direct = 0.0 if obscured is None else self.ours[distance, obscured, rear, band, moved, False]
        if self._called is None:
            return direct
        return max(direct, self.ours[distance, self._called, rear, band, moved, True])

    def _view(self, cell: Cell) -> tuple[int, int | None, bool]:
        """The range, the Obscurement if it would be detected, and whether the hex is behind it."""
        battle, foe, viewer = self._battle, self.piece, self._own
        if cell != viewer.cell:
            viewer = self._moved_to
            viewer.cell = cell
            if cell == foe.cell:
                viewer.heading = battle.field.direction(self._own.cell, cell)
        obscured = obscurement(battle, viewer, foe)
        if obscured and concealment(battle, foe, obscured) > self._detects:
            obscured = None
        rear = (obscured is not None or self._called is not None) and not faces(battle, foe, viewer)
        self._views[cell] = view = battle.field.packing.distances[foe.cell - cell], obscured, rear
        return view


def opponents(active: ActiveUnit, most: int, ganging_up: bool = False) -> list[Opponent]:
    """The nearest enemies of a `narrowed` unit. With `ganging_up`, the odds count the multiple attacker penalty."""
    attacker, target = as_attacker(active.unit), as_target(active.unit)
    return [
        Opponent(active, foe, attacker, target, ganging_up * crowding_by(active.unit, foe.unit))
        for foe in active.foes[:most]
    ]
