"""A match: one playing of a scenario, which can pause for people, be saved at every answer, and be undone."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

import msgspec
from msgspec.structs import replace

from sixfold.dice.stream import Stream
from sixfold.engine.match.journal import StoredLine
from sixfold.engine.match.packed_steps import spliced
from sixfold.engine.match.record import (
    AnswerEntry,
    Control,
    Controls,
    Entry,
    OverruleEntry,
    Records,
    Remark,
    RollEntry,
    RulingEntry,
    Setup,
    Step,
    Tally,
    is_note,
    is_persons,
)
from sixfold.engine.match.steps import RESTING, Position, Stint, play_step, referee_type, run, take_back_control
from sixfold.engine.match.store import Change, MemoryStore, Store
from sixfold.engine.referees.seeded import (
    MatchContext,
    MisfitError,
    OpenRoll,
    Seeded,
)
from sixfold.engine.rules.bots import REGULAR, Bot
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.game import OVERSEER, WATCHER, Game, Scenario, Seat, View
from sixfold.engine.rules.prompts import ROLL_FOR_ME, ROLL_UNTIL_DECISION, Prompt, TypeFaces
from sixfold.engine.rules.scenes import Snapshot, Stack, scene_reader
from sixfold.engine.rulings.applying import taken_back
from sixfold.engine.view.drawing import Board
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key, fold
from sixfold.inputs.plain_text import one_line

MOST_NOTE_CHARACTERS = 2000
_UNDONE = "A decision was taken back after dice or a secret had been seen."


class StaleAnswerError(InputError):
    """The prompt that was answered is no longer the current one."""


class ConsentNeededError(InputError):
    def __init__(self, seats: Sequence[Seat]) -> None:
        super().__init__(f"this undo needs the consent of {', '.join(seat.title for seat in seats)}")
        self.seats = seats


class Match:
    """Holds the true state, so it is never handed to a seat: see `seat_view`. A refused call changes nothing."""

    now: Position
    stint: Stint | None = None  # with none, bots play until a person is needed

    def __init__(self, game: Game[Any, Any], scenario: Scenario, setup: Setup, store: Store, bots: Mapping[str, Bot]):
        self.game = game
        self.scenario = scenario
        self.setup = setup
        self.store = store
        self.bots = bots
        self.seats = game.seats(scenario)
        self.keeps_secrets = game.keeps_secrets(scenario)
        self.restore = scene_reader(tuple(game.scene_types)).restore

    def begin(self, controls: Controls) -> None:
        self._check(controls)
        first = Step(0, Snapshot.of(Stack([self.game.opening(self.scenario)()])), Tally())
        change, now = run(self._context, first, controls, stint=self.stint)
        self.store.begin(self.setup, self._with_status(change, now))
        self.now = now

    def reopen(self, step: Step, controls: Controls) -> None:
        change, now = run(self._context, step, controls)
        if now.step != step:
            self._commit(change, now)
        self.now = now

    @property
    def is_resting(self) -> bool:
        """Whether a stint has ended with the bots still to move. Nobody is asked anything until they `go_on`."""
        return self.now.step.held == RESTING

    def go_on(self) -> None:
        if self.is_resting:
            self._run_and_store(replace(self.now.step, held=()), self.now.controls)

    @property
    def result(self) -> str | None:
        return self.now.stack.result

    def board(self, seat: Seat) -> Board:
        """The present position, as the seat sees it."""
        return self._board(self.now, seat)

    def state_after(self, step: int) -> Stack:
        """The state that an earlier step left. Do not change it."""
        return self.now.passed.get(step) or self.restore(self.store.step(step + 1).start)

    def seat(self, name: str) -> Seat:
        """By its id, or else its title."""
        seats = {seat.id: seat for seat in (*self.seats, OVERSEER, WATCHER)}
        found = seats.get(name) or next((seat for seat in seats.values() if fold(seat.title) == fold(name)), None)
        return found or seats[find_key("seat", name, [id for id in seats if id != WATCHER.id])]

    def token(self, seat: str) -> str:
        """An id for the seat's open prompt, so that a late or repeated answer can be refused."""
        asked = self.now.prompts.get(seat)
        return f"{self.now.tally.answered.get(seat, 0) + 1}/{asked.fingerprint}" if asked else ""

    def answer(self, seat: str, text: str, token: str | None = None, follows_on: bool = False) -> None:
        """An answer that `follows_on` is part of the last one, and is undone with it."""
        if seat not in self.now.prompts or token not in (None, self.token(seat)):
            raise StaleAnswerError("that question is no longer open")
        prompt, mark = self.now.prompts[seat]
        answer = prompt.read(text)
        entry: Entry
        if isinstance(prompt, TypeFaces):
            entry = RollEntry(mark, seat, answer)
        else:
            entry = AnswerEntry(mark, seat, prompt.write(answer), by_person=not follows_on)
        step = replace(self.now.step, record=(*self.now.step.record, entry), held=())
        self._run_and_store(
            step, self.now.controls, computer_rolls=isinstance(entry, RollEntry) and text == ROLL_UNTIL_DECISION
        )

    def configure(self, controls: Controls) -> None:
        """Change who plays, the pace or the dice, and play on if that frees the open prompt."""
        self._check(controls)
        self._run_and_store(replace(self.now.step, held=()), controls)

    def hand_over(self, players: Mapping[str, str | None]) -> None:
        """Pass seats to the named bots, or with None to people. Everyone is told, since a seat knows its secrets."""
        controls, told = self.now.controls, []
        seats = dict(controls.seats)
        for name, bot in players.items():
            if (seat := self.seat(name)).id not in seats:
                raise InputError(f"the {seat.title.lower()} has no part to play")
            if bot != seats[seat.id].bot:
                told.append(Remark(f"{f'The {bot} bot' if bot else 'A person'} now plays {seat.title}.", Weight.NOTE))
            seats[seat.id] = replace(seats[seat.id], bot=bot, finishing=0)
        if seats != controls.seats:
            self._check(controls := replace(controls, seats=seats))
            self._run_and_store(replace(self.now.step, record=(*self.now.step.record, *told), held=()), controls)

    def add_seat(self) -> Seat:
        """Seat one more person. Their journal begins here."""
        if self.result is not None or (scenario := self.game.with_another_seat(self.scenario)) is None:
            raise InputError("this game has no room for another seat")
        setup = replace(self.setup, scenario=msgspec.Raw(msgspec.json.encode(scenario)))
        larger = Match(self.game, scenario, setup, self.store, self.bots)
        seat, controls, step = larger.seats[-1], self.now.controls, self.now.step
        step = replace(step, record=(*step.record, Remark(f"There is a new seat: {seat.title}.")), held=())
        change, now = run(larger._context, step, replace(controls, seats=controls.seats | {seat.id: Control()}))
        self._commit(replace(change, scenario=setup.scenario), now)
        self.scenario, self.setup, self.seats = scenario, setup, larger.seats
        self.keeps_secrets = larger.keeps_secrets
        return seat

    def adjust(self, seat: str, **changes: Any) -> None:
        """Change some fields of one seat's `Control`."""
        controls = self.now.controls
        self.configure(replace(controls, seats=controls.seats | {seat: replace(controls.seats[seat], **changes)}))

    def spans(self) -> dict[str, int]:
        """The scenes that a player can let the bot finish, innermost first: each one's name and depth in the stack."""
        scenes = list(enumerate(self.now.stack.scenes, 1))
        return {} if self.result else {scene.span: depth for depth, scene in reversed(scenes) if scene.span}

    def finish(self, seat: str, span: str) -> None:
        """Let the bot play the seat to the end of this fight, mission or other span."""
        if not (spans := self.spans()):
            raise InputError("there is nothing left to finish")
        self.adjust(seat, finishing=spans[find_key("thing to finish", span, spans)])

    def note(self, seat: str, text: str) -> None:
        """Write a player's own note in their journal."""
        self.remark(text, (self.seat(seat).id,))

    def remark(self, text: str, to: tuple[str, ...] | None = None) -> None:
        """Write a line that no undo removes, for everyone or only for the named seats and the referee."""
        text = one_line(text, "a note", MOST_NOTE_CHARACTERS)
        record = (*self.now.step.record, Remark(text, Weight.NOTE, to))
        self._run_and_store(replace(self.now.step, record=record), self.now.controls)

    def hint(self, seat: str, bot: str = REGULAR) -> str:
        """The answer that a bot would give in the seat's place. Asking changes nothing."""
        view, prompt, rng = self.put_to_a_bot(seat)
        return prompt.write(self.bots[bot].decide(view, prompt, rng))

    def put_to_a_bot(self, seat: str) -> tuple[View, Prompt[Any], Stream]:
        """The view, prompt and random stream that a bot in this seat would be given."""
        if seat not in self.now.prompts or isinstance(prompt := self.now.prompts[seat].prompt, TypeFaces):
            raise InputError("there is no decision to give a hint for")
        rng = Stream(self.setup.seed, seat, self.now.tally.asked[seat])
        return self.game.view(self.now.stack, self.seat(seat)), prompt, rng

    def can_undo(self, seat: str) -> bool:
        mark = self.now.tally.marks.get(seat)
        return bool(mark and mark.undoable) and not self.setup.ironman and seat in self.now.controls.people

    def undo(self, seat: str, consent: Collection[str] = ()) -> None:
        """Take back the seat's last answer. The same dice are still to come, and the referee's rulings stand."""
        if not self.can_undo(seat):
            raise InputError("an ironman game has no undo" if self.setup.ironman else "there is nothing to undo")
        mark, controls = self.now.tally.marks[seat], self.now.controls
        step, (undone, *dropped) = self.store.step(mark.step), self.entries_from(mark.step)[mark.entry :]
        assert isinstance(undone, AnswerEntry | RollEntry)
        crossed = self.now.tally.shown > mark.shown
        overruns = any(isinstance(entry, AnswerEntry) and entry.by_person for entry in dropped)
        others = [self.seat(other) for other in controls.people if other != seat and other not in consent]
        if others and (crossed or overruns):
            raise ConsentNeededError(others)
        kept = list(filter(is_note, dropped))
        if crossed or Remark(_UNDONE) in dropped:
            kept.append(Remark(_UNDONE))
        step = replace(step, record=(*step.record[: mark.entry], *kept), held=(undone.fingerprint,))
        rulings = [entry for entry in dropped if isinstance(entry, RulingEntry | OverruleEntry)]
        self.play_from(step, redo=rulings, controls=take_back_control(controls, 0))

    def entries_from(self, step: int) -> list[Entry]:
        """The records of this step and all that followed."""
        return [entry for record in self.records_from(step) for entry in record]

    def records_from(self, step: int) -> Records:
        return tuple(self.store.step(number).record for number in range(step, self.now.step.number + 1))

    def play_from(
        self, step: Step, following: Records = (), redo: Sequence[Entry] = (), controls: Controls | None = None
    ) -> None:
        """Put this step in place of the one with its number and all that followed.

        `following` has records for the steps after it. Then each of `redo` is given again if it still fits, and the
        journal lists those that do not.
        """
        change, now, unfit = self.try_from(step, following, redo, controls)
        if notices := taken_back(unfit, self.keeps_secrets):
            change, now = self._run_on(change, now, *notices)
        self._commit(change, now)

    def try_from(
        self, step: Step, following: Records = (), redo: Sequence[Entry] = (), controls: Controls | None = None
    ) -> tuple[Change, Position, list[Entry]]:
        """Where `play_from` would lead, and the entries that no longer fit. Nothing is changed."""
        change, now = run(self._context, step, controls or self.now.controls, following=following)
        unfit: list[Entry] = []
        for entry in redo:
            again = self.with_ruling(now, entry) if isinstance(entry, RulingEntry) else None
            if again and self.questions_after(again) is not None:
                change, now = self._run_on(change, now, again.record[-1])
            elif not unfit and _answers_a_prompt(entry, now):
                change, now = self._run_on(change, now, entry)
            else:
                unfit.append(entry)
        return change, now, unfit

    @staticmethod
    def with_ruling(now: Position, ruling: RulingEntry) -> Step:
        """The step under way, with the ruling made at its open question."""
        restarts = all(asked.prompt.opens_step for asked in now.prompts.values())
        entry = replace(ruling, restarts=restarts, first=False, redone=0, replaced=())
        return replace(now.step, record=(*now.step.record, entry))

    def questions_after(self, step: Step) -> tuple[str, ...] | None:
        """The fingerprints of the prompts that the step stops at, or None if its record does not fit the rules."""
        stack, controls = self.restore(step.start), self.now.controls
        try:
            prompts = play_step(referee_type(controls)(self._context, controls, step, stack), stack)
        except MisfitError:
            return None
        return tuple(asked.fingerprint for asked in prompts.values())

    def rolls_in(self, step: Step) -> list[OpenRoll]:
        """Play a stored step over again to see its open rolls. None are found if the rules have since changed."""
        if step.held == RESTING:
            return []
        stack = self.restore(step.start)
        ref = Seeded(self._context, self.now.controls, step, stack)
        try:
            play_step(ref, stack)
        except MisfitError:
            return []
        return ref.throws

    def lines_back(self) -> Iterator[StoredLine]:
        """The whole journal, unfiltered and newest first."""
        return chain(reversed(self.now.lines), self.store.lines_back())

    @property
    def _context(self) -> MatchContext:
        return MatchContext(self.game, self.seats, self.bots, self.setup.seed, self.keeps_secrets)

    def _check(self, controls: Controls) -> None:
        for seat in self.seats:
            if (bot := controls.seats[seat.id].bot) is not None and bot not in self.bots:
                find_key("bot", bot, self.bots)
                raise InputError(f"bots are named in lower case, not {bot}")

    def _run_and_store(self, step: Step, controls: Controls, computer_rolls: bool = False) -> None:
        self._commit(*run(self._context, step, controls, computer_rolls, stint=None if computer_rolls else self.stint))

    def _commit(self, change: Change, now: Position) -> None:
        self.store.commit(self._with_status(change, now))
        self.now = now

    def _with_status(self, change: Change, now: Position) -> Change:
        """It takes a drawing of the board, so only a change that is saved gets one."""
        if isinstance(self.store, MemoryStore):
            return change
        seat = self.seat((now.controls.people or [OVERSEER.id])[0])
        return replace(change, status=self._board(now, seat).title)

    def _board(self, now: Position, seat: Seat) -> Board:
        if seat.id not in now.boards:
            now.boards[seat.id] = self.game.view(now.stack, seat).draw()
        return now.boards[seat.id]

    def _run_on(self, change: Change, now: Position, *entries: Entry) -> tuple[Change, Position]:
        """Add entries at the open question of a run that is not stored yet, and play on."""
        held = () if any(map(is_persons, entries)) else now.step.held
        more, now = run(self._context, replace(now.step, record=(*now.step.record, *entries), held=held), now.controls)
        return replace(more, steps=spliced(change.steps, more.steps), lines=[*change.lines, *more.lines]), now


def _answers_a_prompt(entry: Entry, now: Position) -> bool:
    if not isinstance(entry, AnswerEntry | RollEntry) or entry.seat not in now.prompts:
        return False
    prompt, fingerprint = now.prompts[entry.seat]
    if fingerprint != entry.fingerprint:
        return False
    try:
        prompt.read(entry.text if isinstance(entry, AnswerEntry) else ROLL_FOR_ME)
    except InputError:
        return False
    return True


def make_setup(game: Game[Any, Any], scenario: Scenario, seed: int, ironman: bool) -> Setup:
    text = msgspec.Raw(msgspec.json.encode(scenario))
    return Setup(game.id, game.format, scenario.kind, game.title_of(scenario), text, seed, ironman)
