"""Chassis, infantry squads, crews and off-table strikes, and the rules of the army lists."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.games.gear.catalogue.entry import Bonus, Entry, Figure, Pool, Positive, Price
from sixfold.games.gear.catalogue.perks import Fitted, Mode
from sixfold.games.gear.catalogue.weapons import Arc
from sixfold.inputs.convert import SHORTHAND, also
from sixfold.inputs.names import Term


class Faction(Term):
    NORTH = "north", "North", "Northern"
    SOUTH = "south", "South", "Southern"
    OTHER = "other", "Other", "Independent"


class Role(Term):
    TROOPER = "trooper", "Trooper"
    HEAVY_TROOPER = "heavy-trooper", "Heavy Trooper"
    COMMAND = "command", "Command"
    SPECIALIST = "specialist", "Specialist"
    STRIDER = "strider", "Strider"
    INFANTRY = "infantry", "Infantry"


class GroupType(Term):
    CORE = "core", "Core"
    ELITE = "elite", "Elite"
    SPECIALIST = "specialist", "Specialist"
    SUPPORT = "support", "Support"


class StrikeType(Term):
    ARTILLERY = "artillery", "Artillery strike"
    AIR = "air", "Air strike"
    ORBITAL = "orbital", "Orbital strike"


class Skill(Struct, frozen=True):
    """2/+1 on a card is two dice, plus 1."""

    dice: Pool
    bonus: Bonus = 0

    def __str__(self) -> str:
        return f"{self.dice}/{self.bonus:+}" if self.bonus else f"{self.dice}/0"


class Crew(Entry, frozen=True, kw_only=True):
    level: Pool  # infantry roll this many dice for everything
    piloting: Skill
    gunnery: Skill
    ew: Skill
    leadership: Skill
    tv_factor: float


class Speed(Struct, frozen=True):
    """Combat and Top MP."""

    combat: Figure
    top: Figure

    def __str__(self) -> str:
        return f"{self.combat}/{self.top}"


class Load(Struct, frozen=True, omit_defaults=True):
    """A weapon as a list names it. With no `ammo` it takes its usual load."""

    code: Annotated[str, Meta(max_length=60), SHORTHAND, also("weapon", "name")]
    ammo: Annotated[Figure | None, also("rounds", "shots")] = None
    arc: Arc = Arc.FORWARD
    link: Annotated[int, Meta(ge=0, le=9)] = 0


class Chassis(Entry, frozen=True, kw_only=True):
    faction: Faction
    role: Role
    size: Positive
    crew: Positive = 1
    walk: Speed | None = None
    ground: Speed | None = None
    hover: Speed | None = None
    maneuver: Bonus = 0
    fire_control: Bonus = 0
    armor: Positive
    sensor_range: Figure = 40
    sensors: Bonus = 0
    comms: Bonus = 0
    arms: Figure = 0  # the rating of its Manipulator Arms, if it has any
    weapons: tuple[Load, ...] = ()
    perks: tuple[Fitted, ...] = ()
    subtotal: Price  # its Threat Value without weapons, before the division by 3
    barred_from: tuple[GroupType, ...] = ()

    @property
    def speeds(self) -> dict[Mode, Speed]:
        modes = ((Mode.WALK, self.walk), (Mode.GROUND, self.ground), (Mode.HOVER, self.hover))
        return {mode: speed for mode, speed in modes if speed}


class SpeedRefit(Struct, frozen=True, omit_defaults=True):
    """A speed of 0 and 0 takes the movement mode away."""

    combat: Figure | None = None
    top: Figure | None = None


class Refit(Struct, frozen=True, kw_only=True):
    """The figures of a custom Gear that differ from its chassis's."""

    armor: Annotated[Positive | None, also("armour")] = None
    maneuver: Annotated[Bonus | None, also("manoeuvre")] = None
    fire_control: Bonus | None = None
    sensors: Bonus | None = None
    sensor_range: Figure | None = None
    comms: Annotated[Bonus | None, also("communications")] = None
    walk: SpeedRefit = SpeedRefit()
    ground: SpeedRefit = SpeedRefit()
    hover: SpeedRefit = SpeedRefit()


REFIT_FIGURES = ("armor", "maneuver", "fire_control", "sensors", "sensor_range", "comms")


class Variant(Entry, frozen=True, kw_only=True):
    """A ready-made custom Gear. Its name can stand wherever a chassis's can."""

    chassis: str
    text: str = ""
    refit: Refit = Refit()
    weapons: tuple[Load, ...] | None = None
    perks: tuple[Fitted, ...] | None = None


class Squad(Entry, frozen=True, kw_only=True):
    tv: Price
    troopers: Annotated[int, Meta(ge=1, le=30)] = 10
    points: Positive = 5  # the damage that each trooper takes
    mp: Figure = 2
    weapons: dict[str, Positive]  # how many troopers carry each of `small_arms`, in the order that they fall


class Strike(Entry, frozen=True, kw_only=True):
    tv: Price
    dice: Pool
    bonus: Bonus = 0
    dm: Figure = 0  # an orbital strike needs none


class Quota(Struct, frozen=True):
    least: Figure = 0
    most: Figure = 6


class GroupRule(Entry, frozen=True, kw_only=True):
    compositions: tuple[dict[Role, Quota], ...]  # a group must fit one; a role that it leaves out is not allowed
    upgrades: Figure = 0


class Upgrade(Entry, frozen=True, kw_only=True):
    """One weapon swapped for another, on a chassis that the army lists allow it for."""

    chassis: tuple[str, ...]
    replaces: str
    weapon: Load
