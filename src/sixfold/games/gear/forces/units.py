"""Build a unit's datacard from its design, and work out its Threat Value (p. 7)."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from sixfold.games.gear.catalogue.entry import Entry
from sixfold.games.gear.catalogue.perks import Fitted, Mode, Perk
from sixfold.games.gear.catalogue.units import Chassis, Crew, Load, Role, Speed, Squad, Upgrade
from sixfold.games.gear.catalogue.weapons import Family, Mount, Weapon
from sixfold.games.gear.forces.design import QUALIFIED, UnitDesign
from sixfold.games.gear.forces.profile import Profile
from sixfold.games.gear.rulebook import Rulebook
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import Names

E = TypeVar("E", bound=Entry)


def find(what: str, name: str, catalogue: Mapping[str, E]) -> E:
    """An entry by its key or its name, however it is spelled."""
    if name in catalogue:
        return catalogue[name]
    return Names(what, ((entry, (key, entry.name)) for key, entry in catalogue.items())).find(name)


def find_body(name: str, rulebook: Rulebook) -> Chassis | Squad:
    if name in rulebook.chassis:
        return rulebook.chassis[name]
    bodies: dict[str, Chassis | Squad] = {**rulebook.chassis, **rulebook.infantry}
    return find("chassis", name, bodies)


def stock_unit(chassis: str, rulebook: Rulebook, crew: str = QUALIFIED) -> Profile:
    return build_unit(UnitDesign(chassis=chassis, crew=crew), rulebook)


def build_unit(design: UnitDesign, rulebook: Rulebook) -> Profile:
    """Build a unit, even an illegal one. Raises `InputError` for a name that is in no catalogue."""
    design = design.whole
    if not design.chassis:
        raise InputError('"chassis" is missing')
    with inside("chassis"):
        body = find_body(design.chassis, rulebook)
    with inside("crew"):
        crew = find("crew", design.crew, rulebook.crews)
    if isinstance(body, Squad):
        return _squad(design, body, crew, rulebook)
    mounts = mounts_of(_loads(design, body, rulebook), rulebook)
    arms = (Fitted(Perk.MANIPULATOR_ARM, body.arms),) if body.arms else ()
    return Profile(
        name=design.name or body.name,
        chassis=body.name,
        role=body.role,
        crew=crew,
        tv=crewed(base_tv(body, mounts), crew),
        size=body.size,
        speeds=body.speeds,
        mounts=mounts,
        perks=(*body.perks, *arms),
        crew_size=body.crew,
        maneuver=body.maneuver,
        fire_control=body.fire_control,
        armor=body.armor,
        sensor_range=body.sensor_range,
        sensors=body.sensors,
        comms=body.comms,
        post=design.post,
    )


def mounts_of(loads: Iterable[Load], rulebook: Rulebook) -> tuple[Mount, ...]:
    mounts = []
    for index, load in enumerate(loads):
        with inside("weapons", index):
            weapon = find("weapon", load.code, rulebook.weapons)
        mounts.append(Mount(weapon, weapon.rounds if load.ammo is None else load.ammo, load.arc, load.link))
    return tuple(mounts)


def mount_tv(mount: Mount, size: int) -> Fraction:
    weapon = mount.weapon
    if weapon.family is Family.REINFORCEMENT:
        return Fraction(weapon.tv or size)
    if weapon.bought_singly:
        return Fraction(weapon.tv * mount.ammo)
    return weapon.tv + mount.ammo * Fraction(str(weapon.ammo_tv))


def load_tv(mounts: Iterable[Mount], size: int) -> Fraction:
    return sum((mount_tv(mount, size) for mount in mounts), Fraction())


def base_tv(chassis: Chassis, mounts: Iterable[Mount]) -> int:
    """A vehicle's Threat Value with a Qualified crew."""
    return (chassis.subtotal + load_tv(mounts, chassis.size)) // 3


def crewed(tv: int, crew: Crew) -> int:
    return int(tv * Fraction(str(crew.tv_factor)))


def _loads(design: UnitDesign, chassis: Chassis, rulebook: Rulebook) -> Sequence[Load]:
    if not design.upgrade:
        return chassis.weapons if design.weapons is None else design.weapons
    with inside("upgrade"):
        upgrade = find("upgrade", design.upgrade, rulebook.upgrades)
        if design.weapons is not None:
            raise InputError("an upgrade changes the stock weapons, so give either it or a list of weapons")
        if not offers(upgrade, chassis):
            raise InputError(f"only a {' or a '.join(upgrade.chassis)} may take the {upgrade.name} upgrade")
    return [upgrade.weapon if load.code == upgrade.replaces else load for load in chassis.weapons]


def offers(upgrade: Upgrade, chassis: Chassis) -> bool:
    return chassis.name in upgrade.chassis and any(load.code == upgrade.replaces for load in chassis.weapons)


def _squad(design: UnitDesign, squad: Squad, crew: Crew, rulebook: Rulebook) -> Profile:
    if design.weapons is not None or design.upgrade:
        raise InputError("a squad's weapons cannot be changed", ("upgrade" if design.upgrade else "weapons",))
    carried: list[tuple[Weapon, int]] = [
        (find("infantry weapon", code, rulebook.small_arms), count) for code, count in squad.weapons.items()
    ]
    return Profile(
        name=design.name or squad.name,
        chassis=squad.name,
        role=Role.INFANTRY,
        crew=crew,
        tv=crewed(squad.tv, crew),
        size=1,
        speeds={Mode.GROUND: Speed(squad.mp, squad.mp)},
        mounts=tuple(Mount(weapon, weapon.rounds, carriers=count) for weapon, count in carried),
        troopers=squad.troopers,
        trooper_points=squad.points,
        post=design.post,
    )
