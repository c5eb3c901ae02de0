"""The `sixfold` command."""

import io
import sys
from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from sixfold.cli import games
from sixfold.inputs.errors import InputError


def sixfold(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """A referee for six-sided-dice science-fiction games. With no command, it opens the table in your browser."""
    if version:
        from importlib.metadata import version as installed

        print(f"sixfold {installed('sixfold')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from sixfold.cli.serving import serve

        serve()


def build_app(wanted: str = "") -> typer.Typer:
    """The whole command line, or only as much as it takes to find the wanted command, which starts it sooner."""
    app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)
    odds = typer.Typer(help="Exact odds.", no_args_is_help=True)
    app.callback(invoke_without_command=True)(sixfold)
    for module in _command_modules():
        import_module(f"sixfold.cli.{module}").register(app, odds)
        if wanted in (
            command.name or getattr(command.callback, "__name__", None) for command in app.registered_commands
        ):
            return app
    app.add_typer(odds, name="odds")
    return app


def _command_modules() -> Iterator[str]:
    yield from ("dice", "serving", "playing", "replaying", "simulating", "files", "saves", "library")
    yield from (f"games.{found.name}" for found in iter_modules(games.__path__))


def main() -> None:
    for stream in (sys.stdout, sys.stderr, sys.stdin):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that lacks a character must not end a game
    try:
        build_app("".join(sys.argv[1:2]))(prog_name="sixfold")
    except InputError as error:
        print(f"sixfold: {error}", file=sys.stderr)
        sys.exit(2)
