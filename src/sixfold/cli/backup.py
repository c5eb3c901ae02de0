"""`backup` and `restore`: the whole data folder as one file."""

from pathlib import Path
from typing import Annotated

import typer

from sixfold.inputs.errors import InputError


def register(app: typer.Typer, odds: typer.Typer) -> None:
    for command in (backup, restore):
        app.command()(command)


def backup(file: Annotated[Path, typer.Argument(help="A new file, such as sixfold.zip.")]) -> None:
    """Write every save, the library and the house rules to one archive."""
    from sixfold.engine.rules.events import counted
    from sixfold.files.backup import back_up

    stored, problems = back_up(file)
    print(f"Wrote {counted(stored, 'file')} to {file}.", *problems, sep="\n")


def restore(file: Annotated[Path, typer.Argument(help="An archive from `sixfold backup`.")]) -> None:
    """Add an archive's saves and library items to this machine's. Nothing is overwritten."""
    from sixfold.files.restore import restore_backup

    try:
        source = file.open("rb")
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", place=str(file)) from None
    with source:
        print(*restore_backup(str(file), source).sentences(), sep="\n")
