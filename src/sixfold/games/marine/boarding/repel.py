"""Defending a ship (pp. 37-40, R52). A step is a contact, the guard's move or the boarders' moves."""

from copy import copy
from itertools import chain

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Finished, Next, Scene
from sixfold.games.marine.boarding.contact import SQUAD_SIZES, owed_squad, roll_contact
from sixfold.games.marine.boarding.defence import DefenceState
from sixfold.games.marine.boarding.defence_measures import use_measures
from sixfold.games.marine.boarding.guard_moves import MoveGuard, choose_stand
from sixfold.games.marine.boarding.hishen import add_razor, boards_with_grath, boards_with_razor, muster_boarders
from sixfold.games.marine.boarding.mission import ShipMission, roll_entry
from sixfold.games.marine.boarding.parties import BoardingParty, SectionEvent
from sixfold.games.marine.boarding.ship import roll_ship
from sixfold.games.marine.combat.command import ask_leader
from sixfold.games.marine.combat.firefight import Firefight
from sixfold.games.marine.combat.improvise import CHALLENGE_KEY, take_challenge
from sixfold.games.marine.common.mission import Debrief, keep_the_ship
from sixfold.games.marine.model.figures import SQUAD_SIZE
from sixfold.games.marine.rulebook import Contact, MarineReferee
from sixfold.games.marine.squads.muster import StartingForce, form_force, muster, roll_squad
from sixfold.games.marine.tables.deck_plans import BRIDGE

_WAVE = 2  # the Detachments that a warship carries (p. 40) board together


