"""Force and Collision, Ramming Fixed Objects, and Getting Stuck."""

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.crews.craft import Blow, pierce, show_blow, tag
from sixfold.games.xd6.crews.hands import Hand, Throw
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.damage import check_power, put_out, take_blow
from sixfold.games.xd6.vehicles.ride import Fate, Ride, Road
from sixfold.inputs.names import Term


class Shove(Term):
    """How a Force maneuver ends, as the one who began it sees it."""

    CRASHES = "crashes", "They crash"
    SWERVES = "swerves", "They swerve clear"
    LEVEL = "level", "Neither gives way"
    SWERVE = "swerve", "You swerve clear"
    CRASH = "crash", "You crash"


def shove(ref: Referee, mine: Throw, theirs: Throw, my_swerve: Throw, their_swerve: Throw) -> Shove:
    """Whichever loses the contest of Force must throw to miss what stands beside the road."""
    to_beat = theirs.total(ref)
    margin = mine.total(ref, to_beat + 1) - to_beat
    if margin > 0:
        return Shove.SWERVES if their_swerve.run(ref) else Shove.CRASHES
    if margin < 0:
        return Shove.SWERVE if my_swerve.run(ref) else Shove.CRASH
    return Shove.LEVEL


def collide(ref: Referee, road: Road, ride: Ride) -> None:
    stretch = road.stretch
    tag(ref, ride, "Crash", "{} crashes into the {}.", stretch.obstacle.lower(), major=True)
    if ride.flies:
        put_out(ref, road, ride, Fate.KNOCKED_OUT)
    elif not stretch.av:
        ride.shaken = not ride.barge("Plough through").run(ref)
        ref.say("{} {}.", ride, "is slowed: -1D on its next Position" if ride.shaken else "ploughs straight through")
    else:
        wall = Hand(id="", name=stretch.obstacle, side=ride.side, seat=ride.side, skills={})
        impact = Throw(wall, Skill.COMBAT, ride.barge("Collision").why)
        blow = pierce(ref, impact, stretch.av - ride.shield, 0, ride.armor, (), ride.luck)
        show_blow(ref, "", "the impact", ride, blow)
        take_blow(ref, road, ride, blow)
        if ride.running and ride.mobile:
            risk_sticking(ref, road, ride)


def risk_sticking(ref: Referee, road: Road, ride: Ride) -> None:
    """Two failures running leave it in need of a tow, and damaged."""
    if ride.barge("Avoid getting stuck").run(ref) or ride.barge("Work free", vital=True).run(ref):
        return
    ride.stuck = True
    tag(ref, ride, "Stuck", "{} is stuck fast, and needs a tow.")
    take_blow(ref, road, ride, Blow.REGULAR)
    check_power(ref, road, ride)
