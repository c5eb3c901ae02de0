"""The morale of a vehicle's crew."""

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move
from sixfold.games.xd6.people.costs import drug_dice
from sixfold.games.xd6.people.throws import Throw, skill_throw
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.state import CrewedVehicle

MORALE = Source("Morale")


def may_break_off(ride: CrewedVehicle) -> bool:
    return ride.running and not (any(hand.hero for hand in ride.able) or ride.driver.having(Move.FEARLESS))


def morale_throw(ref: Referee, ride: CrewedVehicle) -> Throw:
    leader = max(ride.able or ride.crew, key=lambda hand: hand.skill(Skill.SOCIAL))
    dice = drug_dice(ref, ride.setting, leader, Activity.MORALE)
    return skill_throw(ride.setting, leader, Skill.SOCIAL, MORALE, Activity.MORALE, dice)


def breaks(ref: Referee, ride: CrewedVehicle, foe: CrewedVehicle, cause: str) -> bool:
    """A crew of NPCs checks morale as one, and breaks if the foe's total is at least twice its own."""
    if not may_break_off(ride):
        return False
    ref.say("Morale check for {}, {}.", ride, cause)
    return 2 * morale_throw(ref, ride).total(ref) <= morale_throw(ref, foe).total(ref)
