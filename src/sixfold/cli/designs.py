"""What any game's builder commands have in common."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from sixfold.cli.output import console, print_json, write_out

if TYPE_CHECKING:
    from sixfold.api.designs import Made

M = TypeVar("M", bound="Made")
Text = str | None
Texts = list[str] | None
Name = Annotated[Text, typer.Option(help="What it is called.", metavar="TEXT", show_default=False)]
Format = Annotated[str, typer.Option(help="toml, markdown, json, or html for a sheet to print.")]
Keep = Annotated[bool, typer.Option("--keep", help="Put it in the library, or update the item that it came from.")]
_BY_SUFFIX = {".md": "markdown", ".htm": "html", "": "toml"}


def option(help: str, metavar: str = "NAME") -> Any:
    return typer.Option(help=help, metavar=metavar, show_default=False)


def given(**choices: object) -> dict[str, Any]:
    return {field: value for field, value in choices.items() if value}


def library_id(start: str) -> int | None:
    return int(start) if start.isdecimal() and len(start) < 19 else None


def present(
    made: M,
    export: Callable[[M, str], str],
    keep: Callable[[M], int] | None,
    format: str,
    output: Path | None,
    as_json: bool,
) -> None:
    """An illegal design is shown to people, but is never written or kept."""
    from sixfold.render.terminal import card_table

    if as_json:
        format = "json"
    elif output and not format:
        format = _BY_SUFFIX.get(output.suffix.lower(), output.suffix[1:])
    if not format:
        report = made.summary.report()
        console().print(report.title, *map(card_table, report.cards))
    made.summary.refuse_if_illegal()
    text = export(made, format) if format else ""
    kept = {"library_id": keep(made)} if keep else {}
    if as_json and not output:
        print_json(made.fields | kept)
    elif text:
        write_out(text, output)
    if kept and not as_json:
        print(f"Kept in the library as number {kept['library_id']}.", file=sys.stderr)
