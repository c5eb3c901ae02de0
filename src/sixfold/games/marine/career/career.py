"""A whole career: campaigns and months at base until the Star leaves or falls, and then the years after (p. 52)."""

from copy import copy
from enum import StrEnum

from sixfold.dice.rolls import D6
from sixfold.engine.people.records import Milestone
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Option
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.career import end_of_service
from sixfold.games.marine.career.aftermath import after_night_out, may_carouse, night_out
from sixfold.games.marine.career.calendar import Duty, begin_month, end_month, travel
from sixfold.games.marine.career.campaign import Campaign
from sixfold.games.marine.career.challenges import ask_with_challenges
from sixfold.games.marine.career.dates import date
from sixfold.games.marine.career.enlisting import StarPresets, enlist_star
from sixfold.games.marine.career.epilogue import tell_epilogue
from sixfold.games.marine.career.gun_running import GunRun, wants_to_run_guns
from sixfold.games.marine.career.medals_and_fame import award_fame
from sixfold.games.marine.career.planets import big_event
from sixfold.games.marine.career.prompts import CareerChoice
from sixfold.games.marine.career.records import note
from sixfold.games.marine.career.roster import bring_up_to_strength
from sixfold.games.marine.career.service import CareerEnding, CareerRules, Service
from sixfold.games.marine.carousing.outing import Outing
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.rulebook import MarineReferee

_OFF_CAMPAIGN = Source("Months Off Campaign", 12)
_NEVER_HOME = (CareerEnding.KILLED, CareerEnding.MISSING, CareerEnding.EXECUTED)


class CareerStage(StrEnum):
    DEPLOYING = "deploying"
    RETURNING = "returning"
    AT_BASE = "at-base"
    DISCHARGED = "discharged"
    IN_RESERVE = "in-reserve"


class OffDutyChoice(StrEnum):
    REST = "rest"
    CAROUSE = "carouse"
    SKIP = "skip"


