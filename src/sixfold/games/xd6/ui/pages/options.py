"""What the builders' forms offer: the shop's shelves, open slots, and what each step would give."""

from collections.abc import Iterable
from typing import Any

from msgspec import structs

from sixfold.games.xd6.catalogue.effects import special
from sixfold.games.xd6.catalogue.entries import Entry, TalentGroup
from sixfold.games.xd6.catalogue.equipment import Accessory, Item, Weapon
from sixfold.games.xd6.catalogue.machines import Vehicle
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.characters import training
from sixfold.games.xd6.characters.pets import PET_SKILLS
from sixfold.games.xd6.designs.base import DesignReview
from sixfold.games.xd6.designs.character import HUMAN, Character
from sixfold.games.xd6.designs.ship import Category, Ship, Torpedoes
from sixfold.games.xd6.listings.columns import columns
from sixfold.games.xd6.listings.index import TITLES, ListedEntry, search
from sixfold.games.xd6.robots.experience import robot_talents
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.ships.build import build_ship
from sixfold.games.xd6.ships.checks import SHIP_AGES, STEP_LIMITS
from sixfold.games.xd6.ships.summary import column
from sixfold.games.xd6.ships.table import EMPTY_ROW
from sixfold.games.xd6.terms import Skill, TechAge
from sixfold.games.xd6.ui.pages.forms import Data
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError

Options = list[tuple[str, str]]

_GOODS = ("weapons", "armor", "gear", "drugs", "devices")
SHELVES = {
    "character": (*_GOODS, "vehicles", "robots", "cybernetics"),
    "robot": ("weapons", "gear", "drugs", "devices"),
    "ship": (),
}
_MOST_STEPS_OFFERED = 6


def form_options(kind: str, data: Data, rulebook: Rulebook, shelf: str, words: str) -> dict[str, Any]:
    age = next((age for age in TechAge if data["tech_age"] in age.spellings), None)
    shelves = {key: "Devices" if key == "devices" else TITLES[key] for key in SHELVES[kind]}
    options = {
        "age": age,
        "ages": [(age.label, age.label) for age in (SHIP_AGES if kind == "ship" else TechAge)],
        "skills": list(Skill),
        "shelves": shelves,
        "stock": _stock([shelf] if shelf in shelves else shelves if words else [], words, age, rulebook),
        "sold_as": lambda entry: _sold_as(entry, age),
        "facts": lambda entry: {label: value for label, value in columns(entry, rulebook).items() if value},
        "accessories_for": lambda item, chosen: _accessories(item, chosen, rulebook),
    }
    if kind == "character":
        return options | _character_options(data, rulebook)
    return options | ({"steps": _steps(data, rulebook)} if kind == "ship" else _robot_options(data, rulebook))


def _robot_options(data: Data, rulebook: Rulebook) -> dict[str, Any]:
    skills = [(f"skill:{skill.label}", f"{skill.label} +1") for skill in Skill]
    talents = [(f"talent:{name}", name) for name in robot_talents(rulebook)]
    xp = str(data["xp"])
    return {
        "learns": any(brain.learns and brain.name == data["brain"] for brain in rulebook.brains.values()),
        "ranks": training.ranks_gained(int(xp)) if xp.isdecimal() and len(xp) < 5 else 0,
        "rank_names": training.RANKS,
        "gains": {"Raise a skill": skills, "Talents": talents},
    }


def spellings(entry: Entry) -> list[str]:
    """Each way that an entry can be chosen."""
    return [f"{entry.name} ({variety})" for variety in entry.varieties] or [entry.name]


def _sold_as(entry: Entry, age: TechAge | None) -> list[str]:
    if isinstance(entry, Item | Vehicle):
        return [each.name for each in entry.versions() if each.made_in(age)]
    return spellings(entry)


def _stock(
    shelves: Iterable[str], words: str, age: TechAge | None, rulebook: Rulebook
) -> list[tuple[str, ListedEntry]]:
    lines = ((found.key, line) for found in search(rulebook, shelves, words, age) for line in found.lines)
    return [(key, line) for key, line in lines if not isinstance(line.entry, Item) or line.entry.for_sale]


def _accessories(item: Item | None, chosen: list[str], rulebook: Rulebook) -> list[Accessory]:
    """Those that fit, and any that were chosen though they do not."""

    def fits(accessory: Accessory) -> bool:
        return isinstance(item, Weapon) and accessory.fits(item) and accessory.name not in item.fitted

    return [each for each in rulebook.attachments.values() if fits(each) or each.name in chosen]


def _character_options(data: Data, rulebook: Rulebook) -> dict[str, Any]:
    """Slots follow from species, archetype and XP alone, so a slip elsewhere in the form does not close them."""
    try:
        outline = convert({field: data[field] for field in ("species", "archetype", "xp")}, Character)
        allowed = training.train(outline, rulebook, DesignReview()).allowance
        ranks = training.ranks_gained(outline.xp)
    except InputError:
        allowed, ranks = training.Allowance(0, 0, 0, 0), 0
    talents = {
        f"{group.label} talents": [(t.name, t.name) for t in rulebook.talents.values() if t.group is group]
        for group in TalentGroup
    }
    taken = [*data["talents"], *(advance["name"] for advance in data["advances"])]
    with_pets = [talent.name for talent in rulebook.talents.values() if special(talent.effects, Move.PET)]
    gains = {
        "Raise a skill": [(f"skill:{skill.label}", f"{skill.label} +1") for skill in Skill],
        **{group: [(f"talent:{name}", name) for name, _ in names] for group, names in talents.items()},
        "Psionic powers": [(f"power:{power.name}", power.name) for power in rulebook.powers.values()],
        "A second archetype": [(f"archetype:{each.name}", each.name) for each in rulebook.archetypes.values()],
    }
    species = [HUMAN, *(name for alien in rulebook.aliens.values() for name in spellings(alien))]
    return {
        "pet": any(name.partition(" (")[0] in with_pets for name in taken),
        "pet_skills": PET_SKILLS,
        "allowed": allowed,
        "ranks": ranks,
        "rank_names": training.RANKS,
        "talents": talents,
        "gains": gains,
        "species": [(name, name) for name in species],
    }


def _steps(data: Data, rulebook: Rulebook) -> dict[Category, Options]:
    """Each category's legal steps, labelled with what they would give this hull."""
    try:
        bare = convert({field: data[field] for field in ("hull", "tech_age", "modifications")}, Ship)
        traded = {field: data["torpedoes"].get(field, 0) for field in ("from_guns", "from_cargo")}
        bare = structs.replace(bare, torpedoes=convert(traded, Torpedoes))
        build_ship(bare, rulebook)
    except InputError:
        return {category: [("0", "0")] for category in Category}
    offered: dict[Category, Options] = {}
    for category, (down, up) in STEP_LIMITS.items():
        offered[category] = []
        for steps in range(up or _MOST_STEPS_OFFERED, -(len(rulebook.hulls) if down is None else down) - 1, -1):
            vessel = build_ship(structs.replace(bare, steps={category: steps}), rulebook)
            if steps >= 0 or category is Category.AGILITY or vessel.row_index(category) >= EMPTY_ROW:
                moved = f"{abs(steps)} {'up' if steps > 0 else 'down'}" if steps else "Standard"
                offered[category].append((str(steps), f"{moved}: {column(vessel, category)}"))
    return offered
