"""The `veteran` against hidden submarines: where it searches, and where it drops its torpedoes."""

from collections import defaultdict
from functools import cache

from sixfold.board.cell_sets import Cell
from sixfold.engine.rules.bots import Advice
from sixfold.games.fleet.battle.declaring import Aiming, AimSalvo, SalvoCommand
from sixfold.games.fleet.battle.legal_moves import Move, decks
from sixfold.games.fleet.battle.movement import Steer
from sixfold.games.fleet.battle.sonar import BEST_REACH, sonar_reach
from sixfold.games.fleet.bot.flying import flights
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.submarine_odds import Odds, are_running, by_hex, tracks, under_the_bows
from sixfold.games.fleet.bot.submarine_search import drops_from, torpedoes
from sixfold.games.fleet.sea import RANGE, STEP, disc
from sixfold.games.fleet.units import Unit

_SURVIVES = (0.45, 0.6)  # a boat's chance against one torpedo in its hex, and against one in the next
_STALE = 0.3  # what an attack on a new contact is worth if the boat moves before it is made
_WORTH_A_TORPEDO = 0.1  # what it must add to the chance of a sinking
_BUSY = 10  # a ship with a surface enemy this near fights that instead
# What each of these is worth, for each boat.
_FINDING, _SINKING, _TORPEDOED = 0.5, 2, -0.5
_SHIP_IN_WAIT, _AIRCRAFT_IN_WAIT = 1, 0.2
_FADING = 0.8  # of the worth of lying in wait, for each hex that it is out of place
_SHARED = 0.5  # of that worth, for each friend that waits there already
_AGROUND = 0.5
_UNLIKELY = 0.002


def hunt(plan: Plan, prompt: Steer) -> Advice | None:
    """Rate each move by the boats that it may find or attack now, and by how near it waits to their course."""
    battle, unit = plan.battle, prompt.unit
    if not _is_hunter(plan, unit) or not (odds := by_hex(tracks(plan))):
        return None
    armed, stale, heard = len(torpedoes(unit)), battle.first == plan.side, battle.contacts(plan.side)
    left = _left_by_friends(plan)
    next_turn, danger = _to_wait_for(plan, unit, left), under_the_bows(plan)

    @cache
    def search(to: Cell, reach: int) -> float:
        found = {offset: odds.get(to + offset, 0) for offset in disc(reach) if to + offset not in heard}
        struck = sum(chance for offset, chance in found.items() if RANGE[offset] <= 1) * (_STALE if stale else 1)
        return _FINDING * sum(found.values()) + _SINKING * struck * (1 - _SURVIVES[0] ** armed)

    def attack(move: Move) -> float:
        if all(RANGE[cell - move.to] > 1 for cell in heard):
            return 0
        return max((_sunk(left, drop, armed) for drop in drops_from(unit, move.to, move.facing)), default=0)

    @cache
    def in_wait(at: Cell) -> float:
        near = sum(chance * _FADING ** max(RANGE[cell - at] - 1, 0) for cell, chance in next_turn.items())
        return near - _AGROUND * (at not in battle.ground(unit))

    def rating(move: Move) -> float:
        now = search(move.to, sonar_reach(unit, len(move.path))) + _SINKING * attack(move)
        if unit.flies:
            return now + _AIRCRAFT_IN_WAIT * in_wait(move.to)
        return now + _SHIP_IN_WAIT * in_wait(move.to + STEP[move.facing]) + _TORPEDOED * danger.get(move.to, 0)

    moves = flights(prompt) if unit.flies else [move for move in prompt.moves if move.is_plain]
    return Advice(max(moves, key=rating), "It searches where the clues make a submarine most likely.")


def aim_torpedoes(plan: Plan, prompt: Aiming) -> Advice | None:
    """Drop each torpedo where it adds the most to the chance of a sinking. A ship cannot reload, so it may hold."""
    drops = [aim for aim in prompt.aims if not aim.target]
    if not drops or not (left := by_hex(tracks(plan))):
        return None
    for order in (order for order in plan.battle.orders if not order.target):
        left = _after_drop(left, order.drop, len(order.mounts))
    best = max(drops, key=lambda aim: _sunk(left, aim.drop, len(aim.mounts)))
    count, least = len(best.mounts), _WORTH_A_TORPEDO * (plan.battle.turn < plan.battle.mission.last_round)
    if _sunk(left, best.drop, count) - _sunk(left, best.drop, count - 1) >= least:
        return Advice(best, "By the clues, a torpedo has its best chance here.")
    if _sunk(left, best.drop, 1) >= least and isinstance(prompt, AimSalvo):
        return Advice(SalvoCommand.SPLIT, "This chance is worth some of its torpedoes, but not all.")
    if len(drops) == len(prompt.aims):
        return Advice(SalvoCommand.HOLD, "It keeps its torpedoes for a better chance.")
    return None


def _is_hunter(plan: Plan, unit: Unit) -> bool:
    """Only when the battle turns on the boats. A helicopter goes on listening while others have torpedoes left."""
    battle = plan.battle
    if not unit.sonar or unit.dives or unit in plan.wards or plan.is_called_away(unit):
        return False
    if not (plan.wards or are_running(plan)):
        return False
    if unit.flies:
        return any(map(torpedoes, battle.of(plan.side))) or not (unit.aboard or decks(battle, unit))
    return all(enemy.flies for enemy in battle.targets_within(unit, _BUSY))


def _left_by_friends(plan: Plan) -> Odds:
    """The boats to expect when torpedoes are dropped, less those that friends are already placed to sink."""
    battle = plan.battle
    left, heard = by_hex(tracks(plan, battle.first == plan.side)), battle.contacts(plan.side)
    for friend in battle.of(plan.side):
        if friend.wake and torpedoes(friend) and any(RANGE[friend.at - cell] <= 1 for cell in heard):
            chances = {drop: _sunk(left, drop, 1) for drop in drops_from(friend, friend.at, friend.facing)}
            left = _after_drop(left, max(chances, key=chances.__getitem__), len(torpedoes(friend)))
    return left


def _to_wait_for(plan: Plan, unit: Unit, left: Odds) -> Odds:
    """Next turn's boats. A ship leaves those that another covers, unless it has torpedoes and the other has none."""
    stale = plan.battle.first == plan.side
    moved = [each for each in plan.battle.of(plan.side) if each.wake and each.sonar and each.is_ship and unit.is_ship]
    posts = [each.at + STEP[each.facing] for each in moved if torpedoes(each) or not torpedoes(unit)]
    now = tracks(plan, stale)
    before, odds = by_hex(now), defaultdict[Cell, float](float)
    for track, later in zip(now, tracks(plan, stale + 1), strict=True):
        survives = sum(chance * left[cell] / before[cell] for (cell, _), chance in track.items() if chance)
        for cell, chance in by_hex([later]).items():
            if chance > _UNLIKELY:
                odds[cell] += chance * survives * _SHARED ** sum(RANGE[post - cell] <= BEST_REACH for post in posts)
    return odds


def _sunk(odds: Odds, drop: Cell, count: int) -> float:
    return sum(odds.get(drop + offset, 0) * (1 - _SURVIVES[RANGE[offset]] ** count) for offset in disc(1))


def _after_drop(odds: Odds, drop: Cell, count: int) -> Odds:
    near = (drop + offset for offset in disc(1) if drop + offset in odds)
    return {**odds, **{cell: odds[cell] * _SURVIVES[RANGE[cell - drop]] ** count for cell in near}}
