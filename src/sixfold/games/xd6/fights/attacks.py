"""One attack roll and all that it sets off: ammunition, blasts, scatter, smoke and bodyguards."""

from enum import IntEnum
from functools import cache

from sixfold.dice.rolls import Dice
from sixfold.dice.stream import Faces
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Stroke
from sixfold.games.xd6.basics.hero_points import heroic_roll, opposed_roll
from sixfold.games.xd6.basics.throws import TARGET, advantage, extra, net_dice
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Advantage, Strike
from sixfold.games.xd6.catalogue.vocabulary import Move, Situation, State
from sixfold.games.xd6.fights.advantage import all_hold, passes_throw, use_up_throw_dice
from sixfold.games.xd6.fights.afflictions import trigger_afflictions
from sixfold.games.xd6.fights.attack_dice import PARRIED, PLAIN, AttackManner, attack_dice, in_reach, parries
from sixfold.games.xd6.fights.costs import by_chance, offer_move, rounds_of, start_power
from sixfold.games.xd6.fights.damage import damage_to_fell, protection, take_damage
from sixfold.games.xd6.fights.events import announce, announce_stroke
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.hits import DAMAGE, resolve_hit
from sixfold.games.xd6.fights.profiles import AttackMode, Tier
from sixfold.games.xd6.fights.state import FightState
from sixfold.games.xd6.terms import Skill

ATTACK = Source("Attack")


class HitRoll(IntEnum):
    MISS = 0
    HIT = 1
    NATURAL_12 = 2


@cache
def to_hit(skill: int, net: int) -> Dice[HitRoll]:
    kept = advantage(2, net)

    def read(faces: Faces) -> HitRoll:
        rolled = kept.read(faces)
        return HitRoll.NATURAL_12 if rolled == 12 else HitRoll(rolled + skill >= TARGET)

    label = f"{advantage(2, net, skill).label}, needing {TARGET}"
    return Dice(kept.count, read, label, lambda aim: "hit" if aim else "miss")


def attack(
    ref: Referee, battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode, manner: AttackManner = PLAIN
) -> int:
    """Make one attack and resolve all that follows. Returns how many foes it put out of the fight."""
    foes = battle.foes(attacker)
    _expend(ref, battle, attacker, arm, manner)
    bystanders = [
        f for f in battle.everyone if f.spot == target.spot and f.up and f is not target and f is not attacker
    ]
    scattered = bystanders if arm.sprays and manner.skilled else []
    grips = isinstance(arm.special, Strike) and arm.special.lasts and arm.power
    if grips and arm.special:
        attacker.running, attacker.running_on = arm.power, target.id
        attacker.running_for = rounds_of(ref, arm.special.lasts, attacker)
    for victim in (target, *scattered):
        if aim := _roll(ref, battle, attacker, victim, arm, manner):
            _apply_hit(ref, battle, attacker, victim, arm, aim)
    attacker.unflag(Situation.AIMED, Situation.FIRST_ATTACK, Situation.UNREVEALED)
    if any(knack.source == attacker.running for knack, _ in attacker.having(Move.UNSEEN)):
        attacker.end_power()
    if arm.damage:
        target.states.pop(State.ENTRANCED, None)
    return sum(not foe.up for foe in foes)


def _expend(ref: Referee, battle: FightState, attacker: Fighter, arm: AttackMode, manner: AttackManner) -> None:
    if arm.magazine:
        attacker.loaded[arm.weapon] -= manner.shots
    if arm.needs and not (arm.melee and arm.special is None):
        attacker.stock[arm.needs] -= 1
    if arm.cooldown:
        attacker.resting[arm.name] = arm.cooldown
    elif arm.power:
        boosts, attacker.passing = attacker.passing, []  # so that the power's throw does not use up the attack's dice
        start_power(ref, battle, attacker, arm.power)
        attacker.passing = boosts


def _roll(
    ref: Referee, battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode, manner: AttackManner
) -> HitRoll:
    if not arm.rolls_to_hit:
        announce_stroke(ref, Stroke.HIT, attacker.id, target.id, "{} turns {} on {}.", attacker, arm, target)
        return HitRoll.HIT
    dice = attack_dice(battle, attacker, target, arm, manner) + _contested_dice(ref, battle, attacker, target)
    if parries(target, arm):
        target.this_round.append(PARRIED)
    use_up_throw_dice(attacker)
    pool, purse = to_hit(attacker.skill(Skill.COMBAT) * manner.skilled, net_dice(dice)), battle.purse(attacker)
    if target.tier is Tier.HERO and attacker.tier is not Tier.HERO and not purse.points:
        aim = opposed_roll(ref, pool, ATTACK, attacker, dice, battle.purse(target), HitRoll.HIT, vital=not arm.damage)
    else:
        aim = heroic_roll(ref, pool, ATTACK, purse, dice, HitRoll.HIT)
    stroke = Stroke.MISS if not aim else Stroke.CLASH if arm.melee else Stroke.HIT
    announce_stroke(
        ref, stroke, attacker.id, target.id, "{} {} {} ({}).", attacker, "hits" if aim else "misses", target, arm
    )
    return aim


