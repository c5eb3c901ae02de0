"""How the `veteran` bot fights a ship: it gives the orders that do most for the next exchange of fire."""

from sixfold.engine.rules.bots import Advice
from sixfold.games.xd6.basics.hero_points import Orders
from sixfold.games.xd6.basics.throws import TARGET, chance
from sixfold.games.xd6.people.throws import OpposedThrow
from sixfold.games.xd6.space.bridge import ChangeOrders, ChooseBridgeOrder
from sixfold.games.xd6.space.exchange import Exchange
from sixfold.games.xd6.space.gunner import FireGuns, PointDefense
from sixfold.games.xd6.space.orders import BridgeOrder
from sixfold.games.xd6.space.starship import Station
from sixfold.games.xd6.space.tactics import choose_order, is_armed


def advise_order(prompt: ChooseBridgeOrder) -> Advice:
    ship, orders = prompt.ship, prompt.choices()
    for order in orders:
        if isinstance(order, ChangeOrders) and ship.group.orders is Orders.VITAL:
            return Advice(order, "Few rolls aboard a ship count as vital, so points kept for those would go unspent.")
    if prompt.fleeing or not is_armed(ship):
        return Advice(choose_order(prompt))
    exchange = Exchange(prompt.sky, ship)
    rated = [(worth * _chance(order), order) for order in orders if (worth := exchange.worth(order)) > 0]
    best: dict[str, BridgeOrder] = {}
    for _, order in sorted(rated, key=lambda pair: -pair[0]):
        best.setdefault("guns" if isinstance(order, FireGuns | PointDefense) else order.title, order)
    if not best:
        return Advice(choose_order(prompt))
    # An NPC crew has several actions. A Captain's must come first, and the guns wait for whatever helps them.
    planned = list(best.values())[: ship.actions_left(prompt.hand)]
    chosen = min(planned, key=lambda order: (order.station is not Station.CAPTAIN, order.station is Station.GUNNER))
    return Advice(chosen, "Allowing for its chance of success, it does most for the next exchange of fire.")


def _chance(order: BridgeOrder) -> float:
    """An opposed throw is taken roughly, as if the foe rolled a 7."""
    trial = order.trial()
    if isinstance(trial, OpposedThrow):
        mine, theirs = trial.mine, trial.theirs
        return float(chance(mine.level - theirs.level, mine.net - theirs.net, TARGET - trial.wins_ties))
    return float(trial.chance) if trial else 1