class Career(Scene, tag="Career"):
    """The scene of a whole career. `service` is None before the Star is made, and while it is lent to a campaign."""

    span = "career"

    wishes: StarPresets
    ways: CareerRules
    service: Service | None = None
    stage: CareerStage = CareerStage.DEPLOYING
    months_off: int = 0
    skipping: bool = False
    job: str = ""
    epilogue: str = ""

    def step(self, ref: MarineReferee) -> Next:
        service = self.service
        if service is None:
            self.service = enlist_star(ref, self.wishes, self.ways)
            return None
        if service.ending in _NEVER_HOME:
            return self._end(ref, service)
        if self.stage is CareerStage.DISCHARGED:
            self.job = end_of_service.find_work(ref, service.star.figure, service.story.profession)
            self.stage = CareerStage.IN_RESERVE
            return None
        if self.stage is CareerStage.IN_RESERVE:
            return self._in_reserve(ref, service)
        if service.ending:
            return self._muster_out(ref, service)
        if self.stage is CareerStage.RETURNING:
            self._return(ref, service)
            return None
        return self._at_base(ref, service) if self.months_off else self._deploy(ref, service)

    def resume(self, ref: MarineReferee, child: Scene) -> Next:
        if isinstance(child, Campaign):
            self.service, self.stage = child.service, CareerStage.RETURNING
            return None
        service = self.service
        assert service
        if isinstance(child, Outing):
            night = child.outcome()
            after_night_out(ref, service, night, service.base)
            if night.leave_cancelled:
                self.months_off = 0
            if not service.ending:
                end_month(ref, service, Duty.BASE)
        elif isinstance(child, GunRun):
            award_fame(ref, service, {"gun running": child.fame} if child.fame else {})
            self._after_gun_run(ref, service, child)
        return None

    def _after_gun_run(self, ref: MarineReferee, service: Service, run: GunRun) -> None:
        if run.killed:
            service.ending = CareerEnding.KILLED
            note(ref, service, service.star, "dies over a crate of guns", "was killed running guns", Milestone.FELL)
        elif run.prison:
            note(ref, service, service.star, "goes to prison", f"was jailed for {run.prison} years for gun running")
            service.month, service.prison_years = service.month + 12 * run.prison, service.prison_years + run.prison
            service.ending = CareerEnding.JAILED

    def _deploy(self, ref: MarineReferee, service: Service) -> Next:
        """Start the next campaign. First the Star re-ups or leaves, if its term has ended or it has turned 50 (R19)."""
        owes_a_year = service.recalled and not service.extended
        due = service.month >= service.term_ends or (service.age >= end_of_service.RETIRING_AGE and not owes_a_year)
        if due and not end_of_service.re_up(ref, service):
            return self._muster_out(ref, service)
        if service.war:
            ref.say("Back to the war at {}.", service.war.planet, weight=Weight.MAJOR)
        conflict, service.war = service.war or big_event(ref, service), None
        morales = (ref.rulebook.faction_of(troops).morale for troops in (service.army.troops, conflict.enemy))
        self.service = None
        return Campaign(service, conflict, next(morales), next(morales))

    def _return(self, ref: MarineReferee, service: Service) -> None:
        """Travel a month towards the Home Base. On arrival, roll the months off, which do not include travel (R46)."""
        if travel(ref, service, service.base):
            return
        self.stage, self.months_off, self.skipping = CareerStage.AT_BASE, ref.roll(D6, _OFF_CAMPAIGN), False
        off = counted(self.months_off, "month")
        ref.say("Home at {}, with {} off campaign.", service.base.name, off, weight=Weight.MAJOR)
        bring_up_to_strength(ref, service)

    def _at_base(self, ref: MarineReferee, service: Service) -> Next:
        pastime = OffDutyChoice.REST
        if not self.skipping and may_carouse(service, service.base):
            offers = {
                OffDutyChoice.CAROUSE: Option("Go carousing", "Talk, gamble and perhaps brawl, for Fame."),
                OffDutyChoice.REST: Option("Keep to barracks this month"),
                OffDutyChoice.SKIP: Option("Skip to the next campaign"),
            }
            about = f"{counted(self.months_off, 'month')} until the next campaign."
            menu = CareerChoice(f"{date(service.month)} at {service.base.name}", about, offers)
            pastime = ask_with_challenges(ref, service, menu)
        self.months_off -= 1
        self.skipping |= pastime is OffDutyChoice.SKIP
        if pastime is OffDutyChoice.CAROUSE:
            morale = ref.rulebook.faction_of(service.army.troops).morale
            return night_out(ref, service, service.base, morale, occupied=False)
        end_month(ref, service, Duty.BASE)
        return None

    def _muster_out(self, ref: MarineReferee, service: Service) -> Next:
        ref.chapter("Mustering out")
        honourable = service.ending is not CareerEnding.DISHONOURED and end_of_service.discharge(ref, service)
        self.stage = CareerStage.DISCHARGED
        if not service.recalled:
            service.reserve_ends = service.month + 12 * end_of_service.RESERVE_YEARS
        jailed = service.ending is CareerEnding.DISHONOURED
        service.ending = (service.ending or CareerEnding.RETIRED) if honourable else CareerEnding.DISHONOURED
        star = service.star.figure
        if jailed or not wants_to_run_guns(ref, star, honourable):
            return None
        return GunRun(copy(star), honourable, Conditions(self.ways.options))

    def _in_reserve(self, ref: MarineReferee, service: Service) -> Next:
        """Only an honourable discharge brings six years' liability (p. 16)."""
        excused = service.ways.options.one_recall and (service.recalled or service.age >= end_of_service.RETIRING_AGE)
        if service.ending is not CareerEnding.RETIRED or service.month >= service.reserve_ends or excused:
            return self._end(ref, service)
        if event := end_of_service.reserve_year(ref, service):
            service.ending, service.recalled, service.summons, service.war = None, True, event, None
            service.term_ends, service.extended, service.roster = service.month + 12, False, [service.star]
            self.stage, self.months_off = CareerStage.DEPLOYING, 0
            begin_month(ref, service)
            bring_up_to_strength(ref, service, forming=True)
        return None

    def _end(self, ref: MarineReferee, service: Service) -> Finished:
        assert service.ending
        self.epilogue = tell_epilogue(ref, service, service.ending, self.job)
        return Finished(service.ending.value)
