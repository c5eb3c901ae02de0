"""Whose turn the terminal shows, how much of the journal they have read, and the cover between secret turns."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from sixfold.api.matches import onlooker, viewpoint
from sixfold.cli.table.questions import print_decision
from sixfold.engine.match.journal import JournalLine
from sixfold.engine.match.match import Match
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.game import WATCHER
from sixfold.engine.rules.prompts import Kind
from sixfold.engine.view.seat_view import Decision, SeatView, journal
from sixfold.render.terminal import board_text, journal_line

QUIT = ("q", "quit", "exit")
_RECAP_LINES = 30
_CLEAR_SCROLLBACK = "\x1b[3J"
_EVERY_LINE = 1 << 62


class TerminalScreen:
    def __init__(self, match: Match, out: Console) -> None:
        self.match = match
        self.out = out
        self.seat = viewpoint(match)
        self._printed: dict[str, int] = {}  # the number of each seat's last line
        self._loose_rolls: list[JournalLine] = []  # just printed, but unread until their outcome is told
        self._last_board: object = None
        self._seen = False  # whether any seat has been shown yet
        self._up_to_date = False

    def ask(self, decision: Decision, beside: Iterable[Text] = ()) -> None:
        who = self.match.seat(self.seat).title if len(self.match.now.controls.people) > 1 else ""
        print_decision(self.out, decision, who, beside)

    def agrees(self, question: str) -> bool:
        return self.out.input(Text(f"{question} [y/n] ")).strip().lower().startswith("y")

    def rewind(self) -> None:
        """The journal has been rewritten, so print it again from the seat's last answer."""
        self._printed[self.seat] = _EVERY_LINE

    def takes_turns(self) -> bool:
        """Whether people who must not see each other's secrets share this terminal."""
        return onlooker(self.match) == WATCHER.id

    def change_seats(self) -> bool:
        """Turn to whoever must answer, by way of a cover if the last player had secrets. False means that they left."""
        match, last = self.match, self.seat
        self.seat = last if self._seen and last in match.now.prompts else viewpoint(match)
        other_side = match.seat(last).side != match.seat(self.seat).side
        seen, self._seen = self._seen, True
        if not match.keeps_secrets or match.result is not None or not (other_side if seen else self.takes_turns()):
            if seen and self.seat != last and not match.keeps_secrets:
                self._read_out(last)  # everyone here reads the same screen, so the next seat needs no recap
                self._up_to_date = True
            return True
        try:
            if seen:
                self._read_out(last)
                self.out.input(Text("Your turn is over. Press Enter to cover the screen. "))
            self.wipe()
            title = match.seat(self.seat).title
            self.out.print(f"Pass the keyboard to {title}. Everyone else, look away.", style="bold yellow")
            return self.out.input(Text(f"{title}, press Enter when you are ready. ")).strip().lower() not in QUIT
        except (EOFError, KeyboardInterrupt):
            return False

    def _read_out(self, seat: str) -> None:
        lines, repeats = journal(self.match, seat, self._printed.get(seat, 0)), self._loose_rolls
        self._loose_rolls = [line for line in lines if line.rolls and line.weight is Weight.MINOR]
        for line in (line for line in lines if line not in repeats):
            self.out.print(journal_line(line))

    def wipe(self) -> None:
        """Clear the screen and what has scrolled off it."""
        if self.out.is_terminal and not self.out.is_dumb_terminal:
            self.out.clear()
            self.out.file.write(_CLEAR_SCROLLBACK)
        else:
            self.out.line(self.out.height)
        self._printed, self._loose_rolls, self._last_board = {}, [], None

    def catch_up(self, view: SeatView) -> None:
        latest = view.journal[-1].number if view.journal else 0
        opening = max(min(view.read_up_to, latest - _RECAP_LINES), 0) if view.decision else 0
        printed = min(self._printed.get(self.seat, opening), view.read_up_to if self._printed else latest)
        self._printed[self.seat] = latest if self._up_to_date else printed
        self._read_out(self.seat)
        self._printed[self.seat], self._up_to_date = latest, False
        if view.board != self._last_board and (view.decision is None or view.decision.kind is not Kind.FACES):
            self._last_board = view.board
            self.out.print("", board_text(view.board, self.out.width))
