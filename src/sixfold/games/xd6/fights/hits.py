"""What one hit does to one target: saves, shields, the damage roll and the talents that answer it."""

from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.hero_points import hero_die, heroic_roll, opposed_roll
from sixfold.games.xd6.basics.throws import extra, net_dice
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Advantage, Heals, Inflicts, Strike
from sixfold.games.xd6.catalogue.vocabulary import Activity, Cost, Hazard, Move, Situation, Who
from sixfold.games.xd6.fights.advantage import all_hold, dice_for_others, own_dice, passes_throw, proof_against
from sixfold.games.xd6.fights.afflictions import afflict, trigger_afflictions
from sixfold.games.xd6.fights.attack_dice import situations_of
from sixfold.games.xd6.fights.costs import UseEffect, offer_move, pay, usable
from sixfold.games.xd6.fights.damage import damage_to_fell, protection, take_damage
from sixfold.games.xd6.fights.events import announce
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.profiles import AttackMode, Body, Tier
from sixfold.games.xd6.fights.state import FightState
from sixfold.games.xd6.terms import Skill

DAMAGE = Source("Damage")
SHIELD_DOWN = "shield down"
_DIVE = Source("Diving from a grenade")
_IGNITION = Source("Not catching fire")


def damage_written(target: Fighter, arm: AttackMode) -> str:
    """The damage dice of an attack on this target, such as "3d6", or "" if it cannot harm it."""
    if Move.STOPPED_BY_ARMOR in arm.moves and protection(target, arm):
        return ""
    if Move.MACHINES_ONLY in arm.moves and target.profile.body is not Body.ROBOT:
        return arm.moves[Move.MACHINES_ONLY].amount if target.profile.cybered else ""
    if arm.power and arm.special and arm.special.lasts and target.profile.body is not Body.PERSON:
        return ""  # a power that chokes works only on people
    machine_shrugs = target.profile.body is Body.ROBOT and Move.MACHINES_ONLY not in arm.moves
    return "" if Move.STUN in arm.moves and machine_shrugs else arm.damage


def damage_dice(battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode) -> list[Modifier]:
    if not (attacker.dice_knacks or target.dice_knacks):
        return []
    now = situations_of(battle, attacker, target, arm)
    knacks = [k for k in attacker.dice_knacks if isinstance(k.effect, Advantage) and k.effect.on]
    own = own_dice(knacks, None, Activity.DAMAGE, [*now, *attacker.flags])
    return own + dice_for_others(target, Who.ATTACKERS, Activity.DAMAGE, now)


def immunity_to(battle: FightState, target: Fighter, arm: AttackMode) -> str:
    if arm.power and not (isinstance(arm.special, Strike) and arm.special.hurled):
        return proof_against(battle, target, Hazard.PSIONICS, *([] if arm.damage else [Hazard.MIND_POWERS]))
    return proof_against(battle, target, Hazard.SMALL_ARMS) if arm.magazine and not arm.heavy else ""


def resolve_hit(ref: Referee, battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode) -> None:
    """Apply one hit. Only the attacker and the target change, so that odds can be worked out on copies of them."""
    if ward := immunity_to(battle, target, arm):
        announce(ref, target, "Shielded", "{} is shielded by {}.", ward)
    elif isinstance(arm.special, Inflicts):
        afflict(ref, battle, attacker, target, arm.power or arm.name, arm.special)
        if attacker.wounds and any(isinstance(k.effect, Heals) and k.effect.when for k in arm.knacks):
            attacker.wounds -= 1
            attacker.old_wounds = min(attacker.old_wounds, attacker.wounds)
            announce(ref, attacker, "Healed", "{} heals a Wound.")
    elif not (written := damage_written(target, arm)):
        announce(ref, target, "No effect", "{} is not harmed by {}.", arm)
    elif Move.ENERGY_SHIELD in target.profile.moves and SHIELD_DOWN not in target.spent:
        target.spent.append(SHIELD_DOWN)
        announce(ref, target, "Shielded", "{}'s energy shield takes the hit, and fails.")
    else:
        _damage(ref, battle, attacker, target, arm, written)


