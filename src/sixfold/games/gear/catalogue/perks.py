"""Perks and flaws (p. 2)."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.games.gear.catalogue.entry import Entry
from sixfold.games.gear.catalogue.prices import Cost
from sixfold.inputs.convert import SHORTHAND, also
from sixfold.inputs.names import Term


class Perk(Term):
    """Flaws too."""

    ACROBATIC_HANDLING = "acrobatic-handling", "Acrobatic Handling"
    ADVANCED_CONTROLS = "advanced-controls", "Advanced Controls"
    ADVANCED_NEURAL_NET = "advanced-neural-net", "Advanced Neural Net"
    AIRDROPPABLE = "airdroppable", "Airdroppable"
    AMMO_FUEL_CONTAINMENT = "ammo-fuel-containment", "Ammo/Fuel Containment"
    AMPHIBIOUS = "amphibious", "Amphibious"
    ANTI_PERSONNEL_CHARGES = "anti-personnel-charges", "Anti-Personnel Charges"
    AQUATIC_SENSORS = "aquatic-sensors", "Aquatic Sensors"
    AUTOMATION = "automation", "Automation"
    AUTOPILOT = "autopilot", "Autopilot"
    BACKUP_COMMUNICATIONS = "backup-communications", "Backup Communications"
    BACKUP_SENSORS = "backup-sensors", "Backup Sensors"
    BATTLE_ARM = "battle-arm", "Battle Arm"
    CAMO_NETTING = "camo-netting", "Camo Netting"
    CHAFF_FLARE = "chaff-flare", "Chaff/Flare"
    COUNTER_BATTERY_SENSORS = "counter-battery-sensors", "Counter Battery Sensors"
    EASY_TO_MODIFY = "easy-to-modify", "Easy to Modify"
    ECM = "ecm", "ECM"
    ECCM = "eccm", "ECCM"
    EMERGENCY_MEDICAL = "emergency-medical", "Emergency Medical"
    HEAT_RESISTANT_ARMOR = "heat-resistant-armor", "Heat Resistant Armor"
    HIGH_TOWING_CAPACITY = "high-towing-capacity", "High Towing Capacity"
    HOSTILE_ENVIRONMENT_PROTECTION = "hostile-environment-protection", "Hostile Environment Protection"
    IMPROVED_OFF_ROAD = "improved-off-road", "Improved Off-Road"
    IMPROVED_REAR_DEFENSE = "improved-rear-defense", "Improved Rear Defense"
    JUMP_JETS = "jump-jets", "Jump Jets"
    LABORATORIES = "laboratories", "Laboratories"
    LARGE_DOORS = "large-doors", "Large Doors"
    LIMITED_LIFE_SUPPORT = "limited-life-support", "Limited Life Support"
    LOW_PROFILE = "low-profile", "Low Profile"
    MANIPULATOR_ARM = "manipulator-arm", "Manipulator Arm"
    PASSENGER_SEATING = "passenger-seating", "Passenger Seating"
    PINTLE_MOUNT = "pintle-mount", "Pintle Mount"
    RAM_PLATE = "ram-plate", "Ram Plate"
    REINFORCED_ARMOR = "reinforced-armor", "Reinforced Armor"
    REINFORCED_CHASSIS = "reinforced-chassis", "Reinforced Chassis"
    REINFORCED_CREW_COMPARTMENT = "reinforced-crew-compartment", "Reinforced Crew Compartment"
    RUGGED_MOVEMENT_SYSTEMS = "rugged-movement-systems", "Rugged Movement Systems"
    SATELLITE_UPLINK = "satellite-uplink", "Satellite Uplink"
    SEARCHLIGHT = "searchlight", "Searchlight"
    SHIELD = "shield", "Shield"
    SHIELDED_WEAPONS = "shielded-weapons", "Shielded Weapons"
    SMOKE_LAUNCHERS = "smoke-launchers", "Smoke Launchers"
    SNIPER_SYSTEMS = "sniper-systems", "Sniper Systems"
    STABILIZER_MOUNT = "stabilizer-mount", "Stabilizer Mount"
    STEALTH = "stealth", "Stealth"
    TARGET_DESIGNATOR = "target-designator", "Target Designator"
    TOOL_ARM = "tool-arm", "Tool Arm"
    WEAPON_LINK = "weapon-link", "Weapon Link"
    ANNOYANCE = "annoyance", "Annoyance"
    DECREASED_MANEUVER = "decreased-maneuver", "Decreased Maneuver"
    DEFECTIVE_ACTIVE_SENSORS = "defective-active-sensors", "Defective Active Sensors"
    DEFECTIVE_FIRE_CONTROL = "defective-fire-control", "Defective Fire Control"
    EXPOSED = "exposed", "Exposed"
    EXPOSED_FIRE_CONTROL = "exposed-fire-control", "Exposed Fire Control"
    FRAGILE_CHASSIS = "fragile-chassis", "Fragile Chassis"
    FUEL_INEFFICIENT = "fuel-inefficient", "Fuel Inefficient"
    HAZARDOUS_AMMO_FUEL_STORAGE = "hazardous-ammo-fuel-storage", "Hazardous Ammo/Fuel Storage"
    LARGE_SENSOR_PROFILE = "large-sensor-profile", "Large Sensor Profile"
    POOR_OFF_ROAD = "poor-off-road", "Poor Off-Road"
    POOR_TOWING_CAPACITY = "poor-towing-capacity", "Poor Towing Capacity"
    SENSOR_DEPENDENT = "sensor-dependent", "Sensor Dependent"
    UNSTABLE = "unstable", "Unstable"
    VULNERABLE_TO_HAYWIRE = "vulnerable-to-haywire", "Vulnerable to Haywire"
    WEAK_FACING = "weak-facing", "Weak Facing"
    WEAK_POINT = "weak-point", "Weak Point"


class Mode(Term):
    WALK = "walk", "Walk", "Walker"
    GROUND = "ground", "Ground"
    HOVER = "hover", "Hover"


class Facing(Term):
    """Each is half of the circle, so an attack from ahead and to the left meets both the front and the left."""

    FRONT = "front", "front", "forward", "F"
    REAR = "rear", "rear", "Rr"
    LEFT = "left", "left", "L"
    RIGHT = "right", "right", "Rt"


SIDES = (Facing.LEFT, Facing.RIGHT)


class System(Term):
    """Rows 1 to 5 of the systems damage table, in order."""

    FIRE_CONTROL = "fire-control", "Fire control"
    STRUCTURE = "structure", "Structure"
    CREW = "crew", "Crew"
    MOVEMENT = "movement", "Movement"
    AUXILIARY = "auxiliary", "Auxiliary"


PLACES: Mapping[str, type[Term]] = {"facing": Facing, "system": System, "mode": Mode}
PINTLE_GUN = "CG"  # for a Pintle Mount that names none


class PerkEntry(Entry, frozen=True, kw_only=True):
    text: str
    flaw: bool = False
    aux: bool = False  # an auxiliary system, for damage
    needs: tuple[str, ...] = ()  # the fields of `Fitted` that a card must fill in
    takes: tuple[str, ...] = ()  # those that it may
    only: tuple[str, ...] = ()  # the facings or systems that it suits, if not all
    repeats: bool = False  # it may be fitted once for each facing, system or mode
    excludes: tuple[Perk, ...] = ()
    most: Annotated[int, Meta(ge=1, le=99)] = 1  # the highest rating that a builder may give it
    price: Cost = Cost()  # for each point of rating; a flaw refunds it
    in_battle: bool = True

    def asks(self, field: str) -> bool:
        return field in self.needs or field in self.takes

    def choices(self, field: str) -> list[Term]:
        """What its `facing`, `system` or `mode` may be."""
        return [term for term in PLACES[field] if not self.only or term.value in self.only]


class Fitted(Struct, frozen=True, omit_defaults=True):
    """A perk or flaw on a card."""

    perk: Annotated[Perk, SHORTHAND, also("flaw", "name")]
    rating: Annotated[int, Meta(ge=0, le=99)] = 0
    facing: Facing | None = None
    system: System | None = None
    mode: Mode | None = None
    weapon: Annotated[str, Meta(max_length=60)] = ""  # the infantry weapon on a Pintle Mount

    @property
    def place(self) -> tuple[Perk, Facing, System | None, Mode | None]:
        """What tells two fittings of one perk apart."""
        return self.perk, self.facing or Facing.FRONT, self.system, self.mode

    @property
    def label(self) -> str:
        details = [self.weapon, *(term.label.lower() for term in (self.facing, self.system, self.mode) if term)]
        where = f" ({', '.join(filter(None, details))})" if any(details) else ""
        return f"{self.perk.label}{f' {self.rating}' if self.rating else ''}{where}"
