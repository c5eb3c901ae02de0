"""The shape of the damage tables (p. 4)."""

from msgspec import Struct

from sixfold.engine.rules.tables import RollTable, roll_tables
from sixfold.engine.view.drawing import Card
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.inputs.names import Term


class Location(Term):
    FIRE_CONTROL = "fire-control"
    STRUCTURE = "structure"
    CREW = "crew"
    MOVEMENT = "movement"
    AUXILIARY = "auxiliary"
    TWICE = "twice"


class Hurt(Term):
    """A result of subtable A or B."""

    WEAPON_1 = "weapon-1"
    WEAPON_2 = "weapon-2"
    ALL_WEAPONS = "all-weapons"
    WEAPON_DESTROYED = "weapon-destroyed"
    FIRE_CONTROL_DESTROYED = "fire-control-destroyed"
    AMMO_FUEL = "ammo-fuel"
    SLOWED = "slowed"
    HALF_SPEED = "half-speed"
    MANEUVER_1 = "maneuver-1"
    MANEUVER_2 = "maneuver-2"
    NO_MOVEMENT = "no-movement"
    CATASTROPHE = "catastrophe"
    TWICE = "twice"


class Ruin(Term):
    RUPTURE = "rupture"
    EXPLOSION = "explosion"
    CASUALTIES = "casualties"
    COLLAPSE = "collapse"


class Fallback(Term):
    SENSORS = "sensors", "Sensors"
    COMMUNICATIONS = "communications", "Communications"


class Auxiliary(Struct, frozen=True):
    """The perk that is hit, and what is hit `otherwise`, if the unit lacks it."""

    perk: Perk
    otherwise: Fallback

    @property
    def label(self) -> str:
        return f"{self.perk.label}, or else {self.otherwise.label}"


class DamageTables(Struct, frozen=True):
    systems: RollTable[Location]
    fire_control: RollTable[Hurt]
    structure: RollTable[Hurt]
    ammo_fuel: RollTable[Ruin]
    catastrophe: RollTable[Ruin]
    auxiliary: RollTable[Auxiliary]

    def cards(self) -> list[Card]:
        return [table.card() for table in roll_tables(self)]