class RepelBoarders(ShipMission, kw_only=True, tag="Repel"):
    """The player's side defends its ship, and wins by clearing the boarders' way from their entry to the Bridge.

    Contacts are rolled against `morale`, the attacker's Campaign Morale, or its faction's usual one if that is 0.
    If the attacker has a starting force, that boards in waves, each in place of the contact at its entry.
    """

    morale: int = 0
    defence: DefenceState | None = None
    ship_has_crew: bool = True  # the Bridge's squad is the ship's own, and not part of the starting force
    guards_turn: bool = False
    ambushed: bool = False
    held: bool = False

    def step(self, ref: MarineReferee) -> Next:
        defence = self.defence
        if defence is None:
            self._man_stations(ref)
            return None
        guard, sections = defence.guard, defence.ship.sections
        if guard and guard.arriving:
            guard.arriving = False
            if not sections[guard.at].visited:
                self._contact(ref, defence, guard.at)
                return None
        for party in defence.raiders:
            if (guard and guard.at == party.at) or sections[party.at].defenders:
                return self._fight(ref, defence, party)
        if defence.scuttled or any(party.at == BRIDGE for party in defence.raiders):
            return self._end(ref, defence, held=False)
        if not (defence.raiders or defence.unsearched):
            if defence.ship.entries and not defence.waves:
                return self._end(ref, defence, held=True)
            self._land(ref, defence)
        elif guard and self.guards_turn:
            self._move_guard(ref, defence, guard)
        else:
            self._move_boarders(ref, defence)
        return None

    def resume(self, ref: Referee, child: Scene) -> Next:
        assert isinstance(child, Firefight)
        assert self.defence
        at, self.fight_at, self.guards_turn = self.fight_at, "", True
        self.defence.after_fight(ref, at, child)
        return None

    def debrief(self) -> Debrief:
        assert self.defence
        crew, bridge_squad = self.defence.crew, self.defence.bridge_squad
        return Debrief(self.held, [f for f in crew if not (self.ship_has_crew and f.squad == bridge_squad)])

    def _man_stations(self, ref: MarineReferee) -> None:
        ref.chapter("{}", self.title)
        (attacker, defender), options = map(copy, self.armies), self.conditions.options
        ship = roll_ship(ref, self.model, ref.rulebook.faction_of(defender.troops), defender)
        defence = self.defence = DefenceState(ship, attacker, defender, self.conditions)
        self._post_squads(ref, defence)
        draft, defence.razor_due = self.drafts[0], boards_with_razor(ref, attacker)
        if options.boarding_waves and not (draft.named or draft.count):
            draft = StartingForce(count=SQUAD_SIZE * ref.rulebook.detachments(attacker.troops))
        if draft.named or draft.count:
            squads, defence.razor_due = muster_boarders(ref, attacker, draft, options, defence.razor_due), False
            defence.waves = [list(chain(*squads[at : at + _WAVE])) for at in range(0, len(squads), _WAVE)]
        contacts = bool(attacker.troops) and not options.boarding_waves
        if contacts:
            self.morale = self.morale or ref.rulebook.faction_of(attacker.troops).morale
        for id, section in ship.sections.items():
            section.visited = id == BRIDGE or not contacts

    def _post_squads(self, ref: MarineReferee, defence: DefenceState) -> None:
        """One of the ship's Detachments holds the Bridge (p. 37). A side that fills the ship provides it."""
        defender, draft, options = defence.defender, self.drafts[1], self.conditions.options
        model = ref.rulebook.ships[defence.ship.model]
        squads = muster(ref, defender, draft, options)
        if model.razor:
            add_razor(ref, defender, squads[0], options, [figure.name for figure in draft.named])
        self.ship_has_crew = len(squads) < model.detachments
        if self.ship_has_crew:
            ref.say("A further squad holds the Bridge.")
            crew = roll_squad(ref, defender, SQUAD_SIZE, options)
            for figure in crew:
                figure.by_the_rules = options.own_command
        else:
            crew = min(reversed(squads), key=lambda squad: any(figure.star for figure in squad))
            squads.remove(crew)
            ref.say("{} holds the Bridge.", BoardingParty(crew, BRIDGE).name)
        defence.ship.sections[BRIDGE].defenders, defence.bridge_squad = crew, crew[0].squad
        defence.guard = BoardingParty(list(chain(*squads)), BRIDGE) if squads else None

    def _land(self, ref: Referee, defence: DefenceState) -> None:
        ship, guard = defence.ship, defence.guard
        first, ship.entries, self.guards_turn = not ship.entries, [], True
        entry = roll_entry(ref, ship, defence.attacker)
        ref.tell(SectionEvent([entry], "{} cut their way into {}.", (defence.attacker, ship.name(entry)), "boarders"))
        if defence.waves:
            ship.sections[entry].visited = defence.met_enemy = True
            defence.raiders.append(raiders := BoardingParty(defence.waves.pop(0), entry))
            if not raiders.can_enter(ship.sections[entry]):
                defence.give_up(ref, raiders)
        if first:
            way_in = (entry, *(ship.route(entry, [BRIDGE]) or ()))
            defence.unsearched = [id for id in way_in if not ship.sections[id].visited]
        if guard and ship.route(guard.at, [entry], lambda section: guard.can_enter(section) and not section.lock):
            defence.walk(ref, guard, entry, "{} rushes to meet them in {}.")
            guard.arriving = True

    def _move_guard(self, ref: MarineReferee, defence: DefenceState, guard: BoardingParty) -> None:
        ship = defence.ship
        to = ask_leader(ref, guard.figures, MoveGuard(defence, guard, self.morale, ref.rulebook), choose_stand)
        if to == CHALLENGE_KEY:
            take_challenge(ref, guard.figures, ship.conditions(guard.at, self.conditions))
            defence.tidy()
            return
        if to == guard.at:
            ref.say("{} holds {}.", guard.name, ship.name(to))
        else:
            defence.walk(ref, guard, to, "{} moves into {}.")
        guard.arriving = not ship.sections[to].visited
        self.guards_turn = guard.arriving and not defence.raiders

    def _move_boarders(self, ref: MarineReferee, defence: DefenceState) -> None:
        """Those who have been met advance. If there are none and nobody is searching, the next show themselves."""
        self.guards_turn = True
        if defence.raiders:
            defence.advance_raiders(ref)
        else:
            self._contact(ref, defence, defence.unsearched[0])

    def _contact(self, ref: MarineReferee, defence: DefenceState, id: str) -> None:
        ship = defence.ship
        ship.sections[id].visited = True
        defence.unsearched = [other for other in defence.unsearched if other != id]
        contact = roll_contact(ref, self.morale)
        if contact in SQUAD_SIZES:
            self._meet(ref, defence, id, contact)
            return
        ref.say("Nobody new turns up in {}.", ship.name(id))
        if not (defence.unsearched or defence.met_enemy):
            self._meet(ref, defence, id, owed_squad(ref))
        if contact is not Contact.MEASURES:
            return
        if defence.unsearched and not defence.raiders:
            ref.say("The ship's defences look for a target in {}.", ship.name(defence.unsearched[0]))
            self._contact(ref, defence, defence.unsearched[0])
        if defence.raiders:
            use_measures(ref, defence)
        else:
            ref.say("The ship's defences find nobody to use their measures on.", weight=Weight.MINOR)

    def _meet(self, ref: MarineReferee, defence: DefenceState, id: str, contact: Contact) -> None:
        enemy, size, options = defence.attacker, SQUAD_SIZES[contact], self.conditions.options
        defence.met_enemy = True
        if defence.ship.sections[id].vacuum and not enemy.suits:
            ref.say("No boarder is left alive in {}.", defence.ship.name(id))
            return
        ref.tell(SectionEvent([id], "Contact! {} of the {} in {}.", (size, enemy, defence.ship.name(id)), "contact"))
        enemy.joins(figure for party in defence.raiders if party.at == id for figure in party.figures)
        squad = roll_squad(ref, enemy, size, options, boards_with_grath(ref, enemy))
        if defence.razor_due:
            defence.razor_due = False
            add_razor(ref, enemy, squad, options)
        defence.raiders.append(BoardingParty(squad, id))
        self.ambushed |= contact is Contact.AMBUSH and defence.guard is not None and defence.guard.at == id

    def _fight(self, ref: MarineReferee, defence: DefenceState, raiders: BoardingParty) -> Firefight:
        ship, at = defence.ship, raiders.at
        raiders.gather(ref, defence.raiders)
        defence.raiders.remove(raiders)
        defenders, ship.sections[at].defenders = ship.sections[at].defenders, []
        if defence.guard and defence.guard.at == at:
            defenders = defence.guard.commit() + defenders
        ref.say("The fight for {}", ship.name(at), weight=Weight.HEADING)
        theirs = form_force(ref, defence.attacker, raiders.figures)
        ours = form_force(ref, defence.defender, defenders, last_stand=at == BRIDGE)
        ambusher, self.ambushed, self.fight_at = theirs.side if self.ambushed else "", False, at
        return Firefight((theirs, ours), ship.conditions(at, self.conditions), ship.name(at), ambusher)

    def _end(self, ref: Referee, defence: DefenceState, held: bool) -> Finished:
        self.held, winner = held, self.armies[held]
        if held:
            keep_the_ship(ref, defence.crew)
        if not defence.scuttled:
            ref.say("{} {}.", winner, "throw off every boarder" if held else "take the ship", weight=Weight.MAJOR)
        if defence.guard and not held:  # H16
            ref.say("{} gets off the ship while it can.", defence.guard.name)
        return Finished(winner.side)
