"""`gear map`."""

import sys
from typing import Annotated

import typer

from sixfold.cli.builder import Keep, library_id, option
from sixfold.cli.output import AsJson, Output, Seed, print_json, write_out


def register(gear: typer.Typer) -> None:
    gear.command("map")(make_map)


def make_map(
    start: Annotated[str, typer.Argument(help="A stock map, a file or a library number to start from.")] = "",
    title: Annotated[str | None, option("What it is called.", "TEXT")] = None,
    landscape: Annotated[str, option("Badlands, forest, jungle, valley or city.")] = "",
    columns: Annotated[int, typer.Option(help="Of a generated map.")] = 36,
    rows: Annotated[int, typer.Option(help="Of a generated map.")] = 24,
    mirror: Annotated[bool, typer.Option("--mirror", help="Generate and paint both halves alike.")] = False,
    paint: Annotated[
        list[str] | None, option("Such as jungle=0304,0305; or raise, lower or flatten. Repeat for more.", "TOOL=HEXES")
    ] = None,
    seed: Seed = None,
    output: Output = None,
    keep: Keep = False,
    as_json: AsJson = False,
) -> None:
    """Print a map's file, with any changes. With no starting point, the map is generated."""
    from msgspec import structs, to_builtins

    from sixfold.engine.rules.game import Name
    from sixfold.games.gear.ui.api import maps
    from sixfold.inputs.convert import convert

    id = library_id(start)
    plan = (
        maps.load_map(start if id is None else id)
        if start
        else maps.generate_map(seed, landscape, columns, rows, mirror)
    )
    for tool, _, hexes in (stroke.partition("=") for stroke in paint or ()):
        plan = maps.paint_map(plan, tool, *hexes.replace(",", " ").split(), mirror=mirror)
    if title is not None:
        plan = structs.replace(plan, **convert({"title": title}, dict[str, Name]))
    kept = {"library_id": maps.keep_map(plan, id)} if keep else {}
    if output or not as_json:
        write_out(maps.export_map(plan), output)
    if as_json:
        print_json(to_builtins(plan) | kept)
    elif kept:
        print(f"Kept in the library as number {kept['library_id']}.", file=sys.stderr)
