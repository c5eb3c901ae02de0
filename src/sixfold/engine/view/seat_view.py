"""Filter a match down to what one seat may see. Pages, the terminal and exports are built from this alone."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from sixfold.engine.match.journal import JournalLine
from sixfold.engine.match.match import Match
from sixfold.engine.match.steps import MOST_PLAYED_BACK
from sixfold.engine.people.records import RecordEvent, ServiceRecord, read_records
from sixfold.engine.referees.pending_modifiers import NO_MODIFIERS, pending_modifiers
from sixfold.engine.rules.events import HEADINGS, Event, Weight
from sixfold.engine.rules.game import Seat
from sixfold.engine.rules.prompts import Kind, Option, Prompt, Section
from sixfold.engine.view.drawing import Board, Effect, Tone

_LEAST_LINES, _MOST_LINES = 30, 200  # of the journal; within these, all that is new is shown
_OPENINGS = (Weight.PART, Weight.CHAPTER, Weight.STORY)


class Chance(Struct, frozen=True):
    label: str
    tone: Tone
    fraction: Fraction


class Offer(Struct, frozen=True):
    """An option with its key and its odds worked out."""

    key: str
    label: str
    detail: str
    points_at: str
    group: str
    preview: tuple[Effect, ...]
    odds_title: str
    odds: tuple[Chance, ...]
    listed: bool = True


class Decision(Struct, frozen=True):
    """The prompt that a seat faces. `default` is an answer as text."""

    token: str
    kind: Kind
    question: str
    detail: str
    subject: str
    options: tuple[Offer, ...]
    least: int
    most: int
    default: str
    sections: tuple[Section, ...] = ()

    def wording(self, answer: str) -> str:
        """An answer in the options' own words."""
        labels = {option.key: option.label for option in self.options}
        return ", ".join(labels.get(key, key) for key in answer.split(",")) if labels else answer


class Frame(Struct, frozen=True):
    """The board after one step, and what happened in it."""

    board: Board
    lines: tuple[JournalLine, ...]

    @property
    def effects(self) -> list[Effect]:
        return [effect for line in self.lines for effect in line.effects]

    @property
    def beats(self) -> list[tuple[int, list[str]]]:
        """The number of each line that shows on the board, with the target of each of its effects."""
        return [(line.number, [effect.target for effect in line.effects]) for line in self.lines if line.effects]


class SeatView(Struct, frozen=True):
    seat: Seat
    title: str
    sides: tuple[str, ...]
    frames: tuple[Frame, ...]  # what has happened since the seat last answered; the last is the present
    decision: Decision | None
    journal: tuple[JournalLine, ...]  # the latest lines
    read_up_to: int  # the lines that the seat had when it last answered
    can_undo: bool
    spans: tuple[str, ...]
    result: str | None
    seed: int | None  # hidden until the end

    @property
    def board(self) -> Board:
        return self.frames[-1].board


def seat_view(match: Match, name: str, read: int = 0, brief: bool = False) -> SeatView:
    """`read` counts the lines that the seat has already been shown, if that is more than when it last answered.

    A `brief` view may leave out the words of options that are not listed.
    """
    seat = match.seat(name)
    mark = match.now.tally.marks.get(seat.id)
    read_up_to = max(mark.lines if mark else 0, min(read, match.now.tally.lines.get(seat.id, 0)))
    fresh = match.now.tally.lines.get(seat.id, 0) - read_up_to
    recent = list(islice(_lines_back(match, seat.id), min(max(fresh, _LEAST_LINES), _MOST_LINES)))[::-1]
    return SeatView(
        seat=seat,
        title=match.setup.title,
        sides=tuple(match.game.sides(match.scenario)),
        frames=_frames(match, seat, [(step, line) for step, line in recent if line.number > read_up_to]),
        decision=decision(match, seat.id, brief),
        journal=tuple(line for _, line in recent),
        read_up_to=read_up_to,
        can_undo=match.can_undo(seat.id),
        spans=tuple(match.spans()) if seat.id in match.now.prompts else (),
        result=match.result,
        seed=None if match.result is None else match.setup.seed,
    )


def view_summary(match: Match, seat: str) -> object:
    """A value that changes exactly when the seat's view does, and is cheap because it works out no odds."""
    lines = [line for _, line in islice(_lines_back(match, seat), _LEAST_LINES)]
    return match.board(match.seat(seat)), lines, match.token(seat), match.result


def journal(match: Match, seat: str, after: int = 0) -> list[JournalLine]:
    """The seat's journal, oldest first, from the line after the given number."""
    lines = []
    for _, line in _lines_back(match, seat):
        if line.number <= after:
            break
        lines.append(line)
    return lines[::-1]


def lines_with(lines: Iterable[JournalLine], words: str) -> list[JournalLine]:
    return [line for line in lines if all(word in line.text.casefold() for word in words.casefold().split())]


def latest_lines(match: Match, seat: str, count: int) -> list[JournalLine]:
    return [line for _, line in islice(_lines_back(match, seat), count)][::-1]


