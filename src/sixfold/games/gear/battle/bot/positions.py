"""Where the bot moves a unit: it weighs the best shot from a hex against the fire that it would draw there."""

from functools import lru_cache
from heapq import nlargest, nsmallest
from itertools import islice

from sixfold.board.cell_sets import NO_CELLS, Cell, CellSet, cell_set, cells_in
from sixfold.games.gear.battle.active_unit import ActiveUnit, Destination
from sixfold.games.gear.battle.bot.estimates import GunEstimate
from sixfold.games.gear.battle.sight import HULL_DOWN, detection_limit
from sixfold.games.gear.battle.state import Piece
from sixfold.games.gear.battle.victory import points
from sixfold.games.gear.catalogue.perks import Mode
from sixfold.games.gear.catalogue.terrain import DUG_IN
from sixfold.games.gear.combat.situation import SPEED_MODIFIER, SpeedBand, movement_modifier
from sixfold.games.gear.field.field import BLOCKED, Field
from sixfold.games.gear.field.reach import Mobility, ReachableCells, RouteStep

_FOES_WEIGHED = 4
_HEXES_WEIGHED = 9  # for each of Half and Combat speed
_IN_THE_FIGHT = 8  # hexes
_PULL = 0.008  # of its own Threat Value, for each hex nearer to the fight
_CAUTION = 0.3  # the share of each enemy's fire that it expects to draw
_CROWDING = 0.06  # of its own Threat Value, for sharing a hex that one area effect could hit
_STRIKE_RISK, _NOT_WORTH_A_STRIKE = 0.1, 500  # each -1 to defense risks a tenth of a unit's TV above 500
_CLOSING = 3  # hexes that an enemy will come nearer before it fires


def ranked_moves(active: ActiveUnit) -> list[Destination | None]:
    """The moves worth weighing, the best first. None means staying put."""
    if not (active.modes and active.foes):
        return [None]
    planner = _Planner(active)
    return sorted([None, *planner.shortlist()], key=planner.score, reverse=True)


def nearest(field: Field, cell: Cell, pieces: list[Piece], most: int = 1) -> list[Piece]:
    bearings = field.bearings
    return nsmallest(most, pieces, key=lambda piece: bearings[piece.cell - cell].distance)


@lru_cache(maxsize=512)
def _approaches(field: Field, goal: Cell, hovers: bool, budget: int) -> ReachableCells:
    """How far each hex is from the goal, around water and cliffs."""
    mobility = Mobility(Mode.HOVER if hovers else Mode.WALK, swims=hovers, pivots=True)
    return ReachableCells(field, mobility, RouteStep(goal, 0, 0), True, budget)


