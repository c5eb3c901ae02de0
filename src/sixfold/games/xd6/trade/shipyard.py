"""Selling the ship, buying another and refitting it. The book prices ships; a yard's terms are house rules."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Option, PickOne, Section
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.crews.craft import CONTROL_RIG_PERCENT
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
    rigs: bool = False  # the refit adapts the ship for a control rig


class ChooseDeal(PickOne[Deal | None], tag="ChooseDeal"):
    deals: Sequence[Deal]

    def question(self) -> str:
        return "What can the yard do for you?"

    def detail(self) -> str:
        return (
            "Only what you can pay for is listed. To sell or change ships, empty the hold and clear your bills. "
            "A ship of your own design is ordered on the Party page."
        )

    def choices(self) -> Sequence[Deal | None]:
        return [None, *self.deals]

    def sections(self, groups: Collection[str]) -> Sequence[Section]:
        counts = Counter(deal.group for deal in self.deals)
        return [*(Section(group, counted(count, "offer")) for group, count in counts.items()), Section("Leave")]

    def key(self, choice: Deal | None) -> str:
        return "-".join("".join(c if c.isalnum() else " " for c in choice.label.lower()).split()) if choice else "none"

    def option(self, choice: Deal | None) -> Option:
        if choice is None:
            return Option("Nothing today", group="Leave")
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
        if deal := ref.ask(CREW, ChooseDeal(self.deals())):
            close_deal(ref, self.firm, deal)


def close_deal(ref: XD6Referee, firm: TradingCompany, deal: Deal) -> None:
    record_money(ref, firm, Account.CAPITAL, deal.amount, "{}", deal.label)
    if deal.design and not deal.tenure:
        firm.invested -= deal.amount
        firm.ship.craft.rigged |= deal.rigs
        rebuild(firm.ship, deal.design, ref.rulebook)
        pass_time(ref, firm, WEEK)
        return
    if not firm.ship.lost:
        lose_ship(ref, firm, "is sold")
    if deal.design and deal.tenure:
        firm.ship = company_ship(deal.design, deal.design.name or deal.design.hull, ref.rulebook)
        acquire(ref, firm, deal.tenure)
        firm.invested = firm.ship.price * (deal.tenure is Tenure.OWNED)
        open_market(ref, firm)


def free_to_change_ships(firm: TradingCompany) -> bool:
    return firm.ship.lost or not (firm.lots or firm.manifest.origin or firm.owed)


def _equity(firm: TradingCompany) -> int:
    """A used ship fetches half its price, less a hundredth for each hit or flaw, and its loan is paid from that."""
    ship = firm.ship
    wear = sum(ship.craft.damage.hits.values()) + len(ship.flaws)
    return 0 if ship.lost else percent_of(ship.price, max(FIRE_SALE_PERCENT - wear, 0)) - debt(ship)


def purchase(firm: TradingCompany, rules: Rulebook, design: Ship, tenure: Tenure) -> Deal:
    """A new ship, for cash or on a mortgage."""
    price, name = costs.price(vessel_of(design, rules)), design.name or design.hull
    exchange = "" if firm.ship.lost else " Your ship goes in part exchange."
    if tenure is Tenure.OWNED:
        return Deal(f"Buy the {name} outright", "Buy", _equity(firm) - price, design, tenure, exchange.strip())
    payment = f"{credits(costs.mortgage(principal(price, tenure, 0)))} a month."
    return Deal(f"Mortgage the {name}", "Buy", _equity(firm), design, tenure, payment + exchange)


def _sales(firm: TradingCompany, rules: Rulebook) -> Iterator[Deal]:
    if not free_to_change_ships(firm):
        return
    if not firm.ship.lost:
        yield Deal(f"Sell the {firm.name}", "Sell", _equity(firm), terms="Any loan is paid off.")
    for design in (sample.design for sample in rules.ships.values() if vessel_of(sample.design, rules).drive):
        yield from (purchase(firm, rules, design, tenure) for tenure in (Tenure.OWNED, Tenure.MORTGAGE))


def _refits(firm: TradingCompany, rules: Rulebook) -> Iterator[Deal]:
    """Each legal change costs what it adds to the price. One that adds nothing costs a month's maintenance in labor."""
    ship = firm.ship
    for label, design in () if ship.lost else _changes(ship.design, rules):
        vessel = vessel_of(design, rules)
        fits = vessel.free_cargo >= min(ship.hold, ship.hold - firm.free_hold)
        if vessel.drive and fits and not review_ship(vessel).breaches:
            added = costs.price(vessel) - ship.price
            terms = f"A week's work. Running costs become {credits(costs.monthly(vessel))} a month."
            yield Deal(label, "Refit", -(added if added > 0 else vessel.hull.maintenance), design, terms=terms)
    if not (ship.lost or ship.craft.rigged):
        cost, terms = percent_of(ship.price, CONTROL_RIG_PERCENT), "A week's work. It serves a Control Rig Implant."
        yield Deal("Adapt for a control rig", "Refit", -cost, ship.design, terms=terms, rigs=True)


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
