"""Selling the ship, buying another and refitting it. The book prices ships; a yard's terms are house rules."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.designs.base import percent_of
from sixfold.games.xd6.designs.ship import Category, Ship
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.ships import costs
from sixfold.games.xd6.ships.checks import review_ship
from sixfold.games.xd6.tables.trade import Tenure
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.decisions import PortOrder
from sixfold.games.xd6.trade.company.ledger import record_money, signed
from sixfold.games.xd6.trade.company.ownership import (
    FIRE_SALE_PERCENT,
    acquire,
    company_ship,
    debt,
    lose_ship,
    principal,
    rebuild,
    vessel_of,
)
from sixfold.games.xd6.trade.company.shipping import open_market
from sixfold.games.xd6.trade.company.state import CREW, WEEK, Account, TradingCompany


class Deal(Struct, frozen=True):
    """With a `tenure` it is a purchase, with only a `design` a refit, and with neither a sale."""

    label: str
    group: str
    amount: int  # what the crew gains
    design: Ship | None = None
    tenure: Tenure | None = None
    terms: str = ""


class ChooseDeal(PickOne[Deal | None], tag="ChooseDeal"):
    deals: Sequence[Deal]

    def question(self) -> str:
        return "What can the yard do for you?"

    def detail(self) -> str:
        return "Only what you can pay for is listed. To sell or change ships, empty the hold and clear your bills."

    def choices(self) -> Sequence[Deal | None]:
        return [None, *self.deals]

    def key(self, choice: Deal | None) -> str:
        return "-".join("".join(c if c.isalnum() else " " for c in choice.label.lower()).split()) if choice else "none"

    def option(self, choice: Deal | None) -> Option:
        if choice is None:
            return Option("Nothing today")
        return Option(choice.label, f"{signed(choice.amount)}. {choice.terms}".strip(), group=choice.group)


class VisitShipyard(PortOrder):
    verb = "shipyard"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return firm.in_port and (firm.ship.lost or firm.ship.tenure not in (Tenure.SPONSORED, Tenure.STOLEN))

    def option(self) -> Option:
        return Option("Visit the shipyard", "Sell, buy or refit a ship.", group="Shipyard")

    def deals(self) -> list[Deal]:
        firm, rules = self.firm, self.rules
        return [deal for deal in (*_refits(firm, rules), *_sales(firm, rules)) if -deal.amount <= max(firm.cash, 0)]

    def carry_out(self, ref: XD6Referee) -> None:
        firm, rules = self.firm, self.rules
        if not (deal := ref.ask(CREW, ChooseDeal(self.deals()))):
            return
        record_money(ref, firm, Account.CAPITAL, deal.amount, "{}", deal.label)
        if deal.design and not deal.tenure:
            firm.invested -= deal.amount
            rebuild(firm.ship, deal.design, rules)
            pass_time(ref, firm, WEEK)
            return
        if not firm.ship.lost:
            lose_ship(ref, firm, "is sold")
        if deal.design and deal.tenure:
            firm.ship = company_ship(deal.design, deal.design.name, rules)
            acquire(ref, firm, deal.tenure)
            firm.invested = firm.ship.price * (deal.tenure is Tenure.OWNED)
            open_market(ref, firm)


def _sales(firm: TradingCompany, rules: Rulebook) -> Iterator[Deal]:
    """A used ship fetches half its price, less a hundredth for each hit or flaw, and its loan is paid from that."""
    ship, equity = firm.ship, 0
    if not ship.lost:
        if firm.lots or firm.manifest.origin or firm.owed:
            return
        wear = sum(ship.craft.damage.hits.values()) + len(ship.flaws)
        equity = percent_of(ship.price, max(FIRE_SALE_PERCENT - wear, 0)) - debt(ship)
        yield Deal(f"Sell the {firm.name}", "Sell", equity, terms="Any loan is paid off.")
    exchange = "" if ship.lost else " Your ship goes in part exchange."
    for design in (sample.design for sample in rules.ships.values()):
        if (vessel := vessel_of(design, rules)).drive:
            price = costs.price(vessel)
            payment = f"{credits(costs.mortgage(principal(price, Tenure.MORTGAGE, 0)))} a month."
            yield Deal(f"Buy the {design.name} outright", "Buy", equity - price, design, Tenure.OWNED, exchange.strip())
            yield Deal(f"Mortgage the {design.name}", "Buy", equity, design, Tenure.MORTGAGE, payment + exchange)


def _refits(firm: TradingCompany, rules: Rulebook) -> Iterator[Deal]:
    """Each legal change costs what it adds to the price. The yard pays nothing for what it takes out."""
    ship = firm.ship
    for label, design in () if ship.lost else _changes(ship.design, rules):
        vessel = vessel_of(design, rules)
        fits = vessel.free_cargo >= min(ship.hold, ship.hold - firm.free_hold)
        if vessel.drive and fits and not review_ship(vessel).breaches:
            terms = f"A week's work. Running costs become {credits(costs.monthly(vessel))} a month."
            yield Deal(label, "Refit", min(ship.price - costs.price(vessel), 0), design, terms=terms)


def _changes(design: Ship, rules: Rulebook) -> Iterator[tuple[str, Ship]]:
    vessel = vessel_of(design, rules)
    for category in Category:
        for verb, step in (("Raise", 1), ("Lower", -1)):
            steps = design.steps | {category: vessel.steps(category) + step}
            yield f"{verb} {category.label} a step", replace(design, steps=steps)
    fitted = [mod.name for mod in vessel.listed]
    for mod in (mod for mod in vessel.rulebook.ship_mods.values() if not mod.counted):
        if mod.name in fitted:
            kept = tuple(name for name in fitted if name != mod.name)
            yield f"Take out {mod.name}", replace(design, modifications=kept)
        elif mod.percent >= 0:
            yield f"Fit {mod.name}", replace(design, modifications=(*fitted, mod.name))
    for row in vessel.rulebook.travel.values():
        if row != vessel.propellant:
            yield f"Retank for travel {row.name}", replace(design, travel=row.name)
    carried = {hull.name: count for hull, count in vessel.craft}
    for hull in (hull for hull in vessel.rulebook.hulls.values() if hull.berth):
        yield f"Add a {hull.name} craft", replace(design, craft=carried | {hull.name: carried.get(hull.name, 0) + 1})
    yield "Add a cryo-tube", replace(design, cryo_tubes=design.cryo_tubes + 1)
