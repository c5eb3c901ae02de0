"""How the `regular` bot trades: buy below the usual bid, fill up with freight, keep clear of pirates and fights."""

from collections.abc import Iterator

from sixfold.games.xd6.basics.throws import net_dice
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.tables.trade import Goods
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade import departures, market
from sixfold.games.xd6.trade.company import calendar, kit, repairs, shipping
from sixfold.games.xd6.trade.company.decisions import PortOrder, risk
from sixfold.games.xd6.trade.company.ports import freight_shift, glut
from sixfold.games.xd6.trade.company.robots import RepairRobot
from sixfold.games.xd6.trade.company.state import DAY, Account
from sixfold.games.xd6.trade.encounters import ashore, jobs
from sixfold.games.xd6.trade.encounters.ships import raider_chance
from sixfold.games.xd6.trade.outfitting import purchases
from sixfold.games.xd6.trade.port import GiveOrders

_A_DAY = 9000  # what a day's delay costs, in Credits
_A_RAIDER = 60_000  # what meeting a raider costs, in Credits
_A_MARKET_DIE = 1.5  # what one advantage die adds to a price roll
_FEE_SEEN = 0.6  # the share of a promised fee that the crew can expect
_GOOD_BID = 10  # a price roll at which the bot stops shopping around
# Goods are kept for the next port at a price roll below these. Bulk goods are always sold, to free the hold.
_KEPT_BELOW = {Goods.LUXURY: 9, Goods.FINISHED: 7, Goods.BULK: 0}


def give_orders(prompt: GiveOrders) -> PortOrder:
    """The first order worth giving, trying selling, repairs, buying, side work and leaving in that order."""
    return next(_wanted(prompt), None) or ashore.WaitAWeek(prompt.firm, prompt.rules)


def _wanted(prompt: GiveOrders) -> Iterator[PortOrder]:
    firm, rules = prompt.firm, prompt.rules
    if firm.afoot:
        yield from (job for job in jobs.TakeJob.offers(firm, rules) if job.job.errand.skill is not Skill.COMBAT)
        yield from (*kit.Restock.offers(firm, rules), *jobs.LookForPatron.offers(firm, rules))
        return
    yield from market.FindBuyers.offers(firm, rules)
    yield from (order for order in market.ShopAround.offers(firm, rules) if _pips(order) < _GOOD_BID)
    sales = market.Sell.offers(firm, rules)
    yield from (order for order in sales if _pips(order) >= _KEPT_BELOW[order.goods] or firm.owed)
    yield from (
        order for order in repairs.RepairSystem.offers(firm, rules) if firm.cash > _A_RAIDER or not repairs.flies(firm)
    )
    yield from repairs.RepairHold.offers(firm, rules)
    if calendar.grounded(firm) or max(firm.owed.values(), default=0) > 1:
        yield from calendar.PayBills.offers(firm, rules)
    yield from (order for order in RepairRobot.offers(firm, rules) if order.throw().chance > 1 / 4)
    yield from kit.Restock.offers(firm, rules)
    yield from purchases(firm, rules)
    yield from market.FindSellers.offers(firm, rules)
    yield from market.Haggle.offers(firm, rules)
    yield from (order for order in market.Buy.offers(firm, rules) if order.advised)
    yield from calendar.PayBills.offers(firm, rules)
    yield from _side_work(prompt)
    yield from sorted(departures.Depart.offers(firm, rules), key=lambda order: -_prospects(order))
    yield from departures.CallForTow.offers(firm, rules)


def _pips(order: market.Sell) -> float:
    return order.price / order.rules.trade.prices[order.goods]


def _side_work(prompt: GiveOrders) -> Iterator[PortOrder]:
    """The jobs, charters and other work that pay for the days they take beyond the drive's recharge."""
    firm, rules = prompt.firm, prompt.rules
    free = max(firm.charged_at - firm.hour, 0) / DAY

    def pays(amount: float, days: float) -> bool:
        return amount > max(days - free, 0) * _A_DAY

    for job in jobs.TakeJob.offers(firm, rules):
        if pays(job.job.fee * (_FEE_SEEN - 0.25 * job.job.errand.wild), 4):
            yield job
    for skim in repairs.SkimFuel.offers(firm, rules):
        failure = risk(throw) if (throw := skim.throw()) else 0
        if pays(firm.ship.bills[Account.PROPELLANT] * (1 - failure) - 3 * _A_DAY * failure, 5):
            yield skim
    for charter in shipping.FlyCharter.offers(firm, rules):
        days = 2 * pool(charter.trip.roll).mean * charter.trip.hours / DAY
        if pays(charter.load()[0] * rules.trade.freight, days + 1):
            yield charter
    if free >= 1:
        yield from jobs.LookForPatron.offers(firm, rules)
    if firm.cash > 2 * _A_RAIDER:
        yield from repairs.BuyTorpedoes.offers(firm, rules)


def _prospects(order: departures.Depart) -> float:
    firm, goal, tables = order.firm, order.goal, order.rules.trade
    if not goal.population:
        return -1e9
    value = -2 * _A_RAIDER * float(raider_chance(goal, order.rules)) + 1e6 * ([goal.hex] == firm.course[:1])
    value += freight_shift(firm, goal, order.rules) * firm.ship.hold * tables.freight / 10
    value -= _A_DAY * (glut(firm, goal, order.rules) + firm.ports_of_call.count(goal.hex))
    for goods in Goods:
        swing = net_dice(market.demand(firm, goal, goods, order.rules)) * _A_MARKET_DIE * tables.prices[goods]
        held = sum(lot.spaces for lot in firm.lots if lot.goods is goods and lot.origin != goal.hex)
        to_buy = 3 if goods is Goods.LUXURY else firm.ship.hold // 3
        value += swing * (held - to_buy)
    return value - _A_RAIDER * any(lot.origin == goal.hex for lot in firm.lots) / 4
