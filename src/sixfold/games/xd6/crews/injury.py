"""Wounds taken aboard (Damage and Healing)."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.basics.hero_points import GroupPoints
from sixfold.games.xd6.basics.targets import fatal_damage
from sixfold.games.xd6.basics.triage import REOPENING, Injury, Prognosis, prognosis, recovery_days, roll_triage, worse
from sixfold.games.xd6.catalogue.effects import Advantage, advantage_dice
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, Penalty, Who
from sixfold.games.xd6.characters.build import stamina
from sixfold.games.xd6.crews.members import CrewMember, named_dice, physical_throw
from sixfold.games.xd6.terms import Skill

KEEP_FIGHTING = Source("Keep fighting")
AVOID_WOUND = Source("Avoid a Wound")


def wound(ref: Referee, hand: CrewMember, group: GroupPoints) -> None:
    hand.wounds += 1
    if hand.wounds > hand.wounds_survived:
        _kill(ref, hand)
        return
    grit = physical_throw(hand, group, KEEP_FIGHTING, _wound_dice(hand))
    hand.out = hand.out or not hand.hero or not grit.run(ref)
    ref.say("{} is Wounded and {}.", hand, "out of the fight" if hand.out else "carries on")


def risk_wound(ref: Referee, hand: CrewMember, group: GroupPoints, why: Source = AVOID_WOUND) -> bool:
    """Throw Physical or take a Wound. Returns True if there was no Wound."""
    if hand.dead or physical_throw(hand, group, why).run(ref):
        return True
    wound(ref, hand, group)
    return False


def hurt(ref: Referee, hand: CrewMember, group: GroupPoints, damage: int) -> None:
    """Take damage that is already past any armor."""
    if damage <= 0:
        return
    hand.stamina = max(hand.stamina - damage, 0)
    ref.say("{} takes {} damage, and has {} Stamina left.", hand, damage, hand.stamina)
    if damage >= fatal_damage(stamina(hand.skill(Skill.PHYSICAL), hand.effects)):
        _kill(ref, hand)
    elif not hand.stamina:
        wound(ref, hand, group)


def _kill(ref: Referee, hand: CrewMember) -> None:
    hand.dead = hand.out = True
    ref.say("{} is killed.", hand, weight=Weight.MAJOR)


def triage(ref: Referee, crew: Sequence[CrewMember], group: GroupPoints) -> None:
    """After the fight, the Wounded are tended by whichever comrade has the best talents and kit for it."""
    for hand in (hand for hand in crew if hand.wounds > hand.old_wounds and not hand.dead):
        tended = max((_care(other) for other in crew if not other.out and other is not hand), default=0)
        modifiers = named_dice(
            _wound_dice(hand),
            ("Self-Sacrifice", hand.triage_dice),
            ("Implants", advantage_dice(hand.effects, None, Activity.TRIAGE)),
            ("Care", tended),
        )
        injury = roll_triage(ref, hand.purse(group), modifiers)
        medkit = any(other.special(Move.TEND) for other in crew)
        found = prognosis(ref, injury, hand.purse(group), hand.skill(Skill.PHYSICAL), medkit)
        hand.prognosis, hand.old_wounds = worse(hand.prognosis, found), hand.wounds
        if injury is Injury.DEATH:
            hand.dead = hand.out = True
        ref.say("Triage for {}: {}.", hand, found)


def reopen_wounds(ref: Referee, hand: CrewMember, group: GroupPoints, old: Prognosis) -> None:
    """Someone who fought while recovering from `old` throws Physical, or adds its recovery time again."""
    if hand.prognosis and not hand.dead and not physical_throw(hand, group, REOPENING).run(ref):
        hand.prognosis = replace(hand.prognosis, days=hand.prognosis.days + recovery_days(ref, old.injury, hand))
        ref.say("{}'s wounds reopen: {}.", hand, hand.prognosis)


def _wound_dice(hand: CrewMember) -> tuple[str, int]:
    return "Wounds", min(1 - hand.wounds + hand.eased(Penalty.WOUNDS), 0)


def _care(medic: CrewMember) -> int:
    bonuses = (effect for effect in medic.effects if isinstance(effect, Advantage) and effect.to is Who.PATIENT)
    return sum(bonus.dice for bonus in bonuses if Activity.TRIAGE in bonus.on)
