"""The shape of `data/craft.toml`."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.engine.rules.tables import RollTable, roll_tables
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.catalogue.entries import Entry, Level
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.inputs.names import Term


class Harm(Term):
    """A row of a Regular Damage column."""

    BREACH = "breach", "Breach"
    CARGO = "cargo", "Cargo"
    CREW = "crew", "Crew"
    WEAPON = "weapon", "Weapon"
    ENGINE = "engine", "Engine", "Locomotion"
    ELECTRONICS = "electronics", "Electronics"
    POWER_PLANT = "power-plant", "Power Plant"
    CRITICAL = "critical", "Critical"

    @property
    def technology(self) -> Activity:
        """The field of technology that mending it belongs to."""
        fields = {
            Harm.WEAPON: Activity.WEAPON_SYSTEMS,
            Harm.POWER_PLANT: Activity.POWER_SYSTEMS,
            Harm.ELECTRONICS: Activity.ELECTRONICS,
        }
        return fields.get(self, Activity.MECHANICS)


class Ruin(Term):
    """A row of a Critical Damage column, from bad to worst."""

    CREW = "crew", "Crew"
    KNOCKED_OUT = "knocked-out", "Knocked Out"
    DESTROYED = "destroyed", "Destroyed"


class System(Term):
    """A part of a ship that keeps its own count of hits."""

    HULL = "hull", "Hull"
    WEAPONS = "weapons", "Weapons"
    ENGINE = "engine", "Engine"
    POWER_PLANT = "power-plant", "Power Plant"
    COMMS = "comms", "Communications"
    SENSORS = "sensors", "Sensors"
    FIRE_CONTROL = "fire-control", "Fire Control"
    INTERNAL_POWER = "internal-power", "Internal Power"

    @property
    def row(self) -> Harm:
        """The row of the damage and repair tables that it comes under."""
        rows = {
            System.HULL: Harm.BREACH,
            System.WEAPONS: Harm.WEAPON,
            System.ENGINE: Harm.ENGINE,
            System.POWER_PLANT: Harm.POWER_PLANT,
        }
        return rows.get(self, Harm.ELECTRONICS)

    @property
    def technology(self) -> Activity:
        return Activity.POWER_SYSTEMS if self is System.INTERNAL_POWER else self.row.technology


class NpcCrew(Entry, frozen=True, kw_only=True):
    noun = "NPC crew"

    actions: Annotated[int, Meta(ge=1, le=10)]
    skill: Level


class Obstacle(Entry, frozen=True, kw_only=True):
    """What a vehicle may be forced into. One with no `av` dice is light."""

    noun = "obstacle"

    av: Annotated[int, Meta(ge=0, le=12)]


class CraftTables(Struct, frozen=True, forbid_unknown_fields=True):
    ship_regular: RollTable[Harm]
    ship_critical: RollTable[Ruin]
    ship_electronics: RollTable[System]
    vehicle_regular: RollTable[Harm]
    vehicle_critical: RollTable[Ruin]
    npc_crews: dict[str, NpcCrew]
    obstacles: dict[str, Obstacle]

    def cards(self) -> list[Card]:
        crews = tuple((crew.name, str(crew.actions), str(crew.skill), crew.source) for crew in self.npc_crews.values())
        obstacles = tuple(
            (each.name, f"{each.av}d6" if each.av else "", each.source) for each in self.obstacles.values()
        )
        return [
            *(table.card() for table in roll_tables(self)),
            Card("NPC ship crews", ("Crew", "Actions", "Skill", "Source"), crews),
            Card("Obstacles", ("Obstacle", "AV", "Source"), obstacles),
        ]
