"""How likely each hex and facing is to hold a hidden submarine, from a side's own clues.

Each boat has a track of its own, so that failing to find one says nothing of where another is.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from math import exp
from typing import NamedTuple

from sixfold.board.cell_sets import Cell
from sixfold.engine.objectives.mission import CROSSINGS
from sixfold.games.fleet.battle.legal_moves import ship_moves
from sixfold.games.fleet.battle.sonar import BEST_REACH
from sixfold.games.fleet.battle.state import Clue, ClueKind, SideSetup
from sixfold.games.fleet.bot.expected_fire import Position
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.steering import headway
from sixfold.games.fleet.sea import IN_ARC, RANGE, STEP, Chart, disc, distances, sea_of

Track = Mapping[Position, float]  # one boat's chance of each hex and facing
Odds = Mapping[Cell, float]  # the number of boats to expect in each hex
_PURPOSE = 2.5  # how strongly a boat prefers a move that gains a hex. One that is dodging cares half as much
# The hexes that a runner would give up to keep clear of one sonar, and to leave its course when it has been found.
_SHY, _DODGE = 0.8, 2.5
_NEGLIGIBLE = 1e-4


class _Quarry(NamedTuple):
    """What is known of the boats. Their `goals` are the way out if they run, and otherwise the ships they stalk."""

    chart: Chart
    force: SideSetup
    speed: int
    boats: int  # at the start
    runs: bool
    goals: tuple[Cell, ...]


def are_running(plan: Plan) -> bool:
    """Whether every hidden enemy is making for the far edge."""
    return all(map(plan.battle.is_runner, plan.battle.hidden_enemies(plan.side)))


def tracks(plan: Plan, ahead: int = 0) -> Sequence[Track]:
    """One for each hidden enemy, after so many more of their moves. Stalkers are not tracked in a large battle."""
    battle, runs = plan.battle, are_running(plan)
    enemy, boats = battle.force(battle.enemy(plan.side)), battle.hidden_enemies(plan.side)
    if not boats or (battle.is_large and not runs):
        return ()
    if runs:
        goals = next(each.cells for each in battle.mission.open(*CROSSINGS) if boats[0].id in each.units)
    else:
        # Where they began the turn, so that all of a turn's decisions share the work.
        ships = (unit for unit in plan.wards or battle.of(plan.side) if unit.is_ship and unit.exposed)
        goals = tuple(ship.wake[0] if ship.wake else ship.at for ship in ships)
    clues = tuple(clue for clue in battle.clues if clue.side == plan.side)
    at_first = len(boats) + sum((clue.sign is ClueKind.WRECK) - (clue.sign is ClueKind.ARRIVAL) for clue in clues)
    quarry = _Quarry(battle.chart, enemy, max(boat.speed for boat in boats), at_first, runs, goals)
    return _after_moves(quarry, clues, battle.moves_made(enemy.side) + ahead)


def under_the_bows(plan: Plan) -> Odds:
    """By hex, how many boats can be expected to have a shot at a ship that is there when fire is declared."""
    tubes = {(m.arc, m.gun.range) for boat in plan.battle.hidden_enemies(plan.side) for m in boat.mounts if m.tube}
    covered = [{to for arc, reach in tubes for to in disc(reach) if IN_ARC[arc][facing][to]} for facing in range(6)]
    shots = defaultdict[Cell, float](float)
    for track in tracks(plan, plan.battle.first == plan.side):
        for (cell, facing), chance in track.items():
            for offset in covered[facing] if chance > _NEGLIGIBLE else ():
                shots[cell + offset] += chance
    return dict(shots)


def by_hex(boats: Iterable[Track]) -> Odds:
    odds = defaultdict[Cell, float](float)
    for track in boats:
        for (cell, _), chance in track.items():
            odds[cell] += chance
    return dict(odds)


@lru_cache(maxsize=128)
def _after_moves(quarry: _Quarry, clues: tuple[Clue, ...], moves: int) -> Sequence[Track]:
    if moves <= 0:
        boats = [_anywhere(quarry, quarry.force.submarine_start.cells(), [quarry.force.heading])] * quarry.boats
    else:
        earlier = tuple(clue for clue in clues if clue.moves < moves)
        choices = _choices(quarry, earlier, moves)
        boats = [_moved(track, choices) for track in _after_moves(quarry, earlier, moves - 1)]
    for clue in (clue for clue in clues if clue.moves >= moves):
        boats = _given(quarry, clue, boats)
    return boats


def _choices(quarry: _Quarry, clues: Sequence[Clue], turn: int) -> Callable[[Position], Track]:
    """The chance of each move that a boat could make in a turn."""
    water, heading = sea_of(quarry.chart).open_water, quarry.force.heading
    pings = [clue for clue in clues if clue.sign is ClueKind.PING and clue.public]
    pings = [ping for ping in pings if ping.turn == pings[-1].turn]
    found = {cell for ping in pings if ping.turn == turn for cell in ping.found}
    steps = distances(water, tuple(cell for cell in quarry.goals if cell in water))

    @cache
    def heard(cell: Cell) -> int:
        return sum(RANGE[ping.at - cell] <= BEST_REACH for ping in pings) if quarry.runs else 0

    def appeal(at: Cell, end: Position) -> float:
        if quarry.runs and at in found:
            on_course = RANGE[at + quarry.speed * STEP[heading] - end[0]] <= 1
            return (headway(steps, *end) - _DODGE * on_course) / 2
        return headway(steps, *end) - _SHY * heard(end[0])

    @cache
    def choices(start: Position) -> Track:
        ends = (start, *((move.to, move.facing) for move in ship_moves(water, *start, quarry.speed)))
        appeals = {end: appeal(start[0], end) for end in ends}
        most = max(appeals.values())
        return _scaled({end: exp(_PURPOSE * (each - most)) for end, each in appeals.items()})

    return choices


def _moved(track: Track, choices: Callable[[Position], Track]) -> Track:
    later = defaultdict[Position, float](float)
    for start, chance in track.items():
        if chance > _NEGLIGIBLE:
            for end, share in choices(start).items():
                later[end] += chance * share
    return _scaled(later)


def _given(quarry: _Quarry, clue: Clue, before: Sequence[Track]) -> list[Track]:
    """Each sign of a boat is put down to the track that makes it likeliest."""
    sea, boats = sea_of(quarry.chart), list(before)
    if clue.sign is ClueKind.ARRIVAL:
        return [*boats, _anywhere(quarry, clue.found, [quarry.force.heading])]
    signs = [{cell} for cell in clue.found]
    if clue.sign in (ClueKind.ATTACK, ClueKind.WRECK):
        signs = [set(sea.within(clue.at, clue.reach))]
    placed = []
    for cells in signs:
        fits = [{end: chance for end, chance in track.items() if end[0] in cells} for track in boats]
        fit = max(fits, key=lambda track: sum(track.values()), default={})
        if fits:
            del boats[fits.index(fit)]
        placed.append(_scaled(fit) or _anywhere(quarry, cells, range(6)))
    if clue.sign is ClueKind.PING:
        silent = set(sea.within(clue.at, clue.reach))
        boats = [
            _scaled({end: chance for end, chance in track.items() if end[0] not in silent})
            or _anywhere(quarry, sea.open_water - silent, [quarry.force.heading])
            for track in boats
        ]
    return boats if clue.sign is ClueKind.WRECK else [*boats, *placed]


def _anywhere(quarry: _Quarry, cells: Iterable[Cell], facings: Sequence[int]) -> Track:
    water = sea_of(quarry.chart).open_water
    return _scaled({(cell, facing): 1.0 for cell in sorted(cells) if cell in water for facing in facings})


def _scaled(track: Track) -> Track:
    whole = sum(track.values())
    return {end: chance / whole for end, chance in track.items()} if whole else {}
