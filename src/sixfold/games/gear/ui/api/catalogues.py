"""Look things up in the catalogues."""

from sixfold.engine.view.sections import Section
from sixfold.files.documents import HouseRules
from sixfold.games.gear.forces.catalogues import Line
from sixfold.games.gear.ui.catalogue import GearCatalogue


def look_up(name: str = "", words: str = "", rules: HouseRules = None) -> list[Section[Line]]:
    """One catalogue or all of them, cut to the entries that hold every word."""
    return GearCatalogue("gear").look_up(name, words, rules)
