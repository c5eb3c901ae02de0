"""One attack roll and all that it sets off: ammunition, blasts, scatter, smoke and bodyguards."""

from enum import IntEnum
from functools import cache

from sixfold.dice.rolls import Dice
from sixfold.dice.stream import Faces
from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Stroke
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Advantage, Strike
from sixfold.games.xd6.catalogue.vocabulary import Move, Situation, State
from sixfold.games.xd6.fights.afflictions import riders
from sixfold.games.xd6.fights.aiming import PARRIED, PLAIN, Manner, attack_dice, in_reach, parries
from sixfold.games.xd6.fights.battle import Battle
from sixfold.games.xd6.fights.costs import by_chance, channel, invoke, rounds_of
from sixfold.games.xd6.fights.edges import holds, makes, thrown
from sixfold.games.xd6.fights.events import line, tag
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.harm import protection, suffer, to_fell
from sixfold.games.xd6.fights.hits import DAMAGE, land
from sixfold.games.xd6.fights.profiles import Arm, Tier
from sixfold.games.xd6.heroes import heroic_roll, opposed_roll
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.throws import TARGET, advantage, extra, net_dice

ATTACK = Source("Attack")


class Aim(IntEnum):
    MISS = 0
    HIT = 1
    NATURAL_12 = 2


@cache
def to_hit(skill: int, net: int) -> Dice[Aim]:
    kept = advantage(2, net)

    def read(faces: Faces) -> Aim:
        rolled = kept.read(faces)
        return Aim.NATURAL_12 if rolled == 12 else Aim(rolled + skill >= TARGET)

    label = f"{advantage(2, net, skill).label}, needing {TARGET}"
    return Dice(kept.count, read, label, lambda aim: "hit" if aim else "miss")


def attack(ref: Referee, battle: Battle, attacker: Fighter, target: Fighter, arm: Arm, manner: Manner = PLAIN) -> int:
    """Returns how many foes it put out of the fight."""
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
            _strike_home(ref, battle, attacker, victim, arm, aim)
    attacker.unflag(Situation.AIMED, Situation.FIRST_ATTACK, Situation.UNREVEALED)
    if any(knack.source == attacker.running for knack, _ in attacker.having(Move.UNSEEN)):
        attacker.end_power()
    if arm.damage:
        target.states.pop(State.ENTRANCED, None)
    return sum(not foe.up for foe in foes)


def _expend(ref: Referee, battle: Battle, attacker: Fighter, arm: Arm, manner: Manner) -> None:
    if arm.magazine:
        attacker.loaded[arm.weapon] -= manner.shots
    if arm.needs and not (arm.melee and arm.special is None):
        attacker.stock[arm.needs] -= 1
    if arm.cooldown:
        attacker.resting[arm.name] = arm.cooldown
    elif arm.power:
        boosts, attacker.passing = attacker.passing, []  # dice bought for the attack wait for it
        channel(ref, battle, attacker, arm.power)
        attacker.passing = boosts


def _roll(ref: Referee, battle: Battle, attacker: Fighter, target: Fighter, arm: Arm, manner: Manner) -> Aim:
    if not arm.rolls_to_hit:
        line(ref, Stroke.HIT, attacker.id, target.id, "{} turns {} on {}.", attacker, arm, target)
        return Aim.HIT
    dice = attack_dice(battle, attacker, target, arm, manner) + _contested_dice(ref, battle, attacker, target)
    if parries(target, arm):
        target.this_round.append(PARRIED)
    thrown(attacker)
    pool, purse = to_hit(attacker.skill(Skill.COMBAT) * manner.skilled, net_dice(dice)), battle.purse(attacker)
    if target.tier is Tier.HERO and attacker.tier is not Tier.HERO and not purse.points:
        aim = opposed_roll(ref, pool, ATTACK, attacker, dice, battle.purse(target), Aim.HIT, vital=not arm.damage)
    else:
        aim = heroic_roll(ref, pool, ATTACK, purse, dice, Aim.HIT)
    stroke = Stroke.MISS if not aim else Stroke.CLASH if arm.melee else Stroke.HIT
    line(ref, stroke, attacker.id, target.id, "{} {} {} ({}).", attacker, "hits" if aim else "misses", target, arm)
    return aim


