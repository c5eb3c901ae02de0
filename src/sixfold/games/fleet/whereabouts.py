"""Where an enemy's submarines could be, worked out from a side's own clues."""

from functools import lru_cache
from typing import NamedTuple

from sixfold.board.cell_sets import ALL_CELLS, NO_CELLS, CellSet, cell_set, spread
from sixfold.games.fleet.battle.state import Battle, Clue, ClueKind
from sixfold.games.fleet.sea import PACKING, STEP, Area, Chart, disc, sea_of


class Whereabouts(NamedTuple):
    possible: CellSet  # no submarine is outside this
    likely: CellSet  # where runners would be that had kept up their speed; empty if they are not runners
    recent: CellSet  # within reach of the latest contacts and attacks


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
def _water(chart: Chart) -> CellSet:
    return cell_set(sea_of(chart).open_water)


@lru_cache(maxsize=256)
def _after_moves(
    chart: Chart, start: Area, heading: int, speed: int, pace: int, alone: bool, clues: tuple[Clue, ...], moves: int
) -> Whereabouts:
    water, earlier = _water(chart), tuple(clue for clue in clues if clue.moves < moves)
    if moves <= 0:
        possible = cell_set(start.cells()) & water
        likely, recent = possible if pace else NO_CELLS, NO_CELLS
    else:
        possible, likely, recent = _after_moves(chart, start, heading, speed, pace, alone, earlier, moves - 1)
        for _ in range(speed):
            possible, recent = spread(possible, disc(1)) & water, spread(recent, disc(1)) & water
        for step in range(pace):
            likely = spread(likely, [STEP[(heading + turn) % 6] for turn in ((-1, 0, 1) if step else (0,))]) & water
    fresh = NO_CELLS  # where this turn's contacts and attacks put them
    for clue in (clue for clue in clues if clue.moves >= moves):
        searched, found = PACKING.around(clue.at, clue.reach), cell_set(clue.found)
        if clue.sign is ClueKind.WRECK:
            recent, fresh, likely = NO_CELLS, fresh & ~searched, likely & ~searched
        elif clue.sign is ClueKind.ARRIVAL:
            possible, likely = possible | found, likely | (found if pace else NO_CELLS)
        elif clue.sign is ClueKind.ATTACK:
            recent = fresh = fresh | searched & possible
            possible &= searched if alone else possible
        else:
            if found and alone:
                kept = NO_CELLS  # the only boat has been found, so it is nowhere else
            elif clue.sign is ClueKind.PING:
                kept = ~searched
            else:
                kept = ALL_CELLS
            possible, fresh = possible & kept | found, fresh & kept | found
            likely = likely & kept | (found if pace else NO_CELLS)
            recent = fresh or recent & kept
    return Whereabouts(possible, likely, recent)
