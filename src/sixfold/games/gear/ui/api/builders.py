"""Custom Gears, forces and characters. Each comes as a `Build`: priced and checked, whether or not it is legal."""

from typing import Any

from msgspec import structs

from sixfold.dice.stream import Stream, fresh_seed
from sixfold.engine.rules.designs import written
from sixfold.engine.rules.rulebook import Overrides
from sixfold.engine.view.sections import LEGEND
from sixfold.files.documents import HouseRules, given_rules
from sixfold.games.gear.catalogue.units import Faction
from sixfold.games.gear.forces import at_random
from sixfold.games.gear.forces.datacards import Datacard, datacard
from sixfold.games.gear.forces.design import DEFAULT_BUDGET, Design, ForceDesign, GearFile
from sixfold.games.gear.forces.muster import build_force
from sixfold.games.gear.forces.units import build_unit
from sixfold.games.gear.forces.workshop import DESIGNS, summarise
from sixfold.games.gear.rulebook import Rulebook
from sixfold.kit import builder
from sixfold.kit.builder import Builder, Builders
from sixfold.kit.plugin import load_plugin

GAME = "gear"
_CREDIT = f"{LEGEND}. Heavy Gear is Dream Pod 9's, and this is an unofficial aid."


class Build(builder.Build[Design]):
    __slots__ = ()

    @property
    def tv(self) -> int:
        return int(self.summary.fields["tv"])


def _checked(design: Design, book: Rulebook) -> Build:
    summary = summarise(design, book)
    if isinstance(design, ForceDesign):  # so that it stands alone, without the Gears' files that it named
        groups = (structs.replace(group, units=tuple(unit.whole for unit in group.units)) for group in design.groups)
        design = structs.replace(design, groups=tuple(groups))
    return Build(design, summary)


def _sheet(made: Build, served: bool) -> str:
    cards, kind = datacards(made.design), made.design.kind
    return builder.standard_sheet(
        made,
        served,
        "gear/datacards.html" if cards else "design-sheet.html",
        game_title="Heavy Gear",
        kind={"gear": "datacard", "force": "roster"}.get(kind, kind),
        datacards=cards,
        datacard_css=(load_plugin(GAME).folder("static") / "gear-datacard.css").read_text("utf-8"),
        credit=_CREDIT,
    )


_NEW_FORCE = {"faction": "north", "budget": DEFAULT_BUDGET, "current_prices": True, "groups": [{"type": "core"}]}
GEAR: Builder[Build] = Builder(
    GearFile,
    _checked,
    title="Custom Gear",
    blurb="Change any chassis's weapons, armor, speed, perks and flaws, and watch the Threat Value move.",
    blank={"chassis": "Hunter"},
    sheet=_sheet,
)
FORCE: Builder[Build] = Builder(
    ForceDesign,
    _checked,
    title="Army list",
    blurb="Combat groups, crews and strikes, checked against the group rules as you go.",
    blank=_NEW_FORCE,
    sheet=_sheet,
)
CHARACTER: Builder[Build] = Builder(
    DESIGNS["character"],
    _checked,
    title="Melee-scale worksheet",
    blurb="Convert a role-playing character.",
    sheet=_sheet,
)
BUILDERS = Builders(GEAR, FORCE, CHARACTER, called="a Heavy Gear force, Gear or character")

build, export_design = BUILDERS.build, BUILDERS.export_design
load_design, read_design = BUILDERS.load_design, BUILDERS.read_design
keep_design, open_design, design_of = BUILDERS.keep_design, BUILDERS.open_design, BUILDERS.design_of


def random_force(
    budget: int = DEFAULT_BUDGET, faction: str = "", seed: int | None = None, *, rules: HouseRules = None
) -> Build:
    """A legal force that spends nearly all of the budget."""
    overrides, rng = given_rules(rules, GAME), Stream(fresh_seed() if seed is None else seed, "force")
    design = at_random.random_force(rng, budget, rulebook(overrides), Faction.named(faction) if faction else None)
    return FORCE.checked(structs.replace(design, rules=dict(overrides)))


def as_written(design: Design) -> dict[str, Any]:
    return {"game": GAME, "kind": design.kind, **written(design)}


def datacards(design: Design) -> list[Datacard]:
    book = rulebook(design.rules)
    if isinstance(design, ForceDesign):
        return [datacard(unit, book) for unit in build_force(design, book).units()]
    return [datacard(build_unit(design.unit, book), book)] if isinstance(design, GearFile) else []


def rulebook(overrides: Overrides | None = None) -> Rulebook:
    book: Rulebook = builder.rulebook(GAME, overrides)
    return book
