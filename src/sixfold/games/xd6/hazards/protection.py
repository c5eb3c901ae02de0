"""Protection from hazards: gear and implants that always work, and drugs and powers that must be taken."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Duration, Protects, Special
from sixfold.games.xd6.catalogue.vocabulary import Cost, Hazard, Move, Period, Who
from sixfold.games.xd6.fights.advantage import passes_throw
from sixfold.games.xd6.fights.costs import pay, start_power, usable
from sixfold.games.xd6.fights.events import announce
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.profiles import Body, EffectOrigin, SourcedEffect
from sixfold.games.xd6.hazards.perils import Air, Danger, Peril, rounds_a, spell_time
from sixfold.games.xd6.hazards.victims import Victim
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import Skill

FOREVER = 10**9
DURATION = Source("Duration")
_SUSPENDED = (Hazard.HUNGER, Hazard.THIRST, Hazard.SUFFOCATION)
_BY_AIR = {Air.WATER: (Hazard.DROWNING, Hazard.SUFFOCATION), Air.CORROSIVE: (Hazard.CORROSION,)}
_BY_DANGER = {
    Danger.FATIGUE: Hazard.FATIGUE,
    Danger.RADIATION: Hazard.RADIATION,
    Danger.HUNGER: Hazard.HUNGER,
    Danger.THIRST: Hazard.THIRST,
    Danger.VACUUM: Hazard.VACUUM,
    Danger.SUFFOCATION: Hazard.SUFFOCATION,
}


def hazards_of(peril: Peril, rulebook: Rulebook) -> Sequence[Hazard]:
    """The hazards that this exposure counts as. Protection from any one of them is enough."""
    if peril.hazard is Danger.PATHOGEN:
        germ = peril.germ(rulebook)
        return [Hazard.DISEASE if germ.interval else Hazard.POISON, *([Hazard.AIRBORNE] if germ.airborne else [])]
    if peril.hazard is Danger.TEMPERATURE:
        return row.wards if (row := rulebook.hazards.temperature(peril.degrees or 0)) else ()
    if peril.air in _BY_AIR:
        return _BY_AIR[peril.air]
    return [_BY_DANGER[peril.hazard]] if peril.hazard in _BY_DANGER else []


def _protects(knack: SourcedEffect, peril: Peril, hazards: Sequence[Hazard]) -> bool:
    effect = knack.effect
    if isinstance(effect, Protects):
        return any(hazard in effect.hazards for hazard in hazards)
    if not isinstance(effect, Special):
        return False
    if peril.hazard is Danger.FALL:
        soft = effect.move is Move.SAFE_FALL and (peril.meters or 0) < int(effect.amount)
        return soft or (effect.move is Move.FLY and not effect.when)
    if effect.move is Move.HOLD_BREATH:
        return Hazard.SUFFOCATION in hazards
    return effect.move is Move.SUSPEND and any(hazard in _SUSPENDED for hazard in hazards)


def _must_be_taken(knack: SourcedEffect) -> bool:
    """Whether it works only once its owner chooses."""
    asleep = isinstance(knack.effect, Special) and knack.effect.move is Move.SUSPEND
    return asleep or knack.origin is EffectOrigin.POWER or knack.effect.costs is Cost.USED_UP


def _rounds(ref: Referee, span: Duration | None, by: Fighter) -> int:
    if span is None:
        return FOREVER
    count = pool(span.count)
    return (ref.roll(count.roll(), DURATION, by) if count.dice else count.plus) * rounds_a(span.unit)


def constant_protection(ref: Referee, victim: Victim, peril: Peril, hazards: Sequence[Hazard]) -> tuple[list[str], int]:
    """The names of what always protects the victim, and the rounds that it lasts. Supplies of air add up."""
    fighter = victim.fighter
    if fighter.profile.body is Body.ROBOT and peril.hazard not in (Danger.FALL, Danger.FIRE):
        return ["being a robot"], FOREVER
    shared = ((each, knack) for each in victim.carers for knack in each.knacks if knack.effect.to is Who.ALLIES)
    owned = {knack.source: (owner, knack) for owner, knack in shared if _protects(knack, peril, hazards)}
    owned |= {
        k.source: (fighter, k)
        for k in fighter.profile.standing
        if _protects(k, peril, hazards) and not _must_be_taken(k)
    }
    rounds = 0
    for owner, knack in owned.values():
        effect = knack.effect
        breath = (
            isinstance(effect, Special) and effect.move is Move.HOLD_BREATH and Duration(Period.MINUTE, effect.amount)
        )
        rounds += _rounds(ref, breath or effect.lasts, owner) * max(owner.stock.get(knack.source, 1), 1)
    return list(owned), min(rounds, FOREVER)


def dose_protection(victim: Victim, peril: Peril, hazards: Sequence[Hazard]) -> int:
    """The rounds of protection left from drugs and powers that the victim has taken."""
    case = victim.case
    until = (
        case.wards.get(knack.source, 0) for knack in victim.fighter.profile.knacks if _protects(knack, peril, hazards)
    )
    return max(max(until, default=0) - case.time, 0)


def wear_off(victim: Victim) -> None:
    fighter, case = victim.fighter, victim.case
    for source in [source for source, until in case.wards.items() if until <= case.time]:
        del case.wards[source]
        fighter.spent = [spent for spent in fighter.spent if spent != source]
        fighter.running = "" if fighter.running == source else fighter.running


def remedies(
    victim: Victim, peril: Peril, rulebook: Rulebook, exposed: bool
) -> Iterator[tuple[Fighter, SourcedEffect]]:
    """What could be taken now, and whose it is. The party shares its drugs and food."""
    battle, fighter, case = victim
    hazards = hazards_of(peril, rulebook) if exposed else []
    ailing = (case.sick or case.pending) and peril.pathogen and not peril.germ(rulebook).tailored
    offered = set(case.wards)
    for owner in (fighter, *victim.carers):
        for knack in owner.profile.knacks:
            effect, move = knack.effect, getattr(knack.effect, "move", None)
            at_hand = effect.costs is Cost.USED_UP or (owner is fighter and fighter.up and _must_be_taken(knack))
            bracing = victim.fatigued and peril.hazard is not Danger.REST and isinstance(effect, Protects)
            useful = (
                (exposed and _protects(knack, peril, hazards))
                or (bracing and _protects(knack, peril, [Hazard.FATIGUE]))
                or (move is Move.CURE and ailing)
                or (move is Move.PURGE_RADS and case.rads and (not exposed or peril.hazard is Danger.REST))
            )
            spent = effect.costs is not Cost.USED_UP and move is Move.SUSPEND and knack.source in case.doses
            fresh = knack.source not in offered and not spent
            if at_hand and useful and fresh and usable(battle, owner, knack) and fighter.profile.body is not Body.ROBOT:
                offered.add(knack.source)
                yield owner, knack


def physician(victim: Victim) -> Fighter:
    return max(victim.carers or [victim.fighter], key=lambda each: each.skill(Skill.KNOWLEDGE))


def take_remedy(ref: Referee, victim: Victim, owner: Fighter, knack: SourcedEffect) -> None:
    battle, fighter, case = victim
    effect, name = knack.effect, knack.source
    announce(ref, fighter, name, "{} uses {}.", name)
    pay(ref, battle, owner, knack)
    owner.spent = [spent for spent in owner.spent if spent != name or name in case.wards]
    if isinstance(effect, Special) and effect.move is Move.CURE:
        cured = passes_throw(ref, battle, physician(victim), effect.throw or Skill.KNOWLEDGE, Source(name), vital=True)
        case.sick, case.pending = case.sick and not cured, case.pending and not cured
        ref.say("{} is {}.", fighter, "cured" if cured else "no better")
        return
    if isinstance(effect, Special) and effect.move is Move.PURGE_RADS:
        case.rads = max(case.rads - ref.roll(pool(effect.amount).roll(), Source(name), fighter), 0)
        ref.say("{} is down to {} rads.", fighter, case.rads)
        return
    if knack.origin is EffectOrigin.POWER:
        case.wards.pop(fighter.running, None)
        start_power(ref, battle, fighter, name)
        fighter.running = name
    _overdose(ref, victim, owner, name)
    rounds = _rounds(ref, effect.lasts, fighter)
    case.doses[name], case.wards[name] = case.time, case.time + rounds
    ref.say("It lasts for {}.", spell_time(rounds) if rounds < FOREVER else "good")
    if knack not in fighter.profile.knacks:
        fighter.profile = replace(fighter.profile, knacks=(*fighter.profile.knacks, knack))
    fighter.spent.append(name)


def _overdose(ref: Referee, victim: Victim, owner: Fighter, name: str) -> None:
    case = victim.case
    for knack, effect in owner.having(Move.OVERDOSE) if name in case.doses else ():
        if knack.source == name and case.time < case.doses[name] + _rounds(ref, effect.lasts, owner):
            ref.say("It is too soon after the last dose.")
            victim.triage(ref, extra("Overdose", int(effect.amount)))
