"""A chase as its file holds it."""

from collections.abc import Callable, Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from sixfold.engine.rules.game import Name, Report, Seat
from sixfold.engine.rules.scenes import Scene
from sixfold.games.xd6.basics.hero_points import Orders
from sixfold.games.xd6.catalogue.equipment import RangeClass, Weapon, WeaponGroup
from sixfold.games.xd6.catalogue.machines import Going, OwnedVehicle, Vehicle
from sixfold.games.xd6.catalogue.vocabulary import Reach
from sixfold.games.xd6.crews.craft import TURN_LIMIT
from sixfold.games.xd6.crews.hiring import (
    CrewEntry,
    check_side_names,
    group_of,
    hire,
    name_of,
    shield_dice,
)
from sixfold.games.xd6.designs.base import Choice, Choices
from sixfold.games.xd6.people.between_scenes import refit
from sixfold.games.xd6.people.make_profiles import armed_with
from sixfold.games.xd6.people.setting import Light
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.scenario import XD6Scenario
from sixfold.games.xd6.tables.ranges import REACHES
from sixfold.games.xd6.vehicles.chase import Chase
from sixfold.games.xd6.vehicles.draw import vehicle_cards
from sixfold.games.xd6.vehicles.fitting_out import ON_FOOT, crewed_vehicle
from sixfold.games.xd6.vehicles.state import ChaseState, CrewedVehicle, Stretch
from sixfold.inputs.convert import SHORTHAND, also
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import fold


class Rider(CrewEntry, frozen=True, kw_only=True):
    """`weapons` are carried besides any that the character or NPC owns."""

    weapons: Choices = ()


class VehicleEntry(Struct, frozen=True, kw_only=True):
    """The first of the `crew` drives. `mounts` are weapons bolted on besides the model's own."""

    model: Choice
    crew: Annotated[tuple[Rider, ...], Meta(min_length=1, max_length=12)]
    name: Name = ""
    mounts: Choices = ()
    control_rig: bool = False
    force_shield: bool = False


class ChaseSide(Struct, frozen=True, kw_only=True):
    name: Name
    vehicles: Annotated[tuple[VehicleEntry, ...], Meta(min_length=1, max_length=4)]
    fleeing: Annotated[bool, also("quarry")] = False
    seat_each: bool = False
    hero_points: Orders = Orders.VITAL


class RouteEntry(Struct, frozen=True, kw_only=True):
    obstacle: Annotated[Choice, SHORTHAND]
    name: Annotated[str, Meta(max_length=24)] = ""
    stunts: Annotated[int, Meta(ge=-4, le=1)] = 0
    boggy: bool = False
    water: bool = False
    perilous: bool = False
    strange_air: bool = False
    going: Going = Going.GOOD


class ChaseScenario(XD6Scenario, frozen=True, kw_only=True):
    """A `range` turns on the range-band option, and starts the sides so far apart."""

    sides: Annotated[tuple[ChaseSide, ...], Meta(min_length=2, max_length=2)]
    route: Annotated[tuple[RouteEntry, ...], Meta(min_length=1, max_length=30)] = (RouteEntry(obstacle="Concrete"),)
    turns: Annotated[int, Meta(ge=1, le=30)] = TURN_LIMIT
    range: Reach | None = None
    light: Light = Light.BRIGHT

    def seats(self) -> Sequence[Seat]:
        seats = []
        for side, party in enumerate(self.sides):
            if not party.seat_each:
                seats.append(Seat(party.name, party.name, party.name.title()))
            for number, entry in enumerate(party.vehicles if party.seat_each else ()):
                seats += [Seat(_id(side, number, n), party.name, name_of(who)) for n, who in enumerate(entry.crew)]
        return seats

    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        saved = msgspec.json.encode(Chase(self.title or "Chase", self._road(rulebook)))
        return lambda: msgspec.json.decode(saved, type=Chase)

    def report(self, rulebook: Rulebook) -> Report:
        road = self._road(rulebook)
        rides = [{"name": r.name, "side": r.side, "model": r.model, "armor": r.armor} for r in road.rides]
        return Report(self.title or "Chase", vehicle_cards(road), {"kind": self.kind, "vehicles": rides})

    def _road(self, rulebook: Rulebook) -> ChaseState:
        check_side_names([party.name for party in self.sides])
        if all(party.fleeing for party in self.sides):
            raise InputError("only one side can be fleeing", ("sides", 1, "fleeing"))
        quarry = next((party.name for party in self.sides if party.fleeing), "")
        rides: list[CrewedVehicle] = []
        for side, party in enumerate(self.sides):
            for number, entry in enumerate(party.vehicles):
                with inside("sides", side, "vehicles", number):
                    ride = _ride(entry, side, number, party, rulebook)
                if any(other.name == ride.name for other in rides):
                    ride.name = f"{ride.name} {len(rides) + 1}"
                ahead = party.name == (quarry or self.sides[1].name)
                ride.band = REACHES.index(self.range) if self.range and ahead else 0
                rides.append(ride)
        route = []
        for index, leg in enumerate(self.route):
            with inside("route", index, "obstacle"):
                obstacle = rulebook.find(rulebook.craft.obstacles, leg.obstacle)
            ground = {"boggy": leg.boggy, "water": leg.water, "perilous": leg.perilous, "strange_air": leg.strange_air}
            name = leg.name or "Open road"
            route.append(
                Stretch(going=leg.going, name=name, obstacle=obstacle.name, av=obstacle.av, stunts=leg.stunts, **ground)
            )
        bands = self.range is not None
        return ChaseState(rides=rides, route=route, quarry=quarry, bands=bands, turns=self.turns, light=self.light)


