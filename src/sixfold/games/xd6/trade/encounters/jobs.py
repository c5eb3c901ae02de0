"""Jobs: how they are offered, and their stages. The book's tables give the patron, the task and the opposition."""

from typing import Self

from sixfold.dice.rolls import D6, total
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Next
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.crews.craft import odds_of
from sixfold.games.xd6.designs.base import percent_of
from sixfold.games.xd6.generators import social
from sixfold.games.xd6.generators.names import person_name
from sixfold.games.xd6.generators.social import Meeting
from sixfold.games.xd6.hacking.goals import Action, HackGoal
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.tables.adventures import alternatives
from sixfold.games.xd6.tables.trade import JobKind
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.background_rolls import MeetingForm, background_referee
from sixfold.games.xd6.trade.company.calendar import pass_time
from sixfold.games.xd6.trade.company.contacts import collect_fee, contact_named, fail_job, lower_first, spell_contact
from sixfold.games.xd6.trade.company.crew import best_throw
from sixfold.games.xd6.trade.company.decisions import FIGHT, DilemmaChoice, PortOrder, decide, two_bands
from sixfold.games.xd6.trade.company.ledger import duration
from sixfold.games.xd6.trade.company.ports import glut, start_of
from sixfold.games.xd6.trade.company.state import DAY, AgendaItem, Job, JobUnderWay, Stakes, TradingCompany
from sixfold.games.xd6.trade.company.story import Acquaintance
from sixfold.games.xd6.trade.encounters.episodes import Situation, next_episode, play_episode
from sixfold.games.xd6.trade.encounters.fights import FIGHT_COST, fight_choice, fight_gang
from sixfold.games.xd6.trade.encounters.heists import chase, chase_odds, hack, hack_odds

_FEE = Source("A patron's fee", provenance=Provenance.HOUSE)
_DAYS = Source("Days on a job", provenance=Provenance.HOUSE)
_POSTED = Source("A job on the board", provenance=Provenance.HOUSE)
_CANVASS, _PATRON = Source("Asking around"), Source("Work offered")
_PATRON_ON = 5
_NOT_REPEATED = 8  # the board posts none of the crew's last so many plots
_ANY_JOB = ("learn-more", "do-the-job")  # the stages of a task that has no plot


def stages_of(job: Job, rules: Rulebook) -> tuple[str, ...]:
    plot = rules.adventures.plots.get(job.plot)
    return plot.stages if plot else _ANY_JOB


def _job(ref: XD6Referee, firm: TradingCompany, patron: str, calling: str, task: str, foe: str, roll: str) -> Job:
    rules, known = ref.rulebook, contact_named(firm, patron)
    plots = rules.adventures.plots
    plot = next((id for id, each in plots.items() if each.task == task), "")
    plot = plot or next((id for id, each in plots.items() if roll and each.roll == roll), "")
    errand = rules.trade.house.jobs.get(roll, JobKind(Skill.SOCIAL))
    fee = ref.roll(total(2), _FEE) * rules.trade.house.fee_a_pip * (2 if errand.skill is Skill.COMBAT else 1)
    share = start_of(firm, rules).fees + (max(known.regard, 0) * rules.adventures.fee_a_regard if known else 0)
    job = Job(patron, plots[plot].task if plot else task, foe, errand, percent_of(fee, share), plot, calling)
    words = "{} ({}) offers {} for a job: {}."
    ref.say(words, patron, lower_first(calling), credits(job.fee), lower_first(job.task), weight=Weight.MAJOR)
    return job


def find_patron(ref: XD6Referee, firm: TradingCompany) -> None:
    offer_job(ref, firm, social.meet(MeetingForm(ref, firm.setting), "patron"))


def offer_job(ref: XD6Referee, firm: TradingCompany, patron: Meeting) -> None:
    calling, task, foe, *_ = (*patron.details.values(), "", "")
    roll = next((row.roll for row in ref.rulebook.social_tables["patron-goal"].rows if row.result == task), "")
    firm.market.job = _job(ref, firm, patron.name, calling, task, foe, roll)


def post_job(ref: XD6Referee, firm: TradingCompany, patron: Acquaintance | None = None) -> None:
    """Put up a job of any plot, from a stranger or from a patron whom the crew knows."""
    tables, aside = ref.rulebook.social_tables, background_referee(ref)
    plots = ref.rulebook.adventures.plots
    fresh = [plot for id, plot in plots.items() if id not in firm.plots_played] or list(plots.values())
    plot, foe = aside.pick(fresh), aside.consult(tables["patron-antagonist"])
    name, calling = (patron.name, patron.about) if patron else (person_name(aside), aside.consult(tables["patron"]))
    firm.market.posted.append(_job(ref, firm, name, calling.rstrip("."), plot.task, foe, plot.roll))


