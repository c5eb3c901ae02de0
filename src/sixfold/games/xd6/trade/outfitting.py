"""What the `regular` bot spends a profit on: armor, an implant, hired help and a refit."""

from collections.abc import Iterator

from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.trade.company.calendar import monthly_bills
from sixfold.games.xd6.trade.company.decisions import PortOrder
from sixfold.games.xd6.trade.company.state import CREW, DAY, TradingCompany
from sixfold.games.xd6.trade.desk import companions, shopping
from sixfold.games.xd6.trade.desk.actions import Action, Command, Desk
from sixfold.games.xd6.trade.desk.fields import key_of
from sixfold.games.xd6.trade.desk.menu import PartyBusiness
from sixfold.games.xd6.trade.shipyard import ChooseDeal, Deal, VisitShipyard
from sixfold.inputs.errors import InputError

_MONTHS_IN_HAND = 2
_REFIT = "Add a cryo-tube"  # it earns a fare, and can save a life
_ARMOR, _IMPLANT, _HELP = "Synthsilk Armor", "OmniComp Implant", "Native Guide"


def purchases(firm: TradingCompany, rules: Rulebook) -> Iterator[PortOrder]:
    """It keeps two months' bills in hand, and leaves slow work for days when the drive is recharging."""
    if (
        not firm.in_port
        or firm.owed
        or firm.cash < firm.opening_cash + _MONTHS_IN_HAND * sum(monthly_bills(firm).values())
    ):
        return
    for action, given in _wishes(Desk(firm, rules, CREW)):
        try:
            action.read(given)
        except InputError:  # this world does not make it, or the hero cannot take it
            continue
        yield PartyBusiness(firm, rules, Command(action, given))
    if not firm.ship.design.cryo_tubes and firm.charged_at - firm.hour >= 5 * DAY:
        yield from (yard for yard in VisitShipyard.offers(firm, rules) if choose_deal(ChooseDeal(yard.deals())))


def choose_deal(prompt: ChooseDeal) -> Deal | None:
    return next((deal for deal in prompt.deals if deal.label == _REFIT), None)


def _wishes(desk: Desk) -> Iterator[tuple[Action, dict[str, str]]]:
    firm, rules = desk.firm, desk.rules
    age, armor, implant = firm.world.tech_age, rules.find(rules.armor, _ARMOR), rules.find(rules.cybernetics, _IMPLANT)
    for member in desk.members:
        if not (hero := member.character):
            continue
        owned = any(line.item == _ARMOR for line in hero.equipment)
        if armor.made_in(age) and not owned and member.person.profile.armor < armor.protection:
            yield shopping.Buy(desk, member), {"item": key_of(_ARMOR)}
        if implant.made_in(age) and not hero.cybernetics and firm.charged_at - firm.hour >= 3 * DAY:
            yield shopping.FitImplant(desk, member), {"implant": key_of(_IMPLANT)}
    if not any(member.wage for member in firm.crew):
        yield companions.Hire(desk), {"profession": _HELP}
