"""Which starts reward good trading: `python -m benchmarks.traders [GAMES] [YEARS] [all]`.

It plays the stock start with five kinds of trader. With `all` it compares other starts too.
"""

import statistics
import sys
from collections import Counter

from msgspec.structs import replace

from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.bots import RandomBot
from sixfold.engine.rules.scenes import Stack
from sixfold.files.documents import stock_scenario
from sixfold.games.xd6.tables.trade import Tenure
from sixfold.games.xd6.trade import departures, market, tactics
from sixfold.games.xd6.trade.company.decisions import HowMany
from sixfold.games.xd6.trade.company.state import CREW, OTHERS, TraderEnding
from sixfold.games.xd6.trade.port import GiveOrders
from sixfold.lab.simulation import game_seed

GAME, STOCK = stock_scenario("xd6/free-trader")
STARTS = {
    "Merchant, 30% subsidy (stock)": {},
    "The same, at the book's prices": {"local_markets": False},
    "The same, with 20,000 in cash": {"cash": 20_000},
    "Merchant, no subsidy": {"acquired": Tenure.MORTGAGE},
    "Merchant, fire sale": {"acquired": Tenure.FIRE_SALE},
    "Explorer, 30% subsidy": {"sample": "Explorer"},
}


class Careless:
    """Gives the first order of these kinds that is open, and buys all that it can. Otherwise it is the regular bot."""

    def __init__(self, *kinds):
        self.kinds = kinds

    def decide(self, view, prompt, rng):
        if isinstance(prompt, HowMany):
            return prompt.most
        if not isinstance(prompt, GiveOrders):
            return GAME.bot.decide(view, prompt, rng)
        firm, rules = prompt.firm, prompt.rules
        usual = tactics.give_orders(prompt)
        if usual.verb in ("repair", "pay"):
            return usual
        ports = [order for order in departures.Depart.offers(firm, rules) if order.goal.population]
        deals = (order for kind in self.kinds for order in kind.offers(firm, rules))
        return next(deals, None) or (rng.choice(ports) if ports else usual)


class Shuttle:
    """Goes back to the port that it came from whenever it can. Otherwise it is the regular bot."""

    def decide(self, view, prompt, rng):
        usual = GAME.bot.decide(view, prompt, rng)
        if not isinstance(usual, departures.Depart):
            return usual
        last = prompt.firm.ports_of_call[-2:-1]
        return next(
            (order for order in departures.Depart.offers(prompt.firm, prompt.rules) if [order.key] == last), usual
        )


TRADERS = {
    "regular": GAME.bot,
    "shuttle": Shuttle(),
    "freight only": Careless(),
    "any price": Careless(market.FindBuyers, market.Sell, market.FindSellers, market.Buy),
    "random": RandomBot(),
}


def campaigns(scenario, trader, count, first=0):
    players, opening = seated(GAME.seats(scenario), {CREW: trader, OTHERS: GAME.bot}), GAME.opening(scenario)
    for index in range(first, first + count):
        stack = Stack([opening()])
        stack.play_out(Silent(GAME, stack, game_seed(1, index), players))
        yield stack.scenes[0].firm


if __name__ == "__main__":
    count, years = (int(number) for number in [*sys.argv[1:3], *("200", "3")[len(sys.argv) - 1 :]])
    for title, changes in list(STARTS.items())[: None if "all" in sys.argv else 1]:
        print(f"{title}: {count} campaigns of {years} years")
        for name, trader in list(TRADERS.items())[: 2 if changes else None]:
            firms = list(campaigns(replace(STOCK, years=years, **changes), trader, count))
            endings = Counter(firm.ending for firm in firms)
            shares = ", ".join(f"{end.value} {endings[end] / count:.0%}" for end in TraderEnding if endings[end])
            gain = statistics.median(firm.worth - firm.opening_cash for firm in firms)
            print(f"  {name}: {shares}; median gain {gain:+,.0f}", flush=True)
