"""The Engineer's actions."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.referee_calls import MARK
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.space.orders import BridgeOrder
from sixfold.games.xd6.space.starship import DAMAGED, DISABLED, SpaceState, Starship, Station
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.terms import Skill


class EngineerOrder(BridgeOrder):
    station: ClassVar[Station] = Station.ENGINEER


class SystemOrder(EngineerOrder, kw_only=True):
    system: System

    @property
    def way(self) -> str:
        return self.system.label


class BraceForImpact(EngineerOrder):
    title = "Brace for Impact"
    text = "Damage rolls against the ship are at -1D until its next turn. No throw."

    def carry_out(self, ref: XD6Referee) -> None:
        self.ship.footing.braced = True
        self.report(ref, "{} braces for impact.")


class DamageControl(SystemOrder, kw_only=True):
    title = "Damage Control"
    text = "The system works again for the rest of the battle."

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        return [cls(sky, ship, hand, system=system) for system in System if ship.state(system) in (DAMAGED, DISABLED)]

    def trial(self) -> Throw:
        return self.throw(Skill.TECHNOLOGY, activity=(Activity.QUICK_REPAIR, self.system.technology))

    def carry_out(self, ref: XD6Referee) -> None:
        if self.succeeds(ref):
            self.ship.damage.patched[self.system] = self.ship.damage.hits[self.system]
            if self.system is System.POWER_PLANT:
                self.ship.footing.blackout_until = -1
            self.report(ref, "{}: {} patched up.", self.system)


class OptimizeSystem(SystemOrder, kw_only=True):
    title = "Optimize System"
    text = "+1D with it until the ship's next turn. No throw."

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        # Communications are thrown for only when they are damaged.
        systems = [System.FIRE_CONTROL, System.SENSORS] + ([System.COMMS] if ship.state(System.COMMS) else [])
        return [cls(sky, ship, hand, system=system) for system in systems if ship.works(system)]

    def carry_out(self, ref: XD6Referee) -> None:
        self.ship.footing.optimized = self.system
        self.report(ref, "{} sends spare power to {}.", self.system)


class WhoUsesIt(PickOne[Station | None], tag="WhoUsesIt"):
    def question(self) -> str:
        return f"{MARK}: which station's throws use the ship's unique system?"

    def choices(self) -> Sequence[Station | None]:
        return [None, *Station]

    def key(self, choice: Station | None) -> str:
        return choice.value if choice else "none"

    def option(self, choice: Station | None) -> Option:
        return Option(choice.label if choice else "None: the referee adds the die to a throw of their own")


class OptimizeUniqueSystem(EngineerOrder):
    title = OptimizeSystem.title
    text = f"{MARK}: +1D with a system unique to this ship, until its next turn. No throw."

    @property
    def way(self) -> str:
        return "Unique"

    def carry_out(self, ref: XD6Referee) -> None:
        self.ship.footing.optimized_for = ref.ask(self.hand.seat, WhoUsesIt())
        self.report(ref, "{} sends spare power to a system of its own.")


class OverchargeWeapons(EngineerOrder):
    title = "Overcharge Weapons"
    text = "One more Guns die on the next attack."

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        return [cls(sky, ship, hand)] if ship.guns and not ship.footing.overcharged else []

    def trial(self) -> Throw:
        return self.throw(Skill.TECHNOLOGY)

    def carry_out(self, ref: XD6Referee) -> None:
        if self.succeeds(ref):
            self.ship.footing.overcharged = True
            self.report(ref, "{} overcharges its guns.")


class RedlineEngines(EngineerOrder):
    title = "Redline Engines"
    text = "+1 Agility until the ship's next turn, so also on the next Position roll."

    def trial(self) -> Throw:
        return self.throw(Skill.TECHNOLOGY)

    def carry_out(self, ref: XD6Referee) -> None:
        if self.succeeds(ref):
            self.ship.footing.redlined = True
            self.report(ref, "{} redlines its engines.")
