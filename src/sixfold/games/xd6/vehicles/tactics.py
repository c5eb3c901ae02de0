"""How the `regular` bot drives and shoots: it weighs the exact odds of each order."""

from sixfold.games.xd6.basics.throws import net_dice
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.crews.craft import AttackResult
from sixfold.games.xd6.people.attack_dice import attack_dice
from sixfold.games.xd6.people.attacks import caught_in_blast
from sixfold.games.xd6.people.estimates import worth_of_hit
from sixfold.games.xd6.people.odds import hit_chance
from sixfold.games.xd6.tables.craft import Harm
from sixfold.games.xd6.tables.ranges import REACHES, range_dice
from sixfold.games.xd6.vehicles import driving, kit, repairs, shooting
from sixfold.games.xd6.vehicles.collisions import ForceOutcome
from sixfold.games.xd6.vehicles.extra_attacks import ExtraShot, Whirlwind
from sixfold.games.xd6.vehicles.morale import may_break_off
from sixfold.games.xd6.vehicles.orders import VehicleOrder
from sixfold.games.xd6.vehicles.state import FARTHEST, ChaseState, CrewedVehicle, Flames
from sixfold.games.xd6.vehicles.suppression import Suppress
from sixfold.games.xd6.vehicles.turns import CallOnReferee, ChooseVehicleOrder, GiveUp, Hold

_CRITICAL, _REGULAR, _ALIGHT = 0.7, 0.25, 0.15  # as shares of a vehicle put out
_BREAKS = 0.1  # about the chance that one throw of 2d6 doubles another


def _gunners_job(order: shooting.AttackOrder) -> bool:
    """A driver leaves the mounts to anyone else aboard."""
    return order.hand is order.ride.driver and order.gun.mounted and len(order.ride.able) > 1


def choose_order(prompt: ChooseVehicleOrder) -> VehicleOrder:
    if prompt.hand.master:  # under a foe's mind control
        return next(order for order in prompt.orders if isinstance(order, Hold))
    return max(prompt.orders, key=worth_of_order)


def choose_extra_shot(prompt: ExtraShot) -> shooting.AttackOrder | None:
    best = max(prompt.shots, key=worth_of_order)
    return best if worth_of_order(best) > 0 else None


def worth_of_order(order: VehicleOrder) -> float:
    ride, trial = order.ride, order.trial()
    if isinstance(order, driving.DriveToBand):
        return 0.3 * (
            _worth_of_range(order.road, ride, min(order.gaps()))
            - _worth_of_range(order.road, ride, _gap(order.road, ride))
        )
    if isinstance(order, shooting.AttackPerson):
        if _gunners_job(order):
            return 0
        setting, hand, victim, arm, manner = order.terms()
        hits = hit_chance(hand, net_dice(attack_dice(setting, hand, victim, arm, manner)), manner)
        caught = [each for each in caught_in_blast(setting, victim, arm) if each.up] or [victim]
        worth = sum(worth_of_hit(setting, each, arm) * (-2 if each.side == hand.side else 1) for each in caught)
        return 0.6 * float(hits) * order.rolls * worth / max(len(order.foe.able), 1)
    if isinstance(order, Suppress):
        return 0 if _gunners_job(order) else _BREAKS * may_break_off(order.foe)
    if isinstance(order, kit.LaySmoke):
        outgunned = sum(map(_firepower, order.road.foes(ride))) > _firepower(ride)
        return 0.1 if outgunned and ride.band not in order.road.smoke else -1
    if isinstance(order, driving.OtherStunt):
        return -1
    if trial is None:
        return {
            GiveUp: -1,
            CallOnReferee: -1,
            shooting.ReloadWeapon: 0.12,
            shooting.TakeAim: 0.02,
            kit.GoTwice: 1,
            kit.ExtraAction: -1,
            Whirlwind: -1,
            kit.Fetch: 0.01,
        }.get(type(order), 0.001)
    if isinstance(order, shooting.FireAtVehicle):
        if _gunners_job(order) or any(each.up and each.side == ride.side for each in order.in_blast()):
            return 0
        flames = _ALIGHT * (1 - trial.chance(AttackResult.MISS)) * order.gun.can(Move.IGNITE)
        return _CRITICAL * trial.chance(AttackResult.CRITICAL) + _REGULAR * trial.chance(AttackResult.REGULAR) + flames
    if isinstance(order, driving.ForceOffRoad):
        crash = 0.8 if ride.flies else min(order.road.stretch.av / 7, 0.8)
        gains = trial.chance(ForceOutcome.CRASHES) - trial.chance(ForceOutcome.CRASH)
        return crash * gains + 0.1 * (gains + trial.chance(ForceOutcome.SWERVES) - trial.chance(ForceOutcome.SWERVE))
    chance = trial.chance(True)
    if isinstance(order, driving.Stunt):
        return _stunt(order, chance)
    if isinstance(order, repairs.QuickRepair):
        return chance * (0.25 if order.part != Harm.ELECTRONICS or ride.mounts else 0)
    if isinstance(order, repairs.StopLeak):
        return chance * (1 if ride.sinking <= order.road.turns - order.road.turn + 1 else 0.05)
    if isinstance(order, repairs.DouseComrade):
        return 0.4 * chance * order.burning.up
    if isinstance(order, repairs.Extinguish):
        return chance * (0.05 if ride.flames is Flames.DYING else 0.35)
    return -1 if order.foe.closed or order.foe.flies or ride.flies else 0.25 * chance - 0.2  # a jump


def _stunt(order: driving.Stunt, chance: float) -> float:
    road, ride = order.road, order.ride
    silenced = 0.12 * min(_firepower(ride), len(ride.able) - 1)
    peril = _REGULAR * (1 - chance) * road.stretch.perilous
    if isinstance(order, driving.Escape):
        return chance * min(0.3 * (road.turns - road.turn + 1), 1) - silenced - peril
    if isinstance(order, driving.EvadeFire):
        return 0.15 * chance * sum(map(_firepower, road.foes(ride))) * (ride.side == road.quarry) - silenced - peril
    return 0.15 * chance - silenced - peril


def _firepower(ride: CrewedVehicle) -> int:
    """The guns that could harm a vehicle now."""
    return sum(bool(gun.arm.av and gun.ready() and not ride.state(gun.id)) for gun in ride.guns)


def _gap(road: ChaseState, ride: CrewedVehicle) -> int:
    return min(abs(foe.band - ride.band) for foe in road.foes(ride))


def _worth_of_range(road: ChaseState, ride: CrewedVehicle, gap: int) -> float:
    """How good a range is: the quarry keeps away, a gunner seeks the best dice, and the unarmed close in to ram."""
    if ride.side == road.quarry:
        return gap
    distance = REACHES[min(gap, FARTHEST)]
    guns = [gun.arm for gun in ride.guns if gun.arm.av and gun.ready() and not gun.arm.melee]
    if not guns:
        return -gap
    dice = ((g.range and range_dice(g.range, distance)) or 0 for g in guns if shooting.carries_to(g, distance))
    return max(dice, default=-3) - gap / 9
