"""Maps: found, generated, painted and kept."""

from pathlib import Path
from typing import Any

from sixfold.board.hexes import Grid
from sixfold.dice.stream import fresh_seed
from sixfold.engine.rules.designs import Summary, written
from sixfold.files.library import Library, Work
from sixfold.games.gear.field import generator
from sixfold.games.gear.field.editing import painted
from sixfold.games.gear.field.maps import Map, map_of, stock_map, write_map
from sixfold.kit.builder import Build, Builder, Builders

_SEEDS = 1_000_000  # short enough to read in a title


class _MapBuilder(Builder[Build[Map]]):
    def export(self, made: Build[Map], format: str) -> str:
        return write_map(made.design) if format == "toml" else super().export(made, format)

    def work(self, made: Build[Map]) -> Work:
        summary = made.summary
        return Work(
            self.game, self.kind, summary.title, {"design": written(made.design)}, summary.subtitle, summary.cards
        )


def _summarise(plan: Map, book: Any) -> Summary:
    size = f"{plan.grid.columns} by {plan.grid.rows} hexes"
    return Summary(title=plan.title or "Map", subtitle=size, cards=plan.report().cards)


MAP = _MapBuilder(
    Map, _summarise, title="Map editor", blurb="Paint terrain and hills on a blank, stock or generated map."
)
_MAPS = Builders(MAP, called="a Heavy Gear map")


def load_map(source: str | Path | int) -> Map:
    """A stock map's name, a file, or a number in the library."""
    if isinstance(source, int):
        return MAP.from_item(Library().get(source, MAP.game, MAP.kind)).design
    if not ((path := Path(source)).suffix or path.is_file()):
        return stock_map(str(source))
    plan = _MAPS.load_design(path).design
    return map_of(plan.grid, plan.tiles, plan.title, plan.blurb)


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
    return MAP.keep(MAP.checked(plan), id, revision)
