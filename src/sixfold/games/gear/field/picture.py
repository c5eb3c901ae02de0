"""How terrain is drawn."""

from collections.abc import Mapping

from sixfold.board.hexes import Grid, Hex
from sixfold.engine.view.drawing import Ground, HexMap
from sixfold.games.gear.catalogue.terrain import Terrain
from sixfold.games.gear.field.maps import Tile

GROUNDS = {
    Terrain.CLEAR: Ground.FIELD,
    Terrain.ROUGH: Ground.ROUGH,
    Terrain.SAND: Ground.SAND,
    Terrain.WOODLAND: Ground.WOODS,
    Terrain.JUNGLE: Ground.JUNGLE,
    Terrain.SWAMP: Ground.SWAMP,
    Terrain.WATER: Ground.SHALLOWS,
    Terrain.DEEP_WATER: Ground.DEEP,
    Terrain.URBAN: Ground.URBAN,
    Terrain.DENSE_URBAN: Ground.DENSE_URBAN,
}
_NAMES = tuple((ground, terrain.label.lower()) for terrain, ground in GROUNDS.items())


def hex_map(grid: Grid, tiles: Mapping[Hex, Tile]) -> HexMap:
    in_order = [tiles[hex] for hex in grid.hexes()]
    grounds, levels = tuple(GROUNDS[tile.terrain] for tile in in_order), tuple(tile.level for tile in in_order)
    return HexMap(grid, grounds, levels, _NAMES)
