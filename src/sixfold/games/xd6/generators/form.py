"""What a generator fills in. In play every field is simply rolled; the workshop's form also keeps and locks them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from typing import Generic, Self, TypeVar

from sixfold.engine.rules.referee import Modifiers, Referee
from sixfold.engine.rules.tables import Provenance
from sixfold.games.xd6.generators.tables import Setting

T = TypeVar("T")


class Field(ABC, Generic[T]):
    """One value: how it is rolled, written down and read back.

    `how` describes the roll, and must name all that the roll depends on: a saved value is rolled again when `how`
    changes.
    """

    label: str
    how: str = ""
    provenance: Provenance = Provenance.PRINTED
    rolled: bool = True  # False for a setting, which the referee chooses; `roll` then gives its default
    free: bool = False  # it takes text other than its choices

    @abstractmethod
    def roll(self, ref: Referee[Setting]) -> T: ...

    @abstractmethod
    def write(self, value: T) -> str: ...

    @abstractmethod
    def read(self, text: str) -> T:
        """Raises `InputError`."""

    def choices(self) -> Sequence[str]:
        return ()

    def note(self, value: T) -> str:
        """What the value means."""
        return ""

    def source(self, value: T) -> Provenance:
        return self.provenance


class Form:
    """Rolls each field through one referee. Pass `Form(ref)` to a generator to use it in a game."""

    def __init__(self, ref: Referee[Setting]) -> None:
        self.book = ref.rulebook
        self.group = ""
        self._ref = ref

    def fill(self, key: str, field: Field[T]) -> T:
        return field.roll(self._ref)

    def just_rolled(self, key: str) -> bool:
        """Whether a field was rolled now, and not kept or chosen. If so, a later roll may have it filled again."""
        return True

    def reaction_dice(self, animal: bool) -> Modifiers:
        """The dice that the party's talents give a Reaction roll. Only a campaign's form knows the party."""
        return ()

    def sway(self, steps: Sequence[str], step: int) -> int:
        """The step at which a person's reaction ends, once the party has had its say."""
        return step

    def show(self, label: str, text: str, note: str = "", provenance: Provenance = Provenance.PRINTED) -> None:
        """Add a line that is worked out from the fields. Only the workshop's form keeps it."""

    def part(self, group: str, title: str = "") -> Self:
        """The same form, for one world of a sector or one row of a table."""
        part = copy(self)
        part.group = group
        return part

    def fill_part(self, group: str, title: str, rule: Callable[[Self], T], given: object) -> T:
        """Fill a part by its own rule. `given` is all that its result depends on, besides its own fields."""
        return rule(self.part(group, title))
