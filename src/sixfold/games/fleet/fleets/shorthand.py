"""Shorten a fleet list: leave out standard fits and loads, and count identical units together."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from sixfold.games.fleet.fleets.design import AircraftEntry, Entry, Fleet, ShipEntry
from sixfold.games.fleet.fleets.fitting import full_loads, load_name, standard_fit
from sixfold.games.fleet.rulebook import Rulebook, key_of

E = TypeVar("E", bound=Entry)


def shortened(fleet: Fleet, book: Rulebook) -> Fleet:
    race = key_of("race", book.races, fleet.race)

    def is_usual(words: tuple[str, ...] | None, usual: Iterable[str]) -> bool:
        return words is None or load_name(book, words).casefold() == load_name(book, list(usual)).casefold()

    def aircraft(entry: AircraftEntry) -> AircraftEntry:
        loads = full_loads(book.aircraft[key_of("aircraft", book.aircraft, entry.type)], shipborne=True)
        return replace(entry, load=None) if is_usual(entry.load, next(iter(loads), ())) else entry

    def ship(entry: ShipEntry) -> ShipEntry:
        standard = is_usual(entry.weapons, standard_fit(book, race, key_of("ship type", book.ships, entry.type)))
        flown = entry.aircraft and _counted(map(aircraft, entry.aircraft))
        return replace(entry, weapons=None if standard else entry.weapons, aircraft=flown, cargo=_counted(entry.cargo))

    return replace(fleet, ships=_counted(map(ship, fleet.ships)), troops=_counted(fleet.troops))


def _counted(entries: Iterable[E]) -> tuple[E, ...]:
    counts = Counter(replace(entry, count=1) for entry in entries for _ in range(entry.count))
    return tuple(replace(entry, count=count) for entry, count in counts.items())
