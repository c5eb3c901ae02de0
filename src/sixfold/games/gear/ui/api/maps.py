"""Maps: found, generated, painted and kept."""

from collections import Counter
from pathlib import Path

from sixfold.api.designs import kept_design
from sixfold.board.hexes import Grid
from sixfold.dice.stream import fresh_seed
from sixfold.engine.rules.designs import written
from sixfold.engine.view.drawing import Card
from sixfold.files.documents import beside, read_document
from sixfold.files.library import Item, Library, Work
from sixfold.files.text import read_text
from sixfold.files.toml import placed_in
from sixfold.games.gear.field import generator
from sixfold.games.gear.field.editing import painted
from sixfold.games.gear.field.maps import Map, map_of, stock_map, write_map
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError

_GAME, _KIND = "gear", "map"
_SEEDS = 1_000_000  # short enough to read in a title


def load_map(source: str | Path | int) -> Map:
    """A stock map's name, a file, or a number in the library."""
    if isinstance(source, int):
        return map_from(Library().get(source, _GAME, _KIND))
    if not ((path := Path(source)).suffix or path.is_file()):
        return stock_map(str(source))
    _, document = read_document(file := read_text(path), beside(path))
    with placed_in(file):
        if not isinstance(document, Map):
            raise InputError("is not a Heavy Gear map", ("kind",))
        return map_of(document.grid, document.tiles, document.title, document.blurb)


def generate_map(
    seed: int | None = None, landscape: str = "", columns: int = 36, rows: int = 24, symmetric: bool = False
) -> Map:
    """With no landscape, the seed picks one."""
    kind = generator.Landscape.named(landscape) if landscape else None
    return generator.generate_map(fresh_seed() % _SEEDS if seed is None else seed, kind, Grid(columns, rows), symmetric)


def paint_map(plan: Map, tool: str, *hexes: str, fill: bool = False, mirror: bool = False) -> Map:
    """Put a terrain on hexes such as "0304", or "raise", "lower" or "flatten" them."""
    return painted(plan, tool, hexes, fill, mirror)


def export_map(plan: Map) -> str:
    """The text of its file."""
    return write_map(plan)


def keep_map(plan: Map, id: int | None = None, revision: int | None = None) -> int:
    """Put a map in the library, in place of item `id` if one is given. Returns its id."""
    counts = Counter(tile.terrain.label for tile in plan.tiles.values())
    card = Card("Terrain", ("Terrain", "Hexes"), tuple((name, str(count)) for name, count in counts.most_common()))
    size = f"{plan.grid.columns} by {plan.grid.rows} hexes"
    work = Work(_GAME, _KIND, plan.title or "Map", {"design": written(plan)}, size, [card])
    return (Library().add(work) if id is None else Library().update(id, work, revision)).id


def map_from(item: Item) -> Map:
    return convert(kept_design(item, ["map"]), Map)
