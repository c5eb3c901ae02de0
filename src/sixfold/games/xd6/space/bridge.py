"""A ship's turn: who acts next, and what they can do."""

from collections.abc import Sequence
from functools import cached_property

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.games.xd6.fights.prompts import ChooseOrders
from sixfold.games.xd6.people.abilities import begin_use
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.referee_calls import CALL_DETAIL, CALL_TITLE, call_on_referee, open_calls
from sixfold.games.xd6.people.rounds import boosters
from sixfold.games.xd6.people.setting import Gathering, Party
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.space import captain, engineer, gunner, pilot, sensors
from sixfold.games.xd6.space.damage import put_out
from sixfold.games.xd6.space.orders import BridgeOrder
from sixfold.games.xd6.space.starship import ShipFate, SpaceState, Starship, Station

ACTIONS: tuple[type[BridgeOrder], ...] = (
    captain.LeadCrew,
    captain.AidTheFleet,
    captain.MagnificentBastardo,
    gunner.FireGuns,
    gunner.CombineFire,
    gunner.SplitFire,
    gunner.LaunchTorpedoes,
    gunner.PointDefense,
    pilot.AttackVector,
    pilot.EvasiveManeuvers,
    pilot.Disengage,
    pilot.EngageFtl,
    pilot.RushFtl,
    pilot.PlotRoute,
    pilot.LaunchCraft,
    sensors.WeaponsLock,
    sensors.JamSensors,
    sensors.SpoofTorpedoes,
    sensors.BreakLock,
    sensors.TargetSystems,
    sensors.Scan,
    engineer.DamageControl,
    engineer.OverchargeWeapons,
    engineer.BraceForImpact,
    engineer.OptimizeSystem,
    engineer.OptimizeUniqueSystem,
    engineer.RedlineEngines,
)


class NonAction(BridgeOrder):
    """A choice that is none of the book's actions."""

    def option(self) -> Option:
        return Option(self.title, self.text, group="Or")


class WaitForCrew(NonAction):
    title = "Wait"
    text = "Act after the rest of the crew."

    def carry_out(self, ref: XD6Referee) -> None:
        self.ship.footing.waited.append(self.hand.id)


class StandBy(NonAction):
    title = "Stand by"
    text = "Do nothing more this turn."

    def carry_out(self, ref: XD6Referee) -> None:
        self.ship.footing.acted += [self.hand.id] * self.ship.actions_left(self.hand)


class GoTwice(NonAction):
    title = "Go twice"
    text = "A second action in this turn, once a battle. It takes no action itself."

    def carry_out(self, ref: XD6Referee) -> None:
        knack, _ = boosters(self.ship.setting, self.hand)[0]
        begin_use(ref, self.ship.setting, self.hand, knack, self.hand)
        self.ship.footing.boosted.append(self.hand.id)


class ChangeOrders(NonAction):
    title = "Change Hero Point orders"
    text = "Free. When to be offered a reroll."

    def carry_out(self, ref: XD6Referee) -> None:
        self.ship.group.orders = ref.ask(self.hand.seat, ChooseOrders())


class CallOnReferee(NonAction):
    title = CALL_TITLE
    text = f"{CALL_DETAIL}."

    @property
    def key(self) -> str:
        return "referee"

    def carry_out(self, ref: XD6Referee) -> None:
        self.ship.footing.acted += [self.hand.id] * call_on_referee(ref, _crews(self.sky, self.ship), self.hand)


def _crews(sky: SpaceState, ship: Starship) -> Gathering:
    return Gathering(parties=[Party(each.crew, each.group) for each in (ship, *sky.foes(ship))])


class Surrender(NonAction):
    title = "Surrender"
    text = "Give up the ship."

    def carry_out(self, ref: XD6Referee) -> None:
        ref.count_hit(self.ship, self.title)
        put_out(ref, self.ship, ShipFate.SURRENDERED)


class ChooseBridgeOrder(PickOne[BridgeOrder], dict=True, tag="ChooseOrder"):
    opens_step = True

    sky: SpaceState
    ship: Starship
    hand: Person
    fleeing: bool

    def question(self) -> str:
        if self.ship.npc_actions:
            taken = len(self.ship.footing.acted)
            return f"{self.ship.name}: action {taken + 1} of {self.ship.npc_actions + len(self.ship.footing.boosted)}"
        return f"{self.hand.name}, {' and '.join(post.label for post in self.ship.posts(self.hand)) or 'aboard'}"

    def detail(self) -> str:
        ahead = [foe.name for foe in self.sky.foes(self.ship) if foe.position >= self.ship.position]
        return f"{self.ship.name} " + (f"fires at -2D on {', '.join(ahead)}." if ahead else "has Position.")

    def subject(self) -> str:
        return self.ship.id

    def choices(self) -> Sequence[BridgeOrder]:
        return self._orders

    @cached_property
    def _orders(self) -> Sequence[BridgeOrder]:
        sky, ship, hand = self.sky, self.ship, self.hand
        footing = ship.footing
        begun = bool(footing.done or footing.waited)
        posts = [post for post in ship.posts(hand) if not (begun and post is Station.CAPTAIN)]
        actions = [action for action in ACTIONS if action.station in posts and action.title not in footing.done]
        orders = [order for action in actions for order in action.offers(sky, ship, hand)]
        if len(yet_to_act(ship)) > 1 and hand.id not in footing.waited and posts != [Station.CAPTAIN]:
            orders.append(WaitForCrew(sky, ship, hand))
        if boosters(ship.setting, hand):
            orders.append(GoTwice(sky, ship, hand))
        if not begun and hand.purse(ship.group).points:
            orders.append(ChangeOrders(sky, ship, hand))
        if open_calls(_crews(sky, ship), hand):
            orders.append(CallOnReferee(sky, ship, hand))
        return [*orders, StandBy(sky, ship, hand), *([] if begun else [Surrender(sky, ship, hand)])]

    def candidates(self) -> Sequence[BridgeOrder]:
        left_to_people = Surrender, CallOnReferee, ChangeOrders, engineer.OptimizeUniqueSystem
        return [order for order in self.choices() if not isinstance(order, left_to_people)]

    def key(self, choice: BridgeOrder) -> str:
        return choice.key

    def option(self, choice: BridgeOrder) -> Option:
        return choice.option()


def yet_to_act(ship: Starship) -> list[Person]:
    """The crew who still have an action, in the order of their stations. Those who chose to wait come last."""
    hands = {hand.id: hand for station in Station for hand in ship.at(station) if ship.actions_left(hand) > 0}
    return sorted(hands.values(), key=lambda hand: hand.id in ship.footing.waited)


def take_action(ref: XD6Referee, sky: SpaceState, ship: Starship, hand: Person, fleeing: bool = False) -> None:
    order = ref.ask(hand.seat, ChooseBridgeOrder(sky, ship, hand, fleeing))
    order.carry_out(ref)
    if not isinstance(order, NonAction):
        ship.footing.acted.append(hand.id)
        ship.footing.done.append(order.title)


def begin_turn(ship: Starship) -> None:
    """End the effects of the Engineer's actions in the ship's last turn."""
    footing = ship.footing
    footing.braced, footing.redlined, footing.optimized, footing.optimized_for = False, False, None, None


def end_turn(ship: Starship) -> None:
    footing = ship.footing
    footing.bonus = {}
    if not {pilot.EngageFtl.title, pilot.RushFtl.title}.intersection(footing.done):
        footing.ftl_turns = 0
