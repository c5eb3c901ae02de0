"""How likely each hex is to hold a submarine that is running for the far edge, from a side's own clues."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache

from sixfold.board.cell_sets import Cell
from sixfold.games.fleet.battle.state import Battle, Clue, ClueKind, SideSetup
from sixfold.games.fleet.sea import RANGE, STEP, Chart, sea_of

Odds = Mapping[Cell, float]  # the number of boats to expect in each hex
_COURSE = ((0, 0.55), (-1, 0.2), (1, 0.2))  # the chance of each hexside from its heading, for each hex of its speed
_LINGERS = 0.05
_NEGLIGIBLE = 1e-4


def runner_odds(battle: Battle, side: str, ahead: int = 0) -> Odds:
    """After so many more of their moves. It is empty unless every hidden boat is a runner."""
    enemy, boats = battle.force(battle.enemy(side)), battle.hidden_enemies(side)
    if not boats or not all(map(battle.is_runner, boats)):
        return {}
    clues = tuple(clue for clue in battle.clues if clue.side == side)
    ever = len(boats) + sum(clue.sign is ClueKind.WRECK for clue in clues)
    pace = max(boat.speed for boat in boats)
    return _after_moves(battle.chart, enemy, pace, ever, clues, battle.moves_made(enemy.side) + ahead)


@lru_cache(maxsize=128)
def _after_moves(chart: Chart, enemy: SideSetup, pace: int, ever: int, clues: tuple[Clue, ...], moves: int) -> Odds:
    """`ever` counts the boats that have been sunk too."""
    water, earlier = sea_of(chart).open_water, tuple(clue for clue in clues if clue.moves < moves)
    boats = ever - sum(clue.sign is ClueKind.WRECK for clue in earlier)
    if moves <= 0:
        odds = _scaled({cell: 1.0 for cell in enemy.submarine_start.cells() if cell in water}, boats)
    else:
        odds = _after_moves(chart, enemy, pace, ever, earlier, moves - 1)
        for _ in range(pace):
            odds = _stepped(odds, enemy.heading, water)
    found = Counter[Cell]()  # the odds are of the other boats
    for clue in (clue for clue in clues if clue.moves >= moves):
        if clue.sign is ClueKind.WRECK:
            boats, found = boats - 1, found - Counter([clue.at])
        elif clue.sign in (ClueKind.PING, ClueKind.DIVE):
            found |= Counter(clue.found)
        if clue.sign is not ClueKind.ATTACK or all(RANGE[cell - clue.at] > clue.reach for cell in found):
            odds = _given(clue, odds, boats - found.total())
    return {**odds, **found}


def _stepped(odds: Odds, heading: int, water: frozenset[Cell]) -> Odds:
    later = defaultdict[Cell, float](float)
    for cell, chance in odds.items():
        ways = [(cell, _LINGERS), *((cell + STEP[(heading + turn) % 6], share) for turn, share in _COURSE)]
        ways = [(to, share) for to, share in ways if to in water and chance > _NEGLIGIBLE]
        whole = sum(share for _, share in ways)
        for to, share in ways:
            later[to] += chance * share / whole
    return dict(later)


def _given(clue: Clue, odds: Odds, boats: int) -> Odds:
    reach = 1 if clue.sign is ClueKind.WRECK else clue.reach
    outside = {cell: chance for cell, chance in odds.items() if RANGE[cell - clue.at] > reach}
    if clue.sign is ClueKind.ATTACK:
        inside = {cell: chance for cell, chance in odds.items() if cell not in outside}
        there = max(sum(inside.values()), 1)
        return {**_scaled(outside, boats - there), **_scaled(inside, there)}
    if clue.sign is ClueKind.ARRIVAL:
        return {**_scaled(dict.fromkeys(clue.found, 1.0), 1), **_scaled(odds, boats - 1)}
    return _scaled(outside, boats)


def _scaled(odds: Odds, boats: float) -> Odds:
    whole = sum(odds.values())
    return {cell: chance * boats / whole for cell, chance in odds.items()} if whole and boats > 0 else {}
