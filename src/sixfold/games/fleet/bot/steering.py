"""Steering ships and land units."""

from collections.abc import Sequence

from sixfold.board.cell_sets import Cell
from sixfold.dice.stream import Stream
from sixfold.games.fleet.battle.legal_moves import Move, MoveKind
from sixfold.games.fleet.battle.state import Battle, Victory
from sixfold.games.fleet.bot.gunfight import Score, engage
from sixfold.games.fleet.bot.submarine_search import sweep_score, torpedo_run
from sixfold.games.fleet.bot.values import (
    beachhead,
    best_target,
    carries_troops,
    distance_to,
    expected_hits,
    is_decisive,
)
from sixfold.games.fleet.rulebook import Rulebook, TargetType
from sixfold.games.fleet.sea import RANGE, STEP, distances
from sixfold.games.fleet.units import Arc, Gun, Unit

_LOST = 99  # the distance given to a hex with no route to the goal
_ALARM = 13  # an escort leaves its station to attack an enemy this near to the ship that it guards
_SCREEN = (1, 5, 2, 4)  # hexsides from the heading
_SAFE = 20
_ELBOW_ROOM = 0.06


def steer(rules: Rulebook, battle: Battle, unit: Unit, moves: Sequence[Move], rng: Stream) -> Move:
    if unit.surfaces and moves[-1].way in (MoveKind.SURFACE, MoveKind.DIVE):
        if _wants_the_surface(rules, battle, unit) == unit.submerged:
            return moves[-1]
        moves = moves[:-1]
    if moves[-1].path == (unit.at,):
        moves = [*moves[1:], moves[0]]  # aground: other things being equal, keep turning
    if battle.is_runner(unit):
        return max(moves, key=_run(battle, unit, rng))
    if battle.goal.objectives and (not unit.is_ship or carries_troops(battle, unit)) and (to := _march(battle, unit)):
        return max(moves, key=_toward(battle, unit, to))
    hunted = bool(battle.hidden_enemies(unit.side))
    if hunted and (run := torpedo_run(battle, unit, moves)):
        return run
    score = _warship(rules, battle, unit, hunted)
    # Stacking is free, but a fleet that spreads out is easier to follow on the map.
    crowded = {other.at for other in battle.units if other.exposed and other is not unit and not other.flies}
    return max(moves, key=lambda move: score(move) - _ELBOW_ROOM * (move.to in crowded))


def _warship(rules: Rulebook, battle: Battle, unit: Unit, hunted: bool) -> Score:
    mounts = [unit.mounts[number] for number in unit.working() if unit.mounts[number].tube >= unit.submerged]
    battery: dict[tuple[Gun, Arc], int] = {}
    for mount in mounts:
        battery[mount.gun, mount.arc] = battery.get((mount.gun, mount.arc), 0) + 1
    target = None if unit.carrier else best_target(rules, battle, unit, [mount.gun for mount in mounts])
    wards = [] if unit.submerged else [u for u in battle.of(unit.side) if u.is_ship and is_decisive(battle, u)]
    screening = bool(wards) and not unit.carrier and _needs_a_screen(battle, unit.side)
    if target and not (screening and min(RANGE[target.at - ward.at] for ward in wards) > _ALARM):
        return engage(rules, battle, unit, battery, target)
    if hunted and unit.sonar:
        return sweep_score(battle, unit)
    if screening:
        lead = min(wards, key=lambda ward: RANGE[ward.at - unit.at])
        # Each escort keeps to one side of the ship that it guards, so that its beam weapons cover that ship.
        heading, place = battle.force(unit.side).heading, _SCREEN[int(unit.id[1:]) % len(_SCREEN)]
        ahead = lead.speed * battle.is_runner(lead) * STEP[heading]
        return _near(battle, unit, lead.at + ahead + STEP[(heading + place) % 6], heading)
    return _keep_away(battle, unit)


def _near(battle: Battle, unit: Unit, mark: Cell, heading: int) -> Score:
    to_mark, beyond = distance_to(battle, unit, mark), distance_to(battle, unit, mark + 2 * STEP[heading])
    return lambda move: -to_mark(move.to) - 0.3 * beyond(move.to + STEP[move.facing])


