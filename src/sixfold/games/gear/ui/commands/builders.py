"""`gear custom`, `force` and `character`."""

import re
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sixfold.cli.builder import Name, Start, Text, Texts, begun, builder_command, given, is_name, option
from sixfold.cli.output import Rules, Seed
from sixfold.inputs.errors import InputError, quoted

if TYPE_CHECKING:
    from sixfold.games.gear.ui.api.builders import Build

_COUNTED = re.compile(r"\s*(?:([0-9]{1,2})\s*[x×]?\s+)?(.*)", re.DOTALL)


def register(gear: typer.Typer) -> None:
    for command in (custom, force, character):
        gear.command()(builder_command(command))


def custom(
    start: Annotated[str, typer.Argument(help="A chassis, a file or a library number to start from.")],
    name: Name = None,
    crew: Annotated[Text, option("From Rookie to Legendary.")] = None,
    add: Annotated[
        Texts,
        option('A weapon to add, such as MAC=40, VB, "HMG,turret" or "LAC=60,link 1". Repeat for more.', "CODE[=AMMO]"),
    ] = None,
    drop: Annotated[Texts, option("A weapon to take off first.", "CODE")] = None,
    perk: Annotated[
        Texts,
        option(
            'A perk or flaw to add, such as "Shield=6,left" or "Pintle Mount=AGR,rear". Repeat for more.',
            "NAME[=DETAILS]",
        ),
    ] = None,
    drop_perk: Annotated[Texts, option("A perk or flaw to take off first.")] = None,
    refit: Annotated[
        Texts, option("A figure to change, such as armor=17 or walk=5/9. Repeat for more.", "FIGURE=N")
    ] = None,
    rules: Rules = None,
) -> "Build":
    """Show a Gear's datacard, or change its weapons, figures, perks and crew and price it."""
    from sixfold.games.gear.ui.api import builders
    from sixfold.games.gear.ui.commands.refits import changes

    is_chassis = is_name(start)
    made = builders.build(
        "gear",
        None if is_chassis else _start(start),
        rules=rules,
        **given(chassis=is_chassis and start, name=name, crew=crew),
    )
    return builders.build(
        "gear", made, **changes(made, add or (), drop or (), perk or (), drop_perk or (), refit or ())
    )


def force(
    start: Start = "",
    name: Name = None,
    budget: Annotated[Text, option("The agreed Threat Value. A random force has 4000 if none is given.", "TV")] = None,
    faction: Annotated[Text, option("North, South or Other.")] = None,
    group: Annotated[
        Texts, option('Such as "core: 3 Hunter, Hunter+MAC, Headhunter@Veteran". Repeat for more.', "TYPE:UNITS")
    ] = None,
    strike: Annotated[Texts, option("Artillery, air or orbital. Repeat for more.")] = None,
    agreed: Annotated[bool, typer.Option("--agreed", help="Set the group rules aside.")] = False,
    seed: Seed = None,
    rules: Rules = None,
) -> "Build":
    """Make or check an army list. With no starting point and no groups, it is made at random."""
    from sixfold.games.gear.forces.design import DEFAULT_BUDGET, Budget
    from sixfold.games.gear.ui.api import builders
    from sixfold.inputs.convert import convert
    from sixfold.inputs.errors import inside

    earlier = _start(start)
    if not (earlier or group):
        with inside("budget"):
            tv: int = convert([budget or DEFAULT_BUDGET], tuple[Budget, ...])[0]
        earlier = builders.random_force(tv, faction or "", seed, rules=rules)
    groups = [*_earlier(earlier, "groups", []), *map(_group, group or ())]
    strikes = [*_earlier(earlier, "strikes", []), *(strike or ())]
    choices = given(name=name, budget=budget, faction=faction, agreed=agreed, groups=groups, strikes=strikes)
    return builders.build("force", earlier, rules=rules, **choices, **given(current_prices=not earlier))


def character(
    start: Start = "",
    name: Name = None,
    attribute: Annotated[Texts, option("A role-playing attribute, such as AGI=1. Repeat for more.", "NAME=N")] = None,
    skill: Annotated[Texts, option('Level and complexity, such as "Small Arms=2/1".', "SKILL=N[/CPX]")] = None,
    extra_damage: Annotated[Text, option("Added to melee damage.", "N")] = None,
    natural_armor: Annotated[Text, option("Points of it.", "N")] = None,
    extra_move: Annotated[Text, option("Added to the jog.", "N")] = None,
    item: Annotated[Texts, option("Equipment and its cost, such as Rifle=6.", "NAME=TV")] = None,
    rules: Rules = None,
) -> "Build":
    """Convert a role-playing character to melee scale."""
    from sixfold.games.gear.ui.api.builders import build

    earlier = _start(start)
    levels = {key: dict(zip(("level", "cpx"), value.split("/", 1), strict=False)) for key, value in _pairs(skill)}
    choices = given(
        name=name,
        attributes=_earlier(earlier, "attributes", {}) | dict(_pairs(attribute)),
        skills=_earlier(earlier, "skills", {}) | levels,
        extra_damage=extra_damage,
        natural_armor=natural_armor,
        extra_move=extra_move,
        equipment=_earlier(earlier, "equipment", []) + _rows(item, "item", "tv"),
    )
    return build("character", earlier, rules=rules, **choices)


def _pairs(texts: Texts) -> list[tuple[str, str]]:
    return [text.partition("=")[::2] for text in texts or ()]


def _rows(texts: Texts, *fields: str) -> list[dict[str, str]]:
    return [dict(zip(fields, pair, strict=True)) for pair in _pairs(texts)]


def _group(text: str) -> dict[str, Any]:
    kind, colon, listed = text.partition(":")
    if not colon:
        raise InputError(f'expected a type, a colon and units, as in "core: 3 Hunter", not {quoted(text)}')
    units = []
    for count, unit in (_COUNTED.findall(each)[0] for each in listed.split(",") if each.strip()):
        fitted, _, crew = unit.partition("@")
        chassis, _, upgrade = fitted.partition("+")
        units += [given(chassis=chassis, upgrade=upgrade, crew=crew)] * int(count or 1)
    return {"type": kind, "units": units}


def _earlier(earlier: "Build | None", field: str, blank: Any) -> Any:
    return earlier.fields["design"].get(field, blank) if earlier else blank


def _start(start: str) -> "Build | None":
    from sixfold.games.gear.ui.api.builders import BUILDERS

    return begun(BUILDERS, start)
