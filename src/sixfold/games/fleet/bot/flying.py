"""Flying: strikes, patrols, sonar sweeps and the way home."""

from collections.abc import Sequence

from sixfold.board.cell_sets import Cell
from sixfold.games.fleet.battle.legal_moves import Move, MoveKind, decks, flight
from sixfold.games.fleet.battle.movement import Steer
from sixfold.games.fleet.battle.overwatch import MarkOverwatch, UnitMount, only_anti_air
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.submarine_search import sweep_score, torpedo_run
from sixfold.games.fleet.bot.values import best_target, expected_hits
from sixfold.games.fleet.rulebook import TargetType
from sixfold.games.fleet.sea import RANGE
from sixfold.games.fleet.units import Unit

_PATROL = 14  # how far from its ships a fighter goes after aircraft


def fly(plan: Plan, prompt: Steer) -> Move:
    rules, battle, unit, hold = plan.rules, plan.battle, prompt.unit, prompt.moves[0]
    if (errand := plan.errand(unit)) and errand.urgent and not (unit.aboard and errand.withdraws):
        return _to(prompt, max(_cells(prompt), key=lambda cell: errand.hex_value(plan.now, cell)))
    guns = [unit.mounts[number].gun for number in unit.working()]
    homes = decks(battle, unit) if unit.load and not guns else []
    if not guns and unit.aboard:
        return hold
    if unit.sonar and battle.hidden_enemies(unit.side) and not homes:
        moves = flights(prompt)
        return torpedo_run(battle, unit, moves) or max(moves, key=sweep_score(plan, unit))
    target = best_target(plan, unit, guns)
    if target and target.flies and all(RANGE[target.at - u.at] > _PATROL for u in battle.of(unit.side) if u.is_ship):
        target = None
    if target:
        reach = min(len(row) for gun in guns if (row := expected_hits(rules, gun, target))) - 1
        return _strike(battle, prompt, target, reach)
    if not guns and (landing := next((move for move in prompt.moves if move.way is MoveKind.LAND), None)):
        return landing
    ships = homes or [ship for ship in battle.of(unit.side) if ship.is_ship and ship.exposed]
    if unit.aboard or not ships:
        return hold
    home = min(ships, key=lambda ship: (not plan.is_key(ship), RANGE[ship.at - unit.at]))
    return _to(prompt, min(_cells(prompt), key=lambda cell: RANGE[home.at - cell]))


def flights(prompt: Steer) -> list[Move]:
    """The moves that leave an aircraft in the air."""
    return [*map(flight, prompt.airspace), *([] if prompt.unit.aboard else prompt.moves[:1])]


def _cells(prompt: Steer) -> Sequence[Cell]:
    return prompt.airspace if prompt.unit.aboard else [prompt.unit.at, *prompt.airspace]


def _to(prompt: Steer, cell: Cell) -> Move:
    return prompt.moves[0] if cell == prompt.unit.at and not prompt.unit.aboard else flight(cell)


def _strike(battle: Battle, prompt: Steer, target: Unit, reach: int) -> Move:
    """Attack if the target is sure to be in range. Otherwise wait as near as it can, outside the flak."""
    unit, at = prompt.unit, target.at
    flak = {
        (enemy.at, mount.gun.range)
        for enemy in battle.targets(unit.side)
        for mount in enemy.mounts
        if TargetType.AIR in mount.gun.targets and not (mount.wrecked or mount.spent or enemy.flies)
    }
    slip = target.speed if battle.moves_made(target.side) < battle.turn and not target.flies else 0
    ready = RANGE[at - unit.at] <= unit.speed + reach and (slip <= reach or battle.turn == battle.mission.last_round)
    nearest = max(RANGE[at - unit.at] - unit.speed, 0)
    farthest = reach if ready else nearest + (7 if nearest < 7 else 1)

    crowded = {other.at for other in battle.units if other.exposed and other is not unit}

    def risk(cell: Cell) -> float:
        exposure = sum(RANGE[enemy - cell] <= span + (0 if ready else 1) for enemy, span in flak)
        return RANGE[at - cell] + 1.2 * (cell in crowded and not ready) + exposure * (1.5 if ready else 9)

    return _to(prompt, min((c for c in _cells(prompt) if RANGE[at - c] <= farthest), key=risk, default=unit.at))


def choose_overwatch(battle: Battle, prompt: MarkOverwatch) -> Sequence[UnitMount]:
    """Ships' anti-air always waits. A weapon that can also hit ships waits only when none is coming into range."""
    ships = [enemy for enemy in battle.targets(prompt.posts[0][0].side) if enemy.is_ship]

    def idle(post: UnitMount) -> bool:
        unit, number = post
        return all(RANGE[ship.at - unit.at] > unit.mounts[number].gun.range + unit.speed for ship in ships)

    return [post for post in prompt.posts if not post[0].flies and (only_anti_air(post) or idle(post))]
