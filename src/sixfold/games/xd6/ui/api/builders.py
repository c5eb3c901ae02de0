"""Characters, robots and ships. Each comes as a `Build`: priced and checked, whether or not it is legal."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from sixfold.api import designs
from sixfold.dice.stream import fresh_seed
from sixfold.engine.referees.solitary import Solitary
from sixfold.engine.rules.designs import Summary
from sixfold.engine.rules.rulebook import Overrides, overlay
from sixfold.files.documents import among
from sixfold.files.library import Item, Library
from sixfold.files.text import TextFile, read_text
from sixfold.games.xd6.characters import at_random
from sixfold.games.xd6.characters.implants import settle_loss
from sixfold.games.xd6.designs.base import Design, as_written
from sixfold.games.xd6.designs.character import Character
from sixfold.games.xd6.generators.names import person_name
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.ui.api.exports import CREDIT
from sixfold.games.xd6.ui.api.generators import GAME, HouseRules, house_rules
from sixfold.games.xd6.workshop import DESIGNS, summarise
from sixfold.inputs.convert import convert, field_names
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key, fold


class Build(NamedTuple):
    design: Design
    summary: Summary

    @property
    def legal(self) -> bool:
        return self.summary.legal

    @property
    def fields(self) -> dict[str, Any]:
        """What `sixfold check --json` prints, with the design itself under "design"."""
        return designs.fields(self.summary, as_written(self.design))


def build(kind: str, start: Build | None = None, /, *, rules: HouseRules = None, **choices: object) -> Build:
    """Build a "character", "robot" or "ship" from the fields of its file.

    With `start`, lists are added to, tables are merged, and other fields are replaced.
    """
    return from_data(kind, _merged(kind, start, rules, choices))


def random_character(
    seed: int | None = None, start: Build | None = None, *, rules: HouseRules = None, **choices: object
) -> Build:
    """Leave to chance whatever `start` and `choices` leave open, and make any Loss throws that are owed."""
    return rolled(_merged("character", start, rules, choices), seed)


def throw_for_loss(character: Build, seed: int | None = None) -> Build:
    """Make the Social throws that a character's implants call for."""
    if not isinstance(design := character.design, Character):
        raise InputError(f"a {design.kind} has no Loss")
    return worked_out(settle_loss(referee(design.rules, seed), design))


def sample(kind: str, name: str, rules: HouseRules = None) -> Build:
    """One of the book's robots or ships."""
    book = rulebook(overrides := house_rules(rules))
    robot = find_key("kind of sample", kind, ("robot", "ship")) == "robot"
    design = book.find(book.robots, name).design if robot else book.find(book.ships, name).design
    return worked_out(msgspec.structs.replace(design, rules=dict(overrides)))


def load_design(path: str | Path) -> Build:
    return read_design(read_text(Path(path)))


def export_design(made: Build, format: str) -> str:
    """As "toml", "markdown", "json", or "html" for a sheet to print."""
    return designs.export(made, format, lambda: printed_sheet(made))


def keep_design(made: Build, id: int | None = None, revision: int | None = None) -> int:
    """Put a design in the library, in place of item `id` if one is given. Returns its id."""
    return designs.keep(made, id, revision)


def open_design(id: int) -> Build:
    """A design from the library."""
    return design_of(Library().get(id, GAME))


def design_of(item: Item) -> Build:
    return from_data(item.kind, designs.kept_design(item, DESIGNS))


def read_design(file: TextFile) -> Build:
    return designs.read(file, among({}), Design, "an XD6 character, robot or ship", worked_out)


def from_data(kind: str, data: Mapping[str, Any]) -> Build:
    kind = find_key("kind", kind, DESIGNS)
    return worked_out(msgspec.structs.replace(convert(data, DESIGNS[kind]), game=GAME, kind=kind))


def worked_out(design: Design) -> Build:
    return Build(design, summarise(design, rulebook(design.rules)))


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
    return worked_out(settle_loss(ref, at_random.complete(ref, character)))


def printed_sheet(made: Build, served: bool = False) -> str:
    """A page that stands alone. `served` adds what works only inside Sixfold: the theme and a Print button."""
    return designs.sheet_template("design-sheet.html").render(
        game=GAME, game_title="XD6", kind=made.design.kind, summary=made.summary, credit=CREDIT, served=served
    )


def rulebook(overrides: Overrides | None = None) -> Rulebook:
    book: Rulebook = designs.rulebook(GAME, overrides)
    return book


def referee(overrides: Overrides, seed: int | None = None) -> Solitary:
    return Solitary(fresh_seed() if seed is None else seed, rulebook(overrides), "character")


def _merged(kind: str, start: Build | None, rules: HouseRules, choices: Mapping[str, object]) -> dict[str, Any]:
    kind = find_key("kind", kind, DESIGNS)
    if start and start.design.kind != kind:
        raise InputError(f"cannot start a {kind} from a {start.design.kind}")
    data = as_written(start.design) if start else {}
    for written, value in choices.items():
        field = field_names(DESIGNS[kind]).find(written).name
        earlier = data.get(field)
        if isinstance(earlier, list) and isinstance(value, list | tuple):
            value = [*earlier, *value]
        elif isinstance(earlier, dict) and isinstance(value, Mapping):
            replaced = [fold(key) for key in value]
            value = {**{key: item for key, item in earlier.items() if fold(key) not in replaced}, **value}
        data[field] = value
    return {**data, "rules": overlay(data.get("rules", {}), house_rules(rules), mark=False)}
