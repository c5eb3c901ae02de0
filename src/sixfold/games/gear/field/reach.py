"""Where a unit's MP can take it, over terrain and slopes and with its turns paid for.

It is the search of `board.paths.Reach`, done on whole `CellSet`s at once, because a battle searches hundreds of times.
A test checks that the two give the same answers.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from sixfold.board.cell_sets import Cell, CellSet, cells_in, includes, shifted
from sixfold.board.facing import turns
from sixfold.games.gear.catalogue.perks import Mode
from sixfold.games.gear.field.field import Field

_NEVER = 9999  # MP


class Mobility(NamedTuple):
    """Everything about a unit that the cost of a step depends on."""

    mode: Mode
    off_road: int = 0  # added to the cost of any terrain that costs 2 or more
    swims: bool = False
    crosses_shore: bool = True
    pivots: bool = False  # has no facing, so turns for nothing
    stiff: bool = False  # makes only its free turns


class RouteStep(NamedTuple):
    cell: Cell
    facing: int
    spent: int  # the MP that the route has cost on entering it


@lru_cache(maxsize=128)
def _exits(field: Field, mobility: Mobility) -> list[list[tuple[int, CellSet]]]:
    """For each direction: each MP cost, with the cells where a step that way costs it. Two levels are impassable."""
    barred = 0 if mobility.swims else field.wet
    by_cost: dict[int, CellSet] = {}
    for terrain, cells in field.of_terrain.items():
        cost = getattr(field.going[terrain], mobility.mode)
        cost += mobility.off_road if cost > 1 else 0
        by_cost[cost] = by_cost.get(cost, 0) | cells & ~barred
    climbs = {0: 0, 1: getattr(field.slopes.up, mobility.mode), -1: getattr(field.slopes.down, mobility.mode)}
    exits = []
    for step in field.steps:
        shore = 0 if mobility.crosses_shore else field.wet ^ shifted(field.wet, -step)
        priced: dict[int, CellSet] = {}
        for rise, extra in climbs.items():
            pairs = ((cells, field.of_level.get(level + rise, 0)) for level, cells in field.of_level.items())
            starts = sum(here & shifted(ahead, -step) for here, ahead in pairs) & ~(barred | shore)
            for cost, cells in by_cost.items():
                if found := starts & shifted(cells, -step):
                    priced[cost + extra] = priced.get(cost + extra, 0) | found
        exits.append(sorted(priced.items()))
    return exits


def step_cost(field: Field, mobility: Mobility, cell: Cell, direction: int) -> int | None:
    """The MP to enter the next hex, if it can be entered."""
    return next((cost for cost, cells in _exits(field, mobility)[direction] if includes(cells, cell)), None)


def turn_cost(facing: int, new_facing: int, free_turn: bool) -> int:
    return max(abs(turns(facing, new_facing)) - free_turn, 0)


@cache
def _straightest_first(facing: int, ways: tuple[int, ...]) -> list[int]:
    return sorted(ways, key=lambda way: abs(turns(way, facing)))


class ReachableCells:
    """The cheapest way to each cell in reach. `full` cells cannot be entered, and no route goes on from a `stop`."""

    def __init__(
        self,
        field: Field,
        mobility: Mobility,
        start: RouteStep,
        free_turn: bool,
        budget: int,
        full: CellSet = 0,
        stops: CellSet = 0,
    ) -> None:
        self._field, self._mobility, self._start, self._free_turn = field, mobility, start, free_turn
        self._entered = entered = [[0] * 6 for _ in range(budget + 1)]  # by MP spent, then by facing
        self.by_cost: list[CellSet] = []
        exits, origin, going_on = _exits(field, mobility), 1 << start.cell, ~stops
        first_turns = [self._turning(start.facing, facing, free_turn) for facing in range(6)]
        reached, left = origin, [full] * 6
        before = earlier = [0] * 6
        for spent, now in enumerate(entered):
            anyhow = now[0] | now[1] | now[2] | now[3] | now[4] | now[5]
            self.by_cost.append(anyhow & ~(reached | full))
            reached |= anyhow
            for facing, step in enumerate(field.steps if spent < budget else ()):
                near = now[facing] | now[facing - 1] | now[facing - 5]
                far = 0 if mobility.stiff else before[facing - 2] | before[facing - 4] | earlier[facing - 3]
                ready = anyhow if mobility.pivots else near | far
                ready &= going_on & ~left[facing]
                if first_turns[facing] == spent:
                    ready |= origin
                if ready:
                    left[facing] |= ready
                    for cost, cells in exits[facing]:
                        if spent + cost <= budget and (leaving := ready & cells):
                            entered[spent + cost][facing] |= leaving << step if step > 0 else leaving >> -step
            before, earlier = now, before

    def __iter__(self) -> Iterator[tuple[Cell, int]]:
        """Each cell with its cost, cheapest first."""
        return ((cell, cost) for cost, cells in enumerate(self.by_cost) if cells for cell in cells_in(cells))

    def cost(self, cell: Cell) -> int | None:
        return next((cost for cost, cells in enumerate(self.by_cost) if includes(cells, cell)), None)

    def within(self, budget: int) -> CellSet:
        """The cells that cost no more than this."""
        return sum(self.by_cost[: budget + 1])

    def costs_exactly(self, cell: Cell, cost: int) -> bool:
        return cost < len(self.by_cost) and includes(self.by_cost[cost], cell)

    def route(self, goal: Cell, cost: int) -> list[RouteStep]:
        """The hexes entered on the way to a cell that has this cost."""
        ways = self._field.directions(self._start.cell)
        facings = _straightest_first(self._field.direction(self._start.cell, goal), ways)
        route = [RouteStep(goal, next(way for way in facings if includes(self._entered[cost][way], goal)), cost)]
        while step := self._step_before(route[-1], ways):
            route.append(step)
        return route[::-1]

    def _step_before(self, step: RouteStep, ways: tuple[int, ...]) -> RouteStep | None:
        cell = step.cell - self._field.steps[step.facing]
        spent = step.spent - (step_cost(self._field, self._mobility, cell, step.facing) or 0)
        if cell == self._start.cell and spent == self._turning(self._start.facing, step.facing, self._free_turn):
            return None
        for facing in _straightest_first(step.facing, ways):
            arrival = spent - self._turning(facing, step.facing, True)
            if arrival > 0 and includes(self._entered[arrival][facing], cell):
                return RouteStep(cell, facing, arrival)
        raise AssertionError("every cell in reach has a route")

    def _turning(self, facing: int, new_facing: int, free_turn: bool) -> int:
        cost = 0 if self._mobility.pivots else turn_cost(facing, new_facing, free_turn)
        return _NEVER if cost and self._mobility.stiff else cost
