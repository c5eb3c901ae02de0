"""Cards, counters and maps for a real table. Each page stands alone; `served` adds a Print button."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil, sqrt
from typing import Any

from sixfold.board.hexes import Layout
from sixfold.engine.objectives.display import objective_zones
from sixfold.engine.rules.designs import Review
from sixfold.engine.view.drawing import Board, Zone
from sixfold.files.documents import Playable
from sixfold.games.fleet.battle.deployment import starting_cells
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.battle.victory import briefing, situation
from sixfold.games.fleet.draw import hex_map
from sixfold.games.fleet.fleets.cards import HOUSE_NOTICE, summarise, traits_of
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.glyphs import CONTACT, glyph
from sixfold.games.fleet.reference import reference
from sixfold.games.fleet.rulebook import Rulebook
from sixfold.games.fleet.scenario import BattleScenario, musters, set_up
from sixfold.games.fleet.sea import hex_of, label
from sixfold.games.fleet.units import NOWHERE, Unit
from sixfold.inputs.errors import InputError
from sixfold.kit.templates import sheet_template

HEX_MM = 24  # from side to side
_TILE_MM = (180, 228)  # fits both A4 and Letter
_LAYOUT = Layout(HEX_MM / sqrt(3), 1, 1, pointy=True)


def printed_fleet(muster: Muster, served: bool = False) -> str:
    return _sheet([("", muster)], muster.book, served, summary=summarise(muster), kind="fleet", chart=None, turns=12)


def printed_battle(playable: Playable, served: bool = False) -> str:
    """Both fleets' cards and counters, and the map in sheets to tape together."""
    scenario, book = playable.scenario, playable.game.rulebook
    if not isinstance(scenario, BattleScenario):
        raise InputError("only a StarMarines: Ships battle can be printed here")
    battle = set_up(scenario, book)
    summary = {"title": battle.title, "subtitle": briefing(battle), "review": Review()}
    fleets = list(zip(battle.sides, musters(scenario, book), strict=True))
    return _sheet(fleets, book, served, summary=summary, kind="battle", chart=_chart(battle), turns=scenario.turns)


def opening_board(battle: Battle) -> Board:
    """The map, with where each side may start and what it is fighting for."""
    zones = []
    for index, side in enumerate(battle.sides):
        units = [unit for unit in battle.of(side) if not unit.aboard]
        for words, submerged in (("Start", False), ("Submarines' start", True)):
            alike = [unit for unit in units if unit.submerged == submerged]
            free = {cell for unit in alike if unit.at == NOWHERE or submerged for cell in starting_cells(battle, unit)}
            cells = sorted(free | {unit.at for unit in alike if unit.at != NOWHERE})
            zones.append(Zone(f"{words}: {side}", tuple(map(hex_of, cells)), side=index, filled=not submerged))
    zones += objective_zones(situation(battle))
    sea = hex_map(battle.chart)
    return Board(battle.title, *sea.size, hexes=sea, zones=tuple(zone for zone in zones if zone.hexes))


def _chart(battle: Battle) -> dict[str, Any]:
    width, height = (length + 2 for length in _LAYOUT.size(battle.sea.grid))
    return {
        "size": (width, height),
        "hex_mm": HEX_MM,
        "tile": _TILE_MM,
        "tiles": (ceil(width / _TILE_MM[0]), ceil(height / _TILE_MM[1])),
        "layout": _LAYOUT,
        "hexes": [(hex_of(cell), label(cell), terrain.value) for cell, terrain in battle.sea.terrain.items()],
        "zones": [(zone, sorted(_LAYOUT.border(set(zone.hexes)))) for zone in opening_board(battle).zones],
    }


def _alike(units: Sequence[Unit]) -> list[list[Unit]]:
    """A ship has a card to itself. Like aircraft or troops share one."""
    return [list(like) for _, like in groupby(units, lambda u: (u.is_ship and u.id, u.type, u.aboard, u.mounts))]


def _sheet(fleets: Sequence[tuple[str, Muster]], book: Rulebook, served: bool, **context: Any) -> str:
    tables = [card for card in reference(book) if card.title in ("Attacks", book.ship_damage.name)]
    return sheet_template("fleet/kit.html").render(
        context,
        game="fleet",
        game_title="StarMarines: Ships",
        fleets=fleets,
        tables=tables,
        alike=_alike,
        glyph=glyph,
        contact=CONTACT,
        traits_of=traits_of,
        credit=f"{HOUSE_NOTICE} This is an unofficial aid.",
        served=served,
    )
