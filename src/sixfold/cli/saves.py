"""`saves`: the games in the data folder."""

from pathlib import Path
from typing import Annotated

import typer

from sixfold.cli.output import AsJson, Yes, confirm, print_rows
from sixfold.inputs.errors import InputError

Name = Annotated[str, typer.Argument(help="A name from `sixfold saves`.")]


def register(app: typer.Typer, odds: typer.Typer) -> None:
    saves = typer.Typer()
    saves.callback(invoke_without_command=True)(list_them)
    saves.command("import")(take_in)
    for command in (rename, export, delete, restore, empty_bin):
        saves.command()(command)
    app.add_typer(saves, name="saves")


def list_them(
    context: typer.Context,
    deleted: Annotated[bool, typer.Option("--bin", help="List the bin.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the games saved in the data folder, or rename, export, import or delete one."""
    from sixfold.api.manage_saves import bin_folder
    from sixfold.files.saves import list_saves

    if context.invoked_subcommand is None:
        listed = list_saves(bin_folder() if deleted else None)
        rows = [{"name": path.stem, "title": s.title, "status": s.state, "file": str(path)} for path, s in listed]
        print_rows("Saves", rows, as_json)


def rename(name: Name, title: str) -> None:
    """Give a game another title."""
    from sixfold.api import manage_saves

    manage_saves.rename(manage_saves.find_save(name), title)
    print("Renamed.")


def export(name: Name, file: Annotated[Path, typer.Argument(help="A new file.")]) -> None:
    """Copy a game, with its house rules, to take to another machine."""
    from sixfold.api import manage_saves

    manage_saves.export(manage_saves.find_save(name), file)
    print(f"Wrote {file}.")


def take_in(file: Annotated[Path, typer.Argument(help="A save from anywhere.")]) -> None:
    """Check a save, and add a copy of it to the data folder."""
    from sixfold.api import manage_saves

    try:
        with file.open("rb") as source:
            print(f"Imported as {manage_saves.import_save(str(file), source).stem}.")
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", place=str(file)) from None


def delete(name: Name) -> None:
    """Move a game to the bin."""
    from sixfold.api import manage_saves

    binned = manage_saves.delete(manage_saves.find_save(name))
    print(f"It is in the bin. `sixfold saves restore {binned.stem}` brings it back.")


def restore(name: Annotated[str, typer.Argument(help="A name from `sixfold saves --bin`.")]) -> None:
    """Bring a game back from the bin."""
    from sixfold.api import manage_saves

    print(f"It is back, as {manage_saves.restore(manage_saves.find_save(name, manage_saves.bin_folder())).stem}.")


def empty_bin(yes: Yes = False) -> None:
    """Erase the games in the bin, for good."""
    from sixfold.api import manage_saves
    from sixfold.engine.rules.events import counted
    from sixfold.files.home import saved_games

    if binned := len(saved_games(manage_saves.bin_folder())):
        confirm(f"Erase {counted(binned, 'game')} for good?", yes)
    print(f"Erased {counted(manage_saves.empty_bin(), 'game')}.")
