"""What a party in the Z-Lab can do with its turn, and how the regular bot chooses."""

from collections.abc import Sequence

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.boarding.moves import CHALLENGE_MOVE, IDLE, PartyAction, PartyMove
from sixfold.games.marine.boarding.parties import BoardingParty
from sixfold.games.marine.boarding.ship import ShipInterior
from sixfold.games.marine.combat.firefight import action_odds
from sixfold.games.marine.combat.improvise import CHALLENGE_OPTION
from sixfold.games.marine.missions.contacts import encounter_odds
from sixfold.games.marine.missions.patrol import PatrolState
from sixfold.games.marine.rulebook import Rulebook
from sixfold.games.marine.tables.deck_plans import SectionKind


def unsearched(lab: ShipInterior) -> list[str]:
    return [id for id, section in lab.sections.items() if not section.visited]


def hangars(lab: ShipInterior) -> list[str]:
    return [id for id, section in lab.sections.items() if section.kind is SectionKind.HANGAR]


def xenos_are_due(lab: ShipInterior, patrol: PatrolState, id: str) -> bool:
    """Whether this section must hold Xenos: none has been met yet, and it is the last one unsearched (R63)."""
    return not patrol.met_enemy and unsearched(lab) == [id]


class SearchLab(PickOne[PartyMove], tag="SearchLab"):
    opens_step = True

    lab: ShipInterior
    party: BoardingParty
    parties: list[BoardingParty]
    patrol: PatrolState
    rulebook: Rulebook

    def question(self) -> str:
        return f"Where does {self.party.name} go?"

    def detail(self) -> str:
        left = f"{counted(len(unsearched(self.lab)), 'section')} still to search."
        if not self.party.captives:
            return left
        return f"{left} Get the civilians to a Hangar: each turn, 1 time in 18, a Xeno hatches."

    def subject(self) -> str:
        return self.party.id

    def choices(self) -> Sequence[PartyMove]:
        """First comes the way to a Hangar if there are civilians, or else to the nearest unsearched section."""
        lab, party = self.lab, self.party
        route = lab.route(party.at, hangars(lab) if party.captives else unsearched(lab))
        doors = sorted(lab.sections[party.at].doors, key=lambda id: [id] != (route or [])[:1])
        moves = [PartyMove(PartyAction.ENTER, id) for id in doors]
        if len(self.parties) > 1:
            moves.insert(len(moves) if route else 0, PartyMove(PartyAction.WAIT))
        if len(party.squads) > 1:
            moves.append(PartyMove(PartyAction.SPLIT))
        if party.at in lab.entries or party.at in hangars(lab):
            moves.append(PartyMove(PartyAction.EXIT))
        return [*moves, CHALLENGE_MOVE]

    def candidates(self) -> Sequence[PartyMove]:
        first, *rest = self.choices()
        return [first, *(move for move in rest if move.go not in IDLE)]

    def key(self, choice: PartyMove) -> str:
        return choice.key

    def option(self, choice: PartyMove) -> Option:
        if choice.go is PartyAction.CHALLENGE:
            return CHALLENGE_OPTION
        if choice.go is PartyAction.WAIT:
            return Option("Wait here", "Staying put rolls no contact.")
        if choice.go is PartyAction.SPLIT:
            return Option("Split up", "Each squad then moves by itself, and meets fewer Xenos.")
        if choice.go is PartyAction.EXIT:
            return Option("Leave the lab", "For good." if len(self.parties) > 1 else "The mission fails.")
        id, section = choice.section, self.lab.sections[choice.section]
        if section.defenders:
            detail = f"{counted(len(section.defenders), 'Xeno waits', 'Xenos wait')} there."
            odds = action_odds(self.party.figures, section.defenders)
        else:
            detail = "Searched, but nowhere stays clear." if section.visited else "Not yet searched."
            table, owed = self.rulebook.missions.contacts.phoebe, xenos_are_due(self.lab, self.patrol, id)
            odds = encounter_odds(self.rulebook, table, self.patrol.morale, owed)
        return Option(f"Enter {self.lab.name(id)}", detail, id, odds, [Effect(Stroke.MOVE, id, self.party.at)])


def shortest_search(prompt: SearchLab) -> PartyMove:
    """The regular bot's move. Each move risks a contact, so a party goes only to sections that it is nearest to."""
    lab, party = prompt.lab, prompt.party
    free = [other for other in prompt.parties if not other.captives]
    if party.captives or len(free) == 1:
        return prompt.default()
    ours = [id for id in unsearched(lab) if min(free, key=lambda other: len(lab.route(other.at, [id]) or ())) is party]
    route = lab.route(party.at, ours)
    return PartyMove(PartyAction.ENTER, route[0]) if route else PartyMove(PartyAction.WAIT)
