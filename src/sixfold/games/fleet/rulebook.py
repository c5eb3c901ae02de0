"""The shape of the files in `data`, which a user's rules file may overlay."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from sixfold.engine.rules.game import Name
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, RollTable
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import Names

Figure = Annotated[int, Meta(ge=0, le=20)]
Positive = Annotated[int, Meta(ge=1, le=20)]
Change = Annotated[int, Meta(ge=-20, le=20)]
Cost = Annotated[int, Meta(ge=1, le=999)]
Keys = Annotated[tuple[str, ...], Meta(max_length=20)]

TORPEDO = "torpedo"  # what tubes fire and sonar helicopters carry


class Size(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    PYLON = "pylon"  # fits no ship's mount

    def holds(self, weapon: "Size") -> bool:
        order = list(Size)
        return order.index(weapon) <= order.index(self)


class TargetType(StrEnum):
    """What a weapon may be fired at. A submarine on the surface is one of the `SHIPS`."""

    SHIPS = "ships"
    LAND = "land"
    AIR = "air"
    SUBMARINES = "submarines"


class CargoSize(StrEnum):
    FORMATION = "formation"
    SMALL = "small"
    WALKER = "walker"
    LARGE = "large"
    FIXED = "fixed"


class CatalogueEntry(Struct, frozen=True, kw_only=True):
    name: Name
    also: tuple[Name, ...] = ()
    provenance: Provenance = Provenance.HOUSE


class Weapon(CatalogueEntry, frozen=True, kw_only=True):
    size: Size
    cost: Cost
    range: Figure
    power: Figure
    attacks: Positive
    targets: tuple[TargetType, ...]
    standard: bool = False
    doubled: bool = True
    one_use: bool = False
    anti_air: bool = False
    to_hit: Change = 0
    ignores_armor: bool = False
    pylon_extra: Cost = 0  # on an aircraft it costs this much more than other weapons do


class ShipType(CatalogueEntry, frozen=True, kw_only=True):
    cost: Cost
    speed: Positive
    hits: Positive
    armor: Figure
    toughness: Positive
    main: Annotated[tuple[Size, ...], Meta(max_length=8)] = ()
    lesser: Annotated[tuple[Size, ...], Meta(max_length=12)] = ()
    built_in: Keys = ()  # in the hull's price, and fired once
    warship: bool = True
    sonar: bool = False
    rivers: bool = False
    dives: bool = False
    surfaces: bool = False
    tubes: Figure = 0
    torpedoes: Figure = 0
    aircraft: Figure = 0
    loads: Figure = 0
    carries: tuple[CargoSize, ...] = ()

    @property
    def mounts(self) -> tuple[Size, ...]:
        return self.main + self.lesser

    @property
    def takes_helicopter(self) -> bool:
        return self.warship and self.hits >= 2 and bool(self.mounts)


class AircraftType(CatalogueEntry, frozen=True, kw_only=True):
    cost: Cost
    speed: Positive
    toughness: Positive
    hits: Positive = 1
    armor: Figure = 0
    pylons: Annotated[int, Meta(ge=0, le=4)] = 0
    stores: Annotated[tuple[str, ...], Meta(max_length=6)] = ()
    built_in: Keys = ()
    helicopter: bool = False


class TroopType(CatalogueEntry, frozen=True, kw_only=True):
    size: CargoSize
    cost: Cost
    speed: Figure
    hits: Positive
    armor: Figure
    toughness: Positive
    weapons: Keys = ()
    loads: Positive = 1
    least_modules: Positive = 1
    most_modules: Positive = 1
    race: str = ""  # the only one that may field it
    morale: bool = False
    controller: bool = False


class Refit(Struct, frozen=True):
    """A race's change to the named `ships`, or else to every ship but submarines that is within the limits."""

    ships: Keys = ()
    least_speed: Figure = 0
    most_speed: Figure = 20
    most_armor: Figure = 20
    cost: Change = 0
    speed: Change = 0
    armor: Change = 0
    toughness: Change = 0
    torpedoes: Change = 0
    aircraft: Change = 0

    def covers(self, key: str, ship: ShipType) -> bool:
        named = key in self.ships if self.ships else not ship.dives
        return named and self.least_speed <= ship.speed <= self.most_speed and ship.armor <= self.most_armor

    @property
    def changes(self) -> dict[str, int]:
        return {figure: getattr(self, figure) for figure in _LEAST if getattr(self, figure)}


_LEAST = {"cost": 1, "speed": 1, "armor": 0, "toughness": 1, "torpedoes": 0, "aircraft": 0}


class Requirement(Struct, frozen=True):
    """A weapon that the named `ships` must carry, or else every ship with a mount big enough."""

    weapon: str
    ships: Keys = ()


class Race(CatalogueEntry, frozen=True, kw_only=True):
    sails: bool = True
    barred: Keys = ()
    refits: tuple[Refit, ...] = ()
    must_carry: tuple[Requirement, ...] = ()
    upgrades: Figure = 0  # light mounts of a ship that may take a medium weapon
    boards: bool = False
    robots: bool = False
    defends_only: bool = False


