"""Protection from hazards: gear and implants that always work, and drugs and powers that must be taken."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Duration, Protects, Special
from sixfold.games.xd6.catalogue.vocabulary import Activity, Cost, Hazard, Move, Period, Who
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.hazards.perils import Air, Danger, Peril
from sixfold.games.xd6.hazards.victims import Victim
from sixfold.games.xd6.people.advantage import has_room
from sixfold.games.xd6.people.clock import FOREVER, roll_duration, spell_time
from sixfold.games.xd6.people.costs import overdose, pay, start_dose, start_power, usable
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.profiles import Body, EffectOrigin, SourcedEffect
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import Skill

_SUSPENDED = (Hazard.HUNGER, Hazard.THIRST, Hazard.SUFFOCATION)
_BY_AIR = {
    Air.THIN: (Hazard.THIN_AIR, Hazard.SUFFOCATION),
    Air.WATER: (Hazard.DROWNING, Hazard.SUFFOCATION),
    Air.CORROSIVE: (Hazard.CORROSION,),
}
_BY_DANGER = {
    Danger.FATIGUE: Hazard.FATIGUE,
    Danger.TOIL: Hazard.FATIGUE,
    Danger.SLEEPLESSNESS: Hazard.FATIGUE,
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
        bearable = effect.degrees is None or abs(peril.degrees or 0) <= abs(effect.degrees)
        return bearable and any(hazard in effect.hazards for hazard in hazards)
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
    return asleep or knack.origin is EffectOrigin.POWER or _shared_out(knack)


def _shared_out(knack: SourcedEffect) -> bool:
    return knack.effect.costs is Cost.USED_UP or knack.effect.charges > 0


def _halts_illness(knack: SourcedEffect) -> bool:
    """A coma halts an illness. A drug that only slows the body does not."""
    return isinstance(knack.effect, Special) and knack.effect.move is Move.SUSPEND and not _shared_out(knack)


def in_a_coma(fighter: Fighter) -> bool:
    return any(_halts_illness(knack) and knack.source in fighter.active for knack in fighter.profile.standing)


def wake(ref: Referee, fighter: Fighter) -> None:
    """End a coma. What caused it then starts to recharge."""
    for knack in fighter.profile.standing:
        if _halts_illness(knack) and (left := fighter.active.pop(knack.source, 0)):
            fighter.used[knack.source] = fighter.used.get(knack.source, left) - left
            ref.say("{} is woken from the coma.", fighter)


class Shelter(NamedTuple):
    """Something that protects a victim, for `rounds` in all. If it `burns` an item, each of those lasts `each`."""

    owner: Fighter
    knack: SourcedEffect
    rounds: int
    each: int


def constant_protection(ref: Referee, victim: Victim, peril: Peril, hazards: Sequence[Hazard]) -> list[Shelter]:
    """What protects the victim without being chosen, with whatever uses nothing up first. Their times add up."""
    fighter = victim.fighter
    if fighter.profile.body is Body.ROBOT and peril.hazard not in (Danger.FALL, Danger.FIRE):
        return [Shelter(fighter, SourcedEffect("being a robot", Protects(())), FOREVER, FOREVER)]
    party = victim.battle.comrades(fighter)
    shared = ((each, k) for each in party if each.up for k in each.knacks if k.effect.to is Who.ALLIES)
    own = ((fighter, knack) for knack in fighter.profile.standing if not _must_be_taken(knack))
    found = {
        knack.source: (owner, knack)
        for owner, knack in (*shared, *own)
        if _protects(knack, peril, hazards) and has_room(victim.battle, knack, fighter)
        if not knack.effect.burns or owner.stock.get(knack.effect.burns)
        if not (knack.effect.recharges and knack.source in owner.used)
    }
    shelters = []
    for owner, knack in sorted(
        found.values(), key=lambda each: (bool(each[1].effect.burns), bool(each[1].effect.recharges))
    ):
        effect, span = knack.effect, knack.effect.lasts
        if isinstance(effect, Special) and effect.move is Move.HOLD_BREATH:
            span = Duration(Period.MINUTE, effect.amount)
        each = roll_duration(ref, span, owner)
        count = owner.stock[effect.burns] if effect.burns else 1 if effect.holds else owner.stock.get(knack.source, 1)
        shelters.append(Shelter(owner, knack, each * max(count, 1), each))
    return shelters


def time_sheltered(shelters: Sequence[Shelter]) -> int:
    return min(sum(shelter.rounds for shelter in shelters), FOREVER)


def supplies_burned(shelters: Sequence[Shelter], rounds: int) -> Iterator[tuple[Fighter, str, int]]:
    """Whose items are used up in so many rounds, which, and how many."""
    for owner, knack, lasts, each in shelters:
        if knack.effect.burns and rounds > 0:
            yield owner, knack.effect.burns, -(-min(rounds, lasts) // each)
        rounds -= lasts


def start_recharging(ref: Referee, shelters: Sequence[Shelter], rounds: int) -> None:
    """Whatever was needed in so many rounds, and must recharge after use, starts to."""
    for owner, knack, lasts, _ in shelters:
        if knack.effect.recharges and rounds > 0:
            owner.used[knack.source] = roll_duration(ref, knack.effect.recharges, owner)
            ref.say("{}'s {} needs {} to recharge.", owner, knack.source, spell_time(owner.used[knack.source]))
        rounds -= lasts


def dose_protection(victim: Victim, peril: Peril, hazards: Sequence[Hazard]) -> int:
    """The rounds of protection left from drugs and powers that the victim has taken."""
    fighter = victim.fighter
    taken = (knack for knack in fighter.profile.knacks if _protects(knack, peril, hazards))
    return max((fighter.active.get(knack.source, 0) for knack in taken), default=0)


def remedies(
    victim: Victim, peril: Peril, rulebook: Rulebook, exposed: bool
) -> Iterator[tuple[Fighter, SourcedEffect]]:
    """What could be taken now, and whose it is. The party shares its drugs and food."""
    battle, fighter, case = victim
    hazards = hazards_of(peril, rulebook) if exposed else []
    ailing = (case.sick or case.pending) and peril.pathogen and not peril.germ(rulebook).tailored
    offered = set(fighter.active)
    for owner in (fighter, *victim.carers):
        for knack in owner.profile.knacks:
            effect, move = knack.effect, getattr(knack.effect, "move", None)
            at_hand = _shared_out(knack) or (owner is fighter and fighter.up and _must_be_taken(knack))
            bracing = victim.fatigued and peril.hazard is not Danger.REST and isinstance(effect, Protects)
            useful = (
                (exposed and _protects(knack, peril, hazards))
                or (bracing and _protects(knack, peril, [Hazard.FATIGUE]))
                or (move is Move.CURE and ailing)
                or (_halts_illness(knack) and peril.pathogen and (case.sick or case.pending))
                or (move is Move.PURGE_RADS and fighter.rads and (not exposed or peril.hazard is Danger.REST))
            )
            spent = _halts_illness(knack) and not effect.recharges and knack.source in fighter.doses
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
    if isinstance(effect, Special) and effect.move is Move.CURE:
        doctor, skill = physician(victim), effect.throw or Skill.KNOWLEDGE
        cured = passes_throw(ref, battle, doctor, skill, Source(name), activity=Activity.MEDICINE, vital=True)
        case.sick, case.pending = case.sick and not cured, case.pending and not cured
        ref.say("{} is {}.", fighter, "cured" if cured else "no better")
        return
    if isinstance(effect, Special) and effect.move is Move.PURGE_RADS:
        fighter.rads = max(fighter.rads - ref.roll(pool(effect.amount).roll(), Source(name), fighter), 0)
        ref.say("{} is down to {} rads.", fighter, fighter.rads)
        return
    if knack.origin is EffectOrigin.POWER:
        fighter.active.pop(fighter.running, None)
        start_power(ref, battle, fighter, name)
        fighter.running = name
    if (risk := overdose(owner, fighter, name)) is not None:
        ref.say("It is too soon after the last dose.")
        victim.triage(ref, extra("Overdose", risk))
    rounds = start_dose(ref, fighter, knack)
    ref.say("It lasts for {}.", spell_time(rounds) if rounds < FOREVER else "good")
