"""House prices that have since risen. A force that fitted its budget at these prices can still go into battle."""

from msgspec.structs import replace

from sixfold.games.gear.forces.design import ForceDesign
from sixfold.games.gear.forces.muster import build_force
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


def former_tv(design: ForceDesign, rulebook: Rulebook) -> int:
    """The force's cost at the former prices. A price that a user's rules file sets stays as it is."""
    standard, chassis, squads = read_rulebook(), dict(rulebook.chassis), dict(rulebook.infantry)
    for name, subtotal in _SUBTOTALS.items():
        if chassis[name].subtotal == standard.chassis[name].subtotal:
            chassis[name] = replace(chassis[name], subtotal=subtotal)
    for name, tv in _SQUADS.items():
        if squads[name].tv == standard.infantry[name].tv:
            squads[name] = replace(squads[name], tv=tv)
    return build_force(design, replace(rulebook, chassis=chassis, infantry=squads)).tv
