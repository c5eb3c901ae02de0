"""`odds marine`."""

from typing import Annotated

import typer

from sixfold.cli.output import AsJson, print_odds

_FIGURE = "Such as rep=4,armor=soft,race=hishen,attributes=rage+resilient."
FigureA = Annotated[str, typer.Option("--a", metavar="FIGURE", help=_FIGURE)]
FigureB = Annotated[str, typer.Option("--b", metavar="FIGURE", help=_FIGURE)]
Vacuum = Annotated[bool, typer.Option("--vacuum", help="Out of the Fight is death, except for Grath.")]


def register_odds(questions: typer.Typer) -> None:
    for question in (shot, melee, challenge, interaction, fist_fight):
        questions.command()(question)


def shot(
    a: FigureA,
    b: FigureB,
    cover: Annotated[bool, typer.Option("--cover", help="b is in cover.")] = False,
    zero_g: Annotated[bool, typer.Option("--zero-g", help="In zero gravity.")] = False,
    vacuum: Vacuum = False,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A rules option, such as soft_kills=natural.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """One shot by a at b, before any return fire."""
    from sixfold.games.marine.ui.api import shot_odds

    options = dict(written.partition("=")[::2] for written in option or ())
    odds = shot_odds(a, b, cover=cover, zero_g=zero_g, vacuum=vacuum, options=options)
    print_odds(f"One shot by {a} at {b}", odds, as_json)


def melee(a: FigureA, b: FigureB, vacuum: Vacuum = False, as_json: AsJson = False) -> None:
    """A melee from contact to the end."""
    from sixfold.games.marine.ui.api import melee_odds

    print_odds(f"Melee between a ({a}) and b ({b})", melee_odds(a, b, vacuum=vacuum), as_json)


def challenge(
    a: FigureA,
    difficulty: Annotated[str, typer.Option(help="easy, normal or difficult.")] = "normal",
    skill: Annotated[bool, typer.Option("--skill", help="A professional skill helps.")] = False,
    tool: Annotated[bool, typer.Option("--tool", help="A tool helps.")] = False,
    mental: Annotated[bool, typer.Option("--mental", help="A Genius has an edge.")] = False,
    npc: Annotated[bool, typer.Option("--npc", help="Run by the rules, so it must dare each try.")] = False,
    as_json: AsJson = False,
) -> None:
    """A Challenge, with its second try."""
    from sixfold.games.marine.ui.api import challenge_odds

    odds = challenge_odds(a, difficulty=difficulty, skill=skill, tool=tool, mental=mental, npc=npc)
    print_odds(f"A Challenge for {a}", odds, as_json)


def interaction(
    a: FigureA,
    b: FigureB,
    civilian: Annotated[
        str, typer.Option(metavar="CLASS", help="b is a criminal, joe, exotic, police, shaker or mover, not a soldier.")
    ] = "",
    skill: Annotated[bool, typer.Option("--skill", help="a's old profession is of that civilian's class.")] = False,
    opposite_sex: Annotated[bool, typer.Option("--opposite-sex", help="Stunning counts.")] = False,
    criminal: Annotated[bool, typer.Option("--criminal", help="a was a criminal, which cows a civilian.")] = False,
    as_json: AsJson = False,
) -> None:
    """Soldier a talks to b. A soldier's Social Standing follows its rank, as in rep=5,rank=sergeant."""
    from sixfold.games.marine.ui.api import interaction_odds

    odds = interaction_odds(a, b, civilian=civilian, skill=skill, opposite_sex=opposite_sex, criminal=criminal)
    print_odds(f"Interaction of a ({a}) with b ({b})", odds, as_json)


def fist_fight(a: FigureA, b: FigureB, as_json: AsJson = False) -> None:
    """A Fist Fight from the first swing to the end."""
    from sixfold.games.marine.ui.api import fist_fight_odds

    print_odds(f"Fist Fight between a ({a}) and b ({b})", fist_fight_odds(a, b), as_json)
