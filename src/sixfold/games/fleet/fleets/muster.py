"""Turn a fleet list into units, with its cost and every rule that it breaks."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any, TypeVar

from msgspec.structs import replace

from sixfold.engine.rules.designs import Breach, Review
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.former_prices import price_rise
from sixfold.games.fleet.fleets.design import (
    EMPTY,
    HELICOPTER,
    MOST_UNITS,
    SONAR,
    AircraftEntry,
    Entry,
    Fleet,
    ShipEntry,
    TroopEntry,
)
from sixfold.games.fleet.fleets.fitting import (
    SONAR_LOAD,
    arm,
    full_loads,
    load_cost,
    load_name,
    ship_mounts,
    standard_fit,
)
from sixfold.games.fleet.fleets.former_prices import former_book
from sixfold.games.fleet.rulebook import (
    TORPEDO,
    AircraftType,
    CargoSize,
    Rulebook,
    ShipType,
    Size,
    TargetType,
    TroopType,
    key_of,
)
from sixfold.games.fleet.units import Gun, Mount, Unit
from sixfold.inputs.errors import InputError, KeyPath, inside

T = TypeVar("T", bound=Entry)
_SMALL_VEHICLES_A_LOAD = 4
_NOT_WEAPONS = {EMPTY: (EMPTY, "none", "nothing"), HELICOPTER: (HELICOPTER, "helo", "helipad"), SONAR: (SONAR,)}


class Muster:
    """An unknown name raises `InputError` at once. A broken rule joins the `review`, so that a builder can list them.

    `paths` leads from each unit's id to its entry in the file, and `starts` to the hex that the entry names.
    """

    def __init__(self, fleet: Fleet, book: Rulebook, side: str = "", prefix: str = "A") -> None:
        self.fleet, self.book = fleet, book
        self.units: list[Unit] = []
        self.review = Review()
        self.paths: dict[str, KeyPath] = {}
        self.starts: dict[str, str] = {}
        self._side, self._prefix = side, prefix
        with inside("race"):
            self.race = key_of("race", book.races, fleet.race)
        self.race_name = book.races[self.race].name
        for ship, path in _each(fleet.ships, ("ships",)):
            self._ship(ship, path)
        for aircraft, path in _each(fleet.aircraft, ("aircraft",)):
            self._aircraft(aircraft, path, None)
        for troop, path in _each(fleet.troops, ("troops",)):
            self._troop(troop, path, None)
        self.cost = sum(unit.cost for unit in self.units)
        self.budget = book.budget(self.race, fleet.points)
        self._require(self.units, "a fleet needs at least one unit", ())
        if fleet.points:
            self._require(self.fits(self.budget), self.overspent(fleet.points), ("points",))
        defenders = f"The {self.race_name} use ships only to defend their own planet."
        self.review.remark(book.races[self.race].defends_only and fleet.ships, defenders)

    def fits(self, budget: int, submarines_only: bool = False) -> bool:
        """Whether it costs no more. If that holds only at the former prices, the review gains a remark."""

        def excess(muster: Muster) -> int:
            return sum(unit.cost for unit in muster.units if unit.dives or not submarines_only) - budget

        if excess(self) <= 0:
            return True
        if excess(Muster(replace(self.fleet, points=0), former_book(self.book))) > 0:
            return False
        text = price_rise("The submarine force" if submarines_only else "The fleet", counted(excess(self), "point"))
        self.review.remark(text not in self.review.remarks, text)
        return True

    def overspent(self, points: int) -> str:
        budget = self.book.budget(self.race, points)
        share = f" (what the {self.race_name} get of {points})" if budget != points else ""
        return f"the fleet costs {self.cost} points, and the budget is {budget}{share}"

    def _require(self, holds: object, text: str, path: KeyPath) -> None:
        """Record a broken rule unless `holds`. The rule is named after the field at fault."""
        field = next((key for key in reversed(path) if isinstance(key, str)), "fleet")
        if not holds and (breach := Breach(field.capitalize(), f"{text}.", path)) not in self.review.breaches:
            self.review.breaches.append(breach)

    def _add(
        self, entry: Entry, path: KeyPath, key: str, kind: ShipType | AircraftType | TroopType, **fields: Any
    ) -> Unit:
        if len(self.units) == MOST_UNITS:
            raise InputError(f"a fleet has at most {MOST_UNITS} units", path)
        id = f"{self._prefix}{len(self.units) + 1}"
        unique = entry.name and entry.count == 1 and all(unit.name != entry.name for unit in self.units)
        name = entry.name if unique else f"{entry.name or kind.name} {id}"
        figures = {"cost": kind.cost, "engines": kind.speed, "armor": kind.armor, "toughness": kind.toughness}
        fields = {"full_hits": kind.hits, "hits": kind.hits, "mounts": [], **figures, **fields}
        self.units.append(Unit(id=id, side=self._side, name=name, type=key, type_name=kind.name, **fields))
        self.paths[id] = path
        if entry.at:
            self._require(not fields.get("aboard"), "what starts aboard a ship has no hex of its own", (*path, "at"))
            self.starts[id] = entry.at
        return self.units[-1]

    def _words(self, written: Sequence[str], path: KeyPath) -> list[str]:
        keys = []
        for index, word in enumerate(written):
            with inside(*path, index):
                keys.append(key_of("weapon", self.book.weapons, word, _NOT_WEAPONS))
        return keys

    def _ship(self, entry: ShipEntry, path: KeyPath) -> None:
        book, race = self.book, self.race
        with inside(*path, "type"):
            key = key_of("ship type", book.ships, entry.type)
        ship = book.ship(race, key)
        lacked = ship.name if book.races[race].sails else "ships"
        self._require(key in book.ships_of(race), f"the {self.race_name} have no {lacked}", (*path, "type"))
        fit = standard_fit(book, race, key) if entry.weapons is None else self._words(entry.weapons, (*path, "weapons"))
        self._check_fit(key, ship, fit, (*path, "weapons"))
        usual = (AircraftEntry(type=HELICOPTER),) if HELICOPTER in fit else ()
        aircraft = usual if entry.aircraft is None else entry.aircraft
        traits = {trait: getattr(ship, trait) for trait in ("sonar", "rivers", "dives", "surfaces", "torpedoes")}
        unit = self._add(entry, path, key, ship, element=TargetType.SHIPS, controller=True, **traits)
        unit.mounts = ship_mounts(book, race, ship, fit)
        unit.cost += sum(book.weapons[weapon].cost for weapon in fit if weapon in book.weapons)
        unit.carrier, unit.helipad = bool(ship.aircraft), HELICOPTER in fit
        unit.deck = ship.aircraft + unit.helipad
        unit.submerged = ship.dives and not (aircraft and ship.surfaces)
        flown = [self._aircraft(each, place, unit) for each, place in _each(aircraft, (*path, "aircraft"))]
        room = f"this {ship.name} has room for {unit.deck} aircraft, not {len(flown)}"
        advice = '; write "helicopter" in place of a weapon' if ship.takes_helicopter and not unit.deck else ""
        self._require(len(flown) <= unit.deck, room + advice, (*path, "aircraft"))
        helipad = f"one of this {ship.name}'s {unit.deck} places takes only a helicopter"
        self._require(
            not unit.carrier or len(flown) > unit.deck or unit.has_room_for(flown), helipad, (*path, "aircraft")
        )
        self._check_cargo(ship, entry.cargo, path, unit)

    def _check_fit(self, key: str, ship: ShipType, fit: Sequence[str], path: KeyPath) -> None:
        book, upgrades = self.book, self.book.races[self.race].upgrades
        mounts = f"a {ship.name} has {counted(len(ship.mounts), 'mount')}, not {len(fit)}"
        self._require(len(fit) <= len(ship.mounts), mounts, path)
        for index, (word, size) in enumerate(zip(fit, ship.mounts, strict=False)):
            self._require(word != SONAR, "sonar cannot be added to a ship", (*path, index))
            self._require(
                not (ship.tubes and word == TORPEDO), "a submarine's torpedoes go in its tubes", (*path, index)
            )
            if not (weapon := book.weapons.get(word)) or size.holds(weapon.size):
                continue
            upgraded = upgrades > 0 and size is Size.LIGHT and weapon.size is Size.MEDIUM
            upgrades -= upgraded
            cause = f"mount {index + 1} of a {ship.name} is {size}, and cannot take a {weapon.size} weapon"
            self._require(upgraded, f"{cause} ({weapon.name})", (*path, index))
        if HELICOPTER in fit:
            self._require(ship.takes_helicopter, "only a warship of 2 or more hits can support a helicopter", path)
            self._require(fit.count(HELICOPTER) == 1, "a ship gives up only one weapon for a helicopter", path)
        for needed in book.required(self.race, key):
            cause = f"every {ship.name} of the {self.race_name} must carry a {book.weapons[needed].name}"
            self._require(needed in fit, cause, path)

    def _check_cargo(self, ship: ShipType, cargo: Sequence[TroopEntry], path: KeyPath, unit: Unit) -> None:
        loads = small = 0
        for entry, place in _each(cargo, (*path, "cargo")):
            troop = self.book.troops[self._troop(entry, place, unit).type]
            self._require(troop.size in ship.carries, f"a {ship.name} cannot carry a {troop.name}", place)
            small += troop.size is CargoSize.SMALL
            loads += 0 if troop.size is CargoSize.SMALL else troop.loads * (entry.modules or troop.least_modules)
        loads += ceil(small / _SMALL_VEHICLES_A_LOAD)
        cause = f"a {ship.name} carries {counted(ship.loads, 'load')}, not {loads}"
        self._require(loads <= ship.loads or not ship.loads, cause, (*path, "cargo"))

    def _aircraft(self, entry: AircraftEntry, path: KeyPath, ship: Unit | None) -> Unit:
        with inside(*path, "type"):
            key = key_of("aircraft", self.book.aircraft, entry.type)
        kind = self.book.aircraft[key]
        loads = full_loads(kind, ship is not None)
        written = self._words(entry.load or (), (*path, "load"))
        load = next(iter(loads), ()) if entry.load is None else tuple(word for word in written if word != EMPTY)
        sonar = SONAR_LOAD in loads and sorted(load) == sorted(SONAR_LOAD)
        legal = sonar or (len(load) <= kind.pylons and all(store in kind.stores for store in load))
        choices = " or ".join(f"({load_name(self.book, each)})" for each in loads) or "nothing"
        self._require(legal, f"this {kind.name} carries at most {choices}", (*path, "load"))
        needs_carrier = f"a {kind.name} needs a carrier"
        self._require(not ship or ship.carrier or kind.helicopter, needs_carrier, (*path, "type"))
        aboard = ship.id if ship else ""
        unit = self._add(entry, path, key, kind, element=TargetType.AIR, helicopter=kind.helicopter, aboard=aboard)
        arm(self.book, self.race, unit, SONAR_LOAD if sonar else load if legal else ())
        unit.cost += load_cost(self.book, load, ship is not None)
        return unit

    def _troop(self, entry: TroopEntry, path: KeyPath, ship: Unit | None) -> Unit:
        with inside(*path, "type"):
            key = key_of("land unit", self.book.troops, entry.type)
        kind = self.book.troops[key]
        self._require(kind.race in ("", self.race), f"the {self.race_name} have no {kind.name}", (*path, "type"))
        least, most, modules = kind.least_modules, kind.most_modules, entry.modules or kind.least_modules
        cause = f"a {kind.name} has {least} to {most} modules" if most > 1 else f"a {kind.name} has no modules"
        self._require(least <= modules <= most, cause, (*path, "modules"))
        traits = {"modular": most > 1, "morale": kind.morale, "controller": kind.controller}
        unit = self._add(entry, path, key, kind, element=TargetType.LAND, aboard=ship.id if ship else "", **traits)
        unit.cost, unit.hits, unit.full_hits = kind.cost * modules, kind.hits * modules, kind.hits * modules
        unit.mounts = [Mount(Gun.of(self.book.weapon(self.race, weapon))) for weapon in kind.weapons * modules]
        return unit


def _each(entries: Sequence[T], path: KeyPath) -> Iterator[tuple[T, KeyPath]]:
    return ((entry, (*path, index)) for index, entry in enumerate(entries) for _ in range(entry.count))
