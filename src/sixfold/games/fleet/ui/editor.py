"""The waters and fleets of Ships in the scenario editor."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from sixfold.board.packing import PackedGrid
from sixfold.board.regions import Edge, Region, find_cell
from sixfold.engine.objectives.entries import ObjectiveEntry
from sixfold.engine.objectives.mission import CROSSINGS, Decides, Goal, Objective
from sixfold.engine.registry import load_game
from sixfold.engine.view.drawing import Ground, HexMap
from sixfold.games.fleet.battle.classic_victories import Victory
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.draw import GROUNDS, hex_map
from sixfold.games.fleet.fleets.design import Fleet
from sixfold.games.fleet.rulebook import key_of
from sixfold.games.fleet.scenario import BattleScenario, Block, MapEntry, musters, set_up, usual_start
from sixfold.games.fleet.sea import MOST_COLUMNS, MOST_ROWS, Area, Chart, Terrain, cell_at, label, sea_of
from sixfold.games.fleet.ui.api.builder import GAME
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.kit.editor_places import Span, as_region, block_label, blocks
from sixfold.kit.scenario_editor import ScenarioEditor, Tiles, editor_of
from sixfold.kit.setup_fields import Choices
from sixfold.kit.setup_form import Answers, Data


class FleetEditor(ScenarioEditor):
    """A tile is the first letter of its terrain."""

    force_key, faction_key, budget_key, rounds_key = "fleet", "race", "points", "turns"
    blank_tile = Terrain.DEEP[0]
    sizes: ClassVar[Mapping[str, tuple[int, int]]] = {"columns": (6, MOST_COLUMNS), "rows": (4, MOST_ROWS)}
    starts: ClassVar[Mapping[str, str]] = {"start": "Start area", "submarine_start": "Submarines' start"}

    def editable(self, scenario: BattleScenario) -> BattleScenario:
        """A `victory` becomes the sides' own objectives. They name types of ship, so random fleets are drawn now."""
        if scenario.victory is Victory.ATTRITION:
            return scenario
        book, sides = load_game(GAME, scenario.rules).rulebook, []
        battle = set_up(scenario, book)
        for side, muster in zip(scenario.sides, musters(scenario, book), strict=True):
            own = tuple(_as_entry(each, battle) for each in battle.mission.objectives if each.side == side.name)
            sides.append(replace(side, objectives=own, fleet=muster.fleet, race=""))
        return replace(scenario, victory=Victory.ATTRITION, needed=1, runners="", objectives=(), sides=tuple(sides))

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

    def side_extras(self, answers: Answers, side: Data) -> Data:
        races, race = answers.rulebook.races, side.get("fleet", side).get("race") or Fleet().race
        return {"defending": races[key_of("race", races, race)].defends_only}


def _as_entry(objective: Objective, battle: Battle) -> ObjectiveEntry:
    """One that a `victory` has given."""
    if objective.goal is Goal.ATTRITION:
        return ObjectiveEntry(goal=objective.goal)
    crosses = objective.goal in CROSSINGS
    return ObjectiveEntry(
        goal=objective.goal,
        decides=None if objective.decides is Decides.BATTLE else objective.decides,
        units=tuple(dict.fromkeys(battle.unit(id).type_name for id in objective.units if objective.named)),
        edge=Edge.EAST if crosses else None,
        hexes=() if crosses else tuple(map(label, objective.cells)),
        needed=objective.needed,
        rounds=objective.rounds or None,
    )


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
