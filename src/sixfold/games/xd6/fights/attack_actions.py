"""Attack actions: single, automatic and suppressive fire, and the extra attacks that can follow."""

from collections.abc import Iterable

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.catalogue.vocabulary import Move, Situation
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
from sixfold.games.xd6.people.extra_attacks import (
    FRENZY,
    FROM_THE_HIP,
    OFF_HAND,
    SECOND_BURST,
    count_frenzy,
    fits_off_hand,
    may_frenzy,
)
from sixfold.games.xd6.people.noise import count_bursts, silencers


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
        others = any(foe is not target and in_reach(battle, actor, foe, arm) for foe in battle.foes(actor))
        if others or silencers(arm) or not target.up:  # otherwise there is nothing to choose
            extra_attack(ref, battle, actor, SECOND_BURST, [index], manner, target.id)
        elif actor.able and actor.can_fire(arm, manner.shots):
            strike(ref, battle, actor, target, index, manner)
    if arm.one_handed:
        _off_hand(ref, battle, actor, index)


def strike(ref: Referee, battle: FightState, actor: Fighter, target: Fighter, index: int, manner: AttackManner) -> None:
    """Make an attack. If it puts a foe out, offer the extra attack of a Frenzy."""
    arm = actor.profile.arms[index]
    if attack(ref, battle, actor, target, arm, manner) and may_frenzy(actor, arm):
        hip = manner if FROM_THE_HIP in manner.hindrances else manner.hindered(FRENZY)
        extra_attack(ref, battle, actor, FRENZY, [index], PLAIN if arm.melee else hip)


def extra_attack(
    ref: Referee,
    battle: FightState,
    actor: Fighter,
    why: str,
    arms: Iterable[int],
    manner: AttackManner,
    usual: str = "",
) -> bool:
    """Offer an attack that costs no action, if any foe is in reach. Returns whether it was made."""
    shots = [
        FightAction(ActionKind.ATTACK, index, foe.id)
        for index in arms
        if actor.able and actor.can_fire(arm := actor.profile.arms[index], manner.shots)
        for foe in battle.foes(actor)
        if in_reach(battle, actor, foe, arm)
    ]
    if not shots or (shot := ref.ask(actor.seat, ExtraAttack(battle, actor, why, shots, manner, usual))) == PASS:
        return False
    index = shot.index or 0
    if why == FRENZY:
        count_frenzy(actor, actor.profile.arms[index])
    announce(ref, actor, why, "{} attacks again ({})." if battle.turns else "{} attacks first ({}).", why)
    strike(ref, battle, actor, battle.fighter(shot.target), index, manner)
    return True


def _off_hand(ref: Referee, battle: FightState, actor: Fighter, main: int) -> None:
    for knack, _ in actor.having(Move.TWO_WEAPONS):
        arms = actor.profile.arms
        held = [index for index, arm in enumerate(arms) if fits_off_hand(actor, arm, arms[main])]
        manner = AttackManner((OFF_HAND,))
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
