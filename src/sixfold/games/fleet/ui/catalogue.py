"""The catalogue of StarMarines: Ships, which can show things as one race builds them."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from sixfold.kit.catalogue import EVERY_SECTION, Catalogue, Filter

if TYPE_CHECKING:
    from sixfold.engine.view.sections import CardLine, Section
    from sixfold.games.fleet.rulebook import Rulebook


class FleetCatalogue(Catalogue["CardLine"]):
    title = "Ships and weapons"
    blurb = "Every type and race, and where each figure comes from."
    lead = "Entries marked printed are the supplement's. A hull's price does not include its weapons."
    filters = (
        Filter(
            "race",
            "As built by",
            "No race in particular",
            "Show things as this race builds them.",
            lambda book: {key: (race.name, key, *race.also) for key, race in book.races.items()},
        ),
    )
    opens_at = EVERY_SECTION
    file_name = "ships"

    def sections(self, rulebook: "Rulebook", chosen: Mapping[str, str]) -> "Iterable[Section[CardLine]]":
        from sixfold.engine.view.sections import card_section
        from sixfold.games.fleet.ui.api.catalogue import tables_for

        return map(card_section, tables_for(rulebook, chosen["race"]))

    def notice(self) -> str:
        from sixfold.games.fleet.fleets.cards import HOUSE_NOTICE

        return HOUSE_NOTICE

    def download(self, found: "Iterable[Section[CardLine]]", rulebook: "Rulebook") -> object:
        """The tables' columns are not a rules file's fields, so this is the whole rulebook."""
        return rulebook
