"""What one hit does to one target: saves, shields, the damage roll and the talents that answer it."""

from typing import NamedTuple

from sixfold.engine.rules.referee import Modifier, Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.hero_points import Threat, heroic_roll
from sixfold.games.xd6.basics.throws import extra
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.effects import Advantage, Heals, Inflicts, Strike
from sixfold.games.xd6.catalogue.vocabulary import Activity, Cost, Hazard, Move, Situation, Who
from sixfold.games.xd6.people.advantage import all_hold, dice_for_others, own_dice, proof_against
from sixfold.games.xd6.people.afflictions import afflict, trigger_afflictions
from sixfold.games.xd6.people.attack_dice import situations_of
from sixfold.games.xd6.people.costs import UseEffect, offer_move, pay, usable
from sixfold.games.xd6.people.damage import damage_to_fell, protection, take_damage
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.force_shields import force_shield
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode, Body
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.terms import Skill

DAMAGE = Source("Damage")
SHIELD_DOWN = "shield down"
SHIELD_JUST_HIT = "shield just hit"  # in `Person.spent`, until the next round begins
_DIVE = Source("Diving from a grenade")
_IGNITION = Source("Not catching fire")


def damage_written(target: Person, arm: AttackMode) -> str:
    """The damage dice of an attack on this target, such as "3d6", or "" if it cannot harm it."""
    if Move.STOPPED_BY_ARMOR in arm.moves and protection(target, arm):
        return ""
    if Move.MACHINES_ONLY in arm.moves and target.profile.body is not Body.ROBOT:
        return arm.moves[Move.MACHINES_ONLY].amount if target.profile.cybered else ""
    if arm.power and arm.special and arm.special.lasts and target.profile.body is not Body.PERSON:
        return ""  # a power that chokes works only on people
    machine_shrugs = target.profile.body is Body.ROBOT and Move.MACHINES_ONLY not in arm.moves
    return "" if Move.STUN in arm.moves and machine_shrugs else arm.damage


def damage_dice(setting: Setting, attacker: Person, target: Person, arm: AttackMode) -> list[Modifier]:
    if not (attacker.dice_knacks or target.dice_knacks):
        return []
    now = situations_of(setting, attacker, target, arm)
    knacks = [k for k in attacker.dice_knacks if isinstance(k.effect, Advantage) and k.effect.on]
    own = own_dice(knacks, None, Activity.DAMAGE, [*now, *attacker.flags])
    return own + dice_for_others(target, Who.ATTACKERS, Activity.DAMAGE, now)


def immunity_to(setting: Setting, target: Person, arm: AttackMode) -> str:
    if arm.power and not (isinstance(arm.special, Strike) and arm.special.hurled):
        return proof_against(setting, target, Hazard.PSIONICS, *([] if arm.damage else [Hazard.MIND_POWERS]))
    if (shield := force_shield(setting, target)) and shield.stops(arm):
        return shield.name
    return proof_against(setting, target, Hazard.SMALL_ARMS) if arm.magazine and not arm.heavy else ""


class Hit(NamedTuple):
    """What is known of a hit before any dice. The odds work it out once, and land it in every way that it can go."""

    arm: AttackMode
    ward: str  # what makes the target immune
    written: str  # its damage dice, after any force shield
    modifiers: list[Modifier]
    armor: int

    @classmethod
    def of(cls, setting: Setting, attacker: Person, target: Person, arm: AttackMode) -> "Hit":
        ward, written = immunity_to(setting, target, arm), damage_written(target, arm)
        if written and (shield := force_shield(setting, target)):
            written = shield.weakened(arm, written)
        return cls(arm, ward, written, damage_dice(setting, attacker, target, arm), protection(target, arm))


def resolve_hit(ref: Referee, setting: Setting, attacker: Person, target: Person, arm: AttackMode) -> None:
    land_hit(ref, setting, attacker, target, Hit.of(setting, attacker, target, arm))


def land_hit(ref: Referee, setting: Setting, attacker: Person, target: Person, hit: Hit) -> None:
    """Only the attacker and the target change, so that odds can be worked out on copies of them."""
    arm = hit.arm
    if hit.ward:
        announce(ref, target, "Shielded", "{} is shielded by {}.", hit.ward)
    elif isinstance(arm.special, Inflicts):
        if arm.rolls_to_hit and (
            _shield_takes_it(ref, target) or _avoids(ref, setting, target, f"be hit by {arm.name}")
        ):
            return
        afflict(ref, setting, attacker, target, arm.power or arm.name, arm.special)
        if attacker.wounds and any(isinstance(k.effect, Heals) and k.effect.when for k in arm.knacks):
            attacker.wounds -= 1
            attacker.old_wounds = min(attacker.old_wounds, attacker.wounds)
            announce(ref, attacker, "Healed", "{} heals a Wound.")
    elif not hit.written:
        announce(ref, target, "No effect", "{} is not harmed by {}.", arm)
    elif not _shield_takes_it(ref, target):
        _damage(ref, setting, attacker, target, hit)


def _shield_takes_it(ref: Referee, target: Person) -> bool:
    if charged := Move.ENERGY_SHIELD in target.profile.moves and SHIELD_DOWN not in target.spent:
        target.spent += SHIELD_DOWN, SHIELD_JUST_HIT
        target.unflag(Situation.FIRST_HIT)
        announce(ref, target, "Shielded", "{}'s energy shield takes the hit, and fails.")
    return charged


