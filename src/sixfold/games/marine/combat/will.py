"""Will to Fight (pp. 28-29), and a Star's Free Will (p. 6)."""

from collections.abc import Sequence
from enum import StrEnum

from sixfold.dice.rolls import passes
from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.prompts import Option, PickOne, YesOrNo
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.combat.command import pass_command
from sixfold.games.marine.combat.forces import Force, LeftFight
from sixfold.games.marine.model.figures import Figure, leader, standing
from sixfold.games.marine.model.options import Conditions, FreeWill
from sixfold.games.marine.model.terms import GRATH, UP, Attribute

WILL_TO_FIGHT = Source(
    "Will to Fight", 29, {2: "Stand, unless half are gone", 1: "Two leave; Grath stand", 0: "Everyone leaves"}
)
_BORN_LEADER, _COWARD, _NERVES = Attribute.BORN_LEADER, Attribute.COWARD, Attribute.NERVES_OF_STEEL
_INSPIRED = (Modifier("Born Leader", 1, "d6"),)
_ANY_RANK, _MINOR = FreeWill.ANY_RANK, Weight.MINOR


class FreeWillChoice(StrEnum):
    STAND = "stand"
    WITHDRAW = "withdraw"
    SLIP_AWAY = "slip-away"


def will_to_fight(ref: Referee, first: Force, second: Force, conditions: Conditions) -> None:
    """Both sides test after every activation, while both are on the table (R37)."""
    ours, theirs = standing(first.figures), standing(second.figures)
    if first.may_have_star and len(ours) != first.stood:
        pass_command(first.figures)
    if second.may_have_star and len(theirs) != second.stood:
        pass_command(second.figures)
    if not (ours and theirs):
        return
    our_roll, their_roll = _test(ref, first, ours, theirs, conditions), _test(ref, second, theirs, ours, conditions)
    if our_roll == their_roll == 0:
        ref.say("Both sides waver at once, so neither breaks.")
        our_roll = their_roll = 2
    we_stand = our_roll is None or _react(ref, first, ours, our_roll)
    they_stand = their_roll is None or _react(ref, second, theirs, their_roll)
    if ref.listening and we_stand and they_stand and (our_roll, their_roll) != (None, None):
        ref.say("Nobody breaks.", weight=_MINOR)


def _test(ref: Referee, force: Force, figures: list[Figure], foes: list[Figure], conditions: Conditions) -> int | None:
    """Return the Leader's Will to Fight passes. If a Star decides instead, act on that and return None (R38)."""
    chief = leader(figures)
    star = chief if chief.star else None
    if force.may_have_star and conditions.options.free_will is _ANY_RANK:
        star = star or next((figure for figure in figures if figure.star), None)
    stood, force.stood = force.stood, len(figures)
    if star:
        shaken = len(figures) != stood and _half_gone(force, figures)
        resolve = ref.ask(force.side, UseFreeWill(star, force, len(figures), len(foes), shaken))
        if resolve is not FreeWillChoice.STAND:
            leavers = figures if resolve is FreeWillChoice.WITHDRAW else [star]
            force.leave(leavers, ordered=resolve is FreeWillChoice.WITHDRAW)
            ref.tell(LeftFight(leavers, broke=False))
        return None
    if _BORN_LEADER in chief.attributes:
        return ref.roll(passes(3, chief.rep, 2), WILL_TO_FIGHT, chief, _INSPIRED)
    return ref.roll(passes(2, chief.rep, 2), WILL_TO_FIGHT, chief)


def _half_gone(force: Force, figures: list[Figure]) -> bool:
    return 2 * len(figures) <= len(force.figures)


def _react(ref: Referee, force: Force, figures: list[Figure], passed: int) -> bool:
    """Carry out a result, and say whether everyone stood."""
    if passed == 2 and not _half_gone(force, figures):
        return True
    shaken = _first_to_go(ref, figures) if passed else figures
    leavers = shaken.copy()
    for figure in shaken:
        if figure.star and ref.ask(force.side, StayBehind(figure, len(figures) - len(leavers))):
            ref.say("{} stays, by Free Will.", figure)
            leavers.remove(figure)
    if leavers:
        force.leave(leavers, ordered=False)
        if ref.listening:
            ref.tell(LeftFight(leavers, broke=True))
    return not leavers


def _eagerness_to_stay(figure: Figure) -> int:
    nerve = 0 if _COWARD in figure.attributes else 200 if _NERVES in figure.attributes else 100
    return nerve + (10 + figure.rep if figure.status is UP else figure.rep)


def _first_to_go(ref: Referee, figures: list[Figure]) -> list[Figure]:
    """The two who leave on pass 1: Cowards first, then those ducked back, then the lowest Rep. Grath never do."""
    willing = []
    for figure in figures:
        if figure.race is not GRATH:
            willing.append(figure)
    if len(willing) <= 2:
        return willing
    by_eagerness: dict[int, list[Figure]] = {}
    for figure in willing:
        by_eagerness.setdefault(_eagerness_to_stay(figure), []).append(figure)
    leavers: list[Figure] = []
    for eagerness in sorted(by_eagerness):
        tied = by_eagerness[eagerness]
        while tied and len(leavers) < 2:
            leavers.append(leaver := ref.pick(tied))
            tied.remove(leaver)
    return leavers


class UseFreeWill(PickOne[FreeWillChoice], tag="UseFreeWill"):
    reaction = "Use Free Will"
    star: Figure
    force: Force
    friends: int
    foes: int
    shaken: bool

    def question(self) -> str:
        return f"Does {self.star.name} hold the line?"

    def detail(self) -> str:
        return f"A Star needs no Will to Fight roll. It is {self.friends} against {self.foes}."

    def subject(self) -> str:
        return self.star.id

    def routine(self) -> bool:
        return not self.shaken

    def choices(self) -> Sequence[FreeWillChoice]:
        return tuple(FreeWillChoice) if self.friends > 1 else (FreeWillChoice.STAND, FreeWillChoice.WITHDRAW)

    def key(self, choice: FreeWillChoice) -> str:
        return choice.value

    def option(self, choice: FreeWillChoice) -> Option:
        if choice is FreeWillChoice.STAND:
            return Option("Stand and fight")
        if choice is FreeWillChoice.SLIP_AWAY:
            return Option(f"{self.star.name} gives up alone" if self.force.last_stand else "Slip away alone")
        if self.force.last_stand:
            return Option("Surrender")
        return Option("Withdraw now", "Nobody has time to pick up the wounded." if self.force.wounded else "")


class StayBehind(YesOrNo, tag="StayBehind"):
    reaction = "Stay when the squad breaks"
    star: Figure
    staying: int

    def question(self) -> str:
        return f"The squad is breaking. Does {self.star.name} stay?"

    def detail(self) -> str:
        return f"A Star has Free Will. Others who stand: {self.staying}."

    def subject(self) -> str:
        return self.star.id

    def default(self) -> bool:
        return self.staying > 0

    def option(self, choice: bool) -> Option:
        return (
            Option("Stay and fight")
            if choice
            else Option("Go with them", "In a career, you become a Coward or never return.")
        )
