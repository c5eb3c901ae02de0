"""How the `regular` bot drives and shoots: it weighs the exact odds of each order."""

from sixfold.games.xd6.catalogue.equipment import RangeClass
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.crews.craft import Blow
from sixfold.games.xd6.crews.tables import Harm
from sixfold.games.xd6.ranges import REACHES, range_dice
from sixfold.games.xd6.vehicles import driving, mending, shooting
from sixfold.games.xd6.vehicles.collisions import Shove
from sixfold.games.xd6.vehicles.orders import Order
from sixfold.games.xd6.vehicles.ride import FARTHEST, Flames, Ride, Road
from sixfold.games.xd6.vehicles.turns import ChooseMove, GiveUp

_CRITICAL, _REGULAR, _ALIGHT = 0.7, 0.25, 0.15  # as shares of a vehicle put out


def choose_move(prompt: ChooseMove) -> Order:
    return max(prompt.orders, key=_worth)


def _worth(order: Order) -> float:
    ride, trial = order.ride, order.trial()
    if isinstance(order, driving.Drive):
        return 0.3 * (_ground(order.road, ride, min(order.gaps())) - _ground(order.road, ride, _gap(order.road, ride)))
    if trial is None:
        return {GiveUp: -1, shooting.Reload: 0.12, shooting.Aim: 0.02}.get(type(order), 0.001)
    if isinstance(order, shooting.Fire):
        if order.hand is ride.driver and not order.gun.holder and len(ride.able) > 1:
            return 0  # the mount is left to a gunner
        flames = _ALIGHT * (1 - trial.chance(Blow.MISS)) * order.gun.can(Move.IGNITE)
        return _CRITICAL * trial.chance(Blow.CRITICAL) + _REGULAR * trial.chance(Blow.REGULAR) + flames
    if isinstance(order, shooting.Strike):
        return (0.8 * trial.chance(Blow.CRITICAL) + 0.2 * trial.chance(Blow.REGULAR)) / max(len(order.foe.able), 1)
    if isinstance(order, driving.Force):
        crash = 0.8 if ride.flies else min(order.road.stretch.av / 7, 0.8)
        gains = trial.chance(Shove.CRASHES) - trial.chance(Shove.CRASH)
        return crash * gains + 0.1 * (gains + trial.chance(Shove.SWERVES) - trial.chance(Shove.SWERVE))
    chance = trial.chance(True)
    if isinstance(order, driving.Stunt):
        return _stunt(order, chance)
    if isinstance(order, mending.QuickRepair):
        return chance * (0.25 if order.part != Harm.ELECTRONICS or any(not g.holder for g in ride.guns) else 0)
    if isinstance(order, mending.StopLeak):
        return chance * (1 if ride.sinking <= order.road.turns - order.road.turn + 1 else 0.05)
    if isinstance(order, mending.Extinguish):
        return chance * (0.05 if ride.flames is Flames.DYING else 0.35)
    return 0.25 * chance - 0.2  # a jump


def _stunt(order: driving.Stunt, chance: float) -> float:
    road, ride = order.road, order.ride
    silenced = 0.12 * min(_firepower(ride), len(ride.able) - 1)
    peril = _REGULAR * (1 - chance) * road.stretch.perilous
    if isinstance(order, driving.Escape):
        return chance * min(0.3 * (road.turns - road.turn + 1), 1) - silenced - peril
    if isinstance(order, driving.EvadeFire):
        return 0.15 * chance * sum(map(_firepower, road.foes(ride))) * (ride.side == road.quarry) - silenced - peril
    return 0.15 * chance - silenced - peril


def _firepower(ride: Ride) -> int:
    """The guns that could harm a vehicle now."""
    return sum(bool(gun.av and gun.loaded and not ride.state(gun.id)) for gun in ride.guns)


def _gap(road: Road, ride: Ride) -> int:
    return min(abs(foe.band - ride.band) for foe in road.foes(ride))


def _ground(road: Road, ride: Ride, gap: int) -> float:
    """How good a range is: the quarry keeps away, a gunner seeks the best dice, and the unarmed close in to ram."""
    if ride.side == road.quarry:
        return gap
    distance = REACHES[min(gap, FARTHEST)]
    guns = [gun for gun in ride.guns if gun.av and gun.loaded and gun.range is not RangeClass.MELEE]
    if not guns:
        return -gap
    return max((range_dice(g.range, distance) or 0) if shooting.carries_to(g, distance) else -3 for g in guns) - gap / 9
