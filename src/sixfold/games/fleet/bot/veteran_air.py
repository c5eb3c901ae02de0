"""The `veteran` in an air strike on a ship that the battle turns on, as the attacker and as the defender."""

from collections.abc import Iterable, Sequence
from math import ceil

from sixfold.board.cell_sets import Cell
from sixfold.engine.rules.bots import Advice
from sixfold.games.fleet.battle.legal_moves import Move, MoveKind, stay
from sixfold.games.fleet.battle.movement import Steer
from sixfold.games.fleet.battle.targeting import bears
from sixfold.games.fleet.bot.flying import flights
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.bot.values import CONSIDERED, expected_hits, nearest, shots_at
from sixfold.games.fleet.sea import RANGE
from sixfold.games.fleet.units import Unit

_FEAR = (1, 0.5)  # of a strike this turn, and of one in the next

_Shot = tuple[Cell, Sequence[float]]  # one end of a line of fire, and the expected hits by range


def clear_of_aircraft(plan: Plan, ship: Unit, moves: list[Move]) -> list[Move]:
    """For a ward, the moves that put off the enemy's strike the longest. Its own side may then strike first."""
    if ship not in plan.wards:
        return moves
    battle, to_move = plan.battle, plan.battle.first == plan.side
    planes = (unit for unit in battle.of(battle.enemy(plan.side)) if unit.flies)
    weapons = [(plane, row) for plane in planes for row in shots_at(plan.rules, plane, ship)]

    def threat(cell: Cell) -> float:
        waits = ((max(_flights_to(plane, cell, row) - to_move, 0), row[0]) for plane, row in weapons)
        return sum(hits * _FEAR[turns] for turns, hits in waits if turns < len(_FEAR))

    threats = {cell: threat(cell) for cell in {move.to for move in moves}}
    least = min(threats.values())
    return [move for move in moves if threats[move.to] == least]


def fly_cover(plan: Plan, prompt: Steer) -> Advice | None:
    """Moving first, a fighter heads off the enemy's strike. Moving second, it helps its own side's through."""
    if plan.is_called_away(prompt.unit):
        return None
    return _head_off(plan, prompt) if plan.battle.first == plan.side else _draw_the_flak(plan, prompt)


def _head_off(plan: Plan, prompt: Steer) -> Advice | None:
    """Bombers that have yet to move will not be where they are now, but as near to their target as they can get."""
    fighter, shots = prompt.unit, list[_Shot]()
    for plane in nearest([unit for unit in plan.targets if unit.flies], fighter.at, CONSIDERED) if plan.wards else ():
        if wards := [ward.at for ward in plan.wards if shots_at(plan.rules, plane, ward)]:
            goal = min(wards, key=lambda cell: RANGE[cell - plane.at])
            cells = plan.battle.sea.within(plane.at, plane.speed)
            there = min(cells, key=lambda cell: (RANGE[goal - cell], abs(goal - cell)))  # the straightest way
            shots += [(there, row) for row in shots_at(plan.rules, fighter, plane)]
    if not shots:
        return None
    best = max(flights(prompt), key=lambda move: sum(_hits(shots, move.to)))
    return Advice(best, "It waits where the enemy's bombers are heading.") if _hits(shots, best.to) else None


def _draw_the_flak(plan: Plan, prompt: Steer) -> Advice | None:
    """A weapon on overwatch fires once, so aircraft with nothing to drop go in ahead of a strike that could sink."""
    unit, battle = prompt.unit, plan.battle
    prizes = [ship for ship in plan.targets if ship.is_ship and plan.is_key(ship)]
    waiting = [plane for plane in battle.of(plan.side) if plane.flies and plane.id in battle.queue] if prizes else []
    prize = next((ship for ship in prizes if sum(_strike(plan, plane, ship) for plane in waiting) >= ship.hits), None)
    if not prize:
        return None
    flak = [(enemy, m) for enemy in plan.targets for m in enemy.mounts if m.watching and bears(enemy, m, prize.at)]

    def is_decoy(plane: Unit) -> bool:
        in_reach = any(RANGE[enemy.at - plane.at] <= plane.speed + mount.gun.range for enemy, mount in flak)
        return in_reach and not (plane.sonar or shots_at(plan.rules, plane, prize))

    def drawn(move: Move) -> float:
        """The more shots the better, and the weaker, since it must live through one to draw the next."""
        shots = [(e.at, expected_hits(plan.rules, mount.gun, unit)) for e, mount in flak if bears(e, mount, move.to)]
        return sum(1 / (1 + hits) for hits in _hits(shots, move.to))

    if _strike(plan, unit, prize) and any(map(is_decoy, waiting)):
        return Advice(stay(unit, MoveKind.WAIT), "Another aircraft can draw the anti-air fire first.")
    if is_decoy(unit) and drawn(best := max(flights(prompt), key=drawn)):
        return Advice(best, f"It draws the anti-air fire, so that the bombers can get through to {prize.name}.")
    return None


def _strike(plan: Plan, plane: Unit, ship: Unit) -> float:
    """The hits that it can expect to take from the ship this turn."""
    return sum(row[0] for row in shots_at(plan.rules, plane, ship) if _flights_to(plane, ship.at, row) <= 1)


def _flights_to(plane: Unit, cell: Cell, row: Sequence[float]) -> int:
    """The moves that it needs to bring a weapon into range."""
    return ceil((RANGE[cell - plane.at] - len(row) + 1) / max(plane.speed, 1))


def _hits(shots: Iterable[_Shot], cell: Cell) -> list[float]:
    """Those of each shot that is in range."""
    return [row[apart] for at, row in shots if (apart := RANGE[cell - at]) < len(row)]
