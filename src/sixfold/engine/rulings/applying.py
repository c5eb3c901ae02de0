"""How a human referee's rulings take effect as a step is played."""

from collections.abc import Hashable, Sequence
from typing import Any, TypeVar

from sixfold.dice.rolls import Dice
from sixfold.engine.match.record import Entry, OverruleEntry, Remark, RulingEntry, Tally, is_persons
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.game import Game, Seat
from sixfold.engine.rules.prompts import Kind, Prompt
from sixfold.engine.rules.scenes import Stack
from sixfold.engine.rulings.levers import Dial, Lever, Menu

T = TypeVar("T", bound=Hashable)
MODIFIERS, MODIFIER_KEY = "Modifiers", "modifier."
_MOST_MODIFIER = 20


def all_levers(game: Game[Any, Any], stack: Stack, seats: Sequence[Seat], tally: Tally) -> dict[str, Lever]:
    """By key: the game's own, and a modifier for each side's next roll."""

    def nudge(side: str) -> Lever:
        label = f"{side[:1].upper()}{side[1:]}: next roll's modifier"
        prompt = Dial(label, -_MOST_MODIFIER, _MOST_MODIFIER, tally.nudges.get(side, 0))
        return Lever(MODIFIER_KEY + side, MODIFIERS, prompt, lambda _, amount: tally.nudges.update({side: amount}))

    levers = *map(nudge, dict.fromkeys(seat.side for seat in seats)), *game.levers(stack)
    return {lever.key: lever for lever in levers}


def ruling_sentence(prompt: Prompt[Any], answer: str, reason: str = "", says: str = "") -> str:
    words = {key: option.label for key, option in zip(prompt.keys(), prompt.options(), strict=True)}
    value = f"{int(answer):,}" if prompt.kind is Kind.NUMBER else words.get(answer, answer)
    sentence = says.replace("{}", value) if says else f"The referee rules: {prompt.question()} is now {value}"
    return f"{sentence} ({reason})." if reason else f"{sentence}."


def taken_back(entries: Sequence[Entry], keeps_secrets: bool) -> list[Remark]:
    """Journal lines that list the rulings and people's answers among entries that are being dropped."""
    rulings = [entry for entry in entries if isinstance(entry, RulingEntry | OverruleEntry)]
    sentences = [sentence for ruling in rulings for sentence in ruling.said or ["An earlier ruling."]]
    notices = [Remark(f"Taken back: {sentence}", to=() if keeps_secrets else None) for sentence in sentences]
    if answers := sum(map(is_persons, entries)):
        # How many answers the other side has given may be its secret.
        notices.append(Remark(f"Taken back: {'later answers' if keeps_secrets else counted(answers, 'later answer')}."))
    return notices


def possible_readings(label: str, dice: Dice[T], now: T) -> Menu[T]:
    """Every way that the dice could have been read."""
    possible: list[Any] = [reading for reading, _ in dice.weights()]
    ordered = sorted(possible) if all(isinstance(reading, int) for reading in possible) else possible
    return Menu(label, {reading: dice.show(reading) for reading in ordered}, now)
