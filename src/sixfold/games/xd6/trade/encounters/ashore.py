"""A day in port, and the strangers that it brings (Social Encounters)."""

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Next
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.generators import social
from sixfold.games.xd6.generators.social import Meeting
from sixfold.games.xd6.generators.terms import Attitude
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.background_rolls import MeetingForm
from sixfold.games.xd6.trade.company.calendar import grounded, pass_time
from sixfold.games.xd6.trade.company.crew import best_throw, replace_the_dead
from sixfold.games.xd6.trade.company.decisions import (
    DilemmaChoice,
    PortOrder,
    decide,
    risk,
    throw_odds,
)
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.shipping import open_market
from sixfold.games.xd6.trade.company.state import WEEK, Account, AgendaItem, Market, Stakes, TradingCompany
from sixfold.games.xd6.trade.company.stores import take_stock
from sixfold.games.xd6.trade.encounters.fights import FIGHT_COST, fight_choice, fight_gang
from sixfold.games.xd6.trade.encounters.heists import chase, chase_odds
from sixfold.games.xd6.trade.encounters.jobs import offer_job
from sixfold.games.xd6.trade.encounters.law import roll_fine, stopped

_FACE_DOWN = Source("Facing down", provenance=Provenance.HOUSE)


def go_ashore(ref: XD6Referee, firm: TradingCompany) -> Next:
    """The book's daily checks, made once for each landing or spell of waiting (house)."""
    patron_due = firm.hour >= firm.patron_at
    firm.patron_at = firm.hour + WEEK if patron_due else firm.patron_at
    day = social.day_on_a_world(MeetingForm(ref, firm.setting), firm.world, patron_due)
    if day.patron:
        offer_job(ref, firm, day.patron)
    if day.random:
        _meet_stranger(ref, firm, day.random)
    if day.legal.officer:
        return stopped(ref, firm, day.legal.law, day.legal.officer.attitude)
    ref.say("The law takes no interest.", weight=Weight.MINOR)
    return None


def _meet_stranger(ref: Referee, firm: TradingCompany, stranger: Meeting) -> None:
    who = ", ".join(list(stranger.details.values())[:2]).lower()
    if stranger.attitude in (Attitude.FRIENDLY, Attitude.HELPFUL):
        firm.tip = True
        ref.say("{} ({}) knows the market: +1D on the next search for a deal.", stranger, who)
    else:
        ref.say("The crew runs into {} ({}), who is {}.", stranger, who, str(stranger.attitude))
        if stranger.attitude is Attitude.HOSTILE:
            firm.agenda.insert(0, AgendaItem.MUGGING)


def mugging(ref: XD6Referee, firm: TradingCompany) -> Next:
    tables = ref.rulebook.trade
    gang, price = ref.consult(tables.house.opposition), roll_fine(ref, firm)
    ref.say("Armed strangers corner the crew.", weight=Weight.MAJOR)
    throw = best_throw(firm, Skill.SOCIAL, _FACE_DOWN, Activity.INTIMIDATE)
    ways = [
        DilemmaChoice(
            "talk", "Face them down", "", risk(throw) * FIGHT_COST, throw_odds(throw, "They back off", "A fight")
        ),
        DilemmaChoice("pay", "Hand over the money", credits(price), price),
        DilemmaChoice(
            "drive",
            "Drive away" if firm.afoot else "Drive for the ship",
            "A car chase. If caught, you lose double.",
            FIGHT_COST,
            chase_odds(firm, ref.rulebook, gang),
        ),
        fight_choice(ref, firm, "Fight", gang),
    ]
    way = decide(ref, "They want your money. What now?", "", ways)
    if way == "pay":
        record_money(ref, firm, Account.TROUBLE, -price, "Robbed")
    elif way == "drive":
        firm.stakes = Stakes(forfeit=2 * price)
        return chase(firm, ref.rulebook, f"A getaway on {firm.world.name}", gang)
    elif way == "talk" and throw.run(ref):
        ref.say("They think better of it.")
    else:
        return fight_gang(ref, firm, f"Cornered on {firm.world.name}", gang, Stakes(forfeit=2 * price))
    return None


class WaitAWeek(PortOrder):
    verb = "wait"

    @property
    def starving(self) -> bool:
        return grounded(self.firm) and Account.ENDURANCE in self.firm.owed and not self.firm.in_port

    def option(self) -> Option:
        trading = self.firm.in_port and not self.firm.afoot
        detail = "Wounds heal, and the port has new freight and prices." if trading else "Wounds heal."
        detail = "The supplies are gone, and the crew will go hungry." if self.starving else detail
        return Option("Wait a week", detail, group="Ship")

    def carry_out(self, ref: XD6Referee) -> None:
        ref.say("A week goes by.")
        if self.starving:
            self.firm.perils.append(Peril(hazard=Danger.HUNGER, name="No supplies", lasts="1 week"))
        pass_time(ref, self.firm, WEEK)
        take_stock(ref, self.firm)
        if self.firm.in_port and not self.firm.ending:
            if self.firm.afoot:
                self.firm.market = Market()
            else:
                replace_the_dead(ref, self.firm)
                open_market(ref, self.firm)
            self.firm.agenda += [AgendaItem.ASHORE, AgendaItem.ARRIVAL]
