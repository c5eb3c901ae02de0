"""One attack roll and all that it sets off: ammunition, blasts, scatter, smoke and bodyguards."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache

from sixfold.dice.rolls import D3, Dice
from sixfold.dice.stream import Faces
from sixfold.engine.rules.referee import Against, Modifier, Reason, Referee, explained
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Stroke
from sixfold.games.xd6.basics.hero_points import Threat, heroic_roll, unwelcome_roll
from sixfold.games.xd6.basics.throws import TARGET, advantage, extra
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Advantage, Strike
from sixfold.games.xd6.catalogue.vocabulary import Move, Reach, Situation
from sixfold.games.xd6.people.advantage import all_hold
from sixfold.games.xd6.people.afflictions import break_charm, trigger_afflictions
from sixfold.games.xd6.people.attack_dice import PARRIED, PLAIN, AttackManner, attack_dice, in_reach, parries
from sixfold.games.xd6.people.costs import by_chance, count_use, offer_move, rounds_of, start_power
from sixfold.games.xd6.people.damage import damage_to_fell, protection, take_damage
from sixfold.games.xd6.people.events import announce, announce_stroke
from sixfold.games.xd6.people.force_shields import strain_force_shield
from sixfold.games.xd6.people.hits import DAMAGE, resolve_hit
from sixfold.games.xd6.people.noise import count_bursts
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.terms import Skill

ATTACK = Source("Attack")
_STRAY = Source("A stray grenade", rows={1: "Short", 2: "Wide", 3: "Long"})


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
    return Dice(
        kept.count, read, label, lambda aim: "hit" if aim else "miss", plus=lambda more: to_hit(skill + more, net)
    )


def attack(
    ref: Referee, setting: Setting, attacker: Person, target: Person, arm: AttackMode, manner: AttackManner = PLAIN
) -> int:
    """Make one attack and resolve all that follows. Returns how many foes it put out of the fight."""
    foes = setting.foes(attacker)
    if not manner.mounted:
        expend(ref, setting, attacker, arm, manner.shots)
    scattered = bystanders(setting, attacker, target) if arm.sprays and manner.skilled else []
    grips = isinstance(arm.special, Strike) and arm.special.lasts and arm.power
    if grips and arm.special:
        attacker.running, attacker.running_on = arm.power, target.id
        attacker.running_for = rounds_of(ref, arm.special.lasts, attacker)
    for victim in (target, *scattered):
        if aim := _roll(ref, setting, attacker, victim, arm, manner):
            _apply_hit(ref, setting, attacker, victim, arm, aim)
        elif arm.covers_on_a_miss:
            landing = setting.landing(victim, ref.roll(D3, _STRAY, attacker) - 2)
            _apply_hit(ref, setting, attacker, landing, arm, aim)
    attacker.unflag(Situation.AIMED, Situation.FIRST_ATTACK, Situation.UNREVEALED)
    reappear(attacker)
    if arm.damage:
        attacker.charming = ""
    for each in setting.everyone:
        break_charm(ref, setting, each)
    return sum(not foe.up for foe in foes)


def reappear(attacker: Person) -> None:
    """An attack on anything ends Invisibility."""
    if any(knack.source == attacker.running for knack, _ in attacker.having(Move.UNSEEN)):
        attacker.end_power()


def bystanders(setting: Setting, attacker: Person, target: Person) -> list[Person]:
    others = (each for each in setting.everyone if each.up and each is not target and each is not attacker)
    return [each for each in others if setting.reach(target, each) is Reach.CLOSE and not setting.shut_in(each)]


def feed(robot: Person, arm: AttackMode) -> None:
    """A weapon that is built into a robot loads its own spare ammunition."""
    if robot.profile.reloads_itself(arm) and robot.can_reload(arm):
        robot.reload(arm)


def expend(ref: Referee, setting: Setting, attacker: Person, arm: AttackMode, shots: int) -> None:
    """Use up what one attack roll takes: ammunition, a grenade, a charge or the throw to keep a power."""
    if arm.special:
        count_use(attacker, arm.name, arm.special)
    if arm.magazine:
        attacker.loaded[arm.weapon] -= shots
        count_bursts(setting, attacker, arm, shots)
    if arm.needs and not (arm.melee and arm.special is None):
        attacker.stock[arm.needs] -= 1
    if arm.magazine and not attacker.loaded[arm.weapon]:
        feed(attacker, arm)
    if arm.cooldown:
        attacker.resting[arm.name] = arm.cooldown
    elif arm.power:
        boosts, attacker.passing = attacker.passing, []  # so that the power's throw does not use up the attack's dice
        start_power(ref, setting, attacker, arm.power)
        attacker.passing = boosts


def _roll(
    ref: Referee, setting: Setting, attacker: Person, target: Person, arm: AttackMode, manner: AttackManner
) -> HitRoll:
    if not arm.rolls_to_hit:
        announce_stroke(ref, Stroke.HIT, attacker.id, target.id, "{} turns {} on {}.", attacker, arm, target)
        return HitRoll.HIT
    dice = attack_dice(setting, attacker, target, arm, manner) + _contested_dice(ref, setting, attacker, target)
    if parries(target, arm):
        target.this_round.append(PARRIED)
    attacker.use_up_throw_dice()
    skill, purse = attacker.skill(Skill.COMBAT) * manner.skilled, setting.purse(attacker)
    threat = Threat(setting.purse(target), HitRoll.HIT, not arm.damage) if target.hero and not attacker.hero else None
    why: Reason = ATTACK
    if ref.listening:
        why, dice = Against(ATTACK, target.name), [explained(f"{Skill.COMBAT.label} {skill:+}"), *dice]
    aim = heroic_roll(ref, lambda net: to_hit(skill, net), why, purse, dice, HitRoll.HIT, threat=threat)
    stroke = Stroke.MISS if not aim else Stroke.CLASH if arm.melee else Stroke.HIT
    words = "{} {} {} ({}, a burst)." if manner.shots > 1 else "{} {} {} ({})."
    announce_stroke(ref, stroke, attacker.id, target.id, words, attacker, "hits" if aim else "misses", target, arm)
    return aim


def _contested_dice(ref: Referee, setting: Setting, attacker: Person, target: Person) -> list[Modifier]:
    """The attacker's advantage dice that the target can cancel with a throw, such as those for a roar."""
    dice = []
    for knack in attacker.dice_knacks:
        effect = knack.effect
        if isinstance(effect, Advantage) and effect.unless and all_hold(effect.when, attacker.flags):
            denied = passes_throw(ref, setting, target, effect.unless, Source(f"Resisting {knack.source}"))
            dice += extra(knack.source, 0 if denied else effect.dice)
    return dice


