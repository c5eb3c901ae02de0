"""Rule 0: a human referee may overrule a roll, modify the next one, or pull a game's levers. The journal records it."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from sixfold.engine.match.match import Match
from sixfold.engine.match.record import Remark, RollEntry, RulingEntry, Step
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rulings.applying import all_levers, possible_readings, ruling_sentence
from sixfold.engine.view.seat_view import Decision, describe
from sixfold.inputs.errors import InputError

ROLLS = "Recent rolls, newest first"
_MOST_ROLLS, _MOST_STEPS = 12, 12
_MOST_READINGS = 40


class Ruling(NamedTuple):
    """Something that the referee could rule on. The decision's token names it."""

    group: str
    decision: Decision


class _Roll(NamedTuple):
    step: Step
    entry: int
    prompt: Prompt[Any]
    side: str


def rulings(match: Match) -> list[Ruling]:
    """Everything that the referee could rule on now. This shows secrets, so only the referee may see it."""
    if match.setup.ironman:
        return []
    levers = all_levers(match.game, match.now.stack, match.seats, match.now.tally) if match.now.prompts else ()
    rolls = [Ruling(ROLLS, describe(roll.prompt, key)) for key, roll in _recent_rolls(match).items()]
    return rolls + [Ruling(lever.group, describe(lever.prompt, lever.key)) for lever in levers]


def look_behind_the_screen(match: Match) -> None:
    """A player is about to see the rulings. In a game with secrets, the journal tells the others so."""
    if match.keeps_secrets and match.result is None and not match.setup.ironman:
        match.remark("The referee's screen, which shows every secret, has been opened.")


def rule(match: Match, key: str, text: str) -> None:
    """Overruling a roll takes back all that followed it, and play goes on from there with the same dice to come."""
    if match.setup.ironman:
        raise InputError("an ironman game has no referee's rulings")
    now = match.now
    levers = all_levers(match.game, now.stack, match.seats, now.tally) if now.prompts else ()
    if lever := next((lever for lever in levers if lever.key == key), None):
        restarts = all(asked.prompt.opens_step for asked in now.prompts.values())
        entry = RulingEntry(key, lever.prompt.write(lever.prompt.read(text)), restarts)
        match.play_from(replace(now.step, record=(*now.step.record, entry)))
    elif roll := _recent_rolls(match).get(key):
        answer = roll.prompt.write(roll.prompt.read(text))
        *before, thrown = roll.step.record[: roll.entry + 1]
        assert isinstance(thrown, RollEntry)
        later = match.entries_from(roll.step.number)[roll.entry :]
        notice = Remark(ruling_sentence(roll.prompt, answer), to=now.controls.shown_dice_of(roll.side))
        record = (*before, *match.notes_among(later), notice, replace(thrown, ruling=answer))
        match.play_from(replace(roll.step, record=record, held=()))
    else:
        raise InputError("that is no longer open to a ruling")


def _recent_rolls(match: Match) -> dict[str, _Roll]:
    rolls = islice(_rolls_back(match), _MOST_ROLLS)
    return {f"roll.{roll.step.number}.{roll.entry}.{roll.step.tally.shown}": roll for roll in rolls}


def _rolls_back(match: Match) -> Iterator[_Roll]:
    for number in range(match.now.step.number, max(match.now.step.number - _MOST_STEPS, -1), -1):
        step = match.store.step(number)
        for entry, dice, reading, note in reversed(match.rolls_in(step)):
            if (dice.count <= 2 or not dice.ordered) and 1 < len(dice.weights()) <= _MOST_READINGS:
                label = f"{note.title} ({note.test}: {' '.join(map(str, note.faces))})"
                yield _Roll(step, entry, possible_readings(label, dice, reading), note.side)
