"""What character, robot and ship designs share: common fields, rule checks and the itemised bill."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from sixfold.engine.rules import designs
from sixfold.engine.rules.game import Document, Name
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.terms import TechAge
from sixfold.inputs.convert import PARAGRAPHS, SHORTHAND, also

Choice = Annotated[str, Meta(max_length=120)]  # an entry's name, with any variety or subject in brackets
Choices = Annotated[tuple[Choice, ...], Meta(max_length=40)]
Quantity = Annotated[int, Meta(ge=0, le=9999)]


class Design(Document, frozen=True, kw_only=True):
    """The base of every design file. `rules` holds house rules, so that they travel with the design."""

    game: str = "xd6"
    name: Name = ""
    notes: Annotated[str, Meta(max_length=2000), PARAGRAPHS] = ""
    rules: dict[str, Any] = {}


class Purchase(Struct, frozen=True):
    """One line of equipment. `magazines` are spares; what is `stowed` is owned but not carried.

    What is `packed` is carried in a Backpack. What a robot has `held` in its arms is not built in. An `adapted` tool
    is made for a robot's hands.
    """

    item: Annotated[Choice, SHORTHAND, also("name")]
    count: Annotated[int, Meta(ge=1, le=999), also("quantity")] = 1
    magazines: Annotated[Quantity, also("reloads")] = 0
    accessories: Choices = ()
    stowed: bool = False
    packed: bool = False
    held: bool = False
    adapted: bool = False


Purchases = Annotated[tuple[Purchase, ...], Meta(max_length=100), also("gear")]


class DesignReview(designs.Review):
    def within(self, used: int, allowed: int, rule: str, what: str, *path: str | int) -> None:
        """Check a budget. Going over it breaks the rule, and leaving some unspent only adds a remark."""
        self.require(used <= allowed, rule, f"{what}: {used} taken, and {allowed} allowed.", *path)
        self.remark(used < allowed, f"{what}: {allowed - used} still to take.")

    def available(self, entry: Entry, age: TechAge | None, *path: str | int) -> None:
        """Check that an entry exists in the design's Tech Age."""
        self.dated(entry.name, entry.age, age, *path)

    def dated(self, name: str, needed: TechAge | None, age: TechAge | None, *path: str | int) -> None:
        if needed and age:
            text = f"{name} needs the {needed.label} age, and this is {age.label}."
            self.require(age.has(needed), "Tech Age", text, *path)

    def compatible(self, entries: Sequence[Entry], *path: str | int) -> None:
        """Check each entry's `needs` and `excludes` against the others, naming each clash once."""
        names = [entry.name for entry in entries]
        for index, entry in enumerate(entries):
            needs_met = not entry.needs or any(name in names for name in entry.needs)
            self.require(needs_met, entry.name, f"It needs {' or '.join(entry.needs)}.", *path, index)
            for earlier in entries[:index]:
                clash = earlier.name in entry.excludes or entry.name in earlier.excludes
                self.require(not clash, entry.name, f"It cannot be combined with {earlier.name}.", *path, index)

    def once_each(self, names: Sequence[str], *path: str | int) -> None:
        for name in dict.fromkeys(names):
            self.require(names.count(name) == 1, "No repeats", f"{name} can be taken only once.", *path)


class Charge(Struct, frozen=True):
    label: str
    amount: int
    detail: str = ""


def bill(title: str, charges: Sequence[Charge]) -> Card:
    rows = [(charge.label, charge.detail, credits(charge.amount)) for charge in charges]
    return Card(title, ("Item", "Detail", "Cost"), (*rows, ("Total", "", credits(cost_of(charges)))))


def cost_of(charges: Sequence[Charge]) -> int:
    return sum(charge.amount for charge in charges)


def percent_of(amount: int, percent: int) -> int:
    """Costs round up."""
    return -(-amount * percent // 100)


def as_written(design: Design) -> dict[str, Any]:
    """The fields to write to a design's file. Defaults are left out, except for the Tech Age."""
    age = getattr(design, "tech_age", None)
    heading = {"game": design.game, "kind": design.kind, "name": design.name, "tech_age": age and age.label}
    return {**{field: value for field, value in heading.items() if value}, **designs.written(design)}
