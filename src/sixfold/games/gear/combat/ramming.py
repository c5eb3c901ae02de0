"""Ramming (p. 4): a physical attack that hurts both units by their impact speed."""

from sixfold.games.gear.catalogue.perks import Facing
from sixfold.games.gear.combat.attacks import ATTACK, meet_with_charges, note_attacker
from sixfold.games.gear.combat.command import NO_COMMANDS, Commands, roll_defense, roll_test
from sixfold.games.gear.combat.damage import apply_attack
from sixfold.games.gear.combat.events import note
from sixfold.games.gear.combat.harm import Harm, Payload, half_up, impact_on
from sixfold.games.gear.combat.modifiers import (
    AGAINST_INFANTRY,
    FIRE_CONTROL_LOST,
    crowding_by,
    defense_check,
    physical_check,
)
from sixfold.games.gear.combat.odds import AttackRolls
from sixfold.games.gear.combat.situation import Situation, movement_modifier
from sixfold.games.gear.combat.skill import FUMBLE, margin
from sixfold.games.gear.combat.unit import Unit
from sixfold.games.gear.rulebook import GearReferee
from sixfold.inputs.names import Term


class Approach(Term):
    HEAD_ON = "head-on", "head on"
    SIDE = "side", "from the side"
    REAR_SIDE = "rear-side", "from the side, behind"  # a side for the speed, but the rear for Armor
    REAR = "rear", "from the rear"


def can_ram(unit: Unit) -> bool:
    """Ramming takes an action, unless an Autopilot with no crew does it."""
    able = (unit.can_fire and unit.actions > 0) if unit.controlled else unit.can_move
    return able and not unit.infantry and unit.moved > 0


def impact_speed(attacker: Unit, target: Unit, approach: Approach) -> int:
    if approach is Approach.REAR:
        return attacker.moved - target.moved
    both = attacker.moved + target.moved
    return both if approach is Approach.HEAD_ON else half_up(both)


def ramming(
    attacker: Unit, target: Unit, approach: Approach, flank: Facing | None = None
) -> tuple[AttackRolls, AttackRolls]:
    """The ram's rolls twice over: first with the damage to the target, then with the damage to the rammer."""
    squad = ("Against infantry", AGAINST_INFANTRY * target.infantry)
    attack = physical_check(attacker, None, squad)
    if attacker.fire_control_destroyed:
        attack = attack.adding(*FIRE_CONTROL_LOST)
    defense = defense_check(target, Situation(0), crowding=crowding_by(attacker, target))
    speed, rear = impact_speed(attacker, target, approach), approach in (Approach.REAR, Approach.REAR_SIDE)
    return (
        AttackRolls(attack, defense, impact_on(target, _collision(attacker, speed), rear, flank)),
        AttackRolls(attack, defense, impact_on(attacker, _collision(target, speed))),
    )


def ram(
    ref: GearReferee,
    attacker: Unit,
    target: Unit,
    approach: Approach,
    commands: Commands = NO_COMMANDS,
    flank: Facing | None = None,
) -> Harm:
    if meet_with_charges(ref, target, attacker, commands) and not can_ram(attacker):
        note(ref, attacker, "{}'s ram is stopped.")
        return Harm.MISS
    dealt, taken = ramming(attacker, target, approach, flank)
    speed = impact_speed(attacker, target, approach)
    attacker.spend_action()
    note_attacker(attacker, target)
    total = roll_test(ref, attacker, dealt.attack, ATTACK, commands)
    defense = 0 if total == FUMBLE else roll_defense(ref, target, dealt.defense, total, dealt.impact, commands)
    won_by, means = margin(total, defense), f"{attacker.name}'s ram"
    harm = apply_attack(
        ref, target, _collision(attacker, speed), dealt.impact, won_by, means, attacker.id, commands, by=attacker
    )
    if won_by:
        apply_attack(
            ref, attacker, _collision(target, speed), taken.impact, won_by, "The impact", commands=commands, by=attacker
        )
    return harm


def _collision(other: Unit, speed: int) -> Payload:
    multiplier = max(other.profile.size + movement_modifier(speed), 1) if speed > 0 else 0
    return Payload("ram", multiplier, collision=True)
