"""The fallen: Medics, carrying off, capture, and Check for Dead (pp. 26-27)."""

from collections.abc import Sequence
from copy import copy
from functools import partial

from sixfold.dice.rolls import passes
from sixfold.engine.referees.exact import exact_odds
from sixfold.engine.rules.events import Event, Weight
from sixfold.engine.rules.prompts import Band, Odds, Option, PickOne, YesOrNo
from sixfold.engine.rules.referee import Against, Reason, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.marine.combat.forces import Force
from sixfold.games.marine.combat.grenades import breaches_hull, throw_grenade
from sixfold.games.marine.combat.shooting import LAST, shoot
from sixfold.games.marine.model.figures import Figure, standing, take_prisoner
from sixfold.games.marine.model.options import Conditions
from sixfold.games.marine.model.terms import DEAD, DUCKED, GRATH, HISHEN, LEFT, OUT, UP, Deed, Race

MEDIC = Source("Medic", 27, {2: "Back when next active", 1: "Stays out of the fight", 0: "Dies"})
CHECK_FOR_DEAD = Source("Check for Dead", 26, {2: "Harmless", 1: "Fires a last shot", 0: "Sets off a grenade"})
_PROGNOSIS = {DUCKED: Band(Tone.BEST, "Recovers"), OUT: Band(Tone.EVEN, "No change"), DEAD: Band(Tone.WORST, "Dies")}
_SURPRISES = {2: Band(Tone.BEST, "Harmless"), 1: Band(Tone.BAD, "Last shot"), 0: Band(Tone.WORST, "Grenade")}
_MINOR, _XENO = Weight.MINOR, Race.XENO


class ActedOnFallen(Event, tag="Reached"):
    """A figure treats, carries, captures or kills a fallen one. `sentence` has a {} for each of their names."""

    figure: Figure
    fallen: Figure
    sentence: str
    tag: str

    def text(self) -> str:
        return self.sentence.format(self.figure.name, self.fallen.name)

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.MOVE, self.fallen.id, self.figure.id), Effect(Stroke.TAG, self.fallen.id, label=self.tag)]


def treat(ref: Referee, medic: Figure, patient: Figure) -> None:
    """The Medic test, which each patient gets once."""
    passed = ref.roll(passes(2, medic.rep), Against(MEDIC, patient.name, "for"), medic)
    patient.treated, patient.patched, patient.status = True, passed == 2, (DEAD, OUT, DUCKED)[passed]
    sentence = ("{} cannot save {}.", "{} can do nothing more for {}.", "{} patches up {}.")[passed]
    ref.tell(ActedOnFallen(medic, patient, sentence, ("dies", "no change", "patched")[passed]))


def treatment_odds(medic: Figure, patient: Figure) -> Odds:
    def rule(ref: Referee) -> Band:
        treat(ref, medic, treated := copy(patient))
        return _PROGNOSIS[treated.status]

    return Odds(patient.name, partial(exact_odds, rule))


def carry_off(ref: Referee, bearer: Figure, friend: Figure) -> None:
    bearer.status, bearer.ordered_off, bearer.deed, friend.carried = LEFT, True, Deed.CARRIED, True
    ref.tell(ActedOnFallen(bearer, friend, "{} carries {} out of the fight.", "carried"))


def capture(ref: Referee, captor: Figure, enemy: Figure) -> None:
    captor.status, captor.ordered_off = LEFT, True
    take_prisoner(enemy)
    ref.tell(ActedOnFallen(captor, enemy, "{} drags {} away as a prisoner.", "taken"))


def finish_off(ref: Referee, figure: Figure, enemy: Figure) -> None:
    enemy.status = DEAD
    ref.tell(ActedOnFallen(figure, enemy, "{} finishes off {}.", "killed"))


def tend_wounded(ref: Referee, force: Force) -> None:
    """Once the field is held, a Medic may see to anyone not yet treated (R35)."""
    for medic in force.figures:
        if not (medic.medic and standing([medic])):
            continue
        for patient in force.wounded:
            if not patient.treated and (medic.by_the_rules or ref.ask(force.side, OfferTreatment(medic, patient))):
                treat(ref, medic, patient)


