"""What the active unit can do now: its speed bands, the hexes that it can reach and the targets that it can attack.

A player need not name a speed band. It rises with the MP spent, until an attack fixes it.
"""

from functools import cached_property
from typing import NamedTuple

from sixfold.board.cell_sets import ALL_CELLS, Cell, CellSet, cell_set, cells_in, includes
from sixfold.games.gear.battle.firing import AimedShot, aims_at
from sixfold.games.gear.battle.sight import Contact, by_coordinates, contact_with
from sixfold.games.gear.battle.state import Activation, Battle, Piece
from sixfold.games.gear.catalogue.perks import Mode, Perk
from sixfold.games.gear.combat.situation import SpeedBand, band_limit
from sixfold.games.gear.field.reach import Mobility, ReachableCells, RouteStep, step_cost

BANDS = tuple(SpeedBand)
RANK = {band: rank for rank, band in enumerate(BANDS)}
_STATIONARY, _HALF, _COMBAT, _TOP = BANDS


class Destination(NamedTuple):
    """A hex in reach, with the mode, MP and speed band of the best way there."""

    cell: Cell
    mode: Mode
    cost: int
    band: SpeedBand
    lunge: bool = False  # a move of one hex that takes all its MP, whatever the terrain costs


class ActiveUnit:
    """It caches what it works out, so make a new one after each order. A bot may narrow `foes` before any use."""

    def __init__(self, battle: Battle, activation: Activation) -> None:
        self.battle, self.activation, self.field = battle, activation, battle.field
        self.piece = battle.pieces[activation.piece]
        self.unit = self.piece.unit
        self._floods: dict[tuple[Mode, bool], ReachableCells] = {}

    @property
    def can_act(self) -> bool:
        return self.unit.actions > 0 and bool(self.piece.cell)

    @property
    def can_command(self) -> bool:
        """Whether a command point can be spent on it."""
        return self.battle.commands[self.unit.side].reaches(self.unit) and bool(self.piece.cell)

    @cached_property
    def foes(self) -> list[Piece]:
        return self.battle.foes(self.unit.side)

    @cached_property
    def foe_in(self) -> dict[Cell, str]:
        return {foe.cell: foe.id for foe in self.foes}

    @cached_property
    def contacts(self) -> list[Contact]:
        """The enemies in line of sight, detected or not."""
        found = (contact_with(self.battle, self.piece, foe) for foe in self.foes if self.piece.cell)
        return [contact for contact in found if contact]

    @cached_property
    def detected(self) -> list[Contact]:
        return [contact for contact in self.contacts if contact.detected]

    @cached_property
    def targets(self) -> list[Contact]:
        """Direct-fire targets first. Then indirect ones that it cannot see, or that an observer sees better."""
        direct = {contact.piece.id: contact.situation.obscurement for contact in self.detected}
        called = by_coordinates(self.battle, self.piece) if self.piece.cell else []
        return self.detected + [each for each in called if each.situation.obscurement < direct.get(each.piece.id, 999)]

    @cached_property
    def aims(self) -> list[AimedShot]:
        """Every attack on one target that it can make now, other than called shots."""
        targets = self.targets if self.can_act else ()
        return [aim for contact in targets for aim in aims_at(self.battle, self.piece, contact)]

    @cached_property
    def best_aims(self) -> list[AimedShot]:
        """The best attack on each target, the most damaging first."""
        ranked = sorted(self.aims, key=lambda aim: -aim.chances(self.piece).worth)
        best: dict[str, AimedShot] = {}
        for aim in ranked:
            best.setdefault(aim.contact.piece.id, aim)
        return list(best.values())

    @cached_property
    def modes(self) -> list[Mode]:
        """The movement modes that it can still use, its present one first."""
        unit, activation = self.unit, self.activation
        if activation.halted or not (self.piece.cell and unit.can_move):
            return []
        free = not activation.mode_set and activation.before is not _TOP
        modes = (unit.mode, *(mode for mode in unit.speeds if free and mode is not unit.mode))
        afloat = self.field.is_wet(self.piece.cell)
        return [mode for mode in modes if not afloat or self.mobility(mode).swims]

    @cached_property
    def fastest(self) -> SpeedBand:
        activation = self.activation
        if activation.named:
            return self.unit.speed
        if activation.backed:
            return _HALF
        return _TOP if activation.before in (_COMBAT, _TOP) and not activation.slowed else _COMBAT

    def limit(self, mode: Mode, band: SpeedBand) -> int:
        return band_limit(self.unit.speeds[mode], band)

    def left(self, mode: Mode, band: SpeedBand = _TOP) -> int:
        """The MP that it can still spend, within this band."""
        return max(self.limit(mode, BANDS[min(RANK[band], RANK[self.fastest])]) - self.activation.spent, 0)

    def band_after(self, mode: Mode, cost: int) -> SpeedBand:
        spent = self.activation.spent + cost
        return next((band for band in BANDS[RANK[self.unit.speed] :] if spent <= self.limit(mode, band)), self.fastest)

    def paying(self, cost: int, band: SpeedBand = _TOP) -> Mode | None:
        """The mode in which it can best afford these MP, if any."""
        modes = [mode for mode in self.modes if cost <= self.left(mode, band)]
        return min(modes, key=lambda mode: RANK[self.band_after(mode, cost)], default=None)

    def mobility(self, mode: Mode, top: bool = False) -> Mobility:
        unit, hovers = self.unit, mode is Mode.HOVER
        off_road = (Perk.POOR_OFF_ROAD in unit.perks) - (Perk.IMPROVED_OFF_ROAD in unit.perks)
        wades = Perk.AMPHIBIOUS in unit.perks and not hovers
        crosses_shore = not (wades and (top or unit.speed is _TOP))
        return Mobility(mode, off_road, hovers or wades, crosses_shore, bool(unit.troopers), not unit.controlled)

    @cached_property
    def full(self) -> CellSet:
        return self.battle.full_cells()

    def has_room_in(self, cell: Cell) -> bool:
        return not includes(self.full, cell)

    def flood(self, mode: Mode, top: bool) -> ReachableCells:
        """Where one mode can take it: at up to Combat speed, or with `top` at Top speed."""
        if (mode, top) not in self._floods:
            piece, budget = self.piece, self.left(mode, _TOP if top else _COMBAT)
            hazards = cell_set(hazard.cell for hazard in self.battle.hazards if piece.id not in hazard.faced)
            start, mobility = RouteStep(piece.cell, piece.facing, 0), self.mobility(mode, top)
            moves = ReachableCells(self.field, mobility, start, self.activation.free_turn, budget, self.full, hazards)
            self._floods[mode, top] = moves
        return self._floods[mode, top]

    def ways(self, among: CellSet = ALL_CELLS, top: bool = True) -> dict[Cell, Destination]:
        """The way to each hex in reach that needs the slowest band. On a tie it keeps its present mode."""
        ways: dict[Cell, Destination] = {}
        for band, cells, mode, cost, lunge in self.reach(top):
            if cells := cells & among:
                among &= ~cells
                for cell in cells_in(cells):
                    ways[cell] = Destination(cell, mode, cost, band, lunge)
        return ways

    def way_to(self, cell: Cell) -> Destination | None:
        return self.ways(cell_set([cell])).get(cell)

    def reach(self, top: bool = True) -> list[tuple[SpeedBand, CellSet, Mode, int, bool]]:
        """The hexes in reach, grouped as (band, hexes, mode, MP, whether it is a lunge), the best groups first."""
        return self._reach_at_combat + self._reach_at_top if top else self._reach_at_combat

    @cached_property
    def _reach_at_combat(self) -> list[tuple[SpeedBand, CellSet, Mode, int, bool]]:
        sets = [
            (self.band_after(mode, cost), cells, mode, cost, False)
            for mode in self.modes
            for cost, cells in enumerate(self.flood(mode, False).by_cost)
            if cells
        ]
        sets.sort(key=lambda found: RANK[found[0]])
        lunging = self.modes if not self.activation.spent and RANK[self.fastest] >= RANK[_COMBAT] else ()
        return sets + [
            (self.band_after(mode, mp), self._next_door(mode), mode, mp, True)
            for mode in lunging
            if (mp := self.limit(mode, _COMBAT))
        ]

    @cached_property
    def _reach_at_top(self) -> list[tuple[SpeedBand, CellSet, Mode, int, bool]]:
        return [
            (_TOP, cells, mode, cost, False)
            for mode in (self.modes if self.fastest is _TOP else ())
            for cost, cells in enumerate(self.flood(mode, True).by_cost)
            if cells
        ]

    def _next_door(self, mode: Mode) -> CellSet:
        piece, mobility = self.piece, self.mobility(mode)
        swings = range(6) if mobility.pivots else (-1, 0, 1) if self.activation.free_turn else (0,)
        ways = ((piece.facing + swing) % 6 for swing in swings)
        steps = (self.field.steps[way] for way in ways if step_cost(self.field, mobility, piece.cell, way))
        return cell_set(piece.cell + step for step in steps) & ~self.full

    def route(self, way: Destination) -> list[RouteStep]:
        if way.lunge:
            return [RouteStep(way.cell, self.field.bearings[way.cell - self.piece.cell].direction, way.cost)]
        slow = self.flood(way.mode, False)
        flood = slow if slow.costs_exactly(way.cell, way.cost) else self.flood(way.mode, True)
        return flood.route(way.cell, way.cost)

    def spend(self, mode: Mode, cost: int, hexes: int = 0, band: SpeedBand | None = None) -> None:
        self.unit.travel(mode, band or self.band_after(mode, cost), self.unit.moved + hexes)
        self.activation.spent += cost
        self.activation.mode_set |= cost > 0
