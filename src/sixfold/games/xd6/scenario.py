"""What every kind of XD6 scenario file must supply."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from sixfold.engine.rules.game import Report, Scenario, Seat
from sixfold.engine.rules.scenes import DRAW, Scene
from sixfold.games.xd6.rulebook import Rulebook


class XD6Scenario(Scenario, frozen=True, kw_only=True):
    refereed: ClassVar[bool] = False  # a person usually referees it, so people take every seat

    @abstractmethod
    def seats(self) -> Sequence[Seat]:
        """In side order, the player's first."""

    @abstractmethod
    def opening(self, rulebook: Rulebook) -> Callable[[], Scene]:
        """Check the scenario, and return a function that makes its first scene."""

    @abstractmethod
    def report(self, rulebook: Rulebook) -> Report:
        """Check the scenario, and describe who and what is in it."""

    def with_another_seat(self) -> Self | None:
        return None

    def for_a_group(self) -> Self:
        """The same scenario with a seat for each character. `seat_each` is set on it or on its first side."""
        if hasattr(self, "seat_each"):
            return replace(self, seat_each=True)
        first, *others = getattr(self, "sides", None) or [None]
        return replace(self, sides=(replace(first, seat_each=True), *others)) if hasattr(first, "seat_each") else self

    def results(self) -> Sequence[str]:
        """Every way that it can end."""
        return [*dict.fromkeys(seat.side for seat in self.seats()), DRAW]
