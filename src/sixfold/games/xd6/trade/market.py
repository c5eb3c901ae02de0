"""Buying and selling on the crew's own account (Speculative Trade)."""

from collections.abc import Hashable, Mapping
from typing import Self

from sixfold.dice.rolls import D6, Dice
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Band, Option
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.scenes import Next
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.xd6.basics.throws import advantage, extra, named_dice, net_dice
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.crews.craft import odds_of
from sixfold.games.xd6.designs.base import percent_of
from sixfold.games.xd6.generators.worlds import World
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.tables.trade import Goods
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.calendar import monthly_bills, pass_time
from sixfold.games.xd6.trade.company.crew import best_throw
from sixfold.games.xd6.trade.company.decisions import HowMany, PortOrder, throw_odds, two_bands
from sixfold.games.xd6.trade.company.ledger import duration, record_money, signed, spaces_at
from sixfold.games.xd6.trade.company.ports import GLUTTED, glut, market_tags
from sixfold.games.xd6.trade.company.state import CREW, DAY, Account, AgendaItem, CargoLot, TradingCompany
from sixfold.games.xd6.trade.encounters.bad_deals import deal_goes_bad

MOST_REROLLS = 2
USUAL_SALE = 9  # the price roll that a broker who shops around can expect
_CONTACTS, _WAIT = Source("Finding someone to deal with"), Source("Days before trying again")
_ASK, _BID = Source("Purchase price"), Source("Selling price")
_HAGGLE, _DISCOUNT = Source("Haggling"), Source("Discount, in twentieths")
_LUXURIES = Source("Spaces of luxury items", provenance=Provenance.HOUSE)
_TROUBLE = Source("Does it go smoothly?", rows={1: "There is a problem"})
_RESALE: Mapping[Hashable, Band] = {
    2: Band(Tone.BEST, "Beats freight"),
    1: Band(Tone.GOOD, "Profit"),
    0: Band(Tone.BAD, "No profit"),
}


def demand(firm: TradingCompany, world: World, goods: Goods, rules: Rulebook) -> list[Modifier]:
    dice = rules.trade.house.markets.get(world.trade_class, {}).get(goods, 0) * firm.local_markets
    tags = ((f"{name} (house)", tag.prices.get(goods, 0)) for name, tag in market_tags(firm, world, rules).items())
    return named_dice((f"{world.trade_class.label} market (house)", dice), *tags)


def price_dice(net: int, selling: bool) -> Dice[int]:
    return advantage(2, net, int(selling))


def roll_price(ref: Referee, firm: TradingCompany, goods: Goods, rules: Rulebook, selling: bool) -> int:
    glutted = (glut(firm, firm.world, rules) >= GLUTTED) * (-1 if selling else 1)
    dice = [*demand(firm, firm.world, goods, rules), *extra("Worked out (house)", glutted)]
    return (
        ref.roll(price_dice(net_dice(dice), selling), _BID if selling else _ASK, firm, dice) * rules.trade.prices[goods]
    )


def saleable(firm: TradingCompany, goods: Goods | None = None) -> list[CargoLot]:
    """The lots that can be sold here, which are those bought elsewhere."""
    return [lot for lot in firm.lots if lot.origin != firm.at and goods in (None, lot.goods)]


def broker(firm: TradingCompany, why: Source, *named: tuple[str, int]) -> Throw:
    return best_throw(firm, Skill.SOCIAL, why, Activity.TRADE, *named)


class _Search(PortOrder):
    def throw(self) -> Throw:
        return broker(self.firm, _CONTACTS, ("A friendly tip", self.firm.tip))

    def search(self, label: str, detail: str, group: str) -> Option:
        return Option(label, detail, odds=throw_odds(self.throw(), "Found", "1d6 days lost"), group=group)

    def finds(self, ref: XD6Referee) -> bool:
        found, self.firm.tip = self.throw().run(ref), False
        if not found:
            hours = ref.roll(D6, _WAIT, self.firm) * DAY
            ref.say("Nobody will deal, and the search wastes {}.", duration(hours))
            pass_time(ref, self.firm, hours)
            self.firm.agenda.append(AgendaItem.ASHORE)
        return found


