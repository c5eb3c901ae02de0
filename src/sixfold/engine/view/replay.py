"""A finished game, moment by moment, as one seat saw it. It is drawn from the stored states and runs no rule."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from sixfold.engine.match.journal import JournalLine
from sixfold.engine.match.match import Match
from sixfold.engine.rules.events import HEADINGS, Weight
from sixfold.engine.rules.game import Seat
from sixfold.engine.view.seat_view import Frame
from sixfold.inputs.errors import InputError


class Moment(NamedTuple):
    state: int  # the step that starts from it
    lines: tuple[JournalLine, ...]

    @property
    def title(self) -> str:
        """Its largest heading, or else its last line."""
        headings = [line for weight in HEADINGS for line in self.lines if line.weight is weight]
        if not self.lines:
            return "The end" if self.state else "The start"
        return (headings[0] if headings else self.lines[-1]).text


def moments(match: Match, seat: Seat) -> list[Moment]:
    """One for each step in which the seat was told something."""
    if match.result is None:
        raise InputError("this game is still being played, and only a finished one can be replayed")
    return moments_since(match, seat, 0)


def moments_since(match: Match, seat: Seat, lines_read: int) -> list[Moment]:
    """From the line after that many up to the present, in a game that may still be going on."""
    last = match.now.step.number
    readable = ((min(line.step + 1, last), read) for line in match.lines_back() if (read := line.read_by(seat.id)))
    told = list(takewhile(lambda pair: pair[1].number > lines_read, readable))
    found = [Moment(state, tuple(line for _, line in run)) for state, run in groupby(told[::-1], lambda pair: pair[0])]
    if found and any(line.effects for line in found[0].lines):
        found.insert(0, Moment(found[0].state - 1, ()))
    return found if found and found[-1].state == last else [*found, Moment(last, ())]


def frame(match: Match, seat: Seat, moment: Moment) -> Frame:
    if moment.state == match.now.step.number:
        return Frame(match.board(seat), moment.lines)
    return Frame(match.game.view(match.state_after(moment.state - 1), seat).draw(), moment.lines)


def landmarks(story: Sequence[Moment]) -> list[tuple[int, str]]:
    """Places to jump to, counted from 1: months and battles, or in a single battle its rounds."""

    def headed(*weights: Weight) -> list[tuple[int, str]]:
        return [
            (n, each.title) for n, each in enumerate(story, 1) if any(line.weight in weights for line in each.lines)
        ]

    chapters = headed(Weight.PART, Weight.CHAPTER)
    return chapters if len(chapters) > 2 else headed(*HEADINGS)


def moment_number(text: str, count: int) -> int:
    if not text.isdecimal() or not 1 <= int(text[:9]) <= count:
        raise InputError(f"the replay has moments 1 to {count}")
    return int(text[:9])