def fill_the_board(ref: XD6Referee, firm: TradingCompany) -> None:
    """The crew's own recent calls count against the roll."""
    rules = ref.rulebook
    if ref.roll(D6, _POSTED, firm) - glut(firm, firm.world, rules) >= rules.adventures.posted_on:
        post_job(ref, firm)


class TakeJob(PortOrder):
    verb = "job"

    job: Job
    place: int = 0  # on the board, from 1. A patron met in person has none

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> list[Self]:
        jobs = enumerate((firm.market.job, *firm.market.posted))
        return [cls(firm, rules, job, place) for place, job in jobs if job]

    @property
    def key(self) -> str:
        return f"{self.verb}-{self.place}" if self.place else self.verb

    def option(self) -> Option:
        job, known = self.job, contact_named(self.firm, self.job.patron)
        about = spell_contact(known).lower() if known else lower_first(job.calling)
        skill, stages = job.errand.skill, counted(len(stages_of(job, self.rules)), "stage")
        how = "It may well mean a fight" if skill is Skill.COMBAT else f"It turns on {skill.label}"
        detail = (
            f"For {job.patron}{f' ({about})' if about else ''}, against {lower_first(job.foe)}. "
            f"{stages} in 1d6 days. {how}{', out in the wilds' if job.errand.wild else ''}."
        )
        return Option(f"{job.task}: {credits(job.fee)}", detail, group="Work")

    def carry_out(self, ref: XD6Referee) -> None:
        firm, job = self.firm, self.job
        if self.place:
            del firm.market.posted[self.place - 1]
        else:
            firm.market.job = None
        hours = ref.roll(D6, _DAYS, firm) * DAY
        words = "The crew takes {}'s job, which will last {}: {}."
        ref.say(words, job.patron, duration(hours), lower_first(job.task), weight=Weight.MAJOR)
        firm.work, firm.plots_played = JobUnderWay(job), [*firm.plots_played, job.plot][-_NOT_REPEATED:]
        firm.agenda += [AgendaItem.JOB, AgendaItem.WILDS] if job.errand.wild else [AgendaItem.JOB]
        pass_time(ref, firm, hours)


def next_stage(ref: XD6Referee, firm: TradingCompany) -> Next:
    """A failure brings a complication, but at the last stage it brings out the opposition."""
    if not (work := firm.work):
        return None
    rules, stages = ref.rulebook, stages_of(work.job, ref.rulebook)
    stage = min(work.stage, len(stages) - 1)
    last, title = stage == len(stages) - 1, f"{work.job.patron}'s job, stage {stage + 1} of {len(stages)}"
    work.stage += 1
    if not last:
        firm.agenda.insert(0, AgendaItem.JOB)
    episode, told = next_episode(ref, firm, alternatives(stages[stage]))
    played = play_episode(ref, Situation(firm, rules, episode, title, work.job.patron, decisive=last, told=told))
    if not last:
        if played.won is False:
            firm.agenda.insert(0, AgendaItem.COMPLICATION)
        return played.fight
    firm.work = None
    if played.won:
        collect_fee(ref, firm, work.job)
    return _opposed(ref, firm, work.job) if played.won is False and not firm.ending else played.fight


def complication(ref: XD6Referee, firm: TradingCompany) -> Next:
    rules, patron = ref.rulebook, firm.work.job.patron if firm.work else ""
    episode, told = next_episode(ref, firm, rules.adventures.complications)
    return play_episode(ref, Situation(firm, rules, episode, "A complication", patron, told=told)).fight


def _opposed(ref: XD6Referee, firm: TradingCompany, job: Job) -> Next:
    """Meet the job's opposition. Besides a fight, a Technology job offers a hack, and a Vehicles job a chase."""
    rules, title = ref.rulebook, f"{job.patron}'s job"
    gang, goal = ref.consult(rules.trade.house.opposition), HackGoal(id="job", name="Get in", action=Action.SUBVERT)
    ref.say("The opposition bars the way: {}.", lower_first(job.foe))
    ways = [
        fight_choice(ref, firm, "Fight it out", gang),
        DilemmaChoice("quit", "Give up the job", "There is no fee.", job.fee),
    ]
    if job.errand.skill is Skill.TECHNOLOGY:
        ways.insert(0, DilemmaChoice("hack", "Hack their system", "", job.fee / 2, hack_odds(firm, rules, goal)))
    if job.errand.skill is Skill.VEHICLES:
        odds = chase_odds(firm, rules, gang)
        ways.insert(0, DilemmaChoice("drive", "Outrun them", "A car chase.", FIGHT_COST / 2, odds))
    way = decide(ref, "The job has met opposition. What now?", f"The fee is {credits(job.fee)}.", ways)
    if way == "quit":
        ref.say("The crew gives up the job.")
        fail_job(ref, firm, job)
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
