"""The Incident at Phoebe VII (pp. 52-54). A step is one party's move, or what it finds on arriving."""

from msgspec import field

from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.games.marine.boarding.mission import roll_entry
from sixfold.games.marine.boarding.moves import PartyAction
from sixfold.games.marine.boarding.parties import BoardingParty, PartyMoved, SectionEvent, regroup, roll_call
from sixfold.games.marine.boarding.ship import ShipInterior
from sixfold.games.marine.combat.command import ask_leader
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.improvise import take_challenge
from sixfold.games.marine.common.mission import Debrief, Mission
from sixfold.games.marine.missions.contacts import roll_encounter
from sixfold.games.marine.missions.hazards import ContactSite
from sixfold.games.marine.missions.lab_moves import SearchLab, hangars, shortest_search, unsearched, xenos_are_due
from sixfold.games.marine.missions.patrol import PatrolState
from sixfold.games.marine.missions.questioning import Questioning
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.terms import LEFT, OUT, Status
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.squads.muster import form_force, muster
from sixfold.games.marine.squads.platoon import roll_leaders_section, squads_of


class Phoebe(Mission, kw_only=True, tag="Phoebe"):
    """Won once every section is searched and every living civilian has been picked up."""

    leaders_section: bool = True
    lab: ShipInterior | None = None
    patrol: PatrolState = field(default_factory=PatrolState.against_xenos)
    parties: list[BoardingParty] = []
    outside: list[Figure] = []  # those who are out of the lab, or lost in it
    turn: int = 1
    ambushed: bool = False
    fight_at: str = ""
    rescued: int = 0
    enemy_losses: int = 0
    won: bool = False

    def step(self, ref: MarineReferee) -> Next:
        lab = self.lab
        if lab is None:
            self._land(ref)
            return None
        for party in self.parties:
            if party.arriving:
                return self._arrive(ref, lab, party)
            if lab.sections[party.at].defenders:
                return self._fight(ref, lab, party)
            self._secure(ref, lab, party)
        if not self.parties or not (unsearched(lab) or any(party.captives for party in self.parties)):
            return self._end(ref, lab)
        if all(party.moved for party in self.parties):
            self.turn += 1
            for party in self.parties:
                party.moved = False
        if hatched := self.patrol.brood.hatch(ref, self.turn, self.parties, self._site):
            return self._hatched(ref, lab, *hatched)
        self._move(ref, lab, next(party for party in self.parties if not party.moved))
        return None

    def resume(self, ref: Referee, child: Scene) -> Next:
        if isinstance(child, Questioning):
            self.patrol.talks = child.talks
            return None
        assert isinstance(child, Firefight)
        assert self.lab
        party = next(party for party in self.parties if party.at == self.fight_at)
        if self.patrol.brood.duel:
            xenos = self.patrol.brood.after_duel(child, party.figures)
            self.lab.sections[party.at].defenders += xenos
            self.enemy_losses, self.fight_at = self.enemy_losses + (not xenos), ""
            self._tidy(ref, party)
            return None
        ours, theirs = roll_call(child.force(self.armies[0].side)), child.force(self.armies[1].side).figures
        holding = self.lab.sections[party.at].defenders = regroup(standing(theirs))
        self.enemy_losses, self.fight_at = self.enemy_losses + len(theirs) - len(holding), ""
        self.outside += ours.lost + ours.leavers  # this is a planet, so leavers stay away (R39)
        party.figures += regroup(ours.holding)
        if ours.leavers and not ours.holding:  # they take the wounded of earlier fights with them (H34)
            self.outside, party.figures = self.outside + party.figures, []
        self._tidy(ref, party)
        return None

    def debrief(self) -> Debrief:
        figures = [figure for party in self.parties for figure in party.figures] + self.outside
        return Debrief(self.won, figures, self.patrol.talks.fame, self.patrol.talks.morale_lost)

    def _land(self, ref: MarineReferee) -> None:
        ref.chapter("{}", self.title)
        own, options = self.armies[0], self.conditions.options
        lab = self.lab = ShipInterior.from_plan(ref.rulebook.missions.lab)
        figures = [figure for squad in muster(ref, own, self.drafts[0], options) for figure in squad]
        if self.leaders_section:
            figures += roll_leaders_section(ref, own, figures, options)
        ref.say("Search every section of the Z-Lab, and bring any survivors to a Hangar.", weight=Weight.MAJOR)
        for squad in squads_of(figures):
            self.parties.append(party := BoardingParty(squad, roll_entry(ref, lab, own)))
            ref.tell(PartyMoved(party.name, "{} breaks into {}.", lab.name(party.at), party.at))

    def _arrive(self, ref: MarineReferee, lab: ShipInterior, party: BoardingParty) -> Next:
        """Every entry rolls a contact, even into a section searched before (p. 53)."""
        party.arriving = False
        party.gather(ref, self.parties)
        section, site = lab.sections[party.at], self._site(party)
        civilians: list[Figure] = []
        if not (section.defenders and self.conditions.options.one_pack_a_section):
            owed = xenos_are_due(lab, self.patrol, party.at)
            encounter = roll_encounter(ref, ref.rulebook.missions.contacts.phoebe, self.patrol.morale, owed)
            xenos, civilians = self.patrol.meet(ref, encounter, self.armies[0], party.figures, site)
            section.defenders += xenos
            party.captives += civilians
            self.ambushed = encounter.ambush and bool(xenos)
        self._tidy(ref, party)
        return Questioning.of(ref, party.figures, civilians, self.patrol.talks) if civilians else None

    def _site(self, party: BoardingParty) -> ContactSite:
        return ContactSite(party.at, self.armies[1], self.conditions)

    def _hatched(self, ref: MarineReferee, lab: ShipInterior, party: BoardingParty, xeno: Figure) -> Firefight | None:
        party.gather(ref, self.parties)
        self._tidy(ref, party)
        duel = self.patrol.brood.attack(ref, xeno, self.armies[0], party, self._site(party))
        if duel:
            self.fight_at = party.at
        else:
            lab.sections[party.at].defenders.append(xeno)
        return duel

    def _fight(self, ref: MarineReferee, lab: ShipInterior, party: BoardingParty) -> Firefight:
        (own, enemy), section = self.armies, lab.sections[party.at]
        ref.say("The fight for {}", lab.name(party.at), weight=Weight.HEADING)
        forces = form_force(ref, enemy, section.defenders), form_force(ref, own, party.commit())
        ambusher, self.ambushed = enemy.side if self.ambushed else "", False
        section.defenders, self.fight_at = [], party.at
        return Firefight(forces, self.conditions, lab.name(party.at), ambusher)

    def _secure(self, ref: Referee, lab: ShipInterior, party: BoardingParty) -> None:
        """A section counts as searched once a party has it to itself."""
        lab.sections[party.at].visited = True
        if party.captives and party.at in hangars(lab):
            picked_up = counted(len(party.captives), "civilian is", "civilians are")
            ref.tell(SectionEvent([party.at], "{} picked up by the transport.", (picked_up,), "rescued"))
            self.rescued, party.captives = self.rescued + len(party.captives), []

    def _move(self, ref: MarineReferee, lab: ShipInterior, party: BoardingParty) -> None:
        prompt = SearchLab(lab, party, self.parties, self.patrol, ref.rulebook)
        move = ask_leader(ref, party.figures, prompt, shortest_search)
        party.moved = move.go not in (PartyAction.SPLIT, PartyAction.CHALLENGE)
        if move.go is PartyAction.ENTER:
            ref.tell(PartyMoved(party.name, "{} moves into {}.", lab.name(move.section), move.section, party.at))
            party.at, party.arriving = move.section, True
        elif move.go is PartyAction.SPLIT:
            self.parties.append(party.split(ref))
        elif move.go is PartyAction.CHALLENGE:
            take_challenge(ref, party.figures, self.conditions)
            self._tidy(ref, party)
        elif move.go is PartyAction.WAIT:
            ref.say("{} waits.", party.name)
        else:
            self._leave(ref, party)

    def _leave(self, ref: Referee, party: BoardingParty) -> None:
        ref.say("{} pulls out of the lab.", party.name, weight=Weight.MAJOR)
        for figure in standing(party.figures):
            figure.status, figure.ordered_off = LEFT, True
        self.outside += party.figures
        self.rescued += len(party.captives)
        self.parties.remove(party)

    def _tidy(self, ref: Referee, party: BoardingParty) -> None:
        """Remove the party's dead. If nobody stands, it is disbanded and its wounded and civilians are lost."""
        alive = bool(standing(party.figures))
        kept = [figure for figure in party.figures if alive and (figure.status is OUT or standing([figure]))]
        gone, party.figures = [figure for figure in party.figures if figure not in kept], kept
        self.outside += gone
        if not alive:
            helpless = [figure for figure in gone if figure.status is OUT] + party.captives
            for figure in helpless:
                figure.status, figure.carried = Status.LOST, False
            if helpless:
                ref.say("Nobody is left to protect {}.", helpless, weight=Weight.MAJOR)
            self.parties.remove(party)

    def _end(self, ref: Referee, lab: ShipInterior) -> Finished:
        self.won, (own, enemy) = bool(self.parties), self.armies
        saved = counted(self.rescued, "civilian")
        if self.won:
            ref.say("{} search the whole lab, and rescue {}.", own, saved, weight=Weight.MAJOR)
        else:
            searched = f"{len(lab.sections) - len(unsearched(lab))} of {len(lab.sections)}"
            ref.say("{} fail, with {} sections searched and {} rescued.", own, searched, saved, weight=Weight.MAJOR)
        return Finished(own.side if self.won else enemy.side)
