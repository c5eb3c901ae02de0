"""The prompt for one unit's move on a hex map."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from sixfold.engine.rules.prompts import PickOne

T = TypeVar("T")


def move_key(label: str, facing: str = "") -> str:
    """The key of a move: the hex where it ends, and any compass point to face there, as in "0304" or "0304-ne"."""
    return f"{label}-{facing.lower()}" if facing else label


class PickMove(PickOne[T], dict=True):
    """A move to any hex in reach, or some other order to the unit. The game finds the route.

    A move's key comes from `move_key`, and no other order's key may begin with a number. There can be hundreds of
    moves, so they are listed only once, and only for someone who looks at them all.
    """

    opens_step = True

    @abstractmethod
    def offers(self) -> Iterable[T]:
        """Every move and every other order, in the order in which they are shown."""

    @abstractmethod
    def moves_to(self, written: str) -> Iterable[T]:
        """The moves that end in the hex with this label. There are none if the map has no such hex."""

    @cached_property
    def _by_key(self) -> dict[str, T]:
        return {self.key(offer): offer for offer in self.offers()}

    def choices(self) -> Sequence[T]:
        return list(self._by_key.values())

    def keys(self) -> Sequence[str]:
        return list(self._by_key)

    def _parse(self, text: str) -> T:
        label = text.partition("-")[0]
        for offer in self.moves_to(label) if label.isdigit() else self.offers():
            if self.key(offer) == text:
                return offer
        return self._choice(text)
