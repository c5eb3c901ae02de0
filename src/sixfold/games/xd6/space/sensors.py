"""The Sensor Operator's actions."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from sixfold.engine.rules.events import Shown
from sixfold.engine.rules.prompts import Odds, Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.crews.craft import odds_of
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.throws import OpposedThrow, Throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.space.orders import BridgeOrder, station_throw
from sixfold.games.xd6.space.starship import SpaceState, Starship, Station
from sixfold.games.xd6.space.torpedoes import stop_torpedoes
from sixfold.games.xd6.tables.craft import Harm, System
from sixfold.games.xd6.terms import Skill


class SensorOrder(BridgeOrder):
    station: ClassVar[Station] = Station.SENSORS

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        return [cls(sky, ship, hand, foe) for foe in sky.foes(ship) if can_see(ship) and cls.suits(ship, foe)]

    @classmethod
    def suits(cls, ship: Starship, foe: Starship) -> bool:
        return True

    def trial(self) -> Throw | OpposedThrow:
        return self.throw(Skill.TECHNOLOGY)

    def report(self, ref: Referee, template: str, *values: object) -> None:
        mark = Effect(Stroke.AIM, self.foe.id, self.ship.id, self.title)
        ref.tell(Shown(template, (self.ship, self.foe, *values), mark))


def can_see(ship: Starship) -> bool:
    return ship.works(System.SENSORS, System.POWER_PLANT)


class WeaponsLock(SensorOrder):
    title = "Weapons Lock"
    text = "+1D for the whole side's guns this turn. Torpedoes need a lock."

    def carry_out(self, ref: XD6Referee) -> None:
        if self.succeeds(ref):
            self.ship.footing.locks[self.foe.id] = self.sky.turn
            self.report(ref, "{} locks on to {}.")


class BreakLock(SensorOrder):
    title = "Break Lock"
    text = "Shake off a weapons lock."

    @classmethod
    def suits(cls, ship: Starship, foe: Starship) -> bool:
        return ship.id in foe.footing.locks

    def carry_out(self, ref: XD6Referee) -> None:
        if self.succeeds(ref):
            del self.foe.footing.locks[self.ship.id]
            self.report(ref, "{} breaks the lock that {} had on it.")


class JamSensors(SensorOrder):
    title = "Jam Sensors"
    text = "Its next attack loses a die for each level of Technology."

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        return super().offers(sky, ship, hand) if hand.skill(Skill.TECHNOLOGY) else []

    @classmethod
    def suits(cls, ship: Starship, foe: Starship) -> bool:
        return not foe.footing.jammed

    def trial(self) -> OpposedThrow:
        rival = self.foe.first_at(Station.SENSORS) or self.foe.able[0]
        theirs = station_throw(
            self.sky, self.foe, rival, Station.SENSORS, Skill.TECHNOLOGY, "Resist jamming", Activity.JAMMING
        )
        return OpposedThrow(self.throw(Skill.TECHNOLOGY, activity=Activity.JAMMING), theirs, wins_ties=True)

    def carry_out(self, ref: XD6Referee) -> None:
        if self.succeeds(ref):
            self.foe.footing.jammed = self.hand.skill(Skill.TECHNOLOGY)
            self.report(ref, "{} jams {}, whose next attack is at -{}D.", self.foe.footing.jammed)


class ChooseSystem(PickOne[Harm], tag="ChooseSystem"):
    target: Starship

    def question(self) -> str:
        return f"Which part of {self.target.name} will the Gunner aim for?"

    def subject(self) -> str:
        return self.target.id

    def choices(self) -> Sequence[Harm]:
        return Harm.POWER_PLANT, Harm.ENGINE, Harm.WEAPON, Harm.ELECTRONICS, Harm.CREW, Harm.CARGO, Harm.BREACH

    def key(self, choice: Harm) -> str:
        return choice.value

    def option(self, choice: Harm) -> Option:
        return Option(choice.label)


class TargetSystems(SensorOrder):
    title = "Target Systems"
    text = "Choose the result if the next attack does Regular damage."

    @classmethod
    def suits(cls, ship: Starship, foe: Starship) -> bool:
        return foe.id not in ship.footing.aimed_at

    def carry_out(self, ref: XD6Referee) -> None:
        if self.succeeds(ref):
            self.ship.footing.aimed_at[self.foe.id] = harm = ref.ask(self.hand.seat, ChooseSystem(self.foe))
            self.report(ref, "{} picks its mark on {}: {}.", harm)


class Scan(SensorOrder):
    title = "Scan"
    text = "Add its crew, fittings, torpedoes and cargo to its card."

    @classmethod
    def suits(cls, ship: Starship, foe: Starship) -> bool:
        return not foe.footing.scanned

    def trial(self) -> Throw:
        return self.throw(Skill.TECHNOLOGY, self.ship.sensor_suite, activity=Activity.SURVEY)

    def carry_out(self, ref: XD6Referee) -> None:
        if self.succeeds(ref):
            foe = self.foe
            foe.footing.scanned = True
            self.report(ref, "{} scans {}. Torpedoes: {}. Fittings: {}.", foe.torpedoes, foe.fittings or "none")


class SpoofTorpedoes(SensorOrder):
    title = "Spoof Torpedoes"
    text = "One throw for each torpedo, up to the level of Technology."

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        return [cls(sky, ship, hand)] if can_see(ship) and sky.incoming(ship) and hand.skill(Skill.TECHNOLOGY) else []

    def odds(self) -> Odds:
        return odds_of("The first torpedo", self.trial().run)

    def carry_out(self, ref: XD6Referee) -> None:
        tries = min(self.hand.skill(Skill.TECHNOLOGY), self.sky.incoming(self.ship))
        stop_torpedoes(ref, self.sky, self.ship, sum(self.succeeds(ref) for _ in range(tries)))
