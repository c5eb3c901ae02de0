"""XD6's catalogues, with a Tech Age filter."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING
from urllib.parse import quote

from sixfold.kit.catalogue import Catalogue, Filter

if TYPE_CHECKING:
    from sixfold.engine.view.sections import Section
    from sixfold.games.xd6.listings.index import ListedEntry
    from sixfold.games.xd6.rulebook import Rulebook

_BUILDERS = {"robots": "robot", "ships": "ship"}


class XD6Catalogue(Catalogue["ListedEntry"]):
    blurb = "Every talent, weapon, implant, vehicle and hull, by Tech Age."
    lead = (
        "⚖ marks what the referee must judge. "
        "Printed is the book's; restored is rebuilt from its damaged tables; house is Sixfold's own."
    )
    filters = (
        Filter(
            "age",
            "Available by",
            "Any age",
            "Only what can be had by this Tech Age.",
            lambda book: {age.value: age.spellings for age in book.tech_ages},
        ),
    )
    names_first = True

    def sections(self, rulebook: "Rulebook", chosen: Mapping[str, str]) -> "Iterable[Section[ListedEntry]]":
        from sixfold.games.xd6.listings.index import TITLES, catalogue

        age = next((age for age in rulebook.tech_ages if age == chosen["age"]), None)
        return [catalogue(rulebook, key, age) for key in TITLES]

    def shelves(self) -> Mapping[str, Iterable[str]]:
        from sixfold.games.xd6.listings.index import SHELVES

        return SHELVES

    def builder_address(self, key: str, id: str) -> str:
        return f"/xd6/{_BUILDERS[key]}?sample={quote(id)}" if key in _BUILDERS else ""
