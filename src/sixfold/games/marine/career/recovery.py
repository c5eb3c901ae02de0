"""After a mission: who comes back (p. 29), and whose Rep changes (p. 9)."""

from functools import cache, partial

from sixfold.dice.rolls import D6, Dice, passes
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Band
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Provenance, Source
from sixfold.engine.view.drawing import Tone
from sixfold.games.marine.career.prompts import roll_with_odds
from sixfold.games.marine.career.roster import remove_from_roster
from sixfold.games.marine.career.service import LEAST_REP, CareerEnding, Service, Soldier
from sixfold.games.marine.common.mission import Debrief
from sixfold.games.marine.model.figures import Figure
from sixfold.games.marine.model.terms import DEAD, LEFT, OUT, Status
from sixfold.games.marine.rulebook import MarineReferee

RECOVERY = Source("Recovery", 29, {2: "Returns", 1: "The wounded return; runaways only if contesting", 0: "Gone"})
DECREASING_REP = Source("Decreasing Rep d6", 9)
_CAPTIVITY = Source("Months as a prisoner", provenance=Provenance.HOUSE)
_EXCHANGE = Source(
    "Getting home", rows={2: "Exchanged", 1: "Exchanged", 0: "Never seen again"}, provenance=Provenance.HOUSE
)
_RETURNS = {True: Band(Tone.BEST, "Returns"), False: Band(Tone.WORST, "Does not return")}
_STRAIN = {False: Band(Tone.BEST, "Unshaken"), True: Band(Tone.BAD, "Loses a point of Rep")}


def passes_recovery(ref: Referee, figure: Figure, contesting: bool) -> bool:
    """The Recovery test, for one who was carried out or who ran."""
    passed = ref.roll(passes(2, figure.rep), RECOVERY, figure)
    return passed == 2 or (passed == 1 and (figure.status is OUT or contesting))


def ran_off(figure: Figure) -> bool:
    return figure.status is LEFT and not figure.ordered_off


def kill_prisoners(debrief: Debrief) -> None:
    """Xenos and Bugs keep no prisoners to exchange (H72)."""
    for figure in debrief.figures:
        abandoned = figure.status is OUT and not (figure.carried or debrief.won)
        if abandoned or figure.status in (Status.CAPTURED, Status.SURRENDERED):
            figure.status = DEAD


def recover(ref: MarineReferee, service: Service, soldier: Soldier, figure: Figure, contesting: bool) -> bool:
    """Whether a Grunt is still with the unit (R41)."""
    tended = figure.carried and ref.rulebook.faction_of(service.army.troops).recovers_wounded
    if figure.status is DEAD:
        remove_from_roster(ref, service, soldier, "was killed in action", fell=True)
    elif figure.status in (Status.CAPTURED, Status.SURRENDERED, Status.LOST) or (figure.status is OUT and not tended):
        fate = {OUT: "was left where they fell", Status.LOST: "was lost in space"}.get(
            figure.status, "was taken prisoner"
        )
        remove_from_roster(ref, service, soldier, fate, fell=True)
    elif figure.status is not OUT and not ran_off(figure):
        return True
    elif _comes_back(ref, figure, contesting):
        ref.say("{} {}.", soldier, "recovers" if figure.status is OUT else "turns up again")
        return True
    else:
        wounded = figure.status is OUT
        remove_from_roster(
            ref, service, soldier, "was too badly hurt to serve again" if wounded else "deserted", wounded
        )
    return False


def _comes_back(ref: MarineReferee, figure: Figure, contesting: bool) -> bool:
    about = f"{figure.name} {'was brought back wounded' if figure.status is OUT else 'left the fight without orders'}."
    rule = partial(passes_recovery, figure=figure, contesting=contesting)
    return roll_with_odds(ref, f"Does {figure.name} return?", about, rule, _RETURNS, key=False)


def recover_star(ref: MarineReferee, service: Service, figure: Figure, won: bool) -> int:
    """What becomes of the Star (R42). Returns the months that it will spend as a prisoner.

    Even the Hishen pick up a Star from a field that they hold (R41).
    """
    if figure.status is DEAD or figure.status is Status.LOST:
        service.ending = CareerEnding.KILLED if figure.status is DEAD else CareerEnding.MISSING
    elif figure.status in (Status.CAPTURED, Status.SURRENDERED) or (
        figure.status is OUT and not (figure.carried or won)
    ):
        return _captivity(ref, service, figure)
    elif figure.status is OUT:
        rule = partial(passes_recovery, figure=figure, contesting=True)
        if roll_with_odds(ref, f"Does {figure.name} pull through?", "If not, the career is over.", rule, _RETURNS):
            ref.say("{} pulls through.", figure)
        else:
            service.ending = CareerEnding.INVALIDED
            ref.say("{} lives, but will never fight again.", figure, weight=Weight.MAJOR)
    return 0


def _captivity(ref: MarineReferee, service: Service, figure: Figure) -> int:
    def comes_home(ref: Referee) -> bool:
        return ref.roll(passes(2, figure.rep), _EXCHANGE, figure) > 0

    if not roll_with_odds(
        ref, f"{figure.name} is in enemy hands", "Prisoners are sometimes exchanged.", comes_home, _RETURNS
    ):
        service.ending = CareerEnding.MISSING
        return 0
    months = ref.roll(D6, _CAPTIVITY, figure)
    ref.say("{} is held for {} before an exchange.", figure, counted(months, "month"), weight=Weight.MAJOR)
    return months


def decreasing_rep_dice(figure: Figure) -> int:
    """The Decreasing Rep d6 that a mission has earned."""
    return figure.went_down + figure.ran + figure.used_star_power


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
        ref.say("{} drops to Rep {}.", soldier, soldier.figure.rep, weight=Weight.MAJOR)


def settle_rep(ref: MarineReferee, service: Service, soldier: Soldier, dice: int) -> None:
    """Roll any Decreasing Rep `dice`. With none, the soldier regains a lost point, up to its starting Rep (R6)."""
    if dice:
        decreasing_rep(ref, service, soldier, dice)
    elif soldier.figure.rep < soldier.best_rep:
        soldier.figure.rep += 1
        ref.say("{} is back to Rep {}.", soldier, soldier.figure.rep)