class FindBuyers(_Search):
    verb = "buyers"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return firm.market.bids is None and bool(saleable(firm)) and firm.in_port

    def option(self) -> Option:
        return self.search("Look for buyers", "", "Sell")

    def carry_out(self, ref: XD6Referee) -> None:
        firm = self.firm
        if self.finds(ref):
            firm.market.bids = bids = {}
            for goods in (goods for goods in Goods if saleable(firm, goods)):
                bids[goods] = roll_price(ref, firm, goods, self.rules, selling=True)
                ref.say("A buyer offers {} a space for {}.", credits(bids[goods]), goods)


class FindSellers(_Search):
    verb = "sellers"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return firm.market.asks is None and firm.cash > 0 and firm.free_hold > 0 and firm.in_port

    def option(self) -> Option:
        return self.search("Look for goods to buy", "", "Buy")

    def carry_out(self, ref: XD6Referee) -> None:
        market = self.firm.market
        if self.finds(ref):
            market.asks = {goods: roll_price(ref, self.firm, goods, self.rules, selling=False) for goods in Goods}
            market.luxuries = ref.roll(D6, _LUXURIES)
            ref.say("For sale, by the space: {}.", [f"{g.label} at {credits(ask)}" for g, ask in market.asks.items()])


class Haggle(PortOrder):
    verb = "haggle"

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list[Self]:
        untouched = len(firm.market.asks or ()) == len(Goods) and not firm.market.haggled
        return [cls(firm, rules)] if untouched else []

    def option(self) -> Option:
        odds = throw_odds(broker(self.firm, _HAGGLE), "5 to 30% off", "No discount")
        return Option("Haggle", "Win or lose, each purchase then goes bad 1 time in 6.", odds=odds, group="Buy")

    def carry_out(self, ref: XD6Referee) -> None:
        market, throw = self.firm.market, broker(self.firm, _HAGGLE)
        market.haggled = True
        if not throw.run(ref):
            ref.say("The sellers will not budge.")
            return
        off = 5 * ref.roll(D6, _DISCOUNT, self.firm)
        market.asks = {goods: percent_of(ask, 100 - off) for goods, ask in (market.asks or {}).items()}
        ref.say("{} talks the prices down by {}%.", throw.who, off)


class _Deal(PortOrder):
    goods: Goods

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.goods.value}"


