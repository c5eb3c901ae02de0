"""The shapes of the campaign's decisions: an order given in port, a way out of a fix, and an amount."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import ClassVar, Self

from msgspec import Struct

from sixfold.engine.rules.prompts import Band, Odds, Option, PickNumber, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Next
from sixfold.engine.view.drawing import Tone
from sixfold.games.xd6.crews.craft import odds_of
from sixfold.games.xd6.crews.hands import Throw
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.throws import chance
from sixfold.games.xd6.trade.firm import CREW, Firm

FIGHT = "fight"


class Order(Struct):
    """Something that the crew can do between flights."""

    verb: ClassVar[str]

    firm: Firm
    rules: Rulebook

    @classmethod
    def offers(cls, firm: Firm, rules: Rulebook) -> Iterable[Self]:
        return [cls(firm, rules)] if cls.possible(firm) else []

    @classmethod
    def possible(cls, firm: Firm) -> bool:
        return True

    @property
    def key(self) -> str:
        return self.verb

    @abstractmethod
    def option(self) -> Option: ...

    @abstractmethod
    def carry_out(self, ref: Referee) -> Next: ...


class Way(Struct, frozen=True):
    """`cost` is what the bot expects it to cost, in Credits."""

    key: str
    label: str
    detail: str
    cost: float
    odds: Odds | None = None


class Dilemma(PickOne[Way], tag="Dilemma"):
    asked: str
    story: str
    ways: Sequence[Way]

    def question(self) -> str:
        return self.asked

    def detail(self) -> str:
        return self.story

    def choices(self) -> Sequence[Way]:
        return self.ways

    def key(self, choice: Way) -> str:
        return choice.key

    def option(self, choice: Way) -> Option:
        return Option(choice.label, choice.detail, odds=choice.odds)

    def cheapest(self) -> Way:
        return min(self.ways, key=lambda way: way.cost)


class HowMany(PickNumber, tag="HowMany"):
    asked: str
    story: str
    most: int
    advised: int

    def question(self) -> str:
        return self.asked

    def detail(self) -> str:
        return self.story

    def limits(self) -> tuple[int, int]:
        return 0, self.most

    def default(self) -> int:
        return self.advised


def decide(ref: Referee, asked: str, story: str, ways: Sequence[Way]) -> str:
    return ref.ask(CREW, Dilemma(asked, story, ways)).key


def two_bands(good: str, bad: str) -> Mapping[Hashable, Band]:
    return {True: Band(Tone.GOOD, good), False: Band(Tone.BAD, bad)}


def throw_odds(throw: Throw, good: str, bad: str) -> Odds:
    return odds_of(f"{throw.hand.name}, {throw}", throw.run, two_bands(good, bad))


def risk(throw: Throw) -> float:
    """The chance of failure, for the bot's sums."""
    return 1 - float(chance(throw.hand.skill(throw.skill) + throw.plus, throw.net))
