"""The referee outside a match, for builders and generators: seeded dice, no seats and no journal."""

from collections.abc import Hashable
from typing import Any, TypeVar

from sixfold.dice.rolls import Dice
from sixfold.dice.stream import numbers, throw
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.referee import Modifiers, Reason, Referee, Roller

A = TypeVar("A")
T = TypeVar("T", bound=Hashable)


class Solitary(Referee[Any]):
    """Referees with one seed and different names roll independently. Every prompt gets its default answer."""

    def __init__(self, seed: int, rulebook: object = None, name: str = "") -> None:
        super().__init__(rulebook)
        self._numbers = numbers(seed, name)

    def roll(self, dice: Dice[T], why: Reason, by: Roller | None = None, modifiers: Modifiers = ()) -> T:
        return dice.read(throw(self._numbers, dice.count))

    def draw(self, lots: int) -> int:
        return next(self._numbers) % lots

    def ask(self, seat: str, prompt: Prompt[A]) -> A:
        return prompt.default()
