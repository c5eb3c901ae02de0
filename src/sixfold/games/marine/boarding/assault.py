"""Attacking a ship (pp. 37-40). A step is one party's move, or what it finds on arriving."""

from copy import copy
from itertools import chain

from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.games.marine.boarding.contact import (
    SQUAD_SIZES,
    look_for_captives,
    place_defenders,
    roll_contact,
)
from sixfold.games.marine.boarding.hishen import add_razor, boards_with_razor, muster_boarders
from sixfold.games.marine.boarding.measures import anti_boarding_measures, stop_self_destruct
from sixfold.games.marine.boarding.mission import ShipMission, roll_entry
from sixfold.games.marine.boarding.moves import ChooseEntry, ChoosePartyMove, PartyAction, find_pod
from sixfold.games.marine.boarding.parties import BoardingParty, PartyMoved
from sixfold.games.marine.boarding.retreat import after_fight
from sixfold.games.marine.boarding.self_destruct import explode, start_self_destruct
from sixfold.games.marine.boarding.ship import ShipSection, roll_ship
from sixfold.games.marine.boarding.state import BoardingState
from sixfold.games.marine.boarding.tactics import choose_move
from sixfold.games.marine.boarding.vacuum import escape_into_space, free_fall_to_entry
from sixfold.games.marine.combat.command import ask_leader
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.improvise import take_challenge
from sixfold.games.marine.common.mission import Debrief, keep_the_ship
from sixfold.games.marine.model.figures import SQUAD_SIZE, Figure, leader, standing
from sixfold.games.marine.model.terms import Deed, Status
from sixfold.games.marine.rulebook import Contact, MarineReferee
from sixfold.games.marine.squads.muster import Army, StartingForce, form_force, muster
from sixfold.games.marine.squads.platoon import squads_of
from sixfold.games.marine.tables.deck_plans import BRIDGE


