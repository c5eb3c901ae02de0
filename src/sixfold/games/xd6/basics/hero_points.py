"""Hero Points: personal and group pools, rerolls, and the setting that says when a player is offered one."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, Protocol, TypeVar

from msgspec import Struct

from sixfold.dice.rolls import Dice
from sixfold.engine.referees.exact import Exact
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.parts import Part
from sixfold.engine.rules.prompts import Band, Odds, Option, YesOrNo
from sixfold.engine.rules.referee import Modifiers, Reason, Referee, Roller, seat_of
from sixfold.engine.view.drawing import Tone
from sixfold.games.xd6.basics.throws import TARGET, extra, net_dice
from sixfold.inputs.names import Term

N = TypeVar("N", bound=int)

HERO_POINT, PLAN_DIE = "Hero Point", "Tactics"
_KEPT_BACK = 2  # points that the bot keeps for vital rolls
_NEARLY_SURE = Fraction(3, 4)  # a vital roll this likely to go well is not worth interrupting to offer +1D


class Orders(Term):
    """When a side is offered a Hero Point. A vital roll is one that decides whether someone falls or dies."""

    VITAL = "vital", "on vital rolls"
    ALWAYS = "always", "on every poor roll"
    NEVER = "never", "never"


class HeroPointHolder(Roller, Protocol):
    hero_points: int


class GroupPoints(Struct):
    """A side's shared Hero Points.

    `rallied` points come from the Leader talent, and `plan` dice from Tactics. Both are lost when the fight ends.
    """

    points: int = 0
    rallied: int = 0
    orders: Orders = Orders.VITAL
    plan: int = 0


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

    reaction = "Spend a Hero Point on a roll"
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

    def routine(self) -> bool:
        return self.reading is None

    def default(self) -> bool:
        return False

    def option(self, choice: bool) -> Option:
        dice = (self.boosted or self.dice) if choice else self.dice if self.reading is None else None
        odds = Odds(self.roll, lambda: self._bands(dice)) if dice else None
        return Option("Spend it" if choice else "Keep it", odds=odds)

    def worthwhile(self) -> bool:
        """The bot needs 1 chance in 4. It buys +1D only with points to spare, since a reroll can wait."""
        if self._chance(self.boosted or self.dice) < Fraction(1, 4):
            return False
        if self.reading is None:
            return self.points > _KEPT_BACK and self.in_doubt(Fraction(1, 2))
        return self.vital or self.points > _KEPT_BACK

    def in_doubt(self, below: Fraction = _NEARLY_SURE) -> bool:
        return self._chance(self.dice) < below

    def _chance(self, dice: Dice[int]) -> Fraction:
        return Fraction(sum(ways for reading, ways in dice.weights() if self.wanted(reading)), dice.throws)

    def _bands(self, dice: Dice[int]) -> dict[Band, Fraction]:
        good = self._chance(dice)
        bands = {Band(Tone.BEST, "Goes well"): good, Band(Tone.BAD, "Goes badly"): 1 - good}
        return {band: share for band, share in bands.items() if share}


class SpendPlanDie(SpendHeroPoint, tag="SpendPlanDie"):
    """Offers one of the dice from the Tactics talent. `points` is how many are left."""

    def question(self) -> str:
        return f"Spend a Tactics die for +1D on {self.who}'s {self.roll} roll?"

    def detail(self) -> str:
        return f"{self.points} left, until the fight ends."

    def worthwhile(self) -> bool:
        """The bot keeps them for throws that succeed or fail, such as attacks."""
        return self.vital or self.dice.label.endswith(f"needing {TARGET}")


class Threat(NamedTuple):
    """The hero whom an NPC's roll is against. They may have it rolled again if it is `harmful` or more."""

    purse: HeroPointPurse
    harmful: int
    vital: bool = False


