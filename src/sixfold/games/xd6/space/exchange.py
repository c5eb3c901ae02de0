"""The next exchange of fire between one ship and its foes, and what each bridge order would add to it."""

from functools import cache
from typing import NamedTuple

from sixfold.games.xd6.basics.throws import advantage, chance
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.crews.craft import OUT_OF_POSITION
from sixfold.games.xd6.space import captain, engineer, gunner, pilot, sensors
from sixfold.games.xd6.space.orders import BridgeOrder
from sixfold.games.xd6.space.starship import SpaceState, Starship, Station
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.terms import Skill

# Worth is measured in ships destroyed.
_CRITICAL, _REGULAR, _AIMED = 0.65, 0.12, 0.3  # a hit; one that Target Systems has placed does more
_LEAST_DANGER = 0.1  # even a harmless ship must be put out
_TUBES = 0.1  # the added danger of a ship with torpedoes
_LOCK = 0.7  # for the torpedoes that a first lock allows
_REPAIRS = {System.POWER_PLANT: 0.2, System.WEAPONS: 0.15, System.FIRE_CONTROL: 0.1, System.INTERNAL_POWER: 0.1}
_OTHER_REPAIR = 0.02
# These are shares of a shot.
_TORPEDO = 0.5  # it comes a turn late, and may be stopped
_REDLINE = 0.1
_MOST_DICE = 10  # any more are taken at their average, since exact odds for them are slow


class Shot(NamedTuple):
    combat: int
    net: int
    guns: int
    armor: tuple[int, ...]
    braced: bool = False
    aimed: bool = False

    def at(self, dice: int) -> "Shot":
        return self._replace(net=self.net + dice)


@cache
def toll(shot: Shot) -> float:
    """The share of its target that a shot can expect to destroy."""
    if shot.guns <= 0:
        return 0
    count = min(shot.guns, _MOST_DICE)
    damage, regular = advantage(count, -shot.braced, (shot.guns - count) * 7 // 2), _AIMED if shot.aimed else _REGULAR
    worth = sum(
        ways * (_CRITICAL if rolled > shot.armor[1] else regular * (rolled > shot.armor[0]))
        for rolled, ways in damage.weights()
    )
    return float(chance(shot.combat, shot.net)) * worth / damage.throws


class Exchange:
    """The ship's shot at the foe that it does best to attack, and each foe's shot at the ship."""

    def __init__(self, sky: SpaceState, ship: Starship) -> None:
        foes = sky.foes(ship)
        self._sky, self._ship = sky, ship
        self._theirs = {foe.id: _next_shot(sky, foe, ship).at(1) for foe in foes}  # its crew will find it a die
        danger = {foe.id: toll(self._theirs[foe.id]) + _LEAST_DANGER + _TUBES * bool(foe.torpedoes) for foe in foes}
        self._priority = {id: each / max(danger.values()) for id, each in danger.items()}
        self._target = max(foes, key=lambda foe: self._gain(_next_shot(sky, ship, foe), foe))
        self._ours = _next_shot(sky, ship, self._target)

    def worth(self, order: BridgeOrder) -> float:
        """What the order gains if it succeeds."""
        return self._attack(order) or self._preparation(order) or self._defence(order)

    def _attack(self, order: BridgeOrder) -> float:
        match order:
            case gunner.FireGuns():
                return self._gain(_shot_of(order), order.foe) / len(order.firing)
            case gunner.LaunchTorpedoes():
                shot = _torpedo(order.hand.skill(Skill.COMBAT), order.warhead, order.foe)
                return _TORPEDO * order.most * self._gain(shot, order.foe)
            case pilot.LaunchCraft():
                return 1
        return 0

    def _preparation(self, order: BridgeOrder) -> float:
        ship, ours = self._ship, self._ours
        match order:
            case sensors.WeaponsLock():
                opens_tubes = bool(ship.torpedoes and ship.tubes) and order.foe.id not in ship.footing.locks
                for_guns = self._sharper(ours.at(1)) * (order.foe is self._target)
                return for_guns + _LOCK * opens_tubes * self._priority[order.foe.id]
            case sensors.TargetSystems() if order.foe is self._target:
                return self._sharper(ours._replace(aimed=True))
            case pilot.AttackVector() | engineer.OptimizeSystem(system=System.FIRE_CONTROL):
                return self._sharper(ours.at(1))
            case engineer.OverchargeWeapons():
                return self._sharper(ours._replace(guns=ours.guns + 1))
            case engineer.DamageControl():
                return ship.state(order.system) * _REPAIRS.get(order.system, _OTHER_REPAIR)
            case engineer.RedlineEngines():
                return _REDLINE * toll(ours)
            case captain.LeadCrew():
                return self._sharper(ours.at(captain.BONUS_DICE))
            case captain.MagnificentBastardo():
                return toll(ours)
        return 0

    def _defence(self, order: BridgeOrder) -> float:
        ship, theirs, incoming = self._ship, self._theirs, self._sky.incoming(self._ship)
        technology = order.hand.skill(Skill.TECHNOLOGY)
        match order:
            case gunner.PointDefense():
                return min(ship.guns / 2, incoming) * self._each_torpedo()
            case sensors.SpoofTorpedoes():
                return min(technology, incoming) * self._each_torpedo()
            case sensors.JamSensors():
                return self._safer(theirs[order.foe.id], theirs[order.foe.id].at(-technology))
            case pilot.EvasiveManeuvers():
                return max(self._safer(shot, shot.at(-1)) for shot in theirs.values())
            case engineer.BraceForImpact():
                return sum(self._safer(shot, shot._replace(braced=True)) for shot in theirs.values())
        return 0

    def _gain(self, shot: Shot, foe: Starship) -> float:
        return toll(shot) * self._priority[foe.id]

    def _sharper(self, shot: Shot) -> float:
        return 0 if self._ship.footing.fired else self._gain(shot, self._target) - self._gain(self._ours, self._target)

    def _safer(self, before: Shot, after: Shot) -> float:
        """The foe may fire at an ally instead."""
        return (toll(before) - toll(after)) / (1 + len(self._sky.allies(self._ship)) / 2)

    def _each_torpedo(self) -> float:
        salvos = [salvo for salvo in self._sky.salvos if salvo.target == self._ship.id]
        return max((toll(_torpedo(each.combat, each.damage, self._ship)) for each in salvos), default=0)


def _shot_of(order: gunner.FireGuns) -> Shot:
    shot, aimed = order.shot(), order.foe.id in order.ship.footing.aimed_at
    return Shot(shot.aim.level, shot.aim.net, max(shot.guns), shot.armor, shot.braced, aimed)


def _next_shot(sky: SpaceState, ship: Starship, foe: Starship) -> Shot:
    """A ship whose turn is over will fire in the next, and is as likely to have Position as not."""
    if not (ship.can_shoot and (hand := ship.first_at(Station.GUNNER))):
        return Shot(0, 0, 0, foe.armor)
    shot = _shot_of(gunner.FireGuns(sky, ship, hand, foe))
    if ship.id in sky.queue:
        return shot
    return shot.at(OUT_OF_POSITION // 2 - OUT_OF_POSITION * (ship.position <= foe.position))


def _torpedo(combat: int, damage: str, target: Starship) -> Shot:
    """An exploding die is worth a fifth more than a plain one."""
    return Shot(combat, 0, (pool(damage).dice - target.shield) * 6 // 5, target.armor)
