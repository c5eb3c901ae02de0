"""The referees of ordinary play. Each runs one step: it replays the record, then plays until a person is needed."""

import zlib
from collections.abc import Collection, Hashable, Mapping, Sequence
from itertools import repeat
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from sixfold.dice.rolls import Dice, yes_or_no
from sixfold.dice.stream import Faces, Stream, throw
from sixfold.engine.match.journal import JournalWriter, RollNote, roll_title
from sixfold.engine.match.record import (
    OPEN_STREAM,
    AnswerEntry,
    Controls,
    DiceMode,
    Entry,
    LastAnswer,
    LastRuling,
    OverruleEntry,
    Pace,
    Remark,
    RollEntry,
    RulingEntry,
    StandingOrder,
    Step,
    secret_stream,
)
from sixfold.engine.rules.bots import REGULAR, Bot
from sixfold.engine.rules.events import Event, Weight
from sixfold.engine.rules.game import Game, Seat
from sixfold.engine.rules.prompts import Kind, Prompt, TypeFaces
from sixfold.engine.rules.referee import Against, Modifier, Modifiers, Reason, Referee, Roller, seat_of
from sixfold.engine.rules.scenes import Stack
from sixfold.engine.rulings.applying import MODIFIERS, all_levers, possible_readings, ruling_sentence
from sixfold.inputs.errors import InputError

A = TypeVar("A")
T = TypeVar("T", bound=Hashable)


class MatchContext(NamedTuple):
    """What stays the same through a whole match."""

    game: Game[Any, Any]
    seats: Sequence[Seat]
    bots: Mapping[str, Bot]
    seed: int
    keeps_secrets: bool


class OpenPrompt(NamedTuple):
    prompt: Prompt[Any]
    fingerprint: str


class Paused(Exception):  # noqa: N818
    """The step stops here until a person answers."""

    def __init__(self, prompts: dict[str, OpenPrompt]) -> None:
        self.prompts = prompts


class Interrupted(Exception):  # noqa: N818
    """A referee's ruling ends the step before it has done anything."""


class OpenRoll(NamedTuple):
    """An open roll of this step, with its place in the record."""

    entry: int
    dice: Dice[Any]
    reading: Any
    note: RollNote


class MisfitError(Exception):
    """The record no longer fits what the rules ask, as after a rule is corrected."""


def fingerprint(prompt: Prompt[Any]) -> str:
    """Identifies a question by what it offers, so that rewording one breaks no save."""
    offer = repr(prompt.identity())
    return f"{prompt.stored_tag}:{zlib.crc32(offer.encode()):08x}"


