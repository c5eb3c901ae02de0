"""Objectives, reinforcements and withdrawal as a scenario file holds them, checked and made into a `Mission`."""

from collections.abc import Container, Iterable, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from sixfold.board.cell_sets import Cell
from sixfold.board.packing import PackedGrid
from sixfold.board.regions import MapError, Region, region_name
from sixfold.engine.objectives.mission import (
    CROSSINGS,
    WHOLE_FORCE,
    Decides,
    Goal,
    Mission,
    Objective,
    Reinforcement,
    attrition,
)
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.game import Name
from sixfold.inputs.convert import also
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key, fold

UnitNames = Annotated[tuple[Name, ...], Meta(max_length=80), also("unit")]
Round = Annotated[int, Meta(ge=1, le=99)]

_SCOUTING_RANGE = 2
_PLACES = (Goal.HOLD, Goal.SCOUT)
USED_BY = {
    "edge": (*CROSSINGS, *_PLACES),
    "hexes": (*CROSSINGS, *_PLACES),
    "within": _PLACES,
    "rounds": (Goal.HOLD,),
    **dict.fromkeys(("units", "needed", "by", "decides"), tuple(set(Goal) - {Goal.ATTRITION})),
}


class ObjectiveEntry(Region, frozen=True, kw_only=True):
    """With neither `points` nor `decides`, it decides the battle. Each of `units` is a unit's name, or a type."""

    goal: Goal
    title: Annotated[Name, also("name")] = ""
    points: Annotated[int, Meta(ge=0, le=1000)] = 0
    decides: Decides | None = None
    units: UnitNames = ()
    needed: Annotated[int, Meta(ge=1, le=200)] | None = None
    within: Annotated[int, Meta(ge=0, le=10)] | None = None
    rounds: Round | None = None
    by: Round | None = None


class ReinforcementEntry(Region, frozen=True, kw_only=True):
    """Units of the side's own force that arrive late. With no region they enter where the side deployed."""

    round: Annotated[int, Meta(ge=2, le=99), also("turn")]
    units: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=80), also("unit")]


class SideOrders(Struct, frozen=True, kw_only=True):
    """The part of a scenario's side that every hex game shares. A game's own struct for a side extends this."""

    objectives: Annotated[tuple[ObjectiveEntry, ...], Meta(max_length=12), also("objective")] = ()
    reinforcements: Annotated[tuple[ReinforcementEntry, ...], Meta(max_length=12)] = ()
    withdraw: Region | None = None


class Recruit(NamedTuple):
    """A unit before the battle."""

    id: str
    side: str
    names: tuple[str, ...]  # all that a file may call it: its own name, its type, its group
    ground: Container[Cell]  # where it can be
    holds: bool = True  # as in `Token`
    stays_hidden: bool = False  # so it can never hold or scout
    aboard: str = ""


def plan_mission(
    orders: dict[str, SideOrders], recruits: Sequence[Recruit], board: PackedGrid, last_round: int
) -> Mission:
    """`orders` is by side. An error's path begins at "sides". With no objectives the battle is a plain fight."""
    first, second = orders
    mission = Mission(sides=(first, second), last_round=last_round, objectives=[])
    for index, (side, given) in enumerate(orders.items()):
        planner = _Planner(side, recruits, board, last_round)
        for number, entry in enumerate(given.objectives):
            with inside("sides", index, "objectives", number):
                mission.objectives.append(planner.objective(entry))
        for number, late in enumerate(given.reinforcements):
            with inside("sides", index, "reinforcements", number):
                mission.reinforcements += (planner.reinforcement(late, mission),)
        if given.withdraw:
            with inside("sides", index, "withdraw"):
                mission.retreats[side] = planner.way_in_or_out(given.withdraw, ())
    _check_both_can_win(mission)
    mission.objectives = mission.objectives or attrition(orders)
    return mission


def _check_both_can_win(mission: Mission) -> None:
    owners = {each.side for each in mission.objectives}
    if len(owners) == 1 and not any(each.decides in (Decides.BATTLE, Decides.DEFEAT) for each in mission.objectives):
        cause = 'this side has no way to score; give it an objective, such as goal = "attrition"'
        raise InputError(cause, ("sides", int(mission.sides[0] in owners)))