def _contested_dice(ref: Referee, battle: FightState, attacker: Fighter, target: Fighter) -> list[Modifier]:
    """The attacker's advantage dice that the target can cancel with a throw, such as those for a roar."""
    dice = []
    for knack in attacker.dice_knacks:
        effect = knack.effect
        if isinstance(effect, Advantage) and effect.unless and all_hold(effect.when, attacker.flags):
            denied = passes_throw(ref, battle, target, effect.unless, Source(f"Resisting {knack.source}"))
            dice += extra(knack.source, 0 if denied else effect.dice)
    return dice


def caught_in_blast(battle: FightState, target: Fighter, arm: AttackMode) -> list[Fighter]:
    if Move.GREATER_BLAST in arm.moves:
        return [f for f in battle.everyone if f.present and abs(f.band - target.band) <= 1]
    if Move.BLAST in arm.moves:
        return [f for f in battle.everyone if f.present and f.spot == target.spot]
    return []


def _apply_hit(
    ref: Referee, battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode, aim: HitRoll
) -> None:
    if Move.SMOKE in arm.moves:
        battle.smoke[target.band] = rounds_of(ref, arm.moves[Move.SMOKE].lasts, attacker)
        announce_stroke(ref, Stroke.BLAST, "", target.id, "Smoke billows around {}.", target)
        return
    if caught := caught_in_blast(battle, target, arm):
        announce_stroke(ref, Stroke.BLAST, "", target.id, "The blast catches {}.", caught)
    for victim in caught or [_who_takes_the_hit(ref, battle, target)]:
        resolve_hit(ref, battle, attacker, victim, arm)
        _splash(ref, battle, victim)
        if arm.unarmed and aim is HitRoll.NATURAL_12:
            trigger_afflictions(ref, battle, attacker, victim, attacker.knacks, Situation.NATURAL_12)
        if arm.unarmed:
            trigger_afflictions(ref, battle, victim, attacker, victim.knacks, Situation.TOUCHED)
            trigger_afflictions(ref, battle, attacker, victim, attacker.knacks, Situation.TOUCHED)


def _who_takes_the_hit(ref: Referee, battle: FightState, target: Fighter) -> Fighter:
    """Who takes the hit: the target, or a bodyguard in the same band."""
    for guard in battle.team(target.side).fighters:
        if Move.INTERCEPT in guard.profile.moves and guard is not target and guard.side == target.side:
            wise, question = damage_to_fell(guard) > damage_to_fell(target), "{} is hit. Does {} take it instead?"
            close = guard.able and guard.band == target.band and guard.owed_actions < 2
            if close and offer_move(ref, battle, guard, Move.INTERCEPT, question, target, guard, wise=wise):
                guard.owed_actions += 1
                announce(ref, guard, "Guards", "{} steps in front of {}.", target)
                return guard
    return target


def _splash(ref: Referee, battle: FightState, struck: Fighter) -> None:
    for knack in struck.profile.standing:
        effect = knack.effect
        if isinstance(effect, Strike) and Situation.WHEN_HIT in effect.when:
            near = battle.engaged(struck)
            if near and by_chance(ref, struck, knack):
                victim = ref.pick(near)
                announce_stroke(
                    ref, Stroke.HIT, struck.id, victim.id, "{} splashes {} ({}).", struck, victim, knack.source
                )
                burn(ref, battle, victim, effect.damage)


def burn(ref: Referee, battle: FightState, victim: Fighter, written: str) -> None:
    """Damage from flames or acid, which needs no attack roll."""
    damage = ref.roll(pool(written).roll(), DAMAGE, victim) - protection(victim, None)
    if damage > 0:
        take_damage(ref, battle, victim, damage)


def free_melee_attack(
    ref: Referee, battle: FightState, attacker: Fighter, target: Fighter, armed_only: bool = False
) -> None:
    """Attack with the best melee weapon to hand. With `armed_only`, bare human hands make no attack."""
    arms = [
        arm
        for arm in attacker.profile.arms
        if arm.melee and arm.damage and attacker.can_fire(arm) and in_reach(battle, attacker, target, arm)
        if not (armed_only and arm.unarmed and pool(arm.damage).dice < 2)
    ]
    if arms and attacker.able and target.up:
        ref.say("{} gets a free attack on {}.", attacker, target)
        attack(ref, battle, attacker, target, max(arms, key=lambda arm: pool(arm.damage).mean))
