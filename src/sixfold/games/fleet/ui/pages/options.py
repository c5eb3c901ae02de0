"""What the builder offers one race. Ships and troops are asked for by name, and an unknown one is offered nothing."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sixfold.games.fleet.fleets.design import EMPTY, HELICOPTER, SONAR, AircraftEntry, Fleet, ShipEntry
from sixfold.games.fleet.fleets.fitting import full_loads, load_cost, load_name, mount_arcs, mount_choices, standard_fit
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.glyphs import GLYPHS
from sixfold.games.fleet.rulebook import Rulebook, ShipType, TroopType, key_of
from sixfold.games.fleet.ui.api.catalogue import tables_for

Choices = list[tuple[str, str]]
Ship = Mapping[str, Any]  # as the form holds it
_NOT_WEAPONS = {EMPTY: (EMPTY, "none", "nothing"), HELICOPTER: (HELICOPTER, "helo", "helipad"), SONAR: (SONAR,)}


class Slot(NamedTuple):
    label: str
    choices: Choices
    chosen: str


class Offer:
    def __init__(self, book: Rulebook, race: str) -> None:
        """A race that the rules lack is offered what the first one is."""
        self.book = book
        self.race = next((key for key, each in book.races.items() if race in (key, each.name)), next(iter(book.races)))
        self.races = [(each.name, each.name) for each in book.races.values()]
        self._keys = {ship.name: key for key, ship in book.ships.items()}

    def race_rules(self) -> str:
        rules = [row[1] for card in tables_for(self.book, self.race) if card.title == "Races" for row in card.rows]
        if handicap := self.book.handicaps.get(self.race):
            changes = {
                f"standard guns have range {handicap.range:+}": handicap.range,
                f"standard guns have Power {handicap.power:+}": handicap.power,
                f"{handicap.budget}% of any budget": handicap.budget != 100,
            }
            words = "; ".join(change for change, holds in changes.items() if holds)
            rules += [f"{handicap.provenance.capitalize()}: {words}."] if words else []
        return " ".join(rules)

    def hulls(self) -> list[tuple[ShipType, int]]:
        """With the price of its standard fit."""
        fleets = {key: Fleet(race=self.race, ships=(ShipEntry(type=key),)) for key in self.book.ships_of(self.race)}
        return [(self.book.ship(self.race, key), Muster(fleet, self.book).cost) for key, fleet in fleets.items()]

    def hull(self, name: str) -> ShipType | None:
        return self.book.ship(self.race, self._keys[name]) if name in self._keys else None

    def glyph(self, name: str) -> str:
        return GLYPHS.get(self._keys.get(name, ""), GLYPHS["frigate"])

    def spelled(self, word: str) -> str:
        key = key_of("weapon", self.book.weapons, word, _NOT_WEAPONS)
        return self.book.weapons[key].name if key in self.book.weapons else key

    def standard(self, name: str) -> list[str]:
        fit = standard_fit(self.book, self.race, self._keys[name]) if name in self._keys else []
        return list(map(self.spelled, fit))

    def slots(self, ship: Ship) -> list[Slot]:
        """Its mounts, and then any weapons that it has no mount for."""
        hull, fit = self.hull(ship["type"]), ship.get("weapons", self.standard(ship["type"]))
        mounts = hull.mounts if hull else ()
        keys = {weapon.name: key for key, weapon in self.book.weapons.items()}
        arcs = mount_arcs(self.book, hull, [keys.get(word, word) for word in fit]) if hull else {}
        fit, slots = [*fit, *[EMPTY] * (len(mounts) - len(fit))], []
        for number, size in enumerate(mounts):
            allowed = mount_choices(self.book, self.race, self._keys[ship["type"]], number)
            choices = [(self.spelled(key), self._priced(key)) for key in allowed]
            arc = f", {arcs[number]}" if number in arcs else ""
            slots.append(Slot(f"{number + 1}. {size.capitalize()}{arc}", choices, fit[number]))
        return slots + [Slot("No mount", [("", "Take it off")], word) for word in fit[len(mounts) :]]

    def _priced(self, key: str) -> str:
        weapon = self.book.weapons.get(key)
        return f"{weapon.name} ({weapon.cost})" if weapon else key.capitalize()

    def deck(self, ship: Ship) -> int:
        hull = self.hull(ship["type"])
        return (hull.aircraft if hull else 0) + int(HELICOPTER in ship.get("weapons", ()))

    def aboard(self, ship: Ship) -> Sequence[Ship]:
        """A mount given up for a helicopter comes with one."""
        if "aircraft" in ship or HELICOPTER not in ship.get("weapons", ()):
            return list(ship.get("aircraft", ()))
        return [{"type": self.pick(AircraftEntry(type=HELICOPTER), True)}]

    def aircraft(self, ship: Ship | None) -> dict[str, Choices]:
        """By type, each load that it can take from this ship, or from none."""
        hull, shelves = self.hull(ship["type"]) if ship else None, {}
        for key, kind in self.book.aircraft.items():
            if kind.helicopter or not hull or hull.aircraft:
                loads = full_loads(kind, bool(ship))
                shelves[kind.name] = [
                    (
                        self.pick(AircraftEntry(type=key, load=load), bool(ship)),
                        f"{kind.name}: {load_name(self.book, (*kind.built_in, *load))}"
                        f" ({kind.cost + load_cost(self.book, load, bool(ship))})",
                    )
                    for load in [*loads, ()]
                ]
        return shelves

    def pick(self, entry: AircraftEntry, shipborne: bool) -> str:
        """The option for an aircraft and its load. The standard load is left unsaid."""
        kind = self.book.aircraft[key_of("aircraft", self.book.aircraft, entry.type)]
        usual = list(map(self.spelled, next(iter(full_loads(kind, shipborne)), ())))
        load = usual if entry.load is None else list(map(self.spelled, entry.load))
        return kind.name if load == usual else f"{kind.name}: {', '.join(load) or EMPTY}"

    def troops(self, hull: ShipType | None) -> list[TroopType]:
        kinds = [self.book.troops[key] for key in self.book.troops_of(self.race)]
        return [kind for kind in kinds if not hull or kind.size in hull.carries]

    def is_modular(self, name: str) -> bool:
        return any(kind.name == name and kind.most_modules > 1 for kind in self.book.troops.values())
