"""Getting a ship, paying for it and losing it (Finances)."""

from msgspec.structs import replace

from sixfold.dice.rolls import D6, total
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.crews.hiring import rules_of
from sixfold.games.xd6.designs.base import percent_of
from sixfold.games.xd6.designs.ship import Category, Ship
from sixfold.games.xd6.people.person import stand_in
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.ships import costs
from sixfold.games.xd6.ships.build import BuiltShip, build_ship
from sixfold.games.xd6.space.fitting_out import crewed_ship
from sixfold.games.xd6.tables.trade import Tenure
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.crew import best_throw
from sixfold.games.xd6.trade.company.decisions import HowMany, PortOrder
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import CREW, DAY, Account, CompanyShip, Manifest, TradingCompany
from sixfold.inputs.errors import InputError

SHIP_ID = "ship"
FIRE_SALE_PERCENT = 50
_DEMILITARIZED = 2  # house: steps of Guns
_REFIT = Source("Making a wreck spaceworthy")
_REFIT_COST = Source("Refit, in percent of the price", provenance=Provenance.HOUSE)
_FLAWS, _QUIRKS = Source("Number of flaws"), Source("Number of quirks")
_BILLS = {"Propellant": Account.PROPELLANT, "Endurance": Account.ENDURANCE, "Salaries": Account.SALARIES}
TERMS = {
    Tenure.SUBSIDY: "The state pays part of the price, and may call on the ship in an emergency.",
    Tenure.MORTGAGE: "Twice the price, over twenty years.",
    Tenure.FIRE_SALE: "Half price, on a mortgage, with some of its guns stripped out.",
    Tenure.SALVAGE: "A wreck with flaws and quirks. The bank lends the 10 to 20% that its refit costs.",
    Tenure.SPONSORED: "A sponsor meets the running costs and takes half of the profit, until you buy it out.",
    Tenure.PATRON: "Yours, for a dangerous service.",
    Tenure.STOLEN: "Yours until a patrol boards it.",
    Tenure.OWNED: "Yours, with nothing to pay.",
}


def vessel_of(design: Ship, rules: Rulebook, flaws: list[Category] | None = None) -> BuiltShip:
    """Build a design, with each flaw lowering its column by one step."""
    steps = {c: design.steps.get(c, 0) - (flaws or []).count(c) for c in Category}
    return build_ship(replace(design, steps=steps) if flaws else design, rules_of(design, rules))


def company_ship(design: Ship, name: str, rules: Rulebook, flaws: list[Category] | None = None) -> CompanyShip:
    sound, vessel = vessel_of(design, rules), vessel_of(design, rules, flaws)
    if vessel.drive is None:
        raise InputError("a free trader's ship needs FTL Engines")
    craft = crewed_ship(vessel, SHIP_ID, name, [stand_in("", CREW, {})], {})
    bills = dict.fromkeys((*_BILLS.values(), Account.MAINTENANCE), 0)
    for charge in costs.monthly_charges(sound):
        bills[_BILLS.get(charge.label, Account.MAINTENANCE)] += charge.amount
    return CompanyShip(
        design=design,
        craft=replace(craft, crew=[]),
        price=costs.price(sound),
        hold=max(int(vessel.free_cargo), 0),
        berths=vessel.berths,
        drive=vessel.drive,
        pace=str(vessel.travel.time),
        bills=bills,
        flaws=list(flaws or ()),
        endurance=int(vessel.row(Category.ENDURANCE).endurance_days * DAY),
        lands=vessel.lands or bool(vessel.craft),
    )


def principal(price: int, tenure: Tenure, subsidy: int) -> int:
    """The amount borrowed to get a ship in this way. It is 0 for salvage, whose loan is rolled."""
    shares = {Tenure.MORTGAGE: 100, Tenure.SUBSIDY: 100 - subsidy, Tenure.FIRE_SALE: FIRE_SALE_PERCENT}
    return percent_of(price, shares.get(tenure, 0))


def acquire(ref: XD6Referee, firm: TradingCompany, tenure: Tenure) -> None:
    """Give the crew a new ship of its design, with the loan, flaws and quirks that go with `tenure`."""
    old = firm.ship
    loan, flaws = principal(old.price, tenure, firm.subsidy), [Category.GUNS] * _DEMILITARIZED
    if tenure is Tenure.SALVAGE:
        loan, flaws = percent_of(old.price, ref.roll(total(2, 8), _REFIT_COST, firm)), _find_flaws(ref, firm)
    flawed = tenure in (Tenure.SALVAGE, Tenure.FIRE_SALE)
    firm.ship = ship = company_ship(old.design, firm.name, ref.rulebook, flaws if flawed else None)
    ship.tenure, ship.craft.rigged, ship.craft.shield = tenure, old.craft.rigged, old.craft.shield
    ref.say("The crew takes over the {}. {}: {}", firm, tenure, TERMS[tenure], weight=Weight.MAJOR)
    if tenure is Tenure.SALVAGE:
        for _ in range(ref.roll(D6, _QUIRKS, firm)):
            if (quirk := ref.consult(ref.rulebook.trade.quirks, firm)) not in ship.quirks:
                ship.quirks.append(quirk)
                ref.say("A quirk: {}.", quirk)
        _weaken_armor(ship)
    if loan:
        ship.bills[Account.MORTGAGE], ship.payments_left = costs.mortgage(loan), costs.MORTGAGE_MONTHS
        ref.say("The bank lends {}, at {} a month.", credits(loan), credits(costs.mortgage(loan)))


