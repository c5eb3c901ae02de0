"""The regular bot in a fight with vehicles or a hack. Whatever it has no better use for, it plays as on foot."""

from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.handlers import advised_handling
from sixfold.games.xd6.fights.legal_actions import can_reload
from sixfold.games.xd6.fights.movement import can_move, pace
from sixfold.games.xd6.fights.state import FARTHEST_FAR, ActionKind, FightAction
from sixfold.games.xd6.fights.tactics import best_shot, choose_action, nearest_first
from sixfold.games.xd6.hacking.goals import open_goals, urgency
from sixfold.games.xd6.mixed.driving import Drive, GetOut, Maneuver, gap_from
from sixfold.games.xd6.mixed.hacks import HackOrder, could_hack
from sixfold.games.xd6.mixed.prompts import ChooseMixedAction, Order
from sixfold.games.xd6.mixed.state import MixedState
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.orders import VehicleOrder
from sixfold.games.xd6.vehicles.shooting import FireAtVehicle
from sixfold.games.xd6.vehicles.tactics import worth_of_order

_PEOPLE_IN_A_VEHICLE = 2  # what putting one out is worth


def choose_mixed_action(prompt: ChooseMixedAction) -> FightAction | Order:
    battle, actor, legal = prompt.battle, prompt.on_foot.actor, prompt.on_foot.choices
    if actor.burning or advised_handling(battle, actor):
        return choose_action(prompt.on_foot)
    if (task := _hack(prompt)) and (isinstance(task, HackOrder) or task in legal()):
        return task
    if move := _drive(prompt):
        return move
    on_foot, _ = best_shot(battle, actor, nearest_first(battle, actor))
    weighed = ((_worth(o), o) for o in prompt.orders if isinstance(o, VehicleOrder) and not isinstance(o, Maneuver))
    worth, order = max(weighed, key=lambda pair: pair[0], default=(0, None))
    if order and worth > on_foot:
        return order
    step = None if on_foot > 0 else _dismount(prompt) or _stalk(battle, actor, prompt.on_foot.turn.actions)
    if step and (isinstance(step, GetOut) or step in legal()):
        return step
    return choose_action(prompt.on_foot)


def _worth(order: VehicleOrder) -> float:
    return worth_of_order(order) * (_PEOPLE_IN_A_VEHICLE if isinstance(order, FireAtVehicle) else 1)


def _hack(prompt: ChooseMixedAction) -> HackOrder | FightAction | None:
    """A side's best hacker hacks once a round, and first makes for the terminal if there is one."""
    battle, actor = prompt.battle, prompt.on_foot.actor
    for system in (each for each in battle.systems if open_goals(each.goals, battle.round)):
        able = [each for each in battle.standing(system.side) if could_hack(each, system)]
        if actor is not max(able, key=lambda each: each.skill(Skill.TECHNOLOGY), default=None):
            continue
        if hacks := [order for order in prompt.orders if isinstance(order, HackOrder)]:
            return min(hacks, key=lambda order: urgency(order.goal))
        if system.band and system.band != actor.band:
            return _toward(battle, actor, system.band)
    return None


def _toward(battle: MixedState, actor: Fighter, band: int) -> FightAction:
    stride = pace(battle, actor)
    return FightAction(ActionKind.MOVE, band=actor.band + max(min(band - actor.band, stride), -stride))


def _drive(prompt: ChooseMixedAction) -> Drive | None:
    """With working mounts a driver keeps at Far range, and otherwise brings those aboard Near. A turn has one drive."""
    battle, actor = prompt.battle, prompt.on_foot.actor
    drives = [order for order in prompt.orders if isinstance(order, Drive)]
    if not drives or prompt.on_foot.turn.actions < 2:
        return None
    wanted = range(2, FARTHEST_FAR + 1) if _armed(battle, actor) else range(2)

    def error(gap: int) -> int:
        return min(abs(gap - each) for each in wanted)

    best = min(drives, key=lambda drive: (error(drive.gap), -drive.gap))
    return best if error(best.gap) < error(gap_from(battle, actor, actor.band)) else None


def _armed(battle: MixedState, actor: Fighter) -> bool:
    ride = battle.carrier(actor)
    return any(gun.mounted and gun.ready() and not ride.state(gun.id) for gun in ride.guns)


def _dismount(prompt: ChooseMixedAction) -> GetOut | None:
    """Those who can do nothing from their seats get out, but for the crew of a vehicle that still has a gun."""
    battle, actor = prompt.battle, prompt.on_foot.actor
    order = next((order for order in prompt.orders if isinstance(order, GetOut)), None)
    if order is None or all(map(battle.shut_in, battle.foes(actor))):
        return None
    ride = order.ride
    if _armed(battle, actor):
        manning = ride.able[: max(ride.posts, len(ride.mounts) + 1)]
        return None if any(hand is actor for hand in manning) else order
    guns = not ride.closed and any(arm.magazine and actor.can_reload(arm) for arm in actor.profile.arms)
    return order if not guns and (gap_from(battle, actor, actor.band) <= 1 or not ride.mobile) else None


def _stalk(battle: MixedState, actor: Fighter, actions: int) -> FightAction | None:
    """Reload a weapon that can harm a vehicle, or bring one that is too short within reach."""
    ride = battle.carrier(actor)
    foe = min(battle.road.foes(ride), key=lambda foe: abs(foe.band - actor.band), default=None)
    if foe is None:
        return None
    arms = [(i, arm) for i, arm in enumerate(actor.profile.arms) if arm.av and _most(arm.av) > foe.armor[0]]
    for index, arm in arms:
        if not actor.can_fire(arm) and can_reload(actor, arm, actions):
            return FightAction(ActionKind.RELOAD, index)
    ready = [arm for _, arm in arms if actor.can_fire(arm)]
    if not (ready and can_move(actor)):
        return None
    gap = abs(foe.band - actor.band)
    if any(arm.melee for arm in ready) and gap <= pace(battle, actor):
        return None if foe.flies else FightAction(ActionKind.CHARGE, target=foe.driver.id)
    return _toward(battle, actor, foe.band) if gap > 1 else None


def _most(written: str) -> int:
    return max(rolled for rolled, _ in pool(written).roll().weights())
