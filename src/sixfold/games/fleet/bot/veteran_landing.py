"""The `veteran` in a landing: how it brings troops to a beach, and how it meets the enemy's."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from math import ceil

from sixfold.board.cell_sets import Cell
from sixfold.board.paths import cheapest_path
from sixfold.engine.objectives.mission import Goal
from sixfold.engine.objectives.valuation import Errand
from sixfold.engine.rules.bots import Advice
from sixfold.games.fleet.battle.legal_moves import ship_moves
from sixfold.games.fleet.battle.movement import Steer
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.bot.expected_fire import Position
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.values import shots_at
from sixfold.games.fleet.bot.veteran_convoy import gains_by_waiting
from sixfold.games.fleet.rulebook import TargetType
from sixfold.games.fleet.sea import RANGE, STEP, distances, label
from sixfold.games.fleet.units import NOWHERE, Unit

_GRAIN = 100  # a route's cost is in hundredths of a hit
_HASTE = (10, 50, 500)  # what a turn costs a route. It hurries no more than the deadline makes it
_SPARE_TURNS = 1
_SHELTER = 30  # the most fire that it will wait under
_APPROACH, _DETOUR = 20, 4  # hexes. These keep the search small on a large map
_ASHORE: Position = NOWHERE, 0


class LandingPlan(Plan):
    """A plan that knows which ships carry troops to an objective. With no such ship it is the regular bot's."""

    @cached_property
    def troopships(self) -> dict[str, Unit]:
        """Those of both sides, by id."""
        battle, enemy = self.battle, Plan(self.rules, self.battle, self.battle.enemy(self.side))
        holds = {unit.aboard for unit in battle.units if unit.element is TargetType.LAND}
        ships = (unit for unit in battle.units if unit.id in holds and unit.exposed)
        return {ship.id: ship for ship in ships if (self if ship.side == self.side else enemy).troops_errand(ship)}

    @cached_property
    def inbound(self) -> list[Unit]:
        """The enemy's troopships."""
        return [ship for ship in self.troopships.values() if ship.side != self.side]

    def value(self, unit: Unit) -> float:
        """Troops go down with their ship."""
        if unit.id not in self.troopships:
            return super().value(unit)
        cargo = self.battle.passengers(unit)
        return max(super().value(unit), unit.cost + sum(map(super().value, cargo)))

    def leeway(self, guard: Unit, post: Errand) -> int:
        """How many hexes a land unit can stray to meet a landing, and still be at its post before any enemy is."""
        battle = self.battle
        scoring = (*battle.mission.open(Goal.SCOUT), *(each for each in battle.mission.open(Goal.HOLD) if each.rounds))
        if guard.is_ship or post.leaves or not self.inbound or any(guard.id in each.units for each in scoring):
            return 0

        def turns(rival: Unit) -> int:
            hexes = max(RANGE[rival.at - post.cells[0]] - post.within, 0)
            speed = max(rival.speed, battle.unit(rival.aboard).speed if rival.aboard else 1)
            return ceil(hexes / max(speed, 1)) + bool(rival.aboard)

        enemies = (unit for unit in battle.of(battle.enemy(self.side)) if unit.at != NOWHERE)
        rivals = (unit for unit in enemies if unit.element is TargetType.LAND or (unit.is_ship and post.within))
        return max(min(post.by - battle.turn, *(turns(rival) - 1 for rival in rivals)), 0) * guard.speed


def land_troops(plan: LandingPlan, prompt: Steer) -> Advice | None:
    """Take the way in that draws the least fire and is still in time. With time in hand, let the escorts go first."""
    battle, ship = plan.battle, prompt.unit
    errand = plan.troops_errand(ship) if ship.id in plan.troopships else None
    if not errand or RANGE[errand.cells[0] - ship.at] > _APPROACH or ((own := plan.errand(ship)) and own.leaves):
        return None
    fire, marches, in_hand = _fire_on(plan, ship), _marches(battle, ship, errand), _turns_in_hand(plan, ship, errand)
    for haste in _HASTE:
        if not (route := _route(battle, ship, errand, marches, fire, haste)):
            return None
        beach, first = route[-1][0], route[0]
        if (slack := in_hand - len(route) - marches[beach]) >= 0:
            break
    sheltered = fire(ship.at) <= _SHELTER and fire(first[0]) > fire(ship.at) and not battle.hidden_enemies(plan.side)
    if slack > 0 and sheltered and gains_by_waiting(plan, ship, plan.troopships):
        return Advice(prompt.default(), "There is time in hand, so the troops wait while the escorts clear the way.")
    move = next(move for move in prompt.moves if move.is_plain and (move.to, move.facing) == first)
    return Advice(move, f"It makes for the beach at {label(beach)}, weighing the fire on the way against time.")


def _turns_in_hand(plan: Plan, ship: Unit, errand: Errand) -> int:
    """This turn and those after it, less any that the troops must spend holding their place."""
    troops = {unit.id for unit in plan.battle.passengers(ship)}
    holds = (each for each in plan.battle.mission.open(Goal.HOLD) if troops.intersection(each.units))
    holding = max((each.rounds - each.rounds_held for each in holds), default=1)
    return errand.by - plan.battle.turn + 2 - max(holding, 1) - _SPARE_TURNS


def _fire_on(plan: Plan, ship: Unit) -> Callable[[Cell], int]:
    """What a turn in each hex costs the ship, with the enemy where they are. No route avoids aircraft."""
    guns = [(enemy.at, row) for enemy in plan.targets if not enemy.flies for row in shots_at(plan.rules, enemy, ship)]

    @cache
    def fire(cell: Cell) -> int:
        return round(_GRAIN * sum(row[apart] for at, row in guns if (apart := RANGE[cell - at]) < len(row)))

    return fire


def _marches(battle: Battle, ship: Unit, errand: Errand) -> dict[Cell, int]:
    """By beach, the turns that the slowest troops aboard need from there to their place."""
    steps, held = distances(battle.sea.land, errand.cells), battle.held_by_enemy(ship.side)
    pace = min(max(unit.speed, 1) for unit in battle.passengers(ship) if unit.element is TargetType.LAND)
    marches = {}
    for beach in battle.sea.beaches:
        shore = (beach + step for step in STEP if beach + step in battle.sea.land and beach + step not in held)
        if hexes := [steps[cell] for cell in shore if cell in steps]:
            marches[beach] = ceil(max(min(hexes) - errand.within, 0) / pace)
    return marches


def _route(
    battle: Battle, ship: Unit, errand: Errand, marches: Mapping[Cell, int], fire: Callable[[Cell], int], haste: int
) -> list[Position]:
    """Where the ship ends each turn, up to a beach. It is empty if there is no way to one."""
    water, place, start = battle.ground(ship), errand.cells[0], (ship.at, ship.facing)
    farthest = RANGE[place - ship.at] + _DETOUR
    wrong_shore = set(battle.sea.beaches) - set(marches)  # troops would get off wherever the ship stops beside land

    def steps(position: Position) -> Iterator[tuple[Position, int]]:
        at, facing = position
        if at in marches:
            yield _ASHORE, haste * marches[at]
            return
        for move in ship_moves(water, at, facing, ship.speed):
            if RANGE[place - move.to] <= farthest and move.to not in wrong_shore:
                yield (move.to, move.facing), haste + fire(move.to)

    path = cheapest_path(start, _ASHORE, steps)
    return (path[1:-1] or [start]) if path else []
