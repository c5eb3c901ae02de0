"""From a margin of success to a grade of damage (p. 4). Nothing here changes a unit."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct

from sixfold.games.gear.catalogue.perks import Facing, Fitted, Perk, System
from sixfold.games.gear.catalogue.weapons import Trait
from sixfold.games.gear.combat.unit import Unit


class Harm(IntEnum):
    """A grade of damage. Against a squad, Light fells a trooper, Heavy half of those standing, and Overkill all."""

    MISS = 0
    NO_EFFECT = 1
    LIGHT = 2
    HEAVY = 3
    OVERKILL = 4

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


_Facings = tuple[Facing, Facing | None]  # those that an attack meets: the front or rear, and perhaps a side
_BY_MULTIPLE = (Harm.NO_EFFECT, Harm.LIGHT, Harm.HEAVY, Harm.OVERKILL)


class Payload(Struct, frozen=True, omit_defaults=True):
    """What an attack delivers."""

    name: str
    multiplier: int
    bonus: int = 0  # from rate of fire or massed troopers: to the multiplier on a vehicle, to the margin on a squad
    traits: tuple[Trait, ...] = ()
    heat: bool = False
    area: bool = False
    called: System | None = None
    collision: bool = False


class Impact(NamedTuple):
    """What a payload does to one target, reduced to numbers: it turns a margin of success into damage."""

    multiplier: int
    armor: int
    troopers: tuple[int, ...] = ()
    extra_margin: int = 0
    area: bool = False
    halved: bool = False

    def damage(self, margin: int) -> int:
        return (margin + self.extra_margin) * self.multiplier // (1 + self.halved) if margin else 0

    def harm(self, margin: int) -> Harm:
        return self.grade(self.damage(margin)) if margin else Harm.MISS

    def grade(self, damage: int) -> Harm:
        if not self.troopers:
            return _BY_MULTIPLE[min(damage // self.armor, 3)]
        before, after = len(self.troopers), len(self.survivors(damage))
        return _BY_MULTIPLE[(after < before) + (2 * after <= before) + (after == 0)]

    def survivors(self, damage: int) -> tuple[int, ...]:
        """Each surviving trooper's points. An area effect hurts all alike; other damage kills one before the next."""
        if self.area:
            return tuple([points - damage for points in self.troopers if points > damage])
        for index, points in enumerate(self.troopers):
            if points > damage:
                return (points - damage, *self.troopers[index + 1 :])
            damage -= points
        return ()


def impact_on(
    target: Unit, payload: Payload, rear: bool = False, flank: Facing | None = None, shield_raised: bool = False
) -> Impact:
    if target.troopers:
        return Impact(payload.multiplier, 0, target.troopers, payload.bonus, payload.area)
    met = (Facing.REAR if rear else Facing.FRONT, flank)
    plated = payload.collision and bool(_facing(target, Perk.RAM_PLATE, met))
    return Impact(payload.multiplier + payload.bonus, _armor(target, payload, met, shield_raised), halved=plated)


def shielded(target: Unit, rear: bool, flank: Facing | None) -> bool:
    return bool(_facing(target, Perk.SHIELD, (Facing.REAR if rear else Facing.FRONT, flank)))


def armor_after(armor: int, harm: Harm, payload: Payload) -> int:
    """Under detailed damage, Light takes 1 and Heavy 2. Armor Crushing doubles that."""
    lost = {Harm.LIGHT: 1, Harm.HEAVY: 2}.get(harm, 0) * (1 + (Trait.ARMOR_CRUSHING in payload.traits))
    return max(armor - lost, 1)


def _armor(target: Unit, payload: Payload, met: _Facings, shield_raised: bool) -> int:
    """Additions come first, then a Weak Facing, then Armor Piercing. Of two reinforced facings, the better counts."""
    armor, perks = target.armor, target.perks
    if Perk.REINFORCED_ARMOR in perks:
        armor += _best(_facing(target, Perk.REINFORCED_ARMOR, met))
    if Perk.SHIELD in perks:
        armor += _best(_facing(target, Perk.SHIELD, met)) // (1 if shield_raised else 2)
    if payload.heat:
        armor += target.rating(Perk.HEAT_RESISTANT_ARMOR)
    if payload.called:
        armor -= _best(weak for weak in target.fittings(Perk.WEAK_POINT) if weak.system is payload.called)
    if Perk.WEAK_FACING in perks and _facing(target, Perk.WEAK_FACING, met):
        armor = half_up(armor)
    if Trait.ARMOR_PIERCING in payload.traits:
        armor = half_up(armor)
    return max(armor, 1)


def _facing(unit: Unit, perk: Perk, met: _Facings) -> list[Fitted]:
    return [fitted for fitted in unit.fittings(perk) if (fitted.facing or Facing.FRONT) in met]


def _best(fittings: Iterable[Fitted]) -> int:
    return max((fitted.rating for fitted in fittings), default=0)


def half_up(number: int) -> int:
    return (number + 1) // 2
