"""Make a vehicle that can fight from a catalogue entry and a crew."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.rules.tables import Provenance
from sixfold.games.xd6.basics.hero_points import GroupPoints
from sixfold.games.xd6.catalogue.equipment import Weapon
from sixfold.games.xd6.catalogue.machines import Medium, Vehicle
from sixfold.games.xd6.people.attack_modes import launched, weapon_mode
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import TechAge
from sixfold.games.xd6.vehicles.guns import Mount
from sixfold.games.xd6.vehicles.state import CrewedVehicle

ON_FOOT = Vehicle(
    name="On foot",
    provenance=Provenance.HOUSE,
    medium=Medium.GROUND,
    cost=0,
    agility=0,
    armor=(0, 0),
    force=0,
    crew=1,
    passengers=0,
    cargo_kg=0,
    speed=0,
    tons=0,
)


def crewed_vehicle(
    vehicle: Vehicle,
    id: str,
    name: str,
    people: Sequence[Person],
    rulebook: Rulebook,
    mounts: Sequence[Weapon] = (),
) -> CrewedVehicle:
    """The first person drives. `mounts` are weapons bolted on besides the vehicle's own."""
    fixed = [*(rulebook.find(rulebook.weapons, weapon) for weapon in vehicle.weapons), *mounts]
    arms = [_mounted(weapon, rulebook) for weapon in fixed]
    own = vehicle.figures
    arms = [replace(a, damage=own[a.name].damage, av=own[a.name].av) if a.name in own else a for a in arms]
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
        speed=vehicle.speed,
        seats=vehicle.crew + vehicle.passengers,
        posts=vehicle.crew,
        afoot=vehicle is ON_FOOT,
        wired=bool(vehicle.age and vehicle.age.has(TechAge.LATE_ATOMIC)),
        mounts=[Mount(f"gun{number}", arm, arm.magazine) for number, arm in enumerate(arms, 1)],
    )


def _mounted(weapon: Weapon, rulebook: Rulebook) -> AttackMode:
    arm = weapon_mode(weapon, rulebook)
    if not weapon.fires_grenades:
        return arm
    return launched(arm, weapon_mode(rulebook.find(rulebook.weapons, weapon.belt), rulebook))


def on_foot(person: Person, group: GroupPoints) -> CrewedVehicle:
    """A person with no vehicle, in the form that a vehicle's orders take."""
    return CrewedVehicle(
        id=person.id,
        name=person.name,
        side=person.side,
        model=ON_FOOT.name,
        crew=[person],
        group=group,
        medium=ON_FOOT.medium,
        armor=ON_FOOT.armor,
        agility=0,
        force=0,
        cost=0,
        wired=False,
        afoot=True,
    )
