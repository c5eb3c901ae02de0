"""`xd6 sector`, `generate`, `revise`, `route` and `table`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sixfold.cli.output import AsJson, Output, Rules, Seed, Yes, confirm, console, print_json, write_out
from sixfold.inputs.errors import InputError, quoted

if TYPE_CHECKING:
    from sixfold.engine.view.drawing import Card
    from sixfold.games.xd6.generators.drafts import Sheet

Edits = Annotated[
    list[str] | None, typer.Option("--set", metavar="FIELD=VALUE", help="Set a field, and lock it.", show_default=False)
]
_KEYS = 'A field, a hex or table row, or "all".'
Rerolls = Annotated[list[str] | None, typer.Option("--reroll", metavar="FIELD", help=_KEYS, show_default=False)]
Format = Annotated[
    str, typer.Option(help="markdown, json or toml; csv, t5 or svg for a sector; foundry for an encounter table.")
]
Drive = Annotated[str, typer.Option(help="The Tech Age of the FTL drive.")]
Keep = Annotated[bool, typer.Option("--keep", help="Put it in the library.")]
_DRIVE = "late-space"
_BY_SUFFIX = {".md": "markdown", ".tab": "t5", "": "markdown"}


def register(xd6: typer.Typer) -> None:
    for command in (sector, generate, revise, route, table):
        xd6.command()(command)
    xd6.command("import")(import_sector)


def sector(
    seed: Seed = None,
    density: Annotated[str, typer.Option(help="normal, cluster or rift.")] = "normal",
    region: Annotated[str, typer.Option(help="A settlement level, mixed, or unknown.")] = "unknown",
    average_tech: Annotated[str, typer.Option(help="A Tech Age, or random.")] = "random",
    edits: Edits = None,
    rerolls: Rerolls = None,
    drive: Drive = _DRIVE,
    format: Format = "",
    output: Output = None,
    keep: Keep = False,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Make a sector of 8 by 10 hexes."""
    from sixfold.games.xd6.ui.api import generators

    sheet = generators.sector(seed, rules=rules, density=density, region=region, average_tech=average_tech)
    sheet = _changed(sheet, edits, rerolls)
    text = _exported(sheet, format, output, drive, as_json)
    _present(sheet, generators.keep_sheet(sheet) if keep else None, text, output, as_json)


def import_sector(
    file: Annotated[Path, typer.Argument(help="A Traveller Map T5 file, or a sector's CSV, JSON or TOML.")],
    subsector: Annotated[str, typer.Option(metavar="A..P", help="The first with any worlds, if none is given.")] = "",
    format: Format = "",
    output: Output = None,
    keep: Keep = False,
    as_json: AsJson = False,
) -> None:
    """Read a sector from a file."""
    from sixfold.games.xd6.ui.api import generators
    from sixfold.games.xd6.ui.api.uploads import read_sector

    sheet, others = read_sector(file, subsector)
    text = _exported(sheet, format, output, _DRIVE, as_json)
    _present(sheet, generators.keep_sheet(sheet) if keep else None, text, output, as_json)
    if others and not subsector:
        console(stderr=True).print(f"The file also has worlds in {', '.join(others)}. Choose one with --subsector.")


