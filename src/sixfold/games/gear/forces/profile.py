"""A built unit and a built force: all that a battle needs, with nothing left to look up."""

from collections.abc import Iterator

from msgspec import Struct

from sixfold.games.gear.catalogue.perks import Fitted, Mode, Perk
from sixfold.games.gear.catalogue.units import Crew, Faction, GroupType, Role, Speed, StrikeType
from sixfold.games.gear.catalogue.weapons import Mount
from sixfold.inputs.names import Term


class Post(Term):
    COMMANDER = "commander", "Commander"
    SECOND = "second", "Second in Command"


def actions_for(crew: int, automation: int, advanced_controls: bool) -> int:
    """A unit's actions in a round. Automation counts as so many more crew."""
    hands = crew + automation
    return (3 if hands >= 4 else min(hands, 2)) + advanced_controls


class Profile(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An undamaged datacard. A squad has `troopers`, Size 1, no Armor, and one Ground speed."""

    name: str  # no two in a force are alike
    chassis: str
    role: Role
    crew: Crew
    tv: int
    size: int
    speeds: dict[Mode, Speed]
    mounts: tuple[Mount, ...]
    perks: tuple[Fitted, ...] = ()  # flaws and arms too
    crew_size: int = 1
    maneuver: int = 0
    fire_control: int = 0
    armor: int = 0
    sensor_range: int = 0
    sensors: int = 0
    comms: int = 0
    troopers: int = 0
    trooper_points: int = 0
    post: Post | None = None

    @property
    def infantry(self) -> bool:
        return self.troopers > 0

    @property
    def actions(self) -> int:
        return actions_for(self.crew_size, self.rating(Perk.AUTOMATION), self.has(Perk.ADVANCED_CONTROLS))

    def has(self, perk: Perk) -> bool:
        return any(fitted.perk is perk for fitted in self.perks)

    def rating(self, perk: Perk) -> int:
        return max((fitted.rating for fitted in self.perks if fitted.perk is perk), default=0)


class CombatGroup(Struct, frozen=True):
    name: str
    type: GroupType
    units: tuple[Profile, ...]

    @property
    def tv(self) -> int:
        return sum(unit.tv for unit in self.units)


class Force(Struct, frozen=True, kw_only=True):
    """One unit is its Commander, and one its Second if it has two or more."""

    name: str
    faction: Faction
    groups: tuple[CombatGroup, ...]
    strikes: tuple[StrikeType, ...] = ()
    tv: int  # with the strikes

    def units(self) -> Iterator[Profile]:
        return (unit for group in self.groups for unit in group.units)
