"""A mission's task as the objectives of a battle."""

from sixfold.board.hexes import Grid
from sixfold.board.regions import Edge, Region
from sixfold.engine.objectives.entries import ObjectiveEntry, SideOrders
from sixfold.engine.objectives.mission import Goal
from sixfold.engine.operations.theatre import Task

_POINTS = 25  # against 100 for destroying the whole enemy force
_HOMES = (Edge.WEST, Edge.EAST)


def orders_for(task: Task, side: int, units: int, grid: Grid) -> SideOrders:
    """For the first side (0) or the second, which sends so many units. Either may withdraw by its own edge."""
    objectives = (
        () if task is Task.FIGHT else (_objective(task, side, units, grid), ObjectiveEntry(goal=Goal.ATTRITION))
    )
    return SideOrders(objectives=objectives, withdraw=Region(edge=_HOMES[side]))


def _objective(task: Task, side: int, units: int, grid: Grid) -> ObjectiveEntry:
    if task is Task.SEIZE:
        return ObjectiveEntry(goal=Goal.HOLD, title="The middle", hexes=_hex(grid, 0.5), within=2, points=_POINTS)
    if task is Task.SCOUT:
        return ObjectiveEntry(goal=Goal.SCOUT, hexes=_hex(grid, 0.25 if side else 0.75), points=_POINTS)
    if side == (task is Task.BLOCK):
        return ObjectiveEntry(goal=Goal.BREAK_THROUGH, edge=_HOMES[1 - side], points=2 * _POINTS)
    return ObjectiveEntry(goal=Goal.SURVIVE, needed=units // 2 + 1, points=_POINTS)


def _hex(grid: Grid, across: float) -> tuple[str]:
    """The label of the hex on the middle row, so far from west to east."""
    labels = list(map(grid.label, grid.hexes()))
    return (labels[round(across * (grid.columns - 1)) * grid.rows + grid.rows // 2],)
