"""The three dice of an attack: to hit, to hurt, and for damage. All are house rules."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from sixfold.dice.rolls import Dice, total
from sixfold.engine.rules.referee import Modifier, Modifiers, Reason, Referee, Roller, explained
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.games.fleet.rulebook import Damage, FleetReferee, Rulebook, TargetType
from sixfold.games.fleet.units import Gun, Unit

TO_HIT = Source("To hit", provenance=Provenance.HOUSE)
TO_HURT = Source("To hurt", provenance=Provenance.HOUSE)
DAMAGE = Source("Damage", provenance=Provenance.HOUSE)
DROP_RANGE = 1  # a torpedo dropped on a submarine counts as fired from here
HANDFUL = 6
_STRUCK, _UNHARMED = Damage("Struck"), Damage("The armor holds", hits=0)

Rolling = Callable[[Dice[int], Reason, Roller, Modifiers], int]


class AttackNumbers(NamedTuple):
    """One attack, as the numbers that its dice must reach. It says nothing of where anyone is."""

    to_hit: int
    to_hurt: int
    armor: int
    on_ship: bool
    modifiers: tuple[Modifier, ...] = ()
    power: int = 0
    toughness: int = 0
    distance: int = 0

    @property
    def possible(self) -> bool:
        return self.to_hit <= 6 and self.to_hurt <= 6


def attack_on(rules: Rulebook, gun: Gun, target: Unit, distance: int, bonus: bool = True) -> AttackNumbers:
    key = AttackNumbers, gun, target.element, target.armor, target.toughness, distance, bonus
    attack: AttackNumbers | None = rules.memo.get(key)
    if attack is None:
        bands = rules.combat.to_hit
        needs = next((band for band in bands if distance <= band.within), bands[-1]).needs
        small = Modifier("Small target", -rules.combat.small_target * (target.element is not TargetType.SHIPS))
        modifiers = tuple(each for each in (Modifier(gun.name, gun.to_hit * bonus), small) if each.amount)
        to_hit, to_hurt = needs - sum(each.amount for each in modifiers), max(target.toughness - gun.power, 2)
        armor = 0 if gun.ignores_armor else target.armor
        attack = AttackNumbers(to_hit, to_hurt, armor, target.is_ship, modifiers, gun.power, target.toughness, distance)
        rules.memo[key] = attack
    return attack


@cache
def _successes(count: int, needs: int) -> Dice[int]:
    def read(faces: Iterable[int]) -> int:
        return sum(face >= needs for face in faces)

    return Dice(count, read, f"{count}d6, each on {needs}+", f"{{}} of {count}".format, lambda face: face >= needs)


def _count(roll: Rolling, count: int, needs: int, why: Source, by: Roller, modifiers: Modifiers) -> int:
    succeeded = 0
    for thrown in range(0, count, HANDFUL):
        succeeded += roll(_successes(min(count - thrown, HANDFUL), needs), why, by, modifiers)
    return succeeded


def roll_to_hit(ref: Referee, attack: AttackNumbers, count: int, by: Roller, secretly: bool = False) -> int:
    named = attack.modifiers
    if ref.listening:
        named = (
            explained(f"Range {attack.distance} needs {attack.to_hit + sum(each.amount for each in named)}+"),
            *named,
        )
    return _count(ref.roll_secretly if secretly else ref.roll, count, attack.to_hit, TO_HIT, by, named)


def roll_to_hurt(ref: Referee, attack: AttackNumbers, hits: int, by: Roller) -> int:
    named = []
    if ref.listening and attack.toughness:
        floor = ", but a 1 always fails" if attack.toughness - attack.power < attack.to_hurt else ""
        named.append(explained(f"Toughness {attack.toughness} less Power {attack.power}{floor}"))
    return _count(ref.roll, hits, attack.to_hurt, TO_HURT, by, named)


def roll_damage(ref: FleetReferee, attack: AttackNumbers, by: Roller) -> Damage:
    """Only ships use the Ship Damage Table (section IV)."""
    armor = [Modifier("Armor", -attack.armor)] if attack.armor else []
    if attack.on_ship:
        return ref.consult(ref.rulebook.ship_damage, by, armor)
    return _STRUCK if ref.roll(total(1, -attack.armor), DAMAGE, by, armor) >= 1 else _UNHARMED


class UnnamedRoller(NamedTuple):
    """Stands in as the roller when there is no unit, or when the unit must stay secret."""

    side: str
    name: str = "a hidden submarine"
