"""Rewriting a player's own notes. A deleted one stays as an empty line, so that no other line's number changes."""

from msgspec.structs import replace

from sixfold.engine.match.journal import StoredLine
from sixfold.engine.match.match import MOST_NOTE_CHARACTERS, Match
from sixfold.engine.match.record import Remark
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.game import OVERSEER
from sixfold.inputs.errors import InputError
from sixfold.inputs.plain_text import one_line


def own_notes(match: Match, seat: str) -> dict[int, StoredLine]:
    """The notes that the seat wrote for itself, by their numbers in its journal, oldest first."""
    lines = [line for line in (*match.store.lines_of(""), *match.now.lines) if line.weight is Weight.NOTE and line.text]
    steps = {line.step: match.store.step(line.step).record for line in lines if seat in line.numbers}
    return {
        line.numbers[seat]: line
        for line in lines
        if seat in line.numbers
        and (line.numbers.keys() <= {seat, OVERSEER.id} or len(match.seats) == 1)
        and Remark(line.text, Weight.NOTE, (seat,)) in steps[line.step]
    }


def rewrite_note(match: Match, seat: str, number: str, text: str) -> None:
    """No text deletes it."""
    notes = own_notes(match, seat)
    line = next((line for at, line in notes.items() if str(at) == number), None)
    if line is None:
        raise InputError("you have no note with that number")
    text = one_line(text, "a note", MOST_NOTE_CHARACTERS) if text.strip() else ""
    step, old = match.store.step(line.step), Remark(line.text, Weight.NOTE, (seat,))
    twins = [each for each in notes.values() if (each.step, each.text) == (line.step, line.text)]
    at = [at for at, entry in enumerate(step.record) if entry == old][twins.index(line)]
    step = replace(step, record=(*step.record[:at], replace(old, text=text), *step.record[at + 1 :]))
    if step.number == match.now.step.number:
        match.play_from(step)
    else:
        match.store.amend(step, line, replace(line, text=text))
