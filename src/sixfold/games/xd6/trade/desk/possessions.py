"""What the party owns besides its kit: ships, vehicles, and things that are in no catalogue."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Self

from msgspec.structs import replace

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rulings.levers import Dial
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.trade import Tenure
from sixfold.games.xd6.trade import transit
from sixfold.games.xd6.trade.company.crew import living
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.ownership import TERMS, acquire, company_ship, lose_ship
from sixfold.games.xd6.trade.company.shipping import open_market
from sixfold.games.xd6.trade.company.state import CREW, Account, CompanyShip, LaidUp, TradingCompany
from sixfold.games.xd6.trade.desk import cast
from sixfold.games.xd6.trade.desk.actions import Action, Desk, Fields, Values
from sixfold.games.xd6.trade.desk.fields import Choose, Text
from sixfold.games.xd6.trade.desk.kit import afford
from sixfold.games.xd6.trade.shipyard import free_to_change_ships
from sixfold.inputs.errors import InputError, inside

_GROUP = "Ships and vehicles"


def _ship_names(firm: TradingCompany) -> list[str]:
    return [*([] if firm.ship.lost else [firm.name]), *(each.ship.craft.name for each in firm.laid_up)]


class GiveShip(Action):
    verb, group, button = "ship", _GROUP, "Hand it over"
    label = "Give them a ship"

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return bool(living(desk.firm))

    @property
    def detail(self) -> str:
        return "" if self.firm.ship.lost else "It is laid up at this world, until they go aboard."

    def fields(self) -> Fields:
        offers = {key: option for key, (option, _) in cast.ships(self.desk).items()}
        tenures = {each.value: Option(each.label, TERMS[each]) for each in Tenure}
        return {
            "ship": Choose("Ship", offers, library=[cast.SHIP]),
            "name": Text("Its name", most=60),
            "tenure": Choose("How they come by it", tenures),
        }

    def _ship(self, values: Values) -> CompanyShip:
        option, design = cast.ships(self.desk)[values["ship"]]
        with inside("ship"):
            return company_ship(design, values["name"] or option.label, self.rules)

    def check(self, values: Values) -> None:
        if self._ship(values).craft.name in _ship_names(self.firm):
            raise InputError("give a name that none of their ships has", ("name",))

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        firm, own = self.firm, self.firm.ship
        firm.ship = self._ship(values)
        acquire(ref, firm, Tenure(values["tenure"]))
        if own.lost:
            transit.make_port(ref, firm)
            firm.agenda = []
        else:
            firm.laid_up.append(LaidUp(firm.ship, firm.at))
            firm.ship = own


class LayUp(Action):
    verb, group, button = "lay-up", _GROUP, "Lay it up"
    detail = "It stays at this world, and costs nothing but its mortgage (house). The party pays for its own living."

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return bool(desk.firm.story.party) and not desk.firm.ship.lost

    @property
    def label(self) -> str:
        return f"Lay up the {self.firm.name}"

    def check(self, values: Values) -> None:
        if not free_to_change_ships(self.firm):
            raise InputError(f"first empty the hold of the {self.firm.name}, and pay its overdue bills")

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        firm = self.firm
        firm.laid_up.append(LaidUp(firm.ship, firm.at, firm.invested))
        firm.ship = replace(firm.ship, craft=replace(firm.ship.craft))
        lose_ship(ref, firm, f"is laid up at {firm.world.name}")


class GoAboard(LayUp):
    verb, button = "board", "Go aboard"
    detail = "Any ship that they leave is laid up here in its place."

    other: LaidUp

    @classmethod
    def offers(cls, desk: Desk) -> Iterable[Self]:
        here = (each for each in desk.firm.laid_up if each.at == desk.firm.at)
        return [cls(desk, each) for each in here if desk.is_referee or desk.seat == CREW]

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.firm.laid_up.index(self.other) + 1}"

    @property
    def label(self) -> str:
        return f"Go aboard the {self.other.ship.craft.name}"

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        firm, ashore = self.firm, self.firm.ship.lost
        firm.laid_up.remove(self.other)
        if not ashore:
            super().carry_out(ref, values)
        firm.ship, firm.invested = self.other.ship, self.other.invested
        ref.say("The crew goes aboard the {}.", firm, weight=Weight.MAJOR)
        if ashore:
            open_market(ref, firm)


class BuyVehicle(Action):
    verb, group, button = "vehicle", _GROUP, "Buy"
    label = "Buy a vehicle"

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        age = desk.firm.world.tech_age
        return desk.firm.in_port and any(each.made_in(age) for each in desk.rules.vehicles.values())

    def fields(self) -> Fields:
        made = ((id, each) for id, each in self.rules.vehicles.items() if each.made_in(self.firm.world.tech_age))
        return {"vehicle": Choose("Vehicle", {id: Option(each.name, credits(each.cost)) for id, each in made})}

    def check(self, values: Values) -> None:
        afford(self.firm, self.rules.vehicles[values["vehicle"]].cost)

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        model = self.rules.vehicles[values["vehicle"]]
        self.firm.story.vehicles.append(model.name)
        record_money(ref, self.firm, Account.SUNDRIES, -model.cost, "The party buys a vehicle, the {}", model)


class TakeAway(Action):
    verb, group, button = "lose", _GROUP, "It is gone"
    label, detail = "Take something away", "It is sold, lost or handed over. A ship's loan and cargo go with it."

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return bool(cls(desk)._owned())

    def _owned(self) -> dict[str, tuple[str, Callable[[], None] | None]]:
        """Each with what removes it, but for the ship that they are aboard."""
        firm, story = self.firm, self.firm.story
        owned: list[tuple[str, Callable[[], None] | None]] = [
            *((name, partial(names.remove, name)) for names in (story.things, story.vehicles) for name in names),
            *((f"The {each.ship.craft.name}", partial(firm.laid_up.remove, each)) for each in firm.laid_up),
            *([] if firm.ship.lost else [(f"The {firm.name}", None)]),
        ]
        return {str(number): each for number, each in enumerate(owned, 1)}

    def fields(self) -> Fields:
        offers = {key: Option(name) for key, (name, _) in self._owned().items()}
        return {"what": Choose("What", offers), "price": Dial("Credits that they get for it", 0, 10**10, 0)}

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        name, remove = self._owned()[values["what"]]
        if remove:
            remove()
            ref.say("No longer the party's: {}.", name.rstrip("."), weight=Weight.MAJOR)
        else:
            lose_ship(ref, self.firm, "is no longer theirs")
        record_money(ref, self.firm, Account.CAPITAL, values["price"], "Sold: {}", name.rstrip("."))
