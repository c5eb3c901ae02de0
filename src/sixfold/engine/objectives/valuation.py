"""What the objectives make a target, a hex or a position worth. Each game's bots weigh their own tactics by this."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from sixfold.board.cell_sets import Cell
from sixfold.engine.objectives.judging import STILL_TO_PLAY, count, reached
from sixfold.engine.objectives.mission import (
    CROSSINGS,
    WHOLE_FORCE,
    Decides,
    Fate,
    Goal,
    Mission,
    Objective,
    Situation,
    Status,
    Token,
)

_DECISIVE = 2 * WHOLE_FORCE  # the points that an objective which decides the battle is taken to be worth
_KEY_UNIT = 4  # how many times its cost such an objective adds to a unit that it depends on
_SPARE_ROUNDS = 2  # a unit sets out this much earlier than it must
_RUNNERS_SENT = 2  # for each one that must get through
_ROUT = 0.4  # a side withdraws when it has this share of the enemy's strength left, or less


class Errand(NamedTuple):
    """Where the objectives want one unit: within `within` of any of `cells`."""

    cells: tuple[Cell, ...]
    within: int = 0
    leaves: bool = False  # it goes off the map there
    by: int = 0  # the last round in which it can arrive
    urgent: bool = True  # otherwise it is free to fight first
    weight: float = 1.0  # 1 for an objective that decides the battle
    withdraws: bool = False  # it leaves by its side's retreat, for no objective

    def hex_value(self, now: Situation, cell: Cell) -> float:
        """0 where it should be, and less by `weight` for each hex short of that, as the crow flies."""
        return -self.weight * max(_distance(now, cell, self.cells) - self.within, 0)


def importance(objective: Objective) -> float:
    return min(objective.points / _DECISIVE + (objective.decides is not Decides.NOTHING), 1)


def target_value(now: Situation) -> dict[str, float]:
    """By unit, of either side: how many times its cost it is worth, to kill or to keep. A unit not listed has 1."""
    values: dict[str, float] = {}
    for objective in (each for each in now.mission.objectives if each.status is Status.OPEN and each.units):
        own = now.units_of(objective)
        key = own if objective.named or len(own) < len(now.force(own[0].side)) else []
        if objective.goal is Goal.HOLD:
            places = wanted_places(now, objective)
            there = (t for t in now.tokens if t.seen and t.holds and t.cell is not None)
            key = [*key, *(t for t in there if _distance(now, t.cell or 0, places) <= objective.within)]
        for token in key:
            values[token.id] = max(values.get(token.id, 1), 1 + _KEY_UNIT * importance(objective))
    return values


def wards(mission: Mission, side: str) -> set[str]:
    """The units that the rest of their side should guard."""
    return {
        unit
        for each in mission.open(*CROSSINGS, Goal.SURVIVE, Goal.DESTROY)
        if each.named and (each.side == side) != (each.goal is Goal.DESTROY)
        for unit in each.units
    }


def wanted_places(now: Situation, objective: Objective) -> tuple[Cell, ...]:
    """As many of its places as are still needed, close together."""
    left = [cell for cell in objective.cells if cell not in objective.scouted]
    left.sort(key=lambda cell: _distance(now, cell, objective.cells[:1]))
    return tuple(left[: objective.needed - len(objective.scouted)])


def errands(now: Situation, side: str) -> dict[str, Errand]:
    """By unit. The weightiest objective picks its units first, and a unit with no errand is free to fight."""
    mission, given = now.mission, dict[str, Errand]()
    force = [token for token in now.force(side) if token.fate is Fate.IN_PLAY and token.cell is not None]
    places = sorted(mission.open(*CROSSINGS, Goal.HOLD, Goal.SCOUT), key=lambda o: (-importance(o), o.side != side))
    for objective in places:
        own = objective.side == side
        free = [t for t in force if t.id not in given and (t.id in objective.units if own else t.holds and t.seen)]
        if objective.goal in CROSSINGS and own:
            given.update(_runners(now, objective, free))
        elif own or objective.goal is Goal.HOLD:
            taken = {errand.cells[0] for errand in given.values() if not errand.leaves}
            given.update(_garrisons(now, objective, free, taken, side))
    if retreat := mission.retreats.get(side):
        routed = _strength(force) <= _ROUT * _strength(now.force(mission.enemy(side))) and not given
        kept = wards(mission, side)
        leaving = (t for t in force if (routed or t.crippled) and t.id not in given and t.id not in kept)
        given |= {token.id: Errand(retreat, leaves=True, withdraws=True) for token in leaving}
    return given


def _runners(now: Situation, objective: Objective, free: list[Token]) -> Iterator[tuple[str, Errand]]:
    free = sorted(free, key=lambda token: _rounds_to(now, token, objective.cells, 0))
    wanted = _RUNNERS_SENT * (objective.needed - count(now, objective))
    for token in free if objective.named else free[: max(wanted, 0)]:
        yield token.id, Errand(objective.cells, 0, True, now.mission.deadline(objective), weight=importance(objective))


def _garrisons(
    now: Situation, objective: Objective, free: list[Token], taken: set[Cell], side: str
) -> Iterator[tuple[str, Errand]]:
    """The nearest unit to each place. For an objective that decides the battle, the rest go where it is not safe."""
    places = wanted_places(now, objective) if objective.side == side else objective.cells
    trips = sorted(
        (_rounds_to(now, token, (cell,), objective.within), _distance(now, token.cell or 0, (cell,)), index, cell)
        for index, token in enumerate(free)
        for cell in places
        if _can_get_near(now, token, cell, objective.within)
    )
    sent: dict[int, Cell] = {}
    for _, _, index, cell in trips:
        if index not in sent and cell not in taken:
            sent[index] = cell
            taken.add(cell)
    if objective.goal is Goal.HOLD and importance(objective) == 1:
        friends, enemies = ([t for t in now.tokens if t.holds and (t.side == side) == ours] for ours in (True, False))
        safe = set(reached(now, objective, friends)) - set(reached(now, objective, enemies))
        for _, _, index, cell in trips:
            if cell not in safe:
                sent.setdefault(index, cell)
    for index, cell in sent.items():
        spare = _spare(now, objective, free[index], (cell,))
        urgent = objective.goal is Goal.SCOUT or objective.rounds > 0 or spare <= _SPARE_ROUNDS
        yield (
            free[index].id,
            Errand((cell,), objective.within, False, now.mission.deadline(objective), urgent, importance(objective)),
        )


def _can_get_near(now: Situation, token: Token, cell: Cell, within: int) -> bool:
    near = now.board.within(cell, within)
    return any(token.ground is None or at in token.ground for at in near) if token.speed else token.cell in near


def prospects(now: Situation, side: str) -> float:
    """How well a side is doing, from 0 to 1, by damage and by its progress. Bots that look ahead steer by it."""
    mission, enemy = now.mission, now.mission.enemy(side)
    lead = _health(now.force(side)) - _health(now.force(enemy))
    weights = {side: 0.0, enemy: 0.0}
    for each in (each for each in mission.objectives if each.goal is not Goal.ATTRITION):
        weight = importance(each) * _DECISIVE / WHOLE_FORCE
        weights[each.side] += weight
        lead += weight * (_hope(now, each) - 0.5) * (1 if each.side == side else -1)
    return min(max(0.5 + 0.75 * lead / (1 + max(weights.values()) / 2), 0.02), 0.98)


def _hope(now: Situation, objective: Objective) -> float:
    """A rough chance that it will be met."""
    if objective.status is not Status.OPEN:
        return float(objective.status is Status.MET)
    units, goal = now.units_of(objective), objective.goal
    if goal is Goal.DESTROY:
        return 1 - _health(units)
    if goal is Goal.SURVIVE:
        return _health(units)
    if goal in CROSSINGS:
        late = [t for t in units if t.fate is Fate.IN_PLAY and _spare(now, objective, t, objective.cells) < 0]
        return _health([token._replace(health=0) if token in late else token for token in units])
    done = min(count(now, objective) / objective.needed, 1)
    lasted = objective.rounds_held / objective.rounds if objective.rounds > 1 else done
    return (_health(units) + done + lasted) / 3


def _health(tokens: Sequence[Token]) -> float:
    left = sum(t.cost * (min(t.health, 0.5) if t.fate is Fate.WITHDRAWN else t.health) for t in tokens)
    return left / max(sum(token.cost for token in tokens), 1)


def _strength(tokens: Sequence[Token]) -> float:
    return sum(token.cost * token.health for token in tokens if token.fate in STILL_TO_PLAY)


def _distance(now: Situation, cell: Cell, goals: Sequence[Cell]) -> int:
    distances = now.board.packing.distances
    return min((distances[goal - cell] for goal in goals), default=0)


def _rounds_to(now: Situation, token: Token, goals: Sequence[Cell], within: int) -> int:
    hexes = 0 if token.cell is None else max(_distance(now, token.cell, goals) - within, 0)
    return ceil(hexes / token.speed) if token.speed else hexes * (now.mission.last_round + 1)


def _spare(now: Situation, objective: Objective, token: Token, goals: Sequence[Cell]) -> int:
    """The round that is being played counts as one that it can still move in."""
    return now.mission.deadline(objective) - now.round + 1 - _rounds_to(now, token, goals, objective.within)
