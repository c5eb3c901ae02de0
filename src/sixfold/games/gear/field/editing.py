"""Changes to a map, as its editor makes them."""

from collections.abc import Callable, Iterable, Mapping

from sixfold.board.hexes import Grid, Hex
from sixfold.games.gear.catalogue.terrain import WET, Terrain
from sixfold.games.gear.field.maps import HIGHEST_LEVEL, Map, Tile, map_of, opposite
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.names import Names

LEVELLERS: Mapping[str, Callable[[int], int]] = {
    "raise": lambda level: min(level + 1, HIGHEST_LEVEL),
    "lower": lambda level: max(level - 1, 0),
    "flatten": lambda level: 0,
}
_TOOLS = Names("terrain or tool", [*((each.value, each.spellings) for each in Terrain), *((n, [n]) for n in LEVELLERS)])


def painted(plan: Map, tool: str, labels: Iterable[str], fill: bool = False, mirror: bool = False) -> Map:
    """`tool` is a terrain, "raise", "lower" or "flatten". `fill` spreads over like hexes, and `mirror` copies the
    stroke to the other side's half."""
    tool, grid, tiles = _TOOLS.find(tool), plan.grid, dict(plan.tiles)
    hexes = [_hex(grid, label) for label in labels]
    if fill:
        hexes = _spread(hexes, lambda here, ahead: tiles.get(ahead) == tiles[here])
    if mirror:
        hexes += [opposite(grid, hex) for hex in hexes]
    for hex in dict.fromkeys(hexes):
        terrain, level = tiles[hex]
        tiles[hex] = Tile(terrain, LEVELLERS[tool](level)) if tool in LEVELLERS else Tile(Terrain(tool), level)
    return map_of(grid, tiles, plan.title, plan.blurb)


def can_be_crossed(plan: Map) -> bool:
    """On foot, from the west edge to the east."""
    grid, tiles = plan.grid, plan.tiles
    dry = {hex: tile.level for hex, tile in tiles.items() if tile.terrain not in WET}
    west = [hex for hex in dry if grid.position(hex)[0] == 1]
    reached = _spread(west, lambda here, ahead: ahead in dry and abs(dry[ahead] - dry[here]) <= 1)
    return any(grid.position(hex)[0] == grid.columns for hex in reached)


def _hex(grid: Grid, label: str) -> Hex:
    if (hex := grid.find(label)) is None:
        raise InputError(
            f"{quoted(label)} is no hex of this map, which runs from 0101 to {grid.columns:02}{grid.rows:02}"
        )
    return hex


def _spread(starts: Iterable[Hex], passes: Callable[[Hex, Hex], bool]) -> list[Hex]:
    reached = list(dict.fromkeys(starts))
    seen = set(reached)
    for here in reached:
        fresh = [ahead for ahead in here.neighbours() if ahead not in seen and passes(here, ahead)]
        seen.update(fresh)
        reached += fresh
    return reached
