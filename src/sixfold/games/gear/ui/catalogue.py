"""Heavy Gear's catalogues."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING
from urllib.parse import quote

from sixfold.kit.catalogue import Catalogue

if TYPE_CHECKING:
    from sixfold.engine.view.sections import Section
    from sixfold.games.gear.forces.catalogues import Line
    from sixfold.games.gear.rulebook import Rulebook


class GearCatalogue(Catalogue["Line"]):
    blurb = "Every chassis, weapon and perk, and where each figure comes from."
    lead = (
        "A figure is marked p if it is printed in the reference sheets, r if it is restored from their arithmetic or "
        "another source, and h if it is a house figure: Sixfold's own, or yours. "
        "Bare is a chassis's subtotal: add the weapons and divide by 3 for the TV."
    )
    opens_at = "chassis"

    def sections(self, rulebook: "Rulebook", chosen: Mapping[str, str]) -> "Iterable[Section[Line]]":
        from sixfold.games.gear.forces.catalogues import catalogues

        return catalogues(rulebook)

    def builder_address(self, key: str, id: str) -> str:
        return f"/gear/gear?chassis={quote(id)}" if key in ("chassis", "variants") else ""
