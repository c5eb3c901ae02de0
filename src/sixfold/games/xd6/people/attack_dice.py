"""Who can be attacked with what, and every die on the attack roll."""

from collections.abc import Sequence
from typing import NamedTuple

from sixfold.engine.rules.referee import Modifier
from sixfold.games.xd6.catalogue.effects import Offset
from sixfold.games.xd6.catalogue.equipment import RangeClass
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, Penalty, Reach, Situation, State, Who
from sixfold.games.xd6.people.advantage import (
    Hindrance,
    all_hold,
    bodily_hindrances,
    dice_for_others,
    own_dice,
    penalty_dice,
)
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.profiles import AttackMode, SourcedEffect, specials
from sixfold.games.xd6.people.setting import Light, Setting
from sixfold.games.xd6.tables.ranges import REACHES, range_dice
from sixfold.games.xd6.terms import Skill

RANGED, BURST, PARRIED = "ranged attack", "automatic fire", "parry"  # tallied in `Person.this_round`
STRUCK = "melee attack"  # likewise
BURST_SHOTS, SUPPRESSIVE_SHOTS = 5, 15
_SKILLED = 3  # the Combat of a target that is harder to hit when aware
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
    ranged: bool = True  # whether range gives dice, as it does everywhere but in a chase
    mounted: bool = False

    def hindered(self, name: str, penalty: Penalty | None = None, dice: int = 1) -> "AttackManner":
        return self._replace(hindrances=(*self.hindrances, (penalty, name, dice))) if dice else self


PLAIN = AttackManner()
SUPPRESSIVE = AttackManner(((None, "Suppressive fire", 1),), 0, skilled=False)


def manner_of(attacker: Person, arm: AttackMode, automatic: bool) -> AttackManner:
    """For an attack action. A second automatic action's -2D replaces the second attack's -1D."""
    second = not arm.melee and (RANGED in attacker.this_round or STRUCK in attacker.this_round)
    if automatic:
        return AttackManner(((None, "Automatic fire", 1 + second),), BURST_SHOTS)
    return PLAIN.hindered("Second attack") if second and arm.rolls_to_hit else PLAIN


def unseen(person: Person, viewer: Person, distance: Reach) -> bool:
    if Move.UNSEEN not in person.profile.moves and not person.passing:
        return False
    now, cloak = [*person.flags, _nearness(distance)], specials(person.knacks).get(Move.UNSEEN)
    now += [] if Move.SEES_HEAT in viewer.profile.moves else [Situation.BY_LIGHT]
    return cloak is not None and all_hold(cloak.when, now)


def unaware(setting: Setting, attacker: Person, target: Person) -> bool:
    return setting.surprised(target) or not target.able or unseen(attacker, target, setting.reach(attacker, target))


def in_reach(setting: Setting, attacker: Person, target: Person, arm: AttackMode) -> bool:
    distance = setting.range_of(attacker, target, arm)
    if not _ORDER[arm.nearest] <= _ORDER[distance] <= _ORDER[arm.farthest]:
        return False
    if (arm.range and range_dice(arm.range, distance) is None) or State.IN_STASIS in target.states:
        return False
    if setting.shut_in(attacker) or setting.shut_in(target):
        return False
    if arm.special and arm.special.when and not unaware(setting, attacker, target):
        return False
    return distance in (Reach.CLOSE, Reach.NEAR) or not unseen(target, attacker, distance)


def walks(person: Person) -> bool:
    flies = Move.FLY in person.profile.moves and any(not (e.when or e.lasts) for _, e in person.having(Move.FLY))
    return Situation.GROUNDED in person.flags or (not flies and Situation.ALOFT not in person.flags)


def situations_of(setting: Setting, attacker: Person, target: Person, arm: AttackMode) -> list[Situation]:
    """The situations that hold for this attack, without the `flags` of either person."""
    now = _weapon_situations(setting, arm, setting.range_of(attacker, target, arm))
    if unaware(setting, attacker, target):
        now.append(Situation.UNAWARE_TARGET)
    if setting.smoke_between(attacker, target):
        now.append(Situation.SMOKE)
    if walks(target) and not setting.field.water:
        now.append(Situation.AGAINST_WALKERS)
    return now


def parries(target: Person, arm: AttackMode) -> bool:
    if not (arm.melee and Move.PARRY in target.profile.moves and target.able):
        return False
    free_hand = target.arm is None or target.arm.one_handed or target.arm.unarmed
    return free_hand and target.this_round.count(PARRIED) < max(target.skill(Skill.COMBAT) - 1, 1)


