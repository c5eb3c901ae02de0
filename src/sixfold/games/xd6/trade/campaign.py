"""The campaign as a scene. One step is one order, or one thing that happens on the way."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import field
from msgspec.structs import asdict, replace

from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.game import OVERSEER, Seat
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Finished, Next, Scene, Stack
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.fights.fight import Fight
from sixfold.games.xd6.generators.sectors import Sector, roll_sector
from sixfold.games.xd6.generators.terms import Attitude, Law
from sixfold.games.xd6.generators.travel import in_reach, parsecs
from sixfold.games.xd6.hacking.hack import Hack
from sixfold.games.xd6.hazards.ordeal import Ordeal
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.ships.costs import mortgage
from sixfold.games.xd6.space.battle import SpaceBattle
from sixfold.games.xd6.tables.trade import Tenure
from sixfold.games.xd6.trade import transit
from sixfold.games.xd6.trade.background_rolls import InPlayForm, background_referee
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.crew import advance, due_a_rank, living, rebuild_sheet
from sixfold.games.xd6.trade.company.decisions import DilemmaChoice, PortOrder, decide
from sixfold.games.xd6.trade.company.ledger import Arrived, month_name, signed
from sixfold.games.xd6.trade.company.ownership import TERMS, acquire, company_ship, principal
from sixfold.games.xd6.trade.company.ports import call_at_port
from sixfold.games.xd6.trade.company.records import record_joining
from sixfold.games.xd6.trade.company.robots import tend_robots
from sixfold.games.xd6.trade.company.state import (
    CREW,
    MONTH,
    REFEREE,
    YEAR,
    AgendaItem,
    ChartedWorld,
    Stakes,
    TraderEnding,
    TradingCompany,
)
from sixfold.games.xd6.trade.company.story import Secrets
from sixfold.games.xd6.trade.desk.actions import Command
from sixfold.games.xd6.trade.desk.afterwards import wind_up
from sixfold.games.xd6.trade.desk.journal import EVENING
from sixfold.games.xd6.trade.desk.menu import own_seats, whole_table
from sixfold.games.xd6.trade.desk.world import ComputersTurn
from sixfold.games.xd6.trade.encounters import arrival, ashore, fights, heists, jobs, law, ships, wilderness
from sixfold.games.xd6.trade.encounters.bad_deals import deal_goes_bad
from sixfold.games.xd6.trade.port import GiveOrders
from sixfold.games.xd6.vehicles.chase import Chase

_SECTOR_TRIES = 20
_FOUGHT_FOR = {Tenure.STOLEN: "troops", Tenure.PATRON: "mercenaries"}
_PARTY_ENDINGS = {
    TraderEnding.AHEAD: "{0}: the story closes after {1}, {2} ahead.",
    TraderEnding.BEHIND: "{0}: the story closes after {1}, {2} behind.",
    TraderEnding.RUINED: "{0}: after {1}, the money is gone.",
    TraderEnding.BEACHED: "{0}: after {1}, there is nowhere to go.",
    TraderEnding.DEAD: "{0}: after {1}, the last hero is dead.",
}
_TASKS: Mapping[AgendaItem, Callable[[XD6Referee, TradingCompany], Next]] = {
    AgendaItem.TRAFFIC: ships.traffic,
    AgendaItem.TRANSIT: transit.transit,
    AgendaItem.LAND: transit.land,
    AgendaItem.ASHORE: ashore.go_ashore,
    AgendaItem.WILDS: wilderness.half_day,
    AgendaItem.PATRON: jobs.find_patron,
    AgendaItem.ARRIVAL: arrival.arrive,
    AgendaItem.JOB: jobs.next_stage,
    AgendaItem.COMPLICATION: jobs.complication,
    AgendaItem.LAW: lambda ref, firm: law.stopped(ref, firm, Law.POLICE, Attitude.HOSTILE),
    AgendaItem.MUGGING: ashore.mugging,
    AgendaItem.BEAST: wilderness.beast,
    AgendaItem.PIRATE: lambda ref, firm: ships.summon(ref, firm, "pirate"),
    AgendaItem.PATROL: lambda ref, firm: ships.summon(ref, firm, "patrol"),
    AgendaItem.HACK: heists.any_hack,
    AgendaItem.CHASE: heists.any_chase,
    AgendaItem.BAD_DEAL: lambda ref, firm: deal_goes_bad(
        ref, firm, firm.goods_cost or ref.rulebook.trade.house.least_tribute
    ),
}


class Campaign(Scene, tag="Venture"):
    """A free trader's or a party's. The computer referees it whenever no person has the referee's seat."""

    span = "campaign"

    firm: TradingCompany
    secrets: Secrets = field(default_factory=Secrets)

    def step(self, ref: XD6Referee) -> Next:
        firm = self.firm
        for member in firm.crew:
            if member.unequipped:
                rebuild_sheet(member, ref.rulebook)
        if not firm.ship.endurance:
            figures = company_ship(firm.ship.design, firm.name, ref.rulebook, firm.ship.flaws)
            firm.ship.endurance, firm.ship.lands = figures.endurance, figures.lands
        if not firm.worths:
            return _finish(ref, firm, firm.ending) if firm.ending else _set_out(ref, firm)
        if not firm.ending and firm.perils:
            return heists.ordeal(ref, firm)
        if not firm.ending and firm.agenda and (firm.afoot or not firm.ship.lost):
            return _TASKS[firm.agenda.pop(0)](ref, firm)
        if not firm.ending and tend_robots(ref, firm):
            return None
        if firm.story.party:  # a seat may be added in any week
            firm.story.seats += [seat for seat in ref.seats if seat not in (CREW, REFEREE, *firm.story.seats)]
        if not firm.story.computers_turn and (acted := ref.offer(self._prompts(ref))):
            command: PortOrder | Command
            seat, command = acted
            firm.story.refereed |= seat == REFEREE
            if seat == REFEREE and isinstance(command, Command) and not isinstance(command.action, ComputersTurn):
                firm.ending = None  # it is for that person to say when the campaign is over
            return command.carry_out(ref)
        firm.story.refereed = firm.story.computers_turn = False
        return self._computer_referees(ref)

    def _prompts(self, ref: XD6Referee) -> Mapping[str, Prompt[Any]]:
        """Everyone's, while a person referees. At an open port the crew gives its orders, and the desk stays open."""
        firm, story = self.firm, self.firm.story
        if story.open_port != firm.at or firm.ending or firm.ship.lost or not living(firm):
            story.open_port = ""
        table = whole_table(firm, self.secrets, ref.rulebook)
        if not story.open_port:
            return table
        return {CREW: GiveOrders(firm, ref.rulebook), **{seat: each for seat, each in table.items() if seat != CREW}}

    def _computer_referees(self, ref: XD6Referee) -> Next:
        firm = self.firm
        if firm.ending:
            return _finish(ref, firm, firm.ending)
        if firm.ship.lost and not firm.afoot:
            return _month_without_a_ship(ref, firm)
        if rising := due_a_rank(firm):
            advance(ref, firm, rising, rising.person.seat)
        elif firm.hour >= firm.term:
            _term_ends(ref, firm)
        elif not living(firm):
            if firm.story.seats and (joining := ref.offer(own_seats(firm, ref.rulebook))):
                return joining[1].carry_out(ref)
            firm.ending = TraderEnding.DEAD
        else:
            orders, prompts = GiveOrders(firm, ref.rulebook), dict[str, Prompt[Any]](own_seats(firm, ref.rulebook))
            acted = ref.offer({CREW: orders, **prompts}) if prompts else None
            chosen: PortOrder | Command = acted[1] if acted else ref.ask(CREW, orders)
            return chosen.carry_out(ref)
        return None

    def resume(self, ref: XD6Referee, child: Scene) -> None:
        shipless = self.firm.ship.lost
        wind_up(ref, self.firm, child)
        if isinstance(child, SpaceBattle):
            fights.after_battle(ref, self.firm, child)
        elif isinstance(child, Fight):
            fights.after_fight(ref, self.firm, child)
        elif isinstance(child, Ordeal):
            heists.after_ordeal(ref, self.firm, child)
        elif isinstance(child, Hack):
            heists.after_hack(ref, self.firm, child)
        elif isinstance(child, Chase):
            heists.after_chase(ref, self.firm, child)
        if shipless and not self.firm.ship.lost:
            transit.make_port(ref, self.firm)


