"""The orders for leaving a world: where to fly, by what course, and a tow when the ship cannot."""

from collections.abc import Sequence

from sixfold.dice.rolls import D3
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Band, Odds, Option, PickOne
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.generators.travel import fastest_route, in_reach, parsecs
from sixfold.games.xd6.generators.worlds import World
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.tables.trade import Goods
from sixfold.games.xd6.trade.company.calendar import grounded, pass_minutes, pass_time
from sixfold.games.xd6.trade.company.decisions import PortOrder
from sixfold.games.xd6.trade.company.ledger import Arrived, duration, record_money
from sixfold.games.xd6.trade.company.ownership import vessel_of
from sixfold.games.xd6.trade.company.ports import spell_glut
from sixfold.games.xd6.trade.company.repairs import flies
from sixfold.games.xd6.trade.company.shipping import (
    bookings,
    lift_off,
    spell_manifest,
)
from sixfold.games.xd6.trade.company.state import CREW, WEEK, Account, AgendaItem, Market, TradingCompany
from sixfold.games.xd6.trade.company.stores import cast_off, lasts_for
from sixfold.games.xd6.trade.encounters.ships import raider_chance
from sixfold.games.xd6.trade.market import demand
from sixfold.games.xd6.trade.transit import make_port, navigation_tries, weak_well

_PLOT, _TOW = Source("Plotting a route"), Source("Weeks before a tug comes", provenance=Provenance.HOUSE)
_MOST_LISTED = 4
_PLOTTING = 30  # minutes


def spell_world(firm: TradingCompany, world: World, rules: Rulebook) -> str:
    if not world.population:
        return f"{world.settlement.label} {world.trade_class.label} world, with no port."
    dice = {goods: sum(die.amount for die in demand(firm, world, goods, rules)) for goods in Goods}
    prices = [f"{goods.value} {'dear' if net > 0 else 'cheap'}" for goods, net in dice.items() if net]
    kind = ", ".join((world.settlement.label, world.trade_class.label, *world.tags))
    return f"{kind}{': ' if prices else ''}{', '.join(prices)}. {spell_glut(firm, world, rules)}".strip()


class Depart(PortOrder):
    """Fly to a world. One that is not `listed` is offered only on the map."""

    verb = "go"

    goal: World
    listed: bool = True

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list["Depart"]:
        """The next stop of any course comes first, then ports from the safest down."""
        if grounded(firm) or not flies(firm):
            return []
        goals = [leg.end for leg in in_reach(firm.chart, firm.world, firm.ship.drive) if lasts_for(firm, leg.parsecs)]
        goals.sort(key=lambda goal: ([goal.hex] != firm.course[:1], not goal.population, raider_chance(goal, rules)))
        return [cls(firm, rules, goal, place < _MOST_LISTED) for place, goal in enumerate(goals)]

    @property
    def key(self) -> str:
        return self.goal.hex

    def option(self) -> Option:
        firm, goal, raider = self.firm, self.goal, raider_chance(self.goal, self.rules)
        bands = {Band(Tone.GOOD, "No raider"): 1 - raider, Band(Tone.WORST, "Pirate or hostile ship"): raider}
        odds = Odds("On arrival", lambda: {band: share for band, share in bands.items() if share})
        label = f"Fly to {goal.name} ({goal.hex})" + (", on your course" if [goal.hex] == firm.course[:1] else "")
        detail = f"{counted(parsecs(firm.world, goal), 'parsec')}. {spell_world(firm, goal, self.rules)}"
        return Option(label, detail, goal.hex, odds, [Effect(Stroke.MOVE, goal.hex, firm.at)], "Leave", self.listed)

    def carry_out(self, ref: XD6Referee) -> None:
        firm, goal = self.firm, self.goal
        self._recharge(ref)
        if firm.ending:
            return
        firm.manifest, firm.market, firm.bound_for, firm.flown = bookings(firm), Market(), goal.hex, True
        cast_off(firm)
        lift_off(ref, firm)
        if firm.in_port and not (firm.own_routes or weak_well(goal, self.rules)):
            route = parsecs(firm.world, goal) * self.rules.trade.house.route_a_parsec
            record_money(ref, firm, Account.SUNDRIES, -route, "A route to {}", goal)
        else:
            tries = navigation_tries(ref, firm, _PLOT)
            ref.say("The crew plots its own route, in {}.", counted(tries, "try", "tries"))
            pass_minutes(ref, firm, _PLOTTING * tries)
        ref.say("The {} leaves for {}, carrying {}.", firm, goal, spell_manifest(firm.manifest))
        firm.agenda += [AgendaItem.TRAFFIC, AgendaItem.TRANSIT, AgendaItem.TRAFFIC, AgendaItem.LAND]

    def _recharge(self, ref: XD6Referee) -> None:
        firm = self.firm
        if (left := firm.charged_at - firm.hour) > 0 and firm.second_jump and firm.ship.craft.special(Move.SECOND_JUMP):
            firm.second_jump = False
            ref.say("The second drive saves the wait.")
            return
        firm.second_jump = True
        if left > 0:
            ref.say("The drive needs {} more to recharge.", duration(left))
            pass_time(ref, firm, left)


