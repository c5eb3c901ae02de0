"""How the `regular` bot fights a ship: it rates each order by rules of thumb."""

from sixfold.games.xd6.space import captain, engineer, gunner, pilot, sensors
from sixfold.games.xd6.space.battle import BreakOff
from sixfold.games.xd6.space.bridge import ChooseBridgeOrder, GoTwice, StandBy
from sixfold.games.xd6.space.orders import BridgeOrder
from sixfold.games.xd6.space.starship import Starship
from sixfold.games.xd6.tables.craft import System

_WORTH: dict[type[BridgeOrder], float] = {
    captain.LeadCrew: 5,
    captain.AidTheFleet: 2,
    captain.MagnificentBastardo: 1,
    engineer.OverchargeWeapons: 4.6,
    engineer.BraceForImpact: 4.4,
    engineer.OptimizeSystem: 2,
    engineer.RedlineEngines: 1.5,
    pilot.LaunchCraft: 4.9,
    pilot.AttackVector: 4.8,
    pilot.EvasiveManeuvers: 2.5,
    sensors.WeaponsLock: 4.2,
    sensors.JamSensors: 4,
    sensors.SpoofTorpedoes: 6,
    sensors.BreakLock: 1,
    sensors.TargetSystems: 0.8,
    sensors.Scan: 0.5,
    GoTwice: 30,
    StandBy: 0,
}
_WHEN_RUNNING: dict[type[BridgeOrder], float] = {pilot.RushFtl: 21, pilot.EngageFtl: 20, pilot.Disengage: 19}
_VITAL = (System.POWER_PLANT, System.FIRE_CONTROL, System.INTERNAL_POWER, System.WEAPONS, System.ENGINE)
_SPARE_ACTIONS = 3  # an attack's low rating while the crew has other actions left to prepare it


def choose_order(prompt: ChooseBridgeOrder) -> BridgeOrder:
    running = prompt.fleeing or not is_armed(prompt.ship)
    return max(prompt.choices(), key=lambda order: _worth(order, running))


def break_off(prompt: BreakOff) -> bool:
    ships = [ship for ship in prompt.sky.ships if ship.fighting and is_armed(ship)]
    ours, theirs = (sum(s.guns for s in ships if (s.side == prompt.side) is own) for own in (True, False))
    return prompt.fleeing or not ours or ours < theirs * 0.75


def is_armed(ship: Starship) -> bool:
    return ship.can_shoot and ship.works(System.WEAPONS) and bool(ship.guns or (ship.tubes and ship.torpedoes))


def _worth(order: BridgeOrder, running: bool) -> float:
    ship = order.ship
    if running and type(order) in _WHEN_RUNNING:
        return _WHEN_RUNNING[type(order)]
    attack = 10 if ship.actions_left(order.hand) == 1 else _SPARE_ACTIONS
    if isinstance(order, gunner.FireGuns):
        shot = order.shot()
        punch = 3.5 * max(shot.guns) - shot.armor[0]
        return attack + (punch + 2 * shot.aim.net) / 100 - 3 * (len(shot.guns) - 1)
    if isinstance(order, gunner.LaunchTorpedoes):
        return attack + (1 if order.most > 1 or not ship.guns else -0.5)
    if isinstance(order, gunner.PointDefense):
        return attack + order.sky.incoming(ship) - 1.5
    if isinstance(order, engineer.DamageControl):
        return 3.5 + 1.5 * ship.state(order.system) if order.system in _VITAL else 1
    if isinstance(order, sensors.WeaponsLock) and ship.torpedoes and order.foe.id not in ship.footing.locks:
        return 5.5
    return _WORTH.get(type(order), -1)
