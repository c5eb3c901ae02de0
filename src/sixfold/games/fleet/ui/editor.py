"""The waters and fleets of Ships in the scenario editor."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from sixfold.board.packing import PackedGrid
from sixfold.board.regions import Region, find_cell
from sixfold.engine.rules.designs import written
from sixfold.engine.view.drawing import Ground, HexMap
from sixfold.files.documents import Playable
from sixfold.games.fleet.draw import GROUNDS, hex_map
from sixfold.games.fleet.fleets.design import Fleet
from sixfold.games.fleet.rulebook import key_of
from sixfold.games.fleet.scenario import BattleScenario, Block, MapEntry, usual_start
from sixfold.games.fleet.sea import MOST_COLUMNS, MOST_ROWS, Area, Chart, Terrain, cell_at, sea_of
from sixfold.games.fleet.ui.api.builder import GAME
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.kit.editor_places import Span, as_region, block_label, blocks
from sixfold.kit.scenario_editor import ScenarioEditor, Tiles, editor_of
from sixfold.kit.setup_fields import Choices
from sixfold.kit.setup_form import Answers, Data


class FleetEditor(ScenarioEditor):
    """A tile is the first letter of its terrain."""

    force_key, budget_key, rounds_key = "fleet", "points", "turns"
    blank_tile = Terrain.DEEP[0]
    sizes: ClassVar[Mapping[str, tuple[int, int]]] = {"columns": (6, MOST_COLUMNS), "rows": (4, MOST_ROWS)}
    starts: ClassVar[Mapping[str, str]] = {"start": "Start area", "submarine_start": "Submarines' start"}

    def stocks(self) -> dict[str, Playable]:
        """Not those that are won by a `victory`, for the editor has only objectives."""
        return {id: each for id, each in super().stocks().items() if "victory" not in written(each.scenario)}

    def brushes(self) -> Sequence[tuple[str, str, Ground | None]]:
        return [(terrain.value, terrain.capitalize(), ground) for terrain, ground in GROUNDS.items()]

    def tiles_of(self, scenario: BattleScenario) -> Tiles:
        chart = scenario.map.chart()
        terrain = sea_of(chart).terrain
        return [[terrain[cell_at(column, row)][0] for column in range(chart.columns)] for row in range(chart.rows)]

    def painted(self, tiles: Tiles, brush: str, labels: Sequence[str]) -> Tiles:
        sea = sea_of(self._chart(tiles))
        stroke = {find_cell(sea, label) for label in labels}
        return [
            [brush[0] if cell_at(column, row) in stroke else tile for column, tile in enumerate(line)]
            for row, line in enumerate(tiles)
        ]

    def ground(self, tiles: Tiles, answers: Answers) -> tuple[PackedGrid, HexMap]:
        chart = self._chart(tiles)
        return sea_of(chart), hex_map(chart)

    def _chart(self, tiles: Tiles) -> Chart:
        """With no limit on its areas, so that a map with too many can still be seen and mended."""
        size = convert({"columns": len(tiles[0]), "rows": len(tiles)}, MapEntry)
        areas = tuple((terrain, Area(columns, rows)) for terrain, columns, rows in _areas(tiles))
        return Chart(size.columns, size.rows, areas)

    def map_entry(self, tiles: Tiles) -> object:
        areas = [{"terrain": terrain.value, **_block(columns, rows)} for terrain, columns, rows in _areas(tiles)]
        return {"columns": len(tiles[0]), "rows": len(tiles), "areas": areas}

    def start_of(self, scenario: BattleScenario, side: int, key: str) -> str:
        chart, block = scenario.map.chart(), getattr(scenario.sides[side], key)
        if key != "start" and block == Block():
            return ""
        area = block.area(chart, usual_start(chart, side))
        return block_label(area.columns, area.rows)

    def start_entry(self, board: PackedGrid, typed: str) -> object:
        cells = convert(as_region(typed), Region).cells(board)
        found = list(blocks(board.grid.position(board.hexes[cell]) for cell in cells))
        if len(found) != 1:
            raise InputError('a start area is one block of hexes, such as "0004-0111"')
        return _block(*found[0])

    def factions(self, answers: Answers) -> Choices:
        return [(key, race.name) for key, race in answers.rulebook.races.items()]

    def side_entry(self, answers: Answers, force: Data | None, faction: str) -> Data:
        races, race = answers.rulebook.races, force.get("race", Fleet().race) if force else faction
        return {"race": "" if force else race, "defending": races[key_of("race", races, race)].defends_only}


def _areas(tiles: Tiles) -> list[tuple[Terrain, Span, Span]]:
    spots = [
        (tile, (column, row)) for row, line in enumerate(tiles) for column, tile in enumerate(line[: len(tiles[0])])
    ]
    return [
        (terrain, *block)
        for terrain in Terrain
        if terrain is not Terrain.DEEP
        for block in blocks(spot for tile, spot in spots if tile == terrain[0])
    ]


def _block(columns: Span, rows: Span) -> dict[str, str]:
    return {name: "-".join(map(str, dict.fromkeys(span))) for name, span in (("columns", columns), ("rows", rows))}


EDITOR = editor_of(FleetEditor, GAME, BattleScenario, "fleet/action")
