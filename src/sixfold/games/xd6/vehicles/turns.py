"""A vehicle's turn: who acts next, and what they can do."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.referee_calls import CALL_DETAIL, CALL_TITLE, call_on_referee, open_calls
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.vehicles import driving, kit, repairs, shooting
from sixfold.games.xd6.vehicles.damage import put_out
from sixfold.games.xd6.vehicles.extra_attacks import Whirlwind, attack_action
from sixfold.games.xd6.vehicles.orders import VehicleOrder
from sixfold.games.xd6.vehicles.state import ChaseState, CrewedVehicle, VehicleFate, reach
from sixfold.games.xd6.vehicles.suppression import Suppress

ACTIONS: tuple[type[VehicleOrder], ...] = (
    driving.ForceOffRoad,
    driving.DriveToBand,
    shooting.FireAtVehicle,
    shooting.AttackPerson,
    Suppress,
    kit.LaySmoke,
    shooting.TakeAim,
    shooting.ReloadWeapon,
    driving.GainPosition,
    driving.EvadeFire,
    driving.Escape,
    driving.OtherStunt,
    repairs.Extinguish,
    repairs.DouseComrade,
    repairs.StopLeak,
    repairs.QuickRepair,
    driving.JumpAcross,
    kit.Fetch,
    kit.GoTwice,
    kit.ExtraAction,
    Whirlwind,
)
_WHILE_CLINGING = (
    shooting.AttackPerson,
    shooting.ReloadWeapon,
    repairs.DouseComrade,
    kit.Fetch,
    kit.GoTwice,
    kit.ExtraAction,
    Whirlwind,
)


class Hold(VehicleOrder):
    title = "Hold on"
    group = "Or"
    text = "Do nothing more this turn."

    def label(self) -> str:
        if self.ride.afoot:
            return "Keep running"
        return "Drive steady" if self.hand is self.ride.driver and self.ride.mobile else self.title

    def carry_out(self, ref: XD6Referee) -> None:
        self.ride.doings.acted += [self.hand.id] * self.road.actions(self.ride, self.hand)


class CallOnReferee(VehicleOrder):
    title = CALL_TITLE
    group = "Or"
    text = f"{CALL_DETAIL}."

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        return [cls(road, ride, hand)] if open_calls(road.setting, hand) else []

    @property
    def key(self) -> str:
        return "referee"

    def carry_out(self, ref: XD6Referee) -> None:
        self.ride.doings.acted += [self.hand.id] * call_on_referee(ref, self.road.setting, self.hand)


class GiveUp(VehicleOrder):
    title = "Give up"
    group = "Or"
    text = "Take the vehicle out of the fight."

    def carry_out(self, ref: XD6Referee) -> None:
        put_out(ref, self.road, self.ride, VehicleFate.SURRENDERED)


def orders_for(road: ChaseState, ride: CrewedVehicle, hand: Person) -> list[VehicleOrder]:
    actions = _WHILE_CLINGING if hand.id in ride.away else ACTIONS
    orders = [order for action in actions for order in action.offers(road, ride, hand)]
    orders += CallOnReferee.offers(road, ride, hand)
    return [*orders, Hold(road, ride, hand), *([GiveUp(road, ride, hand)] if hand is ride.driver else [])]


class ChooseVehicleOrder(PickOne[VehicleOrder], dict=True, tag="ChooseMove"):
    opens_step = True

    road: ChaseState
    ride: CrewedVehicle
    hand: Person
    orders: Sequence[VehicleOrder]

    def question(self) -> str:
        ride, hand = self.ride, self.hand
        if hand.id in ride.away:
            return f"{hand.name}, clinging to {self.road.ride(ride.away[hand.id]).name}"
        if ride.afoot:
            return f"{hand.name}, on foot"
        return f"{hand.name}, {'driving' if hand is ride.driver else 'aboard'} {ride.name}"

    def detail(self) -> str:
        road, ride, foes = self.road, self.ride, self.road.foes(self.ride)
        if road.bands:
            ranges = ", ".join(f"{foe.name} is {reach(ride, foe).label}" for foe in foes)
            return f"Action {ride.doings.acted.count(self.hand.id) + 1} of {road.actions(ride, self.hand)}. {ranges}."
        ahead = [foe.name for foe in foes if not road.has_position(ride, foe)]
        return f"{ride.name} " + (f"fires at -2D on {', '.join(ahead)}." if ahead else "has Position.")

    def subject(self) -> str:
        return self.ride.id

    def choices(self) -> Sequence[VehicleOrder]:
        return self.orders

    def candidates(self) -> Sequence[VehicleOrder]:
        return [order for order in self.orders if not isinstance(order, GiveUp | CallOnReferee | driving.OtherStunt)]

    def key(self, choice: VehicleOrder) -> str:
        return choice.key

    def option(self, choice: VehicleOrder) -> Option:
        return choice.option()

    def options(self) -> Sequence[Option]:
        return self._options

    @cached_property
    def _options(self) -> Sequence[Option]:
        """The list and the figures on the board both need them."""
        return [order.option() for order in self.orders]


def yet_to_act(road: ChaseState, ride: CrewedVehicle) -> list[Person]:
    """The driver first, since a stunt stops everyone's fire."""
    hands = (hand for hand in ride.crew if ride.may_act(hand))
    return [hand for hand in hands if ride.doings.acted.count(hand.id) < road.actions(ride, hand)]


def take_action(ref: XD6Referee, road: ChaseState, ride: CrewedVehicle, hand: Person) -> None:
    orders = orders_for(road, ride, hand)
    order = ref.ask(hand.seat, ChooseVehicleOrder(road, ride, hand, orders)) if len(orders) > 1 else orders[0]
    if isinstance(order, shooting.FireAtVehicle | shooting.AttackPerson):
        attack_action(ref, order)
    else:
        order.carry_out(ref)
    if not isinstance(order, CallOnReferee | kit.GoTwice):
        ride.doings.acted.append(hand.id)