def heroic_roll(
    ref: Referee,
    dice_at: Callable[[int], Dice[N]],
    why: Reason,
    purse: HeroPointPurse,
    modifiers: Modifiers,
    enough: int,
    vital: bool = False,
    threat: Threat | None = None,
) -> N:
    """Make a character's roll, with all that Hero Points can do to it. `dice_at` gives its dice at a net advantage.

    Beforehand they may buy +1D. If the reading is below `enough`, they may reroll and keep the better. Otherwise the
    hero under `threat` may pay for a second roll, which stands.
    """
    if isinstance(ref, Exact):  # odds suppose that no point is spent
        return ref.roll(dice_at(net_dice(modifiers)), why, purse.holder)
    holder, own = purse.holder, purse.offered(vital)
    if own or (purse.group and purse.group.plan):
        modifiers = _bought_dice(ref, dice_at, why, purse, modifiers, enough, vital)
    dice = dice_at(net_dice(modifiers))
    if not (own or (threat and threat.purse.offered(threat.vital))):
        return ref.roll(dice, why, holder, modifiers)
    kept: list[N] = []

    def again(reading: N) -> bool:
        if reading < enough and purse.offered(vital):
            kept.append(reading)
            prompt = SpendHeroPoint(holder.name, why.name, purse.points, vital, dice, lambda n: n >= enough, reading)
            return _paid(ref, purse, prompt, "a reroll")
        return threat is not None and forces_reroll(ref, threat, dice, why, holder, reading)

    return max([ref.roll_with_second_chance(dice, why, holder, modifiers, again), *kept])


def unwelcome_roll(ref: Referee, dice: Dice[int], why: Reason, purse: HeroPointPurse) -> int:
    """A roll on which less is better, such as a fall's damage. A hero may reroll a high one, and keep the lower."""
    holder = purse.holder
    if not purse.offered(vital=False):
        return ref.roll(dice, why, holder)
    mean, kept = Fraction(sum(n * ways for n, ways in dice.weights()), dice.throws), []

    def again(reading: int) -> bool:
        kept.append(reading)
        prompt = SpendHeroPoint(holder.name, why.name, purse.points, False, dice, lambda n: n < reading, reading)
        return reading > mean and _paid(ref, purse, prompt, "a reroll")

    return min([ref.roll_with_second_chance(dice, why, holder, (), again), *kept])


def forces_reroll(ref: Referee, threat: Threat, dice: Dice[N], why: Reason, by: Roller, reading: N) -> bool:
    """Offer a hero the reroll of an NPC's harmful roll. Returns whether they paid for it."""
    purse, harmful, vital = threat
    if reading < harmful or not purse.offered(vital):
        return False
    name = purse.holder.name
    prompt = SpendHeroPoint(name, why.name, purse.points, vital, dice, lambda n: n < harmful, reading, forced=True)
    return _paid(ref, purse, prompt, f"a reroll by {by.name}")


def _bought_dice(
    ref: Referee,
    dice_at: Callable[[int], Dice[N]],
    why: Reason,
    purse: HeroPointPurse,
    modifiers: Modifiers,
    enough: int,
    vital: bool,
) -> Modifiers:
    """The roll's modifiers, with any Tactics die and Hero Point that are spent on it. It takes one of each."""
    holder, group, dice = purse.holder, purse.group, list(modifiers)
    taken = [die.name for die in dice]

    def offer(kind: type[SpendHeroPoint], left: int) -> SpendHeroPoint:
        net = net_dice(dice)
        return kind(holder.name, why.name, left, vital, dice_at(net), lambda n: n >= enough, boosted=dice_at(net + 1))

    if group and group.plan and PLAN_DIE not in taken and ref.ask(seat_of(holder), offer(SpendPlanDie, group.plan)):
        group.plan -= 1
        dice += extra(PLAN_DIE, 1)
        ref.say("{} takes +1D from the plan.", holder)
    if purse.offered(vital) and HERO_POINT not in taken:
        prompt = offer(SpendHeroPoint, purse.points)
        if purse.offered(vital=False) or prompt.in_doubt():
            dice += extra(HERO_POINT, _paid(ref, purse, prompt, "+1D"))
    return dice


def _paid(ref: Referee, purse: HeroPointPurse, prompt: SpendHeroPoint, on: str) -> bool:
    if spent := ref.ask(seat_of(purse.holder), prompt):
        purse.spend(ref, on)
    return spent


PART = Part(tactics={SpendHeroPoint: SpendHeroPoint.worthwhile, SpendPlanDie: SpendPlanDie.worthwhile})
