"""`sixfold xd6` and `sixfold odds xd6`."""

import typer

from sixfold.games.xd6.ui.commands import builders, campaign, generators, ship_odds, throws, trader


def register(commands: typer.Typer, odds_questions: typer.Typer) -> None:
    builders.register(commands)
    generators.register(commands)
    trader.register(commands)
    campaign.register(commands)
    ship_odds.register_odds(odds_questions)
    throws.register_odds(odds_questions)
