"""Force and Collision, Ramming Fixed Objects, Getting Stuck, and aircraft in strange air."""

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.catalogue.machines import Medium
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.crews.craft import AttackResult, announce, announce_attack, count_blow, roll_against_armor
from sixfold.games.xd6.people.person import stand_in
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.damage import apply_vehicle_damage, check_power, put_out, start_sinking
from sixfold.games.xd6.vehicles.state import ChaseState, CrewedVehicle, VehicleFate
from sixfold.inputs.names import Term


class ForceOutcome(Term):
    """How a Force maneuver ends, as the one who began it sees it."""

    CRASHES = "crashes", "They crash"
    SWERVES = "swerves", "They swerve clear"
    LEVEL = "level", "Neither gives way"
    SWERVE = "swerve", "You swerve clear"
    CRASH = "crash", "You crash"


def force_contest(ref: Referee, mine: Throw, theirs: Throw, my_swerve: Throw, their_swerve: Throw) -> ForceOutcome:
    """Both drivers throw Force. The loser must then make a swerve throw, or crash into the roadside obstacle."""
    to_beat = theirs.total(ref)
    margin = mine.total(ref, to_beat + 1) - to_beat
    if margin > 0:
        return ForceOutcome.SWERVES if their_swerve.run(ref) else ForceOutcome.CRASHES
    if margin < 0:
        return ForceOutcome.SWERVE if my_swerve.run(ref) else ForceOutcome.CRASH
    return ForceOutcome.LEVEL


def collide(ref: XD6Referee, road: ChaseState, ride: CrewedVehicle) -> None:
    stretch = road.stretch
    announce(ref, ride, "Crash", "{} crashes into the {}.", stretch.obstacle.lower(), major=True)
    count_blow(ref, ride, AttackResult.REGULAR, "Crash")
    if ride.flies:
        put_out(ref, road, ride, VehicleFate.KNOCKED_OUT)
    elif not stretch.av:
        ride.shaken = not ride.barge("Plough through").run(ref)
        ref.say("{} {}.", ride, "is slowed: -1D on its next Position" if ride.shaken else "ploughs straight through")
    else:
        wall = stand_in(stretch.obstacle, ride.side, {})
        impact = Throw(wall, Skill.COMBAT, ride.barge("Collision").why)
        blow = roll_against_armor(ref, impact, stretch.av - ride.shield, 0, ride.armor, (), ride.luck)
        announce_attack(ref, "", "the impact", ride, blow)
        apply_vehicle_damage(ref, road, ride, blow)
        if ride.running and ride.mobile:
            risk_sticking(ref, road, ride)
    if stretch.water and ride.medium is Medium.GROUND and not (ride.afoot or ride.sinking):
        start_sinking(ref, ride, 1)


def risk_sticking(ref: XD6Referee, road: ChaseState, ride: CrewedVehicle) -> None:
    """Throw not to get stuck, then to work free. If both fail, the vehicle is stuck and takes Regular damage."""
    if ride.barge("Avoid getting stuck").run(ref) or ride.barge("Work free", vital=True).run(ref):
        return
    ride.stuck = True
    announce(ref, ride, "Stuck", "{} is stuck fast, and needs a tow.")
    apply_vehicle_damage(ref, road, ride, AttackResult.REGULAR)
    check_power(ref, road, ride)


def risk_stalling(ref: XD6Referee, road: ChaseState, ride: CrewedVehicle) -> None:
    """An aircraft that flies into air it was not built for throws Technology, or must land at once."""
    if not road.stretch.strange_air or (road.turn > 1 and road.stretch_at(road.turn - 1).strange_air):
        return
    mechanic = max(ride.able or ride.crew, key=lambda hand: hand.skill(Skill.TECHNOLOGY))
    if not ride.throw(mechanic, Skill.TECHNOLOGY, "Strange air", Activity.REPAIR, vital=True).run(ref):
        announce(ref, ride, "Stalls", "{} stalls in the strange air.", major=True)
        landed = ride.steer("Land safely", vital=True).run(ref)
        put_out(ref, road, ride, VehicleFate.STOPPED if landed else VehicleFate.DESTROYED)
