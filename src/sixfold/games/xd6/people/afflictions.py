"""What attacks and abilities do besides damage: stunning, poison, mind control, glue and the rest."""

from collections.abc import Iterable

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.basics.triage import Injury, worst
from sixfold.games.xd6.catalogue.effects import Inflicts
from sixfold.games.xd6.catalogue.vocabulary import Activity, Cost, Hazard, Situation, State
from sixfold.games.xd6.people.advantage import proof_against
from sixfold.games.xd6.people.costs import by_chance, rounds_of
from sixfold.games.xd6.people.damage import fall, wound
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.person import POISONED_SKIN, WHOLE_FIGHT, Fate, Person
from sixfold.games.xd6.people.profiles import SourcedEffect
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.people.triage import triage_roll

_STOPPED_BY = {State.POISONED: Hazard.POISON, State.FATIGUED: Hazard.POISON, State.ENTRANCED: Hazard.MIND_POWERS}
_UNTIL_CURED = (State.PRONE, State.STUCK, State.GLUED, State.FATIGUED, State.POISONED, State.ENTRANCED, State.IMPLANTED)


def afflict(ref: Referee, setting: Setting, source: Person, target: Person, name: str, effect: Inflicts) -> None:
    """Put the target in the effect's state, unless it is immune or saves. A save may still leave the lesser state."""
    state, span = effect.state, effect.lasts
    if state in _STOPPED_BY and (ward := proof_against(setting, target, _STOPPED_BY[state])):
        announce(ref, target, "Immune", "{} is proof against {} ({}).", name, ward)
        return
    activity = Activity.RESIST_POISON if state is State.POISONED else None
    why, dice = Source(f"Resisting {name}"), extra(name, effect.save_dice)
    saves_now = effect.costs is not Cost.CONCENTRATION  # against concentration, the save comes a round later
    if (
        effect.save
        and saves_now
        and passes_throw(ref, setting, target, effect.save, why, activity=activity, dice=dice, vital=True)
    ):
        if effect.lesser is None:
            announce(ref, target, "Resists", "{} resists {}.", name)
            return
        state, span = effect.lesser, effect.lesser_lasts
    if target.up:
        ref.count_hit(target, name, source)
    if state is State.WOUNDED:
        wound(ref, setting, target)
    elif state is State.DEAD:
        fall(ref, target, Fate.DEAD)
    elif state is State.UNCONSCIOUS or effect.knocks_out:
        fall(ref, target, Fate.UNCONSCIOUS)
    elif effect.triage is not None:
        _poison(ref, setting, target, name, effect.triage)
    else:
        announce(ref, target, state.value.replace("-", " ").capitalize(), "{} is {} ({}).", state, name, major=True)
        if state is State.PRONE and span:
            target.states[State.STUNNED] = rounds_of(ref, span, source)
        timeless = state in _UNTIL_CURED or state is State.SHAKEN or not saves_now
        _enter(setting, source, target, state, WHOLE_FIGHT if timeless else rounds_of(ref, span, source))
        if not saves_now:
            source.running, source.running_for, source.running_on = name, WHOLE_FIGHT, target.id


def _poison(ref: Referee, setting: Setting, target: Person, name: str, dice: int) -> None:
    """Roll Triage now. A Severe Injury or worse ends the victim's fight (house)."""
    injury = triage_roll(ref, setting, target, extra(name, dice))
    target.states[State.POISONED] = WHOLE_FIGHT
    target.poisoning = worst(injury, target.poisoning)
    announce(ref, target, "Poisoned", "{} is poisoned ({}): {}.", name, injury, major=True)
    if injury not in (Injury.MODERATE, Injury.FLESH):
        fall(ref, target, Fate.DEAD if injury is Injury.DEATH else Fate.DOWN)


def break_charm(ref: Referee, setting: Setting, victim: Person) -> None:
    """A trance ends once whoever caused it has attacked, been hurt or left."""
    if State.ENTRANCED in victim.states and not any(
        each.up and each.charming == victim.id for each in setting.everyone
    ):
        del victim.states[State.ENTRANCED]
        announce(ref, victim, "Free", "{} is no longer entranced.")


def _enter(setting: Setting, source: Person, target: Person, state: State, rounds: int) -> None:
    target.unflag(Situation.AIMED)
    if state is State.SHAKEN:
        setting.shaken.append(target.id)
    elif state is State.STUMBLING:
        target.owed_actions += 1
    elif state is State.DRAGGED:
        setting.drag(target, source)
    else:
        if state is State.FATIGUED and state not in target.states:
            target.spent.append(POISONED_SKIN)
        target.states[state] = rounds
        if state is State.INCAPACITATED:  # the pain throws it to the ground
            target.states[State.PRONE] = WHOLE_FIGHT
        if state is State.ENTRANCED:
            source.charming = target.id
        if state is State.DOMINATED:
            target.side, target.master = source.side, source.seat
            target.stand_down()


def shake_off_delusion(ref: Referee, setting: Setting, victim: Person) -> None:
    """A delusion ends when the psion stops concentrating. After its first round, the victim has one throw to end it."""
    maker = next((f for f in setting.everyone if f.concentrating and f.running_on == victim.id), None)
    if maker and victim.states[State.DELUDED] == WHOLE_FIGHT:
        victim.states[State.DELUDED] -= 1
        effects = (knack.effect for knack in maker.knacks if knack.source == maker.running)
        save = next((effect.save for effect in effects if isinstance(effect, Inflicts)), None)
        if save and passes_throw(ref, setting, victim, save, Source(f"Resisting {maker.running}")):
            maker.end_power()
    if not (maker and maker.running):
        victim.states[State.DELUDED] = 1


def trigger_afflictions(
    ref: Referee,
    setting: Setting,
    source: Person,
    target: Person,
    knacks: Iterable[SourcedEffect],
    cause: Situation,
) -> None:
    """Afflict the target with every effect in `knacks` that is triggered by `cause`, such as a hit."""
    for knack in knacks:
        effect = knack.effect
        if isinstance(effect, Inflicts) and cause in effect.when and target.present and by_chance(ref, source, knack):
            afflict(ref, setting, source, target, knack.source, effect)
