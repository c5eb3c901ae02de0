"""A battle as its file holds it, checked and set up."""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.board.regions import MapError, find_cell
from sixfold.dice.stream import Stream
from sixfold.engine.objectives.entries import Recruit, SideOrders, plan_mission
from sixfold.engine.objectives.mission import Fate, Mission
from sixfold.engine.rules.game import OVERSEER, WATCHER, Name, Report, Scenario
from sixfold.engine.rules.scenes import DRAW
from sixfold.engine.view.drawing import Card
from sixfold.games.fleet.battle.classic_victories import Victory, VictoryTerms, as_objectives
from sixfold.games.fleet.battle.deployment import place_at_start, starting_cells
from sixfold.games.fleet.battle.state import MOST_TURNS, Battle, SideSetup
from sixfold.games.fleet.battle.victory import briefing, is_fleet_action
from sixfold.games.fleet.fleets.at_random import random_fleet, random_garrison
from sixfold.games.fleet.fleets.cards import fleet_card, fleet_fields, house_card, summarise
from sixfold.games.fleet.fleets.design import Fleet, Points
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.rulebook import Rulebook, TargetType, key_of
from sixfold.games.fleet.sea import EAST, MOST_COLUMNS, MOST_ROWS, WEST, Area, Chart, Terrain, label, sea_of
from sixfold.games.fleet.units import Unit
from sixfold.inputs.convert import OWN_FILE, also
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import fold

_START_ROWS = 8
_DRAWS = 100  # tries at a random fleet that has what the victory needs


class Block(Struct, frozen=True, kw_only=True):
    """Columns and rows, each as "3" or "10-15". One that is left out keeps its usual span."""

    columns: Annotated[Name, also("column")] = ""
    rows: Annotated[Name, also("row")] = ""

    def area(self, chart: Chart, usual: Area) -> Area:
        columns = _span(self.columns, "columns", chart.columns) if self.columns else usual.columns
        return Area(columns, _span(self.rows, "rows", chart.rows) if self.rows else usual.rows)


class Patch(Block, frozen=True, kw_only=True):
    terrain: Annotated[Terrain, also("ground")]


class MapEntry(Struct, frozen=True, kw_only=True):
    columns: Annotated[int, Meta(ge=6, le=MOST_COLUMNS)] = 24
    rows: Annotated[int, Meta(ge=4, le=MOST_ROWS)] = 16
    areas: Annotated[tuple[Patch, ...], Meta(max_length=200)] = ()

    def chart(self) -> Chart:
        bare, areas = Chart(self.columns, self.rows), []
        for index, patch in enumerate(self.areas):
            with inside("map", "areas", index):
                areas.append((patch.terrain, patch.area(bare, Area((0, self.columns - 1), (0, self.rows - 1)))))
        return Chart(self.columns, self.rows, tuple(areas))


class Side(SideOrders, frozen=True, kw_only=True):
    """With no `fleet`, it gets a random one of its `race` for its `points`; another `seed` gives another."""

    name: Name
    fleet: Annotated[Fleet | None, OWN_FILE] = None
    points: Points = 0
    submarine_points: Annotated[int, Meta(ge=0)] | None = None
    race: Name = ""
    seed: int = 0
    defending: bool = False
    start: Block = Block()
    submarine_start: Block = Block()


class BattleScenario(Scenario, frozen=True, kw_only=True):
    """A sea battle.

    The first side starts in the west. The sides list their own objectives, or else `victory` gives them: the first
    side must get `needed` `runners` across or take so many `objectives`.
    """

    map: MapEntry = MapEntry()
    victory: Victory = Victory.ATTRITION
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)] = 12
    needed: Annotated[int, Meta(ge=1, le=99)] = 1
    runners: Name = ""
    objectives: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=2)]


def set_up(scenario: BattleScenario, book: Rulebook) -> Battle:
    return _battle(scenario, book, musters(scenario, book))


def report(scenario: BattleScenario, book: Rulebook) -> Report:
    fleets = musters(scenario, book)
    battle = _battle(scenario, book, fleets)
    pairs = list(zip(scenario.sides, fleets, strict=True))
    cards = [
        fleet_card(f"{side.name}: {fleet.race_name}, {fleet.cost} points", fleet.units, index)
        for index, (side, fleet) in enumerate(pairs)
    ]
    terms = ("Map", f"{battle.chart.columns} by {battle.chart.rows}"), ("Victory", briefing(battle))
    sides = [{"name": side.name, **fleet_fields(fleet)} for side, fleet in pairs]
    fields = {"kind": scenario.kind, "victory": scenario.victory, "sides": sides}
    remarks = [(side.name, text) for side, fleet in pairs for text in fleet.review.remarks]
    return Report(battle.title, [Card("Battle", ("Item", "Value"), (*terms, *remarks)), *cards, house_card()], fields)


