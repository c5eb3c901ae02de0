"""What a bot is, and the one that plays any game."""

from typing import Any, NamedTuple, Protocol, TypeVar

from sixfold.dice.stream import Stream
from sixfold.engine.rules.prompts import Prompt

A = TypeVar("A")

RANDOM = "random"
REGULAR = "regular"
VETERAN = "veteran"


class Advice(NamedTuple):
    answer: Any
    reason: str = ""


class Bot(Protocol):
    def decide(self, view: Any, prompt: Prompt[Any], rng: Stream) -> Any:
        """Answer the prompt from the seat's view alone, with `rng` as the only chance. Change neither."""


class RandomBot:
    def decide(self, view: object, prompt: Prompt[A], rng: Stream) -> A:
        return prompt.at_random(rng)
