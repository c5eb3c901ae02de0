"""What a catalogue entry does in play, as data for rules to apply. In files, `does` names the kind."""

from abc import abstractmethod
from collections.abc import Collection, Iterable
from typing import Annotated

from msgspec import Meta, Struct

from sixfold.games.xd6.basics.throws import TARGET
from sixfold.games.xd6.catalogue.amounts import Count, check_pools
from sixfold.games.xd6.catalogue.vocabulary import (
    JUDGED,
    Activity,
    Aspect,
    Cost,
    Hazard,
    Move,
    Penalty,
    Period,
    Reach,
    Situation,
    Stat,
    State,
    Who,
)
from sixfold.games.xd6.terms import Skill, TechAge
from sixfold.inputs.names import Term

DiceCount = Annotated[int, Meta(ge=-6, le=6)]
Topic = Activity | tuple[Activity, ...] | None  # what a roll is for, which may be several things


class Duration(Struct, frozen=True, forbid_unknown_fields=True):
    unit: Period
    count: str = "1"

    def __post_init__(self) -> None:
        check_pools(self, "count")

    def __str__(self) -> str:
        return f"one {self.unit.label}" if self.count == "1" else f"{self.count} {self.unit.label}s"


class Conditional(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="does"):
    """The base of every effect: the conditions, costs and limits on it. An effect with none always works."""

    when: tuple[Situation, ...] = ()  # all must hold
    to: Who = Who.SELF
    costs: Cost | None = None
    once_a: Period | None = None
    throw: Skill | None = None  # its owner must make this throw first
    target: int = TARGET
    chance: Annotated[int, Meta(ge=1, le=6)] = 6  # it works on this roll of 1d6 or less
    lasts: Duration | None = None
    charges: Count = 0  # the uses in each item, if they are limited
    holds: Count = 0  # the people that each item covers, if they are limited
    needs: tuple[str, ...] = ()  # its owner must also have one of these items or implants
    burns: str = ""  # it `lasts` so long for each of this item, and uses them up
    recharges: Duration | None = None  # after protecting its owner, it needs so long before it works again
    radius: Count = 0  # the metres around its owner that a field covers
    like: str = ""  # it has this item built in, so the two do not add up
    before: TechAge | None = None  # it works only in Tech Ages before this one
    only: str = ""  # the one variety of the entry that has it

    @abstractmethod
    def core(self) -> str:
        """What the effect does, in words, without its conditions."""

    @property
    def needs_referee(self) -> bool:
        """Whether a person must judge if it counts, or what it does."""
        return False

    def __str__(self) -> str:
        core = " ".join([self.core(), *(situation.label for situation in self.when)])
        terms = (
            self.to is not Who.SELF and f"for {self.to.label}",
            self.throw and f"throw {self.throw.label} {self.target}+",
            self.chance < 6 and f"{self.chance} in 6",
            self.costs and self.costs.label,
            self.once_a and f"once each {self.once_a.label}",
            self.lasts and f"lasts {self.lasts}",
            self.burns and f"for each {self.burns}",
            self.charges and f"{self.charges} uses",
            self.holds and f"holds {self.holds}",
            self.needs and f"needs {' or '.join(self.needs)}",
            self.recharges and f"recharges in {self.recharges}",
            self.radius and f"within {self.radius} m",
            self.like and f"as a {self.like}",
            self.before and f"before {self.before.label}",
            self.only and f"{self.only} only",
        )
        return "; ".join([core, *(term for term in terms if term)])


class Advantage(Conditional, frozen=True, tag="advantage"):
    """Advantage dice, or disadvantage if negative. Without `on` or `topic` they count on every roll of `skills`."""

    dice: DiceCount = 1
    on: tuple[Activity, ...] = ()
    topic: str = ""  # further uses, which the referee judges
    skills: tuple[Skill, ...] = ()
    never: tuple[Activity, ...] = ()
    unless: Skill | None = None  # the target's throw to deny the dice

    @property
    def needs_referee(self) -> bool:
        return bool(self.topic) or not JUDGED.isdisjoint((*self.on, *self.when))

    def applies(self, skill: Skill | None, topic: Topic, situations: Collection[Situation]) -> bool:
        """Whether its owner gets the dice on this roll without paying, throwing or asking."""
        uncertain = self.costs or self.once_a or self.charges or self.throw or self.unless or self.chance < 6
        if uncertain or self.to is not Who.SELF:
            return False
        if isinstance(topic, tuple):
            barred, fits = not set(topic).isdisjoint(self.never), not set(topic).isdisjoint(self.on)
        else:
            barred, fits = topic in self.never, topic in self.on
        if barred or not (fits or not (self.on or self.topic)):
            return False
        return (skill in self.skills or not self.skills) and all(need in situations for need in self.when)

    def core(self) -> str:
        uses = ", ".join(filter(None, (_labels(self.on), self.topic)))
        skills = _labels(self.skills, " or ")
        scope = f"{uses} ({skills})" if uses and skills else uses or skills or "any roll"
        but = f", but not {_labels(self.never)}" if self.never else ""
        unless = f", unless the target throws {self.unless.label}" if self.unless else ""
        return f"{self.dice:+}D on {scope}{but}{unless}"


class Offset(Conditional, frozen=True, tag="offset"):
    """Cancels up to `dice` disadvantage dice in total, from any of the listed `penalties`."""

    penalties: tuple[Penalty, ...]
    dice: DiceCount = 1
    actions: Count = 1  # if it costs an action, how many it takes to set up

    def core(self) -> str:
        wait = f", after {self.actions} actions' work" if self.actions > 1 else ""
        return f"ignores -{self.dice}D from {_labels(self.penalties, ' or ')}{wait}"


