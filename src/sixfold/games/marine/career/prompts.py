"""General prompts for a career's small questions.

Unlike a fight's prompts, they are given their text ready-made: they are asked too seldom for its cost to matter.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Band, Odds, Option, PickNumber, PickOne, PickSeveral, WriteText
from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.career.service import SQUAD
from sixfold.games.marine.combat.improvise import CHALLENGE_KEY
from sixfold.games.marine.rulebook import MarineReferee

T = TypeVar("T", bound=Hashable)
ROLL = "roll"


class CareerChoice(PickOne[T], tag="Choice"):
    """Pick one of the `offers`. The default is `usual`, or else the first."""

    asking: str
    about: str
    offers: Mapping[T, Option]
    usual: T | None = None
    minor: bool = False

    def question(self) -> str:
        return self.asking

    def detail(self) -> str:
        return self.about

    def routine(self) -> bool:
        return self.minor

    def choices(self) -> Sequence[T]:
        return list(self.offers)

    def default(self) -> T:
        return next(iter(self.offers)) if self.usual is None else self.usual

    def candidates(self) -> Sequence[T]:
        """A bot has no story of its own to improvise."""
        return [choice for choice in self.offers if choice != CHALLENGE_KEY]

    def identity(self) -> object:
        """It leaves out the Challenge, so that an answer saved from a menu without one still fits."""
        return self.subject(), [key for key in self.keys() if key != CHALLENGE_KEY], self.limits()

    def key(self, choice: T) -> str:
        return ("yes" if choice else "no") if isinstance(choice, bool) else str(choice)

    def option(self, choice: T) -> Option:
        return self.offers[choice]


class CareerChecklist(PickSeveral[T], tag="Several"):
    asking: str
    offers: Mapping[T, Option]

    def question(self) -> str:
        return self.asking

    def choices(self) -> Sequence[T]:
        return list(self.offers)

    def key(self, choice: T) -> str:
        return str(choice)

    def option(self, choice: T) -> Option:
        return self.offers[choice]


class Nominate(CareerChecklist[str], tag="Nominate"):
    """`usual` are those whose deeds stand out. It is a key decision if anyone has been `noticed` at all."""

    usual: Sequence[str]
    noticed: bool

    def detail(self) -> str:
        return "Medals are for going above and beyond. The book leaves it to you to judge who did."

    def routine(self) -> bool:
        return not self.noticed

    def default(self) -> Sequence[str]:
        return self.usual


class CareerNumber(PickNumber, tag="Number"):
    asking: str
    least: int
    most: int
    usual: int

    def question(self) -> str:
        return self.asking

    def limits(self) -> tuple[int, int]:
        return self.least, self.most

    def default(self) -> int:
        return self.usual


class NameStar(WriteText, tag="Naming"):
    usual: str

    def question(self) -> str:
        return "What is your Star called?"

    def limits(self) -> tuple[int, int]:
        return 1, 24

    def default(self) -> str:
        return self.usual


def choose(ref: Referee, asking: str, offers: Mapping[T, Option], about: str = "", usual: T | None = None) -> T:
    return ref.ask(SQUAD, CareerChoice(asking, about, offers, usual)) if len(offers) > 1 else next(iter(offers))


def odds_of(ref: MarineReferee, title: str, rule: Callable[[Referee], T], bands: Mapping[T, Band]) -> Odds:
    """The exact odds of `rule`, which is run many times and so must change nothing."""
    return Odds(title, partial(exact_odds, lambda exact: bands[rule(exact)], ref.rulebook))


def roll_with_odds(
    ref: MarineReferee, asking: str, about: str, rule: Callable[[Referee], T], bands: Mapping[T, Band], key: bool = True
) -> T:
    """Show the odds of a roll that cannot be avoided, and then make it."""
    offer = Option("Roll", odds=odds_of(ref, "The odds", rule, bands))
    ref.ask(SQUAD, CareerChoice(asking, about, {ROLL: offer}, minor=not key))
    return rule(ref)
