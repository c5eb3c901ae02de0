"""The kinds of terrain, and what each costs and hides (p. 4)."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from msgspec import Meta

from sixfold.engine.view.drawing import Card
from sixfold.games.gear.catalogue.entry import Entry, Figure
from sixfold.games.gear.catalogue.perks import Mode
from sixfold.inputs.convert import also
from sixfold.inputs.names import Term

Cost = Annotated[int, Meta(ge=1, le=9)]
Extra = Annotated[int, Meta(ge=0, le=9)]


class Terrain(Term):
    CLEAR = "clear", "Clear"
    ROUGH = "rough", "Rough"
    SAND = "sand", "Sand"
    WOODLAND = "woodland", "Woodland", "woods"
    JUNGLE = "jungle", "Jungle"
    SWAMP = "swamp", "Swamp", "marsh"
    WATER = "water", "Water"
    DEEP_WATER = "deep-water", "Deep water"
    URBAN = "urban", "Urban"
    DENSE_URBAN = "dense-urban", "Dense urban"


WET = (Terrain.WATER, Terrain.DEEP_WATER)
DUG_IN = (Terrain.ROUGH, Terrain.URBAN, Terrain.DENSE_URBAN)  # where a unit can go hull down
LEAFY = (Terrain.WOODLAND, Terrain.JUNGLE)


class TerrainEffects(Entry, frozen=True, kw_only=True):
    """One terrain: the MP to enter it in each mode, and the damage that turns its buildings to rubble."""

    walk: Annotated[Cost, also("walker")]
    ground: Cost
    hover: Cost
    obscurement: Extra
    absorbs: Figure = 0


class Slope(Entry, frozen=True, kw_only=True):
    """The MP that one level adds in each mode."""

    walk: Annotated[Extra, also("walker")]
    ground: Extra
    hover: Extra


class Slopes(NamedTuple):
    up: Slope
    down: Slope


def terrain_card(terrain: Mapping[Terrain, TerrainEffects], slopes: Slopes) -> Card:
    def figures(entry: Entry, *fields: str, sign: str = "") -> list[str]:
        return [f"{sign}{getattr(entry, field)} ({entry.source(field).value})" for field in fields]

    rows = [
        (going.name, *figures(going, *Mode, "obscurement"), *(figures(going, "absorbs") if going.absorbs else [""]))
        for going in terrain.values()
    ]
    rows += [(slope.name, *figures(slope, *Mode, sign="+"), "", "") for slope in slopes]
    return Card("Terrain", ("Terrain", "Walk MP", "Ground MP", "Hover MP", "Obscurement", "Absorbs"), tuple(rows))
