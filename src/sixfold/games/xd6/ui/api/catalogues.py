"""Look things up in the catalogues."""

from sixfold.engine.view.sections import Section
from sixfold.files.documents import HouseRules
from sixfold.games.xd6.listings.index import ListedEntry
from sixfold.games.xd6.ui.catalogue import XD6Catalogue


def look_up(name: str = "", words: str = "", age: str = "", rules: HouseRules = None) -> list[Section[ListedEntry]]:
    """One catalogue or all of them, cut to the entries that hold every word and can be had by the Tech Age."""
    return [section for section in XD6Catalogue("xd6").look_up(name, words, rules, age=age) if section.lines]
