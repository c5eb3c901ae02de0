"""The campaign as a scene. One step is one order, or one thing that happens on the way."""

from collections.abc import Callable, Mapping

from msgspec.structs import asdict, replace

from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.generators.sectors import Sector, roll_sector
from sixfold.games.xd6.generators.terms import Attitude, Law
from sixfold.games.xd6.generators.travel import in_reach, parsecs
from sixfold.games.xd6.hacking.hack import Hack
from sixfold.games.xd6.hazards.ordeal import Ordeal
from sixfold.games.xd6.rulebook import book
from sixfold.games.xd6.ships.costs import mortgage
from sixfold.games.xd6.space.battle import SpaceBattle
from sixfold.games.xd6.trade import ashore, capers, clashes, hails, law, outback, transit
from sixfold.games.xd6.trade.calendar import pass_time
from sixfold.games.xd6.trade.choices import Way, decide
from sixfold.games.xd6.trade.colour import TableForm, aside
from sixfold.games.xd6.trade.crew import advance, due_a_rank
from sixfold.games.xd6.trade.firm import CREW, MONTH, YEAR, Ending, Firm, Stakes, Star, Task
from sixfold.games.xd6.trade.holding import TERMS, acquire, principal
from sixfold.games.xd6.trade.ledger import Arrived, month_name, signed
from sixfold.games.xd6.trade.port import GiveOrders
from sixfold.games.xd6.trade.tables import Tenure
from sixfold.games.xd6.trade.trouble import deal_goes_bad
from sixfold.games.xd6.vehicles.chase import Chase

_SECTOR_TRIES = 20
_FOUGHT_FOR = {Tenure.STOLEN: "troops", Tenure.PATRON: "mercenaries"}
_TASKS: Mapping[Task, Callable[[Referee, Firm], Next]] = {
    Task.TRAFFIC: hails.traffic,
    Task.TRANSIT: transit.transit,
    Task.LAND: transit.land,
    Task.ASHORE: ashore.go_ashore,
    Task.WILDS: outback.half_day,
    Task.PATRON: ashore.find_patron,
    Task.LAW: lambda ref, firm: law.stopped(ref, firm, Law.POLICE, Attitude.HOSTILE),
    Task.MUGGING: ashore.mugging,
    Task.BEAST: outback.beast,
    Task.PIRATE: lambda ref, firm: hails.summon(ref, firm, "pirate"),
    Task.PATROL: lambda ref, firm: hails.summon(ref, firm, "patrol"),
    Task.HACK: capers.any_hack,
    Task.CHASE: capers.any_chase,
    Task.BAD_DEAL: lambda ref, firm: deal_goes_bad(ref, firm, firm.goods_cost or book(ref).trade.house.least_tribute),
}


class Venture(Scene, tag="Venture"):
    span = "campaign"

    firm: Firm

    def step(self, ref: Referee) -> Next:
        firm = self.firm
        if firm.ending:
            return _finish(ref, firm, firm.ending)
        if not firm.worths:
            _set_out(ref, firm)
        elif firm.perils:
            return capers.ordeal(ref, firm)
        elif firm.ship.lost:
            return _on_the_beach(ref, firm)
        elif firm.agenda:
            return _TASKS[firm.agenda.pop(0)](ref, firm)
        elif member := due_a_rank(firm):
            advance(ref, member)
        elif firm.hour >= firm.term:
            _term_ends(ref, firm)
        else:
            return ref.ask(CREW, GiveOrders(firm, book(ref))).carry_out(ref)
        return None

    def resume(self, ref: Referee, child: Scene) -> None:
        shipless = self.firm.ship.lost
        if isinstance(child, SpaceBattle):
            clashes.after_battle(ref, self.firm, child)
        elif isinstance(child, Fight):
            clashes.after_fight(ref, self.firm, child)
        elif isinstance(child, Ordeal):
            capers.after_ordeal(ref, self.firm, child)
        elif isinstance(child, Hack):
            capers.after_hack(ref, self.firm, child)
        elif isinstance(child, Chase):
            capers.after_chase(ref, self.firm, child)
        if shipless and not self.firm.ship.lost:
            transit.make_port(ref, self.firm)


def chart(firm: Firm, sector: Sector) -> None:
    firm.sector = sector.name
    firm.stars = tuple(Star(**asdict(replace(world, notes=""))) for world in sector.worlds)


