"""The shape of `data/missions.toml`."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.engine.rules.tables import Provenance, RollTable
from sixfold.games.marine.tables.deck_plans import DeckPlan, SectionKind
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import Term


class Hazard(Term):
    SNIPER = "sniper", "Sniper"
    MINES = "mines", "Mine field"
    MORTAR = "mortar", "Mortar attack"
    ARTILLERY = "artillery", "Artillery barrage"
    SHELLING = "shelling", "Shelling"  # mortar or artillery
    PODS = "pods", "Pods"
    SPECIAL = "special", "Special attack"  # one of the next three
    DARTS = "darts", "Xeno sniper"
    SWARM = "swarm", "Large area attack"
    GOO = "goo", "Exploding goo"


class Encounter(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A row of a Contact table: what each squad meets. The hazard comes before the enemy."""

    enemies: Annotated[int, Meta(ge=0, le=12)] = 0
    plus_d3: bool = False
    ambush: bool = False
    hazard: Hazard | None = None
    civilians: bool = False

    @property
    def fight(self) -> bool:
        return self.enemies > 0 or self.plus_d3

    @property
    def label(self) -> str:
        number = " + ".join(part for part in (str(self.enemies or ""), "1d3" if self.plus_d3 else "") if part)
        parts = (
            self.hazard.label if self.hazard else "",
            f"{'an ambush by' if self.ambush else 'an enemy force of'} {number}" if self.fight else "",
            "1d3 civilians" if self.civilians else "",
        )
        return ", then ".join(filter(None, parts)).capitalize() or "Nothing"


class ContactTable(Struct, frozen=True, forbid_unknown_fields=True):
    """What a contact brings when two dice pass, and when one does.

    If no enemy has been met by the final contact, `last` is met there. Without a `last`, a force from `pass_2` is.
    """

    pass_2: RollTable[Encounter]
    pass_1: RollTable[Encounter]
    last: Encounter | None = None


class Contacts(Struct, frozen=True, forbid_unknown_fields=True):
    defend: ContactTable
    escort: ContactTable
    raid: ContactTable
    rescue: ContactTable
    phoebe: ContactTable
    xenos: ContactTable


class LabPlan(DeckPlan, frozen=True, dict=True, forbid_unknown_fields=True):
    provenance: Provenance


class MissionsTables(Struct, frozen=True, forbid_unknown_fields=True):
    contacts: Contacts
    shelling: RollTable[Hazard]
    special_attack: RollTable[Hazard]
    lab: LabPlan

    def __post_init__(self) -> None:
        for name in ("shelling", "special_attack"):
            if any(row.result in (Hazard.SHELLING, Hazard.SPECIAL) for row in getattr(self, name).rows):
                raise InputError("each row must name an attack, and not another table", (name, "rows"))
        with inside("lab"):
            self.lab.check(has_bridge=False)
            if all(section.kind is not SectionKind.HANGAR for section in self.lab.sections.values()):
                raise InputError("the lab needs a Hangar, for civilians to be picked up from", ("sections",))
