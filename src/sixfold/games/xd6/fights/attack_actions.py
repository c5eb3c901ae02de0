"""Attack actions: single, automatic and suppressive fire, and the extra attacks that can follow."""

from collections.abc import Iterable

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.catalogue.vocabulary import Move, Penalty, Situation
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.legal_actions import SUPPRESSED
from sixfold.games.xd6.fights.prompts import PASS, ExtraAttack
from sixfold.games.xd6.fights.state import ActionKind, FightAction, FightState
from sixfold.games.xd6.people.attack_dice import (
    PLAIN,
    RANGED,
    STRUCK,
    SUPPRESSIVE,
    SUPPRESSIVE_SHOTS,
    AttackManner,
    in_reach,
    manner_of,
)
from sixfold.games.xd6.people.attacks import attack, feed
from sixfold.games.xd6.people.costs import pay, usable
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.noise import count_bursts
from sixfold.games.xd6.terms import Skill

_FRENZY = "Frenzy"


def take_shot(ref: Referee, battle: FightState, actor: Fighter, action: FightAction) -> None:
    index, target = action.index or 0, battle.fighter(action.target)
    actor.in_hand, arm = index, actor.profile.arms[index]
    manner = manner_of(actor, arm, action.deed is ActionKind.AUTOMATIC)
    actor.this_round.append(STRUCK if arm.melee else RANGED)
    if action.deed is ActionKind.SUPPRESS:
        _suppress(ref, battle, actor, index, target)
        return
    strike(ref, battle, actor, target, index, manner)
    if action.deed is ActionKind.AUTOMATIC:
        if not target.up:
            extra_attack(ref, battle, actor, "Second burst", [index], manner)
        elif actor.able and actor.can_fire(arm, manner.shots):
            strike(ref, battle, actor, target, index, manner)
    if arm.one_handed:
        _off_hand(ref, battle, actor, index)


def strike(ref: Referee, battle: FightState, actor: Fighter, target: Fighter, index: int, manner: AttackManner) -> None:
    """Make an attack. If it puts a foe out, offer the extra attack of a Frenzy."""
    arm, limit = actor.profile.arms[index], actor.skill(Skill.COMBAT)
    if not attack(ref, battle, actor, target, arm, manner) or arm.power or actor.this_round.count(_FRENZY) >= limit:
        return
    if not arm.melee:
        hip = manner if any(name == _FRENZY for _, name, _ in manner.hindrances) else manner.hindered(_FRENZY)
        extra_attack(ref, battle, actor, _FRENZY, [index], hip)
    elif actor.spent.count(_FRENZY) < actor.skill(Skill.PHYSICAL):
        extra_attack(ref, battle, actor, _FRENZY, [index], PLAIN)


def extra_attack(
    ref: Referee, battle: FightState, actor: Fighter, why: str, arms: Iterable[int], manner: AttackManner
) -> bool:
    """Offer an attack that costs no action, if any foe is in reach. Returns whether it was made."""
    shots = [
        FightAction(ActionKind.ATTACK, index, foe.id)
        for index in arms
        if actor.able and actor.can_fire(arm := actor.profile.arms[index], manner.shots)
        for foe in battle.foes(actor)
        if in_reach(battle, actor, foe, arm)
    ]
    if not shots or (shot := ref.ask(actor.seat, ExtraAttack(battle, actor, why, shots, manner))) == PASS:
        return False
    index = shot.index or 0
    if why == _FRENZY:
        actor.this_round.append(_FRENZY)
        if actor.profile.arms[index].melee:
            actor.spent.append(_FRENZY)
    announce(ref, actor, why, "{} attacks again ({})." if battle.turns else "{} attacks first ({}).", why)
    strike(ref, battle, actor, battle.fighter(shot.target), index, manner)
    return True


def _off_hand(ref: Referee, battle: FightState, actor: Fighter, main: int) -> None:
    for knack, _ in actor.having(Move.TWO_WEAPONS):
        held = [
            index
            for index, arm in enumerate(actor.profile.arms)
            if arm.one_handed and (index != main or actor.stock.get(arm.weapon, 0) > 1)
        ]
        manner = PLAIN.hindered("Off hand", Penalty.OFF_HAND)
        if usable(battle, actor, knack) and extra_attack(ref, battle, actor, knack.source, held, manner):
            pay(ref, battle, actor, knack)


def _suppress(ref: Referee, battle: FightState, actor: Fighter, index: int, target: Fighter) -> None:
    arm = actor.profile.arms[index]
    actor.loaded[arm.weapon] -= SUPPRESSIVE_SHOTS
    count_bursts(battle, actor, arm, SUPPRESSIVE_SHOTS)
    if not actor.loaded[arm.weapon]:
        feed(actor, arm)
    actor.this_round.append(SUPPRESSED)
    actor.suppressing = target.spot, index
    actor.unflag(Situation.AIMED)
    ref.say("{} rakes the ground around {} with suppressive fire.", actor, target)
    for victim in [
        each for each in battle.everyone if each.spot == target.spot and each.up and not battle.shut_in(each)
    ]:
        attack(ref, battle, actor, victim, arm, SUPPRESSIVE)
        victim.unflag(Situation.AIMED)
        if victim.side != actor.side:
            battle.shaken.append(victim.id)
    if not actor.loaded[arm.weapon]:  # an empty weapon cannot keep the area under fire
        actor.suppressing = None
