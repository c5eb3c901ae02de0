"""The moves open to a boarding party on its turn (pp. 39-40), and the prompts that offer them."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial

from msgspec import Struct

from sixfold.dice.rolls import chance
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Band, Odds, Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.marine.boarding.contact import contact_odds
from sixfold.games.marine.boarding.parties import BoardingParty
from sixfold.games.marine.boarding.self_destruct import explosion_odds
from sixfold.games.marine.boarding.ship import ShipInterior
from sixfold.games.marine.boarding.state import BoardingState
from sixfold.games.marine.boarding.vacuum import free_fall_odds
from sixfold.games.marine.combat.firefight import action_odds
from sixfold.games.marine.combat.improvise import CHALLENGE_KEY, CHALLENGE_OPTION
from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.terms import LEFT
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.tables.deck_plans import BRIDGE, ENTRIES, SectionKind

_POD = Source("Escape pod", 40, {True: "There is one", False: "There is none"})


class PartyAction(StrEnum):
    ENTER = "enter"
    UNLOCK = "unlock"
    WAIT = "wait"
    SPLIT = "split"
    POD = "pod"
    BREACH = "breach"
    EXIT = "exit"
    SURRENDER = "surrender"
    CHALLENGE = CHALLENGE_KEY


class PartyMove(Struct, frozen=True):
    go: PartyAction
    section: str = ""

    @property
    def key(self) -> str:
        return f"{self.go.value}:{self.section}" if self.section else self.go.value


CHALLENGE_MOVE = PartyMove(PartyAction.CHALLENGE)
IDLE = (PartyAction.WAIT, PartyAction.SPLIT, PartyAction.CHALLENGE)  # not worth a bot's looking ahead


def find_pod(ref: Referee) -> bool:
    return ref.roll(chance(3), _POD)


def ways_out(boarding: BoardingState, party: BoardingParty) -> list[str]:
    """The sections from which the party could leave the ship."""
    ship = boarding.ship
    suited = any(figure.survives_vacuum for figure in standing(party.figures))
    return [
        id
        for id, section in ship.sections.items()
        if id in ship.entries or (suited and any(ship.sections[door].exploded for door in section.doors))
    ]


def distance(route: list[str] | None) -> int:
    return 99 if route is None else len(route)


def legal_moves(boarding: BoardingState, party: BoardingParty) -> list[PartyMove]:
    """The party's moves, best first: towards the Bridge, or towards a way out if the Bridge is taken or cut off."""
    ship, here = boarding.ship, boarding.ship.sections[party.at]
    inward = None if boarding.bridge_taken else boarding.route(party, [BRIDGE])
    outward = boarding.route(party, ways_out(boarding, party))
    best = next(iter(inward or outward or ()), "")
    doors = sorted((id for id in here.doors if party.can_enter(ship.sections[id])), key=lambda id: id != best)
    moves = [PartyMove(PartyAction.UNLOCK if ship.sections[id].lock else PartyAction.ENTER, id) for id in doors]
    if len(boarding.parties) > 1 and (inward is not None or outward is not None):
        moves.append(PartyMove(PartyAction.WAIT))
    if len(party.squads) > 1:
        moves.append(PartyMove(PartyAction.SPLIT))
    exits = []
    if party.at in ship.entries:
        exits.append(PartyMove(PartyAction.EXIT))
    elif outward == []:
        exits.append(PartyMove(PartyAction.BREACH))
    unsuited = party.captives or not all(figure.survives_vacuum for figure in party.figures)
    if boarding.doomed and unsuited and here.kind in (SectionKind.HANGAR, SectionKind.CREW) and not here.searched:
        exits.append(PartyMove(PartyAction.POD))
    if inward is None and outward is None:
        exits.append(PartyMove(PartyAction.SURRENDER))
    return exits + moves if inward is None else moves + exits


