"""The state of a boarding attack, which the rules for contacts, measures and escape all work on."""

from collections.abc import Iterable

from msgspec import Struct

from sixfold.games.marine.boarding.parties import BoardingParty
from sixfold.games.marine.boarding.ship import ShipInterior
from sixfold.games.marine.model.figures import Figure, standing, take_prisoner
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import LEFT, OUT, Status
from sixfold.games.marine.squads.muster import Army


class BoardingState(Struct):
    ship: ShipInterior
    attacker: Army
    defender: Army
    morale: int  # the defender's Campaign Morale
    conditions: Conditions
    parties: list[BoardingParty] = []
    ashore: list[Figure] = []  # attackers who are off the ship, fallen or taken
    turn: int = 1
    razor_due: bool = False
    countdown: int = 0  # turns until the self-destruct starts
    self_destruct: bool = False
    bridge_taken: bool = False
    got_away: bool = False  # someone left the ship alive after the Bridge fell
    rescued: int = 0
    enemy_losses: int = 0
    fate_in_space: Status | None = None  # of all who escape the doomed ship, once the first has
    taken_away: list[str] = []  # the ids of prisoners who are aboard another ship

    @property
    def doomed(self) -> bool:
        return self.self_destruct or self.countdown > 0

    def route(self, party: BoardingParty, goals: Iterable[str]) -> list[str] | None:
        return self.ship.route(party.at, list(goals), party.can_enter)

    def walk(self, party: BoardingParty, to: str) -> None:
        """Captives have no suits, so they stay behind when the party goes where there is no air."""
        if self.ship.sections[to].vacuum:
            self.ship.sections[party.at].captives += party.captives
            party.captives = []
        party.at, party.arriving = to, True

    def nearest_to_bridge(self) -> BoardingParty:
        """The party that Anti-Boarding Measures are aimed at (p. 39)."""
        return min(self.parties, key=lambda party: self.ship.moves_to_bridge(party.at))

    def evacuate(self, figures: Iterable[Figure]) -> None:
        """These figures are safely off the ship."""
        for figure in figures:
            if figure.status is OUT:
                figure.carried = True
            elif figure.status is not LEFT:
                figure.status, figure.ordered_off = LEFT, True
            self.got_away = self.bridge_taken
            self.ashore.append(figure)

    def write_off(self, figures: Iterable[Figure], status: Status) -> None:
        """These figures are dead, captured or lost, as `status` says, and leave the boarding."""
        for figure in figures:
            if status is Status.CAPTURED:
                take_prisoner(figure)
            else:
                figure.status, figure.carried = status, False
            self.ashore.append(figure)

    def tidy(self, party: BoardingParty) -> None:
        """Remove the party's dead. If nobody is left standing, the party is disbanded and its wounded are captured."""
        kept = [figure for figure in party.figures if figure.status is OUT or standing([figure])]
        self.ashore += [figure for figure in party.figures if figure not in kept]
        party.figures = kept
        if not standing(kept):
            self.write_off(kept, Status.CAPTURED)
            self.ship.sections[party.at].captives += party.captives
            self.parties.remove(party)
