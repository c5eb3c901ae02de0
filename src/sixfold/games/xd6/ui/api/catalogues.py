"""Look things up in the catalogues."""

from sixfold.games.xd6.listings.index import CATALOGUE_NAMES, TITLES, Listing, search
from sixfold.games.xd6.terms import TechAge
from sixfold.games.xd6.ui.api.builders import rulebook
from sixfold.games.xd6.ui.api.generators import HouseRules, house_rules


def look_up(name: str = "", words: str = "", age: str = "", rules: HouseRules = None) -> list[Listing]:
    """One catalogue or all of them, cut to the entries that hold every word and can be had by the Tech Age."""
    keys = [CATALOGUE_NAMES.find(name)] if name else list(TITLES)
    return search(rulebook(house_rules(rules)), keys, words, TechAge.named(age) if age else None)
