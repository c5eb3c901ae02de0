"""The `veteran` against submarines that are running for the far edge."""

from functools import cache

from sixfold.board.cell_sets import Cell
from sixfold.engine.rules.bots import Advice
from sixfold.games.fleet.battle.declaring import Aiming, SalvoCommand
from sixfold.games.fleet.battle.legal_moves import Move, flight
from sixfold.games.fleet.battle.movement import Steer
from sixfold.games.fleet.battle.sonar import sonar_reach
from sixfold.games.fleet.battle.targeting import FiringOption
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.submarine_odds import runner_odds
from sixfold.games.fleet.sea import RANGE, STEP, disc
from sixfold.games.fleet.units import Unit

_SURVIVES = 0.45  # a boat's chance against one torpedo
_STALE = 0.3  # what an attack is worth if the boat moves before it is made
_ENOUGH = 2  # torpedoes for one contact
_BUSY = 10  # a ship with a surface enemy this near fights that instead
# What each of these is worth, for each boat.
_FINDING, _SINKING = 0.5, 2
_SHIP_IN_WAIT, _AIRCRAFT_IN_WAIT = 1, 0.2
_FADING = 0.8  # of the worth of lying in wait, for each hex that it is out of place
_AGROUND = 0.5


def hunt(plan: Plan, prompt: Steer) -> Advice | None:
    """Rate each move by the boats that it may find or attack now, and by how near it waits to their course."""
    battle, unit = plan.battle, prompt.unit
    armed = _torpedoes(unit)
    if not unit.sonar or unit.dives or (unit.flies and not armed) or plan.is_called_away(unit):
        return None
    if not (odds := runner_odds(battle, plan.side)):
        return None
    if unit.is_ship and any(not enemy.flies for enemy in battle.targets_within(unit, _BUSY)):
        return None
    stale, heard = battle.first == plan.side, battle.contacts(plan.side)
    next_turn, moved = runner_odds(battle, plan.side, 1 + stale), [each for each in battle.of(plan.side) if each.wake]

    @cache
    def left_to_sink(cell: Cell) -> float:
        coming = sum(_torpedoes(friend) for friend in moved if RANGE[friend.at - cell] <= 1)
        return odds.get(cell, 0) * _SURVIVES**coming * (_STALE if stale else 1)

    @cache
    def now(to: Cell, reach: int) -> float:
        found = sum(odds.get(to + offset, 0) for offset in disc(reach) if to + offset not in heard)
        struck = sum(left_to_sink(to + offset) for offset in disc(1) if to + offset in heard or RANGE[offset] <= reach)
        return _FINDING * found + _SINKING * struck * (1 - _SURVIVES**armed)

    @cache
    def in_wait(at: Cell) -> float:
        near = sum(chance * _FADING ** max(RANGE[cell - at] - 1, 0) for cell, chance in next_turn.items())
        return near - _AGROUND * (at not in battle.ground(unit))

    def rating(move: Move) -> float:
        if unit.flies:
            return now(move.to, sonar_reach(unit, 0)) + _AIRCRAFT_IN_WAIT * in_wait(move.to)
        return now(move.to, sonar_reach(unit, len(move.path))) + _SHIP_IN_WAIT * in_wait(move.to + STEP[move.facing])

    moves = [*map(flight, prompt.airspace), *(move for move in prompt.moves if move.is_plain and not unit.aboard)]
    return Advice(max(moves, key=rating), "It searches where the clues make a submarine most likely.")


def save_torpedoes(plan: Plan, prompt: Aiming, usual: object) -> Advice | None:
    """A ship cannot reload, so it does not add to a drop that is heavy enough."""
    battle = plan.battle
    if not isinstance(usual, FiringOption) or prompt.unit.flies or any(aim.target for aim in prompt.aims):
        return None
    drops = (order for order in battle.orders if not order.target and RANGE[order.drop - usual.drop] <= 1)
    more_to_come = len(battle.hidden_enemies(plan.side)) > 1 and battle.turn < battle.mission.last_round
    if more_to_come and sum(len(order.mounts) for order in drops) >= _ENOUGH:
        return Advice(SalvoCommand.HOLD, "Enough torpedoes are aimed at this contact, and there is another submarine.")
    return None


def _torpedoes(unit: Unit) -> int:
    return sum(unit.mounts[number].gun.torpedo for number in unit.working())
