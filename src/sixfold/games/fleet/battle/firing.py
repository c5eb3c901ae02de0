"""Carrying out orders to fire. An order stands even if its ship is hit first, so a sinking ship still shoots.

A to-hit roll by or against a hidden submarine would give its place away, so it is made in secret, by its own side.
"""

from collections.abc import Sequence
from functools import cache

from sixfold.board.cell_sets import Cell
from sixfold.dice.rolls import Dice
from sixfold.engine.rules.events import Sentence
from sixfold.engine.rules.referee import Referee, Roller
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.fleet.battle.attack_rolls import (
    AttackNumbers,
    UnnamedRoller,
    attack_on,
    roll_damage,
    roll_to_hit,
    roll_to_hurt,
)
from sixfold.games.fleet.battle.damage import count_hit, suffer
from sixfold.games.fleet.battle.events import Dropped, Fired
from sixfold.games.fleet.battle.state import Battle, ClueKind, FireOrder
from sixfold.games.fleet.battle.targeting import batteries, drop_attack
from sixfold.games.fleet.rulebook import FleetReferee
from sixfold.games.fleet.sea import RANGE, label
from sixfold.games.fleet.units import Gun, Unit

HOMING = Source("Which submarine the torpedo finds", provenance=Provenance.HOUSE)


def spend(unit: Unit, mounts: Sequence[int]) -> None:
    for number in mounts:
        mount = unit.mounts[number]
        mount.spent = mount.one_use
        unit.torpedoes = max(unit.torpedoes - mount.tube, 0)


def open_fire(ref: FleetReferee, battle: Battle, side: str) -> bool:
    """Roll a side's orders, and say whether it had any."""
    orders = [order for order in battle.orders if battle.unit(order.unit).side == side]
    # Hidden boats fire last, or an attack's place among those of known ships would tell which boat made it.
    for order in sorted(_merged(orders), key=lambda order: battle.unit(order.unit).submerged):
        unit = battle.unit(order.unit)
        for gun, count in batteries(unit, order.mounts).items():
            if order.target:
                shoot(ref, battle, unit, gun, count, battle.unit(order.target))
            else:
                _drop(ref, battle, unit, gun, count, order.drop)
    return bool(orders)


def _merged(orders: Sequence[FireOrder]) -> list[FireOrder]:
    mounts: dict[tuple[str, str, Cell], tuple[int, ...]] = {}
    for order in orders:
        key = order.unit, order.target, order.drop
        mounts[key] = mounts.get(key, ()) + order.mounts
    return [FireOrder(unit, numbers, target, drop) for (unit, target, drop), numbers in mounts.items()]


def shoot(ref: FleetReferee, battle: Battle, unit: Unit, gun: Gun, mounts: int, target: Unit) -> None:
    if not target.in_play:
        return
    attack = attack_on(ref.rulebook, gun, target, RANGE[target.at - unit.at])
    hits = roll_to_hit(ref, attack, gun.attacks * mounts, unit, secretly=unit.submerged)
    if unit.submerged:
        ref.tell(Sentence("{} fires at {}.", (unit.name, target.name)), [unit.side])
        battle.learn(ClueKind.ATTACK, target.side, target.at, gun.range)
    _strike(ref, battle, unit, gun, mounts, target, attack, hits, target.id)


def _drop(ref: FleetReferee, battle: Battle, unit: Unit, gun: Gun, torpedoes: int, cell: Cell) -> None:
    """The attacker learns of hits, but never why there were none (section IV-b)."""
    readers = [unit.side] if unit.submerged else None
    ref.tell(Dropped(unit, torpedoes, cell), readers)
    boat = _nearest(ref, battle.hidden_enemies(unit.side), cell)
    if boat and (attack := drop_attack(ref.rulebook, gun, boat, RANGE[boat.at - cell])):
        hits = roll_to_hit(ref, attack, gun.attacks * torpedoes, boat, secretly=True)
        ref.tell(Sentence("A torpedo {} {}.", ("finds" if hits else "misses", boat.name)), [boat.side])
        if hits:
            _strike(ref, battle, unit, gun, torpedoes, boat, attack, hits, "" if readers else label(cell))
            return
    ref.tell(Sentence("Nothing is heard from {}.", (label(cell),)), readers)


def _nearest(ref: Referee, boats: Sequence[Unit], cell: Cell) -> Unit | None:
    least = min((RANGE[boat.at - cell] for boat in boats), default=0)
    tied = [boat for boat in boats if RANGE[boat.at - cell] == least]
    if len(tied) > 1 and least <= 1:
        return tied[ref.roll_secretly(_one_of(len(tied)), HOMING, UnnamedRoller(tied[0].side)) - 1]
    return next(iter(tied), None)


@cache
def _one_of(count: int) -> Dice[int]:
    return Dice(3, lambda faces: (36 * faces[0] + 6 * faces[1] + faces[2]) % count + 1, f"1 of {count}", ordered=True)


def _strike(
    ref: FleetReferee,
    battle: Battle,
    unit: Unit,
    gun: Gun,
    mounts: int,
    target: Unit,
    attack: AttackNumbers,
    hits: int,
    mark: str,
) -> None:
    by: Roller = UnnamedRoller(unit.side) if unit.submerged else unit
    hurts = roll_to_hurt(ref, attack, hits, by)
    source = "" if unit.submerged else unit.id
    ref.tell(Fired(by.name, source, gun.name, target.name, mark, gun.attacks * mounts, hits, hurts))
    for _ in range(hurts):
        if target.in_play:
            count_hit(ref, battle, target, gun.name, unit)
            suffer(ref, battle, target, roll_damage(ref, attack, by), unit.side)
            unit.sinkings += target.is_ship and not target.in_play