class Buy(_Deal):
    verb = "buy"

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list[Self]:
        return [order for goods in firm.market.asks or () if (order := cls(firm, rules, goods)).most > 0]

    @property
    def price(self) -> int:
        return (self.firm.market.asks or {})[self.goods]

    @property
    def most(self) -> int:
        firm = self.firm
        supply = firm.market.luxuries if self.goods is Goods.LUXURY else firm.free_hold
        return min(supply, firm.free_hold, firm.cash // self.price)

    @property
    def margin(self) -> int:
        return USUAL_SALE * self.rules.trade.prices[self.goods] - self.price

    @property
    def advised(self) -> int:
        """The spaces to buy: all it can if the profit should beat freight, or else what freight leaves empty."""
        firm, tables = self.firm, self.rules.trade
        if self.margin < tables.prices[self.goods] // 2:
            return 0
        return (
            self.most if self.margin > tables.freight else max(min(self.most, firm.free_hold - firm.market.freight), 0)
        )

    def option(self) -> Option:
        tables = self.rules.trade

        def resale(ref: Referee) -> int:
            profit = ref.roll(price_dice(0, selling=True), _BID) * tables.prices[self.goods] - self.price
            return (profit > 0) + (profit > tables.freight)

        odds = odds_of("First bid at an average port", resale, _RESALE)
        label = f"Buy {self.goods.label} at {credits(self.price)}"
        return Option(label, f"Up to {counted(self.most, 'space')}.", odds=odds, group="Buy")

    def carry_out(self, ref: XD6Referee) -> Next:
        firm, goods, price = self.firm, self.goods, self.price
        spare = max(firm.free_hold - firm.market.freight, 0)
        story = (
            f"Freight, at {credits(self.rules.trade.freight)} a space, would leave {spare} empty. "
            f"A buyer elsewhere would pay about {credits(price + self.margin)}, if you shop around. You have "
            f"{credits(firm.cash)}, and the month's bills come to {credits(sum(monthly_bills(firm).values()))}."
        )
        asked = f"How many spaces of {goods.label}, at {credits(price)}?"
        spaces = ref.ask(CREW, HowMany(asked, story, self.most, self.advised))
        if not spaces:
            return None
        (firm.market.asks or {}).pop(goods)
        firm.lots.append(lot := CargoLot(goods, spaces, price, firm.at))
        record_money(ref, firm, Account.PURCHASES, -spaces * price, "Bought {}, {}", goods, spaces_at(spaces, price))
        return _risk_trouble(ref, firm, spaces * price, lot) if firm.market.haggled else None


class Sell(_Deal):
    verb = "sell"

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list[Self]:
        return [cls(firm, rules, goods) for goods in firm.market.bids or () if saleable(firm, goods)]

    @property
    def price(self) -> int:
        return (self.firm.market.bids or {})[self.goods]

    def option(self) -> Option:
        lots = saleable(self.firm, self.goods)
        spaces, profit = sum(lot.spaces for lot in lots), sum(lot.spaces * (self.price - lot.price) for lot in lots)
        detail = f"{counted(spaces, 'space')} for {credits(spaces * self.price)}: {signed(profit)} on their cost."
        return Option(f"Sell {self.goods.label} at {credits(self.price)}", detail, group="Sell")

    def carry_out(self, ref: XD6Referee) -> Next:
        firm, goods = self.firm, self.goods
        spaces = sum(lot.spaces for lot in saleable(firm, goods))
        firm.lots = [lot for lot in firm.lots if lot.goods is not goods or lot.origin == firm.at]
        record_money(ref, firm, Account.SALES, spaces * self.price, "Sold {}, {}", goods, spaces_at(spaces, self.price))
        return _risk_trouble(ref, firm, spaces * self.price) if goods in firm.market.rerolls else None


class ShopAround(Sell):
    verb = "better"

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list[Self]:
        return [o for o in super().offers(firm, rules) if firm.market.rerolls.get(o.goods, 0) < MOST_REROLLS]

    def throw(self) -> Throw:
        return broker(self.firm, _HAGGLE, ("Shopping around", -1 - self.firm.market.rerolls.get(self.goods, 0)))

    def best_bid(self, ref: Referee) -> int:
        found = self.throw().run(ref)
        return max(self.price, found and roll_price(ref, self.firm, self.goods, self.rules, selling=True))

    def option(self) -> Option:
        throw, bands = self.throw(), two_bands("A higher bid", "No better")
        odds = odds_of(f"{throw.who.name}, {throw}", lambda ref: self.best_bid(ref) > self.price, bands)
        detail = "" if self.goods in self.firm.market.rerolls else "The sale then goes bad 1 time in 6."
        return Option(f"Seek a better price for {self.goods.label}", detail, odds=odds, group="Sell")

    def carry_out(self, ref: XD6Referee) -> None:
        market, before, bid = self.firm.market, self.price, self.best_bid(ref)
        market.bids = (market.bids or {}) | {self.goods: bid}
        market.rerolls[self.goods] = market.rerolls.get(self.goods, 0) + 1
        ref.say("The best bid for {} {} {}.", self.goods, "rises to" if bid > before else "stays at", credits(bid))


def _risk_trouble(ref: XD6Referee, firm: TradingCompany, value: int, lot: CargoLot | None = None) -> Next:
    if ref.roll(D6, _TROUBLE, firm) > 1:
        ref.say("The deal goes smoothly.")
        return None
    return deal_goes_bad(ref, firm, value, lot)