def generate(
    kind: Annotated[str, typer.Argument(help="Such as patron or creature. Leave it out for the list.")] = "",
    seed: Seed = None,
    on: Annotated[str, typer.Option(metavar="ID:WORLD", help="A world of a kept sector, as in 3:0405.")] = "",
    edits: Edits = None,
    rerolls: Rerolls = None,
    format: Format = "",
    output: Output = None,
    keep: Keep = False,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Roll a world, a person, an organization, an encounter or a creature."""
    from sixfold.engine.view.drawing import Card
    from sixfold.files.library import Library
    from sixfold.games.xd6.generators.kinds import KINDS
    from sixfold.games.xd6.ui.api import generators

    if not kind:
        rows = tuple((kind.id, kind.title, kind.blurb) for kind in KINDS.values())
        return _list(Card("Generators", ("Id", "Title", "Makes"), rows), as_json)
    parent, _, place = on.partition(":")
    if on and not (parent.isdecimal() and len(parent) < 19 and place):
        raise InputError(f"expected a sector's id and a hex or name, as in 3:0405, not {quoted(on)}", place="--on")
    kept = generators.sheet_of(Library().get(int(parent), "xd6", "sector")) if on else None
    world, inherited = (kept.result.world(place), kept.draft.rules) if kept else (None, None)
    sheet = _changed(generators.generate(kind, seed, on=world, rules=rules or inherited), edits, rerolls)
    text = _exported(sheet, format, output, _DRIVE, as_json)
    home = (int(parent), world.hex) if world else (None, "")
    return _present(sheet, Library().add(generators.as_work(sheet), *home).id if keep else None, text, output, as_json)


def revise(
    id: Annotated[int, typer.Argument(help="A number from `sixfold library list`.")],
    edits: Edits = None,
    rerolls: Rerolls = None,
    lock: Annotated[list[str] | None, typer.Option(metavar="FIELD", help=_KEYS, show_default=False)] = None,
    unlock: Annotated[list[str] | None, typer.Option(metavar="FIELD", help=_KEYS, show_default=False)] = None,
    drive: Drive = _DRIVE,
    format: Format = "",
    output: Output = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Show, change or export something generated and kept. It unlocks, locks, sets and rerolls, in that order."""
    from sixfold.files.library import Library
    from sixfold.games.xd6.ui.api import generators
    from sixfold.games.xd6.ui.api.kept_sheets import displaced

    item = Library().get(id, "xd6")
    sheet = kept = generators.sheet_of(item)
    sheet = sheet.unlock(*_keys(unlock)) if unlock else sheet
    sheet = _changed(sheet.lock(*_keys(lock)) if lock else sheet, edits, rerolls)
    text = _exported(sheet, format, output, drive, as_json)
    if warnings := displaced(id, kept, sheet):
        console(stderr=True).print(*warnings, sep="\n")
        confirm("Go ahead?", yes)
    if sheet.draft != kept.draft:
        Library().update(id, generators.as_work(sheet), item.revision)
    _present(sheet, id, text, output, as_json)


def route(
    start: Annotated[str, typer.Argument(help="A world's hex or name.")],
    end: Annotated[str, typer.Argument(help="Leave it out to list every world within one transit.")] = "",
    id: Annotated[int | None, typer.Option(help="A kept sector.", show_default=False)] = None,
    seed: Annotated[int | None, typer.Option(help="Or the sector of this seed.", show_default=False)] = None,
    drive: Drive = _DRIVE,
    svg: Annotated[Path | None, typer.Option(help="Draw it on the map, in this file.", show_default=False)] = None,
    light: Annotated[bool, typer.Option("--light", help="Draw the map on white.")] = False,
    as_json: AsJson = False,
) -> None:
    """Find the fastest FTL route between two worlds."""
    from sixfold.engine.view.drawing import Card
    from sixfold.files.library import Library
    from sixfold.games.xd6.ui.api import generators
    from sixfold.games.xd6.ui.api.exports import export_sheet
    from sixfold.render.terminal import card_table

    if (id is None) == (seed is None):
        raise InputError("name the sector with either --id or --seed")
    sheet = generators.sector(seed) if id is None else generators.sheet_of(Library().get(id, "xd6", "sector"))
    found = generators.route(sheet, start, end, drive) if end else None
    legs = (found.legs if found else ()) if end else generators.reach(sheet, start, drive)
    if svg:
        write_out(export_sheet(sheet, "svg", drive, start=start, end=end, light=light), svg)
    if as_json:
        rows = [{"from": leg.start.hex, "to": leg.end.hex, "parsecs": leg.parsecs, "days": leg.days} for leg in legs]
        totals = {"parsecs": found and found.parsecs, "days": found and found.days} if end else {}
        print_json({"legs": rows, **totals})
    elif legs or found:
        title = f"{found.days} days with recharging, {found.parsecs} parsecs" if found else "Within one transit"
        cells = (
            (f"{leg.start.hex} {leg.start.name}", f"{leg.end.hex} {leg.end.name}", leg.parsecs, leg.days)
            for leg in legs
        )
        console().print(
            card_table(Card(title, ("From", "To", "Parsecs", "Days"), tuple(tuple(map(str, row)) for row in cells)))
        )
    else:
        print("This drive cannot get there." if end else "No star is within one transit.")


def table(
    name: Annotated[str, typer.Argument(help="A table's id or name. Leave it out for the list.")] = "",
    foundry: Annotated[bool, typer.Option("--foundry", help="Write it as a Foundry VTT RollTable.")] = False,
    output: Output = None,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Print a roll table, or export it."""
    from sixfold.engine.view.drawing import Card
    from sixfold.games.xd6.generators.reports import table_card
    from sixfold.games.xd6.ui.api import exports
    from sixfold.render.export import markdown

    if not name and (foundry or output):
        raise InputError("name the table to export; `sixfold xd6 table` lists them")
    if not name:
        rows = tuple((id, listed.name, listed.dice) for id, listed in exports.tables(rules).items())
        return _list(Card("Tables", ("Id", "Name", "Dice"), rows), as_json)
    if foundry:
        return write_out(exports.foundry_table(name, rules), output)
    card = table_card(exports.table_named(name, rules))
    return write_out(markdown(card.title, [card]), output) if output else _list(card, as_json, "rows")


def _changed(sheet: "Sheet[Any]", edits: list[str] | None, rerolls: list[str] | None) -> "Sheet[Any]":
    for written in edits or ():
        if "=" not in written:
            raise InputError(f"expected FIELD=VALUE, not {quoted(written)}", place="--set")
    sheet = sheet.edit(dict(written.partition("=")[::2] for written in edits or ()))
    for key in rerolls or ():
        sheet = sheet.reroll(*_keys([key]))
    return sheet


def _keys(written: list[str]) -> list[str]:
    return [] if "all" in written else written


def _exported(sheet: "Sheet[Any]", format: str, output: Path | None, drive: str, as_json: bool) -> str | None:
    """Made before anything is kept, so that a bad format changes nothing."""
    from sixfold.games.xd6.generators.travel import drive_age
    from sixfold.games.xd6.ui.api.exports import export_sheet

    drive_age(sheet.book, drive)
    if format and as_json and not output:
        raise InputError("--json and --format both want standard output; give --output as well")
    suffix = output.suffix.lower() if output else ""
    return export_sheet(sheet, format or _BY_SUFFIX.get(suffix, suffix[1:]), drive) if format or output else None


def _present(sheet: "Sheet[Any]", id: int | None, export: str | None, output: Path | None, as_json: bool) -> None:
    from sixfold.games.xd6.generators.reports import sheet_report, terminal_cards
    from sixfold.render.terminal import card_table

    if export is not None:
        write_out(export, output)
    if as_json:
        return print_json({**sheet_report(sheet).fields, **({"id": id} if id else {})})
    if export is None:
        console().print(sheet.title, style="bold")
        console().print(sheet.summary, *map(card_table, terminal_cards(sheet)), sep="\n")
    kept = f" It is item {id} in the library." if id else ""
    return console(stderr=export is not None).print(f"Seed {sheet.draft.seed}.{kept}")


def _list(card: "Card", as_json: bool, key: str = "") -> None:
    from sixfold.render.terminal import card_table

    if as_json:
        columns = [column.lower() for column in card.columns]
        print_json({key or card.title.lower(): [dict(zip(columns, row, strict=True)) for row in card.rows]})
    else:
        console().print(card_table(card))
