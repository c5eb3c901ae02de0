"""`sixfold gear ...`. Each module here with a `register(gear)` adds its commands.

One with a `register_odds(questions)` adds to `sixfold odds gear`.
"""

from importlib import import_module
from pkgutil import iter_modules

import typer


def register(app: typer.Typer, odds: typer.Typer) -> None:
    gear = typer.Typer(help="Heavy Gear: catalogues, custom Gears and army lists.", no_args_is_help=True)
    questions = typer.Typer(help="Heavy Gear.", no_args_is_help=True)
    for found in iter_modules(__path__):
        module = import_module(f"{__name__}.{found.name}")
        for hook, group in (("register", gear), ("register_odds", questions)):
            if add_commands := getattr(module, hook, None):
                add_commands(group)
    app.add_typer(gear, name="gear")
    odds.add_typer(questions, name="gear")
