"""House prices that have since risen. An older force that fitted its budget at these prices is still legal."""

from msgspec.structs import replace

from sixfold.engine.rules.former_prices import at_former_prices
from sixfold.games.gear.forces.design import ForceDesign
from sixfold.games.gear.forces.muster import build_force
from sixfold.games.gear.forces.profile import Force
from sixfold.games.gear.rulebook import Rulebook, read_rulebook

_SUBTOTALS = {
    "Jaguar": 1334,
    "Warrior IV": 1410,
    "Chieftain IV": 1447,
    "Cheetah": 1512,
    "White Cat": 1950,
    "Type 6-16": 1450,
    "Type 2-07": 1600,
    "Ferret": 620,
    "Grizzly": 571,
    "Spitting Cobra": 441,
    "Crusader IV": 600,
    "Naga": 641,
}
_SQUADS = {"Rifle Squad": 150, "Anti-Gear Squad": 200}


def former_book(rulebook: Rulebook) -> Rulebook:
    standard = read_rulebook()
    return replace(
        rulebook,
        chassis=at_former_prices(rulebook.chassis, standard.chassis, "subtotal", _SUBTOTALS),
        infantry=at_former_prices(rulebook.infantry, standard.infantry, "tv", _SQUADS),
        refit_terms=replace(rulebook.refit_terms, balanced_loads=False),
    )


def fits_budget(design: ForceDesign, force: Force, budget: int, rulebook: Rulebook) -> bool:
    if force.tv <= budget:
        return True
    return not design.current_prices and build_force(design, former_book(rulebook)).tv <= budget
