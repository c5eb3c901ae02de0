"""All that an operation needs to know of a game. `U` is a unit as the game keeps it between battles."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import ceil
from typing import ClassVar, Generic, NamedTuple, TypeVar

from sixfold.engine.operations.theatre import MissionEntry
from sixfold.engine.rules.scenes import Scene
from sixfold.engine.view.drawing import Ground

U = TypeVar("U")


class Condition(NamedTuple):
    model: str  # its design's name
    frame: str  # a refit keeps this: a chassis, a hull
    worth: float  # in supply, when new
    glyph: str
    damage: float = 0  # from 0 to 1
    spent: bool = False  # it is short of ammunition
    words: str = ""  # for both of those
    fit: bool = True  # it can be sent to a battle
    leads: bool = True  # a side must send one such unit

    @property
    def price(self) -> int:
        return max(ceil(self.worth), 1)


class Recruit(NamedTuple, Generic[U]):
    """A unit with its name, and its crew's level from 1 to 5."""

    name: str
    unit: U
    level: int


class Engagement(NamedTuple, Generic[U]):
    """A battle to be fought. `seed` is for its map, if the battle does not draw one itself."""

    mission: MissionEntry
    rounds: int
    seed: int
    forces: Mapping[str, Sequence[Recruit[U]]]  # by side

    @property
    def lent(self) -> list[Recruit[U]]:
        return [each for force in self.forces.values() for each in force]


class Returned(NamedTuple, Generic[U]):
    unit: U
    destroyed: bool = False
    crew_hit: bool = False  # it can be brought home, but its crew were put out of the fight
    kills: int = 0


class Arms(ABC, Generic[U]):
    """A game's adapter. It never changes a unit in place, and a battle that it makes shares nothing with them."""

    officer: ClassVar[str]  # "pilot"
    levels: ClassVar[Sequence[str]]  # five
    ranks: ClassVar[Sequence[str]]  # one for each level
    power: ClassVar[Sequence[float]]  # what each level makes of a unit, for the estimate of the odds
    grounds: ClassVar[Mapping[str, Ground]]  # the kinds of map, the usual one first
    places: ClassVar[Mapping[str, Sequence[str]]]  # for each ground, words that end a generated place's name
    captures: ClassVar[bool] = False  # a salvaged enemy can be put into service
    has_miniatures: ClassVar[bool] = False

    @abstractmethod
    def condition(self, unit: U) -> Condition: ...

    @abstractmethod
    def repaired(self, unit: U) -> U:
        """As new."""

    @abstractmethod
    def rearmed(self, unit: U) -> U: ...

    @abstractmethod
    def design(self, data: object, like: U) -> U:
        """A new unit, from an entry of a side's `designs`, for the side that owns `like`. Raises `InputError`."""

    @abstractmethod
    def battle(self, engagement: Engagement[U], miniatures: bool = False) -> Scene:
        """Its result is a side's name, or a draw."""

    @abstractmethod
    def returned(self, battle: Scene, lent: Sequence[U]) -> list[Returned[U]]:
        """What a finished battle has left of the units, in the order in which they were lent."""
