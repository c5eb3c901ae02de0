"""Defend, Escort, Raid and Rescue (pp. 41-46). A step is one of the three contacts."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec.structs import replace

from sixfold.dice.rolls import D3
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.boarding.parties import BoardingParty, PartyMoved
from sixfold.games.marine.combat.command import ask_leader
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.improvise import take_challenge
from sixfold.games.marine.common.mission import Briefing, Debrief, Mission
from sixfold.games.marine.missions.contacts import roll_encounter
from sixfold.games.marine.missions.hazards import ContactSite
from sixfold.games.marine.missions.patrol import PatrolState
from sixfold.games.marine.missions.pods import PodState
from sixfold.games.marine.missions.press_on import CONTACTS, OBJECTIVE, PressOn, press_on_while_fit, stop_id
from sixfold.games.marine.missions.questioning import Questioning, TalkTally, Topic
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import DEAD, LEFT, OUT, Errand, MissionKind
from sixfold.games.marine.rulebook import MarineReferee, Rulebook
from sixfold.games.marine.squads.enemies import is_xeno
from sixfold.games.marine.squads.lists import roll_grunts
from sixfold.games.marine.squads.muster import form_force, muster
from sixfold.games.marine.tables.missions import ContactTable, Encounter

DEFEND, ESCORT, RESCUE = MissionKind.DEFEND, MissionKind.ESCORT, MissionKind.RESCUE
_HOW_MANY = Source("How many are to be brought to safety", 45)
_FLANK = Source("Where the enemy appears", 42)
_FLANKS = ("the left", "the right", "both sides")
_HOSTILE_CLASS, _DIPLOMATS_STANDING = 3, 5
_GARRISON = Encounter(enemies=1)  # the log's entry for a contact whose force the scenario gave
_ORDERS = {
    DEFEND: "Hold the building through three contacts.",
    ESCORT: "Bring {} through three contacts to safety.",
    MissionKind.RAID: "Cross two contacts, and take the building at the third.",
    MissionKind.QUESTIONING: "Take the building at the third contact, and get at least one civilian to talk.",
    RESCUE: "Cross two contacts, take the building at the third, and bring out {}.",
}
_VICTORIES = {
    DEFEND: "{} hold the building.",
    ESCORT: "{} see {} to safety.",
    MissionKind.RAID: "{} take the building.",
    MissionKind.QUESTIONING: "{} take the building, and learn what they came for.",
    RESCUE: "{} bring out {}.",
}


class MissionEnding(StrEnum):
    WON = "won"
    BEATEN = "beaten"
    ABORTED = "aborted"
    NONE_TALKED = "none-talked"
    ESCORTED_DEAD = "escorted-dead"


class GroundMission(Mission, kw_only=True, tag="GroundMission"):
    """A mission of three contacts, won by holding the field at each (R57).

    If the scenario gives the enemy a starting force, that force is the third contact (H29).
    """

    briefing: Briefing
    patrol: PatrolState | None = None
    figures: list[Figure] = []  # all who were sent, except any who are in a fight just now
    log: list[Encounter] = []
    heads: int = 0  # how many people are escorted or to be rescued
    escorted: list[Figure] = []
    survivors: list[Figure] = []  # civilians found among the Xenos, who come along
    goodwill: TalkTally | None = None
    building_searched: bool = False
    enemy_losses: int = 0
    ending: MissionEnding | None = None

    @property
    def errand(self) -> Errand:
        return self.briefing.errand or Errand.CIVILIANS

    @property
    def cargo(self) -> str:
        """Who or what is escorted or rescued."""
        if self.errand is Errand.SUPPLIES:
            return "the supplies"
        if self.errand is Errand.DIPLOMATS:
            return ("a diplomat", "a diplomat and an aide", "a diplomat and two aides")[self.heads - 1]
        return counted(self.heads, "wounded soldier" if self.errand is Errand.SOLDIERS else "civilian")

    def step(self, ref: MarineReferee) -> Next:
        patrol = self.patrol
        if patrol is None:
            return self._set_out(ref)
        if not standing(self.figures):
            return self._end(ref, MissionEnding.BEATEN)
        if self.escorted and all(figure.status is DEAD for figure in self.escorted):
            return self._end(ref, MissionEnding.ESCORTED_DEAD)
        if len(self.log) == CONTACTS:
            return self._reach_objective(ref, patrol)
        if not self.log:
            return self._contact(ref, patrol)
        site = self._site(len(self.log))
        party = BoardingParty(self.figures, site.place, self.survivors)
        if hatched := patrol.brood.hatch(ref, len(self.log), [party], lambda _: site):
            return patrol.brood.attack(ref, hatched[1], self.armies[0], party, site) or self._face(ref, hatched[1:])
        onward = ask_leader(ref, self.figures, self._press_on(ref.rulebook, patrol), press_on_while_fit)
        if onward is None:
            take_challenge(ref, self.figures, site.conditions)
            for figure in self.figures:
                figure.carried |= figure.status is OUT and bool(standing(self.figures))
            return None
        if not onward:
            for figure in standing(self.figures):
                figure.status, figure.ordered_off = LEFT, True
            return self._end(ref, MissionEnding.ABORTED)
        return self._contact(ref, patrol)

    def resume(self, ref: MarineReferee, child: Scene) -> Next:
        assert self.patrol
        if isinstance(child, Questioning):
            if child.talks.topic is Topic.GOODWILL:
                self.goodwill = child.talks
            else:
                self.patrol.talks = child.talks
            return None
        assert isinstance(child, Firefight)
        if self.patrol.brood.duel:
            xenos = self.patrol.brood.after_duel(child, self.figures)
            self.enemy_losses += not xenos
            return self._face(ref, xenos)
        ours, theirs = (child.force(army.side) for army in self.armies)
        self.enemy_losses += len(theirs.figures) - len(standing(theirs.figures))
        if standing(ours.figures):  # R41
            for figure in ours.wounded:
                figure.carried = True
        self.figures += ours.figures
        return None

    def debrief(self) -> Debrief:
        assert self.patrol
        talks = self.patrol.talks
        fame = talks.fame + (self.goodwill.fame if self.goodwill else 0)

        return Debrief(self.ending is MissionEnding.WON, self.figures, fame, talks.morale_lost)

    def conditions_at(self, contact: int) -> Conditions:
        """The air of a Class 3 planet is hostile to all but those in the building (R32)."""
        if self.briefing.planet_class != _HOSTILE_CLASS:
            return self.conditions
        return replace(self.conditions, hostile_air=True, indoors=self._indoors(contact))

    def _indoors(self, contact: int) -> str:
        """The side that has the building at a contact, if there is one (R57)."""
        if self.briefing.kind is DEFEND:
            return self.armies[0].side
        return self.armies[1].side if contact == CONTACTS and self.briefing.kind is not ESCORT else ""

    def _set_out(self, ref: MarineReferee) -> Next:
        ref.chapter("{}", self.title)
        (own, enemy), briefing = self.armies, self.briefing
        if is_xeno(ref.rulebook, enemy):
            self.patrol = PatrolState.against_xenos()
        else:
            self.patrol = PatrolState(
                TalkTally(Topic.INTELLIGENCE, briefing.enemy_morale), PodState(), briefing.enemy_controls
            )
        self.patrol.talks.spares_last = self.conditions.options.talk_spares_morale and briefing.enemy_morale == 1
        self.patrol.spaceport = briefing.spaceport
        self.patrol.talks.vital = briefing.kind is MissionKind.QUESTIONING
        self.figures = [f for squad in muster(ref, own, self.drafts[0], self.conditions.options) for f in squad]
        if briefing.kind in (ESCORT, RESCUE) and self.errand is not Errand.SUPPLIES:
            self.heads = ref.roll(D3, _HOW_MANY, own)
        ref.say(_ORDERS[briefing.kind], self.cargo, weight=Weight.MAJOR)
        if briefing.planet_class == _HOSTILE_CLASS:
            ref.say("The air is hostile: out of doors, a holed suit kills.")
        if briefing.kind is not ESCORT or self.errand is Errand.SUPPLIES:
            return None
        if self.errand is Errand.SOLDIERS:
            self.escorted = roll_grunts(ref, own.troops or "civilians", self.heads, own)
            for number, soldier in enumerate(self.escorted, 1):
                soldier.id, soldier.name = f"w{number}", f"Casualty {number}"
            return None
        self.escorted = self.patrol.roll_civilians(ref, self.heads, ref.rulebook.who.elsewhere, own)
        if self.errand is Errand.DIPLOMATS:
            diplomat = max(self.escorted, key=lambda civilian: civilian.rep)
            diplomat.calling, diplomat.social = None, _DIPLOMATS_STANDING
        return Questioning.of(ref, self.figures, self.escorted, TalkTally(Topic.GOODWILL, briefing.own_morale))

    def _table(self, rulebook: Rulebook, patrol: PatrolState) -> ContactTable | None:
        """The table for the next contact, or None if that contact is the enemy's starting force."""
        tables, kind = rulebook.missions.contacts, self.briefing.kind
        if len(self.log) == CONTACTS - 1 and (self.drafts[1].named or self.drafts[1].count):
            return None
        if patrol.among_xenos:
            return tables.xenos
        return {DEFEND: tables.defend, ESCORT: tables.escort, RESCUE: tables.rescue}.get(kind, tables.raid)

    def _owed(self, patrol: PatrolState) -> bool:
        return len(self.log) == CONTACTS - 1 and not patrol.met_enemy

    def _press_on(self, rulebook: Rulebook, patrol: PatrolState) -> PressOn:
        table, defending = self._table(rulebook, patrol), self.briefing.kind is DEFEND
        return PressOn(self.figures, len(self.log), defending, rulebook, table, patrol.morale, self._owed(patrol))

    def _site(self, contact: int) -> ContactSite:
        own, enemy = self.armies
        at_risk = () if self.conditions.options.escorted_unharmed else self.escorted
        return ContactSite(
            stop_id(contact), enemy, self.conditions_at(contact), self._indoors(contact) == own.side, at_risk
        )

    def _face(self, ref: MarineReferee, hatched: Sequence[Figure]) -> Firefight | None:
        """The whole squad fights a hatched Xeno, which is already among them."""
        if not (hatched and standing(self.figures)):
            return None
        ours = form_force(ref, self.armies[0], standing(self.figures))
        self.figures = [figure for figure in self.figures if figure not in ours.figures]
        return Firefight((form_force(ref, self.armies[1], list(hatched)), ours), self.conditions_at(len(self.log)))

    def _contact(self, ref: MarineReferee, patrol: PatrolState) -> Next:
        (own, enemy), number, table = self.armies, len(self.log) + 1, self._table(ref.rulebook, patrol)
        site = self._site(number)
        ref.say("Contact {} of {}", number, CONTACTS, weight=Weight.HEADING)
        if self.briefing.kind is not DEFEND:
            ref.tell(PartyMoved(own.name, "{} move up.", "", site.place, stop_id(number - 1)))

        if table:
            self.log.append(roll_encounter(ref, table, patrol.morale, self._owed(patrol)))
            enemies, civilians = patrol.meet(ref, self.log[-1], own, self.figures, site)
        else:
            self.log.append(_GARRISON)
            enemy.joins(())
            squads = muster(ref, enemy, self.drafts[1], self.conditions.options)
            enemies, civilians = [figure for squad in squads for figure in squad], []
        if patrol.among_xenos:
            self.survivors += civilians
        if enemies and standing(self.figures):
            if self.briefing.kind is ESCORT:
                ref.say("They come from {}.", _FLANKS[ref.roll(D3, _FLANK, enemy) - 1])
            return self._fight(ref, enemies, site)
        return Questioning.of(ref, self.figures, civilians, patrol.talks) if civilians else None

    def _fight(self, ref: MarineReferee, enemies: list[Figure], site: ContactSite) -> Firefight:
        """The enemy is the attacker in a Defend or an Escort (H21)."""
        (own, enemy), indoors = self.armies, self._indoors(len(self.log))
        ours, theirs = form_force(ref, own, standing(self.figures)), form_force(ref, enemy, enemies)
        self.figures = [figure for figure in self.figures if figure not in ours.figures]
        ours.cover, theirs.cover = indoors == own.side, indoors == enemy.side
        theirs.exposed = self.briefing.kind is DEFEND
        attacked = self.briefing.kind in (DEFEND, ESCORT)
        forces = (theirs, ours) if attacked else (ours, theirs)
        ambusher = enemy.side if self.log[-1].ambush else ""
        return Firefight(forces, site.conditions, "the building" if indoors else "the way ahead", ambusher)

    def _reach_objective(self, ref: MarineReferee, patrol: PatrolState) -> Next:
        """End the mission. Questioning is won only if someone talked (R16), so the building gives a last try (H26)."""
        if self.briefing.kind is not MissionKind.QUESTIONING or patrol.talks.total:
            return self._end(ref, MissionEnding.WON)
        if self.building_searched:
            return self._end(ref, MissionEnding.NONE_TALKED)
        self.building_searched = True
        ref.say("The building is searched for anyone who will talk", weight=Weight.HEADING)
        return Questioning.of(ref, self.figures, patrol.find_civilians(ref, 1, self.armies[0], OBJECTIVE), patrol.talks)

    def _end(self, ref: Referee, ending: MissionEnding) -> Finished:
        self.ending, (own, enemy) = ending, self.armies
        if ending is MissionEnding.WON:
            ref.say(_VICTORIES[self.briefing.kind], own, self.cargo, weight=Weight.MAJOR)
            return Finished(own.side)
        how = {
            MissionEnding.BEATEN: "are beaten",
            MissionEnding.ABORTED: "pull out",
            MissionEnding.NONE_TALKED: "learn nothing",
            MissionEnding.ESCORTED_DEAD: "have nobody left to escort",
        }[ending]
        ref.say("{} {}. The mission fails.", own, how, weight=Weight.MAJOR)
        return Finished(enemy.side)
