"""What follows a fight besides Triage: old wounds, antidotes, fast healing and a creature's egg."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.dice.rolls import total
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Odds, Option, YesOrNo
from sixfold.engine.rules.referee import Modifiers, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import Difficulty, chance, extra, net_dice
from sixfold.games.xd6.basics.triage import REOPENING, recovery_days
from sixfold.games.xd6.catalogue.effects import Heals
from sixfold.games.xd6.catalogue.vocabulary import Activity, Cost, Move, State, Who
from sixfold.games.xd6.people.advantage import throw_dice
from sixfold.games.xd6.people.clock import DAY, FOREVER, HOUR, NIGHTS_REST
from sixfold.games.xd6.people.costs import UseEffect, offer_move, overdose, pay, start_power, usable
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.odds import throw_odds
from sixfold.games.xd6.people.person import POISONED_SKIN, Fate, Person
from sixfold.games.xd6.people.profiles import Body, EffectOrigin, SourcedEffect
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import passes_throw, skill_throw
from sixfold.games.xd6.people.triage import begin_recovery, triage_roll
from sixfold.games.xd6.terms import Skill

_SKIN = Source("Shaking off a skin poison")
_SURGERY = Source("Cutting out the egg")
_HATCHING = Source("Days until the egg hatches")


def _triage_at(ref: Referee, setting: Setting, patient: Person, dice: Modifiers) -> None:
    begin_recovery(ref, setting, patient, triage_roll(ref, setting, patient, dice))


def reopen_wounds(ref: Referee, setting: Setting, person: Person) -> None:
    """Someone who fights or toils while still recovering throws Physical, or adds the recovery time again."""
    old = person.prognosis
    if old and old.days and person.fate is not Fate.DEAD:
        if passes_throw(ref, setting, person, Skill.PHYSICAL, REOPENING):
            ref.say("{}'s old wounds hold.", person)
        else:
            person.prognosis = replace(old, days=old.days + recovery_days(ref, old.injury, setting.purse(person)))
            announce(ref, person, "Reopened", "{}'s wounds reopen: {}.", person.prognosis)


def cure_poison(ref: Referee, setting: Setting, patient: Person, carers: Sequence[Person]) -> None:
    for carer in carers if patient.fate is not Fate.DEAD else ():
        while State.POISONED in patient.states and (
            drug := offer_move(ref, setting, carer, Move.CURE, "{} is poisoned. Does {} try a cure?", patient, carer)
        ):
            skill = drug.effect.throw or Skill.KNOWLEDGE
            if passes_throw(ref, setting, carer, skill, Source(drug.source), activity=Activity.MEDICINE, vital=True):
                del patient.states[State.POISONED]
                announce(ref, patient, "Cured", "{} is cured of the poison ({}).", drug.source)
            else:
                ref.say("The {} does not work.", drug.source)


def shake_off_skin_poison(ref: Referee, setting: Setting, person: Person) -> None:
    """Make the hourly throws now. A night's rest ends the Fatigue in any case."""
    if POISONED_SKIN in person.spent and person.present:
        night, throw = NIGHTS_REST // HOUR, skill_throw(setting, person, Skill.PHYSICAL, _SKIN, Activity.RESIST_POISON)
        hours = next((hour for hour in range(1, night) if throw.run(ref)), night)
        person.sleep_owed = max(person.sleep_owed, hours * HOUR)
        ref.say("{} is Fatigued by the poison for {}.", person, counted(hours, "hour"))


