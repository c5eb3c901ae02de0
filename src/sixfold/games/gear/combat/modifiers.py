"""Whether an attack can be made, and each modifier to it and to the defense (p. 4). Nothing here changes a unit."""

from collections.abc import Iterator, Sequence

from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.weapons import Family, Trait
from sixfold.games.gear.combat.guns import Gun
from sixfold.games.gear.combat.harm import Payload, half_up
from sixfold.games.gear.combat.situation import (
    RANGE_MODIFIER,
    SPEED_MODIFIER,
    FireMode,
    Range,
    Shot,
    Situation,
    SpeedBand,
    movement_modifier,
    range_band,
)
from sixfold.games.gear.combat.skill import Check
from sixfold.games.gear.combat.unit import NO_FIRE_CONTROL, Unit

AGAINST_INFANTRY = -2
FIRE_CONTROL_LOST = ("Fire Control destroyed", NO_FIRE_CONTROL)
_EVASION = 3
_MOST_CROWDING = 3
_ROF_FOR_SATURATION = 4  # for each +1. With a larger bonus it would always be better than a burst
_BANDS_PAST_SHORT = {Range.MEDIUM: 1, Range.LONG: 2, Range.EXTREME: 3}
_PINTLE_PENALTY = {SpeedBand.STATIONARY: 0, SpeedBand.HALF: -1, SpeedBand.COMBAT: -1, SpeedBand.TOP: -2}


def link_of(unit: Unit, index: int) -> list[int]:
    """The loaded weapons that can fire together with this one, itself included."""
    link = unit.guns[index].mount.link if unit.has(Perk.WEAPON_LINK) else 0
    linked = [n for n, gun in enumerate(unit.guns) if gun.mount.link == link and gun.intact and gun.shots != 0]
    return linked if link and index in linked else [index]


def radius_of(attacker: Unit, shot: Shot) -> int | None:
    """How far around its mark a shot catches everyone, or None if it is aimed at one unit."""
    area = None if shot.linked or shot.fire is FireMode.WALKING else attacker.guns[shot.gun].weapon.area
    return area or 0 if shot.fire is FireMode.SATURATION else area


def band_of(attacker: Unit, shot: Shot, distance: int) -> Range | None:
    """The range band of a shot, or None if out of range. Linked weapons have the range of the shortest."""
    weapon = attacker.guns[shot.gun].mount.weapon
    if weapon.physical:
        return range_band((Trait.THROWN in weapon.traits, 0, 0, 0), distance)
    if shot.linked:
        return range_band(min(gun.weapon.bands for gun in _linked(attacker, shot)), distance)
    return range_band(weapon.bands, distance)


def attack_problem(attacker: Unit, shot: Shot, situation: Situation) -> str:
    """Why the attack cannot be made, if it cannot. Actions, arcs and detection are for the caller to check."""
    gun = attacker.guns[shot.gun]
    weapon, single = gun.mount.weapon, shot.fire is FireMode.SINGLE
    if (band := band_of(attacker, shot, situation.range)) is None:
        return "out of range"
    if attacker.aboard or not (attacker.can_fire and gun.intact):
        return "out of action"
    if gun.shots == 0:
        return "no shots left"
    if not (single or gun.bursts):
        return "no rate-of-fire attacks left"
    if situation.range < weapon.min_range:
        return "inside its minimum range"
    if situation.indirect and not weapon.indirect:
        return "no Indirect Fire"
    if shot.called and (not single or situation.indirect or shot.linked or weapon.area is not None):
        return "a called shot is one direct shot"
    if shot.fire is FireMode.SATURATION and band in (Range.LONG, Range.EXTREME):
        return "saturation reaches to Medium range"
    if shot.extra_targets > (weapon.rof if shot.fire is FireMode.WALKING else 0):
        return "too many targets"
    if weapon.min_size > attacker.profile.size and attacker.has(Perk.STABILIZER_MOUNT) and not attacker.stabilized:
        return "its Stabilizer Mount is not set"
    if shot.linked:
        alone = (Shot(index) for index in link_of(attacker, shot.gun))
        return next(filter(None, (attack_problem(attacker, each, situation) for each in alone)), "")
    return ""


def shots_at(attacker: Unit, situation: Situation) -> Iterator[Shot]:
    """Each single shot, burst and linked volley that can be aimed at one target."""
    for index, gun in enumerate(attacker.guns):
        if band_of(attacker, single := Shot(index), situation.range) is None:
            continue
        shots = [single, Shot(index, FireMode.BURST)] if gun.bursts else [single]
        if gun.mount.link and len(link := link_of(attacker, index)) > 1 and link[0] == index:
            shots.append(Shot(index, linked=True))
        yield from (shot for shot in shots if not attack_problem(attacker, shot, situation))


