"""The `sixfold` command."""

import io
import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from sixfold.cli import dice, files, games, library, playing, serving, simulating
from sixfold.inputs.errors import InputError

app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)
odds = typer.Typer(help="Exact odds.", no_args_is_help=True)


@app.callback(invoke_without_command=True)
def sixfold(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """A referee for six-sided-dice science-fiction games. With no command, it opens the table in your browser."""
    if version:
        from importlib.metadata import version as installed

        print(f"sixfold {installed('sixfold')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serving.serve()


for module in (serving, playing, simulating, files, library, dice):
    module.register(app, odds)
for found in iter_modules(games.__path__):
    import_module(f"{games.__name__}.{found.name}").register(app, odds)
app.add_typer(odds, name="odds")


def main() -> None:
    for stream in (sys.stdout, sys.stderr, sys.stdin):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that lacks a character must not end a game
    try:
        app(prog_name="sixfold")
    except InputError as error:
        print(f"sixfold: {error}", file=sys.stderr)
        sys.exit(2)
