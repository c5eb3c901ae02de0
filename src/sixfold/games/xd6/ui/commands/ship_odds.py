"""`odds xd6 ship-attack`."""

from typing import Annotated

import typer

from sixfold.cli.output import AsJson, print_odds


def register_odds(questions: typer.Typer) -> None:
    questions.command()(ship_attack)


def ship_attack(
    combat: Annotated[int, typer.Option(help="The Gunner's Combat skill.")],
    guns: Annotated[int, typer.Option(help="The ship's Guns dice.")],
    armor: Annotated[str, typer.Option(help="The target's Armor, such as 18/21.")],
    dice: Annotated[int, typer.Option(help="Net advantage dice to hit; -2 without Position.")] = 0,
    as_json: AsJson = False,
) -> None:
    """One attack with a ship's guns, before the damage table."""
    from sixfold.games.xd6.ui.api.ship_odds import ship_attack_odds

    odds = ship_attack_odds(combat, guns, armor, dice)
    print_odds(f"Combat {combat} at {dice:+}D, with {guns}d6 against Armor {armor}", odds, as_json)
