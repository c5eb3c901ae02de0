"""The captain's orders between flights."""

from collections.abc import Collection, Sequence
from functools import cached_property

from msgspec.structs import replace

from sixfold.dice.stream import Stream
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Option, PickOne, Section
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.trade import departures, market, transit
from sixfold.games.xd6.trade.company import calendar, kit, ownership, repairs, shipping
from sixfold.games.xd6.trade.company.decisions import PortOrder
from sixfold.games.xd6.trade.company.ledger import duration
from sixfold.games.xd6.trade.company.ports import port_dues
from sixfold.games.xd6.trade.company.robots import RepairRobot
from sixfold.games.xd6.trade.company.state import TradingCompany
from sixfold.games.xd6.trade.company.stores import lasts_for
from sixfold.games.xd6.trade.desk.menu import ConsultOracle, HireHelp, PartyBusiness, VisitClinic, VisitShops
from sixfold.games.xd6.trade.encounters import ashore, jobs, wilderness
from sixfold.games.xd6.trade.port_sections import port_sections, section_of
from sixfold.games.xd6.trade.shipyard import VisitShipyard


class BackToReferee(PortOrder):
    verb = "done"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return bool(firm.story.open_port)

    def option(self) -> Option:
        return Option("Back to the referee", "The party has finished its business here.", group="Leave")

    def carry_out(self, ref: XD6Referee) -> None:
        self.firm.story.open_port = ""


_WORTH_A_WARNING = 1 / 200
_PERSONAL = (VisitShops, VisitClinic, HireHelp, ConsultOracle, PartyBusiness)
_ORDERS: Sequence[type[PortOrder]] = (
    market.FindBuyers,
    market.Sell,
    market.ShopAround,
    market.FindSellers,
    market.Haggle,
    market.Buy,
    repairs.RepairSystem,
    repairs.RepairHold,
    repairs.BuyTorpedoes,
    BackToReferee,
    departures.Depart,
    departures.SetCourse,
    departures.CallForTow,
    jobs.TakeJob,
    jobs.LookForPatron,
    shipping.FlyCharter,
    repairs.SkimFuel,
    wilderness.Hunt,
    VisitShipyard,
    calendar.PayBills,
    ashore.WaitAWeek,
    departures.PlotOwnRoutes,
    ownership.PayOff,
    ownership.MendFlaw,
    calendar.SailHalfCrewed,
    calendar.SkipMaintenance,
    calendar.PayInAdvance,
    RepairRobot,
    kit.Restock,
    *_PERSONAL,
    kit.CallOnReferee,
)
_ASHORE = (
    jobs.TakeJob,
    jobs.LookForPatron,
    ashore.WaitAWeek,
    RepairRobot,
    kit.Restock,
    kit.CallOnReferee,
    VisitShipyard,
    *_PERSONAL,
)
_LATER_ORDERS = (
    *(kind.verb for kind in _PERSONAL),
    VisitShipyard.verb,
    departures.PlotOwnRoutes.verb,
    departures.CallForTow.verb,
    calendar.PayInAdvance.verb,
)


class GiveOrders(PickOne[PortOrder], dict=True, tag="GiveOrders"):
    opens_step = True

    firm: TradingCompany
    rules: Rulebook

    def question(self) -> str:
        return f"At {self.firm.world.name}. What next?"

    def detail(self) -> str:
        firm = self.firm
        if firm.afoot:
            return "With no ship, the party pays for board and lodging. Passage to other worlds is personal business."
        if calendar.grounded(firm):
            return "The ship cannot leave until its fuel and propellant are paid for."
        if not repairs.flies(firm):
            return "The ship cannot leave until its engine and power plant work."
        if not lasts_for(firm, 1):
            return "The ship cannot leave: its stores would not last the people aboard for a transit."
        booked, left = shipping.bookings(firm), firm.charged_at - firm.hour
        charge = f" The drive recharges for {duration(left)} more, so that time is free." if left > 0 else ""
        mishap = exact_odds(lambda ref: transit.drive_fails(ref, firm)).get(True, 0)
        risk = f" The chance of an FTL mishap is 1 in {round(1 / mishap):,}." if mishap >= _WORTH_A_WARNING else ""
        pay = credits(shipping.revenue(booked, self.rules.trade))
        due = port_dues(firm, self.rules)
        dues = f", where the dues are {credits(due)}" if due else ""
        return f"You will leave with {shipping.spell_manifest(booked)}, for {pay} at the next port{dues}.{charge}{risk}"

    def subject(self) -> str:
        return self.firm.at

    def choices(self) -> Sequence[PortOrder]:
        return self._orders

    @cached_property
    def _orders(self) -> Sequence[PortOrder]:
        return [
            order for kind in (_ASHORE if self.firm.afoot else _ORDERS) for order in kind.offers(self.firm, self.rules)
        ]

    def candidates(self) -> Sequence[PortOrder]:
        """No orders are offered to look-ahead: a few dozen short trials cannot tell which of them is better."""
        return ()

    def _guess(self, rng: Stream) -> PortOrder:
        return rng.choice(self.choices())

    def key(self, choice: PortOrder) -> str:
        return choice.key

    def option(self, choice: PortOrder) -> Option:
        option = choice.option()
        return replace(option, group=section_of(option.group))

    def sections(self, groups: Collection[str]) -> Sequence[Section]:
        return port_sections(self.firm, self.rules, groups)

    def identity(self) -> object:
        """Older saves knew this question without the later orders."""
        return self.subject(), [key for key in self.keys() if key not in _LATER_ORDERS], self.limits()

    def write(self, answer: PortOrder) -> str:
        if isinstance(answer, PartyBusiness) and answer.command:
            return f"{answer.key} {answer.prompt.write(answer.command)}"
        return answer.key

    def _parse(self, text: str) -> PortOrder:
        key, _, rest = text.partition(" ")
        order = self._choice(key)
        if isinstance(order, PartyBusiness) and rest:
            order.command = order.prompt.read(rest)
            return order
        return self._choice(text) if rest else order
