"""What the objectives make a target, a hex or a position worth. Each game's bots weigh their own tactics by this."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from sixfold.board.cell_sets import Cell
from sixfold.engine.objectives.judging import STILL_TO_PLAY, count, reached
from sixfold.engine.objectives.mission import (
    CROSSINGS,
    Decides,
    Fate,
    Goal,
    Mission,
    Objective,
    Situation,
    Status,
    Token,
)

_OBJECTIVES = 2  # how much all of a side's objectives weigh against its whole force
_MAIN = 0.5  # an objective of this importance comes before the fight
_KEY_UNIT = 4  # how many times its cost a deciding objective adds to a unit that it depends on
_SPARE_ROUNDS = 2  # a unit sets out this much earlier than it must
_LONGEST_RETREAT = 3  # rounds; a unit that is farther from safety does better to fight on
_ROUT = 0.4  # a side withdraws when it has this share of the enemy's strength left, or less


class Fighter(Protocol):
    """As much of a `Token` as a plain fight is judged by."""

    @property
    def side(self) -> str: ...
    @property
    def cost(self) -> int: ...
    @property
    def health(self) -> float: ...
    @property
    def fate(self) -> Fate: ...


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


def importance(mission: Mission, objective: Objective) -> float:
    """1 if it can decide the battle, and otherwise its share of all the points that its side could score."""
    if objective.decides is not Decides.NOTHING:
        return 1
    return objective.points / sum(each.points for each in mission.objectives if each.side == objective.side)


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
            values[token.id] = max(values.get(token.id, 1), 1 + _KEY_UNIT * importance(now.mission, objective))
    return values


def wards(mission: Mission, side: str) -> set[str]:
    """The units that the rest of their side should guard, since a main objective depends on them."""
    return {
        unit
        for each in mission.open(*CROSSINGS, Goal.SURVIVE, Goal.DESTROY)
        if each.named and (each.side == side) != (each.goal is Goal.DESTROY) and importance(mission, each) >= _MAIN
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
    places = sorted(
        mission.open(*CROSSINGS, Goal.HOLD, Goal.SCOUT), key=lambda o: (-importance(mission, o), o.side != side)
    )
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
        near = (token for token in force if _rounds_to(now, token, retreat, 0) <= _LONGEST_RETREAT)
        leaving = (t for t in near if (routed or t.crippled) and t.id not in given and t.id not in kept)
        given |= {token.id: Errand(retreat, leaves=True, withdraws=True) for token in leaving}
    return given


def _runners(now: Situation, objective: Objective, free: list[Token]) -> Iterator[tuple[str, Errand]]:
    free = sorted(free, key=lambda token: _bother(now, objective, token, objective.cells))
    wanted = round(
        (1 + importance(now.mission, objective)) * (objective.needed - count(now, objective))
    )  # with spares, if it matters
    for token in free if objective.named else free[: max(wanted, 0)]:
        if objective.named or _is_urgent(now, objective, token, objective.cells):
            yield (
                token.id,
                Errand(
                    objective.cells, 0, True, now.mission.deadline(objective), weight=importance(now.mission, objective)
                ),
            )


def _garrisons(
    now: Situation, objective: Objective, free: list[Token], taken: set[Cell], side: str
) -> Iterator[tuple[str, Errand]]:
    """The nearest unit to each place. For a main objective, the rest go where it is not safe."""
    places = wanted_places(now, objective) if objective.side == side else objective.cells
    areas = {cell: now.board.within(cell, objective.within) for cell in places}
    trips = sorted(
        (_bother(now, objective, token, (cell,)), _distance(now, token.cell or 0, (cell,)), index, cell)
        for index, token in enumerate(free)
        for cell in places
        if _can_get_to(token, areas[cell])
    )
    sent: dict[int, Cell] = {}
    for _, _, index, cell in trips:
        if index not in sent and cell not in taken:
            sent[index] = cell
            taken.add(cell)
    if objective.goal is Goal.HOLD and importance(now.mission, objective) >= _MAIN:
        friends, enemies = ([t for t in now.tokens if t.holds and (t.side == side) == ours] for ours in (True, False))
        safe = set(reached(now, objective, friends)) - set(reached(now, objective, enemies))
        for _, _, index, cell in trips:
            if cell not in safe:
                sent.setdefault(index, cell)
    for index, cell in sent.items():
        urgent = _is_urgent(now, objective, free[index], (cell,))
        yield (
            free[index].id,
            Errand(
                (cell,),
                objective.within,
                False,
                now.mission.deadline(objective),
                urgent,
                importance(now.mission, objective),
            ),
        )


def _is_urgent(now: Situation, objective: Objective, token: Token, goals: Sequence[Cell]) -> bool:
    """A unit fights first, while it has time, if going early gains nothing or the fight is worth more."""
    spare = _spare(now, objective, token, goals) - (objective.rounds - objective.rounds_held)
    if spare <= _SPARE_ROUNDS or not any(t.side != token.side and t.fate is Fate.IN_PLAY for t in now.tokens):
        return True
    if objective.goal is Goal.HOLD and not objective.rounds:
        return False
    if objective.rounds and objective.decides is Decides.NOTHING and importance(now.mission, objective) >= _MAIN:
        return _can_be_spared(now, token) or _is_disputed(now, objective, token, goals)
    enough = 1 if objective.goal in CROSSINGS else _MAIN  # a runner is lost to the fight for good
    return importance(now.mission, objective) >= enough or _rounds_to(now, token, goals, objective.within) <= 1


def _can_be_spared(now: Situation, token: Token) -> bool:
    """A force that is strung out on the way to a place loses the fight, so only its cheapest unit goes ahead."""
    able = (each for each in now.force(token.side) if each.fate is Fate.IN_PLAY and each.holds and each.speed)
    return token.cost <= min((each.cost for each in able), default=0)


def _is_disputed(now: Situation, objective: Objective, token: Token, goals: Sequence[Cell]) -> bool:
    """Whether the unit is at the place already, or an enemy is."""
    rivals = (each for each in now.tokens if each.side != token.side and each.holds and each.seen)
    return any(not _rounds_to(now, each, goals, objective.within) for each in (token, *rivals))


def _bother(now: Situation, objective: Objective, token: Token, goals: Sequence[Cell]) -> tuple[bool, float]:
    """Lowest for the best unit to send. The less an objective is worth, the more it is left to the cheap ones."""
    rounds = _rounds_to(now, token, goals, objective.within)
    late = _spare(now, objective, token, goals) < objective.rounds - objective.rounds_held
    return late, (rounds + 1) * token.cost ** ((1 - importance(now.mission, objective)) / 2)


def _can_get_to(token: Token, near: list[Cell]) -> bool:
    return any(token.ground is None or at in token.ground for at in near) if token.speed else token.cell in near


def prospects(now: Situation, side: str) -> float:
    """How well a side is doing, from 0 to 1, by damage and by its progress. Bots that look ahead steer by it."""
    mission, enemy = now.mission, now.mission.enemy(side)
    lead = _lead(now.tokens, side)
    weights = {side: 0.0, enemy: 0.0}
    for each in (each for each in mission.objectives if each.goal is not Goal.ATTRITION):
        weight = importance(mission, each) * _OBJECTIVES
        weights[each.side] += weight
        lead += weight * (_hope(now, each) - 0.5) * (1 if each.side == side else -1)
    return _as_chance(lead / (1 + max(weights.values()) / 2))


def prospects_in_a_fight(units: Sequence[Fighter], side: str) -> float:
    """`prospects` where nothing counts but damage. It takes a game's own units, and so is quick in a large battle."""
    return _as_chance(_lead(units, side))


def _lead(units: Sequence[Fighter], side: str) -> float:
    return _health([u for u in units if u.side == side]) - _health([u for u in units if u.side != side])


def _as_chance(lead: float) -> float:
    return min(max(0.5 + 0.75 * lead, 0.02), 0.98)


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
        late = {t.id for t in units if t.fate is Fate.IN_PLAY and _spare(now, objective, t, objective.cells) < 0}
        return _health([replace(token, health=0) if token.id in late else token for token in units])
    done = min(count(now, objective) / objective.needed, 1)
    lasted = objective.rounds_held / objective.rounds if objective.rounds > 1 else done
    return (_health(units) + done + lasted) / 3


def _health(tokens: Sequence[Fighter]) -> float:
    withdrawn = Fate.WITHDRAWN
    left = sum([t.cost * (min(t.health, 0.5) if t.fate is withdrawn else t.health) for t in tokens])
    return left / max(sum([token.cost for token in tokens]), 1)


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
