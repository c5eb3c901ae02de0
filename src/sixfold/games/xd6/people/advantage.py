"""The advantage dice that a person brings to a roll, and what protects them."""

from collections.abc import Collection, Iterable, Sequence

from sixfold.engine.rules.referee import Modifier
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.catalogue.effects import Advantage, Offset, Protects, Topic
from sixfold.games.xd6.catalogue.vocabulary import Activity, Hazard, Penalty, Reach, Situation, State, Who
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import EffectOrigin, SourcedEffect
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.terms import Skill

Hindrance = tuple[Penalty | None, str, int]  # what may cancel it, its name, and how many dice it takes


def all_hold(needs: Iterable[Situation], situations: Collection[Situation]) -> bool:
    return all(need in situations for need in needs)


def own_dice(
    knacks: Iterable[SourcedEffect], skill: Skill | None, activity: Topic, situations: Collection[Situation]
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
    owner: Person, to: Who, activity: Activity, situations: Collection[Situation] = ()
) -> list[Modifier]:
    """The dice that a person's effects add to others' rolls: those of its attackers, or of its patients."""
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
    by_item: dict[tuple[str, tuple[Penalty, ...]], tuple[str, Offset]] = {}
    for knack in knacks:
        if isinstance(effect := knack.effect, Offset) and all_hold(effect.when, situations):
            by_item.setdefault((effect.like or knack.source, effect.penalties), (knack.source, effect))
    offsets = list(by_item.values())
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


def bodily_hindrances(setting: Setting, person: Person, skill: Skill) -> list[Hindrance]:
    hindrances: list[Hindrance] = []
    if (unskilled := person.profile.unskilled.get(skill)) and not person.skill(skill):
        hindrances.append((None, "Unskilled", -unskilled))
    if State.FATIGUED in person.states and not proof_against(setting, person, Hazard.FATIGUE):
        hindrances.append((Penalty.FATIGUE, "Fatigue", 1))
    if setting.field.water and skill in (Skill.COMBAT, Skill.PHYSICAL):
        hindrances.append((Penalty.WATER, "In water (house)", 1))
    return hindrances


def throw_dice(
    setting: Setting,
    person: Person,
    skill: Skill,
    activity: Topic = None,
    hindrances: Sequence[Hindrance] = (),
    situations: Sequence[Situation] = (),
) -> list[Modifier]:
    now, knacks = [*setting.field.situations, *person.flags, *situations], person.dice_knacks
    if knacks and setting.smoke_between(person, person):
        now.append(Situation.SMOKE)
    against = [*hindrances, *bodily_hindrances(setting, person, skill)]
    return own_dice(knacks, skill, activity, now) + penalty_dice(against, knacks, now)


def proof_against(setting: Setting, person: Person, *hazards: Hazard) -> str:
    """The name of what protects the person from any of these hazards, or "". It may be a nearby comrade's."""
    for owner in setting.comrades(person):
        own = owner.id == person.id
        for knack in person.knacks if own else owner.knacks if owner.up else ():
            effect = knack.effect
            if isinstance(effect, Protects) and any(hazard in effect.hazards for hazard in hazards):
                shared = effect.to is Who.ALLIES and setting.reach(owner, person) in (Reach.CLOSE, Reach.NEAR)
                in_force = not effect.costs or knack.source in person.active
                if in_force and (own or shared) and has_room(setting, knack, person):
                    return knack.source
    return ""


def has_room(setting: Setting, knack: SourcedEffect, person: Person) -> bool:
    """Whether an item that holds only so many has a place for the person. Its owners come first, then the rest."""
    if not knack.effect.holds:
        return True
    party = setting.comrades(person)
    owned = {each.id: each.stock.get(knack.source, 1) for each in party if knack in each.knacks}
    queue = sorted((each.id for each in party if each.present), key=lambda id: id not in owned)
    return person.id in queue[: knack.effect.holds * sum(owned.values())]