class ChoosePartyMove(PickOne[PartyMove], tag="ChooseMove"):
    opens_step = True

    boarding: BoardingState
    party: BoardingParty
    rulebook: Rulebook

    def question(self) -> str:
        return f"Where does {self.party.name} go?"

    def detail(self) -> str:
        boarding = self.boarding
        if boarding.bridge_taken:
            return "The Bridge is yours, but the ship is lost. Get off it."
        route = boarding.route(self.party, [BRIDGE])
        if route is None:
            return "There is no way left to the Bridge."
        return f"The Bridge is {counted(len(route), 'move')} away. Take it to win."

    def subject(self) -> str:
        return self.party.id

    def choices(self) -> Sequence[PartyMove]:
        return [*legal_moves(self.boarding, self.party), CHALLENGE_MOVE]

    def candidates(self) -> Sequence[PartyMove]:
        return [move for move in self.choices() if move.go not in IDLE]

    def key(self, choice: PartyMove) -> str:
        return choice.key

    def option(self, choice: PartyMove) -> Option:
        boarding = self.boarding
        fails = "" if boarding.bridge_taken or len(boarding.parties) > 1 else " The mission fails."
        sure = boarding.conditions.options.friends_near or boarding.fate_in_space is LEFT
        afterwards = "" if sure else " A friendly ship may not be near."
        match choice.go:
            case PartyAction.CHALLENGE:
                return CHALLENGE_OPTION
            case PartyAction.ENTER:
                return self._enter(choice.section)
            case PartyAction.UNLOCK:
                turns = counted(boarding.ship.sections[choice.section].lock, "turn")
                odds = None if boarding.bridge_taken else self._contact_odds(waiting=True)
                label = f"Work on the doors of {boarding.ship.name(choice.section)}"
                return Option(label, f"{turns} to open.", choice.section, odds)
            case PartyAction.WAIT:
                return Option("Wait here", "Let the others catch up.")
            case PartyAction.SPLIT:
                return Option("Split up", "Each squad then moves by itself.")
            case PartyAction.POD:
                bands = Band(Tone.BAD, "None here"), Band(Tone.BEST, "Finds one")
                odds = Odds("The search", partial(exact_odds, lambda ref: bands[find_pod(ref)]))
                return Option("Look for an escape pod", "It would take everyone off." + afterwards, odds=odds)
            case PartyAction.BREACH:
                return Option("Jump out through the wreckage", "Only those in suits can go." + afterwards + fails)
            case PartyAction.EXIT:
                return Option("Leave the ship", "Back the way you came in." + fails)
        return Option("Surrender", "There is no way out.")

    def _enter(self, id: str) -> Option:
        boarding, section = self.boarding, self.boarding.ship.sections[id]
        odds = self._blast(id)
        if section.defenders:
            detail = f"{counted(len(section.defenders), 'enemy waits', 'enemies wait')} there."
            odds = odds or action_odds(self.party.figures, section.defenders)
        else:
            detail = "Already cleared." if section.visited else "Not yet searched."
        if not section.visited and id != BRIDGE:
            odds = self._risk(id)
        if section.dark:
            detail += " It is dark."
        if section.vacuum:
            detail += " It has no air" + (": the captives must stay." if self.party.captives else ".")
        verb = "Storm" if id == BRIDGE and section.defenders else "Enter"
        return Option(f"{verb} {boarding.ship.name(id)}", detail, id, odds, [Effect(Stroke.MOVE, id, self.party.at)])

    def _blast(self, id: str) -> Odds | None:
        return explosion_odds(self.rulebook, self.boarding, id) if self.boarding.self_destruct else None

    def _risk(self, id: str) -> Odds | None:
        quiet = self.boarding.bridge_taken
        return self._blast(id) or (None if quiet else self._contact_odds(waiting=False))

    def _contact_odds(self, waiting: bool) -> Odds:
        return contact_odds(self.rulebook, self.boarding.morale, waiting)


class ChooseEntry(PickOne[str], tag="ChooseEntry"):
    ship: ShipInterior
    figures: list[Figure]

    def question(self) -> str:
        return "Where do you aim to board?"

    def detail(self) -> str:
        return "Each figure crosses by Free Falling, and may land at the next entry or drift away."

    def choices(self) -> Sequence[str]:
        return sorted(ENTRIES, key=lambda id: distance(self.ship.route(id, [BRIDGE])))

    def key(self, choice: str) -> str:
        return choice

    def option(self, choice: str) -> Option:
        moves = counted(distance(self.ship.route(choice, [BRIDGE])), "move")
        return Option(self.ship.name(choice), f"{moves} from the Bridge.", choice, free_fall_odds(self.figures))
