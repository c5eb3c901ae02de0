"""Where a match is stored. Each change is atomic, and its cost does not grow with the length of the match."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from msgspec import Raw, Struct
from msgspec.structs import replace

from sixfold.engine.match.journal import StoredLine
from sixfold.engine.match.packed_steps import PackedStep, batch_of, spliced, unpack_last
from sixfold.engine.match.record import Controls, Setup, Step


class Change(Struct, frozen=True):
    """Replaces everything from its first step on. The last step is under way, and its lines are not stored."""

    controls: Controls
    steps: Sequence[PackedStep]  # unless the match is new, the first is stored already, with the same starting state
    lines: Sequence[StoredLine]
    status: str  # a few words for a list of saves
    result: str | None
    scenario: Raw | None = None  # only when a seat has been added to it


class Store(Protocol):
    def begin(self, setup: Setup, change: Change) -> None: ...

    def commit(self, change: Change) -> None: ...

    def amend(self, step: Step, old: StoredLine, new: StoredLine) -> None:
        """Give a past step this record, and one of its lines new words. What followed it stands."""

    def load(self) -> tuple[Setup, Controls, Step]:
        """The set-up, the controls and the step under way."""

    def step(self, number: int) -> Step: ...

    def lines_back(self) -> Iterator[StoredLine]:
        """The stored journal, newest first."""

    def lines_of(self, *events: str) -> list[StoredLine]:
        """The stored lines that tell of these kinds of event, oldest first."""


class MemoryStore:
    """Keeps a match that is not saved."""

    def __init__(self) -> None:
        self._steps: list[PackedStep] = []
        self._lines: list[StoredLine] = []

    def begin(self, setup: Setup, change: Change) -> None:
        self._setup = setup
        self.commit(change)

    def commit(self, change: Change) -> None:
        first = change.steps[0].number
        self._controls = change.controls
        if change.scenario:
            self._setup = replace(self._setup, scenario=change.scenario)
        self._steps[first:] = spliced(self._steps[first:], change.steps) if first else change.steps
        while self._lines and self._lines[-1].step >= first:
            self._lines.pop()
        self._lines += change.lines

    def amend(self, step: Step, old: StoredLine, new: StoredLine) -> None:
        self._steps[step.number] = replace(self._steps[step.number], record=step.record)
        self._lines[self._lines.index(old)] = new

    def load(self) -> tuple[Setup, Controls, Step]:
        return self._setup, self._controls, self.step(len(self._steps) - 1)

    def step(self, number: int) -> Step:
        return unpack_last(self._steps[batch_of(number) : number + 1])

    def lines_back(self) -> Iterator[StoredLine]:
        return reversed(self._lines)

    def lines_of(self, *events: str) -> list[StoredLine]:
        return [line for line in self._lines if line.event in events]
