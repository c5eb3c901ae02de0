"""Where the `regular` bot moves a unit: it weighs the best attack from a hex against those that it would draw there."""

from functools import lru_cache
from heapq import nlargest, nsmallest
from itertools import islice

from sixfold.board.cell_sets import NO_CELLS, Cell, CellSet, cell_set, cells_in, includes
from sixfold.board.facing import turns
from sixfold.games.gear.battle.actions.moving import Jump
from sixfold.games.gear.battle.active_unit import ActiveUnit, Destination
from sixfold.games.gear.battle.bot.errands import March, quarry
from sixfold.games.gear.battle.bot.estimates import repeated
from sixfold.games.gear.battle.bot.opponents import Opponent, opponents
from sixfold.games.gear.battle.movement import is_tight
from sixfold.games.gear.battle.sight import HULL_DOWN
from sixfold.games.gear.battle.state import Piece
from sixfold.games.gear.battle.victory import points
from sixfold.games.gear.catalogue.perks import Mode
from sixfold.games.gear.catalogue.terrain import DUG_IN
from sixfold.games.gear.combat.situation import SpeedBand, movement_modifier
from sixfold.games.gear.field.field import BLOCKED, Field
from sixfold.games.gear.field.reach import Mobility, ReachableCells, RouteStep, turn_cost

_WORTH_FACING = 0.05  # the share of a target
_FOES_WEIGHED = 4
_HEXES_WEIGHED = 5  # for each speed band
_IN_THE_FIGHT = 8  # hexes
_PULL = 0.008  # of its own Threat Value, for each hex nearer to the fight
_CAUTION = 0.3  # the share of each enemy's fire that it expects to draw
_OUT_OF_SIGHT = 0.4  # how likely an enemy with no line of sight is to find one, or an observer
_CROWDING = 0.06  # of its own Threat Value, for sharing a hex that one area effect could hit
_UNDER_FIRE = 0.3  # of its own Threat Value, for a hex under saturation or artillery fire
_STRIKE_RISK, _NOT_WORTH_A_STRIKE = 0.1, 500  # each -1 to defense risks a tenth of a unit's TV above 500
_CLOSING = 3  # hexes that an enemy will come nearer before it fires
_, _HALF, _COMBAT, _TOP = SpeedBand


@lru_cache(maxsize=128)
def _approaches(field: Field, goal: Cell, hovers: bool, budget: int) -> list[CellSet]:
    """The hexes at each distance from the goal, around water and cliffs."""
    mobility = Mobility(Mode.HOVER if hovers else Mode.WALK, swims=hovers, pivots=True)
    return ReachableCells(field, mobility, RouteStep(goal, 0, 0), True, budget).by_cost


def is_sound(active: ActiveUnit, way: Destination, target: Piece | None) -> bool:
    """Whether a move needs no half turn at Top speed, and leaves the MP to bring any target into the forward arc."""
    if active.unit.troopers:
        return True
    route = active.route(way)
    if is_tight(active, way.band, active.activation.swing + turns(active.piece.facing, route[0].facing)):
        return False
    if not target:
        return True
    ahead, spare = active.field.bearings[target.cell - way.cell].ahead, active.left(way.mode, way.band) - way.cost
    return any(ahead[facing] and turn_cost(route[-1].facing, facing, True) <= spare for facing in range(6))