def attack_dice(
    setting: Setting, attacker: Person, target: Person, arm: AttackMode, manner: AttackManner
) -> list[Modifier]:
    """Every die on an attack on a person."""
    shared, distance = situations_of(setting, attacker, target, arm), setting.range_of(attacker, target, arm)
    against = _target_hindrances(setting, attacker, target, arm, distance, shared)
    dice = _attacker_dice(setting, attacker, arm, manner, distance, shared, against)
    return dice + dice_for_others(target, Who.ATTACKERS, Activity.ATTACK, shared)


def dice_against_vehicle(
    setting: Setting, attacker: Person, arm: AttackMode, manner: AttackManner, distance: Reach, smoky: bool = False
) -> list[Modifier]:
    shared = [*_weapon_situations(setting, arm, distance), Situation.AGAINST_VEHICLE, *[Situation.SMOKE] * smoky]
    return _attacker_dice(setting, attacker, arm, manner, distance, shared, [])


def _weapon_situations(setting: Setting, arm: AttackMode, distance: Reach) -> list[Situation]:
    now = setting.field.situations
    now += (Situation.MELEE if arm.melee else Situation.RANGED, _nearness(distance))
    if arm.unarmed:
        now.append(Situation.UNARMED)
    if arm.heavy:
        now.append(Situation.HEAVY_WEAPON)
    if arm.range is RangeClass.ASSAULT:
        now.append(Situation.ASSAULT_WEAPON)
    if arm.artillery:
        now.append(Situation.ARTILLERY)
    return now


def _attacker_dice(
    setting: Setting,
    attacker: Person,
    arm: AttackMode,
    manner: AttackManner,
    distance: Reach,
    shared: Sequence[Situation],
    against: Sequence[Hindrance],
) -> list[Modifier]:
    knacks, field = [*attacker.dice_knacks, *arm.knacks], setting.field
    aimed = Situation.AIMED in attacker.flags and manner.shots == 1
    now = [*shared, *(flag for flag in attacker.flags if aimed or flag is not Situation.AIMED)]
    if arm.knacks and not (manner.mounted or _steady(setting, attacker, arm, knacks)):
        now.append(Situation.UNBRACED)
    hindrances = [*manner.hindrances, *bodily_hindrances(setting, attacker, Skill.COMBAT)]
    if arm.range and manner.ranged and (lost := range_dice(arm.range, distance)):
        hindrances.append((_SCOPED.get((arm.range, distance)), f"{distance.label} range", -lost))
    if field.light in _LIGHT_PENALTIES:
        hindrances.append(_LIGHT_PENALTIES[field.light])
    if Situation.SMOKE in now:
        hindrances.append((Penalty.SMOKE, "Smoke", 1))
    if field.zero_g and arm.magazine and not arm.energy:
        hindrances.append((Penalty.RECOIL, "Recoil in zero-G", 1))
    hindrances += against
    if State.BLINDED in attacker.states:
        hindrances.append((None, "Blinded", 2))
    if State.DELUDED in attacker.states:
        hindrances.append((None, "Deluded (house)", 2))
    dice = [Modifier("Aimed", 1, "D")] if aimed else []
    return dice + own_dice(knacks, Skill.COMBAT, Activity.ATTACK, now) + penalty_dice(hindrances, knacks, now)


def _target_hindrances(
    setting: Setting, attacker: Person, target: Person, arm: AttackMode, distance: Reach, now: Sequence[Situation]
) -> list[Hindrance]:
    hindrances: list[Hindrance] = []
    if setting.in_cover(target) and distance is not Reach.CLOSE and Situation.ALOFT not in attacker.flags:
        hindrances.append((None, "Cover", 2))
    elif State.PRONE in target.states:
        hindrances.append((None, "Prone target", 1))
    if target.skill(Skill.COMBAT) >= _SKILLED and Situation.UNAWARE_TARGET not in now:
        hindrances.append((None, "Skilled target", 1))
    if parries(target, arm):
        hindrances.append((None, "Shield", 1))
    if unseen(target, attacker, distance):
        hindrances.append((None, "Unseen target (house)", 2))
    return hindrances


def mounts(knacks: Sequence[SourcedEffect]) -> list[Offset]:
    return [k.effect for k in knacks if isinstance(k.effect, Offset) and Penalty.BULKY in k.effect.penalties]


def _steady(setting: Setting, attacker: Person, arm: AttackMode, knacks: Sequence[SourcedEffect]) -> bool:
    strong = arm.melee and attacker.skill(Skill.PHYSICAL) > 0
    return strong or any(not mount.costs or setting.braced(attacker) >= mount.actions for mount in mounts(knacks))


def _nearness(distance: Reach) -> Situation:
    return Situation.WITHIN_NEAR if distance in (Reach.CLOSE, Reach.NEAR) else Situation.BEYOND_NEAR
