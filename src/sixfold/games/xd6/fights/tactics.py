"""The regular bot: it weighs each attack by its expected effect, and otherwise seeks cover or a better range."""

from collections.abc import Iterator
from functools import cache

from sixfold.games.xd6.basics.hero_points import HERO_POINT, PLAN_DIE
from sixfold.games.xd6.basics.throws import chance, net_dice
from sixfold.games.xd6.catalogue.effects import Advantage, Bonus, Heals, Special
from sixfold.games.xd6.catalogue.equipment import RangeClass
from sixfold.games.xd6.catalogue.vocabulary import Move, Reach, Situation, Stat, State
from sixfold.games.xd6.fights.abilities import uses
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.handlers import advised_handling
from sixfold.games.xd6.fights.heights import can_close_with, may_move
from sixfold.games.xd6.fights.legal_actions import DOUSING, attacks_on, can_reload
from sixfold.games.xd6.fights.movement import pace
from sixfold.games.xd6.fights.opening import ChooseRange
from sixfold.games.xd6.fights.prompts import PASS, ChooseAction, ExtraAttack
from sixfold.games.xd6.fights.state import ActionKind, FightAction, FightState, reach
from sixfold.games.xd6.people.attack_dice import AttackManner, attack_dice, manner_of
from sixfold.games.xd6.people.attacks import caught_in_blast
from sixfold.games.xd6.people.estimates import worth_of_hit
from sixfold.games.xd6.people.profiles import EffectOrigin
from sixfold.games.xd6.terms import Skill

_TARGETS_WEIGHED = 2
POOR_SHOT = 0.04  # the share of a foe that one attack is expected to remove
_SPARE_POINTS = 3


@cache
def hit_chance(skill: int, net: int) -> float:
    return float(chance(skill, net))


def worth_of_shot(battle: FightState, actor: Fighter, shot: FightAction, manner: AttackManner, more: int = 0) -> float:
    arm, target = actor.profile.arms[shot.index or 0], battle.fighter(shot.target)
    caught = [each for each in caught_in_blast(battle, target, arm) if each.up] or [target]
    worth = sum(worth_of_hit(battle, each, arm) * (-2 if each.side == actor.side else 1) for each in caught)
    if worth <= 0 or not arm.rolls_to_hit:
        return worth
    hits = hit_chance(actor.skill(Skill.COMBAT), net_dice(attack_dice(battle, actor, target, arm, manner)) + more)
    return worth * hits * (2 if shot.deed is ActionKind.AUTOMATIC else 1)


def shots_at(battle: FightState, actor: Fighter, foes: list[Fighter]) -> Iterator[tuple[float, FightAction]]:
    for index, arm in enumerate(actor.profile.arms):
        for shot in attacks_on(battle, actor, index, foes):
            if shot.deed is not ActionKind.SUPPRESS:
                yield worth_of_shot(battle, actor, shot, manner_of(actor, arm, shot.deed is ActionKind.AUTOMATIC)), shot


def nearest_first(battle: FightState, actor: Fighter) -> list[Fighter]:
    """The actor's foes, with any that are shut in a vehicle last."""
    if actor.command and (ordered := battle.fighter(actor.command.target)).up:
        return [ordered]
    return sorted(
        battle.foes(actor),
        key=lambda f: (battle.shut_in(f), f.spot != actor.spot, abs(f.band - actor.band), f.cover, f.stamina),
    )


def best_shot(battle: FightState, actor: Fighter, foes: list[Fighter]) -> tuple[float, FightAction]:
    return max(shots_at(battle, actor, foes[:_TARGETS_WEIGHED]), key=lambda pair: pair[0], default=(0, PASS))


def choose_action(prompt: ChooseAction) -> FightAction:
    battle, actor, actions = prompt.battle, prompt.actor, prompt.turn.actions
    if actor.burning and actions >= DOUSING:
        return FightAction(ActionKind.DOUSE, target=actor.id)
    if knack := next((action for action in uses(battle, actor) if _worth_using(battle, actor, action)), None):
        return knack
    if handling := advised_handling(battle, actor):
        return handling
    foes = nearest_first(battle, actor)
    worth, shot = best_shot(battle, actor, foes)
    nearest, arms = foes[0], actor.profile.arms
    for arm in arms:
        if actor.packed(arm.weapon) and worth_of_hit(battle, nearest, arm) > 2 * worth:
            return FightAction(ActionKind.FETCH, actor.profile.packed.index(arm.weapon))
    if nearest.spot != actor.spot:
        for index, arm in enumerate(arms):
            empty = arm.magazine and not actor.loaded[arm.weapon]
            if empty and can_reload(actor, arm, actions) and worth_of_hit(battle, nearest, arm) > worth:
                return FightAction(ActionKind.RELOAD, index)
        if (closer := _closer(battle, actor, nearest, worth)) is not None:
            return closer
        if actor.band in battle.field.cover and not actor.cover and Situation.ALOFT not in actor.flags:
            return FightAction(ActionKind.COVER)
    if worth <= 0:
        return PASS
    return preparation(battle, actor, shot, worth, actions) or shot


