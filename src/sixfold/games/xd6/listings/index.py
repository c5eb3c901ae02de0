"""Every catalogue by name, and searching them."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, to_builtins

from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.listings.columns import Columns, age_of, columns
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import TechAge
from sixfold.inputs.errors import inside
from sixfold.inputs.names import Names, fold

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
CATALOGUE_NAMES = Names("catalogue", ((key, (key, title)) for key, title in TITLES.items()))


class ListedEntry(Struct, frozen=True):
    """An entry as its catalogue shows it."""

    id: str
    entry: Entry
    age: TechAge | None
    columns: Columns

    def words(self) -> list[str]:
        entry = self.entry
        return [entry.name, *entry.also, entry.text, *self.columns.values(), *map(str, entry.effects)]

    def fields(self) -> dict[str, Any]:
        """Every field, defaults included, so that scripts need not know them."""
        stored = {name: to_builtins(getattr(self.entry, name)) for name in self.entry.__struct_fields__}
        return {"id": self.id, **stored, "age": to_builtins(self.age), "columns": self.columns}


class Listing(Struct, frozen=True):
    key: str
    title: str
    lines: list[ListedEntry]

    @property
    def headings(self) -> list[str]:
        """The columns that any of its lines fills."""
        every = dict.fromkeys(heading for line in self.lines for heading in line.columns)
        return [heading for heading in every if any(line.columns.get(heading) for line in self.lines)]

    def card(self, narrow: bool = False) -> Card:
        """`narrow` runs the figures together in one column, if there are too many for a terminal."""
        figures = {"Tech Age": [line.age.label if line.age else "" for line in self.lines]}
        figures |= {heading: [line.columns.get(heading, "") for line in self.lines] for heading in self.headings}
        if narrow and len(self.headings) > 1:
            rows = (zip(figures, row, strict=True) for row in zip(*figures.values(), strict=True))
            figures = {"Figures": ["; ".join(f"{label}: {value}" for label, value in row if value) for row in rows]}
        cells = {
            "Name": [line.entry.name for line in self.lines],
            **figures,
            "What it does": [line.entry.text for line in self.lines],
            "Source": [line.entry.source for line in self.lines],
        }
        filled = {heading: column for heading, column in cells.items() if any(column)}
        return Card(self.title, tuple(filled), tuple(zip(*filled.values(), strict=True)))


def catalogue(rulebook: Rulebook, key: str) -> Listing:
    lines = []
    for id, entry in getattr(rulebook, key).items():
        with inside(key, str(id)):
            age = id if isinstance(id, TechAge) else age_of(entry, rulebook)
            lines.append(ListedEntry(str(id), entry, age, columns(entry, rulebook)))
    return Listing(key, TITLES[key], lines)


def search(rulebook: Rulebook, keys: Iterable[str], words: str = "", age: TechAge | None = None) -> list[Listing]:
    """The entries that hold every word and can be had in the age, name matches first. Empty catalogues are left out."""
    wanted = [fold(word) for word in words.split()]

    def matches(line: ListedEntry) -> bool:
        text = " ".join(map(fold, line.words())) if wanted else ""
        return all(word in text for word in wanted) and not (age and line.age and not age.has(line.age))

    def unnamed(line: ListedEntry) -> bool:
        return not all(word in fold(line.entry.name) for word in wanted)

    whole = (catalogue(rulebook, key) for key in keys)
    found = (Listing(each.key, each.title, sorted(filter(matches, each.lines), key=unnamed)) for each in whole)
    return [each for each in found if each.lines]