def take_prisoners(ref: Referee, victors: Force, beaten: Force) -> None:
    """The victors capture the enemy's wounded (H6). No Xeno gives or gets quarter (H30), nor a Grath from some."""
    spared, killed = [], []
    for figure in beaten.wounded:
        if _XENO in (victors.figures[0].race, figure.race) or (figure.race is GRATH and victors.destroys_grath):
            figure.status = DEAD
            killed.append(figure)
        else:
            take_prisoner(figure)
            spared.append(figure)
    if spared and ref.listening:
        ref.say("{} {} taken prisoner.", spared, "are" if spared[1:] else "is")
    if killed:
        ref.say("{} {} finished off.", killed, "are" if killed[1:] else "is")


def check_for_dead(ref: Referee, victors: Force, beaten: Force, conditions: Conditions) -> bool:
    """Someone must go up to each dead Hishen (R34). Returns whether a grenade breached the hull."""
    tester = None
    for body in beaten.figures:
        if body.status is not DEAD or body.race is not HISHEN:
            continue
        if tester is None or tester.status is not UP:
            rise(victors.figures)
            if not (testers := _testers(victors)):
                break
            prompt = WhoChecksDead(testers)
            asked = len(testers) > 1 and any(map(victors.obeys, testers))
            tester = ref.ask(victors.side, prompt) if asked else prompt.default()
        victors.go_up_to(tester, body)
        passed = _check(ref, tester, Against(CHECK_FOR_DEAD, body.name, "on") if ref.listening else CHECK_FOR_DEAD)
        if passed == 2 or (passed and not body.shots):
            if ref.listening:
                ref.say("{} checks {}: harmless.", tester, body, weight=_MINOR)
        elif passed:
            shoot(ref, body, [tester], beaten, victors, conditions, LAST, {})
        else:
            ref.say("{} is not quite dead, and pulls a grenade as {} comes close.", body, tester)
            caught = victors.caught_by_grenade(tester, body)
            went_off = throw_grenade(ref, body, caught, beaten.won_action, conditions)
            if went_off and breaches_hull(ref, body, conditions):
                return True
    return False


def rise(figures: Sequence[Figure]) -> None:
    for figure in figures:
        if figure.status is DUCKED:
            figure.status, figure.patched = UP, False


def _testers(force: Force) -> list[Figure]:
    found = []
    for figure in force.figures:
        if figure.status is UP and figure.race is not HISHEN:
            found.append(figure)
    return found


def _check(ref: Referee, tester: Figure, why: Reason = CHECK_FOR_DEAD) -> int:
    return ref.roll(passes(2, tester.rep), why, tester)


class OfferTreatment(YesOrNo, tag="Treat"):
    medic: Figure
    patient: Figure

    def question(self) -> str:
        return f"Should {self.medic.name} treat {self.patient.name}?"

    def subject(self) -> str:
        return self.patient.id

    def option(self, choice: bool) -> Option:
        return Option("Treat", odds=treatment_odds(self.medic, self.patient)) if choice else Option("Leave well alone")


class WhoChecksDead(PickOne[Figure], tag="WhoChecks"):
    testers: list[Figure]

    def question(self) -> str:
        return "Who checks the Hishen dead?"

    def detail(self) -> str:
        return "A fallen Hishen may have one shot, or a grenade, left in him."

    def routine(self) -> bool:
        return True

    def choices(self) -> Sequence[Figure]:
        return self.testers

    def default(self) -> Figure:
        """The best Rep, and of equals not the Star."""
        best = self.testers[0]
        for figure in self.testers:
            if figure.rep > best.rep or (best.star and not figure.star and figure.rep == best.rep):
                best = figure
        return best

    def key(self, choice: Figure) -> str:
        return choice.id

    def option(self, choice: Figure) -> Option:
        odds = Odds("Each body", partial(exact_odds, lambda ref: _SURPRISES[_check(ref, choice)]))
        return Option(choice.name, f"Rep {choice.rep}", choice.id, odds)
