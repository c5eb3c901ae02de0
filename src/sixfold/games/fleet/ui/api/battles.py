"""A stock scenario with other fleets and other waters."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from sixfold.dice.stream import Stream, fresh_seed
from sixfold.engine.registry import game_type
from sixfold.engine.rules.designs import written
from sixfold.files import documents
from sixfold.files.documents import HouseRules, Playable
from sixfold.games.fleet.battle.classic_victories import Victory
from sixfold.games.fleet.fleets.design import MOST_POINTS, Fleet, Points, unplaced
from sixfold.games.fleet.fleets.task_force import task_force
from sixfold.games.fleet.random_maps import charted
from sixfold.games.fleet.rulebook import Rulebook, TargetType, key_of
from sixfold.games.fleet.scenario import BattleScenario, Block, MapEntry, Side, musters, starts_fit
from sixfold.games.fleet.sea import Area
from sixfold.games.fleet.ui.api.builder import GAME, Build, rulebook
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key

_LEAST_ENEMY = 16  # points: enough for a ship that can hunt a submarine


class Choice(NamedTuple):
    """A side's own `fleet`, or a random one of a `race`, or with neither the scenario's. `points` is its budget."""

    fleet: Build | None = None
    race: str = ""
    points: int | str = 0


def stock_battles() -> dict[str, BattleScenario]:
    scenarios = {id: documents.stock_scenario(id).scenario for id in (f"{GAME}/{n}" for n in game_type(GAME).stock)}
    return {id: scenario for id, scenario in scenarios.items() if isinstance(scenario, BattleScenario)}


def arrange_battle(
    scenario: str,
    sides: Sequence[Choice] = (Choice(), Choice()),
    *,
    waters: str = "",
    columns: int | str = "",
    rows: int | str = "",
    seed: int | None = None,
    rules: HouseRules = None,
    **fields: object,
) -> Playable:
    """`waters` may be "islands" or "strait". `seed` draws them and any random fleet. `fields` are a scenario file's."""
    battles, seed = stock_battles(), fresh_seed() if seed is None else seed
    stock = battles[find_key("scenario", scenario, battles)]
    if len(sides) != len(stock.sides):
        raise InputError(f"a battle has {len(stock.sides)} sides, not {len(sides)}")
    own_rules = (choice.fleet.design.rules for choice in sides if choice.fleet)
    overrides = documents.given_rules(rules, GAME) or next(filter(None, own_rules), {})
    with inside("map"):
        size = convert({"columns": columns or stock.map.columns, "rows": rows or stock.map.rows}, MapEntry)
        if waters and stock.map.areas:
            raise InputError(f"{stock.title} is fought over its own coast")
        if stock.map.areas and (size.columns < stock.map.columns or size.rows < stock.map.rows):
            least = f"{stock.map.columns} columns and {stock.map.rows} rows"
            field = "columns" if size.columns < stock.map.columns else "rows"
            raise InputError(f"the coast of {stock.title} needs at least {least}", (field,))
        map = charted(waters, size, Stream(seed, "waters")) if waters else replace(size, areas=stock.map.areas)
    arranged = []
    for index, choice in enumerate(sides):
        with inside("sides", index):
            side = _side(stock, index, choice, rulebook(overrides), seed)
            starts = {name: _fitted(getattr(side, name), stock.map, size) for name in ("start", "submarine_start")}
            arranged.append(replace(side, **starts))
    battle = _suited(replace(stock, map=map, sides=tuple(arranged), rules=dict(overrides)), rulebook(overrides))
    data: dict[str, Any] = written(battle)
    data |= {field: value for field, value in fields.items() if value != ""}
    return documents.build_scenario(data | {"rules": overrides}, documents.among({}))


