"""Every catalogue by name, and searching them."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, to_builtins

from sixfold.engine.view.sections import Effect, Row, Section, unsourced
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.listings.columns import Columns, age_of, columns
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import TechAge
from sixfold.inputs.errors import inside

SHELVES = {
    "People": {
        "skills": "Skills",
        "archetypes": "Archetypes",
        "aliens": "Aliens",
        "talents": "Talents",
        "powers": "Psionic powers",
        "packages": "Equipment packages",
        "npcs": "Sample NPCs",
        "wages": "Wages",
        "living": "Living costs",
    },
    "Equipment": {
        "armor": "Armor",
        "weapons": "Weapons",
        "aspects": "Weapon aspects",
        "accessories": "Accessories",
        "gear": "Gear",
        "drugs": "Drugs",
        "cybernetics": "Cybernetics",
        "loss": "Loss results",
        "devices": "Galactic and Cosmic devices",
        "vehicles": "Vehicles",
        "tech_ages": "Tech Ages",
    },
    "Robots": {
        "robots": "Sample robots",
        "chassis": "Chassis",
        "locomotions": "Locomotion",
        "manipulators": "Arms",
        "brains": "Brains",
        "brain_mods": "Brain modifications",
        "robot_upgrades": "Upgrades",
        "fittings": "Sample fittings",
    },
    "Starships": {
        "ships": "Sample ships",
        "hulls": "Hulls",
        "ship_mods": "Ship modifications",
        "travel": "Travel Multipliers",
    },
}
TITLES = {key: title for shelf in SHELVES.values() for key, title in shelf.items()}


class ListedEntry(Struct, frozen=True):
    """An entry as its catalogue shows it."""

    id: str
    entry: Entry
    age: TechAge | None
    columns: Columns

    def row(self) -> Row:
        entry = self.entry
        return Row(
            self.id,
            entry.name,
            unsourced(self.columns),
            about=unsourced({"What it does": entry.text}),
            source=entry.source,
            effects=[Effect(str(effect), effect.needs_referee) for effect in entry.effects],
            filtered_by=unsourced({"Tech Age": self.age.label if self.age else ""}),
        )

    def words(self) -> list[str]:
        entry = self.entry
        return [entry.name, *entry.also, entry.text, *self.columns.values(), *map(str, entry.effects)]

    def fields(self) -> dict[str, Any]:
        """Every field, defaults included, so that scripts need not know them."""
        stored = {name: to_builtins(getattr(self.entry, name)) for name in self.entry.__struct_fields__}
        return {"id": self.id, **stored, "age": to_builtins(self.age), "columns": self.columns}


def catalogue(rulebook: Rulebook, key: str, by: TechAge | None = None) -> Section[ListedEntry]:
    """`by` leaves out what cannot be had by that Tech Age."""
    lines = []
    for id, entry in getattr(rulebook, key).items():
        with inside(key, str(id)):
            age = id if isinstance(id, TechAge) else age_of(entry, rulebook)
            if not (by and age) or by.has(age):
                lines.append(ListedEntry(str(id), entry, age, columns(entry, rulebook)))
    return Section(key, TITLES[key], lines)


def search(
    rulebook: Rulebook, keys: Iterable[str], words: str = "", age: TechAge | None = None
) -> list[Section[ListedEntry]]:
    """The entries that hold every word and can be had in the age, name matches first. Empty catalogues are left out."""
    found = (catalogue(rulebook, key, age).holding(words, names_first=True) for key in keys)
    return [section for section in found if section.lines]
