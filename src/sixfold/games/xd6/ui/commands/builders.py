"""`xd6 character`, `robot` and `ship`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sixfold.cli.builder import (
    Name,
    Start,
    Text,
    Texts,
    begun,
    builder_command,
    given,
    is_name,
    option,
    pair,
    rows,
    table,
)
from sixfold.cli.output import Rules, Seed
from sixfold.inputs.errors import InputError

if TYPE_CHECKING:
    from sixfold.games.xd6.ui.api.builders import Build


Sample = Annotated[str, typer.Argument(help="A file, a library number or one of the book's samples to start from.")]
Age = Annotated[Text, option("Its Tech Age.")]
Skills = Annotated[Texts, option("Such as combat=2. Repeat for more.", "SKILL=N")]
Buy = Annotated[Texts, option("Such as Rifle,count=2,magazines=1,accessories=Scope+Bipod. Repeat for more.", "ITEM")]


def register(xd6: typer.Typer) -> None:
    for command in (character, robot, ship):
        xd6.command()(builder_command(command))


def character(
    start: Start = "",
    name: Name = None,
    archetype: Annotated[Text, option("Such as Pilot.")] = None,
    species: Annotated[Text, option("Human, or an alien.")] = None,
    age: Age = None,
    skill: Skills = None,
    talent: Annotated[Texts, option("A starting talent.")] = None,
    power: Annotated[Texts, option("A starting psionic power.")] = None,
    funds: Annotated[Text, option("The roll for starting money.", "CREDITS")] = None,
    earned: Annotated[Text, option("Money gained since, or lost if negative.", "CREDITS")] = None,
    package: Annotated[Text, option("An equipment package.")] = None,
    buy: Buy = None,
    implant: Annotated[Texts, option("Such as Internal Weapon,weapon=Stunner. Loss is thrown for.")] = None,
    xp: Annotated[Text, option("Experience in all.", "N")] = None,
    advance: Annotated[Texts, option("Such as skill=Combat; or talent, power or archetype.", "GAIN=NAME")] = None,
    random: Annotated[bool, typer.Option("--random", help="Leave every open choice to chance.")] = False,
    seed: Seed = None,
    rules: Rules = None,
) -> "Build":
    """Make or advance a character. With no starting point and no archetype, it is made at random."""
    from sixfold.games.xd6.ui.api import builders

    choices = given(
        name=name,
        archetype=archetype,
        species=species,
        tech_age=age,
        skills=table(skill),
        talents=talent,
        powers=power,
        funds=funds,
        earned=earned,
        package=package,
        xp=xp,
        equipment=rows("item", buy),
        cybernetics=rows("implant", implant),
        advances=[dict(zip(("gain", "name"), pair(written), strict=True)) for written in advance or ()],
    )
    earlier = _start("character", start, rules)
    if random or not (earlier or archetype):
        return builders.random_character(seed, earlier, rules=rules, **choices)
    return builders.throw_for_loss(builders.build("character", earlier, rules=rules, **choices), seed)


def robot(
    start: Sample = "",
    name: Name = None,
    chassis: Annotated[Text, option("Tiny, Small, Medium, Large or Giant.")] = None,
    locomotion: Annotated[Text, option("Such as Wheels, or none.")] = None,
    brain: Annotated[Text, option("Such as Low SI, or none for a drone.")] = None,
    age: Age = None,
    skill: Skills = None,
    arm: Annotated[Texts, option("Such as Tentacle=2.", "ARM=N")] = None,
    brain_mod: Annotated[Texts, option("A brain modification.")] = None,
    chip: Annotated[Texts, option("A chip for a Skill Board.", "SKILL=N")] = None,
    upgrade: Annotated[Texts, option("Such as Self-Repair.")] = None,
    armor: Annotated[Text, option("Points of extra armor.", "N")] = None,
    cargo: Annotated[Text, option("Points of extra cargo.", "N")] = None,
    buy: Buy = None,
    rules: Rules = None,
) -> "Build":
    """Build a robot or a drone."""
    from sixfold.games.xd6.ui.api.builders import build

    if not (start or chassis):
        raise InputError('"chassis" is missing: try --chassis Medium, or start from a sample such as Pathfinder')
    choices = given(
        name=name,
        chassis=chassis,
        locomotion=locomotion,
        brain=brain,
        tech_age=age,
        brain_modifications=brain_mod,
        upgrades=upgrade,
        extra_armor=armor,
        extra_cargo=cargo,
        skills=table(skill),
        arms=table(arm),
        chips=table(chip),
        equipment=rows("item", buy),
    )
    return build("robot", _start("robot", start, rules), rules=rules, **choices)


def ship(
    start: Sample = "",
    name: Name = None,
    hull: Annotated[Text, option("From Pod to Carrier.")] = None,
    age: Age = None,
    step: Annotated[Texts, option("Such as guns=-2. Repeat for more.", "CATEGORY=N")] = None,
    mod: Annotated[Texts, option("A modification, such as FTL Engines.")] = None,
    travel: Annotated[Text, option("The Travel Multiplier, such as x1.5.")] = None,
    torpedoes: Annotated[Texts, option("from_guns, from_cargo or carried.", "FIELD=N")] = None,
    cryo_tubes: Annotated[Text, option("How many.", "N")] = None,
    craft: Annotated[Texts, option("Carried craft, such as Small=1.", "HULL=N")] = None,
    rules: Rules = None,
) -> "Build":
    """Design a starship."""
    from sixfold.games.xd6.ui.api.builders import build

    if not (start or hull):
        raise InputError('"hull" is missing: try --hull Scout, or start from a sample such as Merchant')
    choices = given(
        name=name,
        hull=hull,
        tech_age=age,
        modifications=mod,
        travel=travel,
        steps=table(step),
        torpedoes=table(torpedoes),
        cryo_tubes=cryo_tubes,
        craft=table(craft),
    )
    return build("ship", _start("ship", start, rules), rules=rules, **choices)


def _start(kind: str, start: str, rules: Path | None) -> "Build | None":
    from sixfold.games.xd6.ui.api.builders import BUILDERS, sample

    return sample(kind, start, rules) if kind != "character" and is_name(start) else begun(BUILDERS, start)
