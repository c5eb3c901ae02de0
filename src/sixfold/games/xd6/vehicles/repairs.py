"""Repairing Vehicles, in a fight and after it, and fighting fire and water."""

from collections.abc import Iterable

from sixfold.dice.rolls import D6, total
from sixfold.engine.rules.prompts import Option, YesOrNo
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.machines import Medium
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move
from sixfold.games.xd6.crews.craft import announce
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.craft import Harm
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.orders import OrderRoll, VehicleOrder, made
from sixfold.games.xd6.vehicles.state import ChaseState, CrewedVehicle

HOLDS_FOR = Source("Turns that the repair holds")
PARTS_USED = Source("Units of parts")
WHOLE_FIGHT = 1000  # turns
UNITS_IN_A_VEHICLE = 100  # house: a unit of parts costs 1% of the vehicle


class QuickRepair(VehicleOrder, kw_only=True):
    title = "Quick repair"
    group = "Repair"
    text = "Undoes one hit for 1d6+1 turns, or for the whole fight if by a Rigger."

    part: str

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        parts = () if ride.doings.repaired else ride.mendable()
        return [cls(road, ride, hand, part=part) for part in parts if part not in (*ride.patches, Harm.BREACH)]

    @property
    def way(self) -> str:
        return self.part

    def label(self) -> str:
        return f"{self.title}: {self.ride.part_name(self.part)}"

    def trial(self) -> OrderRoll:
        topic = Activity.QUICK_REPAIR, self.ride.technology(self.part)
        return OrderRoll(made, (self.ride.throw(self.hand, Skill.TECHNOLOGY, self.title, topic),))

    def carry_out(self, ref: XD6Referee) -> None:
        ride, name = self.ride, self.ride.part_name(self.part)
        ride.doings.repaired = True
        if not self.trial().run(ref):
            ref.say("{} cannot get the {} working.", self.hand, name)
            return
        lasting = self.hand.having(Move.LASTING_REPAIR)
        ride.patches[self.part] = WHOLE_FIGHT if lasting else ref.roll(total(1, 1), HOLDS_FOR, self.hand)
        announce(ref, ride, "Patched", "{}: {} patches up its {}.", self.hand, name)


class Extinguish(VehicleOrder):
    title = "Put out the fire"
    group = "Repair"
    text = "Everything else aboard is at -1D while it burns."

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        return [cls(road, ride, hand)] if ride.flames else []

    def trial(self) -> OrderRoll:
        return OrderRoll(made, (self.ride.throw(self.hand, Skill.TECHNOLOGY, self.title, None, ("Fighting it", 1)),))

    def carry_out(self, ref: XD6Referee) -> None:
        if self.trial().run(ref):
            self.ride.flames = None
            announce(ref, self.ride, "Fire out", "{} is no longer on fire, thanks to {}.", self.hand)
        else:
            ref.say("{} cannot beat the flames.", self.hand)


class DouseComrade(VehicleOrder, kw_only=True):
    title = "Put out the flames"
    group = "Repair"
    text = "They burn every turn."
    burning: Person

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        if road.bands and road.actions(ride, hand) - ride.doings.acted.count(hand.id) < 2:
            return []
        near = [hand] if hand.id in ride.away else ride.aboard
        return [cls(road, ride, hand, burning=each) for each in near if each.burning]

    @property
    def way(self) -> str:
        return self.burning.id

    def label(self) -> str:
        return f"{self.title} on {self.burning.name}"

    def trial(self) -> OrderRoll:
        return OrderRoll(made, (self.ride.throw(self.hand, Skill.PHYSICAL, self.title, vital=True),))

    def carry_out(self, ref: XD6Referee) -> None:
        self.ride.doings.acted += [self.hand.id] * self.road.bands  # the second of its two actions
        if self.trial().run(ref):
            self.burning.burning = ""
        ref.say("{} is {} on fire.", self.burning, "still" if self.burning.burning else "no longer")


class StopLeak(VehicleOrder):
    title = "Stop the leak"
    group = "Repair"
    text = "Or the vessel sinks."

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        return [cls(road, ride, hand)] if ride.sinking and ride.medium is Medium.WATER else []

    def trial(self) -> OrderRoll:
        topic = Activity.QUICK_REPAIR, Activity.MECHANICS
        return OrderRoll(made, (self.ride.throw(self.hand, Skill.TECHNOLOGY, self.title, topic),))

    def carry_out(self, ref: XD6Referee) -> None:
        if self.trial().run(ref):
            self.ride.sinking = 0
            announce(ref, self.ride, "Afloat", "{} stops sinking, thanks to {}.", self.hand)
        else:
            ref.say("{} cannot stop the water.", self.hand)


class OfferRepair(YesOrNo, tag="Repair"):
    ride: CrewedVehicle
    part: str
    throw: Throw

    def question(self) -> str:
        return f"The fight is over. Repair the {self.ride.part_name(self.part)} of {self.ride.name}?"

    def subject(self) -> str:
        return self.ride.id

    def routine(self) -> bool:
        return True

    def option(self, choice: bool) -> Option:
        if not choice:
            return Option("Leave it")
        detail = f"1d6 units of parts at {credits(_unit_price(self.ride))} each. {self.throw}."
        return Option(f"Have {self.throw.who.name} try", detail, odds=OrderRoll(made, (self.throw,)).odds("Repair"))


def repair(ref: Referee, ride: CrewedVehicle) -> None:
    """After a fight, one try at each damaged part. The price of the parts is added to the vehicle's `bill`."""
    ride.patches, ride.flames = {}, None
    for part in ride.mendable() if ride.able else ():
        tries = (
            ride.throw(hand, Skill.TECHNOLOGY, "Repair", (Activity.REPAIR, ride.technology(part))) for hand in ride.able
        )
        best = max(tries, key=lambda throw: OrderRoll(made, (throw,)).chance(True))
        if not ref.ask(best.who.seat, OfferRepair(ride, part, best)):
            continue
        price = ref.roll(D6, PARTS_USED, best.who) * _unit_price(ride)
        ride.bill += price
        if mended := best.run(ref):
            del ride.hits[part]
            ride.sinking *= part != Harm.BREACH
        verb = "repairs" if mended else "fails to repair"
        ref.say("{} {} the {} of {}, using {} in parts.", best.who, verb, ride.part_name(part), ride, credits(price))


def _unit_price(ride: CrewedVehicle) -> int:
    return -(-ride.cost // UNITS_IN_A_VEHICLE)
