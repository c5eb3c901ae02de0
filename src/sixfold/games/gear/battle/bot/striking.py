"""The best attack that a unit could make in its next activation, going by where it can really get to."""

from functools import lru_cache
from typing import NamedTuple

from sixfold.board.cell_sets import Cell, CellSet, spread
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.bot.estimates import Estimate, stride
from sixfold.games.gear.battle.sight import HULL_DOWN
from sixfold.games.gear.battle.state import Activation, Battle, Piece
from sixfold.games.gear.catalogue.units import Speed
from sixfold.games.gear.combat.situation import SpeedBand
from sixfold.games.gear.field.field import BLOCKED, Field
from sixfold.games.gear.field.reach import Mobility, ReachableCells, RouteStep

_RINGS = 5  # hexes from a unit's reach, beyond which its range is guessed without regard to terrain
_STATIONARY, _HALF, _COMBAT, _TOP = SpeedBand


class _Reach(NamedTuple):
    """Where a unit can get to. `near[n]` holds the hexes that it can come within n of, at Combat speed."""

    half: CellSet
    near: list[CellSet]
    top: CellSet


# The range now and after its move, the Obscurement between, and whether it can get in at Half and at Top speed.
_Approach = tuple[int, int, int, bool, bool]


@lru_cache(maxsize=512)
def _reach(field: Field, cell: Cell, facing: int, modes: tuple[tuple[Mobility, Speed], ...]) -> _Reach:
    half = combat = top = 1 << cell
    for mobility, speed in modes:
        cells = ReachableCells(field, mobility, RouteStep(cell, facing, 0), True, speed.top)
        half |= cells.within(speed.combat // 2)
        combat |= cells.within(speed.combat)
        top |= cells.within(speed.top)
    near = [combat]
    while len(near) < _RINGS:
        near.append(near[-1] | spread(near[-1], field.steps) & field.cells)
    return _Reach(half, near, top)


class Striker:
    """A unit that has yet to move. `daring` is how likely it is to charge home at Top speed."""

    def __init__(self, battle: Battle, piece: Piece, daring: float = 1) -> None:
        self._field, self._start, self._stride = battle.field, piece.cell, stride(piece.unit)
        mover = ActiveUnit(battle, Activation(piece.id, piece.unit.speed))
        modes = tuple((mover.mobility(mode), piece.unit.speeds[mode]) for mode in mover.modes)
        self._reach = _reach(battle.field, piece.cell, piece.facing, modes)
        self._slows, self._daring = piece.unit.speed is not _TOP, daring * (mover.fastest is _TOP)
        self._approaches: dict[Cell, _Approach] = {}

    def share_of(self, target: Piece, odds: Estimate) -> float:
        """Against a unit as it stands."""
        return self.share(
            target.cell, target.unit.moved, self._field.screen[target.cell] + HULL_DOWN * target.hull_down, odds
        )

    def share(self, cell: Cell, moved: int, cover: int, odds: Estimate) -> float:
        """How much of the target one attack can expect to destroy, if it stood in that hex."""
        key = self._approaches.get(cell) or self._approach(cell), moved, cover, self._slows, self._daring
        if (share := odds.after_moving.get(key)) is None:
            share = odds.after_moving[key] = self._best(key[0], moved, cover, odds)
        return share

    def _approach(self, cell: Cell) -> _Approach:
        field, start, (half, near, top), bit = self._field, self._start, self._reach, 1 << cell
        distance, between = field.packing.distances[cell - start], field.between(start, cell)
        if near[-1] & bit:
            closed = next(gap for gap, cells in enumerate(near) if cells & bit)
        else:
            closed = max(distance - self._stride, _RINGS)
        self._approaches[cell] = approach = distance, closed, between, half & bit > 0, top & bit > 0
        return approach

    def _best(self, approach: _Approach, moved: int, cover: int, odds: Estimate) -> float:
        distance, closed, between, at_half, at_top = approach
        blocked = between == BLOCKED
        remaining = (closed > 1) + (closed > 3) if blocked else between * max(closed - 1, 0) // max(distance - 1, 1)
        share = odds[closed, cover + remaining, False, _COMBAT, moved, False]
        if self._slows:
            halfway = 0 if at_half else max((distance + closed + 1) // 2, 1)
            if at_half or not blocked:
                share = max(share, odds[halfway, cover + (0 if at_half else between), False, _HALF, moved, False])
            standing = odds[distance, cover + (0 if blocked else between), False, _STATIONARY, moved, blocked]
            share = max(share, standing / 2 if blocked else standing)
        if at_top and self._daring:
            share = max(share, self._daring * odds[0, cover, False, _TOP, moved, False])
        return share