def highlights(lines: Sequence[JournalLine]) -> list[JournalLine]:
    """The journal's main lines only: months, battles, turning points and the player's own notes.

    It is set as plain prose without dice, and a month in which nothing happened is left out. A chapter that is told in
    a paragraph has that in place of its other lines so far.
    """
    story: list[JournalLine] = []
    for line in lines:
        if line.weight in (Weight.HEADING, Weight.PLAIN, Weight.MINOR) or line.effects:
            continue
        if story and story[-1].weight is line.weight is Weight.PART:
            story.pop()
        if line.weight is Weight.STORY:
            start = next((at for at in reversed(range(len(story))) if story[at].weight in _OPENINGS), len(story))
            story[start + 1 :] = [told for told in story[start + 1 :] if told.weight is not Weight.PLAIN]
        story.append(replace(line, rolls=(), weight=Weight.PLAIN if line.weight is Weight.MAJOR else line.weight))
    return story


def ledger(match: Match, seat: str, events: Iterable[type[Event]]) -> dict[type, list[dict[str, Any]]]:
    """The facts of every event of these kinds that the seat has been told, oldest first."""
    tags = {event: event.stored_tag for event in events}
    lines = [line for line in (*match.store.lines_of(*tags.values()), *match.now.lines) if seat in line.numbers]
    return {event: [line.facts for line in lines if line.event == tag] for event, tag in tags.items()}


def service_records(match: Match, seat: str, events: Iterable[type[RecordEvent]]) -> dict[str, ServiceRecord]:
    """Everyone's service record, by id, from the events of these kinds that the seat has been told."""
    return read_records(facts_by_line(match, seat, events).values())


def facts_by_line(match: Match, seat: str, events: Iterable[type[Event]]) -> dict[int, dict[str, Any]]:
    """The facts of the seat's lines that tell events of these kinds, by line number and in order."""
    tags = [event.stored_tag for event in events]
    lines = [*match.store.lines_of(*tags), *match.now.lines]
    told = {line.numbers[seat]: line.facts for line in lines if line.event in tags and seat in line.numbers}
    return dict(sorted(told.items()))


def decision(match: Match, seat: str, brief: bool = False) -> Decision | None:
    if seat not in match.now.prompts:
        return None
    prompt = match.now.prompts[seat].prompt
    return describe(prompt, match.token(seat), match.seat(seat).side, match.now.tally.nudges, brief)


def describe(
    prompt: Prompt[Any], token: str, side: str = "", modifiers: Mapping[str, int] = NO_MODIFIERS, brief: bool = False
) -> Decision:
    """`modifiers` are a human referee's, to each side's next roll, and `side` is the one that decides."""
    offers = []
    for key, option in zip(prompt.keys(), prompt.brief_options() if brief else prompt.options(), strict=True):
        with pending_modifiers(side, modifiers) if modifiers else nullcontext():
            offers.append(offer(key, option))
    wording = prompt.question(), prompt.detail(), prompt.subject()
    default, sections = prompt.write(prompt.on_enter()), prompt.sections({each.group for each in offers})
    return Decision(token, prompt.kind, *wording, tuple(offers), *prompt.limits(), default, tuple(sections))


def offer(key: str, option: Option) -> Offer:
    odds = sorted(option.odds.solve().items()) if option.odds else []
    return Offer(
        key=key,
        label=option.label,
        detail=option.detail,
        points_at=option.points_at,
        group=option.group,
        preview=tuple(option.preview),
        odds_title=option.odds.title if option.odds else "",
        odds=tuple(Chance(band.label, band.tone, fraction) for band, fraction in odds),
        listed=option.listed,
    )


def _lines_back(match: Match, seat: str) -> Iterator[tuple[int, JournalLine]]:
    return ((line.step, read) for line in match.lines_back() if (read := line.read_by(seat)))


def _frames(match: Match, seat: Seat, fresh: list[tuple[int, JournalLine]]) -> tuple[Frame, ...]:
    by_step: dict[int, list[JournalLine]] = {}
    for step, line in fresh:
        by_step.setdefault(step, []).append(line)
    present = Frame(match.board(seat), tuple(by_step.pop(match.now.step.number, ())))
    shown = [step for step, lines in by_step.items() if any(line.effects for line in lines)][-MOST_PLAYED_BACK:]

    @cache
    def frame(step: int) -> Frame:
        return Frame(match.game.view(match.state_after(step), seat).draw(), tuple(by_step[step]))

    def looks_as_now(step: int) -> bool:
        """Whether the step can be played back on the present board. Its own is drawn only if that is in doubt."""
        kinds = [list(map(type, stack.scenes)) for stack in (match.state_after(step), match.now.stack)]
        headed = any(at > step and line.weight in HEADINGS for at, line in fresh)
        return (kinds[0] == kinds[1] and not headed) or frame(step).board.title == present.board.title

    if shown and not present.effects and looks_as_now(shown[-1]):
        present = Frame(present.board, (*by_step[shown.pop()], *present.lines))
    return (*map(frame, shown), present)
