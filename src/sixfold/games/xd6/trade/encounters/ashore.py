"""Strangers and patrons (Social Encounters). Fees, and what a job takes, are house rules."""

from sixfold.dice.rolls import D6, total
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Next
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.crews.craft import odds_of
from sixfold.games.xd6.generators import social
from sixfold.games.xd6.generators.social import Meeting
from sixfold.games.xd6.generators.terms import Attitude
from sixfold.games.xd6.hacking.goals import Action, HackGoal
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.trade import JobKind
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.background_rolls import MeetingForm
from sixfold.games.xd6.trade.company.calendar import grounded, pass_time
from sixfold.games.xd6.trade.company.crew import best_throw, replace_the_dead
from sixfold.games.xd6.trade.company.decisions import (
    FIGHT,
    DilemmaChoice,
    PortOrder,
    decide,
    risk,
    throw_odds,
    two_bands,
)
from sixfold.games.xd6.trade.company.ledger import duration, record_money
from sixfold.games.xd6.trade.company.shipping import open_market
from sixfold.games.xd6.trade.company.state import DAY, WEEK, Account, AgendaItem, Job, Market, Stakes, TradingCompany
from sixfold.games.xd6.trade.company.stores import take_stock
from sixfold.games.xd6.trade.encounters.fights import FIGHT_COST, collect_fee, fight_choice, fight_gang
from sixfold.games.xd6.trade.encounters.heists import chase, chase_odds, hack, hack_odds
from sixfold.games.xd6.trade.encounters.law import roll_fine, stopped

_FEE, _DAYS = (
    Source("A patron's fee", provenance=Provenance.HOUSE),
    Source("Days on a job", provenance=Provenance.HOUSE),
)
_JOB, _FACE_DOWN = Source("The job", provenance=Provenance.HOUSE), Source("Facing down", provenance=Provenance.HOUSE)
_CANVASS, _PATRON = Source("Asking around"), Source("Work offered")
_PATRON_ON = 5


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


def find_patron(ref: XD6Referee, firm: TradingCompany) -> None:
    offer_job(ref, firm, social.meet(MeetingForm(ref, firm.setting), "patron"))


def offer_job(ref: XD6Referee, firm: TradingCompany, patron: Meeting) -> None:
    rules = ref.rulebook
    calling, task, foe, *_ = (*patron.details.values(), "", "")
    roll = next((row.roll for row in rules.social_tables["patron-goal"].rows if row.result == task), "")
    errand = rules.trade.house.jobs.get(roll, JobKind(Skill.SOCIAL))
    fee = ref.roll(total(2), _FEE) * rules.trade.house.fee_a_pip * (2 if errand.skill is Skill.COMBAT else 1)
    firm.market.job = Job(patron.name, task, foe, errand, fee)
    ref.say(
        "{} ({}) offers {} for a job: {}.", patron, calling.lower(), credits(fee), task.lower(), weight=Weight.MAJOR
    )


class TakeJob(PortOrder):
    verb = "job"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return firm.market.job is not None

    @property
    def job(self) -> Job:
        assert self.firm.market.job
        return self.firm.market.job

    def throw(self) -> Throw | None:
        skill = self.job.errand.skill
        return None if skill is Skill.COMBAT else best_throw(self.firm, skill, _JOB, self.job.errand.topics)

    def option(self) -> Option:
        job, throw = self.job, self.throw()
        how = "It means a fight." if throw is None else "It is out in the wilds." if job.errand.wild else ""
        detail = f"{job.patron} promises {credits(job.fee)}. 1d6 days. Against you: {job.foe.lower()}. {how}"
        odds = throw_odds(throw, "Done", "Fight or give up") if throw else None
        return Option(f"Job: {job.task}", detail.strip(), odds=odds, group="Work")

    def carry_out(self, ref: XD6Referee) -> Next:
        firm, job, throw = self.firm, self.job, self.throw()
        firm.market.job, hours = None, ref.roll(D6, _DAYS, firm) * DAY
        ref.say("The crew spends {} on {}'s job.", duration(hours), job.patron)
        pass_time(ref, firm, hours)
        if job.errand.wild:
            firm.agenda.append(AgendaItem.WILDS)
        if firm.ending:
            return None
        if throw and throw.run(ref):
            collect_fee(ref, firm, job)
            return None
        return self._opposed(ref, job)

    def _opposed(self, ref: XD6Referee, job: Job) -> Next:
        """Meet the job's opposition. Besides a fight, a Technology job offers a hack, and a Vehicles job a chase."""
        firm, rules, title = self.firm, self.rules, f"{job.patron}'s job"
        gang, goal = ref.consult(rules.trade.house.opposition), HackGoal(id="job", name="Get in", action=Action.SUBVERT)
        ref.say("The opposition bars the way: {}.", job.foe.lower())
        ways = [
            fight_choice(ref, firm, "Fight it out", gang),
            DilemmaChoice("quit", "Give up the job", "There is no fee.", job.fee),
        ]
        if job.errand.skill is Skill.TECHNOLOGY:
            ways.insert(0, DilemmaChoice("hack", "Hack their system", "", job.fee / 2, hack_odds(firm, rules, goal)))
        if job.errand.skill is Skill.VEHICLES:
            ways.insert(
                0, DilemmaChoice("drive", "Outrun them", "A car chase.", FIGHT_COST / 2, chase_odds(firm, rules, gang))
            )
        way = decide(ref, "The job has met opposition. What now?", f"The fee is {credits(job.fee)}.", ways)
        if way == "quit":
            ref.say("The crew gives up the job.")
            return None
        if way == FIGHT:
            return fight_gang(ref, firm, title, gang, Stakes(job=job))
        firm.stakes = Stakes(job=job)
        return hack(firm, rules, title, [goal]) if way == "hack" else chase(firm, rules, title, gang)


class LookForPatron(PortOrder):
    verb = "patron"

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return not (firm.market.job or firm.market.canvassed) and firm.in_port

    def finds(self, ref: Referee) -> bool:
        topic = Activity.NETWORK, Activity.FRIENDLINESS
        return best_throw(self.firm, Skill.SOCIAL, _CANVASS, topic).run(ref) and ref.roll(D6, _PATRON) >= _PATRON_ON

    def option(self) -> Option:
        odds = odds_of("Asking around", self.finds, two_bands("A job", "Nothing"))
        return Option("Look for a patron", "One day.", odds=odds, group="Work")

    def carry_out(self, ref: XD6Referee) -> None:
        self.firm.market.canvassed = True
        if self.finds(ref):
            find_patron(ref, self.firm)
        else:
            ref.say("Nobody is hiring.")
        pass_time(ref, self.firm, DAY)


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
            self.firm.agenda.append(AgendaItem.ASHORE)