def _damage(
    ref: Referee, battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode, written: str
) -> None:
    strike = arm.special if isinstance(arm.special, Strike) else None
    saved = False
    if strike and strike.save:
        dice = extra("Robot", strike.robots_save_at * (target.profile.body is Body.ROBOT))
        saved = passes_throw(ref, battle, target, strike.save, Source(f"Resisting {arm.name}"), dice=dice)
        if saved and not strike.save_halves:
            announce(ref, target, "Resists", "{} resists {}.", arm)
            if strike.lasts:
                attacker.end_power()
            return
    armor = protection(target, arm)
    rolled = _roll_damage(ref, battle, attacker, target, arm, written, armor + damage_to_fell(target))
    target.unflag(Situation.FIRST_HIT)
    damage = (-(-rolled // 2) if saved else rolled) - armor
    if damage > 0 and _avoids(ref, battle, target, damage):
        return
    if damage > 0:
        take_damage(ref, battle, target, damage, stun=Move.STUN in arm.moves)
    else:
        announce(ref, target, "Armor", "{}'s armor stops it.")
    _after_hit(ref, battle, attacker, target, arm, damage > 0)


def _roll_damage(
    ref: Referee, battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode, written: str, felling: int
) -> int:
    damage, purse = pool(written), battle.purse(attacker)
    dice = damage_dice(battle, attacker, target, arm)
    most = (3 if damage.d3 else 6 * damage.dice) + damage.plus
    if arm.grenade and target.able:
        flash = Activity.RESIST_FLASH if Move.STUN in arm.moves and Move.MACHINES_ONLY not in arm.moves else None
        dice += extra("Dived clear", -passes_throw(ref, battle, target, Skill.PHYSICAL, _DIVE, activity=flash))
    dice += _bought_dice(ref, battle, attacker, target, arm, wise=damage.mean < felling <= most)
    dice += hero_die(ref, lambda more: damage.roll(net_dice(dice) + more), DAMAGE, purse, felling)
    if target.tier is Tier.HERO and attacker.tier is not Tier.HERO and not purse.points:
        rolled = opposed_roll(
            ref, damage.roll(net_dice(dice)), DAMAGE, attacker, dice, battle.purse(target), felling, True
        )
    else:
        rolled = heroic_roll(ref, damage.roll(net_dice(dice)), DAMAGE, purse, dice, min(felling, most))
    question = "{} rolled {} damage. Make it {}?"
    wise = rolled < felling <= most
    if rolled < most and offer_move(
        ref, battle, attacker, Move.MAXIMUM_DAMAGE, question, attacker, rolled, most, wise=wise
    ):
        announce(ref, attacker, "Heavy hit", "{} hits as hard as can be, for {}.", most)
        return most
    return rolled


def _bought_dice(
    ref: Referee, battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode, wise: bool
) -> list[Modifier]:
    dice = []
    for knack in attacker.dice_knacks:
        effect = knack.effect
        if not (isinstance(effect, Advantage) and effect.costs is Cost.HERO_POINT and Activity.DAMAGE in effect.on):
            continue
        if usable(battle, attacker, knack) and all_hold(effect.when, situations_of(battle, attacker, target, arm)):
            question = "{} has hit {}. Spend a Hero Point on the damage?"
            if ref.ask(attacker.seat, UseEffect(attacker.id, knack, question, (attacker, target), wise)):
                pay(ref, battle, attacker, knack)
                dice += extra(knack.source, effect.dice)
    return dice


def _avoids(ref: Referee, battle: FightState, target: Fighter, damage: int) -> bool:
    if not (target.profile.moves and target.able):
        return False
    grave, question = damage >= damage_to_fell(target), "{} is about to take {} damage. {}?"
    if knack := offer_move(ref, battle, target, Move.EVADE, question, target, damage, "Evade it", wise=grave):
        announce(ref, target, "Evades", "{} evades the hit ({}).", knack.source)
    elif knack := offer_move(ref, battle, target, Move.DEFER_HIT, question, target, damage, "Put it off", wise=grave):
        target.owes_triage = True
        announce(ref, target, "Shrugs", "{} ignores the hit until the fight is over ({}).", knack.source)
    return knack is not None


def _after_hit(
    ref: Referee, battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode, through: bool
) -> None:
    knacks = [*arm.knacks, *attacker.profile.standing] if arm.unarmed else arm.knacks
    for knack in knacks:
        if isinstance(knack.effect, Strike) and Situation.ON_HIT in knack.effect.when and target.present:
            take_damage(ref, battle, target, ref.roll(pool(knack.effect.damage).roll(), DAMAGE, attacker))
    trigger_afflictions(ref, battle, attacker, target, knacks, Situation.ON_HIT)
    if through:
        trigger_afflictions(ref, battle, attacker, target, knacks, Situation.THROUGH_ARMOR)
    if Move.IGNITE not in arm.moves or not target.present or target.burning:
        return
    if Move.ALWAYS_IGNITE in arm.moves or not passes_throw(ref, battle, target, Skill.PHYSICAL, _IGNITION, vital=True):
        target.burning = arm.damage
        announce(ref, target, "Ablaze", "{} catches fire.", major=True)
