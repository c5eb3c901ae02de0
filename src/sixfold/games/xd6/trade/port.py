"""The captain's orders between flights."""

from collections.abc import Sequence

from sixfold.dice.stream import Stream
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.trade import ashore, calendar, holding, market, outback, repairs, shipping, transit
from sixfold.games.xd6.trade.choices import Order
from sixfold.games.xd6.trade.firm import Firm
from sixfold.games.xd6.trade.ledger import duration

_WORTH_A_WARNING = 1 / 200
_ORDERS: Sequence[type[Order]] = (
    market.FindBuyers,
    market.Sell,
    market.ShopAround,
    market.FindSellers,
    market.Haggle,
    market.Buy,
    repairs.Mend,
    repairs.Rearm,
    transit.Depart,
    transit.SetCourse,
    ashore.TakeJob,
    ashore.Canvass,
    shipping.FlyCharter,
    repairs.Skim,
    outback.Hunt,
    calendar.PayBills,
    ashore.Wait,
    holding.PayOff,
    holding.MendFlaw,
    calendar.Economize,
    calendar.Skimp,
)


class GiveOrders(PickOne[Order], tag="GiveOrders"):
    opens_step = True

    firm: Firm
    rules: Rulebook

    def question(self) -> str:
        return f"At {self.firm.world.name}. What next?"

    def detail(self) -> str:
        firm = self.firm
        if calendar.grounded(firm):
            return "The ship cannot leave until its fuel and propellant are paid for."
        if not repairs.flies(firm):
            return "The ship cannot leave until its engine and power plant work."
        booked, left = shipping.bookings(firm), firm.charged_at - firm.hour
        charge = f" The drive recharges for {duration(left)} more, so that time is free." if left > 0 else ""
        mishap = exact_odds(lambda ref: transit.drive_fails(ref, firm)).get(True, 0)
        risk = f" The chance of an FTL mishap is 1 in {round(1 / mishap):,}." if mishap >= _WORTH_A_WARNING else ""
        pay = credits(shipping.revenue(booked, self.rules.trade))
        return f"You will leave with {shipping.spell_manifest(booked)}, for {pay} at the next port.{charge}{risk}"

    def subject(self) -> str:
        return self.firm.at

    def choices(self) -> Sequence[Order]:
        return [order for kind in _ORDERS for order in kind.offers(self.firm, self.rules)]

    def candidates(self) -> Sequence[Order]:
        """None: a few dozen games, each some weeks deep, cannot tell one order's worth from another's."""
        return ()

    def _guess(self, rng: Stream) -> Order:
        return rng.choice(self.choices())

    def key(self, choice: Order) -> str:
        return choice.key

    def option(self, choice: Order) -> Option:
        return choice.option()
