"""Talents, powers, implants and drugs that a combatant chooses to use on its own turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.hero_points import HERO_POINT
from sixfold.games.xd6.catalogue.effects import Advantage, Bonus, Heals, Protects, Special
from sixfold.games.xd6.catalogue.vocabulary import Cost, Hazard, Move, Period, Situation, State, Who
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.movement import bands_within, place
from sixfold.games.xd6.fights.state import FARTHEST_FAR, ActionKind, FightAction, FighterTurn, FightState
from sixfold.games.xd6.people.costs import pay, rounds_of, start_dose, start_power, usable
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.person import NEXT_THROW, WHOLE_FIGHT, Fate, TemporaryEffect
from sixfold.games.xd6.people.profiles import EffectOrigin, SourcedEffect
from sixfold.games.xd6.people.throws import passes_throw, skill_throw
from sixfold.games.xd6.terms import Skill

_FIGHTING_HAZARDS = (Hazard.FATIGUE, Hazard.MIND_POWERS)
_THROUGH_NEXT_ROUND = 2  # how many of a foe's turns its weak point stays known


def takes_an_action(knack: SourcedEffect) -> bool:
    return knack.origin is EffectOrigin.POWER or knack.effect.costs in (Cost.ACTION, Cost.USED_UP)


def uses(battle: FightState, actor: Fighter) -> Iterator[FightAction]:
    """Every action by which the actor could use an effect now. A power with several effects is offered once."""
    offered: list[str] = []
    for index, knack in enumerate(actor.profile.knacks):
        if knack.source in offered or knack.source == actor.running or knack.effect.needs_referee:
            continue
        if (ways := _targets(battle, actor, knack)) and usable(battle, actor, knack):
            offered.append(knack.source)
            for way in ways:
                yield (
                    FightAction(ActionKind.USE, index, band=way)
                    if isinstance(way, int)
                    else FightAction(ActionKind.USE, index, way.id)
                )


def _targets(battle: FightState, actor: Fighter, knack: SourcedEffect) -> list[Fighter] | list[int]:
    """The fighters that an effect can be used on now or, for a teleport, the bands that it can reach."""
    effect, power = knack.effect, knack.origin is EffectOrigin.POWER
    match effect:
        case Special(move=Move.RAGE):
            return [actor] if actor.stamina < actor.profile.stamina and Situation.ENRAGED not in actor.flags else []
        case Special(move=Move.EXTRA_ACTIONS):
            return [actor] if effect.once_a is not Period.ROUND else []
        case Special(move=Move.EXTRA_MELEE):
            return [actor] if battle.engaged(actor) else []
        case Special(move=Move.SELF_REPAIR):
            return [actor] if actor.stamina < actor.profile.stamina else []
        case Special(move=Move.TELEPORT):
            return bands_within(actor, FARTHEST_FAR)
        case Special():
            return [actor] if effect.move is Move.RALLY or (power and effect.move is Move.UNSEEN) else []
        case Heals(to=Who.PATIENT):
            side = battle.team(actor.side).fighters
            return [each for each in side if each.wounds and each.present and each.band == actor.band]
        case Advantage(costs=Cost.ACTION, to=Who.ALLY):
            return [each for each in battle.standing(actor.side) if each is not actor]
        case Advantage(costs=Cost.ACTION):
            return battle.foes(actor)
        case Protects() if power or effect.costs is Cost.USED_UP:
            helps = any(hazard in effect.hazards for hazard in _FIGHTING_HAZARDS)
            return [actor] if helps and knack.source not in actor.active else []
    return [actor] if power and isinstance(effect, Advantage | Bonus) else []


def use(ref: Referee, battle: FightState, actor: Fighter, turn: FighterTurn, action: FightAction) -> None:
    """Use a talent, power or item.

    If it gives an extra melee attack, as Whirlwind does, the caller makes that attack.
    """
    knack = actor.profile.knacks[action.index or 0]
    effect, target = knack.effect, battle.fighter(action.target or actor.id)
    announce(ref, actor, knack.source, "{} uses {}." if target is actor else "{} uses {} on {}.", knack.source, target)
    pay(ref, battle, actor, knack)
    if knack.origin is EffectOrigin.POWER:
        start_power(ref, battle, actor, knack.source)
    match effect:
        case Special(move=Move.RAGE):
            actor.flag(Situation.ENRAGED)
        case Special(move=Move.RALLY):
            skill = effect.throw or Skill.SOCIAL
            made = skill_throw(battle, actor, skill, Source(knack.source)).margin(ref)
            battle.team(actor.side).group.rallied += made
            ref.say("{} makes {} for the side, until the fight ends.", actor, counted(made, HERO_POINT))
        case Special(move=Move.EXTRA_ACTIONS):
            turn.actions += int(effect.amount)
            expose(actor, knack)
        case Special(move=Move.SELF_REPAIR):
            actor.stamina = min(actor.stamina + int(effect.amount), actor.profile.stamina)
        case Special(move=Move.TELEPORT):
            place(actor, action.band, battle.new_spot())
            actor.states = {s: n for s, n in actor.states.items() if s not in (State.STUCK, State.GLUED)}
        case Protects(costs=Cost.USED_UP):
            start_dose(ref, actor, knack)
        case Heals():
            _heal(ref, target, effect.wounds)
        case Advantage() if effect.costs is Cost.ACTION or (effect.lasts and effect.lasts.unit is Period.ROLL):
            _grant_dice(ref, battle, actor, target, knack.source, effect)
        case _ if knack.origin is EffectOrigin.POWER:
            held = effect.costs is Cost.CONCENTRATION
            actor.running, actor.running_for = (
                knack.source,
                WHOLE_FIGHT if held else rounds_of(ref, effect.lasts, actor),
            )


def expose(fighter: Fighter, knack: SourcedEffect) -> None:
    if knack.effect.costs is Cost.HERO_POINT:
        fighter.flag(Situation.EXPOSED)


def _heal(ref: Referee, patient: Fighter, wounds: int) -> None:
    patient.wounds = max(patient.wounds - wounds, 0)
    patient.old_wounds = min(patient.old_wounds, patient.wounds)
    announce(ref, patient, "Healed", "{} heals a Wound.")
    if not patient.wounds and patient.fate is Fate.DOWN:
        patient.fate = Fate.FIGHTING
        ref.say("{} is back in the fight (house).", patient)


def _grant_dice(
    ref: Referee, battle: FightState, actor: Fighter, target: Fighter, source: str, effect: Advantage
) -> None:
    if effect.throw and not passes_throw(ref, battle, actor, effect.throw, Source(source), target=effect.target):
        ref.say("It does not work.")
    elif effect.to is Who.ALLIES:
        opening = Advantage(effect.dice, effect.on, to=Who.ATTACKERS)
        target.passing.append(TemporaryEffect(SourcedEffect(source, opening), _THROUGH_NEXT_ROUND))
    else:
        plain = replace(effect, to=Who.SELF, costs=None, throw=None, once_a=None)
        rounds = rounds_of(ref, effect.lasts, actor) if effect.lasts else NEXT_THROW
        target.passing.append(TemporaryEffect(SourcedEffect(source, plain), rounds))
