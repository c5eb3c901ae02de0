"""Who can be attacked with what, and every die on the attack roll."""

from collections.abc import Sequence
from typing import NamedTuple

from sixfold.engine.rules.referee import Modifier
from sixfold.games.xd6.basics.targets import SKILLED_TARGET, is_skilled_target
from sixfold.games.xd6.catalogue.effects import Offset
from sixfold.games.xd6.catalogue.equipment import RangeClass
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, Penalty, Reach, Situation, State, Who
from sixfold.games.xd6.fights.advantage import (
    Hindrance,
    all_hold,
    bodily_hindrances,
    dice_for_others,
    own_dice,
    penalty_dice,
)
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.profiles import AttackMode, SourcedEffect, specials
from sixfold.games.xd6.fights.state import FightState, Light, reach
from sixfold.games.xd6.tables.ranges import REACHES, range_dice
from sixfold.games.xd6.terms import Skill

RANGED, BURST, PARRIED = "ranged attack", "automatic fire", "parry"  # tallied in `Fighter.this_round`
BURST_SHOTS, SUPPRESSIVE_SHOTS = 5, 15
_ORDER = {each: index for index, each in enumerate(REACHES)}
_LIGHT_PENALTIES: dict[Light, Hindrance] = {
    Light.DIM: (Penalty.DIM_LIGHT, "Dim light", 1),
    Light.DARK: (Penalty.DARKNESS, "Darkness", 2),
}
_SCOPED = {
    (RangeClass.RIFLE, Reach.DISTANT): Penalty.RIFLE_DISTANT,
    (RangeClass.HANDGUN, Reach.FAR): Penalty.SHORT_ARM_FAR,
    (RangeClass.ASSAULT, Reach.FAR): Penalty.SHORT_ARM_FAR,
}


class AttackManner(NamedTuple):
    """How an attack is made (single, burst or suppressive): its penalties, and the shots that one roll uses."""

    hindrances: tuple[Hindrance, ...] = ()
    shots: int = 1
    skilled: bool = True

    def hindered(self, name: str, penalty: Penalty | None = None) -> "AttackManner":
        return self._replace(hindrances=(*self.hindrances, (penalty, name, 1)))


PLAIN = AttackManner()
SUPPRESSIVE = AttackManner(((None, "Suppressive fire", 1),), 0, skilled=False)


def manner_of(attacker: Fighter, arm: AttackMode, automatic: bool) -> AttackManner:
    """For an attack action. A second automatic action's -2D replaces the second attack's -1D."""
    second = not arm.melee and RANGED in attacker.this_round
    if automatic:
        return AttackManner(((None, "Automatic fire", 1 + second),), BURST_SHOTS)
    return PLAIN.hindered("Second attack") if second and arm.rolls_to_hit else PLAIN


def unseen(fighter: Fighter, distance: Reach) -> bool:
    if Move.UNSEEN not in fighter.profile.moves and not fighter.passing:
        return False
    now, cloak = [*fighter.flags, _nearness(distance)], specials(fighter.knacks).get(Move.UNSEEN)
    return cloak is not None and all_hold(cloak.when, now)


def unaware(battle: FightState, attacker: Fighter, target: Fighter) -> bool:
    surprised = battle.round == 0 and battle.team(target.side).surprised
    return surprised or not target.able or unseen(attacker, reach(attacker, target))


def in_reach(battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode) -> bool:
    distance = reach(attacker, target)
    if not _ORDER[arm.nearest] <= _ORDER[distance] <= _ORDER[arm.farthest]:
        return False
    if (arm.range and range_dice(arm.range, distance) is None) or State.IN_STASIS in target.states:
        return False
    if arm.special and arm.special.when and not unaware(battle, attacker, target):
        return False
    return distance in (Reach.CLOSE, Reach.NEAR) or not unseen(target, distance)


def walks(fighter: Fighter) -> bool:
    return not any(not effect.when for _, effect in fighter.having(Move.FLY))