class Handicap(Struct, frozen=True):
    range: Change = 0
    power: Change = 0
    budget: Annotated[int, Meta(ge=1, le=1000)] = 100
    provenance: Provenance = Provenance.HOUSE


class RangeBand(Struct, frozen=True):
    within: Annotated[int, Meta(ge=0)]
    needs: Positive


class Combat(Struct, frozen=True, kw_only=True):
    to_hit: Annotated[tuple[RangeBand, ...], Meta(min_length=1)]
    small_target: Change
    pylon_cost: Cost
    airfield_cost: Cost = 0  # added for an aircraft that has no ship
    morale_fails: Annotated[int, Meta(ge=0, le=6)]
    control_range: Annotated[int, Meta(ge=0)]
    provenance: Provenance = Provenance.HOUSE


class WeaponLoss(StrEnum):
    """Which weapon a ship loses."""

    NONE = "no"
    RANDOM = "random"
    CHOSEN = "chosen"


class Damage(Struct, frozen=True):
    name: Name
    hits: Figure = 1
    speed: Figure = 0
    weapon: WeaponLoss = WeaponLoss.NONE


E = TypeVar("E", bound=CatalogueEntry)


class Rulebook(Struct, frozen=True, dict=True):
    ships: dict[str, ShipType]
    weapons: dict[str, Weapon]
    aircraft: dict[str, AircraftType]
    troops: dict[str, TroopType]
    races: dict[str, Race]
    handicaps: dict[str, Handicap]
    combat: Combat
    ship_damage: RollTable[Damage]

    def ship(self, race: str, key: str) -> ShipType:
        """A ship type as a race builds it (section VI)."""
        listed = built = self.ships[key]
        for refit in self.races[race].refits:
            if refit.covers(key, listed):
                figures = {name: max(getattr(built, name) + by, _LEAST[name]) for name, by in refit.changes.items()}
                built = replace(built, **figures)
        return built

    def weapon(self, race: str, key: str) -> Weapon:
        """A weapon as a race makes it."""
        weapon, handicap = self.weapons[key], self.handicaps.get(race)
        if not (handicap and weapon.standard):
            return weapon
        return replace(weapon, range=max(weapon.range + handicap.range, 0), power=weapon.power + handicap.power)

    def budget(self, race: str, points: int) -> int:
        return points * self.handicaps.get(race, Handicap()).budget // 100

    def ships_of(self, race: str) -> list[str]:
        return [key for key in self.ships if self.races[race].sails and key not in self.races[race].barred]

    def troops_of(self, race: str) -> list[str]:
        return [key for key, troop in self.troops.items() if troop.race in ("", race)]

    def required(self, race: str, key: str) -> list[str]:
        """The weapons that a race's ship must carry."""
        mounts = self.ships[key].mounts
        return [
            need.weapon
            for need in self.races[race].must_carry
            if (not need.ships or key in need.ships) and any(m.holds(self.weapons[need.weapon].size) for m in mounts)
        ]

    @cached_property
    def memo(self) -> dict[Any, Any]:
        """Results that depend only on these tables, such as odds."""
        return {}

    def check(self) -> None:
        """Refuse a rules file that names an entry which does not exist."""
        for key, ship in self.ships.items():
            _check_keys(ship.built_in, self.weapons, "ships", key, "built_in")
        for key, aircraft in self.aircraft.items():
            _check_keys(aircraft.stores, self.weapons, "aircraft", key, "stores")
            _check_keys(aircraft.built_in, self.weapons, "aircraft", key, "built_in")
        for key, troop in self.troops.items():
            _check_keys(troop.weapons, self.weapons, "troops", key, "weapons")
            _check_keys(filter(None, [troop.race]), self.races, "troops", key, "race")
            if troop.least_modules > troop.most_modules:
                raise InputError("is more than most_modules", ("troops", key, "least_modules"))
        for key, race in self.races.items():
            _check_keys(race.barred, self.ships, "races", key, "barred")
            _check_keys((ship for refit in race.refits for ship in refit.ships), self.ships, "races", key, "refits")
            for need in race.must_carry:
                _check_keys([need.weapon], self.weapons, "races", key, "must_carry")
                _check_keys(need.ships, self.ships, "races", key, "must_carry")
        _check_keys(self.handicaps, self.races, "handicaps")


FleetReferee = Referee[Rulebook]


def _check_keys(keys: Iterable[str], catalogue: Mapping[str, object], *path: str) -> None:
    with inside(*path):
        for key in keys:
            if key not in catalogue:
                raise InputError(f"unknown entry {quoted(key)}. Choose from: {', '.join(catalogue)}")


def key_of(what: str, catalogue: Mapping[str, E], name: str, extras: Mapping[str, Iterable[str]] = {}) -> str:
    """The key of the entry that a user's name spells. `extras` are other keys with their spellings."""
    if name in catalogue:
        return name
    spellings = [(key, (entry.name, key, *entry.also)) for key, entry in catalogue.items()]
    return Names(what, [*spellings, *extras.items()]).find(name)
