"""How the `veteran` rates a hex: the exact odds of its attack from there, and of each enemy's best reply."""

from functools import lru_cache
from typing import NamedTuple

from sixfold.board.cell_sets import Cell, CellSet, spread
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.bot.estimates import repeated
from sixfold.games.gear.battle.bot.opponents import Opponent, nearest, opponents
from sixfold.games.gear.battle.sight import HULL_DOWN
from sixfold.games.gear.battle.state import Activation, Piece
from sixfold.games.gear.catalogue.units import Speed
from sixfold.games.gear.combat.situation import SpeedBand
from sixfold.games.gear.field.field import BLOCKED, Field
from sixfold.games.gear.field.reach import Mobility, ReachableCells, RouteStep

_FOES_WEIGHED = 5
_FRIENDS_WEIGHED = 5
_CAUTION = 0.45
_NEXT_ROUND = 0.6  # the chance that an enemy who has acted will act again before this unit does
_TOP_CHARGE = 0.35  # how likely an enemy is to charge home at Top speed
_SHARED_FIRE = 0.2  # the share of a threat that counts even when the enemy has a better target
_SECOND_ACTION = 0.3  # the share of its target that a first attack must take, for a command point to buy another
_UNDER_FIRE = 0.3  # the risk of a hex under saturation or artillery fire
_RINGS = 5  # hexes from an enemy's reach, beyond which its range is guessed without regard to terrain
_STATIONARY, _HALF, _COMBAT, _TOP = SpeedBand


class BestAttack(NamedTuple):
    foe: Piece | None = None
    share: float = 0  # how much of the foe it can expect to destroy, from 0 to 1
    value: float = 0


NO_ATTACK = BestAttack()


class _Reach(NamedTuple):
    """Where an enemy can get to. `near[n]` holds the hexes that it can come within n of, at Combat speed."""

    half: CellSet
    near: list[CellSet]
    top: CellSet


@lru_cache(maxsize=256)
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


class _Threat:
    """The danger from one enemy. It is assumed to hurt this unit's friends as much as it would hurt this unit."""

    def __init__(self, active: ActiveUnit, foe: Opponent, friends: list[Piece]) -> None:
        self.piece = piece = foe.piece
        self._foe, self._field = foe, active.field
        self._weight = _NEXT_ROUND if piece.activated or piece.unit.evading else 1
        mover = ActiveUnit(active.battle, Activation(piece.id, piece.unit.speed))
        modes = tuple((mover.mobility(mode), piece.unit.speeds[mode]) for mode in mover.modes)
        self._reach = _reach(active.field, piece.cell, piece.facing, modes)
        self._slows, self._races = piece.unit.speed is not _TOP, mover.fastest is _TOP
        self._places: dict[Cell, tuple[int, int, int, bool, bool]] = {}
        self._known: dict[tuple[tuple[int, int, int, bool, bool], int, int], float] = {}
        screen = active.field.screen
        self._otherwise = max(
            (
                self._share(each.cell, each.unit.moved, screen[each.cell] + HULL_DOWN * each.hull_down)
                for each in friends
                if not each.unit.evading
            ),
            default=0.0,
        )

    def danger(self, cell: Cell, moved: int, cover: int) -> float:
        share = self._share(cell, moved, cover)
        beyond_friends = share - self._otherwise if share > self._otherwise else 0
        return self._weight * (_SHARED_FIRE * share + (1 - _SHARED_FIRE) * beyond_friends)

    def _share(self, cell: Cell, moved: int, cover: int) -> float:
        key = self._places.get(cell) or self._place(cell), moved, cover
        if (share := self._known.get(key)) is None:
            share = self._known[key] = self._best_reply(*key)
        return share

    def _place(self, cell: Cell) -> tuple[int, int, int, bool, bool]:
        """The range now and after its move, the Obscurement between, and if it can get in at Half or at Top speed."""
        field, start, (half, near, top), bit = self._field, self.piece.cell, self._reach, 1 << cell
        distance, between = field.packing.distances[cell - start], field.between(start, cell)
        if near[-1] & bit:
            closed = next(gap for gap, cells in enumerate(near) if cells & bit)
        else:
            closed = max(distance - self._foe.stride, _RINGS)
        self._places[cell] = place = distance, closed, between, half & bit > 0, top & bit > 0
        return place

    def _best_reply(self, place: tuple[int, int, int, bool, bool], moved: int, cover: int) -> float:
        (distance, closed, between, at_half, at_top), theirs = place, self._foe.theirs
        blocked = between == BLOCKED
        remaining = (closed > 1) + (closed > 3) if blocked else between * max(closed - 1, 0) // max(distance - 1, 1)
        share = theirs[closed, cover + remaining, False, _COMBAT, moved, False]
        if self._slows:
            halfway = 0 if at_half else max((distance + closed + 1) // 2, 1)
            if at_half or not blocked:
                share = max(share, theirs[halfway, cover + (0 if at_half else between), False, _HALF, moved, False])
            standing = theirs[distance, cover + (0 if blocked else between), False, _STATIONARY, moved, blocked]
            share = max(share, standing / 2 if blocked else standing)
        if at_top and self._races:
            share = max(share, _TOP_CHARGE * theirs[0, cover, False, _TOP, moved, False])
        return repeated(share, self._foe.attacks)


class HexRater:
    """Rates hexes for a `narrowed` unit. Values are in Threat Value."""

    def __init__(self, active: ActiveUnit) -> None:
        self._active, self._screen = active, active.field.screen
        foes = opponents(active, _FOES_WEIGHED)
        others = [piece for piece in active.battle.force(active.unit.side) if piece.cell and piece is not active.piece]
        friends = nearest(active.field, active.piece.cell, others, _FRIENDS_WEIGHED)
        self._threats = [_Threat(active, foe, friends) for foe in foes if foe.piece.unit.can_attack]
        self._targets = foes if active.can_act else []
        self._under_fire = {hazard.cell for hazard in active.battle.hazards}
        self._may_buy = active.can_command

    def attempt(self, cell: Cell, band: SpeedBand) -> BestAttack:
        """Its best attack from there, with all its actions."""
        best, actions = NO_ATTACK, self._active.unit.actions
        for foe in self._targets:
            if share := foe.share(cell, band):
                share = repeated(share, actions + 0.5 * (self._may_buy and share > _SECOND_ACTION))
                if share * foe.value > best.value:
                    best = BestAttack(foe.piece, share, share * foe.value)
        return best

    def risk(self, cell: Cell, moved: int, dug_in: bool, after: BestAttack) -> float:
        """The share of itself that it can expect to lose there, before it next moves."""
        spared, cover = 1 - _UNDER_FIRE * (cell in self._under_fire), self._screen[cell] + HULL_DOWN * dug_in
        for threat in self._threats:
            danger = threat.danger(cell, moved, cover)
            spared *= 1 - (danger * (1 - after.share) if after.foe is threat.piece else danger)
        return 1 - spared

    def price(self, risk: float) -> float:
        return _CAUTION * risk * self._active.unit.profile.tv