def situations_of(battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode) -> list[Situation]:
    """The situations that hold for this attack, without the `flags` of either fighter."""
    now = battle.field.situations
    now += (Situation.MELEE if arm.melee else Situation.RANGED, _nearness(reach(attacker, target)))
    if arm.unarmed:
        now.append(Situation.UNARMED)
    if arm.heavy:
        now.append(Situation.HEAVY_WEAPON)
    if unaware(battle, attacker, target):
        now.append(Situation.UNAWARE_TARGET)
    if battle.smoke and battle.smoke_between(attacker, target):
        now.append(Situation.SMOKE)
    if Move.FLY not in target.profile.moves or walks(target):
        now.append(Situation.AGAINST_WALKERS)
    return now


def parries(target: Fighter, arm: AttackMode) -> bool:
    if not (arm.melee and Move.PARRY in target.profile.moves and target.able):
        return False
    free_hand = target.arm is None or target.arm.one_handed or target.arm.unarmed
    return free_hand and target.this_round.count(PARRIED) < max(target.skill(Skill.COMBAT) - 1, 1)


def attack_dice(
    battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode, manner: AttackManner
) -> list[Modifier]:
    shared = situations_of(battle, attacker, target, arm)
    knacks = [*attacker.dice_knacks, *arm.knacks]
    aimed = Situation.AIMED in attacker.flags and manner.shots == 1
    now = [*shared, *(flag for flag in attacker.flags if aimed or flag is not Situation.AIMED)]
    if arm.knacks and not _steady(attacker, arm, knacks):
        now.append(Situation.UNBRACED)
    hindrances = [*manner.hindrances, *_hindrances(battle, attacker, target, arm, now)]
    dice = [Modifier("Aimed", 1, "D")] if aimed else []
    dice += own_dice(knacks, Skill.COMBAT, Activity.ATTACK, now)
    return (
        dice + dice_for_others(target, Who.ATTACKERS, Activity.ATTACK, shared) + penalty_dice(hindrances, knacks, now)
    )


def _hindrances(
    battle: FightState, attacker: Fighter, target: Fighter, arm: AttackMode, now: Sequence[Situation]
) -> list[Hindrance]:
    distance, field = reach(attacker, target), battle.field
    hindrances = bodily_hindrances(battle, attacker, Skill.COMBAT)
    if arm.range and (dice := range_dice(arm.range, distance)):
        hindrances.append((_SCOPED.get((arm.range, distance)), f"{distance.label} range", -dice))
    if field.light in _LIGHT_PENALTIES:
        hindrances.append(_LIGHT_PENALTIES[field.light])
    if Situation.SMOKE in now:
        hindrances.append((Penalty.SMOKE, "Smoke", 1))
    if field.zero_g and arm.magazine:
        hindrances.append((Penalty.RECOIL, "Recoil in zero-G", 1))
    if target.cover and distance is not Reach.CLOSE:
        hindrances.append((None, "Cover", 2))
    elif State.PRONE in target.states:
        hindrances.append((None, "Prone target", 1))
    if is_skilled_target(target.skill(Skill.COMBAT)) and Situation.UNAWARE_TARGET not in now:
        hindrances.append((None, SKILLED_TARGET, 1))
    if parries(target, arm):
        hindrances.append((None, "Shield", 1))
    if unseen(target, distance):
        hindrances.append((None, "Unseen target (house)", 2))
    if State.BLINDED in attacker.states:
        hindrances.append((None, "Blinded", 2))
    if State.DELUDED in attacker.states:
        hindrances.append((None, "Deluded (house)", 2))
    return hindrances


def mounts(knacks: Sequence[SourcedEffect]) -> list[Offset]:
    return [k.effect for k in knacks if isinstance(k.effect, Offset) and Penalty.BULKY in k.effect.penalties]


def _steady(attacker: Fighter, arm: AttackMode, knacks: Sequence[SourcedEffect]) -> bool:
    strong = arm.melee and attacker.skill(Skill.PHYSICAL) > 0
    return strong or any(attacker.braced or not mount.costs for mount in mounts(knacks))


def _nearness(distance: Reach) -> Situation:
    return Situation.WITHIN_NEAR if distance in (Reach.CLOSE, Reach.NEAR) else Situation.BEYOND_NEAR