def chart(firm: TradingCompany, sector: Sector) -> None:
    firm.sector = sector.name
    firm.stars = tuple(ChartedWorld(**asdict(replace(world, notes=""))) for world in sector.worlds)


def best_port(firm: TradingCompany) -> str:
    """The port with most others in reach. Empty if no two ports are a transit apart."""
    sector, drive = firm.chart, firm.ship.drive
    ports = Sector(sector.name, tuple(world for world in sector.worlds if world.population))
    reached = {world.hex: len(in_reach(ports, world, drive)) for world in ports.worlds}
    return max((hex for hex in reached if reached[hex]), key=reached.__getitem__, default="")


def _set_out(ref: XD6Referee, firm: TradingCompany) -> Next:
    for _ in range(_SECTOR_TRIES):
        if not firm.at:
            chart(firm, roll_sector(InPlayForm(background_referee(ref), region="Mixed")))
            firm.at = best_port(firm)
    if not firm.at:
        firm.ending = TraderEnding.BEACHED
        ref.say("These house rules make no sector with two ports a transit apart.", weight=Weight.NOTICE)
        return None
    firm.worths = [firm.worth]
    ref.chapter("{}", EVENING.format(1) if firm.story.party else month_name(0), weight=Weight.PART)
    if not firm.afoot:
        acquire(ref, firm, firm.ship.tenure)
    ref.tell(Arrived(0, firm.world.name, firm.at, firm.at))
    if not firm.afoot:
        transit.make_port(ref, firm)
    for member in firm.crew if firm.story.party else ():
        record_joining(ref, firm, member)
    if firm.afoot:
        call_at_port(ref, firm)
    if firm.in_port and not firm.story.party:
        arrival.first_port(ref, firm)
    firm.agenda = []  # the crew is at home, and gives its first orders in peace
    return None


