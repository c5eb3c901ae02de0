"""A stock scenario with other fleets and other waters."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from sixfold.dice.stream import Stream, fresh_seed
from sixfold.engine.registry import game_type
from sixfold.engine.rules.designs import written
from sixfold.files import documents
from sixfold.files.documents import HouseRules, Playable
from sixfold.games.fleet.battle.state import Victory
from sixfold.games.fleet.fleets.design import Fleet, Points
from sixfold.games.fleet.fleets.task_force import task_force
from sixfold.games.fleet.random_maps import charted
from sixfold.games.fleet.rulebook import Rulebook, key_of
from sixfold.games.fleet.scenario import BattleScenario, MapEntry, Side
from sixfold.games.fleet.ui.api.builder import GAME, Build, rulebook
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key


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
        map = charted(waters, size, Stream(seed, "waters")) if waters else replace(size, areas=stock.map.areas)
    arranged = []
    for index, choice in enumerate(sides):
        with inside("sides", index):
            arranged.append(_side(stock, index, choice, rulebook(overrides), seed))
    data: dict[str, Any] = written(replace(stock, map=map, sides=tuple(arranged)))
    data |= {field: value for field, value in fields.items() if value != ""}
    return documents.build_scenario(data | {"rules": overrides}, documents.among({}))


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
        fleet = _at_random(stock, index, choice.race, points, book, Stream(seed, "fleet", index))
    return replace(side, fleet=fleet, defending=book.races[key_of("race", book.races, fleet.race)].defends_only)


def _at_random(stock: BattleScenario, index: int, race: str, points: int, book: Rulebook, rng: Stream) -> Fleet:
    """It keeps the ships that the scenario is about: runners, carriers, submarines, and one that can hunt them."""
    runner = stock.runners and key_of("ship type", book.ships, stock.runners)
    ships = (stock.sides[index].fleet or Fleet()).ships
    typed = [(entry, key, book.ships[key]) for entry in ships for key in [key_of("ship type", book.ships, entry.type)]]
    core = [entry for entry, key, ship in typed if key == runner or ship.aircraft or ship.dives]
    if index and runner and book.ships[runner].dives:
        core += [entry for entry, _, ship in typed if ship.sonar][:1]
    return task_force(book, race, points, core, rng)
