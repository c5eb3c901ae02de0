"""A crew that gets out and back in (p. 4), and a vehicle that fights on without one (p. 2)."""

from sixfold.engine.rules.referee import Referee
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.command import Commands
from sixfold.games.gear.combat.electronics import transmit
from sixfold.games.gear.combat.events import note
from sixfold.games.gear.combat.unit import Unit


def can_get_out(unit: Unit) -> bool:
    """Only from a vehicle that can go on without them."""
    goes_on = unit.has(Perk.AUTOPILOT) or (unit.has(Perk.AUTOMATION) and not unit.comms_destroyed)
    return goes_on and unit.crew > 0 and unit.actions > 0


def left_to(unit: Unit) -> str:
    """What runs the vehicle once its crew are out."""
    return "remote control" if unit.has(Perk.AUTOMATION) and not unit.comms_destroyed else "its Autopilot"


def get_out(ref: Referee, unit: Unit) -> None:
    unit.crew, unit.crew_out = 0, unit.crew
    unit.actions = min(unit.actions - 1, unit.full_actions)
    note(ref, unit, "The crew of {} get out, and leave it to {}.", left_to(unit), tag="Crew out")


def get_back_in(ref: Referee, unit: Unit) -> None:
    """It takes the rest of the round's actions."""
    unit.crew, unit.crew_out, unit.actions = unit.crew_out, 0, 0
    note(ref, unit, "The crew of {} get back in.")


def raise_by_radio(ref: Referee, unit: Unit, ecm: int, commands: Commands) -> None:
    """As it activates, a vehicle under remote control loses its actions unless its orders beat any ECM."""
    if unit.remote and unit.actions and not transmit(ref, unit, ecm, commands):
        unit.actions = 0
        note(ref, unit, "{} gets no orders, and has no actions this round.")