class Seeded(Referee[Any]):
    """Rolls from the match's own random streams, and asks people and bots."""

    def __init__(self, context: MatchContext, controls: Controls, step: Step, stack: Stack) -> None:
        super().__init__(context.game.rulebook)
        self.record: list[Entry] = list(step.record)
        self.tally = step.tally.copy()
        self.journal = JournalWriter(step.number, context.seats, self.tally.lines)
        self.throws: list[OpenRoll] = []
        self.seats = controls.seats.keys()
        self._context = context
        self._controls = controls
        self._step = step
        self._stack = stack
        self._read = 0  # entries of the record used so far

    def roll(self, dice: Dice[T], why: Reason, by: Roller | None = None, modifiers: Modifiers = ()) -> T:
        # The stream moves on whoever rolls, so typing one roll changes no other.
        faces = self._throw(OPEN_STREAM, dice.count)
        mark = f"{why.name}:{dice.count}"
        if self._next_entry() is None:
            if dice.count and (seat := self._thrower(mark, by)):
                title = roll_title(why.name, by.name if by else "", *_target(why))
                test = "; ".join([dice.label, *map(str, modifiers)])
                raise Paused({seat: OpenPrompt(TypeFaces(dice.count, title, test), mark)})
            self.record.append(RollEntry(mark))
        entry = self.record[self._read]
        if not isinstance(entry, RollEntry) or entry.fingerprint != mark:
            raise MisfitError
        self._use(entry.seat)
        self.tally.shown += 1
        reading = dice.read(faces := entry.faces or faces)
        if by and (nudge := self.tally.nudges.get(by.side)) and (changed := dice.modified(nudge)):
            del self.tally.nudges[by.side]
            reading, modifiers = changed.read(faces), [*modifiers, Modifier("Referee", nudge)]
        if entry.ruling:
            reading = _read_or_misfit(possible_readings("", dice, reading), entry.ruling)
        note = replace(_note(dice, faces, reading, why, by, modifiers), typed=bool(entry.faces))
        shown = replace(note, reading=f"{note.reading} (overruled)") if entry.ruling else note
        self.journal.rolled(shown, self._controls.shown_dice_of(note.side))
        self.throws.append(OpenRoll(self._read - 1, dice, reading, note))
        return reading

    def roll_secretly(self, dice: Dice[T], why: Reason, by: Roller, modifiers: Modifiers = ()) -> T:
        reading = dice.read(faces := self._throw(secret_stream(by.side), dice.count))
        self.journal.rolled(_note(dice, faces, reading, why, by, modifiers), [by.side])
        return reading

    def draw(self, lots: int) -> int:
        return self._number(OPEN_STREAM) % lots

    def ask(self, seat: str, prompt: Prompt[A]) -> A:
        return self.ask_all({seat: prompt})[seat]

    def ask_all(self, prompts: Mapping[str, Prompt[A]]) -> dict[str, A]:
        unanswered = {seat: OpenPrompt(prompt, fingerprint(prompt)) for seat, prompt in prompts.items()}
        for seat in prompts:
            self.tally.asked[seat] = self.tally.asked.get(seat, 0) + 1
        answers: dict[str, A] = {}
        while unanswered:
            if self._next_entry() is None:
                self._let_a_bot_answer(unanswered)
                continue
            entry = self.record[self._read]
            if not isinstance(entry, AnswerEntry) or entry.seat not in unanswered:
                raise MisfitError
            prompt, mark = unanswered.pop(entry.seat)
            if entry.fingerprint != mark:
                raise MisfitError
            answers[entry.seat] = _read_or_misfit(prompt, entry.text)
            self._use(entry.seat if entry.by_person else "")
        return {seat: answers[seat] for seat in prompts}

    def offer(self, prompts: Mapping[str, Prompt[A]]) -> tuple[str, A] | None:
        entry, seats = self._next_entry(), self._controls.seats
        if entry is None:
            people = [seat for seat in prompts if not (seats[seat].bot or seats[seat].finishing)]
            if next(iter(prompts)) not in people:
                return None
            waiting = {seat: OpenPrompt(prompts[seat], fingerprint(prompts[seat])) for seat in people}
            marks = [mark for _, mark in waiting.values()]
            if any(map(self._is_held, self._step.held)) and not any(map(self._is_held, marks)):
                return None  # a later question of this step is on screen
            self.tally.asked |= {seat: self.tally.asked.get(seat, 0) + 1 for seat in people}
            raise Paused(waiting)
        if isinstance(entry, AnswerEntry) and entry.by_person and entry.seat in prompts:
            prompt = prompts[entry.seat]
            if entry.fingerprint == fingerprint(prompt):
                return entry.seat, self.ask(entry.seat, prompt)
        return None

    def tell(self, event: Event, to: Collection[str] | None = None) -> None:
        self.tally.shown += event.reveals
        self.journal.told(event, to)

    def chapter(self, template: str, *values: object, weight: Weight = Weight.CHAPTER) -> None:
        self.tally.marks = {seat: replace(mark, undoable=False) for seat, mark in self.tally.marks.items()}
        if self.tally.last_ruling:
            self.tally.last_ruling = replace(self.tally.last_ruling, this_chapter=False)
        super().chapter(template, *values, weight=weight)

    def open(self) -> None:
        """Begin the step, with any rulings that apply before it."""
        for entry in self.record:
            if not isinstance(entry, RulingEntry) or not entry.first:
                return
            self._read += 1
            self._obey(entry)

    def close(self) -> None:
        """End the step. Raises `MisfitError` if some of its record was never asked for."""
        self.journal.close()
        if self._next_entry() is not None:
            raise MisfitError

    def _thrower(self, mark: str, by: Roller | None) -> str | None:
        """The person who must type this roll, if any."""
        return self._owner(by) or next(iter(self._controls.people), None) if self._is_held(mark) else None

    def _owner(self, by: Roller | None) -> str | None:
        """The person in the roller's own seat, or if it has none the first on its side."""
        people = self._controls.people
        if by and (own := seat_of(by)) in self._controls.seats:
            return own if own in people else None
        return next(
            (seat.id for seat in self._context.seats if seat.id in people and by and seat.side == by.side), None
        )

    def _is_held(self, mark: str) -> bool:
        # What was on screen when the match was put away stays there, whatever the pace and dice are now.
        return mark in self._step.held and len(self.record) == len(self._step.record)

    def _let_a_bot_answer(self, unanswered: dict[str, OpenPrompt]) -> None:
        for seat in self._context.seats:
            if seat.id in unanswered and (ordered := self._ordered_answer(seat.id, unanswered[seat.id])):
                self.record.append(AnswerEntry(unanswered[seat.id].fingerprint, seat.id, ordered))
                return
            if seat.id in unanswered and (name := self._bot_for(seat.id, unanswered[seat.id])):
                prompt, mark = unanswered[seat.id]
                rng = Stream(self._context.seed, seat.id, self.tally.asked[seat.id])
                try:
                    answer = self._context.bots[name].decide(self._context.game.view(self._stack, seat), prompt, rng)
                    prompt.read(text := prompt.write(answer))
                except Exception as error:
                    text = prompt.write(prompt.default())
                    notice = f"The {name} bot failed ({type(error).__name__}: {error}), so a standard move was made."
                    self.record.append(Remark(notice, to=(seat.id,)))
                    # The error's own words may hold a secret, so the other seats get only the fact.
                    others = tuple(other.id for other in self._context.seats if other is not seat)
                    notice = f"The bot that plays {seat.title} failed, so a standard move was made."
                    self.record.append(Remark(notice, to=others))
                self.record.append(AnswerEntry(mark, seat.id, text))
                return
        raise Paused(unanswered)

    def _bot_for(self, seat: str, asked: OpenPrompt) -> str | None:
        control = self._controls.seats[seat]
        if control.bot or self._is_held(asked.fingerprint):
            return control.bot
        left_to_it = control.finishing or control.orders.get(asked.prompt.stored_tag) is StandingOrder.BOT
        minor = control.pace is Pace.KEY and (asked.prompt.routine() or self._is_forced(asked.prompt))
        return REGULAR if left_to_it or minor else None

    def _is_forced(self, prompt: Prompt[Any]) -> bool:
        """Opponents with secrets are still asked, or an instant turn would show that they had no choice."""
        controls = self._controls
        if not controls.skips_forced or controls.dice is not DiceMode.COMPUTER or prompt.kind is not Kind.ONE:
            return False
        sides = {seat.side for seat in self._context.seats if seat.id in controls.people}
        return not (self._context.keeps_secrets and len(sides) > 1) and len(prompt.keys()) == 1

    def _ordered_answer(self, seat: str, asked: OpenPrompt) -> str | None:
        """A person's standing yes or no."""
        control = self._controls.seats[seat]
        order = control.orders.get(asked.prompt.stored_tag)
        if order is None or control.bot or self._is_held(asked.fingerprint):
            return None
        return order.value if order.value in list(asked.prompt.keys()) else None

    def _next_entry(self) -> Entry | None:
        while self._read < len(self.record):
            entry = self.record[self._read]
            if isinstance(entry, AnswerEntry | RollEntry):
                return entry
            self._read += 1
            if isinstance(entry, Remark):
                self.journal.remarked(entry.text, entry.weight, entry.to)
            elif isinstance(entry, OverruleEntry):
                self._mark_ruling(0)
                self.journal.remarked(" ".join(entry.said), Weight.NOTICE, entry.to)
            else:
                self._obey(entry)
        return None

    def _obey(self, ruling: RulingEntry) -> None:
        self._mark_ruling(ruling.redone)
        for edit in ruling.edits:
            lever = all_levers(self._context.game, self._stack, self._context.seats, self.tally).get(edit.lever)
            if lever is None:
                raise MisfitError
            value = _read_or_misfit(lever.prompt, edit.text)
            secret = self._context.keeps_secrets and lever.group != MODIFIERS
            if secret:
                self.journal.remarked("The referee changes something behind the screen.", Weight.NOTICE, None)
            sentence = ruling_sentence(lever.prompt, edit.text, edit.reason, lever.says)
            self.journal.remarked(sentence, Weight.NOTICE, () if secret else None)
            lever.pull(self, value)
        if ruling.restarts:
            raise Interrupted

    def _mark_ruling(self, redone: int) -> None:
        answers = sum(self.tally.answered.values()) + redone
        self.tally.last_ruling = LastRuling(self._step.number, self._read - 1, answers, self.tally.shown)

    def _use(self, person: str) -> None:
        if person:
            tally = self.tally
            tally.answered[person] = tally.answered.get(person, 0) + 1
            tally.marks[person] = LastAnswer(self._step.number, self._read, tally.lines.get(person, 0), tally.shown)
        self._read += 1

    def _number(self, stream: str) -> int:
        position = self.tally.drawn.get(stream, 0)
        self.tally.drawn[stream] = position + 1
        return Stream(self._context.seed, stream, 0, position).number()

    def _throw(self, stream: str, dice: int) -> Faces:
        return throw(map(self._number, repeat(stream)), dice)


