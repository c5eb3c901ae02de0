"""`sixfold gear` and `sixfold odds gear`."""

import typer

from sixfold.games.gear.ui.commands import attack_odds, builders, maps


def register(commands: typer.Typer, odds_questions: typer.Typer) -> None:
    builders.register(commands)
    maps.register(commands)
    attack_odds.register_odds(odds_questions)