class Bonus(Conditional, frozen=True, tag="bonus"):
    """Changes a figure. Only the greatest `times` counts, and `at_least` is a floor, not an addition."""

    stat: Stat
    plus: int = 0
    times: int = 1
    at_least: int = 0

    def core(self) -> str:
        change = f"{self.plus:+}" if self.plus else f"at least {self.at_least}" if self.at_least else f"×{self.times}"
        return f"{self.stat.label} {change}"


class Strike(Conditional, frozen=True, tag="strike"):
    """An attack that is not a weapon of the catalogue. With `throw` it must hit first."""

    damage: str
    av: str = ""
    reach: Reach = Reach.CLOSE
    aspects: tuple[Aspect, ...] = ()
    unarmed: bool = False  # it replaces the owner's bare hands
    ignores_armor: bool = False
    hurled: bool = False  # a power throws something, so proof against psionics is no help
    save: Skill | None = None  # the target's throw to escape it
    save_halves: bool = False
    robots_save_at: DiceCount = 0

    def __post_init__(self) -> None:
        check_pools(self, "damage", "av")

    def core(self) -> str:
        details = (
            f"{'unarmed ' if self.unarmed else ''}{self.damage} damage at {self.reach.label}",
            self.av and f"AV {self.av}",
            _labels(self.aspects),
            self.ignores_armor and "through armor",
            self.hurled and "with a hurled object",
            self.save and f"{self.save.label} {'halves' if self.save_halves else 'escapes'} it",
            self.robots_save_at and f"robots at {self.robots_save_at:+}D",
        )
        return ", ".join(detail for detail in details if detail)


class Inflicts(Conditional, frozen=True, tag="inflicts"):
    """Puts a target in a `state`.

    A successful `save` avoids it, or reduces it to the `lesser` state if there is one.
    """

    state: State
    reach: Reach = Reach.NEAR
    save: Skill | None = None
    save_dice: DiceCount = 0
    lesser: State | None = None
    lesser_lasts: Duration | None = None
    thrown: bool = False  # it has a thrown weapon's range dice
    triage: DiceCount | None = None  # a poison that acts at once: the dice on its Triage roll
    knocks_out: bool = False  # a poison that acts at once, and does no more than this

    def core(self) -> str:
        outcome = f"leaves it {self.lesser.label} for {self.lesser_lasts}" if self.lesser else "escapes"
        dice = f" at {self.save_dice:+}D" if self.save_dice else ""
        saved = f" ({self.save.label}{dice} {outcome})" if self.save else ""
        return f"a target at {self.reach.label} is {self.state.label}{saved}"


class Protects(Conditional, frozen=True, tag="protects"):
    hazards: tuple[Hazard, ...]
    degrees: int | None = None  # the worst heat or cold that it keeps off
    sleep: Duration | None = None  # the sleep that is owed when it wears off

    def core(self) -> str:
        limit = "" if self.degrees is None else f" to {self.degrees}°"
        return f"proof against {_labels(self.hazards)}{limit}" + (f", then {self.sleep} of sleep" if self.sleep else "")


class Heals(Conditional, frozen=True, tag="heals"):
    wounds: int = 1
    takes: Duration | None = None

    def core(self) -> str:
        return f"heals {self.wounds} Wound" + (f" in {self.takes}" if self.takes else "")


class Grants(Conditional, frozen=True, tag="grants"):
    talent: str

    def core(self) -> str:
        return f"grants the {self.talent} talent"


class Special(Conditional, frozen=True, tag="special"):
    """Gives its owner a special rule, named by `move`."""

    move: Move
    amount: str = ""

    @property
    def needs_referee(self) -> bool:
        return self.move in JUDGED

    def core(self) -> str:
        return self.move.label.format(self.amount)


class Judgement(Conditional, frozen=True, tag="referee"):
    """The entry's text says what happens, and the referee decides what that means."""

    save: Skill | None = None  # a foe's throw to escape it

    @property
    def needs_referee(self) -> bool:
        return True

    def core(self) -> str:
        return "the referee rules" + (f" ({self.save.label} escapes)" if self.save else "")


Effect = Advantage | Offset | Bonus | Strike | Inflicts | Protects | Heals | Grants | Special | Judgement


def in_age(effects: Iterable[Effect], age: TechAge | None) -> list[Effect]:
    """Leaves out those that later models have outgrown."""
    return [effect for effect in effects if not (effect.before and age and age.has(effect.before))]


def figure(stat: Stat, base: int, effects: Iterable[Effect]) -> int:
    """A stat after its bonuses: additions first, then the best multiplier, then the highest minimum."""
    bonuses = [effect for effect in effects if isinstance(effect, Bonus) and effect.stat is stat]
    times = max((bonus.times for bonus in bonuses), default=1)
    floors = [bonus.at_least for bonus in bonuses if bonus.at_least]
    return max([(base + sum(bonus.plus for bonus in bonuses)) * times, *floors])


def advantage_dice(
    effects: Iterable[Effect], skill: Skill | None, activity: Activity | None, situations: Collection[Situation] = ()
) -> int:
    """The net advantage dice that these effects give one roll, counting only those that are free and certain."""
    return sum(
        effect.dice
        for effect in effects
        if isinstance(effect, Advantage) and effect.applies(skill, activity, situations)
    )


def _labels(terms: Iterable[Term], between: str = ", ") -> str:
    return between.join(term.label for term in terms)


def special(effects: Iterable[Effect], move: Move) -> Special | None:
    return next((effect for effect in effects if isinstance(effect, Special) and effect.move is move), None)
