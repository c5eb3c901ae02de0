"""Make a vehicle that can fight from a catalogue entry and a crew."""

from collections.abc import Sequence

from sixfold.games.xd6.catalogue.equipment import Weapon
from sixfold.games.xd6.catalogue.machines import Vehicle
from sixfold.games.xd6.people.attack_modes import launched, weapon_mode
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import TechAge
from sixfold.games.xd6.vehicles.guns import Mount
from sixfold.games.xd6.vehicles.state import CrewedVehicle

_MOUNTED_SHELL = "Anti-Armor Grenade"  # house: what a mounted launcher is loaded with


def crewed_vehicle(
    vehicle: Vehicle,
    id: str,
    name: str,
    people: Sequence[Person],
    rulebook: Rulebook,
    mounts: Sequence[Weapon] = (),
) -> CrewedVehicle:
    """The first person drives. `mounts` are weapons bolted on besides the vehicle's own."""
    shell = weapon_mode(rulebook.find(rulebook.weapons, _MOUNTED_SHELL), rulebook)
    fixed = [*(rulebook.find(rulebook.weapons, weapon) for weapon in vehicle.weapons), *mounts]
    arms = [weapon_mode(weapon, rulebook) for weapon in fixed]
    arms = [launched(arm, shell) if w.fires_grenades else arm for w, arm in zip(fixed, arms, strict=True)]
    return CrewedVehicle(
        id=id,
        name=name,
        side=people[0].side,
        model=vehicle.name,
        agility=vehicle.agility,
        crew=list(people),
        cargo=100 * bool(vehicle.cargo_kg),
        medium=vehicle.medium,
        armor=vehicle.armor,
        force=vehicle.force,
        cost=vehicle.cost,
        wired=bool(vehicle.age and vehicle.age.has(TechAge.LATE_ATOMIC)),
        mounts=[Mount(f"gun{number}", arm, arm.magazine) for number, arm in enumerate(arms, 1)],
    )
