"""The `veteran` with surface ships that must get through. It spends their spare time on keeping them from harm."""

from collections.abc import Container
from math import ceil

from sixfold.engine.objectives.mission import CROSSINGS, Goal
from sixfold.engine.rules.bots import Advice
from sixfold.games.fleet.battle.deployment import Deploy
from sixfold.games.fleet.battle.legal_moves import Move
from sixfold.games.fleet.battle.movement import Steer
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.steering import on_course
from sixfold.games.fleet.bot.submarine_odds import under_the_bows
from sixfold.games.fleet.bot.values import shots_at
from sixfold.games.fleet.sea import EAST, column_of
from sixfold.games.fleet.units import Unit

_TORPEDOED = 6  # the hexes that it would give up to escape a submarine's shot


def line_up(plan: Plan, prompt: Deploy) -> Advice | None:
    ship = prompt.unit
    if ship.dives or ship not in plan.wards or not plan.battle.is_runner(ship):
        return None
    foremost = max if plan.battle.force(plan.side).heading == EAST else min
    return Advice(foremost(prompt.cells, key=column_of), "Starting at the front leaves it the most time in hand.")


def bring_through(plan: Plan, prompt: Steer) -> Advice | None:
    """Of the moves that still arrive in time, hang back while the escorts fight, and keep from a submarine's bows."""
    battle, ship = plan.battle, prompt.unit
    if ship not in plan.wards or not (errand := plan.errand(ship)) or not errand.leaves:
        return None
    progress, hold = on_course(battle, ship, errand), prompt.default()
    # The turns after this one. It keeps one back if there is land, which it may be unable to round by the shortest way.
    in_hand = errand.by - battle.turn - bool(battle.sea.land)

    def turns_needed(move: Move) -> int:
        return ceil(-progress(move) / ship.speed)

    moves = [move for move in prompt.moves if move.is_plain]
    turns_left = max(in_hand, min(map(turns_needed, moves)))
    moves = [move for move in moves if turns_needed(move) <= turns_left]
    danger = under_the_bows(plan)
    if turns_needed(hold) <= in_hand and _leaves_it_to_the_escorts(plan, ship):
        best = min(moves, key=lambda move: len(move.path) + _TORPEDOED * danger.get(move.to, 0))
        return Advice(best, "There is time in hand, so it hangs back while the escorts clear the way.")
    if any(move.to in danger for move in moves):
        best = max(moves, key=lambda move: progress(move) - _TORPEDOED * danger.get(move.to, 0))
        return Advice(best, "It presses on, by the way that a submarine is least likely to cover.")
    return None


def _leaves_it_to_the_escorts(plan: Plan, ship: Unit) -> bool:
    """Not if the wards are the greater part of the force, since the escorts would then need their guns."""
    is_slight = 2 * sum(ward.cost for ward in plan.wards) < sum(unit.cost for unit in plan.battle.of(plan.side))
    return is_slight and gains_by_waiting(plan, ship, {ward.id for ward in plan.wards})


def gains_by_waiting(plan: Plan, ship: Unit, guarded: Container[str]) -> bool:
    """Whether an escort can hurt something that threatens the ship, and the enemy has no use for the time."""
    battle = plan.battle
    if any(each.side != plan.side for each in battle.mission.open(Goal.HOLD, *CROSSINGS)):
        return False
    escorts = [unit for unit in battle.of(plan.side) if unit.exposed and unit.id not in guarded]
    threats = (enemy for enemy in plan.targets if shots_at(plan.rules, enemy, ship))
    return any(shots_at(plan.rules, escort, enemy) for enemy in threats for escort in escorts)
