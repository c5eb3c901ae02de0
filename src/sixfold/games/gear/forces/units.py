"""Build a unit's datacard from its design."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import structs

from sixfold.games.gear.catalogue.perks import Fitted, Mode
from sixfold.games.gear.catalogue.units import (
    REFIT_FIGURES,
    Chassis,
    Crew,
    Load,
    Refit,
    Role,
    Speed,
    SpeedRefit,
    Squad,
    Upgrade,
    Variant,
)
from sixfold.games.gear.catalogue.weapons import Mount, Weapon
from sixfold.games.gear.forces.design import QUALIFIED, UnitDesign
from sixfold.games.gear.forces.names import find, find_body, find_model, mounts_of
from sixfold.games.gear.forces.profile import Profile
from sixfold.games.gear.forces.threat_value import arms_of, crewed, subtotal
from sixfold.games.gear.rulebook import Rulebook
from sixfold.inputs.errors import InputError, inside

T = TypeVar("T")


def stock_unit(chassis: str, rulebook: Rulebook, crew: str = QUALIFIED) -> Profile:
    return build_unit(UnitDesign(chassis=chassis, crew=crew), rulebook)


def build_unit(design: UnitDesign, rulebook: Rulebook) -> Profile:
    """Build a unit, even an illegal one. Raises `InputError` for a name that is in no catalogue."""
    design = design.whole
    if not design.chassis:
        raise InputError('"chassis" is missing')
    with inside("chassis"):
        model, body = find_model(design.chassis, rulebook), find_body(design.chassis, rulebook)
    with inside("crew"):
        crew = find("crew", design.crew, rulebook.crews)
    if isinstance(body, Squad):
        return _squad(design, body, crew, rulebook)
    refits = [design.refit]
    if isinstance(model, Variant):
        refits.append(model.refit)
        weapons, perks = _first(design.weapons, model.weapons), _first(design.perks, model.perks)
        design = structs.replace(design, weapons=weapons, perks=perks)
    unit = Profile(
        name=design.name or model.name,
        chassis=body.name,
        role=body.role,
        crew=crew,
        tv=0,
        size=body.size,
        speeds=_speeds(body, refits),
        mounts=mounts_of(_loads(design, body, rulebook), rulebook),
        perks=(*(body.perks if design.perks is None else _named(design.perks, rulebook)), *arms_of(body)),
        crew_size=body.crew,
        post=design.post,
        **{field: _first(*(getattr(source, field) for source in (*refits, body))) for field in REFIT_FIGURES},
    )
    return structs.replace(unit, tv=crewed(subtotal(unit, body, rulebook) // 3, crew))


def _first(*values: T) -> T:
    """The first that is given."""
    return next((value for value in values if value is not None), values[-1])


def _speeds(chassis: Chassis, refits: Sequence[Refit]) -> dict[Mode, Speed]:
    speeds = chassis.speeds
    for refit in reversed(refits):
        for mode in Mode:
            if (new := getattr(refit, mode.value)) != SpeedRefit():
                old = speeds.get(mode, Speed(new.top or 0, new.combat or 0))
                speeds[mode] = Speed(_first(new.combat, old.combat), _first(new.top, old.top))
                if speeds[mode] == Speed(0, 0):
                    del speeds[mode]
    return speeds


def _named(perks: Sequence[Fitted], rulebook: Rulebook) -> Iterable[Fitted]:
    """With each pintle's weapon under its code."""
    for index, fitted in enumerate(perks):
        with inside("perks", index, "weapon"):
            code = fitted.weapon and find("infantry weapon", fitted.weapon, rulebook.small_arms).code
        yield structs.replace(fitted, weapon=code)


def loads_of(unit: Profile) -> list[Load]:
    """Its weapons as a design would list them."""
    return [Load(mount.weapon.code, mount.ammo or None, mount.arc, mount.link) for mount in unit.mounts]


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
    if design.perks is not None or design.refit != Refit():
        raise InputError("only a vehicle can be refitted", ("refit" if design.perks is None else "perks",))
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
