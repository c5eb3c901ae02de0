"""Time, and the bills that it brings (Starship Operational Expenses)."""

from sixfold.dice.rolls import D3, D6, total
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.people import clock
from sixfold.games.xd6.people.between_scenes import lend, rest
from sixfold.games.xd6.people.medicine import hatch
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.trade import Tenure
from sixfold.games.xd6.trade.company.crew import gain_experience, let_crew_rest, refresh_hero_points
from sixfold.games.xd6.trade.company.crew_transfer import crew_returns
from sixfold.games.xd6.trade.company.decisions import PortOrder
from sixfold.games.xd6.trade.company.ledger import month_name, record_money
from sixfold.games.xd6.trade.company.living import go_hungry, pay_for_the_days
from sixfold.games.xd6.trade.company.ownership import own_outright
from sixfold.games.xd6.trade.company.state import MONTH, WEEK, Account, TraderEnding, TradingCompany

_SUPPLIES_LEFT, _GRACE = Source("Weeks of fuel and supplies left"), Source("Weeks before wear tells")
_EMERGENCY = Source("State emergency", rows={2: "The ship is called up"}, provenance=Provenance.HOUSE)
_SERVICE = Source("Weeks of service", provenance=Provenance.HOUSE)
_MONTHS_A_SERVICE = 6
_MONTHS_AN_ADVENTURE = 3  # house: this many months of plain trading count as an adventure, for XP
_VITAL = (Account.PROPELLANT, Account.ENDURANCE)