def _needs_a_screen(battle: Battle, side: str) -> bool:
    """Whether escorts stay close. A convoy's always do; a carrier's do while submarines or aircraft threaten it."""
    if battle.goal.victory is not Victory.CARRIERS:
        return battle.goal.victory is Victory.ESCAPE
    aircraft = (unit for unit in battle.of(battle.enemy(side)) if unit.flies)
    return bool(battle.hidden_enemies(side)) or any(
        TargetType.SHIPS in m.gun.targets for unit in aircraft for m in unit.mounts
    )


def _keep_away(battle: Battle, unit: Unit) -> Score:
    water = battle.ground(unit)
    threats = [enemy.at for enemy in battle.targets(unit.side) if not enemy.flies]
    nearest = min(threats, key=lambda cell: RANGE[cell - unit.at], default=None)
    if nearest is None or unit.submerged:
        return lambda move: -len(move.path)
    # A carrier stays well out of gun range, but near enough for its aircraft to make a second strike.
    return lambda move: -abs(RANGE[nearest - move.to] - _SAFE) - 1.5 * (move.to + STEP[move.facing] not in water)


def _toward(battle: Battle, unit: Unit, goals: tuple[Cell, ...]) -> Score:
    steps = distances(battle.ground(unit), goals)
    if not unit.is_ship:
        return lambda move: -steps.get(move.to, _LOST)

    def score(move: Move) -> float:
        left = steps.get(move.to, _LOST)
        return -left - 0.4 * (steps.get(move.to + STEP[move.facing], left + 2) - left + 1) if left else 0

    return score


def _run(battle: Battle, unit: Unit, rng: Stream) -> Score:
    """Rate moves toward the far edge. A submarine also zigzags, keeps away from sonar and dodges attacks."""
    water = battle.ground(unit)
    exits = tuple(cell for cell in battle.exits() if cell in water)
    progress = _toward(battle, unit, exits)
    slack = (battle.goal.turns - battle.turn) * unit.speed - distances(water, exits).get(unit.at, 0)
    if not unit.submerged or slack < 2:
        return progress
    ears = [enemy.at for enemy in battle.targets(unit.side) if enemy.sonar]
    heard_at = [cell for cell in battle.contacts(battle.enemy(unit.side)) if RANGE[cell - unit.at] <= 1]
    pounced = any(RANGE[ear - cell] <= 1 for ear in ears for cell in heard_at)
    expected_at = unit.at + unit.speed * STEP[battle.force(unit.side).heading]

    def score(move: Move) -> float:
        heard = sum(RANGE[ear - move.to] <= 2 for ear in ears)
        risk = 2.5 * (RANGE[expected_at - move.to] <= 1) if pounced else 0.8 * heard
        return progress(move) + (9 if move.to in exits else rng.below(100) / 100 * (1 + 2 * pounced) - risk)

    return score


def open_objectives(battle: Battle, unit: Unit) -> tuple[Cell, ...]:
    """The objectives that no other land unit of its side stands on."""
    friends = [u.at for u in battle.of(unit.side) if u.element is TargetType.LAND and u.exposed and u is not unit]
    return tuple(cell for cell in battle.goal.objectives if cell not in friends or cell == unit.at)


def _march(battle: Battle, unit: Unit) -> tuple[Cell, ...]:
    """The hexes that a land unit, or a ship with troops aboard, makes for."""
    objectives = open_objectives(battle, unit)
    if not unit.is_ship:
        return objectives
    wanted = beachhead(battle)
    objective = wanted[int(unit.id[1:]) % len(wanted)]
    beaches = [cell for cell in battle.sea.beaches if cell in battle.ground(unit)]
    least = min((RANGE[cell - objective] for cell in beaches), default=0)
    return tuple(cell for cell in beaches if RANGE[cell - objective] <= least + 1)


def _wants_the_surface(rules: Rulebook, battle: Battle, boat: Unit) -> bool:
    """A submarine surfaces when its guns would do more harm than it would take, or when it has no torpedoes left."""
    guns = [boat.mounts[number].gun for number in boat.working() if not boat.mounts[number].tube]
    given = taken = 0.0
    for enemy in battle.targets(boat.side):
        distance = RANGE[enemy.at - boat.at]
        given = max(
            given, sum(row[distance] for gun in guns if distance < len(row := expected_hits(rules, gun, enemy)))
        )
        rows = (expected_hits(rules, enemy.mounts[number].gun, boat) for number in enemy.working())
        taken += sum(row[-1] for row in rows if row and distance - enemy.speed < len(row))
    return not battle.is_runner(boat) and (given > taken or (bool(guns) and not boat.torpedoes))