def suited_battle(made: Build) -> tuple[str, int, int]:
    """A stock scenario that the fleet can fight, its side there, and the points of a fitting enemy."""
    units, race = made.muster.units, made.muster.book.races[made.muster.race]
    troops = [unit for unit in units if unit.element is TargetType.LAND]
    if not troops and any(unit.is_ship and not unit.submerged for unit in units):
        scenario, side = "fleet/action", 0
    elif not troops and any(unit.dives for unit in units):
        scenario, side = "fleet/submarine-hunt", 0
    else:
        invades = troops and all(unit.aboard for unit in troops) and not race.defends_only
        scenario, side = "fleet/landing", 0 if invades else 1
    usual = stock_battles()[scenario].sides
    return scenario, side, min(max(made.cost * usual[1 - side].points // usual[side].points, _LEAST_ENEMY), MOST_POINTS)


def _fitted(block: Block, usual: MapEntry, size: MapEntry) -> Block:
    """An area that runs off a smaller map keeps its place in proportion."""
    area, spans = block.area(usual.chart(), Area((0, 0), (0, 0))), {}
    for name, (first, last) in (("columns", area.columns), ("rows", area.rows)):
        was, now = getattr(usual, name), getattr(size, name)
        if last >= now:
            spans[name] = f"{first * now // was}-{(last + 1) * now // was - 1}"
    return replace(block, **spans)


def _suited(battle: BattleScenario, book: Rulebook) -> BattleScenario:
    """The battle, asking no more of the first side than its fleet can do, and with no unit fixed where it cannot be."""
    fleets = musters(battle, book)
    units = fleets[0].units
    able = [unit for unit in units if unit.element is TargetType.LAND] if battle.objectives else []
    if battle.runners:
        runner = key_of("ship type", book.ships, battle.runners)
        able = [unit for unit in units if unit.type == runner]
        if not able and book.ships[runner].dives and (boat := next((unit for unit in units if unit.dives), None)):
            able, battle = [unit for unit in units if unit.type == boat.type], replace(battle, runners=boat.type_name)
    battle = replace(battle, needed=min(battle.needed, len(able) or battle.needed))
    for index, fleet in enumerate(fleets):
        if fleet.starts and not starts_fit(battle, fleet, index):
            sides = list(battle.sides)
            sides[index] = replace(sides[index], fleet=unplaced(fleet.fleet))
            battle = replace(battle, sides=tuple(sides))
    return battle


def _side(stock: BattleScenario, index: int, choice: Choice, book: Rulebook, seed: int) -> Side:
    side = stock.sides[index]
    with inside("points"):
        points: int = convert([choice.points or 0], tuple[Points, ...])[0]
    points = points or (side.points if choice.race and not choice.fleet else 0)
    share = side.submarine_points
    side = replace(side, points=points, submarine_points=share * points // side.points if share and points else None)
    if choice.fleet:
        fleet = choice.fleet.design
    elif not choice.race:
        return side
    elif stock.victory is Victory.OBJECTIVES:
        return replace(side, fleet=None, race=choice.race, seed=seed)
    else:
        fleet = _at_random(stock, index, choice.race, side, book, Stream(seed, "fleet", index))
    return replace(side, fleet=fleet, defending=book.races[key_of("race", book.races, fleet.race)].defends_only)


def _at_random(stock: BattleScenario, index: int, race: str, side: Side, book: Rulebook, rng: Stream) -> Fleet:
    """It keeps the ships that the scenario is about: runners, carriers, submarines, and one that can hunt them."""
    runner = stock.runners and key_of("ship type", book.ships, stock.runners)
    ships = (stock.sides[index].fleet or Fleet()).ships
    typed = [(entry, key, book.ships[key]) for entry in ships for key in [key_of("ship type", book.ships, entry.type)]]
    core = [entry for entry, key, ship in typed if key == runner or ship.aircraft or ship.dives]
    if index and runner and book.ships[runner].dives:
        core += [entry for entry, _, ship in typed if ship.sonar][:1]
    return task_force(book, race, side.points, core, rng, side.submarine_points)