def _term_ends(ref: Referee, firm: TradingCompany) -> None:
    story = f"Since the start you are {signed(firm.worth - firm.opening_cash)}, counting goods and unpaid bills."
    ways = [
        DilemmaChoice("end", "Close the books", "", 0),
        DilemmaChoice("on", "Play another year" if firm.story.party else "Trade for another year", "", 1),
    ]
    if decide(ref, f"{counted(firm.hour // MONTH, 'month')} gone. Carry on?", story, ways) == "on":
        firm.term = firm.hour // MONTH * MONTH + YEAR
    else:
        firm.ending = TraderEnding.AHEAD if firm.worth > firm.opening_cash else TraderEnding.BEHIND


def _month_without_a_ship(ref: XD6Referee, firm: TradingCompany) -> Next:
    """With no ship, each month brings one chance of another (house)."""
    if firm.hour >= firm.term:
        firm.ending = TraderEnding.BEACHED
        return None
    if not firm.in_port:
        here = firm.world
        firm.at = min((star for star in firm.stars if star.population), key=lambda star: parsecs(here, star)).hex
        ref.tell(Arrived(firm.hour, firm.world.name, firm.at, here.hex))
    ref.say("The crew spends a month ashore, looking for another ship.")
    pass_time(ref, firm, MONTH)
    if firm.ending:
        return None
    rules = ref.rulebook
    tables = rules.trade
    tenure = ref.consult(tables.house.second_ship, firm)
    gang, payment = _FOUGHT_FOR.get(tenure), mortgage(principal(firm.ship.price, tenure, firm.subsidy))
    cost = fights.spell_gang(tables, gang) if gang else f"{credits(payment)} a month." if payment else ""
    poor = tenure in (Tenure.MORTGAGE, Tenure.STOLEN)
    odds = fights.fight_odds(firm, rules, lambda: fights.gang_of(rules, gang)) if gang else None
    ways = [
        DilemmaChoice("take", tenure.label, f"{TERMS[tenure]} {cost}".strip(), 2 * poor, odds),
        DilemmaChoice("wait", "Look for another month", "", 1),
        DilemmaChoice("end", "Give up the trade", "", 3),
    ]
    way = decide(ref, "There is a ship like your last to be had. Take it?", "", ways)
    if way == "end":
        firm.ending = TraderEnding.BEACHED
    elif way == "take" and gang:
        return fights.fight_gang(ref, firm, "A ship for the taking", gang, Stakes(prize=tenure))
    elif way == "take":
        acquire(ref, firm, tenure)
        transit.make_port(ref, firm)
    return None


def _finish(ref: Referee, firm: TradingCompany, ending: TraderEnding) -> Finished:
    words = {
        TraderEnding.AHEAD: "The {0} ends {2} ahead, after {1}.",
        TraderEnding.BEHIND: "The {0} is still flying after {1}, but {2} behind.",
        TraderEnding.RUINED: "After {1} the creditors close in, and the crew of the {0} is ruined.",
        TraderEnding.BEACHED: "After {1} the crew of the {0} is left without a ship.",
        TraderEnding.DEAD: "After {1} the last hero of the {0} is dead.",
    }[ending]
    if firm.story.party:
        words = _PARTY_ENDINGS[ending]
    change = credits(abs(firm.worth - firm.opening_cash))
    ref.say(words, firm.story.party or firm, counted(firm.hour // MONTH, "month"), change, weight=Weight.MAJOR)
    return Finished(ending.value)


def known_to(stack: Stack, seat: Seat) -> Stack:
    """A player knows the company and any scene that it is in, and nothing else of a campaign."""
    first = stack.scenes[0]
    if not isinstance(first, Campaign) or not first.secrets.made or seat.id in (REFEREE, OVERSEER.id):
        return stack
    return Stack([Campaign(first.firm), *stack.scenes[1:]], stack.finished)
