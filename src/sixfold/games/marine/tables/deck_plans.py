"""Deck plans, of ships and of the Z-Lab (R50)."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import Term, find_key

BRIDGE = "B"
ENTRIES = ("1", "2", "3", "4", "5", "6")


class SectionKind(Term):
    BRIDGE = "bridge", "Bridge"
    THRUSTER = "thruster", "Thrusters"
    FIREPOWER = "firepower", "Firepower"
    CREW = "crew", "Crew"
    CARGO = "cargo", "Cargo"
    HANGAR = "hangar", "Hangar"
    LAB = "lab", "Lab"
    CONTROL = "control", "Control"


class PlanSection(Struct, frozen=True, forbid_unknown_fields=True):
    """The stern is column 0."""

    kind: SectionKind
    column: Annotated[int, Meta(ge=0, le=11)]
    row: Annotated[int, Meta(ge=0, le=7)]


class DeckPlan(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    name: str
    sections: dict[str, PlanSection]
    doors: tuple[str, ...]

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        """Each section's doors, lowest number first."""
        pairs = [door.partition("-")[::2] for door in self.doors]
        return {
            section: sorted(
                {b if a == section else a for a, b in pairs if section in (a, b)}, key=lambda id: (len(id), id)
            )
            for section in self.sections
        }

    def check(self, has_bridge: bool = True) -> None:
        needed = (BRIDGE, *ENTRIES) if has_bridge else ENTRIES
        if missing := [id for id in needed if id not in self.sections]:
            wanted = "B and 1 to 6" if has_bridge else "1 to 6"
            raise InputError(f"a deck plan needs sections {wanted}, and lacks {', '.join(missing)}", ("sections",))
        if odd := [id for id in self.sections if not id.isalnum()]:
            raise InputError(f'name sections with letters and digits only, not "{odd[0]}"', ("sections", odd[0]))
        with inside("doors"):
            if unknown := [id for door in self.doors for id in door.partition("-")[::2] if id not in self.sections]:
                raise InputError(f'write this section as its id, "{find_key("section", unknown[0], self.sections)}"')
        reached = [needed[0]]
        for section in reached:
            reached += [other for other in self.neighbours[section] if other not in reached]
        if cut_off := [id for id in self.sections if id not in reached]:
            start = "the Bridge" if has_bridge else "section 1"
            raise InputError(f"no doors lead from {start} to {', '.join(cut_off)}", ("doors",))
