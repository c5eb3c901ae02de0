"""The campaign's kinds of decision: an order given in port, a dilemma, and an amount."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import ClassVar, Self

from msgspec import Struct

from sixfold.engine.rules.prompts import Band, Odds, Option, PickNumber, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import Next
from sixfold.engine.view.drawing import Tone
from sixfold.games.xd6.crews.craft import odds_of
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.trade.company.state import CREW, TradingCompany

FIGHT = "fight"


class PortOrder(Struct):
    """Something that the crew can do between flights."""

    verb: ClassVar[str]

    firm: TradingCompany
    rules: Rulebook

    @classmethod
    def offers(cls, firm: TradingCompany, rules: Rulebook) -> Iterable[Self]:
        return [cls(firm, rules)] if cls.possible(firm) else []

    @classmethod
    def possible(cls, firm: TradingCompany) -> bool:
        return True

    @property
    def key(self) -> str:
        return self.verb

    @abstractmethod
    def option(self) -> Option: ...

    @abstractmethod
    def carry_out(self, ref: XD6Referee) -> Next: ...


class DilemmaChoice(Struct, frozen=True):
    """One way out of a `Dilemma`. `cost` is what the bot expects it to cost, in Credits."""

    key: str
    label: str
    detail: str
    cost: float
    odds: Odds | None = None


class Dilemma(PickOne[DilemmaChoice], tag="Dilemma"):
    asked: str
    story: str
    ways: Sequence[DilemmaChoice]

    def question(self) -> str:
        return self.asked

    def detail(self) -> str:
        return self.story

    def choices(self) -> Sequence[DilemmaChoice]:
        return self.ways

    def key(self, choice: DilemmaChoice) -> str:
        return choice.key

    def option(self, choice: DilemmaChoice) -> Option:
        return Option(choice.label, choice.detail, odds=choice.odds)

    def cheapest(self) -> DilemmaChoice:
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


def decide(ref: Referee, asked: str, story: str, ways: Sequence[DilemmaChoice]) -> str:
    return ref.ask(CREW, Dilemma(asked, story, ways)).key


def two_bands(good: str, bad: str) -> Mapping[Hashable, Band]:
    return {True: Band(Tone.GOOD, good), False: Band(Tone.BAD, bad)}


def throw_odds(throw: Throw, good: str, bad: str) -> Odds:
    return odds_of(f"{throw.who.name}, {throw}", throw.run, two_bands(good, bad))


def risk(throw: Throw) -> float:
    """The chance that a throw fails, for the bot's estimates."""
    return 1 - float(throw.chance)
