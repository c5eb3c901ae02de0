"""Orders about the crew's own kit and talents."""

from sixfold.engine.rules.events import joined
from sixfold.engine.rules.prompts import Option
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.people.between_scenes import price_of_restocking, restock
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.referee_calls import CALL_DETAIL, CALL_TITLE, call_on_referee, open_calls
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.trade.company.crew import living, up_and_about
from sixfold.games.xd6.trade.company.decisions import PortOrder
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import Account, TradingCompany


class Restock(PortOrder):
    """Replace spent ammunition, grenades and drugs at catalogue prices, and recharge tools."""

    verb = "restock"

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list["Restock"]:
        order = cls(firm, rules)
        prices = order.prices if firm.in_port else {}
        return [order] if prices and sum(prices.values()) <= max(firm.cash, 0) else []

    @property
    def prices(self) -> dict[str, int]:
        """By the name of each who is short of something."""
        people = (member.person for member in living(self.firm))
        return {each.name: price for each in people if (price := price_of_restocking(each, self.rules)) is not None}

    @property
    def cost(self) -> int:
        return sum(self.prices.values())

    def option(self) -> Option:
        return Option("Restock the crew's kit", f"{credits(self.cost)}, for {joined(self.prices)}.", group="Crew")

    def carry_out(self, ref: XD6Referee) -> None:
        ref.say("Fresh supplies for {}.", list(self.prices))
        record_money(ref, self.firm, Account.SUNDRIES, -self.cost, "Ammunition and supplies")
        for member in living(self.firm):
            restock(member.person)


class CallOnReferee(PortOrder):
    verb = "referee"
    person: Person

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list["CallOnReferee"]:
        people = (member.person for member in up_and_about(firm))
        return [cls(firm, rules, person) for person in people if open_calls(firm.setting, person)]

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.person.id}"

    def option(self) -> Option:
        return Option(f"{CALL_TITLE}: {self.person.name}", f"{CALL_DETAIL}.", group="Crew")

    def carry_out(self, ref: XD6Referee) -> None:
        call_on_referee(ref, self.firm.setting, self.person)