def caught_in_blast(setting: Setting, target: Person, arm: AttackMode) -> list[Person]:
    if Move.GREATER_BLAST in arm.moves:
        return _exposed(setting, target, Reach.CLOSE, Reach.NEAR)
    if Move.BLAST in arm.moves:
        return _exposed(setting, target, Reach.CLOSE)
    return []


def _exposed(setting: Setting, around: Person, *within: Reach) -> list[Person]:
    return [f for f in setting.everyone if f.present and setting.reach(around, f) in within and not setting.shut_in(f)]


def explode(ref: Referee, setting: Setting, attacker: Person, place: Person, arm: AttackMode) -> None:
    """Set off a bomb where `place` stands, with no attack roll."""
    if caught_in_blast(setting, place, arm):
        _apply_hit(ref, setting, attacker, place, arm, HitRoll.HIT)
    else:
        announce_stroke(ref, Stroke.BLAST, "", place.id, "The blast catches no one.")


def _apply_hit(ref: Referee, setting: Setting, attacker: Person, target: Person, arm: AttackMode, aim: HitRoll) -> None:
    if Move.SMOKE in arm.moves:
        setting.lay_smoke(target, rounds_of(ref, arm.moves[Move.SMOKE].lasts, attacker))
        announce_stroke(ref, Stroke.BLAST, "", target.id, "Smoke billows around {}.", target)
        return
    if caught := caught_in_blast(setting, target, arm):
        announce_stroke(ref, Stroke.BLAST, "", target.id, "The blast catches {}.", caught)
    for victim in caught or [_who_takes_the_hit(ref, setting, target)]:
        resolve_hit(ref, setting, attacker, victim, arm)
        _splash(ref, setting, victim)
        if arm.unarmed and aim is HitRoll.NATURAL_12:
            trigger_afflictions(ref, setting, attacker, victim, attacker.knacks, Situation.NATURAL_12)
        if arm.unarmed:
            trigger_afflictions(ref, setting, victim, attacker, victim.knacks, Situation.TOUCHED)
            trigger_afflictions(ref, setting, attacker, victim, attacker.knacks, Situation.TOUCHED)
    if arm.av:
        strain_force_shield(ref, setting, target)