def _id(side: int, number: int, place: int | None = None) -> str:
    return f"{'ab'[side]}{number + 1}" + ("" if place is None else f"-{place + 1}")


def model_named(name: str, rulebook: Rulebook) -> Vehicle:
    """A variant is written as in the catalogue: "Biplane (Unarmed)"."""
    with inside("model"):
        found = rulebook.find(rulebook.goods, name) if "(" in name else None
        return found.vehicle if isinstance(found, OwnedVehicle) else rulebook.find(rulebook.vehicles, name)


def weapons_named(names: Choices, field: str, rulebook: Rulebook) -> list[Weapon]:
    shelf = rulebook.weapon_versions
    weapons = []
    for index, name in enumerate(names):
        with inside(field, index):
            weapons.append(rulebook.find(shelf if "(" in name else rulebook.weapons, name))
    for index, weapon in enumerate(weapons):
        if field == "weapons" and weapon.group is WeaponGroup.VEHICLE:
            raise InputError(f'{weapon.name} is too big to carry; list it under "mounts"', (field, index))
        if field == "mounts" and weapon.range in (RangeClass.MELEE, RangeClass.THROWN):
            raise InputError(f"{weapon.name} cannot be mounted; give it to one of the crew", (field, index))
    return weapons


def _ride(entry: VehicleEntry, side: int, number: int, party: ChaseSide, rulebook: Rulebook) -> CrewedVehicle:
    vehicle = ON_FOOT if fold(entry.model) == fold(ON_FOOT.name) else model_named(entry.model, rulebook)
    if vehicle is ON_FOOT and (len(entry.crew) > 1 or entry.mounts):
        raise InputError("someone on foot is one person, with no mounts; list each runner separately", ("crew",))
    if len(entry.crew) > (seats := vehicle.crew + vehicle.passengers):
        raise InputError(f"a {vehicle.name} seats {seats}, not {len(entry.crew)}", ("crew",))
    people = []
    for place, rider in enumerate(entry.crew):
        id = _id(side, number, place)
        with inside("crew", place):
            person = hire(rider, id, party.name, id if party.seat_each else party.name, rulebook).person
            refit(person, armed_with(person.profile, weapons_named(rider.weapons, "weapons", rulebook), rulebook))
        people.append(person)
    mounts = weapons_named(entry.mounts, "mounts", rulebook)
    name = entry.name or (people[0].name if vehicle is ON_FOOT else vehicle.name)
    ride = crewed_vehicle(vehicle, _id(side, number), name, people, rulebook, mounts)
    ride.group = group_of(ride.crew, party.hero_points)
    ride.shield = shield_dice(rulebook) * entry.force_shield
    if entry.control_rig:
        ride.adapt_for_control_rig()
    return ride