def _contested_dice(ref: Referee, battle: Battle, attacker: Fighter, target: Fighter) -> list[Modifier]:
    """Dice that the target may deny with a throw, as against a roar."""
    dice = []
    for knack in attacker.dice_knacks:
        effect = knack.effect
        if isinstance(effect, Advantage) and effect.unless and holds(effect.when, attacker.flags):
            denied = makes(ref, battle, target, effect.unless, Source(f"Resisting {knack.source}"))
            dice += extra(knack.source, 0 if denied else effect.dice)
    return dice


def caught_in_blast(battle: Battle, target: Fighter, arm: Arm) -> list[Fighter]:
    if Move.GREATER_BLAST in arm.moves:
        return [f for f in battle.everyone if f.present and abs(f.band - target.band) <= 1]
    if Move.BLAST in arm.moves:
        return [f for f in battle.everyone if f.present and f.spot == target.spot]
    return []


def _strike_home(ref: Referee, battle: Battle, attacker: Fighter, target: Fighter, arm: Arm, aim: Aim) -> None:
    if Move.SMOKE in arm.moves:
        battle.smoke[target.band] = rounds_of(ref, arm.moves[Move.SMOKE].lasts, attacker)
        line(ref, Stroke.BLAST, "", target.id, "Smoke billows around {}.", target)
        return
    if caught := caught_in_blast(battle, target, arm):
        line(ref, Stroke.BLAST, "", target.id, "The blast catches {}.", caught)
    for victim in caught or [_shielded(ref, battle, target)]:
        land(ref, battle, attacker, victim, arm)
        _splash(ref, battle, victim)
        if arm.unarmed and aim is Aim.NATURAL_12:
            riders(ref, battle, attacker, victim, attacker.knacks, Situation.NATURAL_12)
        if arm.unarmed:
            riders(ref, battle, victim, attacker, victim.knacks, Situation.TOUCHED)
            riders(ref, battle, attacker, victim, attacker.knacks, Situation.TOUCHED)


def _shielded(ref: Referee, battle: Battle, target: Fighter) -> Fighter:
    """Who takes the hit: the target, or a bodyguard in the same band."""
    for guard in battle.team(target.side).fighters:
        if Move.INTERCEPT in guard.profile.moves and guard is not target and guard.side == target.side:
            wise, question = to_fell(guard) > to_fell(target), "{} is hit. Does {} take it instead?"
            close = guard.able and guard.band == target.band and guard.owed_actions < 2
            if close and invoke(ref, battle, guard, Move.INTERCEPT, question, target, guard, wise=wise):
                guard.owed_actions += 1
                tag(ref, guard, "Guards", "{} steps in front of {}.", target)
                return guard
    return target


def _splash(ref: Referee, battle: Battle, struck: Fighter) -> None:
    for knack in struck.profile.standing:
        effect = knack.effect
        if isinstance(effect, Strike) and Situation.WHEN_HIT in effect.when:
            near = battle.engaged(struck)
            if near and by_chance(ref, struck, knack):
                victim = ref.pick(near)
                line(ref, Stroke.HIT, struck.id, victim.id, "{} splashes {} ({}).", struck, victim, knack.source)
                burn(ref, battle, victim, effect.damage)


def burn(ref: Referee, battle: Battle, victim: Fighter, written: str) -> None:
    """Damage from flames or acid, which needs no attack roll."""
    damage = ref.roll(pool(written).roll(), DAMAGE, victim) - protection(victim, None)
    if damage > 0:
        suffer(ref, battle, victim, damage)


def free_blow(ref: Referee, battle: Battle, attacker: Fighter, target: Fighter, armed_only: bool = False) -> None:
    """A free melee attack with the best weapon to hand. Bare human hands make no attack of opportunity."""
    arms = [
        arm
        for arm in attacker.profile.arms
        if arm.melee and arm.damage and attacker.can_fire(arm) and in_reach(battle, attacker, target, arm)
        if not (armed_only and arm.unarmed and pool(arm.damage).dice < 2)
    ]
    if arms and attacker.able and target.up:
        ref.say("{} gets a free attack on {}.", attacker, target)
        attack(ref, battle, attacker, target, max(arms, key=lambda arm: pool(arm.damage).mean))