def _find_flaws(ref: Referee, firm: TradingCompany) -> list[Category]:
    if best_throw(firm, Skill.TECHNOLOGY, _REFIT, (Activity.REPAIR, Activity.SALVAGE), ("Salvage", -2)).run(ref):
        return []
    flaws = [ref.pick(list(Category)) for _ in range(ref.roll(D6, _FLAWS, firm))]
    ref.say("The refit leaves {}, each a step down: {}.", counted(len(flaws), "flaw"), flaws)
    return flaws


def _weaken_armor(ship: CompanyShip) -> None:
    change = sum(quirk.armor for quirk in ship.quirks)
    ship.craft.armor_rows = tuple((regular + change, *rest) for regular, *rest in ship.craft.armor_rows)


def rebuild(ship: CompanyShip, design: Ship, rules: Rulebook) -> None:
    """Work the ship's figures out again for a design. Its damage, flaws, quirks and loan stay as they are."""
    old, new = ship.craft, company_ship(design, ship.craft.name, rules, ship.flaws)
    torpedoes = min(old.torpedoes, new.craft.torpedoes)
    ship.craft = replace(new.craft, damage=old.damage, torpedoes=torpedoes, rigged=old.rigged, shield=old.shield)
    ship.hold, ship.berths, ship.endurance, ship.lands = new.hold, new.berths, new.endurance, new.lands
    if design != ship.design:
        ship.design, ship.price, ship.drive, ship.pace = design, new.price, new.drive, new.pace
        ship.bills |= new.bills
    _weaken_armor(ship)


def lose_ship(ref: Referee, firm: TradingCompany, how: str = "is lost, with all that it carried") -> None:
    """Lose the ship and everything aboard. The bank's insurer settles any loan (house)."""
    firm.ship.lost, firm.ship.bills, firm.ship.payments_left, firm.ship.prepaid = True, {}, 0, 0
    firm.lots, firm.manifest, firm.owed, firm.agenda, firm.course = [], Manifest(), {}, [], []
    firm.bound_for, firm.invested, firm.dry_at, firm.worn_at, firm.half_crewed = "", 0, None, None, False
    firm.stocked_at = None
    ref.say("The {} {}.", firm, how, weight=Weight.MAJOR)


def debt(ship: CompanyShip) -> int:
    """What would clear the loan, or buy out the sponsor, today."""
    if ship.tenure is Tenure.SPONSORED:
        return ship.price
    return ship.bills.get(Account.MORTGAGE, 0) * ship.payments_left // 2


class PayOff(PortOrder):
    verb = "pay-off"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        ship = firm.ship
        least = debt(ship) if ship.tenure is Tenure.SPONSORED else min(debt(ship), 2 * sum(ship.bills.values()))
        return 0 < least <= firm.cash and not firm.owed and firm.in_port

    def option(self) -> Option:
        owing = credits(debt(self.firm.ship))
        if self.firm.ship.tenure is Tenure.SPONSORED:
            return Option("Buy the ship from its sponsor", owing, group="Ship")
        return Option("Pay down the loan", f"{owing} would clear it. Any part lowers the payments.", group="Ship")

    def carry_out(self, ref: XD6Referee) -> None:
        firm, ship = self.firm, self.firm.ship
        paid = owing = debt(ship)
        if ship.tenure is not Tenure.SPONSORED:
            paid = ref.ask(CREW, HowMany("Pay off how much?", f"{credits(owing)} is owed.", min(owing, firm.cash), 0))
            ship.bills[Account.MORTGAGE] = -(-2 * (owing - paid) // ship.payments_left)
        firm.invested += paid
        record_money(ref, firm, Account.CAPITAL, -paid, "Paid toward the ship")
        if paid == owing:
            own_outright(ref, firm)


def own_outright(ref: Referee, firm: TradingCompany) -> None:
    firm.ship.tenure, firm.ship.payments_left = Tenure.OWNED, 0
    ref.say("The {} belongs to its crew.", firm, weight=Weight.MAJOR)


class MendFlaw(PortOrder):
    verb = "mend"

    flaw: Category

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list["MendFlaw"]:
        orders = (cls(firm, rules, flaw) for flaw in dict.fromkeys(firm.ship.flaws))
        return [order for order in orders if order.cost <= firm.cash and firm.in_port]

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.flaw.value}"

    @property
    def cost(self) -> int:
        """What a step of that column adds to a new hull's price."""
        return percent_of(vessel_of(self.firm.ship.design, self.rules).hull.cost, costs.step_percent(self.flaw, 1))

    def option(self) -> Option:
        return Option(f"Restore a step of {self.flaw.label}", credits(self.cost), group="Ship")

    def carry_out(self, ref: XD6Referee) -> None:
        firm, ship = self.firm, self.firm.ship
        ship.flaws.remove(self.flaw)
        rebuild(ship, ship.design, self.rules)
        firm.invested += self.cost
        record_money(ref, firm, Account.CAPITAL, -self.cost, "A step of {} is restored", self.flaw)