def musters(scenario: BattleScenario, book: Rulebook) -> list[Muster]:
    """Both fleets, each checked against its side's limits."""
    fleets, taken = [], [DRAW, OVERSEER.id, fold(WATCHER.title), ""]
    runner = _runner(scenario, book)
    for index, side in enumerate(scenario.sides):
        with inside("sides", index):
            if fold(side.name) in taken:
                raise InputError(f"{quoted(side.name)} cannot be this side's name; choose another", ("name",))
            taken.append(fold(side.name))
            fleets.append(_muster(scenario, book, runner, index))
    return fleets


def starts_fit(scenario: BattleScenario, fleet: Muster, index: int) -> bool:
    """Whether each unit that a side's fleet fixes to a hex can start there."""
    chart = scenario.map.chart()
    sea, hidden = sea_of(chart), set(_force(chart, scenario.sides[index], fleet.race, index).submarine_start.cells())
    placed = ((unit, sea.find(fleet.starts[unit.id].zfill(4))) for unit in fleet.units if unit.id in fleet.starts)
    return all(cell in sea.ground(unit) and (cell in hidden or not unit.submerged) for unit, cell in placed)


def _muster(scenario: BattleScenario, book: Rulebook, runner: str, index: int) -> Muster:
    side, landing = scenario.sides[index], scenario.victory is Victory.OBJECTIVES
    if side.fleet and side.race:
        raise InputError('"race" is for a random fleet; a fleet names its own', ("race",))
    if not side.fleet and not side.points:
        raise InputError('give a "fleet", or "points" for a random one')
    with inside("fleet" if side.fleet else "race" if side.race else "points"):
        fleet = side.fleet or _random(scenario, book, runner, index)
        if fleet.rules and not scenario.rules:
            raise InputError("this fleet has house rules; put them under the scenario's own rules too", ("rules",))
        muster = Muster(fleet, book, side.name, "AB"[index])
        summarise(muster).refuse_if_illegal()
    if side.points and not muster.fits(book.budget(muster.race, side.points)):
        raise InputError(muster.overspent(side.points), ("points",))
    boats = sum(unit.cost for unit in muster.units if unit.dives)
    if side.submarine_points is not None and not muster.fits(side.submarine_points, submarines_only=True):
        cause = f"the fleet spends {boats} points on submarines, and the limit is {side.submarine_points}"
        raise InputError(cause, ("submarine_points",))
    defending = bool(index) if landing else side.defending
    if book.races[muster.race].defends_only and not defending and any(unit.is_ship for unit in muster.units):
        advice = "they never invade" if landing else 'if they are, write "defending = true"'
        raise InputError(f"the {muster.race_name} use ships only when defending their own planet; {advice}")
    return muster


def _random(scenario: BattleScenario, book: Rulebook, runner: str, index: int) -> Fleet:
    side, landing = scenario.sides[index], scenario.victory is Victory.OBJECTIVES
    rng, race = Stream(side.seed, "fleet", index), side.race or Fleet().race
    if landing and index:
        return random_garrison(book, race, side.points, rng)
    for _ in range(_DRAWS):
        fleet = random_fleet(book, race, side.points, rng, landing, side.submarine_points)
        if _can_win(scenario, runner, Muster(fleet, book).units, index):
            break
    return fleet


def _can_win(scenario: BattleScenario, runner: str, units: Sequence[Unit], index: int) -> bool:
    """Whether a random fleet has the units that the kind of victory asks of its side."""
    if scenario.victory is Victory.CARRIERS:
        return any(unit.carrier for unit in units)
    if scenario.victory is Victory.OBJECTIVES:
        return sum(unit.element is TargetType.LAND for unit in units) >= scenario.needed
    return bool(index) or not runner or sum(unit.type == runner for unit in units) >= scenario.needed


def _battle(scenario: BattleScenario, book: Rulebook, fleets: Sequence[Muster]) -> Battle:
    chart = scenario.map.chart()
    west, east = (_force(chart, side, fleets[index].race, index) for index, side in enumerate(scenario.sides))
    units = [unit for fleet in fleets for unit in fleet.units]
    terms, mission = _terms(scenario, book, chart), _mission(scenario, chart, units)
    if terms.victory is not Victory.ATTRITION:
        mission.objectives = as_objectives(terms, mission.sides, units, sea_of(chart))
    battle = Battle(
        title=scenario.title or "Sea battle", chart=chart, mission=mission, forces=(west, east), units=units
    )
    for index, fleet in enumerate(fleets):
        for unit in (unit for unit in fleet.units if not unit.aboard):
            with inside("sides", index, "fleet", *fleet.paths[unit.id]):
                _check_start(battle, unit, fleet.starts.get(unit.id, ""))
    _check_it_can_be_won(battle, terms, book)
    for unit in (unit for unit in units if mission.reinforcement_of(unit.id)):
        unit.fate, unit.submerged = Fate.RESERVE, False
    return battle


