"""Steering ships and land units."""

from collections.abc import Mapping, Sequence
from math import tanh

from sixfold.board.cell_sets import Cell
from sixfold.dice.stream import Stream
from sixfold.engine.objectives.mission import CROSSINGS, Goal
from sixfold.engine.objectives.valuation import Errand
from sixfold.games.fleet.battle.legal_moves import Move, MoveKind
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.bot.gunfight import Score, engage
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.submarine_search import sweep_score, torpedo_run
from sixfold.games.fleet.bot.values import best_target, distance_to, expected_hits
from sixfold.games.fleet.rulebook import Rulebook, TargetType
from sixfold.games.fleet.sea import RANGE, STEP, distances
from sixfold.games.fleet.units import Arc, Gun, Unit

_LOST = 99  # the distance given to a hex with no route to the goal
_ALARM = 13  # an escort leaves its station to attack an enemy this near to the ship that it guards
_SCREEN = (1, 5, 2, 4)  # hexsides from the heading
_SAFE = 20
_ELBOW_ROOM = 0.06
_DUTY = 0.3  # added to an errand's weight, so that even a small one is worth a few hexes of good position
_DRIFT = 0.005  # how much an errand that can wait draws a ship


def steer(plan: Plan, unit: Unit, moves: Sequence[Move], rng: Stream) -> Move:
    battle, errand = plan.battle, plan.errand(unit)
    if unit.surfaces and moves[-1].way in (MoveKind.SURFACE, MoveKind.DIVE):
        if _wants_the_surface(plan.rules, battle, unit, errand) == unit.submerged:
            return moves[-1]
        moves = moves[:-1]
    if moves[-1].path == (unit.at,):
        moves = [*moves[1:], moves[0]]  # aground: other things being equal, keep turning
    if errand and errand.leaves:
        return max(moves, key=_run(battle, unit, errand, rng))
    if troops := plan.troops_errand(unit):
        return max(moves, key=_toward(battle, unit, _beaches(battle, unit, troops.cells[0])))
    hunted = bool(battle.hidden_enemies(unit.side))
    if hunted and not (errand and errand.urgent) and (run := torpedo_run(battle, unit, moves)):
        return run
    score = _on_errand(plan, unit, errand, hunted) if errand else _warship(plan, unit, hunted)
    # Stacking is free, but a fleet that spreads out is easier to follow on the map.
    ends = {move.to for move in moves}
    crowded = {u.at for u in battle.units if u.at in ends and u.exposed and u is not unit and not u.flies}
    return max(moves, key=lambda move: score(move) - _ELBOW_ROOM * (move.to in crowded))


def _on_errand(plan: Plan, unit: Unit, errand: Errand, hunted: bool) -> Score:
    """Rate moves by the way to a place, and by the fight that can be had along it."""
    battle, fight = plan.battle, _warship(plan, unit, hunted)
    if not errand.urgent:
        return lambda move: fight(move) + _DRIFT * errand.hex_value(plan.now, move.to)
    progress = on_course(battle, unit, errand)
    return lambda move: (_DUTY + errand.weight) * progress(move) + _DUTY * tanh(fight(move))


def on_course(battle: Battle, unit: Unit, errand: Errand) -> Score:
    """Rate moves by the hexes that they leave to go: 0 at the errand's place, and less for each hex short of it."""
    near = (cell for place in errand.cells for cell in battle.sea.within(place, errand.within))
    return _toward(battle, unit, tuple(cell for cell in near if cell in battle.ground(unit)))


def _warship(plan: Plan, unit: Unit, hunted: bool) -> Score:
    battle = plan.battle
    mounts = [unit.mounts[number] for number in unit.working() if unit.mounts[number].tube >= unit.submerged]
    battery: dict[tuple[Gun, Arc], int] = {}
    for mount in mounts:
        battery[mount.gun, mount.arc] = battery.get((mount.gun, mount.arc), 0) + 1
    target = None if unit.carrier else best_target(plan, unit, [mount.gun for mount in mounts])
    wards = [] if unit.submerged else plan.wards
    if unit in wards and not battle.is_runner(unit) and not unit.carrier and len(wards) < len(battle.of(unit.side)):
        return _keep_away(battle, unit)
    screening = bool(wards) and unit not in wards and not unit.carrier and _needs_a_screen(battle, unit.side)
    if target and not (screening and min(RANGE[target.at - ward.at] for ward in wards) > _ALARM):
        return engage(plan, unit, battery, target)
    if hunted and unit.sonar:
        return sweep_score(plan, unit)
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
    if any(objective.side == side for objective in battle.mission.open(*CROSSINGS)):
        return True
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
    return lambda move: headway(steps, move.to, move.facing)


def headway(steps: Mapping[Cell, int], at: Cell, facing: int) -> float:
    """0 for a ship at its goal. It is less for each of the `steps` to go, and for facing the wrong way."""
    left = steps.get(at, _LOST)
    return -left - 0.4 * (steps.get(at + STEP[facing], left + 2) - left + 1) if left else 0


def _run(battle: Battle, unit: Unit, errand: Errand, rng: Stream) -> Score:
    """Rate moves toward a way out. A submarine also zigzags, keeps away from sonar and dodges attacks."""
    water = battle.ground(unit)
    exits = tuple(cell for cell in errand.cells if cell in water)
    progress = _toward(battle, unit, exits)
    slack = (errand.by - battle.turn) * unit.speed - distances(water, exits).get(unit.at, 0)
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
    """The land that either side must hold, and that no other land unit of this side stands on."""
    friends = [u.at for u in battle.of(unit.side) if u.element is TargetType.LAND and u.exposed and u is not unit]
    places = (cell for objective in battle.mission.open(Goal.HOLD) for cell in objective.cells)
    return tuple(cell for cell in places if cell in battle.sea.land and cell not in friends)


def _beaches(battle: Battle, unit: Unit, objective: Cell) -> tuple[Cell, ...]:
    """Where a ship can land its troops nearest to their objective."""
    beaches = [cell for cell in battle.sea.beaches if cell in battle.ground(unit)]
    least = min((RANGE[cell - objective] for cell in beaches), default=0)
    return tuple(cell for cell in beaches if RANGE[cell - objective] <= least + 1)


def _wants_the_surface(rules: Rulebook, battle: Battle, boat: Unit, errand: Errand | None) -> bool:
    """A submarine surfaces when its guns would do more harm than it would take, or when it has no torpedoes left.

    On an errand it stays down, but for holding or scouting a place.
    """
    if errand:
        return not errand.leaves and RANGE[errand.cells[0] - boat.at] <= errand.within
    guns = [boat.mounts[number].gun for number in boat.working() if not boat.mounts[number].tube]
    given = taken = 0.0
    for enemy in battle.targets(boat.side):
        distance = RANGE[enemy.at - boat.at]
        given = max(
            given, sum(row[distance] for gun in guns if distance < len(row := expected_hits(rules, gun, enemy)))
        )
        rows = (expected_hits(rules, enemy.mounts[number].gun, boat) for number in enemy.working())
        taken += sum(row[-1] for row in rows if row and distance - enemy.speed < len(row))
    return given > taken or (bool(guns) and not boat.torpedoes)
