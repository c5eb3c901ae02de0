"""Custom Gears, forces and characters. Each comes as a `Build`: priced and checked, whether or not it is legal."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs

from sixfold.api import designs
from sixfold.dice.stream import Stream, fresh_seed
from sixfold.engine.rules.designs import Summary, written
from sixfold.engine.rules.rulebook import Overrides, overlay
from sixfold.engine.view.sections import LEGEND
from sixfold.files.documents import HouseRules, Neighbours, beside, given_rules
from sixfold.files.library import Item, Library
from sixfold.files.text import TextFile, read_text
from sixfold.games.gear.catalogue.units import Faction
from sixfold.games.gear.forces import at_random
from sixfold.games.gear.forces.datacards import Datacard, datacard
from sixfold.games.gear.forces.design import DEFAULT_BUDGET, Design, ForceDesign, GearFile
from sixfold.games.gear.forces.muster import build_force
from sixfold.games.gear.forces.units import build_unit
from sixfold.games.gear.forces.workshop import DESIGNS, summarise
from sixfold.games.gear.rulebook import Rulebook
from sixfold.inputs.convert import convert, field_names
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key

GAME = "gear"
_CREDIT = f"{LEGEND}. Heavy Gear is Dream Pod 9's, and this is an unofficial aid."


class Build(NamedTuple):
    design: Design
    summary: Summary

    @property
    def legal(self) -> bool:
        return self.summary.legal

    @property
    def tv(self) -> int:
        return int(self.summary.fields["tv"])

    @property
    def fields(self) -> dict[str, Any]:
        """What `sixfold check --json` prints, with the design itself under "design"."""
        return designs.fields(self.summary, as_written(self.design))


def build(kind: str, start: Build | None = None, /, *, rules: HouseRules = None, **choices: object) -> Build:
    """Build a "gear", "force" or "character" from the fields of its file. They replace those of `start`."""
    kind = find_key("kind", kind, DESIGNS)
    if start and start.design.kind != kind:
        raise InputError(f"cannot start a {kind} from a {start.design.kind}")
    data = as_written(start.design) if start else {}
    data |= {field_names(DESIGNS[kind]).find(field).name: value for field, value in choices.items()}
    return from_data(kind, data | {"rules": overlay(data.get("rules", {}), given_rules(rules, GAME), mark=False)})


def random_force(
    budget: int = DEFAULT_BUDGET, faction: str = "", seed: int | None = None, *, rules: HouseRules = None
) -> Build:
    """A legal force that spends nearly all of the budget."""
    overrides, rng = given_rules(rules, GAME), Stream(fresh_seed() if seed is None else seed, "force")
    design = at_random.random_force(rng, budget, rulebook(overrides), Faction.named(faction) if faction else None)
    return worked_out(structs.replace(design, rules=dict(overrides)))


def load_design(path: str | Path) -> Build:
    return read_design(read_text(Path(path)), beside(Path(path)))


def export_design(made: Build, format: str) -> str:
    """As "toml", "markdown", "json", or "html" for a roster and datacards to print."""
    return designs.export(made, format, lambda: printed_sheet(made))


def keep_design(made: Build, id: int | None = None, revision: int | None = None) -> int:
    """Put a design in the library, in place of item `id` if one is given. Returns its id."""
    return designs.keep(made, id, revision)


def open_design(id: int) -> Build:
    """A design from the library."""
    return design_of(Library().get(id, GAME))


def design_of(item: Item) -> Build:
    return from_data(item.kind, designs.kept_design(item, DESIGNS))


def read_design(file: TextFile, neighbours: Neighbours) -> Build:
    return designs.read(file, neighbours, Design, "a Heavy Gear force, Gear or character", worked_out)


def from_data(kind: str, data: Mapping[str, Any]) -> Build:
    return worked_out(structs.replace(convert(data, DESIGNS[kind]), game=GAME, kind=kind))


def worked_out(design: Design) -> Build:
    summary = summarise(design, rulebook(design.rules))
    if isinstance(design, ForceDesign):  # so that it stands alone, without the Gears' files that it named
        groups = (structs.replace(group, units=tuple(unit.whole for unit in group.units)) for group in design.groups)
        design = structs.replace(design, groups=tuple(groups))
    return Build(design, summary)


def as_written(design: Design) -> dict[str, Any]:
    return {"game": GAME, "kind": design.kind, **written(design)}


def datacards(design: Design) -> list[Datacard]:
    book = rulebook(design.rules)
    if isinstance(design, ForceDesign):
        return [datacard(unit, book) for unit in build_force(design, book).units()]
    return [datacard(build_unit(design.unit, book), book)] if isinstance(design, GearFile) else []


def printed_sheet(made: Build, served: bool = False) -> str:
    """A page that stands alone. `served` adds what works only inside Sixfold: the theme and a Print button."""
    cards = datacards(made.design)
    return designs.sheet_template("gear/datacards.html" if cards else "design-sheet.html").render(
        game=GAME,
        game_title="Heavy Gear",
        kind={"gear": "datacard", "force": "roster"}.get(made.design.kind, made.design.kind),
        summary=made.summary,
        datacards=cards,
        credit=_CREDIT,
        served=served,
    )


def rulebook(overrides: Overrides | None = None) -> Rulebook:
    book: Rulebook = designs.rulebook(GAME, overrides)
    return book
