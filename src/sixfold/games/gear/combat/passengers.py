"""Squads that ride in a vehicle with Passenger Seating (p. 2). It carries one squad at a time."""

from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.damage import lose_troopers
from sixfold.games.gear.combat.events import note
from sixfold.games.gear.combat.unit import Unit


def door_cost(squad: Unit, carrier: Unit) -> int:
    """The squad's actions to get in or out."""
    return int(not (carrier.has(Perk.LARGE_DOORS) and len(squad.troopers) <= 2 * carrier.profile.size))


def can_embark(squad: Unit, carrier: Unit) -> bool:
    seated = 0 < len(squad.troopers) <= carrier.rating(Perk.PASSENGER_SEATING) and not carrier.passengers
    friendly = carrier.fighting and carrier.side == squad.side
    return seated and friendly and not squad.aboard and squad.actions >= door_cost(squad, carrier)


def embark(ref: Referee, squad: Unit, carrier: Unit) -> None:
    squad.actions -= door_cost(squad, carrier)
    squad.aboard, carrier.passengers = carrier.id, len(squad.troopers)
    note(ref, squad, "{} boards {}.", carrier.name)


def disembark(ref: Referee, squad: Unit, carrier: Unit) -> None:
    squad.actions = max(squad.actions - door_cost(squad, carrier) * carrier.fighting, 0)
    squad.aboard, carrier.passengers = "", 0
    note(ref, squad, "{} gets out of {}.", carrier.name)


def count_passengers(ref: Referee, squad: Unit, carrier: Unit) -> None:
    """After the carrier is hit: strike off those that it has lost, and let the rest out of a wreck."""
    if lost := len(squad.troopers) - carrier.passengers:
        lose_troopers(ref, squad, squad.troopers[lost:])
    if not squad.fighting:
        squad.aboard = ""
    elif not carrier.fighting:
        disembark(ref, squad, carrier)
