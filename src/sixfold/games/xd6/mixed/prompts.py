"""The choice of an action, when there is more to do than on foot."""

from collections.abc import Sequence

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.games.xd6.fights.fighters import Fighter
from sixfold.games.xd6.fights.prompts import PASS, ChooseAction
from sixfold.games.xd6.fights.state import FightAction
from sixfold.games.xd6.mixed.driving import DriveAway, maneuvers
from sixfold.games.xd6.mixed.gunnery import attacks
from sixfold.games.xd6.mixed.hacks import HackOrder, hacks
from sixfold.games.xd6.mixed.state import MixedState
from sixfold.games.xd6.vehicles.driving import ForceOffRoad
from sixfold.games.xd6.vehicles.kit import LaySmoke
from sixfold.games.xd6.vehicles.orders import VehicleOrder
from sixfold.games.xd6.vehicles.repairs import Extinguish, QuickRepair, StopLeak

Order = VehicleOrder | HackOrder
_AS_IN_A_CHASE = (ForceOffRoad, Extinguish, StopLeak, QuickRepair)


def orders_for(battle: MixedState, actor: Fighter) -> list[Order]:
    orders: list[Order] = [*hacks(battle, actor), *attacks(battle, actor), *maneuvers(battle, actor)]
    if ride := battle.ride_of(actor):
        orders += [order for kind in _AS_IN_A_CHASE for order in kind.offers(battle.road, ride, actor)]
        orders += [order for order in LaySmoke.offers(battle.road, ride, actor) if order.gun.mounted]
    return orders


class ChooseMixedAction(PickOne[FightAction | Order], tag="ChooseMixedAction"):
    opens_step = True

    battle: MixedState
    on_foot: ChooseAction
    orders: Sequence[Order]

    def question(self) -> str:
        return self.on_foot.question()

    def detail(self) -> str:
        actor = self.on_foot.actor
        ride = self.battle.ride_of(actor)
        seat = f"{'Driving' if actor is ride.driver else 'Aboard'} {ride.name} · " if ride else ""
        return seat + self.on_foot.detail()

    def subject(self) -> str:
        return self.on_foot.subject()

    def choices(self) -> Sequence[FightAction | Order]:
        return [*self.orders, *self.on_foot.choices()]

    def default(self) -> FightAction | Order:
        return PASS

    def candidates(self) -> Sequence[FightAction | Order]:
        return [*(order for order in self.orders if not isinstance(order, DriveAway)), *self.on_foot.candidates()]

    def key(self, choice: FightAction | Order) -> str:
        return choice.key

    def option(self, choice: FightAction | Order) -> Option:
        return self.on_foot.option(choice) if isinstance(choice, FightAction) else choice.option()
