"""Ordering a ship from the yard, to a design from the library."""

from sixfold.engine.rules.prompts import Option
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.designs.ship import Ship
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.ships.summary import summarise_ship
from sixfold.games.xd6.tables.trade import Tenure
from sixfold.games.xd6.trade.company.ledger import signed
from sixfold.games.xd6.trade.company.ownership import company_ship, vessel_of
from sixfold.games.xd6.trade.desk.actions import Action, Desk, Fields, Values
from sixfold.games.xd6.trade.desk.fields import Choose, ChooseDesign, own_design
from sixfold.games.xd6.trade.desk.kit import afford
from sixfold.games.xd6.trade.shipyard import Deal, VisitShipyard, close_deal, free_to_change_ships, purchase
from sixfold.inputs.errors import InputError, inside


class OrderShip(Action):
    verb, group, button = "order-ship", "The party", "Order it"
    label, detail = "Order a ship", "The yard builds any legal design that has FTL Engines."

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return VisitShipyard.possible(desk.firm)

    def fields(self) -> Fields:
        samples = {id: Option(each.name, group="Sample ships") for id, each in self.rules.ships.items()}
        terms = {Tenure.MORTGAGE.value: Option("On a mortgage"), Tenure.OWNED.value: Option("For cash")}
        return {"design": ChooseDesign("Design", samples, library=["ship"]), "terms": Choose("Terms", terms)}

    def _deal(self, values: Values) -> Deal:
        with inside("design"):
            design = own_design(values["design"], Ship) or self.rules.ships[values["design"]].design
            summarise_ship(vessel_of(design, self.rules)).refuse_if_illegal()
            company_ship(design, "", self.rules)
        return purchase(self.firm, self.rules, design, Tenure(values["terms"]))

    def check(self, values: Values) -> None:
        if not free_to_change_ships(self.firm):
            raise InputError("empty the hold and clear the bills first")
        deal = self._deal(values)
        if deal.tenure is Tenure.MORTGAGE and -deal.amount > max(self.firm.cash, 0):
            raise InputError(f"the loan on your ship is {credits(-deal.amount)} more than the yard would pay for it")
        afford(self.firm, -deal.amount)

    def outlook(self, values: Values) -> str:
        deal = self._deal(values)
        return f"{deal.label}: {signed(deal.amount)}. {deal.terms}".strip()

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        close_deal(ref, self.firm, self._deal(values))
