"""A starship as its file holds it."""

from typing import Annotated

from msgspec import Meta, Struct

from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.designs.base import Choice, Choices, Design, Quantity
from sixfold.games.xd6.terms import TechAge
from sixfold.inputs.convert import also
from sixfold.inputs.names import Term

Steps = Annotated[int, Meta(ge=-30, le=30)]


class Category(Term):
    """A column of the Ship Construction Table."""

    ENDURANCE = "endurance", "Endurance"
    ARMOR = "armor", "Armor", "Armour"
    CREW = "crew", "Crew"
    CARGO = "cargo", "Cargo"
    GUNS = "guns", "Guns"
    AGILITY = "agility", "Agility"


class Torpedoes(Struct, frozen=True):
    """The steps of Guns and of Cargo given up for tubes, and the torpedoes bought."""

    from_guns: Annotated[int, Meta(ge=0, le=9)] = 0
    from_cargo: Annotated[int, Meta(ge=0, le=9)] = 0
    carried: Quantity = 0

    @property
    def steps(self) -> int:
        return self.from_guns + self.from_cargo


class Ship(Design, frozen=True, kw_only=True):
    """`steps` moves columns up or down from the hull's row. `craft` counts carried craft by hull."""

    kind: str = "ship"
    hull: Choice
    tech_age: Annotated[TechAge, also("age")] = TechAge.EARLY_INTERSTELLAR
    modifications: Annotated[Choices, also("mods")] = ()
    travel: Annotated[Choice, also("travel_multiplier")] = "x1"
    cryo_tubes: Quantity = 0
    steps: dict[Category, Steps] = {}
    torpedoes: Torpedoes = Torpedoes()
    craft: Annotated[dict[Choice, Quantity], also("shuttles")] = {}
    vehicles: dict[Choice, Quantity] = {}
    crated: bool = False  # its aircraft are carried disassembled


class SampleShip(Entry, frozen=True, kw_only=True):
    noun = "sample ship"

    design: Ship
