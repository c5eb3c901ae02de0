"""Play a match's steps, one after another, until a person is needed."""

from collections import deque
from time import thread_time
from typing import NamedTuple

from msgspec.structs import replace

from sixfold.engine.match.journal import StoredLine
from sixfold.engine.match.packed_steps import PackedStep, pack
from sixfold.engine.match.record import Controls, DiceMode, Records, Remark, Step, Tally
from sixfold.engine.match.store import Change
from sixfold.engine.referees.seeded import Interrupted, MatchContext, MisfitError, OpenPrompt, Paused, RealDice, Seeded
from sixfold.engine.rules.scenes import MOST_STEPS, RunawayError, Snapshot, Stack, scene_reader
from sixfold.engine.view.drawing import Board

MOST_PLAYED_BACK = 8  # steps, before a question
RESTING = ("resting",)  # what a step holds in place of prompts, when a stint has ended just before it
_RESTARTED = "The rules have changed since this game was saved, so this step starts again."


class Stint(NamedTuple):
    """How long bots may play at a stretch: in seconds of processor time, and in steps."""

    seconds: float
    steps: int = MOST_STEPS

    def is_over(self, seconds: float, steps: int) -> bool:
        """It never ends with the first step, which may lead straight to the same person's next question."""
        return steps > 1 and (seconds >= self.seconds or steps >= self.steps)


class Position(NamedTuple):
    """Where a run stopped: at a prompt in mid-step, between two steps after a stint, or at the end of the game."""

    step: Step
    controls: Controls
    stack: Stack
    tally: Tally
    lines: list[StoredLine]
    prompts: dict[str, OpenPrompt]
    passed: dict[int, Stack]  # the states after the run's last steps that will be played back, by their numbers
    boards: dict[str, Board]  # those drawn so far, by seat


def run(
    context: MatchContext,
    step: Step,
    controls: Controls,
    computer_rolls: bool = False,
    following: Records = (),
    stint: Stint | None = None,
) -> tuple[Change, Position]:
    """Play from the start of `step` until a person is needed, the stint is over or the game ends."""
    restore = scene_reader(tuple(context.game.scene_types)).restore
    records, began = iter(following), thread_time()
    referee = Seeded if computer_rolls else referee_type(controls)
    steps: list[PackedStep] = []
    before: Snapshot | None = None
    lines: list[StoredLine] = []
    passed: deque[tuple[int, Stack]] = deque(maxlen=MOST_PLAYED_BACK)
    while len(steps) < MOST_STEPS:
        stack = restore(step.start)
        if stack.finished:
            controls = take_back_control(controls, len(stack.scenes))
        ref, over = referee(context, controls, step, stack), stack.result is not None
        rests = step.held == RESTING or bool(stint and not over and stint.is_over(thread_time() - began, len(steps)))
        try:
            prompts = play_step(ref, stack, rests)
        except MisfitError:
            notes = [entry for entry in step.record if isinstance(entry, Remark)]
            step, records = replace(step, record=(*notes, Remark(_RESTARTED)), held=()), iter(())
            continue
        held = RESTING if rests else tuple(mark for _, mark in prompts.values())
        step = replace(step, record=tuple(ref.record), held=held)
        steps.append(pack(step, before))
        if over or held:
            now = Position(step, controls, stack, ref.tally, ref.journal.lines, prompts, dict(passed), {})
            return Change(controls, steps, lines, "", stack.result), now
        if any(line.effects for line in ref.journal.lines):
            passed.append((step.number, stack))
        lines += ref.journal.lines
        before, step = step.start, Step(step.number + 1, Snapshot.of(stack), ref.tally, next(records, ()))
    raise RunawayError


def play_step(ref: Seeded, stack: Stack, rests: bool = False) -> dict[str, OpenPrompt]:
    """Run one step, and return the prompts that it stopped at. One that `rests` only writes its notes."""
    prompts = {}
    try:
        if stack.result is None and not rests:
            ref.open()
            stack.advance(ref)
    except Paused as pause:
        prompts = pause.prompts
    except Interrupted:
        pass
    ref.close()
    return prompts


def referee_type(controls: Controls) -> type[Seeded]:
    return Seeded if controls.dice is DiceMode.COMPUTER else RealDice


def take_back_control(controls: Controls, depth: int) -> Controls:
    """Give seats back to their people, where a bot was finishing a scene at this depth or deeper."""
    seats = {
        seat: replace(control, finishing=0) if control.finishing >= depth else control
        for seat, control in controls.seats.items()
    }
    return replace(controls, seats=seats)
