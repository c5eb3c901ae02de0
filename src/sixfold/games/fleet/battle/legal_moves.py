"""Where a unit can go (section III)."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from sixfold.board.cell_sets import Cell
from sixfold.board.paths import Reach
from sixfold.engine.rules.moves import move_key
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.sea import COMPASS, RANGE, STEP, label
from sixfold.games.fleet.units import Unit


class MoveKind(StrEnum):
    SAIL = "sail"
    GO = "go"  # with no facing
    HOLD = "hold"
    LAND = "land"
    SURFACE = "surface"
    DIVE = "dive"
    WAIT = "wait"
    WITHDRAW = "withdraw"


class Move(Struct, frozen=True, gc=False):
    """`path` is each hex entered. For a flight it is only the last hex, and for a turn on the spot the unit's own."""

    way: MoveKind
    to: Cell
    facing: int = 0
    path: tuple[Cell, ...] = ()
    deck: str = ""

    @property
    def is_plain(self) -> bool:
        """It changes nothing but the unit's hex and facing."""
        return self.way in (MoveKind.HOLD, MoveKind.SAIL, MoveKind.GO)

    @property
    def key(self) -> str:
        if self.way is MoveKind.SAIL:
            return move_key(label(self.to), COMPASS[self.facing])
        if self.way is MoveKind.GO:
            return move_key(label(self.to))
        return f"land-{self.deck.lower()}" if self.deck else self.way.value


def stay(unit: Unit, way: MoveKind = MoveKind.HOLD) -> Move:
    return Move(way, unit.at, unit.facing)


@lru_cache(maxsize=2048)
def ship_moves(water: frozenset[Cell], start: Cell, facing: int, speed: int) -> tuple[Move, ...]:
    """The shortest way to each hex and facing. A ship enters the hex ahead, and may then turn one hexside.

    One that faces land or the map's edge could never move again, so as a house rule it may turn on the spot.
    """
    if start + STEP[facing] not in water:
        return tuple(Move(MoveKind.SAIL, start, (facing + turn) % 6, (start,)) for turn in (-1, 1))
    # Every step costs the same, so this plain flood does the work of `Reach` in a fraction of the time.
    moves, seen, begun = [Move(MoveKind.HOLD, start, facing)], {start * 6 + facing}, 0
    for _ in range(speed):
        latest, begun = moves[begun:], len(moves)
        for move in latest:
            if (ahead := move.to + STEP[move.facing]) in water:
                path = (*move.path, ahead)
                for turned in _TURNS[move.facing]:
                    if (state := ahead * 6 + turned) not in seen:
                        seen.add(state)
                        moves.append(Move(MoveKind.SAIL, ahead, turned, path))
    return tuple(moves[1:])


_TURNS = tuple((facing, (facing - 1) % 6, (facing + 1) % 6) for facing in range(6))


def flight(cell: Cell) -> Move:
    return Move(MoveKind.GO, cell, 0, (cell,))


def decks(battle: Battle, aircraft: Unit) -> list[Unit]:
    """The friendly ships that have a free place for it, however far away."""
    return [
        ship
        for ship in battle.of(aircraft.side)
        if ship.deck and ship.exposed and ship.id != aircraft.aboard
        if ship.has_room_for([aircraft, *(unit for unit in battle.passengers(ship) if unit.flies)])
    ]


def landings(battle: Battle, aircraft: Unit) -> list[Move]:
    near = (ship for ship in decks(battle, aircraft) if RANGE[ship.at - aircraft.at] <= aircraft.speed)
    return [Move(MoveKind.LAND, ship.at, 0, (ship.at,), ship.id) for ship in near]


def land_moves(battle: Battle, unit: Unit) -> list[Move]:
    """Land units stop next to enemy land units. Ships exert no such zone of control."""
    land, held = battle.sea.land, battle.held_by_enemy(unit.side)

    def steps(cell: Cell) -> Iterator[tuple[Cell, int]]:
        if cell == unit.at or not any(cell + step in held for step in STEP):
            yield from ((cell + step, 1) for step in STEP if cell + step in land and cell + step not in held)

    reach = Reach(unit.at, steps, unit.speed)
    return [Move(MoveKind.GO, cell, 0, tuple(reach.path(cell)[1:])) for cell in reach.costs if cell != unit.at]


def surface_moves(battle: Battle, unit: Unit) -> Sequence[Move]:
    """The moves of a ship or a land unit. The first is to hold still."""
    if not unit.is_ship:
        return [stay(unit), *land_moves(battle, unit)]
    moves = [stay(unit), *ship_moves(battle.ground(unit), unit.at, unit.facing, unit.speed)]
    if unit.surfaces and unit.submerged:
        moves.append(stay(unit, MoveKind.SURFACE))
    elif unit.surfaces and not battle.passengers(unit):
        moves.append(stay(unit, MoveKind.DIVE))
    return moves
