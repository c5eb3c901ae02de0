"""What follows a fight besides Triage: old wounds, antidotes, fast healing and a creature's egg."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.dice.rolls import total
from sixfold.engine.rules.prompts import Odds, Option, YesOrNo
from sixfold.engine.rules.referee import Modifiers, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import Difficulty, chance, extra, net_dice
from sixfold.games.xd6.basics.triage import REOPENING, Injury, Prognosis, prognosis, recovery_days, roll_triage, worse
from sixfold.games.xd6.catalogue.effects import Heals
from sixfold.games.xd6.catalogue.vocabulary import Cost, Move, State, Who
from sixfold.games.xd6.fights.advantage import passes_throw, throw_dice
from sixfold.games.xd6.fights.costs import UseEffect, offer_move, pay, start_power, usable
from sixfold.games.xd6.fights.events import announce
from sixfold.games.xd6.fights.fighters import Fighter, FighterFate
from sixfold.games.xd6.fights.odds import throw_odds
from sixfold.games.xd6.fights.profiles import Body, EffectOrigin, SourcedEffect
from sixfold.games.xd6.fights.state import FightState
from sixfold.games.xd6.terms import Skill

_SURGERY = Source("Cutting out the egg")
_HATCHING = Source("Days until the egg hatches")


def record_prognosis(ref: Referee, patient: Fighter, found: Prognosis) -> None:
    announce(ref, patient, found.injury.label, "{}: {}.", found)
    patient.prognosis = worse(patient.prognosis, found)
    if found.injury is Injury.DEATH:
        patient.fate = FighterFate.DEAD


def _triage_at(ref: Referee, battle: FightState, patient: Fighter, dice: Modifiers) -> None:
    purse = battle.purse(patient)
    record_prognosis(ref, patient, prognosis(ref, roll_triage(ref, purse, dice), purse, patient.skill(Skill.PHYSICAL)))


def reopen_wounds(ref: Referee, battle: FightState, fighter: Fighter) -> None:
    """Someone who fought while still recovering throws Physical, or adds the recovery time again."""
    old = fighter.prognosis
    if old and old.days and fighter.fate is not FighterFate.DEAD:
        if passes_throw(ref, battle, fighter, Skill.PHYSICAL, REOPENING):
            ref.say("{}'s old wounds hold.", fighter)
        else:
            fighter.prognosis = replace(old, days=old.days + recovery_days(ref, old.injury, fighter))
            announce(ref, fighter, "Reopened", "{}'s wounds reopen: {}.", fighter.prognosis)


def cure_poison(ref: Referee, battle: FightState, patient: Fighter, carers: Sequence[Fighter]) -> None:
    for carer in carers if patient.fate is not FighterFate.DEAD else ():
        while State.POISONED in patient.states and (
            drug := offer_move(ref, battle, carer, Move.CURE, "{} is poisoned. Does {} try a cure?", patient, carer)
        ):
            if passes_throw(ref, battle, carer, drug.effect.throw or Skill.KNOWLEDGE, Source(drug.source), vital=True):
                del patient.states[State.POISONED]
                announce(ref, patient, "Cured", "{} is cured of the poison ({}).", drug.source)
            else:
                ref.say("The {} does not work.", drug.source)


def speed_healing(ref: Referee, battle: FightState, patient: Fighter, carers: Sequence[Fighter]) -> None:
    """Offer the powers, devices and drugs that heal Wounds. A patient with no Wounds left needs no recovery time."""
    doses = 0
    for healer in (*carers, *([patient] if all(carer is not patient for carer in carers) else [])):
        for knack in filter(_heals, healer.profile.knacks if healer.present or healer is patient else ()):
            drug = knack.effect.costs is Cost.USED_UP
            while patient.wounds and patient.fate is not FighterFate.DEAD and usable(battle, healer, knack):
                risky = drug and doses > 0
                question = "Does {} use {} on {}?" + (" A second dose means Triage again." if risky else "")
                prompt = UseEffect(healer.id, knack, question, (healer, knack.source, patient), wise=not risky)
                if not (
                    (drug or (healer in carers and healer.fate is not FighterFate.FLED))
                    and ref.ask(healer.seat, prompt)
                ):
                    break
                doses += drug
                _heal(ref, battle, healer, patient, knack)
                for source, overdose in healer.having(Move.OVERDOSE) if risky else ():
                    if source.source == knack.source:
                        _triage_at(ref, battle, patient, extra("Overdose", int(overdose.amount)))


def _heals(knack: SourcedEffect) -> bool:
    effect = knack.effect
    return isinstance(effect, Heals) and (
        effect.costs is Cost.USED_UP or (effect.to is Who.PATIENT and not effect.costs)
    )


def _heal(ref: Referee, battle: FightState, healer: Fighter, patient: Fighter, knack: SourcedEffect) -> None:
    pay(ref, battle, healer, knack)
    if knack.origin is EffectOrigin.POWER:
        start_power(ref, battle, healer, knack.source)
    patient.wounds -= 1
    announce(ref, patient, "Healed", "{} heals a Wound ({}).", knack.source)
    if patient.prognosis and not patient.wounds:
        patient.prognosis = replace(patient.prognosis, days=0)


class Operate(YesOrNo, tag="Operate"):
    surgeon: Fighter
    patient: Fighter
    net: int

    def question(self) -> str:
        return f"{self.patient.name} carries an egg. Does {self.surgeon.name} operate?"

    def option(self, choice: bool) -> Option:
        odds = Odds("Knowledge throw", lambda: throw_odds(chance(self.surgeon.skill(Skill.KNOWLEDGE), self.net)))
        return (
            Option("Operate", "Failure means Triage at -2D", odds=odds) if choice else Option("Wait", "Triage at -1D")
        )


def deal_with_egg(ref: Referee, battle: FightState, host: Fighter, carers: Sequence[Fighter]) -> None:
    del host.states[State.IMPLANTED]
    if host.profile.body is not Body.PERSON:
        return
    surgeon = max((c for c in carers if c is not host), key=lambda c: c.skill(Skill.KNOWLEDGE), default=None)
    hard = Difficulty.DIFFICULT.modifiers
    net = net_dice([*hard, *throw_dice(battle, surgeon, Skill.KNOWLEDGE)]) if surgeon else 0
    if not (surgeon and ref.ask(surgeon.seat, Operate(surgeon, host, net))):
        ref.say("The egg in {} hatches after {} days.", host, ref.roll(total(6), _HATCHING, host))
        _triage_at(ref, battle, host, extra("Hatching", -1))
    elif passes_throw(ref, battle, surgeon, Skill.KNOWLEDGE, _SURGERY, dice=hard, vital=True):
        announce(ref, host, "Cured", "{} is rid of the egg.")
    else:
        _triage_at(ref, battle, host, extra("Botched surgery", -2))
