"""Maps from a seed (house). Every one can be crossed on foot from the west edge to the east."""

from collections.abc import Iterator
from typing import NamedTuple

from sixfold.board.hexes import Grid, Hex
from sixfold.board.paths import cheapest_path
from sixfold.dice.stream import Stream
from sixfold.games.gear.catalogue.terrain import WET, Terrain
from sixfold.games.gear.field.maps import LEAST_COLUMNS, LEAST_ROWS, MOST_HEXES_ACROSS, Map, Tile, map_of, opposite
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import Term

USUAL_GRID = Grid(36, 24)
DEPLOYMENT_DEPTH = 3
_HEXES_PER_FORD = 7


class Landscape(Term):
    BADLANDS = "badlands", "Badlands", "desert"
    FOREST = "forest", "Forest", "woods"
    JUNGLE = "jungle", "Jungle"
    VALLEY = "valley", "River valley"
    CITY = "city", "City"


class _Patches(NamedTuple):
    """Blots of one terrain, `size` hexes each, that cover `share` hexes in a hundred. `heart` fills their middles."""

    terrain: Terrain
    share: int
    size: int
    heart: Terrain | None = None


class _Recipe(NamedTuple):
    hills: int  # hexes in a hundred
    patches: tuple[_Patches, ...]
    river: bool = False


_ROUGH, _WOODS = _Patches(Terrain.ROUGH, 7, 6), _Patches(Terrain.WOODLAND, 10, 9)
_HAMLETS = _Patches(Terrain.URBAN, 3, 7, Terrain.DENSE_URBAN)
_RECIPES = {
    Landscape.BADLANDS: _Recipe(22, (_Patches(Terrain.SAND, 20, 26), _Patches(Terrain.ROUGH, 14, 7), _HAMLETS)),
    Landscape.FOREST: _Recipe(16, (_ROUGH, _Patches(Terrain.WOODLAND, 30, 16), _Patches(Terrain.WATER, 2, 9))),
    Landscape.JUNGLE: _Recipe(
        8, (_Patches(Terrain.SWAMP, 12, 16, Terrain.WATER), _Patches(Terrain.WOODLAND, 32, 18, Terrain.JUNGLE))
    ),
    Landscape.VALLEY: _Recipe(16, (_ROUGH, _WOODS, _Patches(Terrain.SWAMP, 2, 5), _HAMLETS), river=True),
    Landscape.CITY: _Recipe(
        5, (_ROUGH, _WOODS._replace(share=4), _Patches(Terrain.URBAN, 30, 12, Terrain.DENSE_URBAN))
    ),
}


def generate_map(
    seed: int, landscape: Landscape | None = None, grid: Grid = USUAL_GRID, symmetric: bool = False
) -> Map:
    """With no landscape, the seed picks one. A symmetric map is the same from either side's edge."""
    if not (LEAST_COLUMNS <= grid.columns <= MOST_HEXES_ACROSS and LEAST_ROWS <= grid.rows <= MOST_HEXES_ACROSS):
        raise InputError(
            f"a map has {LEAST_COLUMNS} to {MOST_HEXES_ACROSS} columns and {LEAST_ROWS} to {MOST_HEXES_ACROSS} rows"
        )
    landscape = landscape or Stream(seed, "landscape").choice(list(Landscape))
    painter = _Painter(grid, Stream(seed, "map"))
    painter.paint(_RECIPES[landscape], symmetric)
    return map_of(grid, painter.tiles, f"{landscape.label} {seed}")


class _Painter:
    def __init__(self, grid: Grid, rng: Stream) -> None:
        self.grid = grid
        self.rng = rng
        self.hexes = list(grid.hexes())
        self.tiles = dict.fromkeys(self.hexes, Tile())

    def paint(self, recipe: _Recipe, symmetric: bool) -> None:
        for blot in self._blots(recipe.hills, 30):
            for hex in blot:
                self.tiles[hex] = Tile(level=2 if self._surrounded(hex, blot) and self.rng.below(3) else 1)
        for patches in recipe.patches:
            for blot in self._blots(patches.share, patches.size):
                for hex in blot:
                    self._lay(hex, patches.heart if patches.heart and self._surrounded(hex, blot) else patches.terrain)
        if recipe.river:
            self._river()
        if symmetric:
            self._copy_west_to_east()
        self._open_a_way(symmetric)

    def _blots(self, share: int, size: int) -> Iterator[dict[Hex, None]]:
        """Random rounded patches. The more of a patch that a hex touches, the likelier it is to join."""
        size = min(size, len(self.hexes) // 12 + 1)
        for _ in range(max(1, round(len(self.hexes) * share / 100 / size))):
            blot: dict[Hex, None] = {}
            edge = [self.rng.choice(self.hexes)]
            for _ in range(size // 2 + 1 + self.rng.below(size)):
                blot[joined := self.rng.choice(edge)] = None
                edge = [hex for hex in (*edge, *joined.neighbours()) if hex in self.tiles and hex not in blot]
            yield blot

    def _surrounded(self, hex: Hex, blot: dict[Hex, None]) -> bool:
        return all(neighbour in blot for neighbour in hex.neighbours())

    def _lay(self, hex: Hex, terrain: Terrain) -> None:
        level, inland = self.tiles[hex].level, DEPLOYMENT_DEPTH <= hex.q < self.grid.columns - DEPLOYMENT_DEPTH
        if terrain not in (*WET, Terrain.SWAMP) or (inland and not level):
            self.tiles[hex] = Tile(terrain, level)

    def _river(self) -> None:
        grid, first_ford = self.grid, self.rng.below(_HEXES_PER_FORD)
        column = grid.columns // 2
        for row in range(1, grid.rows + 1):
            bend = min(max(column + self.rng.below(3) - 1, DEPLOYMENT_DEPTH + 1), grid.columns - DEPLOYMENT_DEPTH - 1)
            ford = (row + first_ford) % _HEXES_PER_FORD < 2
            for across in range(min(column, bend), max(column, bend) + 2):
                hex = grid.at(across, row)
                self.tiles[hex] = Tile(Terrain.SAND if ford else Terrain.WATER)
                for bank in filter(self.tiles.__contains__, hex.neighbours()):
                    self.tiles[bank] = self.tiles[bank]._replace(level=min(self.tiles[bank].level, 1))
            column = bend

    def _copy_west_to_east(self) -> None:
        for hex in self.hexes:
            if 2 * hex.q < self.grid.columns - 1:
                self.tiles[opposite(self.grid, hex)] = self.tiles[hex]

    def _open_a_way(self, symmetric: bool) -> None:
        """Ford the water and grade the cliffs on the easiest route across."""
        grid, tiles = self.grid, self.tiles

        def barred(hex: Hex, ahead: Hex) -> bool:
            return tiles[ahead].terrain in WET or abs(tiles[ahead].level - tiles[hex].level) > 1

        def steps(hex: Hex) -> list[tuple[Hex, int]]:
            return [(ahead, 999 if barred(hex, ahead) else 1) for ahead in hex.neighbours() if ahead in tiles]

        start = grid.at(1, grid.rows // 2)
        route = cheapest_path(start, opposite(grid, start), steps) or []
        if any(map(barred, route, route[1:])):
            for hex in (*route, *(opposite(grid, hex) for hex in route if symmetric)):
                terrain, level = tiles[hex]
                tiles[hex] = Tile(Terrain.SAND if terrain in WET else terrain, min(level, 1))
