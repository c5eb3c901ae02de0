"""A campaign (pp. 35-37): two missions a month until one side's morale is gone."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial

from msgspec.structs import replace

from sixfold.dice.rolls import chance, passes
from sixfold.engine.rules.events import Event, Weight, counted
from sixfold.engine.rules.prompts import Band, Option
from sixfold.engine.rules.referee import Modifier, Referee, Roller
from sixfold.engine.rules.scenes import FINISHED, Next, Scene
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.career.aftermath import after_mission, after_night_out, may_carouse, night_out
from sixfold.games.marine.career.calendar import Duty, end_month, travel
from sixfold.games.marine.career.challenges import ask_with_challenges
from sixfold.games.marine.career.medals_and_fame import award_fame
from sixfold.games.marine.career.miniatures import report_battle
from sixfold.games.marine.career.mission_setup import ABOARD, AIMS, mission_scene, mission_title, sent_on
from sixfold.games.marine.career.mission_story import tell_mission
from sixfold.games.marine.career.planets import conquered
from sixfold.games.marine.career.promotion import bust_for_lost_fame
from sixfold.games.marine.career.prompts import CareerChoice, roll_with_odds
from sixfold.games.marine.career.recovery import kill_prisoners
from sixfold.games.marine.career.roster import end_rests, roll_replacements
from sixfold.games.marine.career.service import ENEMY, Conflict, Service
from sixfold.games.marine.carousing.outing import Outing
from sixfold.games.marine.common.mission import Briefing, Debrief, Mission
from sixfold.games.marine.model.terms import MissionKind
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import Army
from sixfold.games.marine.tables.career import BigEvent, MissionOrders

SHIFTING_MORALE = Source("Shifting Campaign Morale", 35)
_WHICH = Source("Next Mission: which kind", 36, {True: "The row's first kind", False: "The row's second kind"})
_SUCCESS = (Modifier("Last mission a success", 1, "d6"),)
_MISSIONS_A_MONTH = 2
_CAMPAIGN_FAME = 5


class Venue(StrEnum):
    HERE = "go"
    TABLETOP = "tabletop"
    MINIATURES = "miniatures"
    TOWN = "town"


class ChooseVenue(CareerChoice[Venue], tag="ChooseVenue"):
    def candidates(self) -> Sequence[Venue]:
        """A bot has no miniatures, and follows its orders."""
        return [self.default()]

    def _guess(self, rng: object) -> Venue:
        return self.default()


class MissionEnded(Event, tag="MissionEnded"):
    kind: MissionKind
    won: bool
    month: int

    def text(self) -> str:
        return f"The {self.kind.label} mission is a {'success' if self.won else 'failure'}."

    def weight(self) -> Weight:
        return Weight.MINOR


class CampaignEnded(Event, tag="CampaignEnded"):
    event: BigEvent
    planet: str
    enemy: str
    won: bool
    month: int

    def text(self) -> str:
        return f"The campaign for {self.planet} against the {self.enemy} is {'won' if self.won else 'lost'}."

    def weight(self) -> Weight:
        return Weight.MAJOR


def shift_morale(ref: Referee, ours: tuple[Roller, int], theirs: tuple[Roller, int], won: bool) -> int:
    """How many more dice the player's side passes. The mission's winner rolls a third (R48)."""
    passed = [
        ref.roll(passes(2 + extra, morale), SHIFTING_MORALE, side, _SUCCESS if extra else ())
        for (side, morale), extra in ((ours, won), (theirs, not won))
    ]
    return passed[0] - passed[1]


def next_mission(ref: MarineReferee, event: BigEvent) -> MissionOrders:
    row = ref.consult(ref.rulebook.career.next_mission[event])
    if row.otherwise and not ref.roll(chance(row.holds_on), _WHICH):
        return row.otherwise
    return MissionOrders(row.kind, row.errand, row.rebels)


class Campaign(Scene, tag="Campaign"):
    """It borrows the career's `service`. A step is a month of travel, a briefing, or what follows a mission."""

    span = "campaign"

    service: Service
    conflict: Conflict
    own_morale: int
    enemy_morale: int
    missions: int = 0  # so far this month
    kind: MissionKind | None = None  # of the mission under way
    captivity: int = 0  # months until the Star is exchanged
    orders: MissionOrders | None = None  # of the mission under way, or of one that waits for a night out

    def step(self, ref: MarineReferee) -> Next:
        service = self.service
        if service.ending:
            return FINISHED
        if self.captivity:
            self.captivity -= 1
            self._end_month(ref, Duty.PRISONER)
        elif not (self.own_morale and self.enemy_morale):
            self._conclude(ref)
            return FINISHED
        elif self.missions == _MISSIONS_A_MONTH:
            self._end_month(ref, Duty.CAMPAIGN)
        elif not travel(ref, service, self.conflict.planet):
            end_rests(ref, service)
            if sent_on(service, MissionKind.RAID):
                return self._brief(ref)
            self._end_month(ref, Duty.CAMPAIGN if self.missions else Duty.REFIT)
        return None

    def resume(self, ref: MarineReferee, child: Scene) -> Next:
        if isinstance(child, Outing):  # it counts as one of the month's missions, but shifts no morale (R48)
            after_night_out(ref, self.service, child.outcome(), self.conflict.planet)
        else:
            assert isinstance(child, Mission)
            self._debrief(ref, child.debrief())
        return None

    def _end_month(self, ref: MarineReferee, duty: Duty) -> None:
        self.missions = 0
        end_month(ref, self.service, duty)

    def _brief(self, ref: MarineReferee) -> Scene | None:
        service, planet = self.service, self.conflict.planet
        orders = self.orders = self.orders or next_mission(ref, self.conflict.event)
        self.missions, self.kind, conflict = self.missions + 1, orders.kind, self._against(ref, orders)
        if orders.kind is MissionKind.CAROUSING:
            self.orders = None
            ref.say("There is a lull, and a chance to relax.")
            offers = {
                True: Option("Go into town", "Talk, gamble and perhaps brawl, for Fame."),
                False: Option("Stay in barracks"),
            }
            menu = CareerChoice(f"A night off on {planet.name}", "", offers)
            goes = may_carouse(service, planet) and ask_with_challenges(ref, service, menu)
            return self._night_out(ref) if goes else None
        morales = self.own_morale, self.enemy_morale
        briefing = Briefing(orders.kind, orders.errand, *morales, conflict.enemy_controls, planet.grade, planet.gravity)
        title = mission_title(briefing, conflict)
        ref.say("Orders: {}.", title)
        venues = {Venue.HERE: Option("Move out")}
        if orders.kind not in ABOARD:
            venues[Venue.TABLETOP] = Option("Fight it on the tabletop", "With terrain, movement and line of sight.")
        venues[Venue.MINIATURES] = Option("I fought it with miniatures", "Enter how it went.")
        if may_carouse(service, planet) and service.month < service.term_ends:  # p. 37
            later = "It takes one of the month's two missions, and these orders will be waiting."
            venues[Venue.TOWN] = Option("Have a night out first", later)
        about = f"{AIMS[orders.kind]} The enemy: {conflict.enemy_name}. "
        about += f"Campaign Morale is {self.own_morale} to their {self.enemy_morale}."
        if planet.grade == 3 and orders.kind not in ABOARD:
            about += " The air is hostile, so a wound outdoors is death."
        usual = Venue.TABLETOP if service.ways.tabletop and Venue.TABLETOP in venues else Venue.HERE
        venue = ask_with_challenges(ref, service, ChooseVenue(title, about, {usual: venues[usual]} | venues))
        if venue is Venue.TOWN:
            return self._night_out(ref)
        if venue is not Venue.MINIATURES:
            return mission_scene(service, conflict, briefing, tabletop=venue is Venue.TABLETOP)
        ref.say("{}", title, weight=Weight.CHAPTER)
        self._debrief(ref, report_battle(ref, sent_on(service, orders.kind)))
        return None

    def _night_out(self, ref: MarineReferee) -> Outing:
        conflict = self.conflict
        return night_out(ref, self.service, conflict.planet, self.own_morale, occupied=conflict.enemy_controls)

    def _against(self, ref: MarineReferee, orders: MissionOrders) -> Conflict:
        """The conflict, with the enemy that these orders name."""
        if not orders.rebels:
            return self.conflict
        rebels = ref.rulebook.career.empires[self.service.empire].unrest
        return replace(self.conflict, enemy=rebels, enemy_name=ref.rulebook.lists[rebels].name)

    def _debrief(self, ref: MarineReferee, debrief: Debrief) -> None:
        service = self.service
        assert self.kind
        ref.tell(MissionEnded(self.kind, debrief.won, service.month))
        self.enemy_morale = max(self.enemy_morale - debrief.enemy_morale_lost, 0)
        if self.conflict.event is BigEvent.OUTBREAK:
            kill_prisoners(debrief)
        orders, self.orders = self.orders or MissionOrders(self.kind), None
        tell_mission(ref, service, self._against(ref, orders), orders, debrief)
        self.captivity = after_mission(ref, service, self.kind, debrief, contesting=self.conflict.enemy_controls)
        if service.ending:
            return
        if self.enemy_morale:
            self._shift_morale(ref, debrief.won)
        if self.own_morale and self.enemy_morale:
            roll_replacements(ref, service, self.own_morale)

    def _shift_morale(self, ref: MarineReferee, won: bool) -> None:
        own, enemy = self.own_morale, self.enemy_morale
        bands = {0: Band(Tone.EVEN, "No change")}
        for margin in (1, 2, 3):
            bands[margin] = Band(Tone.BEST, "Campaign won") if margin >= enemy else Band(Tone.GOOD, "Theirs falls")
            bands[-margin] = Band(Tone.WORST, "Campaign lost") if margin >= own else Band(Tone.BAD, "Yours falls")
        foe = Army(ENEMY, self.conflict.enemy_name, self.conflict.enemy, players=False)
        rule = partial(shift_morale, ours=(self.service.army, own), theirs=(foe, enemy), won=won)
        about = f"Campaign Morale is {own} to their {enemy}. The side that reaches 0 loses the campaign."
        margin = roll_with_odds(ref, "How does the campaign stand?", about, rule, bands)
        self.own_morale, self.enemy_morale = max(own + min(margin, 0), 0), max(enemy - max(margin, 0), 0)
        template = f"Campaign Morale is {'now' if margin else 'still'} {{}} to their {{}}."
        ref.say(template, self.own_morale, self.enemy_morale, weight=Weight.MAJOR)

    def _conclude(self, ref: MarineReferee) -> None:
        service, conflict, won = self.service, self.conflict, self.own_morale > 0
        ref.tell(CampaignEnded(conflict.event, conflict.planet.name, conflict.enemy_name, won, service.month))
        service.campaigns_won, service.campaigns_lost = service.campaigns_won + won, service.campaigns_lost + (not won)
        conflict.won, conflict.lost = conflict.won + won, conflict.lost + (not won)
        award_fame(ref, service, {"the campaign": _CAMPAIGN_FAME if won else -_CAMPAIGN_FAME})
        bust_for_lost_fame(ref, service)
        if conflict.event is BigEvent.WAR and (decided := conquered(conflict)) is not None:
            victor = service.army.name if decided else conflict.enemy_name
            ref.say("The war for {} is over: it belongs to the {}.", conflict.planet.name, victor, weight=Weight.MAJOR)
        elif conflict.event is BigEvent.WAR and not service.to_the_bugs:
            service.war = replace(conflict)
            score = f"{counted(conflict.won, 'campaign')} won and {conflict.lost} lost"
            ref.say("The war for {} goes on, with {}.", conflict.planet.name, score, weight=Weight.MAJOR)
        self._end_month(ref, Duty.CAMPAIGN)
