"""A vehicle's turn: who acts next, and what they can do."""

from collections.abc import Sequence

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.crews.hands import Hand
from sixfold.games.xd6.vehicles import driving, mending, shooting
from sixfold.games.xd6.vehicles.damage import put_out
from sixfold.games.xd6.vehicles.orders import Order
from sixfold.games.xd6.vehicles.ride import Fate, Ride, Road, reach

ACTIONS: tuple[type[Order], ...] = (
    driving.Force,
    driving.Drive,
    shooting.Fire,
    shooting.Strike,
    shooting.Aim,
    shooting.Reload,
    driving.GainPosition,
    driving.EvadeFire,
    driving.Escape,
    mending.Extinguish,
    mending.StopLeak,
    mending.QuickRepair,
    driving.Jump,
)


class Hold(Order):
    title = "Hold on"
    group = "Or"
    text = "Do nothing more this turn."

    def label(self) -> str:
        return "Drive steady" if self.hand is self.ride.driver and self.ride.mobile else self.title

    def carry_out(self, ref: Referee) -> None:
        self.ride.doings.acted.append(self.hand.id)


class GiveUp(Order):
    title = "Give up"
    group = "Or"
    text = "Take the vehicle out of the fight."

    def carry_out(self, ref: Referee) -> None:
        put_out(ref, self.road, self.ride, Fate.SURRENDERED)


def orders_for(road: Road, ride: Ride, hand: Hand) -> list[Order]:
    actions = (shooting.Strike, shooting.Reload) if hand.id in ride.away else ACTIONS
    orders = [order for action in actions for order in action.offers(road, ride, hand)]
    return [*orders, Hold(road, ride, hand), *[GiveUp(road, ride, hand)] * (hand is ride.driver)]


class ChooseMove(PickOne[Order], tag="ChooseMove"):
    opens_step = True

    road: Road
    ride: Ride
    hand: Hand
    orders: Sequence[Order]

    def question(self) -> str:
        ride, hand = self.ride, self.hand
        if hand.id in ride.away:
            return f"{hand.name}, clinging to {self.road.ride(ride.away[hand.id]).name}"
        return f"{hand.name}, {'driving' if hand is ride.driver else 'aboard'} {ride.name}"

    def detail(self) -> str:
        road, ride, foes = self.road, self.ride, self.road.foes(self.ride)
        if road.bands:
            ranges = ", ".join(f"{foe.name} is {reach(ride, foe).label}" for foe in foes)
            return f"Action {ride.doings.acted.count(self.hand.id) + 1} of 2. {ranges}."
        ahead = [foe.name for foe in foes if not road.has_position(ride, foe)]
        return f"{ride.name} " + (f"fires at -2D on {', '.join(ahead)}." if ahead else "has Position.")

    def subject(self) -> str:
        return self.ride.id

    def choices(self) -> Sequence[Order]:
        return self.orders

    def candidates(self) -> Sequence[Order]:
        return [order for order in self.orders if not isinstance(order, GiveUp)]

    def key(self, choice: Order) -> str:
        return choice.key

    def option(self, choice: Order) -> Option:
        return choice.option()


def yet_to_act(road: Road, ride: Ride) -> list[Hand]:
    """The driver first, since a stunt stops everyone's fire. Each has one action in a chase, and two over bands."""
    hands = (hand for hand in ride.crew if not hand.out and ride.away.get(hand.id) != "")
    return [hand for hand in hands if ride.running and ride.doings.acted.count(hand.id) <= road.bands]


def take_action(ref: Referee, road: Road, ride: Ride, hand: Hand) -> None:
    orders = orders_for(road, ride, hand)
    order = ref.ask(hand.seat, ChooseMove(road, ride, hand, orders)) if len(orders) > 1 else orders[0]
    order.carry_out(ref)
    ride.doings.acted.append(hand.id)
