"""The `sixfold` command."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from sixfold.inputs.errors import InputError

_COMMAND_MODULES = (
    "dice",
    "serve",
    "play",
    "setup",
    "replay",
    "lab",
    "files",
    "saves",
    "library",
    "backup",
    "spreadsheets",
)


def sixfold(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """A referee for six-sided-dice science-fiction games. With no command, it opens the table in your browser."""
    if version:
        from importlib.metadata import version as installed

        print(f"sixfold {installed('sixfold')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from sixfold.cli.serve import serve

        serve()


def build_app(wanted: str = "", question: str = "") -> typer.Typer:
    """The whole command line, or only as much as the first two words typed can reach, which starts it sooner."""
    app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None)
    odds = typer.Typer(help="Exact odds.", no_args_is_help=True)
    app.callback(invoke_without_command=True)(sixfold)
    for module in _COMMAND_MODULES:
        import_module(f"sixfold.cli.{module}").register(app, odds)
        if wanted in _command_names(app):
            return app
    if wanted == "--help":
        _name_games(app)
    elif wanted != "odds" or question not in _command_names(odds):
        _add_games(app, odds, question if wanted == "odds" else wanted)
    app.add_typer(odds, name="odds")
    return app


def _command_names(app: typer.Typer) -> list[str | None]:
    return [command.name or getattr(command.callback, "__name__", None) for command in app.registered_commands]


def _name_games(app: typer.Typer) -> None:
    from sixfold.kit.plugin import plugins

    for plugin in plugins():
        app.add_typer(typer.Typer(help=plugin.about), name=plugin.game_id)


def _add_games(app: typer.Typer, odds: typer.Typer, wanted: str) -> None:
    from sixfold.cli.builder import add_builder_command
    from sixfold.cli.catalogue import add_catalogue
    from sixfold.kit.plugin import load_plugin, plugin_ids

    for game_id in [wanted] if wanted in plugin_ids() else plugin_ids():
        plugin = load_plugin(game_id)
        commands = typer.Typer(help=plugin.about, no_args_is_help=True)
        questions = typer.Typer(help=f"Questions about `{game_id}`.", no_args_is_help=True)
        plugin.add_commands(commands, questions)
        if catalogue := plugin.catalogue():
            add_catalogue(commands, catalogue)
        for kind, help in plugin.builder_commands.items():
            add_builder_command(commands, game_id, kind, help)
        app.add_typer(commands, name=game_id)
        if questions.registered_commands:
            odds.add_typer(questions, name=game_id)


def main() -> None:
    for stream in (sys.stdout, sys.stderr, sys.stdin):
        if isinstance(stream, io.TextIOWrapper):
            # A file or a pipe gets UTF-8, which Windows would not give it. A missing character must not end a game.
            redirected = stream is not sys.stdin and not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if redirected else None, errors="replace")
    try:
        build_app(*sys.argv[1:3])(prog_name="sixfold")
    except InputError as error:
        print(f"sixfold: {error}", file=sys.stderr)
        sys.exit(2)
