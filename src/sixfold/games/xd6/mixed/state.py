"""What vehicles, hacks and vacuum add to the state of a fight."""

from msgspec import Struct

from sixfold.games.xd6.catalogue.machines import Going
from sixfold.games.xd6.catalogue.vocabulary import Activity, Reach
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.movement import place
from sixfold.games.xd6.fights.state import FightState, reach
from sixfold.games.xd6.hacking.goals import HackGoal
from sixfold.games.xd6.hazards.victims import MedicalRecord
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.vehicles.fitting_out import on_foot
from sixfold.games.xd6.vehicles.state import ChaseState, CrewedVehicle, Stretch, VehicleFate


class TargetSystem(Struct, kw_only=True):
    """A system that one side has come to hack: from a terminal in `band` or, if that is 0, with any computer.

    If it `decides` the fight, the side wins as soon as it has its goals.
    """

    side: str
    goals: list[HackGoal]
    band: int = 0
    decides: bool = True
    encryption: int = 0
    hardening: int = 0
    hacks: int = 0
    alarm: bool = False


class MixedState(FightState, kw_only=True):
    """A vehicle's crew are fighters, and share its band and its spot, which `parked` holds by the vehicle's id."""

    vehicles: list[CrewedVehicle] = []
    parked: dict[str, int] = {}
    going: Going = Going.GOOD
    systems: list[TargetSystem] = []
    cases: dict[str, MedicalRecord] = {}  # what vacuum has done to each fighter

    def __post_init__(self) -> None:
        for ride in self.vehicles:  # a save holds each of a crew twice, and they must be one person again
            ride.crew = [self.fighter(hand.id) for hand in ride.crew]

    @property
    def road(self) -> ChaseState:
        """The vehicles, as the rules for damage, repairs and Force see them. A crash is into a wall (house)."""
        ground = Stretch(name="", obstacle="Brick walls", av=3, water=self.field.water, going=self.going)
        return ChaseState(rides=self.vehicles, route=[ground], bands=True, smoke=self.smoke)

    def ride_of(self, person: Fighter) -> CrewedVehicle | None:
        return next(ride for ride in self.vehicles if ride.id == person.riding) if person.riding else None

    def carrier(self, person: Fighter) -> CrewedVehicle:
        """The person's vehicle or, for the vehicle rules' sake, their own legs."""
        return self.ride_of(person) or on_foot(person, self.group(person))

    def crew_of(self, ride: CrewedVehicle) -> list[Fighter]:
        return [self.fighter(hand.id) for hand in ride.crew]

    def embark(self, person: Fighter, ride: CrewedVehicle) -> None:
        place(person, ride.band, self.parked[ride.id])
        person.riding, person.cover = ride.id, True
        ride.crew.append(person)

    def alight(self, person: Fighter, ride: CrewedVehicle) -> None:
        person.riding, person.cover = "", False
        ride.crew = [hand for hand in ride.crew if hand.id != person.id]

    def drive(self, ride: CrewedVehicle, band: int) -> None:
        ride.band, self.parked[ride.id] = band, self.new_spot()
        for hand in self.crew_of(ride):
            place(hand, band, self.parked[ride.id])
            hand.cover = True

    def open_ground(self, band: int) -> bool:
        return self.going is Going.GOOD and super().open_ground(band)

    def settle(self) -> None:
        for ride in self.vehicles:
            first = self.crew_of(ride)[0] if ride.crew else self.team(ride.side).fighters[0]
            ride.band, self.parked[ride.id] = first.band, first.spot and self.new_spot()  # at Close, all are on spot 0
            for hand in self.crew_of(ride):
                hand.spot, hand.cover = self.parked[ride.id], True

    def empty_wrecks(self) -> None:
        """Put on foot those whose vehicle is out of the fight, and those who have been moved from it or have left."""
        for ride in self.vehicles:
            for hand in self.crew_of(ride):
                gone = hand.spot != self.parked[ride.id] or hand.fate is Fate.FLED or hand.side != ride.side
                if gone or ride.fate not in (VehicleFate.RUNNING, VehicleFate.ESCAPED):
                    self.alight(hand, ride)
            if ride.running and not ride.crew:
                ride.fate = VehicleFate.STOPPED
            ride.group = self.team(ride.side).group

    def initiative_of(self, fighter: Fighter) -> Throw | None:
        ride = self.ride_of(fighter)
        return ride.steer("Initiative", Activity.INITIATIVE) if ride else None

    def shut_in(self, person: Fighter) -> bool:
        return bool((ride := self.ride_of(person)) and ride.closed)

    def reach(self, one: Fighter, other: Fighter) -> Reach:
        distance = reach(one, other)
        if distance is Reach.CLOSE and one.riding != other.riding and (self._flying(one) or self._flying(other)):
            return Reach.NEAR
        return distance

    def engaged(self, fighter: Fighter) -> list[Fighter]:
        close = (foe for foe in self.foes(fighter) if self.reach(fighter, foe) is Reach.CLOSE)
        return [foe for foe in close if not (self.shut_in(fighter) or self.shut_in(foe))]

    def _flying(self, person: Fighter) -> bool:
        return bool((ride := self.ride_of(person)) and ride.flies)
