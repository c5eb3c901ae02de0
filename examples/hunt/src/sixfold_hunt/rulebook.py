"""The shape of the tables in `data/`. A user's house rules can change any of them."""

from msgspec import Struct

from sixfold.engine.rules.tables import Provenance


class Kennel(Struct, frozen=True):
    """What a hound may cost, and the price of its parts."""

    budget: int
    nose: int
    treat: int
    provenance: Provenance


class Rulebook(Struct, frozen=True):
    kennel: Kennel
