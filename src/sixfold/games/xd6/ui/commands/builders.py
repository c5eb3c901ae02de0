"""`xd6 character`, `robot` and `ship`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sixfold.cli.designs import Format, Keep, Name, Text, Texts, given, library_id, option, present
from sixfold.cli.output import AsJson, Output, Rules, Seed
from sixfold.inputs.errors import InputError, quoted

if TYPE_CHECKING:
    from sixfold.games.xd6.ui.api.builders import Build


Start = Annotated[str, typer.Argument(help="A file, a library number or one of the book's samples to start from.")]
Age = Annotated[Text, option("Its Tech Age.")]
Skills = Annotated[Texts, option("Such as combat=2. Repeat for more.", "SKILL=N")]
Buy = Annotated[Texts, option("Such as Rifle,count=2,magazines=1,accessories=Scope+Bipod. Repeat for more.", "ITEM")]


def register(xd6: typer.Typer) -> None:
    for command in (character, robot, ship):
        xd6.command()(command)


def character(
    start: Annotated[str, typer.Argument(help="A file or a library number to start from.")] = "",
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
    format: Format = "",
    output: Output = None,
    keep: Keep = False,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Make or advance a character. With no starting point and no archetype, it is made at random."""
    from sixfold.games.xd6.ui.api import builders

    choices = given(
        name=name,
        archetype=archetype,
        species=species,
        tech_age=age,
        skills=_table(skill),
        talents=talent,
        powers=power,
        funds=funds,
        earned=earned,
        package=package,
        xp=xp,
        equipment=_rows("item", buy),
        cybernetics=_rows("implant", implant),
        advances=[dict(zip(("gain", "name"), _pair(written), strict=True)) for written in advance or ()],
    )
    begun = _start("character", start, rules)
    if random or not (begun or archetype):
        made = builders.random_character(seed, begun, rules=rules, **choices)
    else:
        made = builders.throw_for_loss(builders.build("character", begun, rules=rules, **choices), seed)
    _present(made, start, format, output, keep, as_json)


def robot(
    start: Start = "",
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
    format: Format = "",
    output: Output = None,
    keep: Keep = False,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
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
        skills=_table(skill),
        arms=_table(arm),
        chips=_table(chip),
        equipment=_rows("item", buy),
    )
    _present(
        build("robot", _start("robot", start, rules), rules=rules, **choices), start, format, output, keep, as_json
    )


def ship(
    start: Start = "",
    name: Name = None,
    hull: Annotated[Text, option("From Pod to Carrier.")] = None,
    age: Age = None,
    step: Annotated[Texts, option("Such as guns=-2. Repeat for more.", "CATEGORY=N")] = None,
    mod: Annotated[Texts, option("A modification, such as FTL Engines.")] = None,
    travel: Annotated[Text, option("The Travel Multiplier, such as x1.5.")] = None,
    torpedoes: Annotated[Texts, option("from_guns, from_cargo or carried.", "FIELD=N")] = None,
    cryo_tubes: Annotated[Text, option("How many.", "N")] = None,
    craft: Annotated[Texts, option("Carried craft, such as Small=1.", "HULL=N")] = None,
    format: Format = "",
    output: Output = None,
    keep: Keep = False,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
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
        steps=_table(step),
        torpedoes=_table(torpedoes),
        cryo_tubes=cryo_tubes,
        craft=_table(craft),
    )
    _present(build("ship", _start("ship", start, rules), rules=rules, **choices), start, format, output, keep, as_json)


def _pair(written: str) -> tuple[str, str]:
    key, equals, value = written.partition("=")
    if not equals:
        raise InputError(f"expected a name, = and a value, not {quoted(written)}")
    return key.strip(), value


def _table(pairs: Texts) -> dict[str, str]:
    return dict(map(_pair, pairs or ()))


def _rows(main: str, written: Texts) -> list[dict[str, str]]:
    """Each is a name and then any of its fields: "Rifle,magazines=2"."""
    rows = []
    for name, *fields in (text.split(",") for text in written or ()):
        if fields and "=" not in fields[0] and not fields[0].strip().isdecimal():  # as in "Spacesuit, Advanced"
            name += f",{fields.pop(0)}"
        rows.append({main: name, **_table([field.replace("+", ";") for field in fields])})
    return rows


def _start(kind: str, start: str, rules: Path | None) -> "Build | None":
    from sixfold.games.xd6.ui.api import builders

    if not start:
        return None
    if (id := library_id(start)) is not None:
        return builders.open_design(id)
    if kind == "character" or Path(start).suffix or Path(start).is_file():
        return builders.load_design(start)
    return builders.sample(kind, start, rules)


def _present(made: "Build", start: str, format: str, output: Path | None, keep: bool, as_json: bool) -> None:
    from sixfold.games.xd6.ui.api.builders import export_design, keep_design

    present(made, export_design, partial(keep_design, id=library_id(start)) if keep else None, format, output, as_json)
