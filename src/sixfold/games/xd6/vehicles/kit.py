"""Using gear aboard a vehicle: smoke, a backpack, and whatever gives more actions."""

from collections.abc import Iterable

from sixfold.games.xd6.catalogue.effects import special
from sixfold.games.xd6.catalogue.vocabulary import Cost, Move, Situation
from sixfold.games.xd6.crews.craft import announce
from sixfold.games.xd6.people.abilities import begin_use
from sixfold.games.xd6.people.costs import rounds_of, usable
from sixfold.games.xd6.people.person import FETCHED, Person
from sixfold.games.xd6.people.profiles import SourcedEffect
from sixfold.games.xd6.people.rounds import boosters
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.vehicles.guns import Gun
from sixfold.games.xd6.vehicles.orders import VehicleOrder
from sixfold.games.xd6.vehicles.shooting import guns_to_hand
from sixfold.games.xd6.vehicles.state import ChaseState, CrewedVehicle


class LaySmoke(VehicleOrder, kw_only=True):
    """With a smoke grenade, or from a mounted grenade launcher."""

    title = "Lay smoke"
    group = "Attack"
    text = "Around this vehicle. For 1d6+1 turns, attacks through it are at -1D, and lasers at -2D."

    gun: Gun

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable["LaySmoke"]:
        guns = () if ride.doings.stunted else guns_to_hand(ride, hand)
        smoking = (gun for gun in guns if gun.can(Move.SMOKE) or (gun.mounted and gun.arm.grenade))
        return [cls(road, ride, hand, gun=gun) for gun in smoking if gun.ready()]

    @property
    def way(self) -> str:
        return self.gun.id

    def label(self) -> str:
        return f"{self.title}: {self.gun.arm.weapon}"

    def carry_out(self, ref: XD6Referee) -> None:
        smoke = self.gun.arm.moves.get(Move.SMOKE) or special(ref.rulebook.weapons["smoke-grenade"].effects, Move.SMOKE)
        self.gun.fire(ref, self.road.setting, 1)
        self.ride.doings.manned[self.gun.id] = self.hand.id
        self.road.smoke[self.ride.band] = rounds_of(ref, smoke.lasts if smoke else None, self.hand)
        announce(ref, self.ride, "Smoke", "Smoke billows around {}.")


class Fetch(VehicleOrder, kw_only=True):
    title = "Fetch"
    group = "Or"
    text = "Take it out of the backpack."

    item: str

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        return [cls(road, ride, hand, item=item) for item in dict.fromkeys(hand.profile.packed) if hand.packed(item)]

    @property
    def way(self) -> str:
        return str(self.hand.profile.packed.index(self.item))

    def label(self) -> str:
        return f"Fetch the {self.item}"

    def carry_out(self, ref: XD6Referee) -> None:
        self.hand.spent.append(FETCHED + self.item)
        ref.say("{} fetches the {}.", self.hand, self.item)


class GoTwice(VehicleOrder, kw_only=True):
    title = "Go twice"
    group = "Or"
    text = "Twice the actions in this turn, once a fight. It takes no action itself."

    knack: SourcedEffect

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        return [cls(road, ride, hand, knack=knack) for knack, _ in boosters(ride.setting, hand)[:1]]

    def label(self) -> str:
        return f"{self.title} ({self.knack.source})"

    def carry_out(self, ref: XD6Referee) -> None:
        begin_use(ref, self.road.setting, self.hand, self.knack, self.hand)
        self.ride.doings.boosted.append(self.hand.id)


class ExtraAction(GoTwice, kw_only=True):
    title = "Another action"
    text = "It costs a Hero Point, and foes attack this person at +1D until the next turn."

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        bought = (knack for knack, extra in hand.having(Move.EXTRA_ACTIONS) if extra.costs is Cost.HERO_POINT)
        return [cls(road, ride, hand, knack=knack) for knack in bought if usable(road.setting, hand, knack)][:1]

    def carry_out(self, ref: XD6Referee) -> None:
        begin_use(ref, self.road.setting, self.hand, self.knack, self.hand)
        self.hand.flag(Situation.EXPOSED)
        self.ride.doings.bought.append(self.hand.id)
