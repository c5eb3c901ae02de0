"""What the objectives ask of the bots: where a unit should go, and which enemies matter most."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from sixfold.board.cell_sets import Cell
from sixfold.engine.objectives import valuation
from sixfold.engine.objectives.mission import Goal
from sixfold.engine.objectives.valuation import Errand
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.bot.estimates import target_value
from sixfold.games.gear.battle.objectives import situation, swims
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.catalogue.perks import Mode
from sixfold.games.gear.field.field import Field
from sixfold.games.gear.field.reach import Mobility, step_cost

# Each is a share of the unit's own Threat Value.
_PULL, _RUNNERS_PULL = 0.04, 0.15  # for each MP short of the place
_BEING_THERE, _BEING_THERE_AT_LAST = 0.3, 3.0
_NO_WAY = 999  # MP


class March(NamedTuple):
    """An errand that cannot wait, with the MP from each hex to its end."""

    errand: Errand
    costs: Mapping[Cell, int]
    pull: float
    arrival: float
    slack: int = 0  # the MP that it can leave for later rounds

    def lag(self, cell: Cell) -> float:
        """What it costs, in Threat Value, to end a move in this hex and not at the place."""
        cost = max(self.costs.get(cell, _NO_WAY) - self.slack, 0)
        return self.pull * cost + self.arrival * bool(cost)


def errands_of(battle: Battle, side: str) -> dict[str, Errand]:
    return valuation.errands(situation(battle, battle.mission), side) if battle.mission else {}


def runners(battle: Battle, side: str) -> set[str]:
    """The units that are making for a way out."""
    return {id for id, errand in errands_of(battle, side).items() if errand.leaves}


def march_of(active: ActiveUnit) -> March | None:
    """None if the unit is free to fight."""
    battle, unit = active.battle, active.unit
    errand = errands_of(battle, unit.side).get(unit.id)
    if not (errand and errand.urgent and unit.speeds):
        return None
    mode = Mode.WALK if Mode.WALK in unit.speeds else next(iter(unit.speeds))
    costs = _costs_to(active.field, errand.cells, errand.within, Mobility(mode, swims=swims(unit)))
    if active.piece.cell not in costs:
        return None
    worth = unit.profile.tv * max(errand.weight, 0.5)
    arrival = _BEING_THERE_AT_LAST if errand.leaves or battle.round >= errand.by else _BEING_THERE
    waits = active.foes and _counts_only_at_the_end(battle, errand)
    slack = unit.speeds[mode].combat * (errand.by - battle.round) if waits else 0
    return March(errand, costs, worth * (_RUNNERS_PULL if errand.leaves else _PULL), worth * arrival, slack)


def _counts_only_at_the_end(battle: Battle, errand: Errand) -> bool:
    """Then a unit keeps within reach of the place and fights on the move: a Gear that stands still is soon hit."""
    places = battle.mission.open(Goal.HOLD, Goal.SCOUT) if battle.mission and not errand.leaves else []
    here = [each for each in places if errand.cells[0] in each.cells]
    return bool(here) and all(each.goal is Goal.HOLD and not each.rounds for each in here)


@lru_cache(maxsize=64)
def _costs_to(field: Field, places: tuple[Cell, ...], within: int, mobility: Mobility) -> dict[Cell, int]:
    """Searches backward from the places, with no regard for turns."""
    near = {cell for place in places for cell in field.within(place, within)}
    frontier, costs = (
        [(0, cell) for cell in sorted(near) if mobility.swims or not field.is_wet(cell)],
        dict[Cell, int](),
    )
    while frontier:
        spent, cell = heappop(frontier)
        if cell not in costs:
            costs[cell] = spent
            for direction, step in enumerate(field.steps):
                before = cell - step
                if (
                    before in field.hexes
                    and before not in costs
                    and (cost := step_cost(field, mobility, before, direction))
                ):
                    heappush(frontier, (spent + cost, before))
    return costs


def priorities(battle: Battle) -> Mapping[str, float]:
    """How many times its usual worth each unit has. Remembered until a unit moves, since every attack asks."""
    if not (mission := battle.mission):
        return {}
    moment, kept = (battle.round, battle.arrivals, mission.is_plain_fight), vars(battle).setdefault("priorities", {})
    if moment not in kept:
        kept.clear()
        kept[moment] = valuation.target_value(situation(battle, mission))
    found: Mapping[str, float] = kept[moment]
    return found


def stake(battle: Battle, piece: Piece) -> float:
    """What destroying a unit is worth, objectives included."""
    return target_value(piece.unit) * priorities(battle).get(piece.id, 1)


def quarry(active: ActiveUnit) -> Piece:
    """The enemy that a `narrowed` unit makes for: the one that matters most, or the nearest to those that it guards."""
    battle = active.battle
    if not battle.mission:
        return active.foes[0]
    ranks = priorities(battle)
    wards = [battle.pieces[id] for id in valuation.wards(battle.mission, active.unit.side)]
    posts = [ward.cell for ward in wards if ward.cell and ward.unit.fighting] or [active.piece.cell]
    return min(
        active.foes, key=lambda foe: (-ranks.get(foe.id, 1), min(active.field.distance(at, foe.cell) for at in posts))
    )
