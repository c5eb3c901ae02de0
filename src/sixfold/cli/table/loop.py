"""The terminal's round of play: show what happened, put the question, and read lines until it is answered."""

from pathlib import Path

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from sixfold.cli.debrief import print_debrief
from sixfold.cli.table.commands import Commands
from sixfold.cli.table.questions import print_estimates, typed_answer
from sixfold.cli.table.screen import QUIT, TerminalScreen
from sixfold.engine.match.guides import guidance
from sixfold.engine.match.match import Match
from sixfold.engine.rules.prompts import Kind
from sixfold.engine.view.previews import outlook
from sixfold.engine.view.seat_view import Decision, SeatView, seat_view
from sixfold.inputs.errors import InputError
from sixfold.lab.debrief import debrief
from sixfold.lab.estimates import Estimator, is_big_choice
from sixfold.render.preview_text import standing_text

_ESTIMATE_SECONDS = 0.8


class TerminalTable:
    def __init__(self, match: Match, out: Console, save: Path | None) -> None:
        self._match = match
        self._out = out
        self._save = save
        self._screen = TerminalScreen(match, out)
        self._commands = Commands(self._screen)
        self._tips_given: set[str] = set()

    def play(self) -> None:
        while self._screen.change_seats():
            view = seat_view(self._match, self._screen.seat)
            self._screen.catch_up(view)
            self._guide()
            if view.decision is None:
                self._conclude(view)
                return
            self._screen.ask(view.decision, standing_text(outlook(self._match, view.seat.id)))
            self._estimate(view.decision)
            if not self._listen(view.decision):
                break
        self._leave()

    def _conclude(self, view: SeatView) -> None:
        if view.board.zones:  # such as the tracks of what was hidden
            self._commands.show_areas("")
        self._out.print(f"\nResult: {view.result} (seed {view.seed})", style="bold")
        print_debrief(self._out, debrief(self._match, view.seat.id))
        if self._save:
            self._out.print(f"Watch it again with: sixfold replay {self._save}")

    def _estimate(self, decision: Decision) -> None:
        if self._out.is_terminal and is_big_choice(self._match, self._screen.seat):
            estimator = Estimator(self._match, self._screen.seat, _ESTIMATE_SECONDS)
            estimator.work()
            if estimator.estimates:
                print_estimates(self._out, decision, estimator)

    def _guide(self) -> None:
        for tip in guidance(self._match, self._screen.seat):
            if tip not in self._tips_given:
                self._tips_given.add(tip)
                self._out.print(Panel(Text(tip), title="Guide", title_align="left", border_style="green"))

    def _leave(self) -> None:
        if self._screen.takes_turns():
            self._screen.wipe()
        self._out.print(f"\nSaved. Go on with: sixfold resume {self._save}" if self._save else "\nNot saved.")

    def _listen(self, decision: Decision) -> bool:
        """Read lines until the game has moved on. False means that the player has left."""
        while True:
            try:
                typed = self._out.input("> ").strip()
                word, _, rest = typed.partition(" ")
                word = word.lower().removeprefix("/") if decision.kind is not Kind.TEXT or word[:1] == "/" else ""
                if word in QUIT:
                    return False
                if word not in self._commands.named:
                    self._match.answer(self._screen.seat, typed_answer(decision, typed))
                    return True
                if self._commands.named[word](rest.strip()):
                    return True
            except (EOFError, KeyboardInterrupt):
                return False
            except InputError as error:
                self._out.print(str(error), style="red")
