"""Heavy Gear's terrain and forces in the scenario editor."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from sixfold.board.packing import PackedGrid
from sixfold.engine.view.drawing import Ground, HexMap
from sixfold.games.gear.battle.scenario import BattleScenario
from sixfold.games.gear.battle.set_up import SAMPLE_SEED
from sixfold.games.gear.catalogue.units import Faction
from sixfold.games.gear.field.editing import LEVELLERS, painted
from sixfold.games.gear.field.field import field_of
from sixfold.games.gear.field.generator import generate_map
from sixfold.games.gear.field.maps import LEAST_COLUMNS, LEAST_ROWS, MOST_HEXES_ACROSS, Map, Tile, map_of
from sixfold.games.gear.field.picture import GROUNDS
from sixfold.games.gear.ui.api.builders import GAME
from sixfold.inputs.convert import convert
from sixfold.kit.editor_places import as_region, as_typed
from sixfold.kit.scenario_editor import ScenarioEditor, Tiles, editor_of
from sixfold.kit.setup_fields import Choices
from sixfold.kit.setup_form import Answers


class GearEditor(ScenarioEditor):
    force_key, faction_key, budget_key, rounds_key = "force", "faction", "budget", "rounds"
    blank_tile = str(Tile())
    sizes: ClassVar[Mapping[str, tuple[int, int]]] = {
        "columns": (LEAST_COLUMNS, MOST_HEXES_ACROSS),
        "rows": (LEAST_ROWS, MOST_HEXES_ACROSS),
    }

    def editable(self, scenario: BattleScenario) -> BattleScenario:
        """Each side has its own budget, and its name."""
        sides = (
            replace(side, name=seat.side, budget=side.budget or scenario.budget)
            for side, seat in zip(scenario.sides, scenario.seats(), strict=True)
        )
        return replace(scenario, budget=None, sides=tuple(sides))

    def brushes(self) -> Sequence[tuple[str, str, Ground | None]]:
        terrains = [(terrain.value, terrain.label, ground) for terrain, ground in GROUNDS.items()]
        return [*terrains, *((name, name.capitalize(), None) for name in LEVELLERS)]

    def tiles_of(self, scenario: BattleScenario) -> Tiles:
        return _tiles(scenario.map.fixed() or generate_map(SAMPLE_SEED, *scenario.map.survey))

    def painted(self, tiles: Tiles, brush: str, labels: Sequence[str]) -> Tiles:
        return _tiles(painted(_map(tiles), brush, labels))

    def ground(self, tiles: Tiles, answers: Answers) -> tuple[PackedGrid, HexMap]:
        field = field_of(_map(tiles), answers.rulebook)
        return field, field.picture

    def map_entry(self, tiles: Tiles) -> object:
        return {"file": {"rows": _map(tiles).rows}}

    def start_of(self, scenario: BattleScenario, side: int, key: str) -> str:
        return as_typed(scenario.sides[side].start)

    def start_entry(self, board: PackedGrid, typed: str) -> object:
        return as_region(typed)

    def factions(self, answers: Answers) -> Choices:
        return [("", "Any faction"), *((each.value, each.label) for each in Faction)]


def _map(tiles: Tiles) -> Map:
    return convert({"rows": [" ".join(tile.ljust(2) for tile in row).rstrip() for row in tiles]}, Map)


def _tiles(plan: Map) -> Tiles:
    return [row.split() for row in map_of(plan.grid, plan.tiles).rows]


EDITOR = editor_of(GearEditor, GAME, BattleScenario, "gear/hold")