def _closer(battle: FightState, actor: Fighter, foe: Fighter, worth: float) -> FightAction | None:
    """A step towards a foe, if the weapons that need it promise much more than the best shot from here."""
    if actor.riding or battle.shut_in(foe):
        return None
    gap = abs(foe.band - actor.band)
    short = (RangeClass.MELEE,) if reach(actor, foe) is Reach.NEAR else (RangeClass.MELEE, RangeClass.HANDGUN, None)
    arms = [a for a in actor.profile.arms if actor.can_fire(a) and (a.range in short or (gap > 1 and not worth))]
    promise = max((worth_of_hit(battle, foe, arm) for arm in arms), default=0) * hit_chance(
        actor.skill(Skill.COMBAT), 0
    )
    if promise <= (worth * (1 + gap / pace(battle, actor)) if worth > POOR_SHOT else worth):
        return None
    if State.PRONE in actor.states and actor.profile.mobile:
        return FightAction(ActionKind.STAND)
    if not (may_move(battle, actor) and can_close_with(battle, actor, foe)):
        return None
    if gap <= pace(battle, actor):
        return FightAction(ActionKind.CHARGE, target=foe.id)
    return FightAction(ActionKind.MOVE, band=actor.band + pace(battle, actor) * (1 if foe.band > actor.band else -1))


def preparation(
    battle: FightState, actor: Fighter, shot: FightAction, worth: float, actions: int
) -> FightAction | None:
    arm, boosts = actor.profile.arms[shot.index or 0], [each.knack.source for each in actor.passing]
    if not arm.rolls_to_hit:
        return None
    if actions > 1 and not arm.melee and shot.deed is ActionKind.ATTACK and Situation.AIMED not in actor.flags:
        aimed, hasty = (worth_of_shot(battle, actor, shot, manner_of(actor, arm, False), more) for more in (1, -1))
        if aimed > worth + hasty * (not arm.needs):
            return FightAction(ActionKind.AIM)
    if battle.team(actor.side).group.plan and PLAN_DIE not in boosts:
        return FightAction(ActionKind.PLAN_DIE)
    return (
        FightAction(ActionKind.HERO_DIE)
        if battle.purse(actor).points > _SPARE_POINTS and HERO_POINT not in boosts
        else None
    )


def _worth_using(battle: FightState, actor: Fighter, action: FightAction) -> bool:
    knack = actor.profile.knacks[action.index or 0]
    idle = knack.origin is EffectOrigin.POWER and not actor.running
    match knack.effect:
        case Special(move=Move.RAGE):
            return bool(battle.engaged(actor))
        case Special(move=Move.EXTRA_ACTIONS | Move.EXTRA_MELEE):
            return bool(knack.effect.once_a) or battle.purse(actor).points > _SPARE_POINTS
        case Special(move=Move.RALLY):
            return battle.round == 1 and actor.skill(Skill.SOCIAL) > 1 and not battle.purse(actor).points
        case Special(move=Move.UNSEEN):
            return idle and any(abs(foe.band - actor.band) <= 1 for foe in battle.foes(actor))
        case Special(move=Move.ANIMATE):
            return True
        case Heals():
            return not battle.fighter(action.target).up
        case Bonus(stat=Stat.PROTECTION, at_least=armor):
            return idle and armor > actor.profile.armor
        case Advantage():
            return idle and not knack.effect.once_a and bool(battle.engaged(actor))
    return False


def choose_extra(prompt: ExtraAttack) -> FightAction:
    worths = [(worth_of_shot(prompt.battle, prompt.actor, shot, prompt.manner), shot) for shot in prompt.shots]
    worth, shot = max(worths, key=lambda pair: pair[0])
    return shot if worth > 0 else PASS


def choose_range(prompt: ChooseRange) -> Reach:
    fighters = prompt.team.fighters
    long_arms = sum(any(arm.range in (RangeClass.RIFLE, RangeClass.HEAVY) for arm in f.profile.arms) for f in fighters)
    return Reach.FAR if 2 * long_arms > len(fighters) else Reach.NEAR
