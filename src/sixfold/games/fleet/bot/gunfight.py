"""Where to be in a gunfight. A move is rated in shares of the unit's own heaviest salvo."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest

from sixfold.board.cell_sets import Cell
from sixfold.games.fleet.battle.legal_moves import Move
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.values import CONSIDERED, distance_to, expected_hits, nearest, predicted_cell
from sixfold.games.fleet.rulebook import Rulebook
from sixfold.games.fleet.sea import IN_ARC, RANGE, STEP
from sixfold.games.fleet.units import Arc, Gun, Unit

Score = Callable[[Move], float]
_CAUTION = 0.5  # how much a point lost weighs against a point taken from the enemy
_EXPENDABLE = 0.3  # scales the caution down in battles that are not won on points
_MOST_FEAR = 3
_OVERKILL = 2  # more fire than sinks it twice is no worse
_COMPANY = 2  # hexes from the flagship
_SQUADRON = 16  # a larger fleet has several flagships
_COHESION = 0.04
_PULL = 0.02
_AGROUND = 6  # facing land or the map's edge counts as being this many hexes farther off
_FARTHEST_THREAT = 13


def engage(plan: Plan, unit: Unit, battery: dict[tuple[Gun, Arc], int], target: Unit) -> Score:
    """Rate moves by the guns that bear on the target, by staying near the flagship, and by the enemy's return fire."""
    rules, battle = plan.rules, plan.battle
    where, water = predicted_cell(battle, target), battle.ground(unit)
    guns = [
        (row, IN_ARC[arc], count) for (gun, arc), count in battery.items() if (row := expected_hits(rules, gun, target))
    ]
    peak = sum(row[0] * count for row, _, count in guns)
    threats = [] if unit.submerged else _threats(rules, battle, unit)
    fear = _CAUTION * min(plan.worth(unit) / plan.worth(target) / peak, _MOST_FEAR / unit.hits)
    if plan.is_about_places:
        fear *= _EXPENDABLE
    elif threats:
        fear *= max(4 * plan.standing - 1, 0)  # a side that is behind must take chances
    boards = rules.races[battle.force(unit.side).race].boards and unit.is_ship and target.is_ship and not unit.dives
    flagship, to_go = _flagship(plan, unit), distance_to(battle, unit, where)
    by_cell: dict[Cell, float] = {}

    def place(cell: Cell, distance: int) -> float:
        danger = 0.0
        for at, covered, row in threats:
            if (apart := RANGE[cell - at]) < len(row) and covered[cell - at]:
                danger += row[apart]
        boarding = max(min(unit.hits - target.hits + 1, 4), -1) / 6 if boards and distance <= 1 else 0
        straggling = 0 if flagship is unit else max(RANGE[flagship.at - cell] - _COMPANY, 0)
        return boarding - fear * min(danger, _OVERKILL * unit.hits) - _PULL * to_go(cell) - _COHESION * straggling

    def score(move: Move) -> float:
        offset, facing = where - move.to, move.facing
        distance, harm = RANGE[offset], 0.0
        for row, covers, count in guns:
            if distance < len(row) and covers[facing][offset]:
                harm += row[distance] * count
        if not (harm or move.path) and to_go(move.to) > distance:
            return -99.0  # the way round land may begin with a step that gains nothing
        if move.to not in by_cell:
            by_cell[move.to] = place(move.to, distance)
        ahead = move.to + STEP[facing]
        return harm / peak + by_cell[move.to] - 0.008 * (to_go(ahead) if ahead in water else to_go(move.to) + _AGROUND)

    return score


def _threats(rules: Rulebook, battle: Battle, unit: Unit) -> list[tuple[Cell, Mapping[int, bool], list[float]]]:
    """Each enemy battery: where it will be, the directions that it covers, and its hits on this unit by range.

    A ship that has moved can be raked from ahead or astern. One that has not can turn to bring anything to bear.
    """
    threats = []
    near = [enemy for enemy in battle.targets_within(unit, _FARTHEST_THREAT + unit.speed) if not enemy.flies]
    for enemy in nearest(near, unit.at, CONSIDERED):
        at, moved = predicted_cell(battle, enemy), battle.first == enemy.side
        rows: dict[Arc, list[Sequence[float]]] = {}
        for number in enemy.working():
            mount = enemy.mounts[number]
            rows.setdefault(mount.arc if moved else Arc.ALL, []).append(expected_hits(rules, mount.gun, unit))
        for arc, each in rows.items():
            threats.append((at, IN_ARC[arc][enemy.facing], list(map(sum, zip_longest(*each, fillvalue=0.0)))))
    return threats


def _flagship(plan: Plan, unit: Unit) -> Unit:
    """The ship that it keeps company with, which may be itself."""
    if not (unit.is_ship and not unit.submerged and plan.is_on_points):
        return unit
    squadron = nearest(plan.battle.of(unit.side), unit.at, _SQUADRON)
    line = (u for u in squadron if u.is_ship and u.exposed and u.speed > 1 and not u.carrier)
    line = (ship for ship in line if not plan.is_called_away(ship) and ship not in plan.wards)
    return max(line, key=lambda ship: ship.cost, default=unit)
