"""Where and when the party is, and who has the next word."""

from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rulings.levers import Dial
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.generators.travel import Route, fastest_route, parsecs
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.trade import Passage
from sixfold.games.xd6.trade import transit
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.crew import living
from sixfold.games.xd6.trade.company.ledger import Arrived, date, duration, record_money
from sixfold.games.xd6.trade.company.living import cost_of_living, wages
from sixfold.games.xd6.trade.company.ports import call_at_port
from sixfold.games.xd6.trade.company.state import CREW, DAY, Account, AgendaItem, Market, TraderEnding
from sixfold.games.xd6.trade.desk.actions import Action, Desk, Fields, Values
from sixfold.games.xd6.trade.desk.fields import Choose, Switch, Text, terms
from sixfold.games.xd6.trade.desk.kit import afford
from sixfold.inputs.errors import InputError

_TIME = "Time and place"


class PassTime(Action):
    verb, group, button = "wait", _TIME, "Let it pass"
    label, detail = "Let time pass", "Wounds heal, and living costs, wages and the ship's bills fall due."

    def fields(self) -> Fields:
        return {"days": Dial("Days", 0, 360, 1), "hours": Dial("And hours", 0, 23, 0)}

    def check(self, values: Values) -> None:
        if not values["days"] + values["hours"]:
            raise InputError("let at least an hour pass", ("hours",))

    def outlook(self, values: Values) -> str:
        hours = values["days"] * DAY + values["hours"]
        cost = cost_of_living(self.firm, self.rules, hours) + wages(self.firm, hours)
        return f"It will be {date(self.firm.hour + hours)}. Living and wages come to {credits(cost)}."

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        ref.say("Time passes: {}.", duration(hours := values["days"] * DAY + values["hours"]))
        pass_time(ref, self.firm, hours)


class SetPlace(Action):
    verb, group, button = "place", _TIME, "Set the scene"
    label, detail = "Set the scene", "No time passes, and no fare is paid."

    def fields(self) -> Fields:
        firm = self.firm
        worlds = {star.hex: Option(f"{star.name} ({star.hex})") for star in firm.stars}
        return {
            "place": Text("Where they are", firm.story.place, 60),
            "world": Choose("On", worlds, firm.at),
            "lodgings": Switch("They are locals here, and pay for living at the monthly rate", firm.story.lodgings),
        }

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        firm, origin = self.firm, self.firm.at
        firm.story.place, firm.story.lodgings = values["place"], values["lodgings"]
        if values["world"] != origin:
            firm.at, firm.market = values["world"], Market()
            ref.tell(Arrived(firm.hour, firm.world.name, firm.at, origin))
        if firm.story.place:
            ref.say("{}", firm.story.place, weight=Weight.HEADING)


class Travel(Action):
    """An uneventful voyage. To fly one by the book, with its throws and encounters, the computer takes a turn."""

    verb, group, button = "travel", _TIME, "Go"
    label = "Travel"

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return desk.is_referee or (desk.seat == CREW and desk.firm.afoot and not desk.firm.story.refereed)

    def fields(self) -> Fields:
        firm = self.firm
        stars = sorted((star for star in firm.stars if star.hex != firm.at), key=lambda star: parsecs(firm.world, star))
        worlds = {
            star.hex: Option(f"{star.name} ({star.hex})", f"{counted(parsecs(firm.world, star), 'parsec')}")
            for star in stars
        }
        passage = {"passage": Choose("Passage", terms(Passage), Passage.REGULAR.value)} if firm.ship.lost else {}
        return {"world": Choose("To", worlds), **passage}

    def _route(self, values: Values) -> tuple[Route, int]:
        firm, tables = self.firm, self.rules.trade
        route = fastest_route(firm.chart, firm.world, firm.star(values["world"]), firm.ship.drive)
        if route is None:
            raise InputError("no chain of transits reaches it", ("world",))
        if firm.ship.lost:
            return route, tables.fares[Passage(values["passage"])] * len(route.legs) * len(living(firm))
        return route, route.parsecs * tables.house.route_a_parsec

    def check(self, values: Values) -> None:
        afford(self.firm, self._route(values)[1])

    def outlook(self, values: Values) -> str:
        route, cost = self._route(values)
        goal = route.legs[-1].end
        world = f"{goal.settlement.label}, {goal.trade_class.label}, {goal.tech_age.label}"
        return f"{counted(len(route.legs), 'transit')}, {counted(route.days, 'day')} and {credits(cost)}. {world}."

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        firm, origin, (route, cost) = self.firm, self.firm.at, self._route(values)
        record_money(ref, firm, Account.SUNDRIES, -cost, "The voyage to {}", route.legs[-1].end)
        firm.flown |= not firm.ship.lost
        pass_time(ref, firm, route.days * DAY, embarked=True)
        firm.at, firm.market, firm.course = values["world"], Market(), []
        firm.story.place, firm.story.lodgings = "", False
        ref.tell(Arrived(firm.hour, firm.world.name, firm.at, origin))
        if not firm.ship.lost:
            transit.make_port(ref, firm)
            firm.agenda = []
        elif firm.in_port:
            call_at_port(ref, firm)
            firm.agenda.append(AgendaItem.ARRIVAL)


class OpenPort(Action):
    verb, group = "port", _TIME
    label = "Trade, repair or fly"
    detail = "The party gives orders by the book, until the ship leaves or the port is closed."

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return not (desk.firm.ship.lost or desk.firm.story.open_port) and bool(living(desk.firm))

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        self.firm.story.open_port = self.firm.at


class ClosePort(Action):
    verb, group = "shut", _TIME
    label = "Close the port"

    @classmethod
    def possible(cls, desk: Desk) -> bool:
        return bool(desk.firm.story.open_port)

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        self.firm.story.open_port = ""


class ComputersTurn(Action):
    verb, group, when_idle = "computer", "The campaign", True
    label = "Let the computer referee one order"
    detail = "The crew trades, flies or takes a job by the book. Then the table is yours again."

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        self.firm.story.computers_turn = True


class EndCampaign(Action):
    verb, group = "end", "The campaign"
    label = "End the campaign"

    def fields(self) -> Fields:
        return {"sure": Switch("This is the last evening: the save can be read, but not played on")}

    def check(self, values: Values) -> None:
        if not values["sure"]:
            raise InputError("the campaign ends only if you say that this is its last evening", ("sure",))

    def carry_out(self, ref: XD6Referee, values: Values) -> None:
        firm = self.firm
        ahead = TraderEnding.AHEAD if firm.worth > firm.opening_cash else TraderEnding.BEHIND
        firm.ending, firm.story.computers_turn = ahead if living(firm) else TraderEnding.DEAD, True
