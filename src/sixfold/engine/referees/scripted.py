"""A referee with its faces and answers written out beforehand, for the books' worked examples."""

from collections import deque
from collections.abc import Collection, Hashable, Iterable
from typing import Any, TypeVar

from sixfold.dice.rolls import Dice
from sixfold.engine.rules.events import Event
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.referee import Modifiers, Reason, Referee, Roller

A = TypeVar("A")
T = TypeVar("T", bound=Hashable)


class ScriptError(AssertionError):
    """The rules wanted something that the script does not hold."""


class Scripted(Referee[Any]):
    """Once the answers run out prompts take their defaults, and once the lots do the first is drawn."""

    def __init__(
        self, faces: Iterable[int] = (), answers: Iterable[str] = (), lots: Iterable[int] = (), rulebook: object = None
    ) -> None:
        super().__init__(rulebook)
        self.faces = deque(faces)
        self.answers = deque(answers)
        self.lots = deque(lots)
        self.journal: list[str] = []
        self.asked: list[str] = []

    @property
    def spent(self) -> bool:
        return not (self.faces or self.answers or self.lots)

    def roll(self, dice: Dice[T], why: Reason, by: Roller | None = None, modifiers: Modifiers = ()) -> T:
        if len(self.faces) < dice.count:
            raise ScriptError(f"no faces left for {why.name} ({dice.label}) after: {self.journal}")
        return dice.read(tuple(self.faces.popleft() for _ in range(dice.count)))

    def draw(self, lots: int) -> int:
        return self.lots.popleft() if self.lots else 0

    def ask(self, seat: str, prompt: Prompt[A]) -> A:
        self.asked.append(prompt.stored_tag)
        return prompt.read(self.answers.popleft()) if self.answers else prompt.default()

    def tell(self, event: Event, to: Collection[str] | None = None) -> None:
        self.journal.append(event.text())
