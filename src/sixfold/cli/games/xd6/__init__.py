"""`sixfold xd6 ...`. Each module here with a `register(xd6)` adds its commands.

One with a `register_odds(questions)` adds to `sixfold odds xd6`.
"""

from importlib import import_module
from pkgutil import iter_modules

import typer


def register(app: typer.Typer, odds: typer.Typer) -> None:
    xd6 = typer.Typer(help="The XD6 workshop: catalogues, builders and generators.", no_args_is_help=True)
    questions = typer.Typer(help="XD6.", no_args_is_help=True)
    for found in iter_modules(__path__):
        module = import_module(f"{__name__}.{found.name}")
        for hook, group in (("register", xd6), ("register_odds", questions)):
            if add_commands := getattr(module, hook, None):
                add_commands(group)
    app.add_typer(xd6, name="xd6")
    odds.add_typer(questions, name="xd6")
