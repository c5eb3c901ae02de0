"""The journal: sentences with the dice behind them, and the one filter that decides what a seat reads."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct

from sixfold.dice.stream import Faces
from sixfold.engine.rules.events import HEADINGS, Event, Weight
from sixfold.engine.rules.game import OVERSEER, WATCHER, Seat
from sixfold.engine.rules.tables import Provenance
from sixfold.engine.view.drawing import Effect


class RollNote(Struct, frozen=True, omit_defaults=True):
    """A roll as the journal shows it: the faces, the modifiers and the result."""

    rule: str
    test: str
    faces: Faces
    reading: str
    lit: tuple[bool, ...] = ()  # which dice counted
    who: str = ""
    side: str = ""
    modifiers: tuple[str, ...] = ()
    row: str = ""
    page: int = 0
    provenance: Provenance = Provenance.PRINTED
    typed: bool = False
    target: str = ""
    link: str = "against"

    @property
    def title(self) -> str:
        return roll_title(self.rule, self.who, self.target, self.link)


def roll_title(rule: str, who: str, target: str, link: str) -> str:
    if who and target:
        return f"{who} rolls {rule} {link} {target}"
    return f"{rule}, {who}" if who else rule


class JournalLine(Struct, frozen=True):
    """A line as one seat reads it."""

    number: int
    text: str
    weight: Weight
    rolls: tuple[RollNote, ...]
    effects: tuple[Effect, ...]


class StoredLine(Struct, frozen=True, omit_defaults=True):
    """A line as it is stored. `numbers` gives its number for each seat that may read it."""

    step: int
    text: str
    numbers: dict[str, int]
    weight: Weight = Weight.PLAIN
    rolls: tuple[RollNote, ...] = ()
    effects: tuple[Effect, ...] = ()
    event: str = ""
    facts: dict[str, Any] = {}

    def read_by(self, seat: str) -> JournalLine | None:
        if seat not in self.numbers or (self.weight is Weight.NOTE and not self.text):  # a deleted note
            return None
        return JournalLine(self.numbers[seat], self.text, self.weight, self.rolls, self.effects)


class JournalWriter:
    """Writes one step's lines. Each roll is attached to the next line that has the same readers."""

    def __init__(self, step: int, seats: Sequence[Seat], counts: dict[str, int]) -> None:
        self.lines: list[StoredLine] = []
        self._step = step
        self._seats = seats
        self._counts = counts
        self._waiting: dict[tuple[str, ...], list[RollNote]] = {}

    def rolled(self, roll: RollNote, to: Collection[str] | None) -> None:
        self._waiting.setdefault(self._readers(to), []).append(roll)

    def told(self, event: Event, to: Collection[str] | None) -> None:
        readers = self._readers(to)
        if event.weight() in HEADINGS:
            self._flush(readers)
        rolls, effects = () if event.aside else tuple(self._waiting.pop(readers, ())), tuple(event.effects())
        name, numbers = event.stored_tag, self._number(readers)
        self.lines.append(
            StoredLine(self._step, event.text(), numbers, event.weight(), rolls, effects, name, event.facts())
        )

    def remarked(self, text: str, weight: Weight, to: Collection[str] | None) -> None:
        self.lines.append(StoredLine(self._step, text, self._number(self._readers(to)), weight))

    def close(self) -> None:
        """Give the rolls that no event followed lines of their own."""
        for readers in list(self._waiting):
            self._flush(readers)

    def _flush(self, readers: tuple[str, ...]) -> None:
        for roll in self._waiting.pop(readers, ()):
            text = f"{roll.title}: {roll.reading}."
            self.lines.append(StoredLine(self._step, text, self._number(readers), Weight.MINOR, (roll,)))

    def _readers(self, to: Collection[str] | None) -> tuple[str, ...]:
        seats = [seat.id for seat in self._seats if to is None or seat.id in to or seat.side in to]
        return (*seats, OVERSEER.id, WATCHER.id) if len(seats) == len(self._seats) else (*seats, OVERSEER.id)

    def _number(self, readers: tuple[str, ...]) -> dict[str, int]:
        for reader in readers:
            self._counts[reader] = self._counts.get(reader, 0) + 1
        return {reader: self._counts[reader] for reader in readers}
