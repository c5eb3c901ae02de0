"""A map as its file holds it: a line for each row of hexes, and a letter for each hex with its level after it."""

import re
import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib import resources
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from sixfold.board.hexes import Grid, Hex
from sixfold.engine.rules.game import Document, Report
from sixfold.engine.view.drawing import Card
from sixfold.games.gear.catalogue.terrain import Terrain
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.names import find_key

LEAST_COLUMNS, LEAST_ROWS, MOST_HEXES_ACROSS = 8, 4, 99
HIGHEST_LEVEL = 9
LETTERS = dict(zip(Terrain, ".rswjm~=ud", strict=True))
STOCK_MAPS = ("proving-ground", "oasis", "river-town", "timberline", "delta", "old-quarter")

_BY_LETTER = {letter: terrain for terrain, letter in LETTERS.items()}
_HEX = re.compile(r"([^0-9\s])([0-9]*)|([0-9]+)")


class Tile(NamedTuple):
    terrain: Terrain = Terrain.CLEAR
    level: int = 0

    def __str__(self) -> str:
        return f"{LETTERS[self.terrain]}{self.level or ''}"


class Map(Document, frozen=True, kw_only=True):
    game: str = "gear"
    kind: str = "map"
    title: Annotated[str, Meta(max_length=120)] = ""
    blurb: Annotated[str, Meta(max_length=400)] = ""
    rows: Annotated[tuple[str, ...], Meta(min_length=LEAST_ROWS, max_length=MOST_HEXES_ACROSS)]

    @property
    def grid(self) -> Grid:
        return _read(self.rows)[0]

    @property
    def tiles(self) -> Mapping[Hex, Tile]:
        """Raises `InputError` if the rows make no map."""
        return _read(self.rows)[1]

    def check(self) -> None:
        _read(self.rows)

    def report(self) -> Report:
        counts = Counter(tile.terrain.label for tile in self.tiles.values())
        card = Card("Terrain", ("Terrain", "Hexes"), tuple((name, str(n)) for name, n in counts.most_common()))
        fields = {"kind": self.kind, "columns": self.grid.columns, "rows": self.grid.rows}
        return Report(f"{self.title or 'Map'}: {self.grid.columns} by {self.grid.rows} hexes", [card], fields)


def map_of(grid: Grid, tiles: Mapping[Hex, Tile], title: str = "", blurb: str = "") -> Map:
    """Hexes that `tiles` leaves out are clear and level."""
    rows = (
        " ".join(str(tiles.get(grid.at(column + 1, row + 1), Tile())) for column in range(grid.columns))
        for row in range(grid.rows)
    )
    return Map(title=title, blurb=blurb, rows=tuple(rows))


def write_map(plan: Map) -> str:
    """The text of its file, with the columns lined up and a key to the letters."""
    key = [f"{letter} {terrain.label.lower()}" for terrain, letter in LETTERS.items()]
    words = {"game": "gear", "kind": "map", "title": plan.title, "blurb": plan.blurb}
    rows = map_of(plan.grid, plan.tiles).rows
    lines = [
        *(f"{name} = {msgspec.json.encode(value).decode()}" for name, value in words.items() if value),
        "",
        f"# {'   '.join(key[:5])}",
        f"# {'   '.join(key[5:])}",
        "# A digit after the letter is the hex's level. Every second column sits half a hex lower.",
        'rows = """',
        *(" ".join(hex.ljust(2) for hex in row.split()).rstrip() for row in rows),
        '"""',
    ]
    return "\n".join(lines) + "\n"


def stock_map(name: str) -> Map:
    return _stock(find_key("map", name, STOCK_MAPS))


@cache
def _stock(name: str) -> Map:
    file = resources.files("sixfold.games.gear") / "maps" / f"{name}.toml"
    return convert(tomllib.loads(file.read_text(encoding="utf-8")), Map)


@lru_cache(maxsize=32)
def _read(rows: tuple[str, ...]) -> tuple[Grid, dict[Hex, Tile]]:
    read = [_read_row(text, number) for number, text in enumerate(rows)]
    widths = [len(row) for row in read]
    usual = max(widths, key=widths.count)
    for number, width in enumerate(widths):
        if width != usual:
            raise InputError(f"row {number + 1} has {width} hexes, and most rows have {usual}", ("rows",))
    if not LEAST_COLUMNS <= usual <= MOST_HEXES_ACROSS:
        raise InputError(f"a row has from {LEAST_COLUMNS} to {MOST_HEXES_ACROSS} hexes, not {usual}", ("rows",))
    grid = Grid(usual, len(rows))
    return grid, {grid.at(column, row): read[row - 1][column - 1] for column, row in map(grid.position, grid.hexes())}


def _read_row(text: str, number: int) -> Sequence[Tile]:
    tiles = []
    for column, (letter, level, bare_level) in enumerate(_HEX.findall(text), 1):
        place, digits = f"row {number + 1}, column {column}", level or bare_level or "0"
        if (terrain := _BY_LETTER.get(letter.lower() or ".")) is None:
            known = ", ".join(f"{letter} {terrain.label.lower()}" for terrain, letter in LETTERS.items())
            raise InputError(f"{place}: {quoted(letter)} is no terrain. Choose from: {known}", ("rows",))
        if len(digits) > 1:
            raise InputError(f"{place}: a level is from 0 to {HIGHEST_LEVEL}, not {quoted(digits)}", ("rows",))
        tiles.append(Tile(terrain, int(digits)))
    return tiles


def opposite(grid: Grid, hex: Hex) -> Hex:
    """The matching hex in the other side's half: the map turned about, or mirrored if its columns are odd."""
    column, row = grid.position(hex)
    return grid.at(grid.columns + 1 - column, row if grid.columns % 2 else grid.rows + 1 - row)
