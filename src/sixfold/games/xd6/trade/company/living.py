"""What each day costs a crew with no ship, and anyone that they hire (Living Expenses and Salaries)."""

from sixfold.games.xd6.catalogue.vocabulary import State
from sixfold.games.xd6.people.person import WHOLE_FIGHT
from sixfold.games.xd6.people.profiles import Body
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.trade.company.crew import living
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import DAY, MONTH, Account, CompanyMember, TradingCompany


def _lodgers(firm: TradingCompany) -> list[CompanyMember]:
    """Whoever draws a wage pays their own way."""
    ashore = living(firm) if firm.ship.lost else []
    return [each for each in ashore if each.person.profile.body is Body.PERSON and not each.wage]


def _midnights(firm: TradingCompany, hours: int) -> int:
    return (firm.hour + hours) // DAY - firm.hour // DAY


def cost_of_living(firm: TradingCompany, rules: Rulebook, hours: int) -> int:
    """For the hours to come. Locals pay the monthly rate, and so does anyone who settles in for a month (house)."""
    standards, days = [rules.living[each.living] for each in _lodgers(firm)], _midnights(firm, hours)
    if firm.story.lodgings or hours >= MONTH:
        return sum(each.monthly for each in standards) * days * DAY // MONTH
    return sum(each.daily for each in standards) * days


def wages(firm: TradingCompany, hours: int) -> int:
    return sum(each.wage or 0 for each in living(firm)) * _midnights(firm, hours)


def pay_for_the_days(ref: XD6Referee, firm: TradingCompany, hours: int, embarked: bool) -> None:
    if not embarked:
        record_money(ref, firm, Account.SUNDRIES, -cost_of_living(firm, ref.rulebook, hours), "Board and lodging")
    record_money(ref, firm, Account.SALARIES, -wages(firm, hours), "Wages")


def go_hungry(firm: TradingCompany, rules: Rulebook) -> None:
    """Whoever lives at Starvation level is Fatigued, however much they rest."""
    for member in _lodgers(firm):
        if rules.living[member.living].fatigues:
            member.person.states[State.FATIGUED] = WHOLE_FIGHT
