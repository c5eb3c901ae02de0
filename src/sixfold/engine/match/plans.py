"""Giving several answers as one order, and backing out of an order that is half given."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.match.match import Match
from sixfold.engine.match.record import AnswerEntry, Remark
from sixfold.inputs.errors import InputError

PLAN_STOPPED = "Something happened on the way, so the rest of that order was not given."


def follow_plan(match: Match, seat: str, answers: Sequence[str], token: str | None = None) -> bool:
    """Give the answers in turn, so that one undo takes them all back. Returns whether all were given.

    It stops once dice are rolled or a secret comes out, since the rest was chosen without knowing that.
    """
    shown = match.now.tally.shown
    match.answer(seat, answers[0], token)
    for answer in answers[1:]:
        asked = match.now.prompts.get(seat)
        if not asked or match.now.tally.shown != shown or answer not in list(asked.prompt.keys()):
            return False
        match.answer(seat, answer, follows_on=True)
    return True


def can_cancel(match: Match, seat: str) -> bool:
    """Whether the open prompt only completes the seat's last answer, and nothing has happened in between."""
    now = match.now
    asked, mark = now.prompts.get(seat), now.tally.marks.get(seat)
    if not (asked and asked.prompt.follows_up and mark and mark.step == now.step.number):
        return False
    answer, *since = now.step.record[mark.entry :]
    quiet = mark.shown == now.tally.shown and all(isinstance(entry, Remark) for entry in since)
    return quiet and isinstance(answer, AnswerEntry)


def cancel(match: Match, seat: str) -> None:
    """Go back to the prompt at which the order began. Nothing has been learned, so an ironman game allows it."""
    if not can_cancel(match, seat):
        raise InputError("there is no half-given order to cancel")
    while can_cancel(match, seat):
        step, entry = match.now.step, match.now.tally.marks[seat].entry
        answer, *notes = step.record[entry:]
        assert isinstance(answer, AnswerEntry)
        match.play_from(replace(step, record=(*step.record[:entry], *notes), held=(answer.fingerprint,)))
