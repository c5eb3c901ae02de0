"""The four values of a scenario's `victory`, each as objectives."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from sixfold.board.cell_sets import Cell
from sixfold.board.regions import Edge, edge_cells
from sixfold.engine.objectives.mission import Decides, Fate, Goal, Objective, attrition
from sixfold.games.fleet.rulebook import TargetType
from sixfold.games.fleet.sea import Sea
from sixfold.games.fleet.units import Unit


class Victory(StrEnum):
    ATTRITION = "attrition"
    CARRIERS = "carriers"
    ESCAPE = "escape"
    OBJECTIVES = "objectives"


class VictoryTerms(Struct, frozen=True, array_like=True):
    """The first side must get `needed` ships of type `runner` across, or take so many `places`.

    Saves of format 1 hold this, with its fields in this order.
    """

    victory: Victory = Victory.ATTRITION
    turns: int = 12
    needed: int = 1
    runner: str = ""
    places: tuple[Cell, ...] = ()


def as_objectives(terms: VictoryTerms, sides: tuple[str, str], units: Sequence[Unit], sea: Sea) -> list[Objective]:
    first = [unit for unit in units if unit.side == sides[0]]
    if terms.victory is Victory.ATTRITION:
        return attrition(sides)
    if terms.victory is Victory.CARRIERS:
        return [*(_sink_carriers(side, units) for side in sides), *attrition(sides)]
    objective = Objective(side=sides[0], goal=Goal.HOLD, decides=Decides.BATTLE, needed=terms.needed)
    if terms.victory is Victory.OBJECTIVES:
        objective.units = tuple(unit.id for unit in first if unit.element is TargetType.LAND)
        objective.cells, objective.rounds = terms.places, 1
    else:
        runners = [unit for unit in first if unit.is_ship and unit.type == terms.runner]
        objective.goal = Goal.ESCORT if len(runners) < len(first) else Goal.BREAK_THROUGH
        objective.units, objective.named = tuple(unit.id for unit in runners), True
        objective.cells = edge_cells(sea, Edge.EAST)
        objective.through = tuple(unit.id for unit in runners if unit.fate is Fate.ESCAPED)
    return [objective]


def _sink_carriers(side: str, units: Sequence[Unit]) -> Objective:
    carriers = tuple(unit.id for unit in units if unit.side != side and unit.carrier)
    return Objective(
        side=side, goal=Goal.DESTROY, decides=Decides.VICTORY, units=carriers, named=True, needed=len(carriers)
    )