def _mission(scenario: BattleScenario, chart: Chart, units: Sequence[Unit]) -> Mission:
    sea = sea_of(chart)
    for index, side in enumerate(scenario.sides):
        if side.objectives and scenario.victory is not Victory.ATTRITION:
            raise InputError('give the sides objectives or set "victory", not both', ("sides", index, "objectives"))
    recruits = [
        Recruit(u.id, u.side, (u.name, u.type_name), sea.ground(u), not u.flies, u.dives and not u.surfaces, u.aboard)
        for u in units
    ]
    return plan_mission({side.name: side for side in scenario.sides}, recruits, sea, scenario.turns)


def _check_start(battle: Battle, unit: Unit, written: str) -> None:
    """A unit whose entry names a hex is placed there."""
    allowed = starting_cells(battle, unit)
    if not written:
        if not any(cell in battle.ground(unit) for cell in allowed):
            raise InputError(f"{unit.name} has nowhere to start: the map has no hex that it can enter")
        return
    with inside("at"):
        if battle.mission.reinforcement_of(unit.id):
            raise InputError(f"{unit.name} is a reinforcement, so it cannot start on the map")
        cell = find_cell(battle.sea, written)
        if cell not in (allowed if unit.submerged else battle.ground(unit)):
            why = "outside its side's submarine_start" if unit.submerged else "the wrong terrain"
            raise MapError(f"{unit.name} cannot start at {written}, which is {why}", hexes=[label(cell)])
    place_at_start(battle, unit, cell)


def usual_start(chart: Chart, index: int) -> Area:
    top = max((chart.rows - _START_ROWS) // 2, 0)
    return Area(
        (chart.columns - 2, chart.columns - 1) if index else (0, 1), (top, min(top + _START_ROWS, chart.rows) - 1)
    )


def _force(chart: Chart, side: Side, race: str, index: int) -> SideSetup:
    with inside("sides", index, "start"):
        start = side.start.area(chart, usual_start(chart, index))
    with inside("sides", index, "submarine_start"):
        return SideSetup(side.name, race, WEST if index else EAST, start, side.submarine_start.area(chart, start))


def _runner(scenario: BattleScenario, book: Rulebook) -> str:
    with inside("runners"):
        return scenario.runners and key_of("ship type", book.ships, scenario.runners)


def _terms(scenario: BattleScenario, book: Rulebook, chart: Chart) -> VictoryTerms:
    for field, victory in (("runners", Victory.ESCAPE), ("objectives", Victory.OBJECTIVES)):
        if bool(getattr(scenario, field)) != (scenario.victory is victory):
            raise InputError(f'"{field}" and victory = "{victory}" go together', (field,))
    runner, objectives = _runner(scenario, book), []
    for index, written in enumerate(scenario.objectives):
        with inside("objectives", index):
            if (cell := find_cell(sea_of(chart), written)) not in sea_of(chart).land or cell in objectives:
                raise MapError(f"an objective is a land hex, named once, and {written} is not", hexes=[label(cell)])
        objectives.append(cell)
    return VictoryTerms(scenario.victory, scenario.turns, scenario.needed, runner, tuple(objectives))


def _check_it_can_be_won(battle: Battle, terms: VictoryTerms, book: Rulebook) -> None:
    if terms.victory in (Victory.ESCAPE, Victory.OBJECTIVES):
        units = len(battle.mission.objectives[0].units)
        has = {"objectives": len(terms.places), "land units": units}
        if terms.runner:
            has = {f"ships of the type {book.ships[terms.runner].name}": units}
        for what, count in has.items():
            if count < terms.needed:
                raise InputError(f"the first side needs {terms.needed} {what}, and has {count}", ("needed",))
    for index, side in enumerate(battle.sides if is_fleet_action(battle.mission) else ()):
        if not any(unit.is_ship and not unit.submerged for unit in battle.of(side)):
            raise InputError("this battle needs a surface ship on each side", ("sides", index))
        if terms.victory is Victory.CARRIERS and not any(unit.carrier for unit in battle.of(side)):
            raise InputError("this battle needs a carrier on each side", ("sides", index))


def _span(written: str, field: str, count: int) -> tuple[int, int]:
    ends = re.fullmatch(r"([0-9]{1,3})(?: ?(?:[-–—]|to) ?([0-9]{1,3}))?", written)
    if not ends or not int(ends[1]) <= int(ends[2] or ends[1]) < count:
        raise InputError(f'{quoted(written)} is not a span such as "2-3", from 0 to {count - 1}', (field,))
    return int(ends[1]), int(ends[2] or ends[1])