def best_port(firm: Firm) -> str:
    """The port with most others in reach. Empty if no two ports are a transit apart."""
    sector, drive = firm.chart, firm.ship.drive
    ports = Sector(sector.name, tuple(world for world in sector.worlds if world.population))
    reached = {world.hex: len(in_reach(ports, world, drive)) for world in ports.worlds}
    return max((hex for hex in reached if reached[hex]), key=reached.__getitem__, default="")


def _set_out(ref: Referee, firm: Firm) -> None:
    for _ in range(_SECTOR_TRIES):
        if not firm.at:
            chart(firm, roll_sector(TableForm(aside(ref), region="Mixed")))
            firm.at = best_port(firm)
    if not firm.at:
        firm.ending = Ending.BEACHED
        ref.say("These house rules make no sector with two ports a transit apart.", weight=Weight.NOTICE)
        return
    firm.worths = [firm.worth]
    ref.chapter("{}", month_name(0), weight=Weight.PART)
    acquire(ref, firm, firm.ship.tenure)
    ref.tell(Arrived(0, firm.world.name, firm.at, firm.at))
    transit.make_port(ref, firm)
    firm.agenda = []  # the crew is at home, and gives its first orders in peace


def _term_ends(ref: Referee, firm: Firm) -> None:
    story = f"Since the start you are {signed(firm.worth - firm.opening_cash)}, counting goods and unpaid bills."
    ways = [Way("end", "Close the books", "", 0), Way("on", "Trade for another year", "", 1)]
    if decide(ref, f"{counted(firm.hour // MONTH, 'month')} gone. Carry on?", story, ways) == "on":
        firm.term = firm.hour // MONTH * MONTH + YEAR
    else:
        firm.ending = Ending.AHEAD if firm.worth > firm.opening_cash else Ending.BEHIND


def _on_the_beach(ref: Referee, firm: Firm) -> Next:
    """With no ship, each month brings one chance of another (house)."""
    if firm.hour >= firm.term:
        firm.ending = Ending.BEACHED
        return None
    if not firm.in_port:
        here = firm.world
        firm.at = min((star for star in firm.stars if star.population), key=lambda star: parsecs(here, star)).hex
        ref.tell(Arrived(firm.hour, firm.world.name, firm.at, here.hex))
    ref.say("The crew spends a month ashore, looking for another ship.")
    pass_time(ref, firm, MONTH)
    if firm.ending:
        return None
    rules = book(ref)
    tables = rules.trade
    tenure = ref.consult(tables.house.second_ship, firm)
    gang, payment = _FOUGHT_FOR.get(tenure), mortgage(principal(firm.ship.price, tenure, firm.subsidy))
    cost = clashes.spell_gang(tables, gang) if gang else f"{credits(payment)} a month." if payment else ""
    poor = tenure in (Tenure.MORTGAGE, Tenure.STOLEN)
    odds = clashes.fight_odds(firm, rules, lambda: clashes.gang_of(rules, gang)) if gang else None
    ways = [
        Way("take", tenure.label, f"{TERMS[tenure]} {cost}".strip(), 2 * poor, odds),
        Way("wait", "Look for another month", "", 1),
        Way("end", "Give up the trade", "", 3),
    ]
    way = decide(ref, "There is a ship like your last to be had. Take it?", "", ways)
    if way == "end":
        firm.ending = Ending.BEACHED
    elif way == "take" and gang:
        return clashes.brawl(ref, firm, "A ship for the taking", gang, Stakes(prize=tenure))
    elif way == "take":
        acquire(ref, firm, tenure)
        transit.make_port(ref, firm)
    return None


def _finish(ref: Referee, firm: Firm, ending: Ending) -> Finished:
    words = {
        Ending.AHEAD: "The {0} ends {2} ahead, after {1}.",
        Ending.BEHIND: "The {0} is still flying after {1}, but {2} behind.",
        Ending.RUINED: "After {1} the creditors close in, and the crew of the {0} is ruined.",
        Ending.BEACHED: "After {1} the crew of the {0} is left without a ship.",
        Ending.DEAD: "After {1} the last hero of the {0} is dead.",
    }[ending]
    change = credits(abs(firm.worth - firm.opening_cash))
    ref.say(words, firm, counted(firm.hour // MONTH, "month"), change, weight=Weight.MAJOR)
    return Finished(ending.value)
