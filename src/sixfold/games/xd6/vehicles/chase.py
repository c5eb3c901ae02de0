"""A fight between vehicles, turn by turn (Vehicle Combat)."""

from msgspec.structs import replace

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.scenes import DRAW, Finished, Next, Scene
from sixfold.games.xd6.catalogue.machines import Going, Medium
from sixfold.games.xd6.catalogue.vocabulary import Activity, Situation, State
from sixfold.games.xd6.crews.craft import luck_among, make_plans
from sixfold.games.xd6.people.aftermath import resolve_aftermath
from sixfold.games.xd6.people.rounds import concentrate, end_round, go_first, keep_grip, new_round, start_round
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.vehicles.collisions import collide, risk_stalling, risk_sticking
from sixfold.games.xd6.vehicles.damage import apply_end_of_turn, check_driver, put_out, reroll_fire
from sixfold.games.xd6.vehicles.extra_attacks import quick_draws
from sixfold.games.xd6.vehicles.repairs import repair
from sixfold.games.xd6.vehicles.state import ChaseState, CrewedVehicle, Flames, ManeuverGains, TurnRecord, VehicleFate
from sixfold.games.xd6.vehicles.turns import take_action, yet_to_act

REPAIRABLE = (VehicleFate.RUNNING, VehicleFate.ESCAPED, VehicleFate.STOPPED)


class Chase(Scene, tag="Chase"):
    """A fight between vehicles as a scene. Push it with ready-made vehicles.

    Afterwards, read each vehicle's `fate`, `hits`, `cargo`, `bill` and `crew`. It finishes with the winning side, or a
    draw. The quarry wins by getting any vehicle away.
    """

    span = "chase"

    title: str
    road: ChaseState

    def step(self, ref: XD6Referee) -> Next:
        road = self.road
        if not road.turn:
            ref.chapter("{}", self.title)
            for ride in road.rides:
                make_plans(ref, ride)
        if not self._contested:
            return self._finish(ref)
        if not road.queue:
            if road.turn:
                self._end_turn(ref)
            if not self._contested or road.turn >= road.turns:
                return self._finish(ref)
            self._begin_turn(ref)
            return None
        ride = road.ride(road.queue[0])
        if hands := yet_to_act(road, ride):
            take_action(ref, road, ride, hands[0])
        if not yet_to_act(road, ride):
            road.queue.pop(0)
        return None

    @property
    def _contested(self) -> bool:
        return all(map(self.road.running, self.road.sides))

    def _begin_turn(self, ref: XD6Referee) -> None:
        road = self.road
        road.turn += 1
        road.smoke = {band: left - 1 for band, left in road.smoke.items() if left > 1}
        ref.count_round()
        new_round(road.setting)
        ref.say("Turn {}: {}", road.turn, road.stretch.name, weight=Weight.HEADING)
        for ride in road.rides:
            ride.doings, ride.edge, ride.next_edge = TurnRecord(), ride.next_edge, ManeuverGains()
            if ride.running:
                _rouse_crew(ref, road, ride)
            if ride.running and ride.flames is Flames.OUTSIDE:
                reroll_fire(ref, road, ride)
            if ride.running and ride.mobile and road.stretch.boggy and ride.medium is Medium.GROUND and not ride.afoot:
                risk_sticking(ref, road, ride)
            if ride.running and ride.medium is Medium.AIR:
                risk_stalling(ref, road, ride)
        rides = [ride for ride in road.rides if ride.running]
        rolling = self._contested and not (road.bands and road.turn > 1)
        for ride in rides if rolling else ():
            ride.position = (
                ride.steer("Initiative", Activity.INITIATIVE).total(ref)
                if road.bands
                else _roll_position(ref, road, ride)
            )
        rides.sort(
            key=lambda ride: (-bool(ride.edge.over and not road.bands), -ride.position, ride.side == road.quarry)
        )
        if rolling:
            ref.say("{}: {}.", "Initiative" if road.bands else "Position", [f"{r.name} {r.position}" for r in rides])
        for ride in rides if road.turn == 1 else ():
            quick_draws(ref, road, ride)
        for ride in rides[1:] if self._contested else ():
            ride.doings.boosted = [hand.id for hand in ride.able if go_first(ref, ride.setting, hand)]
        road.queue = [ride.id for ride in sorted(rides, key=lambda ride: not ride.doings.boosted)]

    def _end_turn(self, ref: XD6Referee) -> None:
        road = self.road
        for ride in road.rides:
            if ride.running and ride.doings.skidding:
                collide(ref, road, ride)
            if ride.running:
                apply_end_of_turn(ref, road, ride)
            for hand in ride.crew:
                end_round(ref, road.setting, hand)

    def _finish(self, ref: Referee) -> Finished:
        road = self.road
        road.queue = []
        for ride in road.running(road.quarry):
            if ride.mobile or not road.foes(ride):
                put_out(ref, road, ride, VehicleFate.ESCAPED)
        winner = self._winner()
        ref.say(
            "The fight ends with no winner." if winner == DRAW else "Victory goes to {}.", winner, weight=Weight.MAJOR
        )
        for ride in road.rides:
            if ride.fate not in (VehicleFate.RUNNING, VehicleFate.ESCAPED):
                ref.count_loss(ride.side, ride)
            for hand in ride.crew:
                hand.side, hand.master = ride.side, ""
                hand.states.pop(State.DOMINATED, None)
            resolve_aftermath(ref, ride.setting)
            if winner in (ride.side, DRAW) and ride.fate in REPAIRABLE:
                repair(ref, ride)
        return Finished(winner)

    def _winner(self) -> str:
        road = self.road
        if any(ride.fate is VehicleFate.ESCAPED for ride in road.rides):
            return road.quarry
        left = [side for side in road.sides if road.running(side) and side != road.quarry]
        return left[0] if len(left) == 1 else DRAW


def _rouse_crew(ref: Referee, road: ChaseState, ride: CrewedVehicle) -> None:
    for hand in ride.crew:
        start_round(ref, road.setting, hand)
        hand.unflag(Situation.EXPOSED)
        if State.DOMINATED not in hand.states:
            hand.side, hand.master = ride.side, ""
        busy = hand.owed_actions + concentrate(ref, hand, road.actions(ride, hand) - hand.owed_actions)
        ride.doings.acted += [hand.id] * busy
        hand.owed_actions = 0
        if hand.running_on and hand.able:
            keep_grip(ref, road.setting, hand)
    for each in road.rides:
        check_driver(ref, road, each)


def _roll_position(ref: Referee, road: ChaseState, ride: CrewedVehicle) -> int:
    """Position: 1d6 + Vehicles + Agility."""
    slowed, ride.shaken = ride.shaken, False
    going = road.stretch.going
    outrun = ride.afoot and going is Going.GOOD and not all(foe.afoot for foe in road.foes(ride))
    dice = ("Slowed", -slowed), (going.label, -ride.slowed_by(going)), ("On foot", -2 * outrun)
    throw = ride.steer("Position", Activity.POSITION, *dice)
    return replace(throw, against=luck_among(road.foes(ride))).position(ref)
