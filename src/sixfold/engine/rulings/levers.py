"""What a game lets a human referee change (Rule 0). A game lists its levers, so no edit can break its rules."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from sixfold.engine.rules.prompts import Option, PickNumber, PickOne, Prompt
from sixfold.engine.rules.referee import Referee

T = TypeVar("T", bound=Hashable)


class Lever(Struct, frozen=True):
    """`prompt` asks for the new value, and its default is the present one. `key` is stored, so keep it stable.

    `pull` changes the state and may tell, but must not roll or ask. To start an encounter, it leaves word for the
    scene's next step, which comes at once if the open prompt `opens_step`.
    """

    key: str
    group: str
    prompt: Prompt[Any]
    pull: Callable[[Referee, Any], object]
    says: str = ""  # for a lever that acts and sets nothing: "The referee charges the crew {} Cr"


class Dial(PickNumber, tag="Dial"):
    label: str
    least: int
    most: int
    now: int

    def question(self) -> str:
        return self.label

    def limits(self) -> tuple[int, int]:
        return self.least, self.most

    def default(self) -> int:
        return self.now


class Menu(PickOne[T], tag="Menu"):
    """`offers` gives each choice's words."""

    label: str
    offers: Mapping[T, str]
    now: T

    def question(self) -> str:
        return self.label

    def choices(self) -> Sequence[T]:
        return list(self.offers)

    def default(self) -> T:
        return self.now

    def key(self, choice: T) -> str:
        return "-".join("".join(c if c.isalnum() or c in "-+" else " " for c in self.offers[choice].lower()).split())

    def option(self, choice: T) -> Option:
        return Option(self.offers[choice])


def dial(id: str, group: str, label: str, owner: object, field: str, least: int, most: int) -> Lever:
    """A lever that sets one whole-number field of a struct."""
    prompt = Dial(label, least, most, getattr(owner, field))
    return Lever(f"{id}.{field}", group, prompt, lambda _, value: setattr(owner, field, value))
