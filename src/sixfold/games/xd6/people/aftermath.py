"""After a fight of any kind: Triage for the Wounded, and what becomes of wrecked robots."""

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import extra, throw
from sixfold.games.xd6.basics.triage import worst
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, State
from sixfold.games.xd6.people.damage import fall
from sixfold.games.xd6.people.medicine import (
    cure_poison,
    deal_with_egg,
    reopen_wounds,
    shake_off_skin_poison,
    speed_healing,
)
from sixfold.games.xd6.people.person import Fate, Person
from sixfold.games.xd6.people.profiles import Body
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.triage import begin_recovery, carers_of, triage_roll
from sixfold.games.xd6.terms import Skill


def resolve_aftermath(ref: Referee, setting: Setting) -> None:
    """End a fight of any kind: old wounds may reopen, and the Wounded are tended."""
    for person in setting.everyone:
        if group := setting.group(person):
            group.rallied = group.plan = 0
        person.burning = ""
        if State.ANIMATED in person.states:
            fall(ref, person, Fate.DEAD)
        person.passing = [p for p in person.passing if Activity.TRIAGE in getattr(p.knack.effect, "on", ())]
    for person in setting.everyone:
        reopen_wounds(ref, setting, person)
        shake_off_skin_poison(ref, setting, person)
    tend_the_wounded(ref, setting)


def tend_the_wounded(ref: Referee, setting: Setting) -> None:
    for person in setting.everyone:
        cure_poison(ref, setting, person, carers_of(setting, person))
    hurt = [person for person in setting.everyone if _needs_triage(person)]
    if hurt:
        ref.say("Triage", weight=Weight.HEADING)
    for patient in hurt:
        poisoning, patient.poisoning = patient.poisoning if State.POISONED in patient.states else None, None
        wounded = patient.wounds > patient.old_wounds or patient.owes_triage
        injury = poisoning if poisoning and not wounded else worst(triage_roll(ref, setting, patient), poisoning)
        patient.owes_triage, patient.old_wounds = False, patient.wounds
        patient.states.pop(State.POISONED, None)
        begin_recovery(ref, setting, patient, injury)
        speed_healing(ref, setting, patient, carers_of(setting, patient))
    for person in setting.everyone:
        for knack, effect in person.having(Move.BRAIN_SURVIVES) if person.fate is Fate.DESTROYED else ():
            dice = extra(knack.source, int(effect.amount))
            saved = throw(ref, person.skill(Skill.PHYSICAL), Source("Saving the brain"), person, dice)
            ref.say("{}'s brain {}.", person, "survives" if saved else "is lost")
            if saved:  # house: the wreck can be rebuilt around it
                person.fate = Fate.SHUT_DOWN
        if State.IMPLANTED in person.states and person.fate is not Fate.DEAD:
            deal_with_egg(ref, setting, person, carers_of(setting, person))


def _needs_triage(person: Person) -> bool:
    hurt = person.wounds > person.old_wounds or person.owes_triage or State.POISONED in person.states
    return hurt and person.profile.body is Body.PERSON and person.fate is not Fate.DEAD
