"""Damage: armor, Stamina, Wounds and death, for heroes, grunts, robots and creatures."""

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.targets import fatal_damage
from sixfold.games.xd6.catalogue.effects import Bonus, Strike
from sixfold.games.xd6.catalogue.vocabulary import Move, Penalty, Situation, Stat, State
from sixfold.games.xd6.fights.advantage import Hindrance, passes_throw
from sixfold.games.xd6.fights.costs import offer_move
from sixfold.games.xd6.fights.events import announce
from sixfold.games.xd6.fights.fighters import Fighter, FighterFate
from sixfold.games.xd6.fights.profiles import AttackMode, Body, Tier
from sixfold.games.xd6.fights.state import FightState
from sixfold.games.xd6.terms import Skill

KEEP_FIGHTING = Source("Keep fighting")
_HITS_TAKEN = {Tier.GRUNT: 1, Tier.HENCHMAN: 2}


def protection(target: Fighter, arm: AttackMode | None) -> int:
    """The target's armor against an attack or, if `arm` is None, against flames."""
    profile = target.profile
    armor = profile.armor if arm is None or arm.modern else profile.old_armor
    if target.running:
        bonuses = (k.effect for k in target.knacks if isinstance(k.effect, Bonus) and k.effect.stat is Stat.PROTECTION)
        armor = max([armor, *(bonus.at_least for bonus in bonuses)])
    if arm is None:
        return armor
    if isinstance(arm.special, Strike) and arm.special.ignores_armor:
        return 0
    if Move.SEALED_ARMOR_ONLY in arm.moves and not profile.sealed:
        return 0
    return max(armor * (2 if Move.SCATTER in arm.moves else 1) - arm.piercing, 0)


def damage_to_fell(target: Fighter) -> int:
    """The least damage, after armor, that Wounds the target or puts it out of the fight."""
    hits = _HITS_TAKEN.get(target.tier)
    if not hits:
        return max(target.stamina, 1)
    return 1 if target.hits + 1 >= hits else fatal_damage(target.profile.stamina)


def take_damage(ref: Referee, battle: FightState, target: Fighter, damage: int, stun: bool = False) -> None:
    """Apply damage that has got through armor."""
    profile, felled = target.profile, damage >= damage_to_fell(target)
    target.hits += 1
    target.stamina = (
        target.stamina - damage if profile.body is Body.ROBOT and not stun else max(target.stamina - damage, 0)
    )
    target.unflag(Situation.AIMED)
    target.flag(Situation.AFTER_HURT)
    target.states.pop(State.ENTRANCED, None)
    announce(ref, target, f"−{damage}", "{} takes {} damage.", damage)
    if target.concentrating:
        ref.say("That breaks {}'s concentration.", target)
        target.end_power()
    if stun:
        if felled and target.up:
            fall(ref, target, FighterFate.SHUT_DOWN if profile.body is Body.ROBOT else FighterFate.UNCONSCIOUS)
    elif profile.body is Body.ROBOT:
        if target.stamina <= -profile.stamina:
            fall(ref, target, FighterFate.DESTROYED)
        elif felled and target.up and not keeps_running(ref, battle, target):
            fall(ref, target, FighterFate.SHUT_DOWN)
    elif damage >= fatal_damage(profile.stamina):
        fall(ref, target, FighterFate.DEAD)
    elif felled or not target.up:
        wound(ref, battle, target)


def keeps_running(ref: Referee, battle: FightState, robot: Fighter) -> bool:
    repairs = robot.having(Move.SELF_REPAIR)
    return bool(repairs) and passes_throw(ref, battle, robot, Skill.PHYSICAL, Source(repairs[0][0].source))


def wound_dice(target: Fighter) -> list[Hindrance]:
    return [(Penalty.WOUNDS, "Further Wounds", target.wounds - 1)] if target.wounds > 1 else []


def wound(ref: Referee, battle: FightState, target: Fighter) -> None:
    if target.profile.body is not Body.PERSON:
        if target.up:
            fall(ref, target, FighterFate.SHUT_DOWN if target.profile.body is Body.ROBOT else FighterFate.DOWN)
        return
    target.wounds += 1
    if target.wounds > target.profile.wounds_survived:
        fall(ref, target, FighterFate.DEAD)
    elif not target.up:
        announce(ref, target, "Wound", "{} takes another Wound.")
    elif _fights_on(ref, battle, target):
        announce(ref, target, "Wound", "{} takes a Wound and fights on.", major=True)
    else:
        fall(ref, target, FighterFate.DOWN)


def _fights_on(ref: Referee, battle: FightState, target: Fighter) -> bool:
    if target.tier in (Tier.HERO, Tier.VILLAIN) and passes_throw(
        ref, battle, target, Skill.PHYSICAL, KEEP_FIGHTING, hindrances=wound_dice(target), vital=True
    ):
        return True
    return bool(offer_move(ref, battle, target, Move.FIGHT_ON, "{} is about to fall. Take a drug to fight on?", target))


def fall(ref: Referee, target: Fighter, fate: FighterFate) -> None:
    target.fate, target.cover, target.running, target.suppressing, target.held = fate, False, "", None, 0
    if fate in (FighterFate.DEAD, FighterFate.DESTROYED):
        target.burning = ""
    announce(ref, target, fate.label, "{} is {}.", fate.label.lower(), major=True)
