"""A robot as its file holds it."""

from typing import Annotated

from msgspec import Meta

from sixfold.games.xd6.catalogue.amounts import Count, Credits
from sixfold.games.xd6.catalogue.entries import Entry, Level
from sixfold.games.xd6.catalogue.equipment import Item
from sixfold.games.xd6.designs.base import Choice, Choices, Design, Purchases, Quantity
from sixfold.games.xd6.designs.character import Advance
from sixfold.games.xd6.terms import Skill, TechAge
from sixfold.inputs.convert import also


class Robot(Design, frozen=True, kw_only=True):
    """With no brain it is a drone, and with no `tech_age` any part may be used. `chips` are for a Skill Board.

    Only an Artificial Intelligence has `xp` and `advances`.
    """

    kind: str = "robot"
    chassis: Annotated[Choice, also("size")]
    tech_age: Annotated[TechAge | None, also("age")] = None
    locomotion: Choice = ""
    brain: Choice = ""
    brain_modifications: Choices = ()
    upgrades: Choices = ()
    extra_armor: Quantity = 0
    extra_cargo: Quantity = 0
    equipment: Purchases = ()
    arms: dict[Choice, Level] = {}
    skills: dict[Skill, Level] = {}
    chips: dict[Skill, Level] = {}
    xp: Annotated[Quantity, also("experience")] = 0
    advances: Annotated[tuple[Advance, ...], Meta(max_length=20)] = ()


class SampleRobot(Entry, frozen=True, kw_only=True):
    """The parts that the book lists, and the figures that it prints for them."""

    noun = "sample robot"

    design: Robot
    printed_price: Credits
    printed_age: TechAge
    printed_durability: Count
    printed_protection: Count

    def for_sale(self, load: int | None) -> "OwnedRobot":
        """`load` is its encumbrance, if it can be carried."""
        return OwnedRobot(
            name=self.name,
            text=self.text,
            provenance=self.provenance,
            age=self.printed_age,
            cost=self.printed_price,
            encumbrance=load or 0,
            portable=load is not None,
            sample=self,
        )


class OwnedRobot(Item, frozen=True, kw_only=True):
    """A sample robot as a line of a character's equipment."""

    sample: SampleRobot
