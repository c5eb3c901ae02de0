"""A ship's figures, from its hull, its steps and its modifications (Starship Design)."""

from msgspec import Struct

from sixfold.games.xd6.catalogue.effects import Special
from sixfold.games.xd6.catalogue.machines import Hull, Medium, Modification, Travel, Vehicle
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.designs.ship import Category, Ship
from sixfold.games.xd6.generators.tables import Drive
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.ships import table
from sixfold.games.xd6.terms import TechAge
from sixfold.inputs.errors import inside

_ASSEMBLED_AIRCRAFT = 3  # times its tonnage
_AGILITY_CAPS = ((TechAge.EARLY_GALACTIC, 4), (TechAge.EARLY_INTERSTELLAR, 3), (TechAge.NONE, 2))


class BuiltShip(Struct, frozen=True):
    """A ship with its parts looked up.

    `listed` holds the modifications that the design names. `modifications` adds those bought by number, such as cryo-
    tubes.
    """

    design: Ship
    rulebook: Rulebook
    hull: Hull
    listed: list[Modification]
    modifications: list[Modification]
    propellant: Travel
    craft: list[tuple[Hull, int]]
    vehicles: list[tuple[Vehicle, int]] = []

    def steps(self, category: Category) -> int:
        return self.design.steps.get(category, 0)

    def traded(self, category: Category) -> int:
        """Steps given up for equipment. They free no payload and change no price."""
        return {
            Category.GUNS: sum(mod.guns_steps for mod in self.modifications) + self.design.torpedoes.from_guns,
            Category.CARGO: self.design.torpedoes.from_cargo,
            Category.CREW: sum(mod.crew_steps for mod in self.modifications),
        }.get(category, 0)

    def row_index(self, category: Category) -> int:
        return table.row_of(self.hull, self.rulebook) + self.steps(category) - self.traded(category)

    def row(self, category: Category) -> Hull:
        return table.row(self.row_index(category), self.rulebook)

    @property
    def crew_row(self) -> Hull:
        """The table's row for the crew that it needs and pays. Extra steps of Crew add only passenger berths."""
        return table.row(table.row_of(self.hull, self.rulebook) - self.traded(Category.CREW), self.rulebook)

    @property
    def berths(self) -> int:
        return max(self.row(Category.CREW).crew - self.crew_row.crew, 0)

    @property
    def payload_changes(self) -> list[int]:
        """The steps that each choice takes, or frees if negative."""
        return [*self.design.steps.values(), *(mod.payload for mod in self.modifications), -self.propellant.payload]

    @property
    def spare_payload(self) -> int:
        return -sum(self.payload_changes)

    @property
    def agility_cap(self) -> int:
        cap = next(cap for age, cap in _AGILITY_CAPS if self.design.tech_age.has(age))
        return cap + sum(mod.agility_cap for mod in self.modifications)

    @property
    def built_agility(self) -> int:
        """A hull above the cap starts at the cap, since only a real drop in Agility frees payload."""
        return min(self.hull.agility, self.agility_cap) + self.steps(Category.AGILITY)

    @property
    def agility(self) -> int:
        return min(self.built_agility + sum(mod.agility for mod in self.modifications), self.agility_cap)

    @property
    def travel(self) -> Travel:
        rows = list(self.rulebook.travel.values())
        faster = sum(mod.faster_rows for mod in self.modifications)
        return rows[min(rows.index(self.propellant) + faster, len(rows) - 1)]

    @property
    def drive(self) -> Drive | None:
        """The FTL drive of its age, if it has one."""
        fitted = any(Special(Move.FTL) in mod.effects for mod in self.modifications)
        return self.rulebook.space.drives.get(self.design.tech_age) if fitted else None

    @property
    def tubes(self) -> int:
        tubes = self.design.torpedoes.steps * self.hull.guns
        return min(tubes, self.hull.tubes or tubes)

    @property
    def lands(self) -> bool:
        return self.hull.lands or self.design.tech_age.has(TechAge.EARLY_GALACTIC)

    def units(self, mod: Modification) -> int:
        """How many of a modification's units were bought."""
        return {"cryo_tubes": self.design.cryo_tubes, "torpedoes": self.design.torpedoes.carried}.get(mod.counted, 0)

    def stowage(self) -> list[tuple[str, float]]:
        """What fills the hold before any freight does. Torpedoes in their tubes take no room."""
        rows = [(f"{hull.name} craft ×{count}", float((hull.berth or 0) * count)) for hull, count in self.craft]
        for vehicle, count in self.vehicles:
            bulk = _ASSEMBLED_AIRCRAFT if vehicle.medium is Medium.AIR and not self.design.crated else 1
            rows.append((f"{vehicle.name} ×{count}", float(vehicle.tons * bulk * count)))
        for mod in self.modifications:
            stowed = max(self.units(mod) - (self.tubes if mod.counted == "torpedoes" else 0), 0)
            rows += [(f"{mod.name} ×{stowed}", stowed * mod.unit_space)] if stowed else []
        return rows

    @property
    def free_cargo(self) -> float:
        return self.row(Category.CARGO).cargo - sum(space for _, space in self.stowage())


def counted_in(ship: Ship) -> dict[str, bool]:
    """Whether each modification that is bought by number is aboard, by the field that counts it."""
    torpedoes = bool(ship.torpedoes.steps or ship.torpedoes.carried)
    return {"cryo_tubes": ship.cryo_tubes > 0, "torpedoes": torpedoes, "craft": any(ship.craft.values())}


def build_ship(ship: Ship, rulebook: Rulebook) -> BuiltShip:
    """Raises `InputError` for a name that is in no catalogue."""
    with inside("hull"):
        hull = rulebook.find(rulebook.hulls, ship.hull)
    with inside("travel"):
        propellant = rulebook.find(rulebook.travel, ship.travel)
    listed = [pick.entry for pick in rulebook.picks(rulebook.ship_mods, ship.modifications, "modifications")]
    aboard = counted_in(ship)
    fitted = [mod for mod in rulebook.ship_mods.values() if aboard.get(mod.counted, mod in listed)]
    craft = []
    for name, count in ship.craft.items():
        with inside("craft", name):
            craft.append((rulebook.find(rulebook.hulls, name), count))
    vehicles = []
    for name, count in ship.vehicles.items():
        with inside("vehicles", name):
            vehicles += [(rulebook.find(rulebook.vehicles, name), count)] if count else []
    return BuiltShip(ship, rulebook, hull, listed, fitted, propellant, [pair for pair in craft if pair[1]], vehicles)
