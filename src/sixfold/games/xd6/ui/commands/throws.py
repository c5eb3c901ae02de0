"""`odds xd6 throw`."""

from typing import Annotated

import typer

from sixfold.cli.output import AsJson, print_odds


def register_odds(questions: typer.Typer) -> None:
    questions.command()(throw)


def throw(
    skill: Annotated[int, typer.Option(help="The skill's level.")],
    dice: Annotated[int, typer.Option(help="Net advantage dice.")] = 0,
    difficulty: Annotated[str, typer.Option(help="easy, moderate, difficult, formidable or impossible.")] = "moderate",
    target: Annotated[int, typer.Option(help="The total needed.")] = 8,
    reroll: Annotated[bool, typer.Option("--reroll", help="Spend a Hero Point on a failure.")] = False,
    as_json: AsJson = False,
) -> None:
    """2d6 and a skill, against 8."""
    from sixfold.games.xd6.ui.api.throws import throw_odds

    odds = throw_odds(skill, dice, difficulty, target, reroll)
    title = f"Skill {skill} at {dice:+}D, {difficulty}, needing {target}" + ", with a reroll" * reroll
    print_odds(title, odds, as_json)
