"""The advantage dice that a combatant brings to a roll, and the throws that it makes with them."""

from collections.abc import Collection, Iterable, Sequence

from sixfold.engine.rules.referee import Modifier, Modifiers, Reason, Referee
from sixfold.games.xd6.basics.hero_points import heroic_throw
from sixfold.games.xd6.basics.throws import TARGET, extra
from sixfold.games.xd6.catalogue.effects import Advantage, Offset, Protects
from sixfold.games.xd6.catalogue.vocabulary import Activity, Hazard, Penalty, Situation, State, Who
from sixfold.games.xd6.fights.fighters import NEXT_THROW, Fighter
from sixfold.games.xd6.fights.profiles import EffectOrigin, SourcedEffect
from sixfold.games.xd6.fights.state import FightState
from sixfold.games.xd6.terms import Skill

Hindrance = tuple[Penalty | None, str, int]  # what may cancel it, its name, and how many dice it takes


def all_hold(needs: Iterable[Situation], situations: Collection[Situation]) -> bool:
    return all(need in situations for need in needs)


def own_dice(
    knacks: Iterable[SourcedEffect], skill: Skill | None, activity: Activity | None, situations: Collection[Situation]
) -> list[Modifier]:
    dice: list[Modifier] = []
    archetype = skill is Skill.COMBAT
    for knack in knacks:
        if isinstance(knack.effect, Advantage) and knack.effect.applies(skill, activity, situations):
            if knack.origin is EffectOrigin.ARCHETYPE:
                if archetype:
                    continue
                archetype = True
            if all(die.name != knack.source for die in dice):
                dice.append(Modifier(knack.source, knack.effect.dice, "D"))
    return dice


def dice_for_others(
    owner: Fighter, to: Who, activity: Activity, situations: Collection[Situation] = ()
) -> list[Modifier]:
    """The dice that a fighter's effects add to others' rolls: those of its attackers, or of its patients."""
    return [
        Modifier(knack.source, effect.dice, "D")
        for knack in owner.dice_knacks
        if isinstance(effect := knack.effect, Advantage)
        and effect.to is to
        and activity in effect.on
        and all_hold(effect.when, [*situations, *owner.flags])
    ]


def penalty_dice(
    hindrances: Sequence[Hindrance], knacks: Iterable[SourcedEffect], situations: Collection[Situation]
) -> list[Modifier]:
    """The disadvantage dice for `hindrances`, then the dice that effects give back. Only one gun sight counts."""
    dice = [Modifier(name, -count, "D") for _, name, count in hindrances]
    if not dice:
        return dice
    left = [count for _, _, count in hindrances]
    offsets = [
        (k.source, k.effect) for k in knacks if isinstance(k.effect, Offset) and all_hold(k.effect.when, situations)
    ]
    for source, offset in offsets:
        budget = offset.dice
        for index, (penalty, _, _) in enumerate(hindrances):
            if penalty in offset.penalties:
                cancelled = min(budget, left[index])
                budget, left[index] = budget - cancelled, left[index] - cancelled
        dice += extra(source, offset.dice - budget)
    sights = [(source, offset.dice) for source, offset in offsets if Penalty.ANY_RANGED in offset.penalties]
    if sights and Situation.RANGED in situations:
        dice += extra(sights[0][0], min(sights[0][1], sum(left)))
    return dice


def bodily_hindrances(battle: FightState, fighter: Fighter, skill: Skill) -> list[Hindrance]:
    hindrances: list[Hindrance] = []
    if unskilled := fighter.profile.unskilled.get(skill):
        hindrances.append((None, "Unskilled", -unskilled))
    if State.FATIGUED in fighter.states and not proof_against(battle, fighter, Hazard.FATIGUE):
        hindrances.append((Penalty.FATIGUE, "Fatigue", 1))
    if battle.field.water and skill in (Skill.COMBAT, Skill.PHYSICAL):
        hindrances.append((Penalty.WATER, "In water (house)", 1))
    return hindrances


def throw_dice(
    battle: FightState,
    fighter: Fighter,
    skill: Skill,
    activity: Activity | None = None,
    hindrances: Sequence[Hindrance] = (),
    situations: Sequence[Situation] = (),
) -> list[Modifier]:
    now, knacks = [*battle.field.situations, *fighter.flags, *situations], fighter.dice_knacks
    against = [*hindrances, *bodily_hindrances(battle, fighter, skill)]
    return own_dice(knacks, skill, activity, now) + penalty_dice(against, knacks, now)


def use_up_throw_dice(fighter: Fighter) -> None:
    """Remove the temporary effects that were good for one throw only."""
    if fighter.passing:
        fighter.passing = [each for each in fighter.passing if each.rounds != NEXT_THROW]


def passes_throw(
    ref: Referee,
    battle: FightState,
    fighter: Fighter,
    skill: Skill,
    why: Reason,
    *,
    activity: Activity | None = None,
    dice: Modifiers = (),
    hindrances: Sequence[Hindrance] = (),
    target: int = TARGET,
    vital: bool = False,
) -> bool:
    """Throw a skill, with every die that applies and any Hero Point reroll. Returns whether it succeeds."""
    dice = [*dice, *throw_dice(battle, fighter, skill, activity, hindrances)]
    use_up_throw_dice(fighter)
    return heroic_throw(ref, fighter.skill(skill), why, battle.purse(fighter), dice, target, vital)


def proof_against(battle: FightState, fighter: Fighter, *hazards: Hazard) -> str:
    """The name of what protects the fighter from any of these hazards, or "". It may be a nearby comrade's."""
    for owner in battle.team(fighter.side).fighters:
        own = owner.id == fighter.id
        for knack in fighter.knacks if own else owner.knacks if owner.up else ():
            effect = knack.effect
            if isinstance(effect, Protects) and any(hazard in effect.hazards for hazard in hazards):
                usable = not effect.costs or knack.source in fighter.spent
                if usable and (own or (effect.to is Who.ALLIES and abs(owner.band - fighter.band) <= 1)):
                    return knack.source
    return ""
