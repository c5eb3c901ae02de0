"""Take back a human referee's latest ruling, and nothing else."""

from msgspec.structs import replace

from sixfold.engine.match.match import Match
from sixfold.engine.match.record import OverruleEntry, Remark, RulingEntry, is_note, is_persons
from sixfold.inputs.errors import InputError


def last_ruling(match: Match) -> RulingEntry | OverruleEntry | None:
    if (mark := match.now.tally.last_ruling) is None:
        return None
    entry = match.store.step(mark.step).record[mark.entry]
    assert isinstance(entry, RulingEntry | OverruleEntry)
    return entry


def ruling_is_latest(match: Match) -> bool:
    """Whether nobody has answered since the last ruling, so that a plain Undo means that ruling."""
    return match.now.tally.last_ruling is not None and _answers_since(match) == 0


def can_undo_ruling(match: Match) -> bool:
    """Once people have played on, it can be undone only until the next battle or month begins."""
    mark = match.now.tally.last_ruling
    return mark is not None and (mark.this_chapter or ruling_is_latest(match))


def undo_ruling(match: Match) -> None:
    """Put back what the ruling displaced. Answers given since stand, as far as they still fit."""
    mark, ruling = match.now.tally.last_ruling, last_ruling(match)
    if mark is None or ruling is None or not can_undo_ruling(match):
        raise InputError("there is no ruling to undo")
    step, later = match.store.step(mark.step), match.entries_from(mark.step)[mark.entry + 1 :]
    answers = list(filter(is_persons, later))
    since = answers[len(answers) - _answers_since(match) :]
    kept = list(filter(is_note, later))
    if since or match.now.tally.shown > mark.shown:
        kept.append(Remark("The referee took back a ruling."))
    own, *following = ruling.replaced or [()]
    record = (*step.record[: mark.entry], *own, *kept)
    match.play_from(replace(step, record=record, held=()), tuple(following), since)


def _answers_since(match: Match) -> int:
    tally = match.now.tally
    return max(sum(tally.answered.values()) - tally.last_ruling.answers, 0) if tally.last_ruling else 0
