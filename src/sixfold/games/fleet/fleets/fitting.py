"""What goes in mounts and on pylons (sections II and VIII)."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from sixfold.games.fleet.fleets.design import EMPTY, HELICOPTER, SONAR
from sixfold.games.fleet.rulebook import TORPEDO, AircraftType, Rulebook, ShipType, Size, Weapon
from sixfold.games.fleet.units import Arc, Gun, Mount, Unit

SONAR_LOAD = (SONAR, TORPEDO)


def mount_arcs(book: Rulebook, ship: ShipType, fit: Sequence[str]) -> dict[int, Arc]:
    """The arc of each mount that holds a weapon, by its number (section VIII).

    The biggest guns that the ship carries split fore and aft, with the odd one fore. All else fires to the sides.
    """
    weapons = {number: book.weapons[key] for number, key in enumerate(fit[: len(ship.mounts)]) if key in book.weapons}
    guns = {number: weapon.size for number, weapon in weapons.items() if not Gun.of(weapon).torpedo}
    sizes = [*guns.values(), *(book.weapons[key].size for key in ship.built_in)]
    main = [number for number, size in guns.items() if all(map(size.holds, sizes))]
    fore = main[: (len(main) + 1) // 2]
    return {number: Arc.FORE if number in fore else Arc.AFT if number in main else Arc.BEAM for number in weapons}


def mount_choices(book: Rulebook, race: str, key: str, number: int) -> list[str]:
    """All that may be written for one mount, though some choices are limited to one a ship."""
    ship = book.ships[key]
    size = ship.mounts[number]
    size = Size.MEDIUM if size is Size.LIGHT and book.races[race].upgrades else size
    weapons = [name for name, weapon in book.weapons.items() if size.holds(weapon.size)]
    weapons = [name for name in weapons if not (ship.tubes and name == TORPEDO)]
    return [*weapons, *([HELICOPTER] if ship.takes_helicopter else []), EMPTY]


def standard_fit(book: Rulebook, race: str, key: str) -> list[str]:
    """The standard gun in each mount, and what the race requires in the last of the biggest."""
    guns = {weapon.size: name for name, weapon in book.weapons.items() if weapon.standard}
    return with_required(book, race, key, [guns.get(size, EMPTY) for size in book.ships[key].mounts])


def with_required(book: Rulebook, race: str, key: str, fit: Sequence[str]) -> list[str]:
    fit, required = list(fit), book.required(race, key)
    for weapon in required:
        sizes = enumerate(book.ships[key].mounts)
        free = [n for n, size in sizes if size.holds(book.weapons[weapon].size) and fit[n] not in required]
        if weapon not in fit and free:
            fit[free[-1]] = weapon
    return fit


def ship_mounts(book: Rulebook, race: str, ship: ShipType, fit: Sequence[str]) -> list[Mount]:
    built_in = [Mount(Gun.of(book.weapon(race, key), True), Arc.FORE, one_use=True) for key in ship.built_in]
    bought = [_ship_mount(ship, book.weapon(race, fit[n]), arc) for n, arc in mount_arcs(book, ship, fit).items()]
    tubes = [Mount(Gun.of(book.weapon(race, TORPEDO), True), Arc.BOW, tube=True) for _ in range(ship.tubes)]
    return [*built_in, *bought, *tubes]


def _ship_mount(ship: ShipType, weapon: Weapon, arc: Arc) -> Mount:
    gun, reloads = Gun.of(weapon, True), weapon.anti_air and ship.hits >= 2
    return Mount(gun, arc, weapon.one_use and not reloads)


def full_loads(aircraft: AircraftType, shipborne: bool) -> list[tuple[str, ...]]:
    """Each way to fill its pylons, the standard one first."""
    if not aircraft.pylons:
        return []
    sonar: list[tuple[str, ...]] = [SONAR_LOAD] if aircraft.helicopter and shipborne else []
    return sonar + list(combinations_with_replacement(aircraft.stores, aircraft.pylons))


def load_cost(book: Rulebook, load: Sequence[str], shipborne: bool) -> int:
    """What an aircraft costs besides its airframe."""
    extras = sum(book.weapons[key].pylon_extra for key in load if key in book.weapons)
    return len(load) * book.combat.pylon_cost + extras + (0 if shipborne else book.combat.airfield_cost)


def load_name(book: Rulebook, load: Sequence[str]) -> str:
    return ", ".join(book.weapons[key].name if key in book.weapons else key.capitalize() for key in load) or "Unarmed"


def arm(book: Rulebook, race: str, unit: Unit, load: Sequence[str]) -> None:
    """Give an aircraft a fresh load."""
    built_in = [Mount(Gun.of(book.weapon(race, key))) for key in book.aircraft[unit.type].built_in]
    unit.mounts = built_in + [Mount(Gun.of(book.weapon(race, key)), one_use=True) for key in load if key != SONAR]
    unit.sonar, unit.load = SONAR in load, tuple(load)
