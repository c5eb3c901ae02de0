"""Driving over the bands of a fight, and getting in and out."""

from collections.abc import Iterator

from sixfold.engine.rules.prompts import Option
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.xd6.catalogue.vocabulary import Reach
from sixfold.games.xd6.crews.craft import announce
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.morale import cross_suppression
from sixfold.games.xd6.fights.movement import can_move
from sixfold.games.xd6.fights.state import BANDS, FARTHEST_FAR, band_id, reach_of
from sixfold.games.xd6.mixed.state import MixedState
from sixfold.games.xd6.people.events import announce_stroke
from sixfold.games.xd6.people.person import Fate
from sixfold.games.xd6.people.profiles import Body
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.vehicles.damage import check_driver, put_out
from sixfold.games.xd6.vehicles.driving import at_the_wheel
from sixfold.games.xd6.vehicles.orders import VehicleOrder
from sixfold.games.xd6.vehicles.state import CrewedVehicle, VehicleFate


class Maneuver(VehicleOrder, kw_only=True):
    group = "Vehicle"

    battle: MixedState

    @property
    def actor(self) -> Fighter:
        return self.battle.fighter(self.hand.id)


class Drive(Maneuver, kw_only=True):
    title = "Drive"

    band: int

    @property
    def way(self) -> str:
        return str(self.band)

    @property
    def gap(self) -> int:
        return gap_from(self.battle, self.actor, self.band)

    def option(self) -> Option:
        there, detail = band_id(self.band), f"{reach_of(self.gap).label} range to the closest foe"
        preview = [Effect(Stroke.MOVE, there, self.ride.id)]
        return Option(f"Drive to band {self.band}", detail, there, preview=preview, group=self.group)

    def carry_out(self, ref: XD6Referee) -> None:
        ride, battle = self.ride, self.battle
        for hand in battle.crew_of(ride):
            cross_suppression(ref, battle, hand)
        check_driver(ref, self.road, ride)
        if ride.running:
            battle.drive(ride, self.band)
            announce_stroke(ref, Stroke.MOVE, ride.id, band_id(self.band), "{} drives to band {}.", ride, self.band)


class DriveAway(Maneuver):
    title = "Drive away"
    text = "Everyone aboard leaves the fight for good."

    def carry_out(self, ref: XD6Referee) -> None:
        for hand in self.ride.able:
            hand.fate = Fate.FLED
        put_out(ref, self.road, self.ride, VehicleFate.ESCAPED)


class GetOut(Maneuver):
    title = "Get out"

    def carry_out(self, ref: XD6Referee) -> None:
        self.battle.alight(self.actor, self.ride)
        self.actor.spot = self.battle.new_spot()
        ref.say("{} gets out of {}.", self.hand, self.ride)
        if not self.ride.able:
            self.ride.fate = VehicleFate.STOPPED


class GetIn(Maneuver):
    """`ride` is the vehicle to board. One that stands empty goes to whichever side takes it."""

    title = "Get in"

    @property
    def way(self) -> str:
        return self.ride.id

    def label(self) -> str:
        return f"Get into {self.ride.name}"

    def carry_out(self, ref: XD6Referee) -> None:
        ride = self.ride
        ride.fate, ride.side = VehicleFate.RUNNING, self.hand.side
        self.battle.embark(self.actor, ride)
        announce(ref, ride, "Boarded", "{} has {} aboard.", self.hand)


def gap_from(battle: MixedState, actor: Fighter, band: int) -> int:
    return min(abs(foe.band - band) for foe in battle.foes(actor))


def maneuvers(battle: MixedState, actor: Fighter) -> Iterator[Maneuver]:
    """One action drives from Far to Close, or less far over rough ground. From Distant it takes two."""
    road = battle.road
    if not (ride := battle.ride_of(actor)):
        if can_move(actor) and actor.profile.body is not Body.CREATURE and not battle.engaged(actor):
            yield from (GetIn(road, each, actor, battle=battle) for each in battle.vehicles if _has_room(each, actor))
        return
    if at_the_wheel(ride, actor):
        stride = FARTHEST_FAR >> ride.slowed_by(battle.going)
        bands = (band for band in range(1, BANDS + 1) if 0 < abs(band - ride.band) <= stride)
        if reach_of(gap_from(battle, actor, ride.band)) is Reach.DISTANT:
            bands = (band for band in bands if reach_of(gap_from(battle, actor, band)) is not Reach.NEAR)
        yield from (Drive(road, ride, actor, battle=battle, band=band) for band in bands)
        if reach_of(gap_from(battle, actor, ride.band)) is not Reach.NEAR:
            yield DriveAway(road, ride, actor, battle=battle)
    if not ride.flies and actor.profile.mobile:
        yield GetOut(road, ride, actor, battle=battle)


def _has_room(ride: CrewedVehicle, actor: Fighter) -> bool:
    if ride.band != actor.band or len(ride.crew) >= ride.seats:
        return False
    if ride.running:
        return ride.side == actor.side and not ride.flies
    return ride.fate is VehicleFate.STOPPED and (ride.mobile or not ride.flies)
