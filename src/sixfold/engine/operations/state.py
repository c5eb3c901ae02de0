"""All that an operation keeps between steps, and the comings and goings of its units and people."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any, Generic

from msgspec import Struct

from sixfold.engine.operations.arms import Arms, U
from sixfold.engine.operations.names import FAMILIES, MEN, WOMEN
from sixfold.engine.operations.roster import EXPERIENCE, Army, Member, Officer
from sixfold.engine.operations.theatre import MissionEntry, Theatre
from sixfold.engine.people.person import Look
from sixfold.engine.people.records import Milestone, RecordEntry, RecordEvent
from sixfold.engine.rules.events import Weight, joined
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW

_FACES = 10**9
_POINTS_A_UNIT, _MOST_EXTRA_UNITS = 3, 2


class Phase(StrEnum):
    OPENING = "opening"
    CHOICE = "choice"
    SORTIE = "sortie"
    LEFT_TO_BOTS = "left to the bots"
    BATTLE = "battle"
    DEPOT = "depot"
    OVER = "over"


class Fought(Struct):
    """A battle, for the history. Each pair is the first side's and the second's."""

    mission: str
    result: str
    lost: tuple[list[str], list[str]]
    fallen: tuple[list[str], list[str]]


class Dispatch(RecordEvent, tag="Dispatch"):
    """News of an operation's people."""

    words: str
    set_as: Weight = Weight.PLAIN

    def text(self) -> str:
        return self.words

    def weight(self) -> Weight:
        return self.set_as


class Campaign(Struct, Generic[U], kw_only=True):
    title: str
    theatre: Theatre
    armies: list[Army[U]]
    rounds: int
    most_battles: int
    income: int
    phase: Phase = Phase.OPENING
    open: tuple[str, ...] = ()  # the missions on offer, or the one chosen
    waiting: list[int] = []  # the sides that have yet to finish at the depot
    fought: list[Fought] = []
    serial: int = 0  # units and people so far

    @property
    def mission(self) -> MissionEntry:
        return self.theatre.mission(self.open[0])

    @property
    def when(self) -> str:
        """Each battle takes a week."""
        return f"week {len(self.fought) + 1}"

    @property
    def leader(self) -> str:
        first, second = self.armies
        return DRAW if first.points == second.points else max(self.armies, key=lambda army: army.points).name

    def limits(self, mission: MissionEntry) -> tuple[int, int]:
        """The most units that each side may send. One that is well behind may commit its reserves."""
        lead = self.armies[0].points - self.armies[1].points
        extra = min(abs(lead) // _POINTS_A_UNIT, _MOST_EXTRA_UNITS)
        return mission.units + extra * (lead < 0), mission.enemy_units + extra * (lead > 0)

    def enlist(self, army: Army[U], name: str, unit: U, numbered: bool = False) -> Member[U]:
        """A name that either side already uses is given a number."""
        self.serial += 1
        taken = {member.name for each in self.armies for member in each.members}
        taken |= {lost for battle in self.fought for side in battle.lost for lost in side}
        names = [name] * (not numbered) + [f"{name} {number}" for number in range(1, len(taken) + 2)]
        army.members.append(Member(f"u{self.serial}", next(each for each in names if each not in taken), unit))
        return army.members[-1]

    def muster(self, ref: Referee, arms: Arms[U], army: Army[U], levels: Iterator[int]) -> None:
        """Every unit gets its first officer, and one line tells of them all."""
        crews = [(self._appoint(ref, army, member, next(levels)), member) for member in army.members]
        if ref.listening:
            entries = [
                RecordEntry(officer.person(arms), Milestone.JOINED, self.when, _joined(arms, member))
                for officer, member in crews
            ]
            names = joined([f"{member.name} ({officer.name})" for officer, member in crews])
            ref.tell(Dispatch(f"{army.name} musters {names}.", entries=entries))

    def commission(self, ref: Referee, arms: Arms[U], army: Army[U], member: Member[U], level: int = 1) -> None:
        """A new officer takes the unit."""
        officer = self._appoint(ref, army, member, level)
        self.record(ref, arms, officer, Milestone.JOINED, _joined(arms, member), Weight.MINOR)

    def _appoint(self, ref: Referee, army: Army[U], member: Member[U], level: int) -> Officer:
        self.serial += 1
        serving = {word for each in self.armies for officer in each.officers() for word in officer.name.split()}
        female = bool(ref.draw(2))
        lists = WOMEN if female else MEN, FAMILIES
        name = " ".join(ref.pick([word for word in words if word not in serving] or words) for words in lists)
        look = Look(str(ref.draw(_FACES)), female=female)
        member.officer = officer = Officer(officer_id(self.armies.index(army), self.serial), name, look)
        officer.experience = EXPERIENCE[level - 1]
        return officer

    def reward(self, ref: Referee, arms: Arms[U], officer: Officer, experience: int) -> None:
        level, called = officer.level, officer.person(arms).title
        officer.experience += experience
        if officer.level > level:
            words = f"was promoted to {arms.ranks[officer.level - 1]} ({arms.levels[officer.level - 1]})"
            self.record(ref, arms, officer, Milestone.PROMOTED, words, Weight.MAJOR, called)

    def assign(self, ref: Referee, arms: Arms[U], army: Army[U]) -> None:
        """Every unit gets an officer, and nobody who is fit stands idle while one of a lower level serves."""
        crewed = [member for member in army.members if not member.hulk]
        for officer in sorted((each for each in army.spare if not each.laid_up), key=lambda each: -each.experience):
            member = min(crewed, key=lambda each: each.officer.level if each.officer else 0, default=None)
            if member and (not member.officer or member.officer.level < officer.level):
                army.spare = [each for each in (*army.spare, member.officer) if each and each is not officer]
                member.officer = officer
                self.record(ref, arms, officer, Milestone.NOTED, f"took over {member.name}")
        for member in crewed:
            if not member.officer:
                self.commission(ref, arms, army, member)

    def record(
        self,
        ref: Referee,
        arms: Arms[Any],
        officer: Officer,
        milestone: Milestone,
        words: str,
        weight: Weight = Weight.PLAIN,
        called: str = "",
    ) -> None:
        if ref.listening:
            person = officer.person(arms)
            entries = [RecordEntry(person, milestone, self.when, words)]
            ref.tell(Dispatch(f"{called or person.title} {words}.", weight, entries=entries))


def _joined(arms: Arms[U], member: Member[U]) -> str:
    return f"joined as the {arms.officer} of {member.name}"


def officer_id(side: int, serial: int) -> str:
    return f"{side}-{serial}"


def side_of(officer: str) -> int:
    """From an officer's id."""
    return int(officer.partition("-")[0])
