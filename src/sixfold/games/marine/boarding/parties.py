"""Figures who move through a ship together."""

from collections.abc import Sequence

from msgspec import Struct

from sixfold.engine.rules.events import Event, Weight, spell
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.marine.boarding.ship import ShipSection
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.model.figures import Figure, seniority, standing
from sixfold.games.marine.model.terms import LEFT, OUT, UP
from sixfold.games.marine.squads.platoon import squads_of


class BoardingParty(Struct, eq=False):
    """A group in one section of a ship. `figures` are those on their feet, and the wounded whom they bring along."""

    figures: list[Figure]
    at: str
    captives: list[Figure] = []
    arriving: bool = True  # it has just entered its section, and has yet to roll a contact
    moved: bool = False

    @property
    def id(self) -> str:
        return f"party-{self.chief.id}"

    @property
    def chief(self) -> Figure:
        return max(standing(self.figures) or self.figures, key=seniority)

    @property
    def side(self) -> str:
        return self.figures[0].side

    @property
    def name(self) -> str:
        return self.chief.name if len(standing(self.figures)) == 1 else f"{self.chief.name}'s squad"

    @property
    def squads(self) -> list[list[Figure]]:
        return squads_of(self.figures)

    def split(self, ref: Referee) -> "BoardingParty":
        """Split off the party's last squad, and return it as a new party."""
        last = self.squads[-1][0].squad
        other = BoardingParty([figure for figure in self.figures if figure.squad == last], self.at, arriving=False)
        self.figures = [figure for figure in self.figures if figure.squad != last]
        ref.say("{} and {} split up.", self.name, other.name)
        return other

    def gather(self, ref: Referee, parties: list["BoardingParty"]) -> None:
        """Merge into this party all others in the same section, and remove them from `parties`."""
        for other in [other for other in parties if other is not self and other.at == self.at]:
            ref.say("{} joins {}.", self.name, other.name)
            self.figures += other.figures
            self.captives += other.captives
            self.moved |= other.moved
            parties.remove(other)

    def can_enter(self, section: ShipSection) -> bool:
        """The wounded are carried, so they need suits too."""
        return section.admits(self.figures)

    def commit(self) -> list[Figure]:
        """Remove the standing figures from the party and return them, to be lent to a firefight."""
        fighters = standing(self.figures)
        self.figures = [figure for figure in self.figures if figure not in fighters]
        return fighters


class RollCall(Struct):
    """A force after a fight, sorted by what became of each figure."""

    holding: list[Figure]  # on the table, with their wounded if anyone still stands
    leavers: list[Figure]  # left the table, with the wounded whom they carried
    lost: list[Figure]


def roll_call(force: Force) -> RollCall:
    holds = bool(standing(force.figures))
    called = RollCall([], [], [])
    for figure in force.figures:
        if figure.status is LEFT or (figure.status is OUT and figure.carried):
            called.leavers.append(figure)
        elif holds and (figure.status is OUT or standing([figure])):
            called.holding.append(figure)
        else:
            called.lost.append(figure)
    return called


def regroup(figures: list[Figure]) -> list[Figure]:
    """Aboard ship, those who left a fight are ready for the next (R39)."""
    for figure in figures:
        if figure.status is OUT:
            figure.carried = True
        else:
            figure.status, figure.patched = UP, False
    return figures


class PartyMoved(Event, tag="Moved"):
    """A party moves between sections. `sentence` has a {} for `who` and another for `place`."""

    who: str
    sentence: str
    place: str
    to: str
    origin: str = ""

    def text(self) -> str:
        return self.sentence.format(self.who, self.place)

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.MOVE, self.to, self.origin)]


class SectionEvent(Event, tag="Struck"):
    """Something happens to whole sections."""

    sections: Sequence[str]
    sentence: str
    values: tuple[object, ...]
    tag: str
    stroke: Stroke = Stroke.TAG

    def text(self) -> str:
        text = self.sentence.format(*map(spell, self.values))
        return text[:1].upper() + text[1:]

    def weight(self) -> Weight:
        return Weight.MAJOR

    def effects(self) -> list[Effect]:
        return [Effect(self.stroke, section, label=self.tag) for section in self.sections]

    def facts(self) -> dict[str, object]:
        return {"sections": list(self.sections), "what": self.tag}
