"""A side's units, people and supply."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, Generic

from msgspec import Struct

from sixfold.engine.operations.arms import Arms, Recruit, U
from sixfold.engine.people.person import Look, Person

EXPERIENCE = (0, 2, 8, 14, 21)  # needed for each level
_DAMAGE_WEIGHT, _SPENT_WEIGHT = 0.6, 0.05
_STEEPNESS = 3.5


class Officer(Struct, omit_defaults=True):
    """A pilot or a captain."""

    id: str
    name: str
    look: Look
    experience: int = 0
    laid_up: int = 0  # battles still to miss
    battles: int = 0
    kills: int = 0
    wounds: int = 0

    @property
    def level(self) -> int:
        return bisect_right(EXPERIENCE, self.experience)

    def person(self, arms: Arms[Any]) -> Person:
        return Person(self.id, self.name, f"{arms.ranks[self.level - 1]} {self.name}", self.look)


class Member(Struct, Generic[U], omit_defaults=True):
    """A unit of a lasting force. A `hulk` is a salvaged wreck, which must be rebuilt before it has an officer."""

    id: str
    name: str
    unit: U
    officer: Officer | None = None
    hulk: bool = False

    @property
    def level(self) -> int:
        return self.officer.level if self.officer else 1

    def recruit(self) -> Recruit[U]:
        return Recruit(self.name, self.unit, self.level)


class Army(Struct, Generic[U], kw_only=True):
    name: str
    members: list[Member[U]] = []
    designs: list[U]  # what it can buy, or refit to
    supply: int
    spare: list[Officer] = []  # the wounded, and those with no unit
    points: int = 0
    sortie: list[str] = []  # the ids of the members in the present battle

    @property
    def side(self) -> str:
        return self.name

    def officers(self) -> list[Officer]:
        return [*(member.officer for member in self.members if member.officer), *self.spare]

    def sent(self) -> list[Member[U]]:
        return [member for member in self.members if member.id in self.sortie]

    def ready(self, arms: Arms[U]) -> list[Member[U]]:
        """Those that can fight, the strongest first."""
        fit = (member for member in self.members if not member.hulk and arms.condition(member.unit).fit)
        return sorted(fit, key=lambda member: -strength(arms, member))

    def best(self, arms: Arms[U], most: int) -> list[Member[U]]:
        """Its strongest sortie, which has a unit that can lead if it owns one."""
        ready = self.ready(arms)
        leader = [member for member in ready if arms.condition(member.unit).leads][:1]
        return [*leader, *(member for member in ready if member not in leader)][:most]


def strength(arms: Arms[U], member: Member[U]) -> float:
    now = arms.condition(member.unit)
    return now.worth * arms.power[member.level - 1] * (1 - _DAMAGE_WEIGHT * now.damage - _SPENT_WEIGHT * now.spent)


def estimate(arms: Arms[U], ours: Sequence[Member[U]], theirs: Sequence[Member[U]]) -> int:
    """A rough chance of winning, in steps of 5%. It weighs cost, crews and damage, and knows nothing of the map."""
    own, other = (sum(strength(arms, member) for member in force) ** _STEEPNESS for force in (ours, theirs))
    return min(max(5 * round(float(20 * own / (own + other))), 5), 95) if own + other else 50


def state_of(arms: Arms[U], member: Member[U]) -> str:
    now = arms.condition(member.unit)
    if member.hulk:
        return "A salvaged wreck"
    return (now.words or "Undamaged") + ("" if now.fit else "; unfit to fight")


def crew_of(arms: Arms[U], member: Member[U]) -> str:
    officer = member.officer
    return f"{officer.person(arms).title}, {arms.levels[officer.level - 1]}" if officer else f"No {arms.officer}"
