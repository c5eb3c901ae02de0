"""What goes in mounts and on pylons (sections II and VIII)."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from sixfold.games.fleet.fleets.design import EMPTY, HELICOPTER, SONAR
from sixfold.games.fleet.rulebook import TORPEDO, AircraftType, Rulebook, ShipType, Size, Weapon
from sixfold.games.fleet.units import Arc, Gun, Mount, Unit

SONAR_LOAD = (SONAR, TORPEDO)


def mount_arcs(ship: ShipType) -> list[Arc]:
    """Main weapons split fore and aft, with the odd one fore. Lesser weapons fire to the sides."""
    aft = len(ship.main) // 2
    return [Arc.FORE] * (len(ship.main) - aft) + [Arc.AFT] * aft + [Arc.BEAM] * len(ship.lesser)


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
    fitted = zip(fit, mount_arcs(ship), strict=False)
    bought = [_ship_mount(ship, book.weapon(race, key), arc) for key, arc in fitted if key in book.weapons]
    tubes = [Mount(Gun.of(book.weapon(race, TORPEDO), True), Arc.BOW, tube=True) for _ in range(ship.tubes)]
    return [*built_in, *bought, *tubes]


def _ship_mount(ship: ShipType, weapon: Weapon, arc: Arc) -> Mount:
    gun, reloads = Gun.of(weapon, True), weapon.anti_air and ship.hits >= 2
    return Mount(gun, Arc.BEAM if gun.torpedo else arc, weapon.one_use and not reloads)


def full_loads(aircraft: AircraftType, shipborne: bool) -> list[tuple[str, ...]]:
    """Each way to fill its pylons, the standard one first."""
    if not aircraft.pylons:
        return []
    sonar: list[tuple[str, ...]] = [SONAR_LOAD] if aircraft.helicopter and shipborne else []
    return sonar + list(combinations_with_replacement(aircraft.stores, aircraft.pylons))


def load_name(book: Rulebook, load: Sequence[str]) -> str:
    return ", ".join(book.weapons[key].name if key in book.weapons else key.capitalize() for key in load) or "Unarmed"


def arm(book: Rulebook, race: str, unit: Unit, load: Sequence[str]) -> None:
    """Give an aircraft a fresh load."""
    built_in = [Mount(Gun.of(book.weapon(race, key))) for key in book.aircraft[unit.type].built_in]
    unit.mounts = built_in + [Mount(Gun.of(book.weapon(race, key)), one_use=True) for key in load if key != SONAR]
    unit.sonar, unit.load = SONAR in load, tuple(load)
