"""Vehicles, and the parts of robots and starships."""

import re
from fractions import Fraction
from typing import Annotated

from msgspec import Meta, Struct, structs

from sixfold.games.xd6.catalogue.amounts import Count, Credits, pool
from sixfold.games.xd6.catalogue.entries import Entry, Level
from sixfold.games.xd6.catalogue.equipment import Item
from sixfold.games.xd6.terms import TechAge
from sixfold.inputs.errors import InputError, quoted
from sixfold.inputs.names import Term

Percent = Annotated[int, Meta(ge=-100, le=1000)]
ArmorPair = Annotated[tuple[Count, ...], Meta(min_length=2, max_length=2)]  # damage to beat: Regular, Critical


class Medium(Term):
    GROUND = "ground", "Ground"
    HOVER = "hover", "Hovercraft"
    WATER = "water", "Watercraft"
    AIR = "air", "Aircraft"
    IONIC = "ionic", "Ionic thruster"
    GRAV = "grav", "Grav"


class Going(Term):
    """The ground under a vehicle. Rough ground halves its speed, and very rough ground quarters it."""

    GOOD = "good", "Good going", "road"
    ROUGH = "rough", "Rough ground"
    VERY_ROUGH = "very-rough", "Very rough ground"


class MountedFigures(Struct, frozen=True, forbid_unknown_fields=True):
    """What a vehicle's own entry prints for a weapon, where that is not what the weapon tables give."""

    damage: str
    av: str

    def __post_init__(self) -> None:
        pool(self.damage)
        pool(self.av)


class Link(Term):
    """How a handler reaches a robot. Only radio can be hijacked, and only laser needs a line of sight."""

    RADIO = "radio", "Radio"
    LASER = "laser", "Laser"


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    """An unarmed version of a vehicle."""

    name: str
    cost: Credits
    cargo_kg: Count
    crew: Count
    passengers: Count


class Vehicle(Entry, frozen=True, kw_only=True):
    """A vehicle of the catalogue. A `range_km` of None is unlimited. Speed is in km/h."""

    noun = "vehicle"

    medium: Medium
    cost: Credits
    agility: int
    armor: ArmorPair
    force: int
    crew: Count
    passengers: Count
    cargo_kg: Count
    speed: Count
    tons: Count
    range_km: Count | None = None
    weapons: tuple[str, ...] = ()
    figures: dict[str, MountedFigures] = {}
    variants: tuple[Variant, ...] = ()

    def versions(self) -> list["OwnedVehicle"]:
        """Itself and its variants, as things to buy."""
        variants = (
            structs.replace(
                self, **structs.asdict(each) | {"name": f"{self.name} ({each.name})"}, also=(), weapons=(), variants=()
            )
            for each in self.variants
        )
        return [each._for_sale() for each in (self, *variants)]

    def _for_sale(self) -> "OwnedVehicle":
        shared = {field: getattr(self, field) for field in ("name", "provenance", "age", "also", "house", "cost")}
        figures = (
            f"Agility {self.agility:+}, armor {self.armor[0]}/{self.armor[1]}, Force {self.force:+}",
            f"seats {self.crew}/{self.passengers}, {self.cargo_kg:,} kg, {self.speed:,} km/h",
            *dict.fromkeys(self.weapons),
        )
        return OwnedVehicle(**shared, text=", ".join(figures) + ".", portable=False, vehicle=self)


class OwnedVehicle(Item, frozen=True, kw_only=True):
    """A vehicle as a line of equipment."""

    vehicle: Vehicle


class Chassis(Entry, frozen=True, kw_only=True):
    noun = "chassis"

    cost: Credits
    durability: Count
    protection: Count
    encumbrance: Count | None = None  # if a person can carry it


class Locomotion(Entry, frozen=True, kw_only=True):
    """`percent` changes the price of the chassis. Speed is in km/h."""

    noun = "locomotion"

    percent: Percent
    speed: Count


class RobotPart(Entry, frozen=True, kw_only=True):
    """`chassis`, `locomotion` and `brains` list what it can be fitted to, if that is limited."""

    noun = "part"

    cost: Credits = 0
    chassis: tuple[str, ...] = ()
    locomotion: tuple[str, ...] = ()
    brains: tuple[str, ...] = ()


class Arm(RobotPart, frozen=True, kw_only=True):
    noun = "arm"


class Brain(Entry, frozen=True, kw_only=True):
    """`unskilled` is the advantage dice on a throw at skill 0.

    If it needs a handler, one can mind `minded` of them for each level of Technology. One that `learns` gains XP.
    """

    noun = "brain"

    cost: Credits
    skill_points: Level
    highest_skill: Level
    unskilled: int
    minded: Count = 0
    learns: bool = False


class BrainModification(RobotPart, frozen=True, kw_only=True):
    """A change to a robot's brain. One that takes skill chips lists their prices by skill level in `chip_prices`."""

    noun = "brain modification"

    brain_percent: Percent = 0
    chip_prices: tuple[Credits, ...] = ()


class Upgrade(RobotPart, frozen=True, kw_only=True):
    """A robot upgrade.

    `prices` has one price for each variety. If it is bought by the point, `by_the_point` names the field of the design
    that holds the number of points.
    """

    noun = "upgrade"

    prices: tuple[Credits, ...] = ()
    ages: tuple[TechAge, ...] = ()
    per_durability: bool = False
    by_the_point: str = ""
    free_arms: str = ""
    links: tuple[Link, ...] = ()  # the remote control that each variety gives


class Fitting(Entry, frozen=True, kw_only=True):
    """An item of equipment that robots often have built in. It has the same name as that item."""


class Hull(Entry, frozen=True, kw_only=True):
    """One row of the construction and cost tables. `berth` is the cargo space it takes when carried."""

    noun = "hull"

    cost: Credits
    endurance_days: float
    armor: ArmorPair
    crew: Count
    cargo: float
    guns: Count
    agility: int
    supplies: Credits
    maintenance: Credits
    salaries: Credits
    propellant: Credits
    lands: bool = False
    berth: Count | None = None
    tubes: Count | None = None  # the most torpedo tubes that it can mount, if that is limited

    @property
    def monthly(self) -> int:
        return self.supplies + self.maintenance + self.salaries + self.propellant


class Travel(Entry, frozen=True, kw_only=True):
    """A Travel Multiplier. `payload` is the steps that it frees, and `percent` its change to the price."""

    noun = "Travel Multiplier"

    time: str
    payload: int
    percent: Percent
    propellant_percent: Percent

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[1-9][0-9]?(/[1-9][0-9]?)?", self.time):
            raise InputError(f"expected a fraction such as 3/4, not {quoted(self.time)}", ("time",))

    @property
    def multiplier(self) -> Fraction:
        return Fraction(self.time)


class Modification(Entry, frozen=True, kw_only=True):
    """A ship modification.

    `payload` is the steps that it takes. If it is bought by number, `counted` names the field of the design that holds
    the number.
    """

    noun = "modification"

    payload: int = 0
    percent: Percent = 0
    guns_steps: Count = 0
    crew_steps: Count = 0
    agility: int = 0
    agility_cap: int = 0
    faster_rows: Count = 0
    fuel_percent: Percent = 100
    maintenance_percent: Percent = 100
    counted: str = ""
    unit_cost: Credits = 0
    unit_space: float = 0