class _Planner(NamedTuple):
    side: str
    recruits: Sequence[Recruit]
    board: PackedGrid
    last_round: int

    def objective(self, entry: ObjectiveEntry) -> Objective:
        goal = entry.goal
        for field, goals in USED_BY.items():
            if getattr(entry, field) not in (None, ()) and goal not in goals:
                raise InputError(f'"{field}" means nothing for the goal "{goal.label}"', (field,))
        if goal is Goal.ATTRITION:
            return Objective(side=self.side, goal=goal, title=entry.title, points=entry.points or WHOLE_FORCE)
        if entry.decides is Decides.NOTHING and not entry.points:
            raise InputError('an objective that decides nothing needs "points"', ("decides",))
        if goal is Goal.ESCORT and not entry.units:
            raise InputError('say which "units" are to be escorted')
        self._check_round("by", entry.by, self.last_round)
        self._check_round("rounds", entry.rounds, entry.by or self.last_round)
        within = (_SCOUTING_RANGE if goal is Goal.SCOUT else 0) if entry.within is None else entry.within
        units, cells = self._units(entry.units, own=goal is not Goal.DESTROY), entry.cells(self.board)
        if goal in USED_BY["hexes"]:
            units = self._able(entry, units, cells, within)
        return Objective(
            side=self.side,
            goal=goal,
            title=entry.title,
            points=entry.points,
            decides=entry.decides or (Decides.NOTHING if entry.points else Decides.BATTLE),
            units=tuple(unit.id for unit in units),
            named=bool(entry.units),
            cells=cells,
            needed=_needed(entry, len(units), len(cells), within),
            within=within,
            rounds=entry.rounds or 0,
            by=entry.by or 0,
        )

    def reinforcement(self, entry: ReinforcementEntry, mission: Mission) -> Reinforcement:
        self._check_round("round", entry.round, self.last_round)
        named = self._units(entry.units, own=True)
        ids = [unit.id for unit in named]
        for unit in named:
            if unit.aboard and unit.aboard not in ids:
                raise InputError(f"{unit.names[0]} is a passenger; name the unit that carries it", ("units",))
            if mission.reinforcement_of(unit.id):
                raise InputError(f"{unit.names[0]} is in an earlier reinforcement", ("units",))
        cells = self.way_in_or_out(entry, (u for u in named if not u.aboard)) if entry.edge or entry.hexes else ()
        arriving = tuple(unit.id for unit in self.recruits if unit.id in ids or unit.aboard in ids)
        return Reinforcement(self.side, entry.round, arriving, cells)

    def way_in_or_out(self, region: Region, needed_by: Iterable[Recruit]) -> tuple[Cell, ...]:
        cells = self._given(region.cells(self.board))
        for unit in needed_by:
            if not any(cell in unit.ground for cell in cells):
                raise self._out_of_reach(f"{unit.names[0]} cannot enter", region, cells)
        if not any(cell in unit.ground for unit in self._units((), own=True) for cell in cells):
            raise self._out_of_reach("no unit of this side can enter", region, cells)
        return cells

    def _units(self, names: Sequence[str], own: bool) -> list[Recruit]:
        force = [unit for unit in self.recruits if (unit.side == self.side) == own]
        known, wanted = dict.fromkeys(name for unit in force for name in unit.names), set()
        for index, name in enumerate(names):
            with inside("units", index):
                wanted.add(fold(find_key("unit or type" if own else "enemy unit or type", name, known)))
        return [unit for unit in force if not names or not wanted.isdisjoint(map(fold, unit.names))]

    def _able(self, entry: ObjectiveEntry, units: list[Recruit], cells: tuple[Cell, ...], within: int) -> list[Recruit]:
        """Those that can get there. Aircraft break through only if they are named."""
        goal, near = entry.goal, {cell: self.board.within(cell, within) for cell in self._given(cells)}
        if goal in _PLACES:
            units = [unit for unit in units if not unit.stays_hidden]
        if goal is Goal.HOLD or (goal in CROSSINGS and not entry.units):
            units = [unit for unit in units if unit.holds]
        reached = {u.id: {cell for cell in cells if any(at in u.ground for at in near[cell])} for u in units}
        missed = tuple(cell for cell in cells if not any(cell in each for each in reached.values()))
        if missed and (missed == cells or (goal in _PLACES and not entry.edge)):
            verb = goal.label if goal in _PLACES else "reach"
            raise self._out_of_reach(
                f"{'none of these units' if entry.units else 'no unit of this side'} can {verb}", entry, missed
            )
        return [unit for unit in units if reached[unit.id]]

    def _given(self, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        if not cells:
            raise InputError('say where, with "edge" or "hexes"')
        return cells

    def _out_of_reach(self, who: str, region: Region, cells: tuple[Cell, ...]) -> MapError:
        labels = [self.board.labels[cell] for cell in cells]
        return MapError(f"{who} {region_name(self.board, cells)}", (region.key,), hexes=labels)

    def _check_round(self, field: str, round: int | None, last: int) -> None:
        if round and round > last:
            raise InputError(
                f"{round} is too late: there {'is' if last == 1 else 'are'} {counted(last, 'round')}", (field,)
            )


def _needed(entry: ObjectiveEntry, units: int, cells: int, within: int) -> int:
    """Unless the entry says, it is all of the hexes or named units. Of a whole force, one must get through or live."""
    places = entry.goal in _PLACES
    has = cells if places else units
    needed = entry.needed or (has if places or entry.units or entry.goal is Goal.DESTROY else 1)
    if needed > has:
        raise InputError(
            f"it needs {needed}, and has {counted(has, 'hex', 'hexes') if places else counted(has, 'unit')}",
            ("needed",),
        )
    if entry.goal is Goal.HOLD and not within and needed > units:
        raise InputError(
            f"{needed} hexes must be held, and the side has {counted(units, 'unit')} to hold them", ("needed",)
        )
    return needed