class PlotOwnRoutes(PortOrder):
    verb = "routes"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return firm.in_port

    def option(self) -> Option:
        if self.firm.own_routes:
            return Option("Buy routes", f"{credits(self.rules.trade.house.route_a_parsec)} a parsec.", group="Ship")
        return Option("Plot your own routes", "No fee: a Vehicles throw, and half an hour a try.", group="Ship")

    def carry_out(self, ref: XD6Referee) -> None:
        self.firm.own_routes = not self.firm.own_routes
        ref.say("The crew will {} its routes.", "plot" if self.firm.own_routes else "buy")


class CallForTow(PortOrder):
    """The way out of an empty system for a ship that cannot leave it (house)."""

    verb = "tow"

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list["CallForTow"]:
        return [] if firm.in_port or Depart.offers(firm, rules) else [cls(firm, rules)]

    @property
    def port(self) -> World:
        return min((star for star in self.firm.stars if star.population), key=lambda s: parsecs(self.firm.world, s))

    @property
    def cost(self) -> int:
        return parsecs(self.firm.world, self.port) * vessel_of(self.firm.ship.design, self.rules).hull.propellant

    def option(self) -> Option:
        return Option(f"Call for a tow to {self.port.name}", f"1d3 weeks, and {credits(self.cost)}.", group="Leave")

    def carry_out(self, ref: XD6Referee) -> None:
        firm, origin, port = self.firm, self.firm.at, self.port
        record_money(ref, firm, Account.REPAIRS, -self.cost, "A tow to {}", port)
        pass_time(ref, firm, ref.roll(D3, _TOW, firm) * WEEK)
        if not firm.ending:
            firm.at, firm.course = port.hex, []
            ref.tell(Arrived(firm.hour, port.name, port.hex, origin))
            make_port(ref, firm)


class ChooseGoal(PickOne[World | None], tag="ChooseGoal"):
    firm: TradingCompany
    rules: Rulebook

    def question(self) -> str:
        return "Plan a course to which world?"

    def choices(self) -> Sequence[World | None]:
        return [None, *(star for star in self.firm.stars if star.hex != self.firm.at)]

    def key(self, choice: World | None) -> str:
        return choice.hex if choice else "none"

    def option(self, choice: World | None) -> Option:
        if choice is None:
            return Option("No course")
        detail = spell_world(self.firm, choice, self.rules)
        return Option(f"{choice.name} ({choice.hex})", detail, choice.hex, listed=False)


class SetCourse(PortOrder):
    verb = "course"

    def option(self) -> Option:
        return Option("Plan a course", "The quickest way to any world on the map.", group="Leave")

    def carry_out(self, ref: XD6Referee) -> None:
        firm = self.firm
        goal = ref.ask(CREW, ChooseGoal(firm, self.rules))
        route = goal and fastest_route(firm.chart, firm.world, goal, firm.ship.drive)
        firm.course = [leg.end.hex for leg in route.legs] if route else []
        if route:
            cost = credits(route.parsecs * self.rules.trade.house.route_a_parsec)
            ref.say("The course is {}: {} days, and {} in routes.", [leg.end for leg in route.legs], route.days, cost)
        elif goal:
            ref.say("No chain of transits reaches {}.", goal)
