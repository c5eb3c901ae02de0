"""The `veteran` in a submerged submarine. It plays the turn on from each move, as far as the orders to fire."""

from collections import defaultdict
from typing import Any

from sixfold.engine.referees.silent import imagine_after
from sixfold.engine.rules.bots import Advice
from sixfold.engine.rules.game import Game, Seat
from sixfold.games.fleet.battle.attack_rolls import DROP_RANGE
from sixfold.games.fleet.battle.legal_moves import Move
from sixfold.games.fleet.battle.movement import Steer
from sixfold.games.fleet.battle.scene import battle_of
from sixfold.games.fleet.battle.state import Battle, FireOrder, Phase
from sixfold.games.fleet.bot.expected_fire import share_lost
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.steering import on_course
from sixfold.games.fleet.bot.values import expected_hits
from sixfold.games.fleet.rulebook import Rulebook
from sixfold.games.fleet.sea import RANGE
from sixfold.games.fleet.units import Unit
from sixfold.games.fleet.view import FleetView

_IN_TOUCH = 9  # hexes. An enemy that is farther off is unlikely to find a boat this turn
_HABIT, _A_HEX = 0.01, 0.015  # what the regular move is worth, and a hex of an errand, in shares of a force
_HEARD = 0.1  # the share of a boat that is as good as lost when sonar finds it


def steer_boat(game: Game[Any, Rulebook], view: FleetView, plan: Plan, prompt: Steer, usual: Move, seed: int) -> Advice:
    battle, boat = plan.battle, prompt.unit
    if not battle.targets_within(boat, _IN_TOUCH):
        return Advice(usual)
    progress = {move: 0.0 for move in prompt.moves if move.is_plain}
    if (errand := plan.errand(boat)) and errand.urgent:
        progress = dict(zip(progress, map(on_course(battle, boat, errand), progress), strict=True))
        if not progress[fastest := max(progress, key=progress.__getitem__)]:
            return Advice(fastest)
        in_time = min(-(errand.by - battle.turn - 1) * boat.speed, progress[fastest])
        progress = {move: hexes for move, hexes in progress.items() if hexes >= in_time}

    def rating(move: Move) -> float:
        stack, ref = imagine_after(game, view, [Seat(side, side, side) for side in battle.sides], lambda _: move, seed)
        later = battle_of(stack)
        while later.phase in (Phase.MOVE, Phase.DECLARE):
            stack.advance(ref)
        risk = _HEARD * _share(plan, boat) * (move.to in later.contacts(battle.enemy(plan.side)))
        return _trade(plan, later) - risk + _A_HEX * progress[move] + _HABIT * (move == usual)

    return Advice(
        max(progress, key=rating), "It weighs the torpedoes that each move would fire against those it draws."
    )


def _share(plan: Plan, unit: Unit) -> float:
    return plan.value(unit) / max(sum(plan.value(each) for each in plan.battle.units if each.side == unit.side), 1)


def _trade(plan: Plan, later: Battle) -> float:
    """The share of its force that the enemy can expect to lose to the orders given, less our own."""
    hits = defaultdict[str, float](float)
    for order in later.orders:
        if struck := _victim(plan, later, order):
            firer = later.unit(order.unit)
            distance = RANGE[struck.at - firer.at] if order.target else DROP_RANGE
            rows = (expected_hits(plan.rules, firer.mounts[number].gun, struck) for number in order.mounts)
            hits[struck.id] += sum(row[distance] for row in rows if distance < len(row))
    units = map(plan.battle.unit, hits)
    return sum(share_lost(u, hits[u.id]) * _share(plan, u) * (-1 if u.side == plan.side else 1) for u in units)


def _victim(plan: Plan, later: Battle, order: FireOrder) -> Unit | None:
    if order.target:
        return later.unit(order.target)
    boats = (later.unit(boat.id) for boat in plan.battle.hidden_enemies(later.unit(order.unit).side))
    near = (boat for boat in boats if RANGE[boat.at - order.drop] <= 1)
    return min(near, key=lambda boat: RANGE[boat.at - order.drop], default=None)