def speed_healing(ref: Referee, setting: Setting, patient: Person, carers: Sequence[Person]) -> None:
    """Offer the powers, devices and drugs that heal Wounds. A patient with no Wounds left needs no recovery time."""
    for healer in (*carers, *([patient] if all(carer is not patient for carer in carers) else [])):
        for knack in filter(_heals, healer.profile.knacks if healer.present or healer is patient else ()):
            drug = knack.effect.costs is Cost.USED_UP
            able = drug or (healer in carers and healer.fate is not Fate.FLED)
            while able and patient.wounds and patient.fate is not Fate.DEAD and usable(setting, healer, knack):
                risk = overdose(healer, patient, knack.source)
                question = "Does {} use {} on {}?" + ("" if risk is None else " Another dose so soon means Triage.")
                prompt = UseEffect(healer.id, knack, question, (healer, knack.source, patient), wise=risk is None)
                if not ref.ask(healer.seat, prompt):
                    break
                if drug:
                    patient.doses[knack.source] = 0
                _heal(ref, setting, healer, patient, knack)
                if risk is not None:
                    _triage_at(ref, setting, patient, extra("Overdose", risk))


def _heals(knack: SourcedEffect) -> bool:
    effect = knack.effect
    return isinstance(effect, Heals) and (
        effect.costs is Cost.USED_UP or (effect.to is Who.PATIENT and not effect.costs)
    )


def _heal(ref: Referee, setting: Setting, healer: Person, patient: Person, knack: SourcedEffect) -> None:
    pay(ref, setting, healer, knack)
    if knack.origin is EffectOrigin.POWER:
        start_power(ref, setting, healer, knack.source)
    patient.wounds -= 1
    patient.old_wounds = min(patient.old_wounds, patient.wounds)
    announce(ref, patient, "Healed", "{} heals a Wound ({}).", knack.source)
    if patient.prognosis and not patient.wounds:
        patient.prognosis = replace(patient.prognosis, days=0)


class Operate(YesOrNo, tag="Operate"):
    surgeon: Person
    patient: Person
    net: int

    def question(self) -> str:
        return f"{self.patient.name} carries an egg. Does {self.surgeon.name} operate?"

    def option(self, choice: bool) -> Option:
        odds = Odds("Knowledge throw", lambda: throw_odds(chance(self.surgeon.skill(Skill.KNOWLEDGE), self.net)))
        return (
            Option("Operate", "Failure means Triage at -2D", odds=odds)
            if choice
            else Option("Wait", "Triage at -1D when it hatches")
        )


def deal_with_egg(ref: Referee, setting: Setting, host: Person, carers: Sequence[Person]) -> None:
    """An egg that is left in hatches when its day comes or, with no campaign to keep the days, at once."""
    del host.states[State.IMPLANTED]
    if host.profile.body is not Body.PERSON or offer_surgery(ref, setting, host, carers):
        return
    days = ref.roll(total(6), _HATCHING, host)
    if host.on_loan:
        host.egg = min(days * DAY, host.egg or FOREVER)
        ref.say("The egg in {} will hatch in {} days, unless it is cut out.", host, days)
    else:
        ref.say("The egg in {} hatches after {} days.", host, days)
        hatch(ref, setting, host)


def hatch(ref: Referee, setting: Setting, host: Person) -> None:
    _triage_at(ref, setting, host, extra("Hatching", -1))


def offer_surgery(ref: Referee, setting: Setting, host: Person, carers: Sequence[Person]) -> bool:
    """Let the most learned carer cut out an egg. Returns whether they tried, which ends the egg either way."""
    surgeon = max((c for c in carers if c.id != host.id), key=lambda c: c.skill(Skill.KNOWLEDGE), default=None)
    hard = Difficulty.DIFFICULT.modifiers
    net = net_dice([*hard, *throw_dice(setting, surgeon, Skill.KNOWLEDGE, Activity.MEDICINE)]) if surgeon else 0
    if not (surgeon and ref.ask(surgeon.seat, Operate(surgeon, host, net))):
        return False
    host.egg = 0
    if passes_throw(
        ref, setting, surgeon, Skill.KNOWLEDGE, _SURGERY, activity=Activity.MEDICINE, dice=hard, vital=True
    ):
        announce(ref, host, "Cured", "{} is rid of the egg.")
    else:
        _triage_at(ref, setting, host, extra("Botched surgery", -2))
    return True
