"""From star to star (FTL Travel)."""

from collections.abc import Sequence

from sixfold.dice.rolls import D3, D6, D66, total
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Band, Odds, Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move
from sixfold.games.xd6.generators.travel import fastest_route, in_reach, parsecs
from sixfold.games.xd6.generators.worlds import World
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import Body
from sixfold.games.xd6.people.throws import skill_throw
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.space.damage import system_hit
from sixfold.games.xd6.space.starship import STATES
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.tables.trade import Goods, Mishap
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.company.calendar import grounded, pass_minutes, pass_time, settle
from sixfold.games.xd6.trade.company.crew import best_throw, living, replace_the_dead
from sixfold.games.xd6.trade.company.decisions import PortOrder
from sixfold.games.xd6.trade.company.ledger import Arrived, duration, record_money
from sixfold.games.xd6.trade.company.ownership import vessel_of
from sixfold.games.xd6.trade.company.ports import call_at_port, spell_glut
from sixfold.games.xd6.trade.company.repairs import airlock_failures, damage, disable, flies, maneuvers
from sixfold.games.xd6.trade.company.shipping import (
    bookings,
    deliver,
    lift_off,
    open_market,
    spell_manifest,
    trip_hours,
)
from sixfold.games.xd6.trade.company.state import CREW, DAY, MONTH, WEEK, Account, AgendaItem, Market, TradingCompany
from sixfold.games.xd6.trade.company.stores import cast_off, lasts_for, take_stock
from sixfold.games.xd6.trade.encounters.ships import raider_chance
from sixfold.games.xd6.trade.market import demand
from sixfold.inputs.names import fold

_DRIVE, _PLOT, _RESTORE = Source("Tending the drive"), Source("Plotting a route"), Source("Restoring the transit")
_NAUSEA, _TOW = Source("FTL nausea"), Source("Weeks before a tug comes", provenance=Provenance.HOUSE)
_SICK_FOR = Source("Hours of sickness")
_FAULT = Source("Is it a mishap?", rows={2: "A mishap"})
_LATE, _ASTRAY, _SYSTEMS = Source("Months late"), Source("Parsecs astray"), Source("Systems hit")
_FRAGILE: list[System] = [system for system in System if system is not System.HULL]
_LEAK = Peril(hazard=Danger.RADIATION, name="A reactor leak", source="Minor reactor leak", lasts="2 hours")  # house
_MOST_SURGES = 500  # rolls, in case house rules leave too few systems on the table
_MOST_LISTED = 4
_PLOTTING = 30  # minutes
_UNJAMMING = 60  # house: the minutes that each failure at an airlock wastes
_MOST_TRIES = 10  # house: by then even a hopeless navigator has muddled through


def drive_fails(ref: Referee, firm: TradingCompany) -> bool:
    throw = best_throw(firm, Skill.TECHNOLOGY, _DRIVE, Activity.FTL)
    if _sickens(ref, firm, throw.who):
        throw = best_throw(firm, Skill.TECHNOLOGY, _DRIVE, Activity.FTL, ("Nausea", -1))
    if throw.run(ref):
        return False
    return firm.interference or ref.roll(total(2), _FAULT, firm) == 2


def _sickens(ref: Referee, firm: TradingCompany, person: Person) -> bool:
    """Whether a quirk of the drive makes the person sick as the transit begins."""
    if person.profile.body is Body.ROBOT or not any(quirk.sickens for quirk in firm.ship.quirks):
        return False
    if sick := not skill_throw(firm.setting, person, Skill.PHYSICAL, _NAUSEA).run(ref):
        ref.say("The drive makes {} sick for {}.", person, duration(ref.roll(D6, _SICK_FOR, person)))
    return sick


def transit(ref: XD6Referee, firm: TradingCompany) -> None:
    origin, goal = firm.world, firm.star(firm.bound_for)
    if not flies(firm):
        firm.bound_for, firm.agenda = "", []
        ref.say("The {} cannot make the transit, and is brought back to {}.", firm, origin)
        return
    hours = firm.ship.drive.transit(parsecs(origin, goal)) * DAY
    if any(quirk.sickens for quirk in firm.ship.quirks):
        engineer = best_throw(firm, Skill.TECHNOLOGY, _DRIVE, Activity.FTL).who
        for member in (each for each in living(firm) if each.person is not engineer):
            _sickens(ref, firm, member.person)
    mishap = ref.consult(ref.rulebook.trade.mishap, firm) if drive_fails(ref, firm) else None
    firm.interference = False
    if mishap:
        ref.say("An FTL mishap. {}.", mishap, weight=Weight.MAJOR)
        end, hours = _suffer(ref, firm, mishap, goal, hours)
    else:
        end = goal
    ref.say("The transit takes {}.", duration(hours))
    pass_time(ref, firm, hours)
    firm.at, firm.bound_for, firm.flown = end.hex, "", True
    firm.course = firm.course[1:] if firm.course[:1] == [end.hex] else []
    firm.charged_at = firm.hour + firm.ship.drive.recharge * DAY
    ref.tell(Arrived(firm.hour, end.name, end.hex, origin.hex))


