"""Torpedoes in flight: stopping them, and their arrival."""

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.basics.throws import named_dice
from sixfold.games.xd6.catalogue.amounts import pool
from sixfold.games.xd6.catalogue.vocabulary import Move
from sixfold.games.xd6.crews.craft import announce, announce_attack, count_blow
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.space.damage import apply_ship_damage
from sixfold.games.xd6.space.evasion import evades
from sixfold.games.xd6.space.gunnery import POINT_DEFENSE, TORPEDO, gunner, point_defense_dice, torpedo_attack
from sixfold.games.xd6.space.starship import SpaceState, Starship, TorpedoSalvo
from sixfold.games.xd6.terms import Skill


def shoot_down(ref: Referee, ship: Starship, incoming: int) -> int:
    return min(ref.roll(point_defense_dice(ship.guns), POINT_DEFENSE, ship), incoming)


def stop_torpedoes(ref: Referee, sky: SpaceState, ship: Starship, stopped: int) -> None:
    """Remove `stopped` of the torpedoes on their way to a ship, the earliest launched first."""
    announce(
        ref, ship, f"Stops {stopped}", "{} stops {} of the {} torpedoes on their way.", stopped, sky.incoming(ship)
    )
    for salvo in (salvo for salvo in sky.salvos if salvo.target == ship.id):
        taken = min(salvo.count, stopped)
        salvo.count, stopped = salvo.count - taken, stopped - taken
    sky.salvos = [salvo for salvo in sky.salvos if salvo.count]


def torpedoes_arrive(ref: XD6Referee, sky: SpaceState, last: bool = False) -> None:
    """End a turn: Point Defense Grids fire, then the torpedoes that are due attack. On the `last` turn, all are due."""
    for ship in sky.ships:
        if (
            ship.fighting
            and sky.incoming(ship)
            and ship.special(Move.FREE_POINT_DEFENSE)
            and ship.can_shoot
            and ship.guns
        ):
            stop_torpedoes(ref, sky, ship, shoot_down(ref, ship, sky.incoming(ship)))
    for salvo in sky.salvos:
        target = sky.ship(salvo.target)
        while salvo.count and target.fighting and (last or salvo.due <= sky.turn):
            salvo.count -= 1
            _strike(ref, sky, salvo, target)
    sky.salvos = [salvo for salvo in sky.salvos if salvo.count and sky.ship(salvo.target).fighting]


def _strike(ref: XD6Referee, sky: SpaceState, salvo: TorpedoSalvo, target: Starship) -> None:
    source = sky.ship(salvo.source)
    seeker = gunner(salvo.combat, f"A torpedo from {source.name}", source.side)
    evaded = evades(ref, target, f"a torpedo from {source.name}")
    dice = named_dice(("At launch", salvo.dice), ("Evasive Maneuvers", -evaded))
    aim = Throw(seeker, Skill.COMBAT, TORPEDO, dice, against=None if source.luck else target.luck)
    target.footing.evasion -= evaded
    blow = torpedo_attack(ref, aim, pool(salvo.damage).dice - target.shield, target.armor, target.footing.braced)
    announce_attack(ref, source.id, seeker, target, blow)
    count_blow(ref, target, blow, "Torpedo", source)
    apply_ship_damage(ref, target, blow, sky.turn, salvo.aimed_at)
