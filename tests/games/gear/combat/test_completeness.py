"""Nothing in the catalogues is left out of the rules."""

import re
from pathlib import Path

import sixfold.games.gear
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.weapons import Trait
from tests.games.gear.combat.units import BOOK


def test_every_perk_flaw_and_trait_is_applied_or_marked_as_having_no_effect_in_battle():
    package = Path(sixfold.games.gear.__file__).parent
    rules = "".join(file.read_text() for part in ("combat", "battle") for file in (package / part).rglob("*.py"))
    rules += (package / "catalogue" / "weapons.py").read_text()
    applied = set(re.findall(r"\b(?:Perk|Trait)\.([A-Z_]+)", rules))
    assert {perk.name for perk in Perk if (perk.name in applied) != BOOK.perks[perk].in_battle} == set()
    assert {trait.name for trait in Trait} <= applied
