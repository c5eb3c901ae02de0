"""`odds gear attack` and `odds gear duel`."""

from typing import Annotated

import typer

from sixfold.cli.output import AsJson, Rules, print_odds


def register_odds(questions: typer.Typer) -> None:
    questions.command()(attack)
    questions.command()(duel)


def attack(
    gunnery: Annotated[int, typer.Option(help="The attacker's dice.")],
    piloting: Annotated[int, typer.Option(help="The defender's dice.")],
    multiplier: Annotated[int, typer.Option(help="The weapon's damage multiplier.")],
    armor: Annotated[int, typer.Option(help="The target's Armor.")],
    attack_mod: Annotated[int, typer.Option(help="All that is added to the attack, attribute included.")] = 0,
    defense_mod: Annotated[int, typer.Option(help="All that is added to the defense, attribute included.")] = 0,
    as_json: AsJson = False,
) -> None:
    """One attack on a vehicle: a miss, no effect, Light, Heavy or Overkill."""
    from sixfold.games.gear.ui.api.odds import attack_odds

    odds = attack_odds(
        gunnery=gunnery,
        attack_mod=attack_mod,
        piloting=piloting,
        defense_mod=defense_mod,
        multiplier=multiplier,
        armor=armor,
    )
    title = f"{gunnery}d6{attack_mod:+} against {piloting}d6{defense_mod:+}, x{multiplier} against Armor {armor}"
    print_odds(title, odds, as_json)


def duel(
    a: Annotated[str, typer.Argument(help="A stock Gear or Strider, such as Hunter.")],
    b: Annotated[str, typer.Argument(help="Its opponent.")],
    distance: Annotated[int, typer.Option("--range", help="In hexes.")] = 3,
    a_crew: Annotated[str, typer.Option(help="From Rookie to Legendary.")] = "Qualified",
    b_crew: Annotated[str, typer.Option(help="From Rookie to Legendary.")] = "Qualified",
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Two Gears trade their best shots until one is destroyed, with simplified damage."""
    from sixfold.games.gear.ui.api.odds import duel_odds

    odds = duel_odds(a, b, range=distance, a_crew=a_crew, b_crew=b_crew, rules=rules)
    print_odds(f"{a} (a) against {b} (b), at range {distance}", odds, as_json)
