"""The shape of `data/tabletop.toml`."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.engine.rules.tables import Provenance, RollTable
from sixfold.games.marine.model.terms import Armor, Gravity
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import Term

Inches = Annotated[int, Meta(ge=0, le=18)]


class Land(Term):
    CLEAR = "clear", "Clear"
    HILL = "hill", "Hill"
    URBAN = "urban", "Urban"
    WOODS = "woods", "Woods"
    ROUGH = "rough", "Rough"


class StructureType(Struct, frozen=True, forbid_unknown_fields=True):
    """A Structure's type and size (p. 56)."""

    name: str
    areas: Annotated[int, Meta(ge=1, le=3)]
    armor: Armor


class MovementRates(Struct, frozen=True, forbid_unknown_fields=True):
    """A normal move in each armor, and what an obstacle takes off it, in one gravity (p. 57)."""

    soft: Inches
    hard: Inches
    exo: Inches
    obstacle: Inches
    provenance: Provenance

    def inches(self, armor: Armor) -> int:
        return self.exo if armor is Armor.EXO else self.hard if armor is Armor.HARD else self.soft


class TabletopTables(Struct, frozen=True, forbid_unknown_fields=True):
    terrain: RollTable[Land]
    structures: RollTable[StructureType]
    movement: dict[Gravity, MovementRates]

    def __post_init__(self) -> None:
        if missing := [gravity.value for gravity in Gravity if gravity not in self.movement]:
            raise InputError(f"needs a row for {missing[0]} gravity", ("movement",))
