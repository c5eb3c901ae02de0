"""After a mission: who comes back (p. 29), and whose Rep changes (p. 9)."""

from functools import cache, partial

from sixfold.dice.rolls import D6, Dice, passes
from sixfold.engine.people.records import Milestone
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Band
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.career.prompts import roll_with_odds
from sixfold.games.marine.career.records import note, weight_of_news
from sixfold.games.marine.career.roster import KILLED_IN_ACTION, remove_from_roster
from sixfold.games.marine.career.service import LEAST_REP, CareerEnding, Service, Soldier
from sixfold.games.marine.common.mission import Debrief
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import DEAD, OUT, Status
from sixfold.games.marine.rulebook import MarineReferee

RECOVERY = Source("Recovery", 29, {2: "Returns", 1: "Returns, unless a runaway whose side holds the planet", 0: "Gone"})
DECREASING_REP = Source("Decreasing Rep d6", 9)
_CAPTIVITY = Source("Months as a prisoner", provenance=Provenance.HOUSE)
_EXCHANGE = Source(
    "Getting home", rows={2: "Exchanged", 1: "Exchanged", 0: "Never seen again"}, provenance=Provenance.HOUSE
)
_LEFT_BEHIND = {OUT: "was left on the field", Status.LOST: "was lost in space"}
_RETURNS = {True: Band(Tone.BEST, "Returns"), False: Band(Tone.WORST, "Does not return")}
_STRAIN = {False: Band(Tone.BEST, "Unshaken"), True: Band(Tone.BAD, "Loses a point of Rep")}


def is_prisoner(figure: Figure) -> bool:
    return figure.status in (Status.CAPTURED, Status.SURRENDERED)


def passes_recovery(ref: Referee, figure: Figure, contesting: bool) -> bool:
    """The Recovery test, for one who was carried out or who left the table."""
    passed = ref.roll(passes(2, figure.rep), RECOVERY, figure)
    return passed == 2 or (passed == 1 and (figure.status is OUT or contesting or not figure.ran))


def _must_test(service: Service, figure: Figure) -> bool:
    """All who went down or left must, even if they fought on later (p. 30). The gentler rule spares most of them."""
    if service.ways.options.sure_return:
        return figure.status is OUT or (figure.ran and not figure.star)
    return figure.status is OUT or figure.went_down or figure.left_table


def _tests_for_a_wound(figure: Figure) -> bool:
    return figure.status is OUT or not figure.left_table


def kill_prisoners(debrief: Debrief) -> None:
    """Xenos and Bugs keep no prisoners to exchange (H72)."""
    for figure in debrief.figures:
        abandoned = figure.status is OUT and not (figure.carried or debrief.won)
        if abandoned or is_prisoner(figure):
            figure.status = DEAD


def recover(ref: MarineReferee, service: Service, soldier: Soldier, figure: Figure, contesting: bool) -> bool:
    """Whether a Grunt is still with the unit (R41)."""
    if figure.status is DEAD:
        remove_from_roster(ref, service, soldier, KILLED_IN_ACTION, fell=True)
    elif is_prisoner(figure) or figure.status is Status.LOST or (figure.status is OUT and not figure.carried):
        remove_from_roster(ref, service, soldier, _LEFT_BEHIND.get(figure.status, "was taken prisoner"), fell=True)
    elif not _must_test(service, figure):
        return True
    elif _comes_back(ref, figure, contesting):
        ref.say("{} {}.", soldier, "recovers" if _tests_for_a_wound(figure) else "is back with the unit")
        return True
    elif _tests_for_a_wound(figure):
        remove_from_roster(ref, service, soldier, "was too badly hurt to serve again", fell=True)
    else:
        remove_from_roster(ref, service, soldier, "deserted" if figure.ran else "never came back from the retreat")
    return False


def _comes_back(ref: MarineReferee, figure: Figure, contesting: bool) -> bool:
    how = "left a fight without orders" if figure.ran else "fell back on orders"
    about = f"{figure.name} {'was wounded' if _tests_for_a_wound(figure) else how}."
    about += " If not, the career is over." if figure.star else ""
    rule = partial(passes_recovery, figure=figure, contesting=contesting)
    return roll_with_odds(ref, f"Does {figure.name} return?", about, rule, _RETURNS, key=figure.star)