class _Planner:
    def __init__(self, active: ActiveUnit) -> None:
        self.active, self.field, self.unit, self.here = active, active.field, active.unit, active.piece.cell
        battle, unit = active.battle, active.unit
        foes = nearest(self.field, self.here, active.foes, _FOES_WEIGHED)
        self.foes = [
            (foe, GunEstimate(unit, foe.unit), GunEstimate(foe.unit, unit), movement_modifier(foe.unit.moved))
            for foe in foes
        ]
        self.goal = foes[0].cell
        tempting = max(unit.profile.tv - _NOT_WORTH_A_STRIKE, 0)
        self.strike_risk = _STRIKE_RISK * tempting * bool(battle.sides[battle.enemy(unit.side)].strikes)
        self.taken = {piece.cell for piece in battle.on_map() if piece is not active.piece and piece.side == unit.side}
        self.detection_limit = detection_limit(battle, active.piece, self.goal)
        self.best_range = max((gun.weapon.bands[0] for gun in unit.guns if gun.ready and gun.weapon.dm > 5), default=1)
        late = 2 * battle.round > battle.last_round
        pressed = late and points(battle, unit.side) - points(battle, battle.enemy(unit.side)) < 0.08 * battle.agreed_tv
        self.caution = _CAUTION * (0.4 if pressed else 1)
        self.pull = _PULL * unit.profile.tv * (2 if pressed else 1) * (1 if unit.can_attack else -1)
        distance = self.field.distance(self.here, self.goal)
        far = distance > _IN_THE_FIGHT or self.field.between(self.here, self.goal) == BLOCKED
        hovers = Mode.HOVER in unit.speeds or self.field.is_wet(self.goal)
        self.approaches = _approaches(self.field, self.goal, hovers, 20 * (distance // 10 + 2)) if far else None

    def shortlist(self) -> list[Destination]:
        """The moves to score: near its best range, into cover, far enough to aid defense, or toward a far enemy."""
        active, by_band = self.active, {SpeedBand.HALF: NO_CELLS, SpeedBand.COMBAT: NO_CELLS}
        for band, cells, *_ in active.reach(top=False):
            by_band[band] = by_band.get(band, NO_CELLS) | cells
        by_band[SpeedBand.COMBAT] &= ~by_band[SpeedBand.HALF]
        bearings, screen, goal, here, wanted = (
            self.field.bearings,
            self.field.screen,
            self.goal,
            self.here,
            self.best_range,
        )
        lean = 1 if self.pull > 0 else -1

        def promise(cell: Cell) -> float:
            off_range = abs(bearings[goal - cell].distance - wanted)
            return 1.5 * screen[cell] + 0.6 * bearings[cell - here].distance - lean * off_range

        picked = [cell for cells in by_band.values() for cell in nlargest(_HEXES_WEIGHED, cells_in(cells), promise)]
        if self.approaches:
            at_top = NO_CELLS
            for _, cells, *_ in active.reach():
                at_top |= cells
            picked += self._closest(sum(by_band.values()), self.approaches) + self._closest(at_top, self.approaches)
        return list(active.ways(cell_set(picked), top=bool(self.approaches)).values())

    def _closest(self, cells: CellSet, approaches: ReachableCells) -> list[Cell]:
        rings = (ring & cells for ring in approaches.by_cost[self.best_range :])
        return list(islice((cell for ring in rings if ring for cell in cells_in(ring)), 5))

    def score(self, way: Destination | None) -> float:
        active, field, unit = self.active, self.field, self.unit
        cell, band = (way.cell, way.band) if way else (self.here, unit.speed)
        speed, evasion = SPEED_MODIFIER[band], movement_modifier(field.distance(self.here, cell))
        cover = field.screen[cell]
        if way and field.terrain[cell] in DUG_IN and not unit.troopers:
            cover += HULL_DOWN * (way.cost < active.limit(way.mode, band))
        elif not way:
            cover += HULL_DOWN * active.piece.hull_down
        best_shot = drawn = 0.0
        for foe, ours, theirs, their_evasion in self.foes:
            distance, between = field.bearings[foe.cell - cell].distance, field.between(cell, foe.cell)
            if between == BLOCKED:
                drawn += 0.4 * theirs.at(max(distance - _CLOSING, 1), cover + 1, 0, evasion)
                continue
            obscured = between + field.screen[foe.cell] + HULL_DOWN * foe.hull_down
            if obscured <= self.detection_limit:
                behind = not field.bearings[cell - foe.cell].ahead[foe.facing]
                best_shot = max(best_shot, ours.at(distance, obscured, speed, their_evasion - (behind or not distance)))
            drawn += theirs.at(max(distance - _CLOSING, 1), between + cover, 1, evasion)
        danger = any(hazard.cell == cell for hazard in active.battle.hazards) * 0.3 * unit.profile.tv
        danger += (cell in self.taken) * _CROWDING * unit.profile.tv
        danger += self.strike_risk * max(-evasion - unit.maneuver, 0)
        return best_shot * unit.actions - self.caution * drawn - danger - self.pull * self._short_of_the_fight(cell)

    def _short_of_the_fight(self, cell: Cell) -> int:
        distance = self.field.distance(cell, self.goal)
        if self.approaches and distance:
            distance = self.approaches.cost(cell) or len(self.approaches.by_cost) + distance
        return max(distance - 2 * self.best_range, 0)
