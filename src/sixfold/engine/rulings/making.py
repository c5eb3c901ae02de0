"""Rule 0: a human referee may overrule a roll, modify the next one, or pull a game's levers. The journal records it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, takewhile
from typing import Any, NamedTuple, TypeGuard

from msgspec.structs import replace

from sixfold.engine.match.match import Match
from sixfold.engine.match.record import (
    Edit,
    Entry,
    OverruleEntry,
    Records,
    Remark,
    RollEntry,
    RulingEntry,
    Step,
    is_note,
    is_persons,
)
from sixfold.engine.rules.prompts import Prompt
from sixfold.engine.rulings.applying import MODIFIER_KEY, all_levers, possible_readings, ruling_sentence, taken_back
from sixfold.engine.rulings.levers import Lever
from sixfold.engine.rulings.undoing import last_ruling
from sixfold.engine.view.seat_view import Decision, describe
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.plain_text import one_line

ROLLS = "Recent rolls, newest first"
_MOST_ROLLS, _MOST_STEPS = 12, 12
_MOST_READINGS = 40
_LONGEST_REASON = 200
_PLAYED_AGAIN = "That changes what was under way, so it is played again from its start."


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
    rolls = [Ruling(ROLLS, describe(roll.prompt, key)) for key, roll in _recent_rolls(match).items()]
    return rolls + [Ruling(lever.group, describe(lever.prompt, lever.key)) for lever in _levers(match).values()]


def look_behind_the_screen(match: Match) -> None:
    """A player is about to see the rulings. In a game with secrets, the journal tells the others so."""
    if match.keeps_secrets and match.result is None and not match.setup.ironman:
        match.remark("The referee's screen, which shows every secret, has been opened.")


def rule(match: Match, key: str, text: str, reason: str = "") -> None:
    rule_on(match, {key: text}, reason)


def rule_on(match: Match, values: Mapping[str, str], reason: str = "", once: str = "") -> None:
    """Make one ruling: new values for any levers, or for one roll. An error's path is the key at fault.

    A repeat of the last ruling's `once` is ignored, so that a form that is sent twice counts once.
    """
    if match.setup.ironman:
        raise InputError("an ironman game has no referee's rulings")
    if once and (last := last_ruling(match)) and last.once == once:
        return
    with inside("reason"):
        reason = reason.strip() and one_line(reason, "a reason", _LONGEST_REASON)
    levers = _levers(match)
    rolls = {} if values.keys() <= levers.keys() else _recent_rolls(match)
    answers = {}
    for key, text in values.items():
        with inside(key):
            if (subject := levers.get(key) or rolls.get(key)) is None:
                raise InputError("that is no longer open to a ruling")
            if key in rolls and len(values) > 1:
                raise InputError("overrule a roll by itself, because that takes back all that followed it")
            answers[key] = subject.prompt.write(subject.prompt.read(text))
    if not answers:
        raise InputError("no value is different from before")
    if rolls:
        ((key, answer),) = answers.items()
        _overrule(match, rolls[key], answer, reason, once)
    else:
        said = tuple(ruling_sentence(levers[key].prompt, answers[key], reason, levers[key].says) for key in answers)
        _edit(match, _ruling([Edit(key, answer, reason) for key, answer in answers.items()], said, once))


def _levers(match: Match) -> dict[str, Lever]:
    return all_levers(match.game, match.now.stack, match.seats, match.now.tally) if match.now.prompts else {}


def _ruling(edits: Sequence[Edit], said: tuple[str, ...], once: str) -> RulingEntry:
    first, *more = edits
    return RulingEntry(first.lever, first.text, reason=first.reason, more=tuple(more), said=said, once=once)


def _edit(match: Match, ruling: RulingEntry) -> None:
    """Apply it at the open question, unless it changes that question: then the step is played again after it."""
    in_place = match.with_ruling(match.now, ruling)
    questions = match.questions_after(in_place)
    if questions is None:
        raise InputError("these changes do not fit together; make them one at a time")
    step = match.now.step
    head = tuple(takewhile(lambda entry: isinstance(entry, RulingEntry) and entry.first, step.record))
    rest = step.record[len(head) :]
    moved = [entry for entry in rest if _can_move(entry)]
    staying = [entry for entry in rest if not _can_move(entry)]
    edits = [edit for each in (*moved, ruling) for edit in each.edits]
    said = tuple(sentence for each in (*moved, ruling) for sentence in each.said)
    early = replace(_ruling(edits, said, ruling.once), first=True, replaced=_without_notes([rest]))

    def starting_with(*entries: Entry) -> Step:
        return replace(step, record=(*head, *entries), held=())

    if (
        not (questions and _can_move(ruling))
        or match.questions_after(replace(starting_with(early, *staying), held=step.held)) == questions
        or match.questions_after(starting_with(early)) is None  # it changes something that this step brought in
    ):
        match.play_from(in_place)
        return
    notes = list(filter(is_note, rest))
    redo = [entry for entry in staying if is_persons(entry) or isinstance(entry, RulingEntry | OverruleEntry)]
    unfit = match.try_from(starting_with(early, *notes), redo=redo)[2]
    early = replace(early, redone=sum(map(is_persons, redo)) - sum(map(is_persons, unfit)))
    match.play_from(starting_with(early, *notes, Remark(_PLAYED_AGAIN)), redo=redo)


def _can_move(entry: Entry) -> TypeGuard[RulingEntry]:
    """Whether it may apply at the start of the step. A modifier may not, because it would fall on an earlier roll."""
    return isinstance(entry, RulingEntry) and not any(edit.lever.startswith(MODIFIER_KEY) for edit in entry.edits)


def _overrule(match: Match, roll: _Roll, answer: str, reason: str, once: str) -> None:
    """All that followed the roll is taken back, and play goes on from there with the same dice to come."""
    own, *later = match.records_from(roll.step.number)
    displaced, thrown = [own[roll.entry :], *later], own[roll.entry]
    assert isinstance(thrown, RollEntry)
    dropped = [entry for record in displaced for entry in record][1:]
    said, readers = ruling_sentence(roll.prompt, answer, reason), match.now.controls.shown_dice_of(roll.side)
    record = (
        *own[: roll.entry],
        OverruleEntry((said,), readers, _without_notes(displaced), once),
        *taken_back(dropped, match.keeps_secrets),
        *filter(is_note, dropped),
        replace(thrown, ruling=answer),
    )
    match.play_from(replace(roll.step, record=record, held=()))


def _without_notes(records: Sequence[Sequence[Entry]]) -> Records:
    return tuple(tuple(entry for entry in record if not is_note(entry)) for record in records)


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
