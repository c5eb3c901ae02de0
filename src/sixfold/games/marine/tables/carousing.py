"""The shape of `data/carousing.toml`."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.engine.rules.tables import RollTable
from sixfold.inputs.names import Term


class Folk(Term):
    SOLDIERS = "soldiers", "Soldiers"
    CIVILIANS = "civilians", "Civilians"
    MEN = "men", "Civilian men"
    WOMEN = "women", "Civilian women"
    CRIMINALS = "criminals", "Criminals"


class CarousingTables(Struct, frozen=True, forbid_unknown_fields=True):
    street: RollTable[Folk]
    crowd: RollTable[Folk]
    gamblers: RollTable[Folk]
    bars: Annotated[tuple[str, ...], Meta(min_length=1)]
