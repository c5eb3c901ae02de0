"""A person's skill throw, the same in every kind of scene (Basic Game Mechanics)."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from msgspec import Struct

from sixfold.dice.rolls import Dice
from sixfold.engine.referees.exact import Exact
from sixfold.engine.rules.referee import Modifiers, Reason, Referee, explained
from sixfold.games.xd6.basics.hero_points import GroupPoints, HeroPointPurse, Threat, heroic_roll
from sixfold.games.xd6.basics.throws import TARGET, advantage, chance, net_dice, succeeds
from sixfold.games.xd6.catalogue.effects import Topic
from sixfold.games.xd6.catalogue.vocabulary import Situation
from sixfold.games.xd6.people.advantage import Hindrance, throw_dice
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.terms import Skill


class Throw(Struct, frozen=True):
    """A throw, ready to be made or to have its odds worked out. `skill_throw` makes one with all its dice.

    `plus` is a craft's Agility or Force. By default a Hero Point is offered only if the throw is `vital`. The hero
    that an NPC's throw is `against` may pay to have it made again.
    """

    who: Person
    skill: Skill
    why: Reason
    dice: Modifiers = ()
    plus: int = 0
    group: GroupPoints | None = None
    vital: bool = False
    target: int = TARGET
    against: HeroPointPurse | None = None
    plus_from: tuple[tuple[str, int], ...] = ()  # what makes up `plus`, if not Agility alone

    @property
    def net(self) -> int:
        return net_dice(self.dice)

    @property
    def level(self) -> int:
        return self.who.skill(self.skill) + self.plus

    @property
    def chance(self) -> Fraction:
        return chance(self.level, self.net, self.target)

    def run(self, ref: Referee) -> bool:
        return bool(self._roll(ref, lambda net: succeeds(self.level, net, self.target), True))

    def total(self, ref: Referee, enough: int = TARGET) -> int:
        return self._roll(ref, lambda net: advantage(2, net, self.level), enough)

    def margin(self, ref: Referee) -> int:
        """The points by which the throw is over 7."""
        return max(self.total(ref) - TARGET + 1, 0)

    def position(self, ref: Referee) -> int:
        """Roll for Position: the same throw on one die, on which 4 or more is a good roll."""
        return self._roll(ref, lambda net: advantage(1, net, self.level), self.level + 4)

    def _roll(self, ref: Referee, dice_at: Callable[[int], Dice[int]], enough: int) -> int:
        who = self.who
        if who.passing and not isinstance(ref, Exact):  # working out odds must change no one
            who.use_up_throw_dice()
        threat = Threat(self.against, enough) if self.against and not who.hero else None
        named = self.dice
        if ref.listening:
            parts = self.plus_from or (("Agility", self.plus),)
            craft = [explained(f"{name} {amount:+}") for name, amount in parts if amount and self.plus]
            named = [explained(f"{self.skill.label} {who.skill(self.skill):+}"), *craft, *named]
        return heroic_roll(ref, dice_at, self.why, who.purse(self.group), named, enough, self.vital, threat)

    def __str__(self) -> str:
        level = f"{self.skill.label} {self.who.skill(self.skill)}" + (f" {self.plus:+}" if self.plus else "")
        return ", ".join([level, *map(str, self.dice)])


class OpposedThrow(Struct, frozen=True):
    """Two throws, of which the higher wins. `theirs` is rolled first, so that a hero knows what to beat."""

    mine: Throw
    theirs: Throw
    wins_ties: bool = False

    def run(self, ref: Referee) -> bool:
        enough = self.theirs.total(ref) + (not self.wins_ties)
        return self.mine.total(ref, enough) >= enough

    def __str__(self) -> str:
        return f"{self.mine}, against {self.theirs}"


def skill_throw(
    setting: Setting,
    person: Person,
    skill: Skill,
    why: Reason,
    topic: Topic = None,
    dice: Modifiers = (),
    *,
    hindrances: Sequence[Hindrance] = (),
    situations: Sequence[Situation] = (),
    plus: int = 0,
    target: int = TARGET,
    vital: bool = False,
    against: HeroPointPurse | None = None,
) -> Throw:
    """A throw with the task's `dice`, and those from the person's archetype, talents, gear and condition."""
    dice = [*dice, *throw_dice(setting, person, skill, topic, hindrances, situations)]
    return Throw(person, skill, why, dice, plus, setting.group(person), vital, target, against)


def passes_throw(
    ref: Referee,
    setting: Setting,
    person: Person,
    skill: Skill,
    why: Reason,
    *,
    activity: Topic = None,
    dice: Modifiers = (),
    hindrances: Sequence[Hindrance] = (),
    target: int = TARGET,
    vital: bool = False,
) -> bool:
    """Make a `skill_throw` at once. Under exact odds, `person` must be a copy."""
    throw = skill_throw(setting, person, skill, why, activity, dice, hindrances=hindrances, target=target, vital=vital)
    person.use_up_throw_dice()
    return throw.run(ref)


def luckiest(people: Iterable[Person], group: GroupPoints | None) -> HeroPointPurse | None:
    """The Hero Points that a party can spend against a foe's roll: those of whichever hero has most."""
    heroes = [person for person in people if person.hero and person.up]
    return max(heroes, key=lambda person: person.hero_points).purse(group) if heroes else None
