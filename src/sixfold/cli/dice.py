"""`roll` and `odds dice`."""

import sys
from typing import Annotated

import typer

from sixfold.api import dice
from sixfold.cli.output import SIGNED_ARGUMENT, AsJson, Seed, console, print_json, print_odds
from sixfold.dice.expression import Face, caveats
from sixfold.dice.notation import parse

Notation = Annotated[list[str], typer.Argument(metavar="EXPR", help="Such as 2d6+1, d66, 1/2d6, 4d6kh2 or 5d6!")]
Against = Annotated[
    list[str] | None, typer.Option(metavar="EXPR", help="Compare with this. Repeat for more.", show_default=False)
]


def register(app: typer.Typer, odds: typer.Typer) -> None:
    app.command(context_settings=SIGNED_ARGUMENT)(roll)
    odds.command("dice", context_settings=SIGNED_ARGUMENT)(dice_odds)


def roll(words: Notation, seed: Seed = None, as_json: AsJson = False) -> None:
    """Roll dice notation."""
    notation = " ".join(words)
    rolled, notes = dice.roll(notation, seed=seed), caveats(parse(notation))
    if as_json:
        print_json({"total": rolled.total, "dice": rolled.dice} | ({"notes": notes} if notes else {}))
        return
    total = typer.style(f"{rolled.total:,}", bold=True)
    typer.echo("\n".join([" ".join([f"{notation}:", *map(_face, rolled.faces), "=", total]), *notes]))


def _face(face: Face) -> str:
    pips = chr(0x267F + face.value) + " " if face.sides == 6 and "utf" in (sys.stdout.encoding or "").lower() else ""
    return f"[{pips}{face.value}]" if face.kept else typer.style(f"({face.value} dropped)", dim=True)


def dice_odds(words: Notation, against: Against = None, as_json: AsJson = False) -> None:
    """The chance of each total."""
    notation = " ".join(words)
    if against:
        _compare([notation, *against], as_json)
        return
    odds = dice.odds(notation)
    mean = sum(total * chance for total, chance in odds.items())
    print_odds(f"{notation}: mean {float(mean):,.2f}", odds, as_json, caveats(parse(notation)))


def _compare(notations: list[str], as_json: bool) -> None:
    from sixfold.api.compare_dice import comparison
    from sixfold.lab.fairness import beats
    from sixfold.render.numbers import fraction
    from sixfold.render.terminal import card_table

    odds = {notation: dice.odds(notation) for notation in notations}
    notes = list(dict.fromkeys(note for notation in odds for note in caveats(parse(notation))))
    if as_json:
        higher = {a: {b: fraction(beats(odds[a], odds[b])) for b in odds if b != a} for a in odds}
        print_json({"higher": higher} | ({"notes": notes} if notes else {}))
        return
    for part in (*map(card_table, comparison(odds)), *notes):
        console().print(part)
