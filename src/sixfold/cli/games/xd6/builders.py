"""`xd6 character`, `robot` and `ship`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sixfold.cli.output import AsJson, Output, Rules, Seed, console, print_json, write_out
from sixfold.inputs.errors import InputError, quoted

if TYPE_CHECKING:
    from sixfold.api.games.xd6.builders import Build


def _option(help: str, metavar: str = "NAME") -> Any:
    return typer.Option(help=help, metavar=metavar, show_default=False)


Text = str | None
Texts = list[str] | None
Start = Annotated[str, typer.Argument(help="A file, a library number or one of the book's samples to start from.")]
Name = Annotated[Text, _option("What it is called.", "TEXT")]
Age = Annotated[Text, _option("Its Tech Age.")]
Skills = Annotated[Texts, _option("Such as combat=2. Repeat for more.", "SKILL=N")]
Buy = Annotated[Texts, _option("Such as Rifle,count=2,magazines=1,accessories=Scope+Bipod. Repeat for more.", "ITEM")]
Format = Annotated[str, typer.Option(help="toml, markdown, json, or html for a sheet to print.")]
Keep = Annotated[bool, typer.Option("--keep", help="Put it in the library, or update the item that it came from.")]
_BY_SUFFIX = {".md": "markdown", ".htm": "html", "": "toml"}


def register(xd6: typer.Typer) -> None:
    for command in (character, robot, ship):
        xd6.command()(command)


def character(
    start: Annotated[str, typer.Argument(help="A file or a library number to start from.")] = "",
    name: Name = None,
    archetype: Annotated[Text, _option("Such as Pilot.")] = None,
    species: Annotated[Text, _option("Human, or an alien.")] = None,
    age: Age = None,
    skill: Skills = None,
    talent: Annotated[Texts, _option("A starting talent.")] = None,
    power: Annotated[Texts, _option("A starting psionic power.")] = None,
    funds: Annotated[Text, _option("The roll for starting money.", "CREDITS")] = None,
    earned: Annotated[Text, _option("Money gained since, or lost if negative.", "CREDITS")] = None,
    package: Annotated[Text, _option("An equipment package.")] = None,
    buy: Buy = None,
    implant: Annotated[Texts, _option("Such as Internal Weapon,weapon=Stunner. Loss is thrown for.")] = None,
    xp: Annotated[Text, _option("Experience in all.", "N")] = None,
    advance: Annotated[Texts, _option("Such as skill=Combat; or talent, power or archetype.", "GAIN=NAME")] = None,
    random: Annotated[bool, typer.Option("--random", help="Leave every open choice to chance.")] = False,
    seed: Seed = None,
    format: Format = "",
    output: Output = None,
    keep: Keep = False,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Make or advance a character. With no starting point and no archetype, it is made at random."""
    from sixfold.api.games.xd6 import builders

    choices = _given(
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
    chassis: Annotated[Text, _option("Tiny, Small, Medium, Large or Giant.")] = None,
    locomotion: Annotated[Text, _option("Such as Wheels, or none.")] = None,
    brain: Annotated[Text, _option("Such as Low SI, or none for a drone.")] = None,
    age: Age = None,
    skill: Skills = None,
    arm: Annotated[Texts, _option("Such as Tentacle=2.", "ARM=N")] = None,
    brain_mod: Annotated[Texts, _option("A brain modification.")] = None,
    chip: Annotated[Texts, _option("A chip for a Skill Board.", "SKILL=N")] = None,
    upgrade: Annotated[Texts, _option("Such as Self-Repair.")] = None,
    armor: Annotated[Text, _option("Points of extra armor.", "N")] = None,
    cargo: Annotated[Text, _option("Points of extra cargo.", "N")] = None,
    buy: Buy = None,
    format: Format = "",
    output: Output = None,
    keep: Keep = False,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Build a robot or a drone."""
    from sixfold.api.games.xd6.builders import build

    if not (start or chassis):
        raise InputError('"chassis" is missing: try --chassis Medium, or start from a sample such as Pathfinder')
    choices = _given(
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
    hull: Annotated[Text, _option("From Pod to Carrier.")] = None,
    age: Age = None,
    step: Annotated[Texts, _option("Such as guns=-2. Repeat for more.", "CATEGORY=N")] = None,
    mod: Annotated[Texts, _option("A modification, such as FTL Engines.")] = None,
    travel: Annotated[Text, _option("The Travel Multiplier, such as x1.5.")] = None,
    torpedoes: Annotated[Texts, _option("from_guns, from_cargo or carried.", "FIELD=N")] = None,
    cryo_tubes: Annotated[Text, _option("How many.", "N")] = None,
    craft: Annotated[Texts, _option("Carried craft, such as Small=1.", "HULL=N")] = None,
    format: Format = "",
    output: Output = None,
    keep: Keep = False,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Design a starship."""
    from sixfold.api.games.xd6.builders import build

    if not (start or hull):
        raise InputError('"hull" is missing: try --hull Scout, or start from a sample such as Merchant')
    choices = _given(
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


def _given(**choices: object) -> dict[str, Any]:
    return {field: value for field, value in choices.items() if value}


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


def _library_id(start: str) -> int | None:
    return int(start) if start.isdecimal() and len(start) < 19 else None


def _start(kind: str, start: str, rules: Path | None) -> "Build | None":
    from sixfold.api.games.xd6 import builders

    if not start:
        return None
    if (id := _library_id(start)) is not None:
        return builders.open_design(id)
    if kind == "character" or Path(start).suffix or Path(start).is_file():
        return builders.load_design(start)
    return builders.sample(kind, start, rules)


def _present(made: "Build", start: str, format: str, output: Path | None, keep: bool, as_json: bool) -> None:
    """An illegal design is shown to people, but is never written or kept."""
    from sixfold.api.games.xd6.builders import export_design, keep_design
    from sixfold.render.terminal import card_table

    if as_json:
        format = "json"
    elif output and not format:
        format = _BY_SUFFIX.get(output.suffix.lower(), output.suffix[1:])
    if not format:
        report = made.summary.report()
        console().print(report.title, *map(card_table, report.cards))
    made.summary.refuse_if_illegal()
    text = export_design(made, format) if format else ""
    kept = {"library_id": keep_design(made, _library_id(start))} if keep else {}
    if as_json and not output:
        print_json(made.fields | kept)
    elif text:
        write_out(text, output)
    if kept and not as_json:
        print(f"Kept in the library as number {kept['library_id']}.", file=sys.stderr)
