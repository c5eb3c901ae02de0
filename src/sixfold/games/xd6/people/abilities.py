"""Talents, powers and drugs that a person chooses to use, in any kind of scene."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.hero_points import HERO_POINT
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.catalogue.effects import Advantage, Bonus, Heals, Protects, Special
from sixfold.games.xd6.catalogue.vocabulary import Cost, Hazard, Move, Period, Situation, Who
from sixfold.games.xd6.people.costs import overdose, pay, rounds_of, start_dose, start_power, usable
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.force_shields import FIELD_DOWN
from sixfold.games.xd6.people.person import NEXT_THROW, WHOLE_FIGHT, Fate, Person, TemporaryEffect
from sixfold.games.xd6.people.profiles import EffectOrigin, SourcedEffect
from sixfold.games.xd6.people.robot_care import can_swap_skills, swap_skills
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import passes_throw, skill_throw
from sixfold.games.xd6.people.triage import begin_recovery, triage_roll
from sixfold.games.xd6.terms import Skill

_FIGHTING_HAZARDS = (Hazard.FATIGUE, Hazard.MIND_POWERS)
_THROUGH_NEXT_ROUND = 2  # how many of a foe's turns its weak point stays known


def takes_an_action(knack: SourcedEffect) -> bool:
    effect = knack.effect
    return knack.origin is EffectOrigin.POWER or effect.costs in (Cost.ACTION, Cost.USED_UP) or effect.radius > 0


def can_use(setting: Setting, actor: Person, knack: SourcedEffect) -> bool:
    idle = knack.source != actor.running and not actor.packed(knack.source)
    return idle and not knack.effect.needs_referee and usable(setting, actor, knack)


def abilities(setting: Setting, actor: Person) -> list[SourcedEffect]:
    """What the actor could use now. A power with several effects is listed once."""
    found: dict[str, SourcedEffect] = {}
    for knack in actor.profile.knacks:
        if targets(setting, actor, knack) and can_use(setting, actor, knack):
            found.setdefault(knack.source, knack)
    return list(found.values())


def targets(setting: Setting, actor: Person, knack: SourcedEffect) -> Sequence[Person]:
    """Those that an effect can be used on now."""
    effect, power = knack.effect, knack.origin is EffectOrigin.POWER
    match effect:
        case Special(move=Move.RAGE):
            hurt = actor.stamina < actor.profile.stamina or actor.wounds > actor.old_wounds
            ready = hurt and Situation.ENRAGED not in actor.flags
        case Special(move=Move.FORCE_FIELD):
            ready = Situation.EXTENDED in effect.when and FIELD_DOWN not in actor.spent
        case Special(move=Move.RALLY):
            ready = setting.group(actor) is not None and bool(setting.foes(actor))
        case Special(move=Move.SWAP_SKILLS):
            ready = can_swap_skills(actor)
        case Special(move=Move.SELF_REPAIR):
            ready = 0 < actor.stamina < actor.profile.stamina
        case Special():
            ready = power and effect.move is Move.UNSEEN
        case Heals(to=Who.PATIENT):
            return [p for p in setting.comrades(actor) if p.wounds and p.present and setting.side_by_side(actor, p)]
        case Advantage(costs=Cost.ACTION, to=Who.ALLY):
            return [each for each in setting.everyone if each.side == actor.side and each.up and each is not actor]
        case Advantage(costs=Cost.ACTION):
            return setting.foes(actor)
        case Protects() if power or effect.costs is Cost.USED_UP:
            ready = any(hazard in effect.hazards for hazard in _FIGHTING_HAZARDS) and knack.source not in actor.active
        case _:
            ready = power and isinstance(effect, Advantage | Bonus)
    return [actor] if ready else []


def begin_use(ref: Referee, setting: Setting, actor: Person, knack: SourcedEffect, target: Person) -> None:
    """Announce an effect, pay for it and, for a power, make the throw to keep it."""
    announce(ref, actor, knack.source, "{} uses {}." if target is actor else "{} uses {} on {}.", knack.source, target)
    pay(ref, setting, actor, knack)
    if knack.origin is EffectOrigin.POWER:
        start_power(ref, setting, actor, knack.source)


def take_effect(ref: Referee, setting: Setting, actor: Person, knack: SourcedEffect, target: Person) -> None:
    match effect := knack.effect:
        case Special(move=Move.RAGE):
            actor.flag(Situation.ENRAGED)
        case Special(move=Move.RALLY) if group := setting.group(actor):
            made = skill_throw(setting, actor, effect.throw or Skill.SOCIAL, Source(knack.source)).margin(ref)
            group.rallied += made
            ref.say("{} makes {} for the side, until the fight ends.", actor, counted(made, HERO_POINT))
        case Special(move=Move.FORCE_FIELD):
            extended = Situation.EXTENDED in actor.flags
            (actor.unflag if extended else actor.flag)(Situation.EXTENDED)
            ref.say("The field is {}.", "drawn in" if extended else "extended")
        case Special(move=Move.SWAP_SKILLS):
            swap_skills(ref, setting, actor, effect)
        case Special(move=Move.SELF_REPAIR):
            actor.stamina = min(actor.stamina + int(effect.amount), actor.profile.stamina)
        case Protects(costs=Cost.USED_UP):
            if (risk := overdose(actor, actor, knack.source)) is not None:
                ref.say("It is too soon after the last dose.")
                begin_recovery(ref, setting, actor, triage_roll(ref, setting, actor, extra("Overdose", risk)))
            start_dose(ref, actor, knack)
        case Heals():
            _heal(ref, target, effect.wounds)
        case Advantage() if effect.costs is Cost.ACTION or (effect.lasts and effect.lasts.unit is Period.ROLL):
            _grant_dice(ref, setting, actor, target, knack.source, effect)
        case _ if knack.origin is EffectOrigin.POWER:
            actor.running = knack.source
            actor.running_for = (
                WHOLE_FIGHT if effect.costs is Cost.CONCENTRATION else rounds_of(ref, effect.lasts, actor)
            )


def _heal(ref: Referee, patient: Person, wounds: int) -> None:
    patient.wounds = max(patient.wounds - wounds, 0)
    patient.old_wounds = min(patient.old_wounds, patient.wounds)
    announce(ref, patient, "Healed", "{} heals a Wound.")
    if patient.prognosis and not patient.wounds:
        patient.prognosis = replace(patient.prognosis, days=0)
    if not patient.wounds and patient.fate is Fate.DOWN:
        patient.fate = Fate.FIGHTING
        ref.say("{} is back in the fight (house).", patient)


def _grant_dice(ref: Referee, setting: Setting, actor: Person, target: Person, source: str, effect: Advantage) -> None:
    if effect.throw and not passes_throw(ref, setting, actor, effect.throw, Source(source), target=effect.target):
        ref.say("It does not work.")
    elif effect.to is Who.ALLIES:
        opening = Advantage(effect.dice, effect.on, to=Who.ATTACKERS)
        target.passing.append(TemporaryEffect(SourcedEffect(source, opening), _THROUGH_NEXT_ROUND))
    else:
        plain = replace(effect, to=Who.SELF, costs=None, throw=None, once_a=None)
        rounds = rounds_of(ref, effect.lasts, actor) if effect.lasts else NEXT_THROW
        target.passing.append(TemporaryEffect(SourcedEffect(source, plain), rounds))