def pass_time(ref: XD6Referee, firm: TradingCompany, hours: int, embarked: bool = False) -> None:
    """Passengers who are `embarked` have paid for their living with their fare."""
    since, until = firm.hour, firm.hour + hours
    pay_for_the_days(ref, firm, hours, embarked)
    while not firm.ending and (month_end := (firm.hour // MONTH + 1) * MONTH) <= until:
        firm.hour = month_end - 1  # its bills belong to the month that is ending
        _close_month(ref, firm)
        firm.hour = month_end
        if not firm.ending:
            ref.chapter("{}", month_name(month_end // MONTH), weight=Weight.PART)
            until += _called_up(ref, firm)
    if not firm.ending:
        firm.hour = until
        let_crew_rest(ref, firm, until - since)
        _hatch_eggs(ref, firm, (until - since) * clock.HOUR)
        if not embarked:
            go_hungry(firm, ref.rulebook)


def _hatch_eggs(ref: XD6Referee, firm: TradingCompany, rounds: int) -> None:
    for member in firm.crew:
        due = 0 if member.person.dead else member.person.egg
        member.person.egg = max(due - rounds, 0)
        if 0 < due <= rounds:
            ref.say("The egg in {} hatches.", member.person, weight=Weight.MAJOR)
            host = lend(member.person, Person, encamped=True)
            hatch(ref, firm.setting, host)
            crew_returns(ref, firm, [host], firm.group)
            rest(ref, member.person, rounds - due)


def pass_minutes(ref: XD6Referee, firm: TradingCompany, minutes: int) -> None:
    hours, firm.minutes = divmod(firm.minutes + minutes, 60)
    if hours:
        pass_time(ref, firm, hours)


def bill(firm: TradingCompany, account: Account) -> int:
    amount = firm.ship.bills.get(account, 0)
    if account is Account.SALARIES and _all_partners(firm):
        return 0
    if account is Account.SALARIES and firm.half_crewed:
        return amount - amount * firm.spare_hands // firm.ship.craft.complement
    return amount


def _all_partners(firm: TradingCompany) -> bool:
    """Whether player characters and their robots are the whole crew, so that nobody needs a wage."""
    needed = firm.ship.craft.complement - firm.spare_hands * firm.half_crewed
    return len(firm.crew) >= needed and all(m.character or m.robot or m.wage is not None for m in firm.crew)


def months_prepaid(firm: TradingCompany) -> int:
    """The whole months of fuel and supplies that have been paid for in advance."""
    cost = bill(firm, Account.ENDURANCE)
    return firm.ship.prepaid // cost if cost else 0


def monthly_bills(firm: TradingCompany) -> dict[Account, int]:
    """What a month of flying costs, as things stand."""
    waived = {Account.MAINTENANCE: firm.skimping, Account.PROPELLANT: firm.skimmed}
    waived[Account.MORTGAGE] = not firm.ship.payments_left
    waived[Account.ENDURANCE] = months_prepaid(firm) > 0
    return {account: cost for account in firm.ship.bills if (cost := bill(firm, account)) and not waived.get(account)}


def settle(ref: XD6Referee, firm: TradingCompany, in_part: bool = False) -> None:
    """Pay all the overdue bills, if the cash covers them.

    With `in_part`, pay as many as it does cover: first any that would lose the ship, then fuel, then the oldest.
    """
    grace = ref.rulebook.trade.house.months_of_grace

    def urgency(account: Account) -> tuple[bool, bool, int]:
        return firm.owed[account] >= grace, account in _VITAL, firm.owed[account]

    if in_part or firm.cash >= firm.arrears:
        while due := [account for account in firm.owed if bill(firm, account) <= firm.cash]:
            _pay(ref, firm, max(due, key=urgency))
    if not any(account in firm.owed for account in _VITAL):
        firm.dry_at = None
    if Account.MAINTENANCE not in firm.owed and not firm.skimping:
        firm.worn_at = None


def grounded(firm: TradingCompany) -> bool:
    """Whether the ship has run out of fuel and supplies."""
    return firm.dry_at is not None and firm.hour >= firm.dry_at


def _pay(ref: Referee, firm: TradingCompany, account: Account) -> None:
    record_money(ref, firm, account, -bill(firm, account), "{}", account)
    firm.owed[account] -= 1
    if not firm.owed[account]:
        del firm.owed[account]
    if account is Account.MORTGAGE:
        firm.ship.payments_left -= 1
        if not firm.ship.payments_left:
            firm.owed.pop(account, None)
            own_outright(ref, firm)


def _close_month(ref: XD6Referee, firm: TradingCompany) -> None:
    bills = monthly_bills(firm)
    if months_prepaid(firm):
        firm.ship.prepaid -= bill(firm, Account.ENDURANCE)
        ref.say("This month's fuel and supplies were paid for in advance.")
    if not firm.flown:
        bills.pop(Account.PROPELLANT, None)
    if firm.ship.lost:
        firm.ending = TraderEnding.RUINED if firm.cash < 0 and not firm.story.refereed else None
    elif firm.ship.tenure is Tenure.SPONSORED:
        _share_with_sponsor(ref, firm, sum(bills.values()))
    else:
        firm.owed |= {account: firm.owed.get(account, 0) + 1 for account in bills}
        _face_creditors(ref, firm)
    _pay_for_laid_up_ships(ref, firm)
    if not firm.story.refereed:  # a person gives out experience, and says when an evening ends
        if firm.adventured or len(firm.worths) % _MONTHS_AN_ADVENTURE == 0:
            gain_experience(ref, firm)
        refresh_hero_points(firm)
    if (firm.hour // MONTH + 1) % _MONTHS_A_SERVICE == 0:
        firm.robots_due = any(member.person.profile.machine for member in firm.crew)
    firm.worths.append(firm.worth)
    firm.takings, firm.flown, firm.skimmed, firm.adventured = 0, False, False, False
    ref.say("The month closes with {} in hand.", credits(firm.cash), weight=Weight.MAJOR)


def _pay_for_laid_up_ships(ref: Referee, firm: TradingCompany) -> None:
    for ship in (each.ship for each in firm.laid_up if each.ship.payments_left):
        record_money(ref, firm, Account.MORTGAGE, -ship.bills[Account.MORTGAGE], "Mortgage on the {}", ship.craft)
        ship.payments_left -= 1
        ship.tenure = ship.tenure if ship.payments_left else Tenure.OWNED


def _face_creditors(ref: XD6Referee, firm: TradingCompany) -> None:
    grace = ref.rulebook.trade.house.months_of_grace
    settle(ref, firm, in_part=max(firm.owed.values(), default=0) >= grace)
    if firm.owed:
        unpaid = [f"{account.label.lower()} ({counted(months, 'month')})" for account, months in firm.owed.items()]
        ref.say("Unpaid: {}. At {} the ship is seized.", unpaid, counted(grace, "month"), weight=Weight.NOTICE)
    if max(firm.owed.values(), default=0) >= grace:
        firm.ending = TraderEnding.RUINED
    elif firm.dry_at is None and any(account in firm.owed for account in _VITAL):
        firm.dry_at = firm.hour + (weeks := ref.roll(D6, _SUPPLIES_LEFT, firm)) * WEEK
        ref.say("Fuel and supplies will last {}.", counted(weeks, "week"))
    if firm.worn_at is None and (firm.skimping or Account.MAINTENANCE in firm.owed):
        firm.worn_at = firm.hour + (weeks := ref.roll(D3, _GRACE, firm)) * WEEK
        ref.say("Without maintenance, throws to work the ship are at -1D in {}.", counted(weeks, "week"))


def _share_with_sponsor(ref: Referee, firm: TradingCompany, expenses: int) -> None:
    """The sponsor gets its expenses back from the takings, and half of what is left."""
    takings = max(firm.takings, 0)
    share = min(takings, expenses) + max(takings - expenses, 0) // 2
    record_money(ref, firm, Account.SPONSOR, -share, "The sponsor's expenses and share")


def _called_up(ref: Referee, firm: TradingCompany) -> int:
    """The hours that a subsidized ship gives to the state this month."""
    if firm.ship.tenure is not Tenure.SUBSIDY or firm.ship.lost:
        return 0
    if ref.roll(total(2), _EMERGENCY, firm) > 2:
        ref.say("The state has no call on the ship this month.", weight=Weight.MINOR)
        return 0
    weeks = ref.roll(D3, _SERVICE, firm)
    ref.say("The state calls in its subsidy: {} of unpaid relief work.", counted(weeks, "week"), weight=Weight.MAJOR)
    return weeks * WEEK


class PayBills(PortOrder):
    verb = "pay"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return any(bill(firm, account) <= firm.cash for account in firm.owed)

    def option(self) -> Option:
        return Option("Pay what bills you can", f"{credits(self.firm.arrears)} is overdue.", group="Ship")

    def carry_out(self, ref: XD6Referee) -> None:
        settle(ref, self.firm, in_part=True)


class PayInAdvance(PortOrder):
    verb = "prepay"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        affordable = 0 < cls.due(firm) <= firm.cash and Account.ENDURANCE not in firm.owed
        return affordable and firm.ship.tenure is not Tenure.SPONSORED and firm.in_port

    @staticmethod
    def due(firm: TradingCompany) -> int:
        """What one more month costs. A refit can leave part of a month already paid."""
        return bill(firm, Account.ENDURANCE) * (months_prepaid(firm) + 1) - firm.ship.prepaid

    def option(self) -> Option:
        months = months_prepaid(self.firm)
        paid = f" Paid so far: {counted(months, 'month')}." if months else ""
        detail = f"{credits(self.due(self.firm))} for a month. It is lost if the ship is lost or sold.{paid}"
        return Option("Pay for fuel and supplies in advance", detail, group="Ship")

    def carry_out(self, ref: XD6Referee) -> None:
        cost = self.due(self.firm)
        self.firm.ship.prepaid += cost
        record_money(ref, self.firm, Account.ENDURANCE, -cost, "A month's fuel and supplies, in advance")


class SailHalfCrewed(PortOrder):
    verb = "half-crew"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        """Crew can be laid off only in the first half of a month, so that nobody works most of one unpaid."""
        timely = firm.half_crewed or firm.hour % MONTH < MONTH // 2
        return timely and firm.spare_hands > 0 and Account.SALARIES not in firm.owed and firm.in_port

    def option(self) -> Option:
        firm = self.firm
        if firm.half_crewed:
            return Option("Hire a full crew", "Hands to spare, in case of casualties.", group="Ship")
        saved = credits(firm.ship.bills[Account.SALARIES] * firm.spare_hands // firm.ship.craft.complement)
        detail = (
            f"Saves {saved} a month and frees {counted(firm.spare_hands, 'berth')}. Below half a crew, all is at -1D."
        )
        return Option("Sail half-crewed", detail, group="Ship")

    def carry_out(self, ref: XD6Referee) -> None:
        self.firm.half_crewed = not self.firm.half_crewed
        ref.say("The {} will sail {}.", self.firm, "half-crewed" if self.firm.half_crewed else "fully crewed")


class SkipMaintenance(PortOrder):
    verb = "skimp"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return firm.ship.tenure is not Tenure.SPONSORED and firm.in_port

    def option(self) -> Option:
        cost = credits(self.firm.ship.bills[Account.MAINTENANCE])
        if self.firm.skimping:
            return Option("Resume maintenance", f"{cost} a month, and as much now if any was missed.", group="Ship")
        return Option("Skip maintenance", f"Saves {cost} a month; soon the ship is worked at -1D.", group="Ship")

    def carry_out(self, ref: XD6Referee) -> None:
        firm = self.firm
        firm.skimping = not firm.skimping
        ref.say("Maintenance is {}.", "put off" if firm.skimping else "resumed")
        if not firm.skimping and firm.worn_at is not None:
            firm.owed[Account.MAINTENANCE] = max(firm.owed.get(Account.MAINTENANCE, 0), 1)
            settle(ref, firm)