class BoardingAssault(ShipMission, kw_only=True, tag="Assault"):
    """The player's side boards a ship and tries to take its Bridge.

    The defender's starting force holds the Bridge; if it is empty, a squad of six does. `morale` is the defender's
    Campaign Morale, or 0 for its faction's usual one.
    """

    morale: int = 0
    boarding: BoardingState | None = None
    fighting: int = 0  # the index of the party that is in a firefight
    ambushed: bool = False
    won: bool = False

    def step(self, ref: MarineReferee) -> Next:
        boarding = self.boarding
        if boarding is None:
            self._land(ref)
            return None
        if not boarding.parties:
            return self._end(ref, boarding, won=boarding.got_away)
        for party in boarding.parties:
            if party.arriving:
                return self._arrive(ref, boarding, party)
            if boarding.ship.sections[party.at].defenders:
                return self._fight(ref, boarding, party)
            if party.at == BRIDGE and not boarding.bridge_taken:
                return self._take_bridge(ref, boarding, party)
            self._escort(ref, boarding, party)
        if all(party.moved for party in boarding.parties):
            self._new_turn(ref, boarding)
        return self._move(ref, boarding, next(party for party in boarding.parties if not party.moved))

    def resume(self, ref: MarineReferee, child: Scene) -> Next:
        assert isinstance(child, Firefight)
        assert self.boarding
        self.fight_at = ""
        after_fight(ref, self.boarding, self.boarding.parties[self.fighting], child)
        return None

    def debrief(self) -> Debrief:
        assert self.boarding
        return Debrief(self.won, [f for party in self.boarding.parties for f in party.figures] + self.boarding.ashore)

    def _land(self, ref: MarineReferee) -> None:
        ref.chapter("{}", self.title)
        attacker, defender = map(copy, self.armies)
        faction, options = ref.rulebook.faction_of(defender.troops), self.conditions.options
        ship = roll_ship(ref, self.model, faction, defender)
        boarding = self.boarding = BoardingState(
            ship, attacker, defender, self.morale or faction.morale, self.conditions
        )
        boarding.razor_due = ref.rulebook.ships[ship.model].razor
        ship.sections[BRIDGE].defenders = self._bridge_crew(ref, defender)
        squads = muster_boarders(ref, attacker, self.drafts[0], options, boards_with_razor(ref, attacker))
        for squad in squads_of(chain(*squads)):
            if options.free_falling and all(figure.survives_vacuum for figure in squad):
                entry = ask_leader(ref, squad, ChooseEntry(ship, squad), ChooseEntry.default)
                free_fall_to_entry(ref, boarding, squad, entry)
            else:
                boarding.parties.append(party := BoardingParty(squad, roll_entry(ref, ship, attacker)))
                ref.tell(PartyMoved(party.name, "{} cuts through the hull into {}.", ship.name(party.at), party.at))
        for party in boarding.parties:
            party.moved = False

    def _bridge_crew(self, ref: MarineReferee, defender: Army) -> list[Figure]:
        draft = self.drafts[1] if self.drafts[1].named or self.drafts[1].count else StartingForce(count=SQUAD_SIZE)
        return [figure for squad in muster(ref, defender, draft, self.conditions.options) for figure in squad]

    def _arrive(self, ref: MarineReferee, boarding: BoardingState, party: BoardingParty) -> Next:
        party.arriving = False
        party.gather(ref, boarding.parties)
        section = boarding.ship.sections[party.at]
        first, section.visited, section.lock = not section.visited, True, 0
        if boarding.self_destruct:
            explode(ref, boarding)
        if first and not section.exploded and party.at != BRIDGE and not boarding.bridge_taken:  # R51
            return self._search(ref, boarding, party)
        return None

    def _search(self, ref: MarineReferee, boarding: BoardingState, party: BoardingParty) -> Next:
        look_for_captives(ref, boarding, party.at)
        self._contact(ref, boarding, party, roll_contact(ref, boarding.morale))
        return None

    def _move_prompt(self, ref: MarineReferee, boarding: BoardingState, party: BoardingParty) -> ChoosePartyMove:
        return ChoosePartyMove(boarding, party, ref.rulebook)

    def _contact(self, ref: MarineReferee, boarding: BoardingState, party: BoardingParty, contact: Contact) -> None:
        if contact in SQUAD_SIZES and (boarding.defender.suits or not boarding.ship.sections[party.at].vacuum):
            self.ambushed = contact is Contact.AMBUSH
            party.gather(ref, boarding.parties)
            place_defenders(ref, boarding, party, contact)
        elif contact is Contact.MEASURES:
            anti_boarding_measures(ref, boarding, party)
        else:
            ref.say("Nobody new turns up in {}.", boarding.ship.name(party.at))

    def _fight(
        self, ref: MarineReferee, boarding: BoardingState, party: BoardingParty, from_behind: bool = False
    ) -> Firefight:
        ship, section = boarding.ship, boarding.ship.sections[party.at]
        enemies, section.defenders = section.defenders, []
        party.gather(ref, boarding.parties)
        ref.say("The fight for {}", ship.name(party.at), weight=Weight.HEADING)
        if boarding.razor_due:
            boarding.razor_due, named = False, [figure.name for figure in self.drafts[1].named]
            add_razor(ref, boarding.defender, enemies, self.conditions.options, named)
        ours = form_force(ref, boarding.attacker, party.commit())
        theirs = form_force(ref, boarding.defender, enemies, last_stand=party.at == BRIDGE)
        ambusher, self.ambushed = theirs.side if self.ambushed else "", False
        self.fighting, self.fight_at = boarding.parties.index(party), party.at
        forces = (theirs, ours) if from_behind else (ours, theirs)
        return Firefight(forces, ship.conditions(party.at, self.conditions), ship.name(party.at), ambusher)

    def _take_bridge(self, ref: Referee, boarding: BoardingState, party: BoardingParty) -> Finished | None:
        boarding.bridge_taken = True
        for section in boarding.ship.sections.values():
            boarding.enemy_losses += len(section.defenders)  # the Bridge's squad is the last on the ship (p. 37)
            section.defenders = []
        ref.say("{} takes the Bridge.", party.name, weight=Weight.MAJOR)
        if boarding.doomed:
            stop_self_destruct(ref, boarding, party)
        if boarding.doomed:
            return None
        holders: list[BoardingParty | ShipSection] = [*boarding.parties, *boarding.ship.sections.values()]
        boarding.rescued += sum(len(holder.captives) for holder in holders)
        for holder in holders:
            holder.captives = []
        return self._end(ref, boarding, won=True)

    def _escort(self, ref: Referee, boarding: BoardingState, party: BoardingParty) -> None:
        """Captives follow whoever frees them, and are safe at an entry (p. 38)."""
        section = boarding.ship.sections[party.at]
        if section.captives:
            ref.say("{} takes {} along.", party.name, counted(len(section.captives), "captive"))
            party.captives, section.captives = party.captives + section.captives, []
        if party.captives and party.at in boarding.ship.entries:
            self._rescue(ref, boarding, party)

    def _rescue(self, ref: Referee, boarding: BoardingState, party: BoardingParty) -> None:
        ref.say("{} taken off to safety.", counted(len(party.captives), "captive is", "captives are"))
        boarding.rescued, party.captives = boarding.rescued + len(party.captives), []

    def _new_turn(self, ref: Referee, boarding: BoardingState) -> None:
        """A turn is one move or wait for each party (R54)."""
        boarding.turn += 1
        for party in boarding.parties:
            party.moved = False
        if boarding.countdown == 1:
            start_self_destruct(ref, boarding)
        elif boarding.countdown:
            boarding.countdown -= 1

    def _move(self, ref: MarineReferee, boarding: BoardingState, party: BoardingParty) -> Firefight | None:
        ship = boarding.ship
        move = ask_leader(ref, party.figures, self._move_prompt(ref, boarding, party), choose_move)
        party.moved = move.go not in (PartyAction.SPLIT, PartyAction.CHALLENGE)
        match move.go:
            case PartyAction.ENTER:
                ref.tell(PartyMoved(party.name, "{} moves into {}.", ship.name(move.section), move.section, party.at))
                boarding.walk(party, move.section)
            case PartyAction.UNLOCK:
                return self._unlock(ref, boarding, party, move.section)
            case PartyAction.SPLIT:
                boarding.parties.append(party.split(ref))
            case PartyAction.WAIT:
                ref.say("{} waits.", party.name)
            case PartyAction.CHALLENGE:
                take_challenge(ref, party.figures, ship.conditions(party.at, self.conditions))
                boarding.tidy(party)
            case _:
                self._get_out(ref, boarding, party, move.go)
        return None

    def _unlock(self, ref: MarineReferee, boarding: BoardingState, party: BoardingParty, id: str) -> Firefight | None:
        ship = boarding.ship
        ship.sections[id].lock -= 1
        ref.say("{} {} the doors of {}.", party.name, "works on" if ship.sections[id].lock else "opens", ship.name(id))
        if not boarding.bridge_taken:
            self._contact(ref, boarding, party, roll_contact(ref, boarding.morale, waiting=True))
        attacked = party in boarding.parties and ship.sections[party.at].defenders
        return self._fight(ref, boarding, party, from_behind=True) if attacked else None

    def _get_out(self, ref: Referee, boarding: BoardingState, party: BoardingParty, how: PartyAction) -> None:
        """Run For It (p. 40)."""
        leaving = party.figures
        if how is PartyAction.SURRENDER:
            ref.say("{} has no way out, and surrenders.", party.name, weight=Weight.MAJOR)
            party.figures = []
            boarding.write_off(leaving, Status.CAPTURED)
            boarding.tidy(party)
            return
        if how is PartyAction.POD:
            boarding.ship.sections[party.at].searched = True
            if not find_pod(ref):
                ref.say("There is no escape pod here.")
                return
            if party.captives:
                self._rescue(ref, boarding, party)
        elif how is PartyAction.BREACH:
            leaving = [figure for figure in leaving if figure.survives_vacuum]
        way = {
            PartyAction.POD: "by escape pod",
            PartyAction.BREACH: "through the wreckage",
            PartyAction.EXIT: "by the boarding hatch",
        }[how]
        ref.say("Off the ship {}: {}.", way, leaving, weight=Weight.MAJOR)
        party.figures = [figure for figure in party.figures if figure not in leaving]
        if how is PartyAction.EXIT:
            boarding.evacuate(leaving)
        else:
            escape_into_space(ref, boarding, leaving)
        boarding.tidy(party)

    def _end(self, ref: Referee, boarding: BoardingState, won: bool) -> Finished:
        self.won = won
        aboard = standing(figure for party in boarding.parties for figure in party.figures)
        if boarding.rescued and aboard:
            leader(aboard).deed = Deed.LIBERATOR
        freed = f", and free {counted(boarding.rescued, 'captive')}" if boarding.rescued else ""
        if won:
            keep_the_ship(ref, [f for f in self.debrief().figures if f.id not in boarding.taken_away])
            prize = "beat the crew and escape the wreck" if boarding.doomed else "capture the ship"
            ref.say("{} {}{}.", boarding.attacker, prize, freed, weight=Weight.MAJOR)
        else:
            ref.say("{} fail to take the ship{}.", boarding.attacker, freed.replace("and", "but"), weight=Weight.MAJOR)
        return Finished(boarding.attacker.side if won else boarding.defender.side)
