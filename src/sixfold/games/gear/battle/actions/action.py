"""What every kind of order must supply."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Self

from msgspec import Struct

from sixfold.engine.rules.prompts import Option
from sixfold.games.gear.battle.active_unit import ActiveUnit
from sixfold.games.gear.battle.follow_up import OpenOrder
from sixfold.games.gear.rulebook import GearReferee

ATTACKS, OTHER_ATTACKS, ACTIONS = "Attacks", "Other attacks", "Other actions"
MOVEMENT, COMMAND = "Movement", "Command points"


class Action(Struct, frozen=True, gc=False):
    word: ClassVar[str]  # the order's key, or the end of it
    fixes_speed: ClassVar[bool] = False  # its roll depends on the speed band, so the band can rise no further

    @classmethod
    @abstractmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        """Every order of this kind that the unit can be given now."""

    def key(self, active: ActiveUnit) -> str:
        return self.word

    def opened(self, active: ActiveUnit) -> OpenOrder:
        return OpenOrder(self.word, active.battle)

    @abstractmethod
    def option(self, active: ActiveUnit) -> Option:
        """The order as the player is shown it."""

    @abstractmethod
    def perform(self, ref: GearReferee, active: ActiveUnit) -> None:
        """Carry it out, and pay for it."""


class SimpleAction(Action, frozen=True):
    """A kind of order with no variants: the unit either can be given it now or cannot."""

    @classmethod
    @abstractmethod
    def is_open(cls, active: ActiveUnit) -> bool:
        """Whether the unit can be given it now."""

    @classmethod
    def offers(cls, active: ActiveUnit) -> Iterable[Self]:
        return (cls(),) if cls.is_open(active) else ()