def attack_check(attacker: Unit, shot: Shot, situation: Situation, target: Unit | None = None) -> Check:
    """The attacker's roll, with every modifier. With no target it is aimed at a hex."""
    gun = attacker.guns[shot.gun]
    weapon = gun.mount.weapon
    worst = min(_linked(attacker, shot), key=lambda gun: gun.weapon.acc - gun.penalty) if shot.linked else gun
    items = [("Accuracy", worst.mount.weapon.acc), ("Weapon damage", -worst.penalty)]
    if attacker.fire_control_destroyed:
        items.append(FIRE_CONTROL_LOST)
    if shot.called:
        items.append(("Called shot", -1))
    if target and target.troopers and Trait.ANTI_INFANTRY not in weapon.traits:
        items.append(("Against infantry", AGAINST_INFANTRY))
    if weapon.physical:
        return physical_check(attacker, situation.speed, *items, ("Obscurement", -_obscurement(situation, target)))
    band = band_of(attacker, shot, situation.range) or Range.EXTREME
    if band in (Range.LONG, Range.EXTREME) and Perk.SNIPER_SYSTEMS in attacker.perks:
        items.append(("Sniper Systems", 1))
    if target and target.tagged and Trait.GUIDED in weapon.traits:
        items.append(("Designated", 2))
    if shot.fire is FireMode.SATURATION:
        items.append(("Saturation", weapon.rof // _ROF_FOR_SATURATION))
    if weapon.family is Family.SMALL_ARM and not attacker.troopers:
        items.append(("Pintle Mount", _PINTLE_PENALTY[situation.speed or attacker.speed]))
    aim = aiming(attacker, band, situation, target)
    flaw = attacker.rating(Perk.DEFECTIVE_FIRE_CONTROL)
    rating = attacker.profile.fire_control if attacker.fire_control_destroyed else attacker.fire_control
    return attacker.check("gunnery", ("Fire Control", rating), *items, *aim, defective=flaw)


def physical_check(attacker: Unit, speed: SpeedBand | None, *items: tuple[str, int]) -> Check:
    """A blow, a throw or a ram (house). Top speed hinders it as it does a shot, but going slowly is no help."""
    speed = speed or attacker.speed
    haste = speed.label, min(SPEED_MODIFIER[speed], 0)
    return attacker.check("piloting", ("Maneuver", attacker.handling(close=True)), *items, haste)


def aiming(attacker: Unit, band: Range, situation: Situation, target: Unit | None) -> tuple[tuple[str, int], ...]:
    """Range, speed and Obscurement: what every Gunnery roll takes."""
    speed = situation.speed or attacker.speed
    return (
        (band.label, RANGE_MODIFIER[band]),
        (speed.label, 0 if attacker.troopers else SPEED_MODIFIER[speed]),
        ("Obscurement", -_obscurement(situation, target)),
    )


def defense_check(target: Unit, situation: Situation, traits: Sequence[Trait] = (), crowding: int = 0) -> Check:
    """`crowding` is the multiple attacker penalty, from `crowding_by`."""
    dice, attribute = target.skill("piloting")
    items = [("Multiple attackers", -crowding), ("Evading", _EVASION * target.evading)]
    if not situation.range:
        items.append(("Point blank", -1))
    elif situation.rear and not target.troopers and Perk.IMPROVED_REAR_DEFENSE not in target.perks:
        items.append(("From the rear", -1))
    if target.troopers:
        return Check(dice, tuple(items))
    if Trait.GUIDED in traits:
        items.append(("Chaff/Flare", target.rating(Perk.CHAFF_FLARE)))
    moved = target.moved if situation.target_moved is None else situation.target_moved
    own = ("Attribute", attribute), ("Maneuver", target.handling(close=not situation.range))
    return Check(dice, (*own, (f"Moved {moved}", movement_modifier(moved)), *items))


def crowding_by(attacker: Unit, target: Unit) -> int:
    """How many others of the attacker's combat group have attacked the target this round, up to 3 (p. 1)."""
    if not target.attackers:
        return 0
    group = group_key(attacker)
    return min(sum([theirs == group and id != attacker.id for theirs, id in target.attackers]), _MOST_CROWDING)


def group_key(unit: Unit) -> str:
    return f"{unit.side}/{unit.group}"


def payload_of(attacker: Unit, shot: Shot, situation: Situation) -> Payload:
    gun = attacker.guns[shot.gun]
    weapon = gun.mount.weapon
    multiplier, traits = weapon.dm, weapon.traits
    if weapon.fade:
        band = range_band(weapon.bands, situation.range) or Range.EXTREME
        multiplier = max(multiplier - weapon.fade * _BANDS_PAST_SHORT.get(band, 0), 0)
    if attacker.simplified and attacker.heavies:
        multiplier = half_up(multiplier)
    if weapon.physical and situation.range:
        traits = tuple(trait for trait in traits if trait is not Trait.ARMOR_PIERCING)
    bonus = min(gun.carriers.bit_length() - 1, 3) if gun.carriers else 0  # 2, 4 and 8 firers add 1, 2 and 3
    if shot.fire in (FireMode.BURST, FireMode.WALKING):
        bonus += weapon.rof - shot.extra_targets
    return Payload(gun.name, multiplier, bonus, traits, weapon.heat, weapon.area is not None, shot.called)


def _obscurement(situation: Situation, target: Unit | None) -> int:
    return target.obscured(situation.obscurement) if target else situation.obscurement


def _linked(attacker: Unit, shot: Shot) -> list[Gun]:
    return [attacker.guns[index] for index in link_of(attacker, shot.gun)]