def _read_or_misfit(prompt: Prompt[A], text: str) -> A:
    try:
        return prompt.read(text)
    except InputError:
        raise MisfitError from None


def _note(dice: Dice[T], faces: Faces, reading: T, why: Reason, by: Roller | None, modifiers: Modifiers) -> RollNote:
    (row, provenance), shown, (target, link) = why.row(reading), dice.show(reading), _target(why)
    if row and dice.show is yes_or_no:  # a bare yes or no leaves the reader to guess the question
        shown, row = row, ""
    return RollNote(
        rule=why.name,
        test=dice.label,
        faces=faces,
        reading=shown,
        lit=tuple(map(dice.counts, faces)) if dice.counts else (),
        who=by.name if by else "",
        side=by.side if by else "",
        modifiers=tuple(map(str, modifiers)),
        row=row,
        page=why.page,
        provenance=provenance,
        target=target,
        link=link,
    )


def _target(why: Reason) -> tuple[str, str]:
    return (why.target, why.link) if isinstance(why, Against) else ("", "against")


class RealDice(Seeded):
    """Asks a person for the faces of each open roll: all of them, or all but a bot's."""

    def _thrower(self, mark: str, by: Roller | None) -> str | None:
        seat = self._owner(by)
        if seat is None and (by is None or self._controls.dice is DiceMode.ALL):
            seat = next(iter(self._controls.people), None)
        if seat is None or self._controls.seats[seat].finishing:
            return super()._thrower(mark, by)
        return seat
