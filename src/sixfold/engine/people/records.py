"""Service records. They are kept in the journal, so a campaign's state does not grow with its history."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any

from msgspec import Struct, convert

from sixfold.engine.people.person import Person
from sixfold.engine.rules.events import Event, counted
from sixfold.engine.view.drawing import Card


class Milestone(StrEnum):
    JOINED = "joined"
    MISSION = "mission"
    MEDAL = "medal"
    PROMOTED = "promoted"
    DEMOTED = "demoted"
    NOTED = "noted"  # any other turn of fate, such as a capture or a punishment
    LEFT = "left"  # for good, and alive as far as anyone knows
    FELL = "fell"


class RecordEntry(Struct, frozen=True, omit_defaults=True):
    """One line of a service record.

    `words` follow the person's name to make a sentence: "was killed in action". For a mission they only name it, as in
    "the Raid on Eos II".
    """

    person: Person
    milestone: Milestone
    when: str  # in the campaign's own calendar; it follows "in"
    words: str
    missions: int = 0
    kills: int = 0
    wounds: int = 0
    won: bool | None = None

    @property
    def line(self) -> str:
        notes = [
            {True: "won", False: "lost", None: ""}[self.won],
            f"{self.kills} downed" if self.kills else "",
            "wounded" if self.wounds else "",
        ]
        words, rest = self.words.removeprefix("was ").removeprefix("the "), ", ".join(filter(None, notes))
        return words[:1].upper() + words[1:] + (f": {rest}" if rest else "")


class RecordEvent(Event, kw_only=True):
    """An event that also goes on people's service records."""

    entries: Sequence[RecordEntry] = ()


class ServiceRecord(Struct, frozen=True):
    """All that is on record about one person, oldest first."""

    person: Person
    entries: tuple[RecordEntry, ...] = ()

    def of(self, *milestones: Milestone) -> list[RecordEntry]:
        return [entry for entry in self.entries if entry.milestone in milestones]

    @property
    def missions(self) -> int:
        return sum(entry.missions for entry in self.entries)

    @property
    def kills(self) -> int:
        return sum(entry.kills for entry in self.entries)

    @property
    def wounds(self) -> int:
        return sum(entry.wounds for entry in self.entries)

    @property
    def medals(self) -> int:
        return len(self.of(Milestone.MEDAL))

    @property
    def fell(self) -> bool:
        return bool(self.of(Milestone.FELL))

    @property
    def tally(self) -> str:
        """Such as "7 missions · 12 downed · 1 wound"."""
        counts = (
            (self.kills, f"{self.kills} downed"),
            (self.wounds, counted(self.wounds, "wound")),
            (self.medals, counted(self.medals, "medal")),
        )
        return " · ".join([counted(self.missions, "mission"), *(words for count, words in counts if count)])

    def card(self) -> Card:
        rows = tuple((entry.when, entry.line) for entry in self.entries)
        return Card(f"Service record: {self.person.title}", ("When", "Entry"), rows)


def read_records(facts: Iterable[Mapping[str, Any]]) -> dict[str, ServiceRecord]:
    """Everyone's record, by id, from the stored facts of `RecordEvent`s in the order that they were told."""
    entries: dict[str, list[RecordEntry]] = {}
    for told in facts:
        for entry in convert(told.get("entries", ()), tuple[RecordEntry, ...]):
            entries.setdefault(entry.person.id, []).append(entry)
    return {id: ServiceRecord(own[-1].person, tuple(own)) for id, own in entries.items()}
