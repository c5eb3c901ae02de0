"""`sixfold xd6 ...`. Each module here with a `register(xd6)` adds its commands."""

from importlib import import_module
from pkgutil import iter_modules

import typer


def register(app: typer.Typer, odds: typer.Typer) -> None:
    xd6 = typer.Typer(help="The XD6 workshop: catalogues, builders and generators.", no_args_is_help=True)
    for found in iter_modules(__path__):
        if add_commands := getattr(import_module(f"{__name__}.{found.name}"), "register", None):
            add_commands(xd6)
    app.add_typer(xd6, name="xd6")
