"""The best chance that one person or craft has of harming another, for previews."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec.structs import replace

from sixfold.engine.referees.pending_modifiers import next_shot
from sixfold.engine.rules.previews import OUT_OF_RANGE, Threat, chance_of
from sixfold.engine.rules.prompts import Option
from sixfold.engine.view.drawing import Stroke, Tone
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.state import FightState
from sixfold.games.xd6.mixed.gunnery import attacks
from sixfold.games.xd6.mixed.state import MixedState
from sixfold.games.xd6.people.attack_dice import PLAIN, AttackManner, in_reach, manner_of
from sixfold.games.xd6.people.odds import HURT, attack_odds
from sixfold.games.xd6.people.profiles import AttackMode
from sixfold.games.xd6.space.gunner import FireGuns
from sixfold.games.xd6.space.starship import SpaceState, Starship, Station
from sixfold.games.xd6.vehicles.shooting import FireAtVehicle
from sixfold.games.xd6.vehicles.state import ChaseState, CrewedVehicle, TurnRecord

_NOT_READY = Threat(None, "The weapon in hand cannot fire")
_CANNOT_ACT = Threat(None, "Cannot act")
NO_SHOT = Threat(None, "No attack just now")


def best_of(threats: Iterable[Threat]) -> Threat:
    """The greatest chance or, if none has one, the first reason."""
    return max(threats, key=lambda threat: -1 if threat.chance is None else threat.chance, default=NO_SHOT)


def in_hand(battle: FightState, actor: Fighter, foe: Fighter) -> Threat:
    if not ((arm := actor.arm) and actor.can_fire(arm)):
        return _NOT_READY
    if not in_reach(battle, actor, foe, arm):
        return OUT_OF_RANGE
    return _shot(battle, actor, foe, arm, manner_of(actor, arm, False))


def with_any_weapon(battle: FightState, foe: Fighter, actor: Fighter) -> Threat:
    """Readying a weapon is free, so the foe may use any that it has."""
    arms = [arm for arm in foe.profile.arms if foe.able and foe.can_fire(arm) and in_reach(battle, foe, actor, arm)]
    threats = [_shot(battle, foe, actor, arm, PLAIN) for arm in arms]
    return max(threats, default=OUT_OF_RANGE if foe.able else _CANNOT_ACT)


def among_vehicles(battle: MixedState, foe: Fighter, actor: Fighter) -> Threat:
    """To the actor or to the vehicle that they are in, on the foe's next turn."""
    rested = foe.copy()
    rested.this_round = []
    orders = (order for order in attacks(battle, rested) if foe.able)
    aimed = (order.option() for order in orders if order.target and order.target.id in (actor.id, actor.riding))
    return best_of([with_any_weapon(battle, foe, actor), *by_target(aimed, foe.side).values()])


def on_the_road(road: ChaseState, foe: CrewedVehicle, ride: CrewedVehicle) -> Threat:
    """To the vehicle, on the foe's next turn."""
    rested = replace(foe, doings=TurnRecord())
    orders = (order for hand in foe.able for order in FireAtVehicle.offers(road, rested, hand))
    return best_of(by_target((order.option() for order in orders if order.target is ride), foe.side).values())


def in_space(sky: SpaceState, foe: Starship, ship: Starship) -> Threat:
    """From the foe's guns. Torpedoes are left out, since they can be stopped on the way."""
    gunners = foe.at(Station.GUNNER) if foe.can_shoot and foe.guns else ()
    return best_of(by_target((FireGuns(sky, foe, hand, ship).option() for hand in gunners), foe.side).values())


def by_target(options: Iterable[Option], side: str = "") -> dict[str, Threat]:
    """The best of the listed orders that are aimed at each craft or person, and can miss it."""
    best: dict[str, Threat] = {}
    for option in options:
        aimed = option.listed and option.points_at and any(effect.stroke is Stroke.AIM for effect in option.preview)
        with next_shot(side):
            odds = option.odds.solve() if option.odds and aimed else {}
        if any(band.label == "Miss" for band in odds):
            threat = Threat(chance_of(odds, Tone.GOOD) + odds.get(HURT, 0), option.label.partition(":")[0])
            best[option.points_at] = max(threat, best.get(option.points_at, Threat(Fraction(), "")))
    return best


def _shot(battle: FightState, firer: Fighter, target: Fighter, arm: AttackMode, manner: AttackManner) -> Threat:
    with next_shot(firer.side):
        return Threat(chance_of(attack_odds(battle, firer, target, arm, manner), Tone.EVEN), arm.name)
