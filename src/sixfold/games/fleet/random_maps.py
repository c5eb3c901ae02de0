"""Random maps. Each is nearly symmetric, with open water at both ends and a passage between them."""

from msgspec.structs import replace

from sixfold.dice.stream import Stream
from sixfold.games.fleet.scenario import MapEntry, Patch
from sixfold.games.fleet.sea import Terrain
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key

WATERS = ("islands", "strait")
_LEAST_COLUMNS, _LEAST_ROWS = 10, 8
_OPEN_END = 4  # columns
_HEXES_AN_ISLAND = 90

Box = tuple[int, int, int, int]  # left, right, top and bottom, all included


def charted(waters: str, size: MapEntry, rng: Stream) -> MapEntry:
    waters, columns, rows = find_key("waters", waters, WATERS), size.columns, size.rows
    if columns < _LEAST_COLUMNS or rows < _LEAST_ROWS:
        raise InputError(f"these waters need at least {_LEAST_COLUMNS} columns and {_LEAST_ROWS} rows")
    land = _islands(columns, rows, rng) if waters == "islands" else _headland(columns, rows, rng)
    land += [(columns - 1 - r, columns - 1 - left, rows - 1 - b, rows - 1 - t) for left, r, t, b in land]
    shoals = [(left - 1, right + 1, max(top - 1, 0), min(bottom + 1, rows - 1)) for left, right, top, bottom in land]
    areas = (
        Patch(terrain=terrain, columns=f"{left}-{right}", rows=f"{top}-{bottom}")
        for terrain, boxes in ((Terrain.SHALLOW, shoals), (Terrain.LAND, land))
        for left, right, top, bottom in boxes
    )
    return replace(size, areas=tuple(areas))


def _islands(columns: int, rows: int, rng: Stream) -> list[Box]:
    """Islands in the northern half, clear of the middle rows."""
    islands = []
    for _ in range(max(columns * rows // _HEXES_AN_ISLAND // 2, 1)):
        left, top = _OPEN_END + rng.below(columns - 2 * _OPEN_END - 1), 1 + rng.below(rows // 2 - 3)
        islands.append((left, left + 1, top, top + rng.below(2)))
    return islands


def _headland(columns: int, rows: int, rng: Stream) -> list[Box]:
    """Land that juts from the north edge, narrowing as it goes."""
    left, right, land = _OPEN_END, columns - 1 - _OPEN_END, []
    for row in range(rows // 2 - 3):
        land.append((left, right, row, row))
        step = (right - left) // 3
        left, right = left + rng.below(step + 1), right - rng.below(step + 1)
    return land