def recover_star(ref: MarineReferee, service: Service, figure: Figure, won: bool, contesting: bool) -> int:
    """What becomes of the Star (R42). Returns the months that it will spend as a prisoner."""
    star, wounded = service.star, _tests_for_a_wound(figure)
    if figure.status is DEAD:
        service.ending = CareerEnding.KILLED
        note(ref, service, star, "will not be coming home", KILLED_IN_ACTION, Milestone.FELL)
    elif figure.status is Status.LOST:
        service.ending = CareerEnding.MISSING
        note(ref, service, star, "is never picked up", "was lost in space", Milestone.FELL)
    elif is_prisoner(figure) or (figure.status is OUT and not (figure.carried or won)):
        return _captivity(ref, service, figure)
    elif not _must_test(service, figure):
        return 0
    elif _comes_back(ref, figure, contesting):
        ref.say("{} {}.", figure, "pulls through" if wounded else "is back with the unit", weight=Weight.MAJOR)
    elif wounded:
        service.ending = CareerEnding.INVALIDED
        note(ref, service, star, "lives, but will never fight again", "was invalided out")
    else:
        service.ending = CareerEnding.MISSING
        note(ref, service, star, "left the fight, and never comes back", "left a fight and vanished", Milestone.FELL)
    return 0


def _captivity(ref: MarineReferee, service: Service, figure: Figure) -> int:
    def comes_home(ref: Referee) -> bool:
        return ref.roll(passes(2, figure.rep), _EXCHANGE, figure) > 0

    star, asking = service.star, f"{figure.name} is in enemy hands"
    news = "is left on the field, and taken prisoner" if figure.status is OUT else "is a prisoner"
    note(ref, service, star, news, "was taken prisoner")
    if not roll_with_odds(ref, asking, "Prisoners are sometimes exchanged.", comes_home, _RETURNS):
        service.ending = CareerEnding.MISSING
        note(ref, service, star, "is never exchanged, nor heard of again", "was never heard of again", Milestone.FELL)
        return 0
    months = ref.roll(D6, _CAPTIVITY, figure)
    held = f"held for {counted(months, 'month')} before an exchange"
    note(ref, service, star, f"is {held}", f"was {held}")
    return months


def decreasing_rep_dice(figure: Figure) -> int:
    """The Decreasing Rep d6 that a mission has earned."""
    return figure.went_down + figure.left_table + figure.used_star_power


@cache
def _any_one(count: int) -> Dice[bool]:
    show = {True: "a 1", False: "no 1"}.__getitem__
    return Dice(count, lambda faces: 1 in faces, f"{count}d6, any 1", show, lambda face: face == 1)


def decreasing_rep(ref: MarineReferee, service: Service, soldier: Soldier, dice: int, ask: bool = True) -> None:
    figure = soldier.figure

    def rule(ref: Referee) -> bool:
        return ref.roll(_any_one(dice), DECREASING_REP, figure)

    if figure.rep <= LEAST_REP:
        return
    about = f"{counted(dice, 'Decreasing Rep die', 'Decreasing Rep dice')}: any 1 costs a point."
    if roll_with_odds(ref, f"The strain tells on {soldier.name}", about, rule, _STRAIN, figure.star and ask):
        lose_rep(ref, service, soldier)
    else:
        ref.say("{} bears the strain.", soldier, weight=Weight.MINOR)


def lose_rep(ref: Referee, service: Service, soldier: Soldier) -> None:
    if soldier.figure.rep > LEAST_REP:
        soldier.figure.rep -= 1
        service.spouse_helps &= not soldier.figure.star
        ref.say("{} is shaken, and drops to Rep {}.", soldier, soldier.figure.rep, weight=weight_of_news(soldier))


def settle_rep(ref: MarineReferee, service: Service, soldier: Soldier, dice: int) -> None:
    """Roll any Decreasing Rep `dice`. With none, the soldier regains a lost point, up to its starting Rep (R6)."""
    if dice:
        decreasing_rep(ref, service, soldier, dice)
    elif soldier.figure.rep < soldier.best_rep:
        soldier.figure.rep += 1
        ref.say("{} is back to Rep {}.", soldier, soldier.figure.rep, weight=weight_of_news(soldier))