def _damage(ref: Referee, setting: Setting, attacker: Person, target: Person, hit: Hit) -> None:
    arm = hit.arm
    strike = arm.special if isinstance(arm.special, Strike) else None
    saved = False
    if strike and strike.save:
        dice = extra("Robot", strike.robots_save_at * (target.profile.body is Body.ROBOT))
        dodges = not (strike.save_halves or strike.lasts)
        skill = Skill.VEHICLES if dodges and arm.power and setting.riding(target) else strike.save
        saved = passes_throw(ref, setting, target, skill, Source(f"Resisting {arm.name}"), dice=dice)
        if saved and not strike.save_halves:
            announce(ref, target, "Resists", "{} resists {}.", arm)
            if strike.lasts:
                attacker.end_power()
            return
    rolled = _roll_damage(ref, setting, attacker, target, hit)
    target.unflag(Situation.FIRST_HIT)
    damage = (-(-rolled // 2) if saved else rolled) - hit.armor
    if damage > 0 and _avoids(ref, setting, target, f"take {damage} damage", damage >= damage_to_fell(target)):
        return
    if damage > 0:
        if target.up:
            ref.count_hit(target, arm.name, attacker)
        take_damage(ref, setting, target, damage, stun=Move.STUN in arm.moves)
    else:
        announce(ref, target, "Armor", "{}'s armor stops it.")
    _after_hit(ref, setting, attacker, target, arm, damage > 0)


def _roll_damage(ref: Referee, setting: Setting, attacker: Person, target: Person, hit: Hit) -> int:
    arm, damage, dice, purse = hit.arm, pool(hit.written), list(hit.modifiers), setting.purse(attacker)
    most, felling = damage.most, hit.armor + damage_to_fell(target)
    if arm.grenade and target.able:
        flash = Activity.RESIST_FLASH if Move.STUN in arm.moves and Move.MACHINES_ONLY not in arm.moves else None
        dice += extra("Dived clear", -passes_throw(ref, setting, target, Skill.PHYSICAL, _DIVE, activity=flash))
    dice += _bought_dice(ref, setting, attacker, target, arm, wise=damage.mean < felling <= most)
    threat = Threat(setting.purse(target), felling, True) if target.hero and not attacker.hero else None
    rolled = heroic_roll(ref, damage.roll, DAMAGE, purse, dice, min(felling, most), threat=threat)
    question = "{} rolled {} damage. Make it {}?"
    wise = rolled < felling <= most
    if rolled < most and offer_move(
        ref, setting, attacker, Move.MAXIMUM_DAMAGE, question, attacker, rolled, most, wise=wise
    ):
        announce(ref, attacker, "Heavy hit", "{} hits as hard as can be, for {}.", most)
        return most
    return rolled


def _bought_dice(
    ref: Referee, setting: Setting, attacker: Person, target: Person, arm: AttackMode, wise: bool
) -> list[Modifier]:
    dice = []
    for knack in attacker.dice_knacks:
        effect = knack.effect
        if not (isinstance(effect, Advantage) and effect.costs is Cost.HERO_POINT and Activity.DAMAGE in effect.on):
            continue
        if usable(setting, attacker, knack) and all_hold(effect.when, situations_of(setting, attacker, target, arm)):
            question = "{} has hit {}. Spend a Hero Point on the damage?"
            if ref.ask(attacker.seat, UseEffect(attacker.id, knack, question, (attacker, target), wise)):
                pay(ref, setting, attacker, knack)
                dice += extra(knack.source, effect.dice)
    return dice


def _avoids(ref: Referee, setting: Setting, target: Person, harm: str, grave: bool = True) -> bool:
    if not (target.profile.moves and target.able):
        return False
    question = "{} is about to {}. {}?"
    if knack := offer_move(ref, setting, target, Move.EVADE, question, target, harm, "Evade it", wise=grave):
        announce(ref, target, "Evades", "{} evades the hit ({}).", knack.source)
    elif knack := offer_move(ref, setting, target, Move.DEFER_HIT, question, target, harm, "Put it off", wise=grave):
        target.owes_triage = True
        announce(ref, target, "Shrugs", "{} ignores the hit until the fight is over ({}).", knack.source)
    return knack is not None


def _after_hit(
    ref: Referee, setting: Setting, attacker: Person, target: Person, arm: AttackMode, through: bool
) -> None:
    knacks = [*arm.knacks, *attacker.profile.standing] if arm.unarmed else arm.knacks
    for knack in knacks:
        if isinstance(knack.effect, Strike) and Situation.ON_HIT in knack.effect.when and target.present:
            take_damage(ref, setting, target, ref.roll(pool(knack.effect.damage).roll(), DAMAGE, attacker))
    trigger_afflictions(ref, setting, attacker, target, knacks, Situation.ON_HIT)
    if through:
        trigger_afflictions(ref, setting, attacker, target, knacks, Situation.THROUGH_ARMOR)
    if Move.IGNITE not in arm.moves or not target.present or target.burning:
        return
    if Move.ALWAYS_IGNITE in arm.moves or not passes_throw(ref, setting, target, Skill.PHYSICAL, _IGNITION, vital=True):
        target.burning = arm.damage
        announce(ref, target, "Ablaze", "{} catches fire.", major=True)
