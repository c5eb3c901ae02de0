"""Damage: armor, Stamina, Wounds and death, for heroes, grunts, robots and creatures."""

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.effects import Bonus, Strike, Topic
from sixfold.games.xd6.catalogue.vocabulary import Move, Penalty, Situation, Stat, State
from sixfold.games.xd6.people.advantage import Hindrance
from sixfold.games.xd6.people.costs import offer_move
from sixfold.games.xd6.people.events import announce
from sixfold.games.xd6.people.person import Fate, Person
from sixfold.games.xd6.people.profiles import AttackMode, Body, Tier
from sixfold.games.xd6.people.setting import Setting
from sixfold.games.xd6.people.throws import passes_throw
from sixfold.games.xd6.terms import Skill

KEEP_FIGHTING = Source("Keep fighting")
AVOID_WOUND = Source("Avoid a Wound")
HITS_TAKEN = {Tier.GRUNT: 1, Tier.HENCHMAN: 2}


def protection(target: Person, arm: AttackMode | None) -> int:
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


def damage_to_fell(target: Person) -> int:
    """The least damage, after armor, that Wounds the target or puts it out of the fight."""
    hits = HITS_TAKEN.get(target.tier)
    if not hits:
        return max(target.stamina, 1)
    return 1 if target.hits + 1 >= hits else fatal_damage(target.profile.stamina)


def take_damage(ref: Referee, setting: Setting, target: Person, damage: int, stun: bool = False) -> None:
    """Apply damage that has got through armor."""
    profile, felled = target.profile, damage >= damage_to_fell(target)
    target.hits += 1
    target.stamina = (
        target.stamina - damage if profile.body is Body.ROBOT and not stun else max(target.stamina - damage, 0)
    )
    target.unflag(Situation.AIMED)
    target.flag(Situation.AFTER_HURT)
    target.states.pop(State.ENTRANCED, None)
    target.charming = ""
    announce(ref, target, f"−{damage}", "{} takes {} damage.", damage)
    if target.concentrating:
        ref.say("That breaks {}'s concentration.", target)
        target.end_power()
    if stun:
        if felled and target.up:
            fall(ref, target, Fate.SHUT_DOWN if profile.body is Body.ROBOT else Fate.UNCONSCIOUS)
    elif profile.body is Body.ROBOT:
        if target.stamina <= -profile.stamina:
            fall(ref, target, Fate.DESTROYED)
        elif felled and target.up and not keeps_running(ref, setting, target):
            fall(ref, target, Fate.SHUT_DOWN)
    elif damage >= fatal_damage(profile.stamina):
        fall(ref, target, Fate.DEAD)
    elif felled or not target.up:
        wound(ref, setting, target)


def keeps_running(ref: Referee, setting: Setting, robot: Person) -> bool:
    repairs = robot.having(Move.SELF_REPAIR)
    return bool(repairs) and passes_throw(ref, setting, robot, Skill.PHYSICAL, Source(repairs[0][0].source))


def wound_dice(target: Person) -> list[Hindrance]:
    return [(Penalty.WOUNDS, "Further Wounds", target.wounds - 1)] if target.wounds > 1 else []


def wound(ref: Referee, setting: Setting, target: Person) -> None:
    if target.profile.body is not Body.PERSON or State.ANIMATED in target.states:
        if target.up:
            fall(ref, target, Fate.SHUT_DOWN if target.profile.body is Body.ROBOT else Fate.DOWN)
        return
    target.wounds += 1
    if target.wounds > target.profile.wounds_survived:
        fall(ref, target, Fate.DEAD)
    elif not target.up:
        announce(ref, target, "Wound", "{} takes another Wound.")
    elif _fights_on(ref, setting, target):
        announce(ref, target, "Wound", "{} takes a Wound and fights on.", major=True)
    else:
        fall(ref, target, Fate.DOWN)


def _fights_on(ref: Referee, setting: Setting, target: Person) -> bool:
    if target.tier in (Tier.HERO, Tier.VILLAIN) and passes_throw(
        ref, setting, target, Skill.PHYSICAL, KEEP_FIGHTING, hindrances=wound_dice(target), vital=True
    ):
        return True
    return bool(
        offer_move(ref, setting, target, Move.FIGHT_ON, "{} is about to fall. Take a drug to fight on?", target)
    )


def fall(ref: Referee, target: Person, fate: Fate) -> None:
    fate = Fate.DEAD if target.states.pop(State.ANIMATED, 0) else fate
    target.fate, target.running, target.charming = fate, "", ""
    target.unflag(Situation.ALOFT)
    target.stand_down()
    if fate in (Fate.DEAD, Fate.DESTROYED):
        target.burning = ""
    announce(ref, target, fate.label, "{} is {}.", fate.label.lower(), major=True)


def risk_wound(ref: Referee, setting: Setting, person: Person, why: Source = AVOID_WOUND, topic: Topic = None) -> bool:
    """Throw Physical or take a Wound. Returns True if there was no Wound."""
    if person.dead or passes_throw(ref, setting, person, Skill.PHYSICAL, why, activity=topic, vital=True):
        return True
    person.unflag(Situation.AIMED)
    wound(ref, setting, person)
    return False


def fatal_damage(full_stamina: int) -> int:
    """The least damage, after armor, that kills outright."""
    return 2 * full_stamina + 1
