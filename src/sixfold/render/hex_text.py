"""A hex map for a terminal: staggered signs, a letter for each counter, and a list of who is where."""

from collections.abc import Sequence
from itertools import cycle
from string import ascii_lowercase

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from sixfold.board.hexes import Hex
from sixfold.engine.view.drawing import Board, Counter, Ground, HexMap, Zone
from sixfold.inputs.names import find_key
from sixfold.render.canvas import STANCE_SIGNS, TERRAIN, Canvas, side_style

_ARROWS = {0: "↑", 30: "↗", 60: "↗", 90: "→", 120: "↘", 150: "↘", 180: "↓", 210: "↙", 240: "↙", 270: "←"}
_OPEN = ("·", "dim")
_TERRAIN = TERRAIN | {Ground.PAVED: ("+", "white")}
_ZONE_SIGNS = "*@&$!?"


def zones_named(board: Board, name: str, subject: str) -> list[Zone]:
    """By their label or their owner's name. With neither, those that the browser shows unasked."""
    general = [zone for zone in board.zones if zone.owner in ("", subject)]
    if not name:
        return [zone for zone in general if zone.shown]
    owners = {counter.id: counter.name for counter in board.counters}
    named: dict[str, list[Zone]] = {}
    for zone in general:
        named.setdefault(zone.label, []).append(zone)
    for zone in board.zones:
        if zone.owner in owners:
            named.setdefault(owners[zone.owner], []).append(zone)
    return named[find_key("area or unit", name, named)]


def hex_text(board: Board, map: HexMap, width: int, zones: Sequence[Zone] = ()) -> RenderableType:
    """The `zones` are marked beside the terrain, the smaller over the larger."""
    grid = map.grid
    wide = 4 if width >= 4 * grid.columns + 6 else 3 if width >= 3 * grid.columns + 4 and not grid.pointy else 2
    canvas = Canvas(4 + wide * (grid.columns + 1), 3 + grid.rows * (1 if grid.pointy else 2))

    def cell(hex: Hex) -> tuple[int, int]:
        column, row = (number - grid.first for number in grid.position(hex))
        if grid.pointy:
            return 4 + column * wide + row % 2 * wide // 2, 2 + row
        return 4 + column * wide, 2 + 2 * row + column % 2

    for column in range(grid.first, grid.first + grid.columns):
        for line, digit in enumerate(f"{column:02}"):
            canvas.put(cell(grid.at(column, grid.first))[0] - 1, line, digit, "dim")
    for row in range(grid.first, grid.first + grid.rows):
        canvas.write(1, cell(grid.at(grid.first, row))[1], f"{row:02}", "dim")
    for hex, ground, level in zip(grid.hexes(), map.grounds, map.levels or [0] * len(map.grounds), strict=True):
        sign, style = _TERRAIN.get(ground, _OPEN)
        canvas.write(*cell(hex), f"{sign}{level or ' '}", style)
    signs = dict(zip(dict.fromkeys(zone.label for zone in zones), cycle(_ZONE_SIGNS)))
    for zone in sorted(zones, key=lambda zone: (zone.filled, -len(zone.hexes))):
        for hex in zone.hexes:
            canvas.put(*cell(hex), signs[zone.label], "bold yellow")
    roll = Table.grid(padding=(0, 2))
    for index, counter in enumerate(board.counters):
        hex, tag, style = map.hex_at(counter.at), _tag(index, counter), side_style(counter.side) or "bold"
        canvas.write(*cell(hex), tag, style)
        heading = "" if counter.facing is None else grid.compass()[round((counter.facing + 30 * grid.pointy) / 60) % 6]
        notes = " ".join(filter(None, (counter.value, counter.badge, counter.caption, counter.status)))
        roll.add_row(Text(f"{tag} {counter.name}", style), f"{grid.label(hex)} {heading}", Text(notes))
    key = [
        Text(f"{sign} {name}", style)
        for ground, name in map.key().items()
        for sign, style in [_TERRAIN.get(ground, _OPEN)]
    ]
    key += [Text(f"{sign} {label}", "bold yellow") for label, sign in signs.items()]
    key += [Text("show marks the areas", "dim")] * bool(board.zones and not zones)
    return Group(canvas.text(), Text("  ").join([*key, *[Text("digits are levels", "dim")] * any(map.levels)]), roll)


def _tag(index: int, counter: Counter) -> str:
    """Sides differ in case as well as in colour."""
    letter = ascii_lowercase[index % 26]
    arrow = " " if counter.facing is None else _ARROWS.get(round(counter.facing) % 360, "↖")
    return (letter.upper() if counter.side == 1 else letter) + STANCE_SIGNS.get(counter.stance, arrow)
