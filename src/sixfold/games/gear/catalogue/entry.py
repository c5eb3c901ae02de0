"""What every catalogue entry has: a provenance for each of its figures."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.engine.rules.tables import Provenance

Figure = Annotated[int, Meta(ge=0, le=999)]
Positive = Annotated[int, Meta(ge=1, le=999)]
Bonus = Annotated[int, Meta(ge=-9, le=9)]
Price = Annotated[int, Meta(ge=0, le=99_999)]
Pool = Annotated[int, Meta(ge=1, le=9)]


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`printed` and `restored` name fields. Every other figure is `house`."""

    name: Annotated[str, Meta(max_length=60)] = ""  # its key in the catalogue, if not given
    printed: tuple[str, ...] = ()
    restored: tuple[str, ...] = ()
    provenance: Provenance = Provenance.HOUSE  # applies to the figures that a user's rules file gives

    def source(self, field: str) -> Provenance:
        if field in self.printed:
            return Provenance.PRINTED
        return Provenance.RESTORED if field in self.restored else Provenance.HOUSE
