"""Where an enemy's submarines could be, worked out from a side's own clues.

A region is one big number with a bit for each hex, so that a whole map moves a step in a few shifts.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from sixfold.games.fleet.battle.state import Battle, Clue, ClueKind
from sixfold.games.fleet.sea import STEP, Area, Chart, disc, sea_of
from sixfold.games.fleet.units import Cell

Region = int


class Whereabouts(NamedTuple):
    possible: Region  # no submarine is outside this
    likely: Region  # where runners would be that had kept up their speed; empty if they are not runners
    recent: Region  # within reach of the latest contacts and attacks


def region(cells: Iterable[Cell]) -> Region:
    return sum(1 << cell for cell in set(cells))


def cells_of(area: Region) -> Iterator[Cell]:
    while area:
        lowest = area & -area
        yield lowest.bit_length() - 1
        area ^= lowest


@cache
def _stencil(reach: int) -> tuple[Region, int]:
    least = min(disc(reach))
    return region(offset - least for offset in disc(reach)), least


def around(cell: Cell, reach: int) -> Region:
    stencil, least = _stencil(reach)
    return _shifted(stencil, cell + least)


def _shifted(area: Region, offset: int) -> Region:
    return area << offset if offset >= 0 else area >> -offset


def _stepped(area: Region, offsets: Sequence[int], water: Region) -> Region:
    reached = 0
    for offset in offsets:
        reached |= _shifted(area, offset)
    return reached & water


def whereabouts(battle: Battle, side: str) -> Whereabouts:
    enemy, boats = battle.force(battle.enemy(side)), battle.hidden_enemies(side)
    clues = tuple(clue for clue in battle.clues if clue.side == side)
    # Engine damage is ignored, since it may have come after the moves that it would rule out.
    speed = max((boat.engines + boat.full_hits - boat.hits for boat in boats), default=0)
    pace = max((boat.speed for boat in boats if battle.is_runner(boat)), default=0)
    alone = sum(unit.dives and unit.side != side for unit in battle.units) == 1
    moves = battle.moves_made(enemy.side)
    return _after_moves(battle.chart, enemy.submarine_start, enemy.heading, speed, pace, alone, clues, moves)


@lru_cache(maxsize=16)
def _water(chart: Chart) -> Region:
    return region(sea_of(chart).open_water)


@lru_cache(maxsize=256)
def _after_moves(
    chart: Chart, start: Area, heading: int, speed: int, pace: int, alone: bool, clues: tuple[Clue, ...], moves: int
) -> Whereabouts:
    water, earlier = _water(chart), tuple(clue for clue in clues if clue.moves < moves)
    if moves <= 0:
        possible = region(start.cells()) & water
        likely, recent = possible if pace else 0, 0
    else:
        possible, likely, recent = _after_moves(chart, start, heading, speed, pace, alone, earlier, moves - 1)
        for _ in range(speed):
            possible, recent = _stepped(possible, disc(1), water), _stepped(recent, disc(1), water)
        for step in range(pace):
            likely = _stepped(likely, [STEP[(heading + turn) % 6] for turn in ((-1, 0, 1) if step else (0,))], water)
    fresh = 0
    for clue in (clue for clue in clues if clue.moves >= moves):
        searched, found = around(clue.at, clue.reach), region(clue.found)
        if clue.sign is ClueKind.WRECK:
            recent, fresh, likely = 0, fresh & ~searched, likely & ~searched
        elif clue.sign is ClueKind.ATTACK:
            recent = fresh = fresh | searched & possible
            possible &= searched if alone else possible
        else:
            kept = 0 if found and alone else ~searched if clue.sign is ClueKind.PING else -1
            possible, likely, fresh = possible & kept | found, likely & kept | found * bool(pace), fresh & kept | found
            recent = fresh or recent & kept
    return Whereabouts(possible, likely, recent)
