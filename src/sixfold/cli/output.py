"""What commands have in common: options, JSON, and odds tables."""

import json
import sys
from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sixfold.inputs.errors import InputError
from sixfold.render.numbers import fraction, percent

if TYPE_CHECKING:
    from rich.console import Console

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same dice.", show_default=False)]
Rules = Annotated[Path | None, typer.Option(help="A file of house rules.", show_default=False)]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="Write to this file.", show_default=False)]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
ScenarioName = Annotated[str, typer.Argument(metavar="SCENARIO", help="An id from `sixfold list`, or a file.")]
# Lets an expression such as -1+2d6 through as an argument.
SIGNED_ARGUMENT = {"ignore_unknown_options": True}

_BAR = 30
_MOST_ROWS = 200
_LONGEST_FRACTION = 23


def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def confirm(question: str, yes: bool) -> None:
    """Stop unless the person at the terminal agrees. A script is not asked."""
    if not yes and sys.stdin.isatty():
        typer.confirm(question, abort=True, err=True)


def print_json(data: Mapping[str, Any]) -> None:
    print(json.dumps(data))


def write_out(text: str, path: Path | None) -> None:
    """Write an export to a file, or else to standard output."""
    if path is None:
        print(text.replace("\r\n", "\n"), end="")
        return
    try:
        path.write_bytes(text.encode())
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", place=str(path)) from None


def bar(share: float) -> str:
    return "█" * round(share * _BAR)


def print_odds(title: str, odds: Mapping[Any, Fraction], as_json: bool, notes: Sequence[str] = ()) -> None:
    if as_json:
        outcomes = {str(name): fraction(chance) for name, chance in odds.items()}
        print_json({"outcomes": outcomes} | ({"notes": list(notes)} if notes else {}))
        return
    from rich import box
    from rich.table import Table

    totals = all(isinstance(name, int) for name in odds)
    table = Table(
        "Total" if totals else "Outcome", "Chance", *["At least"] * totals, "Exactly", "", box=box.SIMPLE_HEAD
    )
    likeliest, remaining = max(odds.values()), Fraction(1)
    for name, chance in list(odds.items())[:_MOST_ROWS]:
        exact = fraction(chance) if len(fraction(chance)) <= _LONGEST_FRACTION else "(see --json)"
        at_least = [percent(remaining, 2)] * totals
        table.add_row(str(name), percent(chance, 2), *at_least, exact, bar(float(chance / likeliest)))
        remaining -= chance
    out = console()
    out.print(title, style="bold")
    out.print(table)
    if len(odds) > _MOST_ROWS:
        out.print(f"These are the first {_MOST_ROWS} of {len(odds):,} totals; --json gives them all.")
    for note in notes:
        out.print(note)


def print_rows(title: str, rows: list[dict[str, str]], as_json: bool) -> None:
    from sixfold.engine.view.drawing import Card
    from sixfold.render.terminal import card_table

    if as_json:
        print_json({title.lower(): rows})
    elif rows:
        console().print(card_table(Card(title, tuple(map(str.title, rows[0])), tuple(tuple(r.values()) for r in rows))))
    else:
        print(f"No {title.lower()} yet.")
