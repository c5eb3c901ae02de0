"""Characters, robots and ships. Each comes as a `Build`: priced and checked, whether or not it is legal."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import msgspec

from sixfold.dice.stream import fresh_seed
from sixfold.engine.referees.solitary import Solitary
from sixfold.engine.rules.rulebook import Overrides
from sixfold.games.xd6.characters import at_random
from sixfold.games.xd6.characters.implants import settle_loss
from sixfold.games.xd6.designs.base import Design, as_written
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.generators.names import person_name
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.ui.api.exports import CREDIT
from sixfold.games.xd6.ui.api.generators import GAME, HouseRules, house_rules
from sixfold.games.xd6.workshop import DESIGNS, summarise
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key, fold
from sixfold.kit import builder
from sixfold.kit.builder import Builder, Builders


class Build(builder.Build[Design]):
    __slots__ = ()

    @property
    def as_written(self) -> dict[str, Any]:
        return as_written(self.design)


def _added_to(earlier: object, later: object) -> object:
    """Lists are added to, tables are merged, and other fields are replaced."""
    if isinstance(earlier, list) and isinstance(later, list | tuple):
        return [*earlier, *later]
    if isinstance(earlier, dict) and isinstance(later, Mapping):
        replaced = [fold(key) for key in later]
        return {**{key: item for key, item in earlier.items() if fold(key) not in replaced}, **later}
    return later


def _builder(kind: str, title: str, blurb: str, **blank: str) -> Builder[Build]:
    return Builder(
        DESIGNS[kind],
        lambda design, book: Build(design, summarise(design, book)),
        title=title,
        blurb=blurb,
        blank=blank,
        combine=_added_to,
        sheet=partial(builder.standard_sheet, game_title="XD6", credit=CREDIT),
    )


CHARACTER = _builder(
    "character", "Character", "Choose or roll, then shop, fit implants and advance.", archetype="Pilot"
)
ROBOT = _builder(
    "robot",
    "Robot",
    "From a drone on wheels to an android that passes for human.",
    chassis="Medium",
    locomotion="Two Legs",
    brain="Independent",
)
SHIP = _builder("ship", "Starship", "Trade guns for cargo, and see the mortgage move.", hull="Scout")
BUILDERS = Builders(CHARACTER, ROBOT, SHIP, called="an XD6 character, robot or ship")

build, export_design = BUILDERS.build, BUILDERS.export_design
load_design, read_design = BUILDERS.load_design, BUILDERS.read_design
keep_design, open_design, design_of = BUILDERS.keep_design, BUILDERS.open_design, BUILDERS.design_of


def random_character(
    seed: int | None = None, start: Build | None = None, *, rules: HouseRules = None, **choices: object
) -> Build:
    """Leave to chance whatever `start` and `choices` leave open, and make any Loss throws that are owed."""
    return rolled(CHARACTER.merged(start, rules, choices), seed)


def throw_for_loss(character: Build, seed: int | None = None) -> Build:
    """Make the Social throws that a character's implants call for."""
    if not isinstance(design := character.design, Character):
        raise InputError(f"a {design.kind} has no Loss")
    return CHARACTER.checked(settle_loss(referee(design.rules, seed), design))


def sample(kind: str, name: str, rules: HouseRules = None) -> Build:
    """One of the book's robots or ships."""
    book = rulebook(overrides := house_rules(rules))
    robot = find_key("kind of sample", kind, ("robot", "ship")) == "robot"
    design = book.find(book.robots, name).design if robot else book.find(book.ships, name).design
    return BUILDERS[design.kind].checked(msgspec.structs.replace(design, rules=dict(overrides)))


def rolled(data: Mapping[str, Any], seed: int | None = None) -> Build:
    ref = referee(data.get("rules", {}), seed)
    # All three are always drawn, so that fixing one of them changes nothing else for a seed.
    drawn = {
        "name": person_name(ref),
        "species": at_random.random_species(ref),
        "archetype": at_random.random_archetype(ref),
    }
    if any(data.get(field) for field in ("skills", "talents")):
        del drawn["species"]  # an alien might not be allowed what was chosen
    character = convert({**drawn, **{key: value for key, value in data.items() if value != ""}}, Character)
    if not data.get("archetype"):
        character = at_random.with_fitting_archetype(ref, character)
    return CHARACTER.checked(settle_loss(ref, at_random.complete(ref, character)))


def rulebook(overrides: Overrides | None = None) -> Rulebook:
    book: Rulebook = builder.rulebook(GAME, overrides)
    return book


def referee(overrides: Overrides, seed: int | None = None) -> Solitary:
    return Solitary(fresh_seed() if seed is None else seed, rulebook(overrides), "character")
