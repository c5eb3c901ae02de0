"""Lets the odds on screen include a human referee's modifier to a side's next roll.

An option's odds are often put together from several exact calculations. While one option is solved, the first
calculation that rolls for a side uses up that side's modifier, as the first roll would in play.
"""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from sixfold.dice.rolls import Dice
from sixfold.engine.rules.referee import Roller

T = TypeVar("T", bound=Hashable)


class _StandIn(NamedTuple):
    side: str
    name: str = ""


# Rollers for odds that are worked out from bare numbers: the side that is deciding, and its opponent.
OWN_SIDE, OTHER_SIDE = _StandIn("<own>"), _StandIn("<other>")


class Pending(NamedTuple):
    own_side: str
    amounts: dict[str, int]

    def copy(self) -> "Pending":
        return Pending(self.own_side, dict(self.amounts))

    def use_up(self, sides: set[str]) -> None:
        for side in sides:
            del self.amounts[side]

    def apply(self, dice: Dice[T], by: Roller) -> Dice[T]:
        """The dice with the roller's modifier, which is then used up. Dice that cannot take one leave it waiting."""
        others = (side for side in self.amounts if side != self.own_side)
        side = self.own_side if by is OWN_SIDE else next(others, "") if by is OTHER_SIDE else by.side
        if side in self.amounts and (changed := dice.modified(self.amounts[side])):
            del self.amounts[side]
            return changed
        return dice


NO_MODIFIERS: Mapping[str, int] = MappingProxyType({})
_PENDING: ContextVar[Pending | None] = ContextVar("pending modifiers", default=None)
_PREVIEWED: ContextVar[Pending | None] = ContextVar("previewed modifiers", default=None)


@contextmanager
def pending_modifiers(own_side: str = "", amounts: Mapping[str, int] = NO_MODIFIERS) -> Iterator[None]:
    """Odds that are worked out in the block include these. With no arguments, they include none."""
    token = _PENDING.set(Pending(own_side, {side: amount for side, amount in amounts.items() if amount}))
    try:
        yield
    finally:
        _PENDING.reset(token)


@contextmanager
def previewed_modifiers(own_side: str, amounts: Mapping[str, int]) -> Iterator[None]:
    """A preview weighs many shots, of which any could come next. These count only within each one's `next_shot`."""
    token = _PREVIEWED.set(Pending(own_side, dict(amounts)))
    try:
        yield
    finally:
        _PREVIEWED.reset(token)


def next_shot(side: str = "") -> AbstractContextManager[None]:
    """Odds in the block suppose that this side fires next. By default it is the side that is shown the preview."""
    shown = _PREVIEWED.get()
    return pending_modifiers(side or shown.own_side, shown.amounts) if shown and shown.amounts else nullcontext()


def pending() -> Pending | None:
    """The modifiers not yet used, if there are any. A cache of odds must be bypassed while there are."""
    waiting = _PENDING.get()
    return waiting if waiting and waiting.amounts else None


def as_modified(dice: Dice[T], by: Roller = OWN_SIDE) -> Dice[T]:
    """For odds that are read straight off the dice."""
    return waiting.apply(dice, by) if (waiting := pending()) else dice