class MovePlanner:
    """Scores the moves of a `narrowed` unit that has an enemy or a march. Scores are in Threat Value."""

    def __init__(self, active: ActiveUnit, march: March | None = None) -> None:
        self.active, self.field, self.unit, self.here = active, active.field, active.unit, active.piece.cell
        battle, unit = active.battle, active.unit
        self.foes, self.goal = opponents(active, _FOES_WEIGHED), quarry(active).cell if active.foes else self.here
        self.march = march
        self.tie_break = self.field.tie_break(self.here)
        tempting = max(unit.profile.tv - _NOT_WORTH_A_STRIKE, 0)
        self.strike_risk = _STRIKE_RISK * tempting * bool(battle.sides[battle.enemy(unit.side)].strikes)
        self.taken = {piece.cell for piece in battle.force(unit.side) if piece is not active.piece}
        self.under_fire = {hazard.cell for hazard in battle.hazards}
        self.best_range = max((gun.weapon.bands[0] for gun in unit.guns if gun.ready and gun.weapon.dm > 5), default=1)
        late = 2 * battle.round > battle.last_round
        pressed = late and points(battle, unit.side) - points(battle, battle.enemy(unit.side)) < 0.08 * battle.agreed_tv
        self.caution = _CAUTION * unit.profile.tv * (0.4 if pressed else 1)
        self.pull = _PULL * unit.profile.tv * (2 if pressed else 1) * (1 if unit.can_attack else -1)
        distance = self.field.distance(self.here, self.goal)
        far = distance > _IN_THE_FIGHT or self.field.between(self.here, self.goal) == BLOCKED
        hovers = Mode.HOVER in unit.speeds or self.field.is_wet(self.goal)
        self.approaches = (
            _approaches(self.field, self.goal, hovers, 20 * (distance // 10 + 2)) if far and not march else []
        )

    def best_move(self) -> Destination | None:
        """None means staying put."""
        staying, ranked = self.score(None), sorted(((self.rank(way), way) for way in self._shortlist()), reverse=True)
        better = (way for (score, _), way in ranked if score > staying)
        return next((way for way in better if is_sound(self.active, way, self._target(way))), None)

    def _target(self, way: Destination) -> Piece | None:
        if not self.foes or (self.march and self.march.lag(self.here)):
            return None
        best = max(self.foes, key=lambda foe: foe.share(way.cell, way.band) * foe.value)
        return best.piece if self.unit.actions and best.share(way.cell, way.band) > _WORTH_FACING else None

    def best_jump(self) -> Destination | None:
        return max(Jump.landings(self.active).values(), key=self.rank, default=None)

    def rank(self, way: Destination) -> tuple[float, int]:
        return self.score(way), self.tie_break[way.cell]

    def _shortlist(self) -> list[Destination]:
        """The moves to score: a charge, near its best range, into cover, a fast run, or toward a far enemy."""
        by_band = dict.fromkeys(SpeedBand, NO_CELLS)
        for band, cells, *_ in self.active.reach():
            by_band[band] |= cells
        by_band[_COMBAT] &= ~by_band[_HALF]
        by_band[_TOP] &= ~(steady := by_band[_HALF] | by_band[_COMBAT])
        distances, screen, lean = self.field.packing.distances, self.field.screen, 1 if self.pull > 0 else -1
        goal, here, wanted, tie_break = self.goal, self.here, self.best_range, self.tie_break

        def promise(cell: Cell) -> tuple[float, int]:
            off_range = abs(distances[goal - cell] - wanted)
            return 1.5 * screen[cell] + 0.6 * distances[cell - here] - lean * off_range, tie_break[cell]

        picked = [cell for cells in by_band.values() for cell in nlargest(_HEXES_WEIGHED, cells_in(cells), promise)]
        picked += [foe.piece.cell for foe in self.foes]
        picked += self._closest(steady) + self._closest(steady | by_band[_TOP])
        if march := self.march:
            for cells in by_band.values():
                picked += nsmallest(_HEXES_WEIGHED, cells_in(cells), lambda cell: (march.lag(cell), tie_break[cell]))
        return list(self.active.ways(cell_set(picked)).values())

    def _closest(self, cells: CellSet) -> list[Cell]:
        rings = filter(None, (ring & cells for ring in self.approaches[self.best_range :]))
        return list(
            islice((cell for ring in rings for cell in sorted(cells_in(ring), key=self.tie_break.__getitem__)), 5)
        )

    def score(self, way: Destination | None) -> float:
        active, field, unit = self.active, self.field, self.unit
        cell, band = (way.cell, way.band) if way else (self.here, unit.speed)
        moved, cover = unit.moved + field.distance(self.here, cell), field.screen[cell]
        if way and field.terrain[cell] in DUG_IN and not unit.troopers:
            cover += HULL_DOWN * (way.cost < active.left(way.mode, band))
        elif not way:
            cover += HULL_DOWN * active.piece.hull_down
        best_attack = drawn = 0.0
        for foe in self.foes:
            best_attack = max(best_attack, repeated(foe.share(cell, band), unit.actions) * foe.value)
            drawn += foe.attacks * self._reply(foe, cell, cover, moved)
        danger = ((cell in self.under_fire) * _UNDER_FIRE + (cell in self.taken) * _CROWDING) * unit.profile.tv
        danger += self.strike_risk * max(-movement_modifier(moved) - unit.maneuver, 0)
        lag = self.march.lag(cell) if self.march else self.pull * self._short_of_the_fight(cell)
        return best_attack - self.caution * drawn - danger - lag

    def _reply(self, foe: Opponent, cell: Cell, cover: int, moved: int) -> float:
        """The share of the unit that one attack by this enemy could take: a shot, indirect fire or a charge."""
        distance, between = self.field.distance(cell, foe.piece.cell), self.field.between(cell, foe.piece.cell)
        closed = max(distance - min(_CLOSING, foe.stride), 1)
        if between == BLOCKED:
            peeking = foe.theirs[closed, cover + 1, False, _COMBAT, moved, False]
            shot = _OUT_OF_SIGHT * max(peeking, foe.theirs[distance, cover, False, _HALF, moved, True])
        else:
            shot = foe.theirs[closed, between + cover, False, _HALF, moved, False]
        if distance >= 2 * foe.stride:
            return shot
        return max(shot, foe.theirs[0, cover, False, _COMBAT if distance <= foe.stride else _TOP, moved, False])

    def _short_of_the_fight(self, cell: Cell) -> int:
        distance, rings = self.field.distance(cell, self.goal), self.approaches
        if rings and distance:
            costs = (cost for cost in range(distance, len(rings)) if includes(rings[cost], cell))
            distance = next(costs, len(rings) + distance)
        return max(distance - 2 * self.best_range, 0)