def _who_takes_the_hit(ref: Referee, setting: Setting, target: Person) -> Person:
    """Who takes the hit: the target, or a bodyguard beside them."""
    comrades: Sequence[Person] = setting.comrades(target)
    for guard in comrades:
        if Move.INTERCEPT in guard.profile.moves and guard is not target and guard.side == target.side:
            wise, question = damage_to_fell(guard) > damage_to_fell(target), "{} is hit. Does {} take it instead?"
            close = guard.able and setting.side_by_side(guard, target) and guard.owed_actions < 2
            if close and offer_move(ref, setting, guard, Move.INTERCEPT, question, target, guard, wise=wise):
                guard.owed_actions += 1
                announce(ref, guard, "Guards", "{} steps in front of {}.", target)
                return guard
    return target


def _splash(ref: Referee, setting: Setting, struck: Person) -> None:
    for knack in struck.profile.standing:
        effect = knack.effect
        if isinstance(effect, Strike) and Situation.WHEN_HIT in effect.when:
            near = setting.engaged(struck)
            if near and by_chance(ref, struck, knack):
                victim = ref.pick(near)
                announce_stroke(
                    ref, Stroke.HIT, struck.id, victim.id, "{} splashes {} ({}).", struck, victim, knack.source
                )
                burn(ref, setting, victim, effect.damage)


def burn(ref: Referee, setting: Setting, victim: Person, written: str) -> None:
    """Damage from flames or acid, which needs no attack roll."""
    damage = unwelcome_roll(ref, pool(written).roll(), DAMAGE, setting.purse(victim)) - protection(victim, None)
    if damage > 0:
        take_damage(ref, setting, victim, damage)


def free_melee_attack(
    ref: Referee, setting: Setting, attacker: Person, target: Person, armed_only: bool = False
) -> None:
    """Attack with the best melee weapon at the ready. With `armed_only`, bare human hands make no attack."""
    arms = [
        arm
        for arm in attacker.profile.arms
        if arm.melee and arm.damage and attacker.can_fire(arm) and in_reach(setting, attacker, target, arm)
        if _at_the_ready(attacker, arm)
        if not (armed_only and arm.unarmed and pool(arm.damage).dice < 2)
    ]
    if arms and attacker.able and target.up and not attacker.profile.drone:
        ref.say("{} gets a free attack on {}.", attacker, target)
        attack(ref, setting, attacker, target, max(arms, key=lambda arm: pool(arm.damage).mean))


def _at_the_ready(person: Person, arm: AttackMode) -> bool:
    """Whether it is in hand, is fitted to the gun in hand, or is part of the body."""
    if arm is person.arm:
        return True
    if item := arm.fitted_to or arm.weapon:
        return person.arm is not None and item in (person.arm.weapon, person.arm.fitted_to)
    return arm.name not in person.stock
