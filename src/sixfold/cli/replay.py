"""`replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sixfold.cli.output import AsJson, console, print_json
from sixfold.inputs.errors import InputError

if TYPE_CHECKING:
    from rich.console import Console

    from sixfold.engine.match.match import Match
    from sixfold.engine.rules.game import Seat
    from sixfold.engine.view.replay import Moment

_KEYS = "Enter steps on, b steps back, a number or +N or -N jumps, l lists places to jump to, q quits."


def register(app: typer.Typer, odds: typer.Typer) -> None:
    app.command()(replay)


def replay(
    file: Annotated[Path, typer.Argument(help="The save of a finished game.")],
    seat: Annotated[str | None, typer.Option(help="See it as this seat did.", show_default="everything")] = None,
    at: Annotated[int, typer.Option(help="Start at this moment.")] = 1,
    whole: Annotated[bool, typer.Option("--all", help="Print every moment without stopping.")] = False,
    as_json: AsJson = False,
) -> None:
    """Step through a finished game on the board."""
    from sixfold.api.matches import open_match
    from sixfold.engine.rules.game import OVERSEER
    from sixfold.engine.view.replay import moments
    from sixfold.files.saves import SaveFile

    with SaveFile(file) as save:
        match = open_match(save)
        eyes = OVERSEER if seat is None else match.seat(seat)
        if as_json:
            story = moments(match, eyes)
            told = [{"title": moment.title, "journal": [line.text for line in moment.lines]} for moment in story]
            print_json({"result": match.result, "moments": told})
        else:
            step_through(console(), match, eyes, at, whole)


def step_through(out: "Console", match: "Match", eyes: "Seat", start: int = 1, whole: bool = False) -> None:
    from sixfold.engine.view.replay import frame, moment_number, moments
    from sixfold.render.terminal import board_text, journal_line

    story = moments(match, eyes)
    number: int | None = moment_number(str(start), len(story))
    out.print("" if whole else _KEYS, style="dim")
    while number is not None and number <= len(story):
        shown = frame(match, eyes, story[number - 1])
        out.rule(f"{number} of {len(story)}")
        out.print(board_text(shown.board, out.width))
        for line in shown.lines:
            out.print(journal_line(line))
        if number == len(story):
            out.print(f"Result: {match.result} (seed {match.setup.seed})", style="bold")
        number = number + 1 if whole else _next(out, story, number)


def _next(out: "Console", story: "list[Moment]", number: int) -> int | None:
    from sixfold.engine.view.replay import landmarks, moment_number

    while True:
        try:
            typed = out.input("> ").strip().lower()
            if typed in ("q", "quit", "exit"):
                return None
            if typed in ("", "n"):
                return number + 1
            typed = "-1" if typed in ("b", "p") else typed
            if typed[0] in "+-" and typed[1:].isdecimal():
                return max(1, min(number + int(typed[:9]), len(story)))
            if typed != "l":
                return moment_number(typed, len(story))
            for place, title in landmarks(story):
                out.print(f"{place:>5} {title}")
        except (EOFError, KeyboardInterrupt):
            return None
        except InputError as error:
            out.print(f"{error}. {_KEYS}", style="red")
