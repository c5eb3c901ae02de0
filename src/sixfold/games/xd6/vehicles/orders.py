"""What every action aboard a vehicle has in common, and its odds."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.prompts import Band, Odds, Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.xd6.basics.throws import named_dice
from sixfold.games.xd6.crews.craft import BANDS
from sixfold.games.xd6.people.person import Person, stand_in
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.state import ChaseState, CrewedVehicle


class _ThrowKey(NamedTuple):
    """All of a throw that its odds depend on."""

    plus: int
    net: int

    def throw(self) -> Throw:
        nobody = stand_in("", "", {})
        return Throw(nobody, Skill.VEHICLES, Source(""), named_dice(("", self.net)), self.plus)


class OrderRoll(NamedTuple):
    """The dice of an order: a `rule` that changes no state, and its arguments. Equal rolls share their cached odds."""

    rule: Callable[..., Any]
    terms: tuple[Any, ...]
    bands: Mapping[Hashable, Band] = BANDS

    def run(self, ref: Referee, **more: object) -> Any:
        return self.rule(ref, *self.terms, **more)

    def chances(self) -> Mapping[Any, Fraction]:
        bare = (_ThrowKey(t.level, t.net) if isinstance(t, Throw) else t for t in self.terms)
        return _solve(self.rule, *bare)

    def chance(self, outcome: Hashable) -> float:
        return float(self.chances().get(outcome, 0))

    def odds(self, title: str) -> Odds:
        return Odds(title, lambda: {self.bands[result]: chance for result, chance in self.chances().items()})


@lru_cache(maxsize=4096, typed=True)
def _solve(rule: Callable[..., Hashable], *terms: Hashable) -> dict[Hashable, Fraction]:
    whole = [term.throw() if isinstance(term, _ThrowKey) else term for term in terms]
    return exact_odds(lambda ref: rule(ref, *whole))


def made(ref: Referee, throw: Throw) -> bool:
    return throw.run(ref)


class VehicleOrder(Struct):
    """One action that one crew member could take now. Each kind of action is a subclass."""

    title: ClassVar[str]
    group: ClassVar[str]
    text: ClassVar[str] = ""

    road: ChaseState
    ride: CrewedVehicle
    hand: Person
    target: CrewedVehicle | None = None

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable["VehicleOrder"]:
        """Each way in which the action can be taken."""
        return [cls(road, ride, hand)]

    @abstractmethod
    def carry_out(self, ref: XD6Referee) -> None: ...

    def trial(self) -> OrderRoll | None:
        return None

    @property
    def foe(self) -> CrewedVehicle:
        assert self.target
        return self.target

    @property
    def way(self) -> str:
        """Words that distinguish this order from others with the same action and target."""
        return ""

    @property
    def key(self) -> str:
        return "-".join(f"{self.title} {self.way} {self.target.id if self.target else ''}".lower().split())

    def label(self) -> str:
        return f"{self.title}: {self.target.name}" if self.target else self.title

    def detail(self) -> str:
        trial = self.trial()
        return f"{self.text} {trial.terms[0]}." if trial else self.text

    def odds(self) -> Odds | None:
        return trial.odds(self.title) if (trial := self.trial()) else None

    def option(self) -> Option:
        target = self.target
        preview = [Effect(Stroke.AIM, target.id, self.ride.id)] if target else []
        return Option(self.label(), self.detail(), target.id if target else "", self.odds(), preview, self.group)
