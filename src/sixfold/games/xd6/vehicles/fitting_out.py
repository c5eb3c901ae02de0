"""Make a vehicle that can fight from a catalogue entry and a crew."""

from collections.abc import Iterator, Sequence

from sixfold.games.xd6.catalogue.equipment import RangeClass, Weapon, WeaponGroup
from sixfold.games.xd6.catalogue.machines import Vehicle
from sixfold.games.xd6.catalogue.vocabulary import Aspect, Move
from sixfold.games.xd6.crews.hiring import HiredMember
from sixfold.games.xd6.crews.members import special
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import TechAge
from sixfold.games.xd6.vehicles.state import CrewedVehicle, VehicleWeapon

SPARE_MAGAZINES = 2  # house: for each weapon that is carried
_MOUNTED_SHELL = "Anti-Armor Grenade"  # house: what a mounted launcher is loaded with
_GUIDED = ("Anti-Tank Missile", "Anti-Aircraft")


def crewed_vehicle(
    vehicle: Vehicle,
    id: str,
    name: str,
    people: Sequence[HiredMember],
    rulebook: Rulebook,
    mounts: Sequence[Weapon] = (),
) -> CrewedVehicle:
    """The first person drives. `mounts` are weapons bolted on besides the vehicle's own."""
    shell = rulebook.find(rulebook.weapons, _MOUNTED_SHELL)
    fixed = [*(rulebook.find(rulebook.weapons, weapon) for weapon in vehicle.weapons), *mounts]
    guns = [_gun(weapon, shell if weapon.fires_grenades else weapon, rulebook) for weapon in fixed]
    guns += [gun for person in people for gun in _carried(person, rulebook)]
    for number, gun in enumerate(guns, 1):
        gun.id = f"gun{number}"
    return CrewedVehicle(
        id=id,
        name=name,
        side=people[0].hand.side,
        model=vehicle.name,
        agility=vehicle.agility,
        crew=[person.hand for person in people],
        cargo=100 * bool(vehicle.cargo_kg),
        medium=vehicle.medium,
        armor=vehicle.armor,
        force=vehicle.force,
        cost=vehicle.cost,
        wired=bool(vehicle.age and vehicle.age.has(TechAge.LATE_ATOMIC)),
        guns=guns,
    )


def _carried(person: HiredMember, rulebook: Rulebook) -> Iterator[VehicleWeapon]:
    weapons = [item for item in person.kit if isinstance(item, Weapon)]
    grenades = [weapon for weapon in weapons if weapon.group is WeaponGroup.GRENADE]
    launcher = next((weapon for weapon in weapons if weapon.fires_grenades), None)
    for weapon in dict.fromkeys(each.name for each in (*weapons, rulebook.weapons["unarmed"])):
        item = rulebook.find(rulebook.goods, weapon)
        assert isinstance(item, Weapon)
        gun = _gun(launcher if launcher and item in grenades else item, item, rulebook)
        needs_more = gun.can(Move.EMPLACED) or (gun.can(Move.LAUNCHER_ONLY) and not launcher)
        if not gun.damage or needs_more:
            continue
        if item in grenades:
            gun.magazine = gun.loaded = grenades.count(item)
        elif item.ammo_cost:
            gun.spare = SPARE_MAGAZINES
        gun.holder = person.hand.id
        yield gun


def _gun(weapon: Weapon, shell: Weapon, rulebook: Rulebook) -> VehicleWeapon:
    """`shell` is the weapon itself, or the grenade that it launches."""
    entries = [weapon] if shell is weapon else [weapon, shell]
    effects = [effect for each in entries for effect in each.effects]
    effects += [effect for each in entries for aspect in each.aspects for effect in rulebook.aspects[aspect].effects]
    name = weapon.name if shell is weapon else f"{weapon.name} ({shell.name})"
    beam = Aspect.LASER in weapon.aspects or any(word in weapon.name for word in ("Laser", "Plasma Gun"))
    magazine = 0 if weapon.range is RangeClass.MELEE else weapon.magazine
    return VehicleWeapon(
        id="",
        name=name,
        range=weapon.range,
        damage=shell.damage,
        av=shell.av,
        effects=tuple(effects),
        heavy=weapon.group in (WeaponGroup.HEAVY, WeaponGroup.VEHICLE),
        energy=beam or weapon.group is WeaponGroup.ENERGY,
        guided=bool(special(effects, Move.ANTI_AIR)) or any(word in weapon.name for word in _GUIDED),
        nearest=weapon.nearest,
        farthest=weapon.farthest,
        magazine=magazine,
        loaded=magazine,
    )
