"""Hero Points: personal and group pools, rerolls, and the setting that says when a player is offered one."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, Protocol, TypeVar

from msgspec import Struct

from sixfold.dice.rolls import Dice
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.parts import Part
from sixfold.engine.rules.prompts import Band, Odds, Option, YesOrNo
from sixfold.engine.rules.referee import Modifier, Modifiers, Reason, Referee, Roller, seat_of
from sixfold.engine.view.drawing import Tone
from sixfold.games.xd6.basics.throws import TARGET, extra, net_dice, succeeds
from sixfold.inputs.names import Term

N = TypeVar("N", bound=int)

HERO_POINT = "Hero Point"
_KEPT_BACK = 2  # points that the bot keeps for vital rolls


class Orders(Term):
    """When a side is offered a Hero Point. A vital roll is one that decides whether someone falls or dies."""

    VITAL = "vital", "on vital rolls"
    ALWAYS = "always", "on every poor roll"
    NEVER = "never", "never"


class HeroPointHolder(Roller, Protocol):
    hero_points: int


class GroupPoints(Struct):
    """A side's shared Hero Points. `rallied` points come from the Leader talent, and are lost when the fight ends."""

    points: int = 0
    rallied: int = 0
    orders: Orders = Orders.VITAL


class HeroPointPurse(NamedTuple):
    """All the Hero Points that one character can spend: their own, and those of their `group` if they have one."""

    holder: HeroPointHolder
    group: GroupPoints | None = None
    shares: bool = True  # whether the holder may draw on the group's points, and not only on a Leader's

    @property
    def points(self) -> int:
        group = self.group
        return self.holder.hero_points + (group.rallied + group.points * self.shares if group else 0)

    def offered(self, vital: bool) -> bool:
        orders = self.group.orders if self.group else Orders.VITAL
        return (orders is Orders.ALWAYS or (vital and orders is Orders.VITAL)) and self.points > 0

    def spend(self, ref: Referee, on: str) -> None:
        """A Leader's points go first, since they expire, then the holder's own, then the group's."""
        holder, group = self.holder, self.group
        if group and group.rallied:
            group.rallied, whose = group.rallied - 1, "a Leader's"
        elif holder.hero_points or not group:
            holder.hero_points, whose = holder.hero_points - 1, "a personal"
        else:
            group.points, whose = group.points - 1, "a group"
        ref.say("{} spends {} Hero Point on {}.", holder, whose, on)


class SpendHeroPoint(YesOrNo, tag="SpendHeroPoint"):
    """Offers a Hero Point: for a reroll of `reading`, or before the roll for +1D.

    `wanted` says which readings of `dice` are good for the player. `boosted` is `dice` with the +1D. `forced` means
    that the roll is a foe's, whose second roll stands even if it is worse for the player.
    """

    who: str
    roll: str
    points: int
    vital: bool
    dice: Dice[int]
    wanted: Callable[[int], bool]
    reading: int | None = None
    boosted: Dice[int] | None = None
    forced: bool = False

    def question(self) -> str:
        if self.reading is None:
            return f"Spend a Hero Point for +1D on {self.who}'s {self.roll} roll?"
        whose = "the roll against " + self.who if self.forced else f"{self.who}'s roll"
        return f"{self.roll}: {self.dice.show(self.reading)}. Spend a Hero Point to reroll {whose}?"

    def detail(self) -> str:
        stands = "" if self.reading is None else f" The {'second' if self.forced else 'better'} roll stands."
        return f"{counted(self.points, HERO_POINT)} within reach.{stands}"

    def default(self) -> bool:
        return False

    def option(self, choice: bool) -> Option:
        dice = (self.boosted or self.dice) if choice else self.dice if self.reading is None else None
        odds = Odds(self.roll, lambda: self._bands(dice)) if dice else None
        return Option("Spend it" if choice else "Keep it", odds=odds)

    def worthwhile(self) -> bool:
        """The bot's answer: spend if the chance is at least 1 in 4, and the roll is vital or it has points to spare."""
        return (self.vital or self.points > _KEPT_BACK) and self._chance(self.boosted or self.dice) >= Fraction(1, 4)

    def _chance(self, dice: Dice[int]) -> Fraction:
        return Fraction(sum(ways for reading, ways in dice.weights() if self.wanted(reading)), dice.throws)

    def _bands(self, dice: Dice[int]) -> dict[Band, Fraction]:
        good = self._chance(dice)
        bands = {Band(Tone.BEST, "Goes well"): good, Band(Tone.BAD, "Goes badly"): 1 - good}
        return {band: share for band, share in bands.items() if share}


def heroic_roll(
    ref: Referee,
    dice: Dice[N],
    why: Reason,
    purse: HeroPointPurse,
    modifiers: Modifiers,
    enough: int,
    vital: bool = False,
) -> N:
    """Make a character's own roll. If it is below `enough`, offer a Hero Point for a reroll, and keep the better."""
    holder = purse.holder
    if not purse.offered(vital):
        return ref.roll(dice, why, holder, modifiers)
    first: list[N] = []

    def again(reading: N) -> bool:
        first.append(reading)
        prompt = SpendHeroPoint(holder.name, why.name, purse.points, vital, dice, lambda n: n >= enough, reading)
        return reading < enough and _paid(ref, purse, prompt, "a reroll")

    return max([ref.roll_with_second_chance(dice, why, holder, modifiers, again), *first])


def heroic_throw(
    ref: Referee,
    skill: int,
    why: Reason,
    purse: HeroPointPurse,
    dice: Modifiers = (),
    target: int = TARGET,
    vital: bool = False,
) -> bool:
    return heroic_roll(ref, succeeds(skill, net_dice(dice), target), why, purse, dice, True, vital)


def opposed_roll(
    ref: Referee,
    dice: Dice[N],
    why: Reason,
    by: Roller,
    modifiers: Modifiers,
    victim: HeroPointPurse,
    harmful: int,
    vital: bool,
) -> N:
    """Make an NPC's roll against a hero. If it is `harmful` or more, the hero may pay to have it rolled again."""
    if not victim.offered(vital):
        return ref.roll(dice, why, by, modifiers)

    def again(reading: N) -> bool:
        name = victim.holder.name
        prompt = SpendHeroPoint(name, why.name, victim.points, vital, dice, lambda n: n < harmful, reading, forced=True)
        return reading >= harmful and _paid(ref, victim, prompt, f"a reroll by {by.name}")

    return ref.roll_with_second_chance(dice, why, by, modifiers, again)


def hero_die(
    ref: Referee,
    dice_at: Callable[[int], Dice[int]],
    why: Reason,
    purse: HeroPointPurse,
    enough: int,
    vital: bool = False,
) -> list[Modifier]:
    """Offer a Hero Point for +1D before a roll. `dice_at(n)` gives the roll's dice with `n` more advantage dice."""
    if not purse.offered(vital):
        return []
    prompt = SpendHeroPoint(
        purse.holder.name, why.name, purse.points, vital, dice_at(0), lambda n: n >= enough, boosted=dice_at(1)
    )
    return extra(HERO_POINT, _paid(ref, purse, prompt, "+1D"))


def _paid(ref: Referee, purse: HeroPointPurse, prompt: SpendHeroPoint, on: str) -> bool:
    if spent := ref.ask(seat_of(purse.holder), prompt):
        purse.spend(ref, on)
    return spent


PART = Part(tactics={SpendHeroPoint: SpendHeroPoint.worthwhile})
