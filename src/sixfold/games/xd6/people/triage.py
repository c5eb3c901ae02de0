"""Triage for one patient, with all that helps it: comrades, medical gear and Regeneration (Healing Wounds)."""

from sixfold.engine.rules.referee import Modifier, Modifiers, Referee
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.basics.triage import Injury, injury_at, prognosis, roll_triage, worse
from sixfold.games.xd6.catalogue.effects import Advantage
from sixfold.games.xd6.catalogue.vocabulary import Activity, Cost, Move, Who
from sixfold.games.xd6.people.advantage import dice_for_others, own_dice, penalty_dice
from sixfold.games.xd6.people.costs import start_power, usable
from sixfold.games.xd6.people.damage import wound_dice
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.person import NEXT_THROW, Fate, Person
from sixfold.games.xd6.people.profiles import EffectOrigin, SourcedEffect, specials
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.terms import Skill


def carers_of(setting: Setting, patient: Person) -> list[Person]:
    """Who can tend the patient: comrades still on their feet or, if the patient fled, only the patient."""
    if patient.fate is Fate.FLED:
        return [patient]
    return [each for each in setting.comrades(patient) if each.fate in (Fate.FIGHTING, Fate.SURRENDERED)]


def triage_dice(setting: Setting, patient: Person) -> list[Modifier]:
    knacks = [knack for knack in patient.dice_knacks if getattr(knack.effect, "on", ())]
    dice = penalty_dice(wound_dice(patient), patient.dice_knacks, ()) + own_dice(knacks, None, Activity.TRIAGE, ())
    for knack in knacks:
        taken = knack.effect.costs is Cost.USED_UP and knack.source in patient.spent
        if taken and isinstance(knack.effect, Advantage) and Activity.TRIAGE in knack.effect.on:
            dice += extra(knack.source, knack.effect.dice)
    for knack in (each.knack for each in patient.passing if each.rounds == NEXT_THROW):
        if isinstance(boost := knack.effect, Advantage) and boost.dice > 0 and not (boost.on or boost.skills):
            dice += extra(knack.source, boost.dice)
    return dice + care_dice(setting, patient, Activity.TRIAGE)


def care_dice(setting: Setting, patient: Person, activity: Activity) -> list[Modifier]:
    """The dice that others' talents and gear give a patient. Installed gear works even if its owner is down."""
    care = [die for carer in carers_of(setting, patient) for die in dice_for_others(carer, Who.PATIENT, activity)]
    for knack in _installed(setting, patient):
        if isinstance(effect := knack.effect, Advantage) and effect.to is Who.PATIENT and activity in effect.on:
            care += extra(knack.source, effect.dice)
    return list({die.name: die for die in care}.values())


def nursed(setting: Setting, patient: Person) -> bool:
    """Whether the patient has proper medical care."""
    by_machine = Move.NURSE in specials(_installed(setting, patient))
    return by_machine or any(carer.having(Move.NURSE) for carer in carers_of(setting, patient))


def _installed(setting: Setting, patient: Person) -> list[SourcedEffect]:
    owners = [] if patient.fate is Fate.FLED else setting.comrades(patient)
    camped = (owner.profile for owner in owners if owner.profile.encamped)
    return [knack for profile in camped for knack in profile.standing if knack.origin is EffectOrigin.INSTALLED]


def triage_roll(ref: Referee, setting: Setting, patient: Person, dice: Modifiers = ()) -> Injury:
    injury = roll_triage(ref, setting.purse(patient), [*dice, *triage_dice(setting, patient)])
    patient.use_up_throw_dice()
    for knack in patient.profile.moves.get(Move.SET_TRIAGE, ()):
        if injury is not Injury.FLESH and usable(setting, patient, knack):
            ref.say("{} uses {}.", patient, knack.source)
            start_power(ref, setting, patient, knack.source)
            injury = injury_at(int(getattr(knack.effect, "amount", 0)))
    return injury


def begin_recovery(ref: Referee, setting: Setting, patient: Person, injury: Injury) -> None:
    """Work out how long an injury takes to heal, and any permanent damage."""
    carers = carers_of(setting, patient)
    medkit = bool(carers) and any(each.having(Move.TEND) for each in (*carers, patient))
    quick = medkit or Move.SET_TRIAGE in patient.profile.moves
    physical = patient.skill(Skill.PHYSICAL)
    found = prognosis(ref, injury, setting.purse(patient), physical, quick, nursed(setting, patient))
    announce(ref, patient, injury.label, "{}: {}.", found)
    patient.prognosis = worse(patient.prognosis, found)
    if injury is Injury.DEATH:
        patient.fate = Fate.DEAD