def _suffer(ref: XD6Referee, firm: TradingCompany, mishap: Mishap, goal: World, hours: int) -> tuple[World, int]:
    """Apply a mishap. Returns the world where the ship comes out, and the hours that the transit takes."""
    others = [star for star in firm.stars if star.hex != firm.at]
    if mishap is Mishap.SHORT:
        _wreck(ref, firm, ref.roll(D6, _SYSTEMS, firm), disabled=False)
        _wreck(ref, firm, 1, disabled=True)
        if firm.ship.craft.works(System.POWER_PLANT):
            return min(others, key=lambda star: parsecs(firm.world, star)), hours
        mishap = Mishap.FLUNG
    if mishap is Mishap.FLUNG:
        months, astray = ref.roll(total(1, 6), _LATE, firm), ref.roll(D66, _ASTRAY, firm)
        if firm.stocked_at is not None:  # house: the lost months cost no stores
            firm.stocked_at += months * MONTH
        for system in _surges(ref, firm):
            _strike(ref, firm, system, disabled=True)
        return min(others, key=lambda star: abs(parsecs(firm.world, star) - astray)), hours + months * MONTH
    if mishap is Mishap.ROUGH:
        _wreck(ref, firm, 1, disabled=True)
    if mishap is Mishap.OFF_COURSE:
        hours += WEEK * _tries(ref, firm, _RESTORE)
    return goal, hours * (2 if mishap is Mishap.SLOW else 1)


def _wreck(ref: Referee, firm: TradingCompany, count: int, disabled: bool) -> None:
    left = list(_FRAGILE)
    for _ in range(min(count, len(left))):
        _strike(ref, firm, left.pop(ref.draw(len(left))), disabled)


def _surges(ref: XD6Referee, firm: TradingCompany) -> list[System]:
    """1d6+3 different systems, from the Regular Damage table. Any other result is rolled again (house)."""
    count, found = ref.roll(total(1, 3), _SYSTEMS, firm), list[System]()
    if count >= len(_FRAGILE):
        return _FRAGILE
    for _ in range(_MOST_SURGES):
        system = system_hit(ref, firm.ship.craft, ref.consult(ref.rulebook.craft.ship_regular, firm))
        found += [system] if system and system not in found else []
        if len(found) == count:
            break
    return found


def _strike(ref: Referee, firm: TradingCompany, system: System, disabled: bool) -> None:
    (disable if disabled else damage)(firm, system)
    ref.say("{}: {}.", system, STATES[firm.ship.craft.state(system)].lower())
    if system is System.POWER_PLANT:
        firm.perils.append(_LEAK)


def weak_well(world: World, rules: Rulebook) -> bool:
    """Whether its system has no true star. No port sells a route to one (house)."""
    return any(fold(tag) in map(fold, rules.trade.weak_wells) for tag in world.tags)


def _tries(ref: XD6Referee, firm: TradingCompany, why: Source) -> int:
    faint = ("Weak gravity well", -weak_well(firm.star(firm.bound_for), ref.rulebook))
    throw = best_throw(firm, Skill.VEHICLES, why, Activity.NAVIGATION, faint)
    return next((tries for tries in range(1, _MOST_TRIES) if throw.run(ref)), _MOST_TRIES)


def land(ref: XD6Referee, firm: TradingCompany) -> None:
    hours = trip_hours(ref, firm, ref.rulebook.trade.trips["moon"])
    ref.say("The run in to {} takes {}{}.", firm.world, duration(hours), "" if maneuvers(firm) else ", under tow")
    pass_time(ref, firm, hours)
    pass_minutes(ref, firm, _UNJAMMING * airlock_failures(ref, firm, _MOST_TRIES))
    if not firm.ending:
        make_port(ref, firm)


def make_port(ref: XD6Referee, firm: TradingCompany) -> None:
    if firm.in_port:
        call_at_port(ref, firm)
    take_stock(ref, firm)
    if firm.in_port and not firm.ship.lands:
        record_money(ref, firm, Account.SUNDRIES, -ref.rulebook.hulls["small"].monthly // 4, "A hired shuttle")
    deliver(ref, firm)
    settle(ref, firm)
    open_market(ref, firm)
    if firm.in_port:
        replace_the_dead(ref, firm)
        firm.agenda += [AgendaItem.ASHORE, AgendaItem.ARRIVAL]
    else:
        ref.say("Nobody lives here.")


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
            tries = _tries(ref, firm, _PLOT)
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
