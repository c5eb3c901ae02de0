"""How a human referee's rulings take effect as a step is played."""

from collections.abc import Hashable, Sequence
from typing import Any, TypeVar, cast

from sixfold.dice.rolls import Dice
from sixfold.engine.match.record import Tally
from sixfold.engine.rules.game import Game, Seat
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rules.scenes import Stack
from sixfold.engine.rulings.levers import Dial, Lever, Menu

T = TypeVar("T", bound=Hashable)
MODIFIERS = "Modifiers"
_MOST_MODIFIER = 20


def all_levers(game: Game[Any, Any], stack: Stack, seats: Sequence[Seat], tally: Tally) -> list[Lever]:
    def nudge(side: str) -> Lever:
        label = f"{side[:1].upper()}{side[1:]}: next roll's modifier"
        prompt = Dial(label, -_MOST_MODIFIER, _MOST_MODIFIER, tally.nudges.get(side, 0))
        return Lever(f"modifier.{side}", MODIFIERS, prompt, lambda _, amount: tally.nudges.update({side: amount}))

    return [*map(nudge, dict.fromkeys(seat.side for seat in seats)), *game.levers(stack)]


def ruling_sentence(prompt: Prompt[Any], answer: str) -> str:
    words = {key: option.label for key, option in zip(prompt.keys(), prompt.options(), strict=True)}
    return f"The referee rules: {prompt.question()} is now {words.get(answer, answer)}."


def possible_readings(label: str, dice: Dice[T], now: T) -> Menu[T]:
    """Every way that the dice could have been read."""
    possible: list[Any] = [reading for reading, _ in dice.weights()]
    ordered = sorted(possible) if all(isinstance(reading, int) for reading in possible) else possible
    return Menu(label, {reading: dice.show(reading) for reading in ordered}, now)


def nudged(dice: Dice[T], reading: T, amount: int) -> T:
    """The nearest number that the dice could have read, so that no rule meets one it does not expect."""
    wanted = cast(int, reading) + amount
    return min((other for other, _ in dice.weights()), key=lambda other: abs(cast(int, other) - wanted))
