"""A driver's actions (Force, stunts and moves over range bands), and a passenger's jump to another vehicle."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from typing import ClassVar

from sixfold.dice.rolls import total
from sixfold.engine.rules.events import Shown
from sixfold.engine.rules.prompts import Band
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke, Tone
from sixfold.games.xd6.catalogue.machines import Medium
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move, Reach
from sixfold.games.xd6.crews.craft import AttackResult, announce
from sixfold.games.xd6.people.damage import take_damage
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.throws import OpposedThrow, Throw, passes_throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.tables.ranges import REACHES
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.vehicles.collisions import ForceOutcome, collide, force_contest
from sixfold.games.xd6.vehicles.damage import apply_vehicle_damage, put_out
from sixfold.games.xd6.vehicles.orders import OrderRoll, VehicleOrder, made
from sixfold.games.xd6.vehicles.state import FARTHEST, ChaseState, CrewedVehicle, VehicleFate, reach

FALL = Source("Fall from a vehicle")
ROLL_WITH_IT = Source("Roll with the fall")
WIDEST = 6  # bands from the first vehicle to the last
_STRIDE = 2  # bands in one action
_MOST_FOR_NUMBERS = 4
_SHOVES: Mapping[Hashable, Band] = {
    outcome: Band(tone, outcome.label) for outcome, tone in zip(ForceOutcome, Tone, strict=True)
}


def at_the_wheel(ride: CrewedVehicle, hand: Person) -> bool:
    return hand is ride.driver and ride.mobile and not ride.doings.skidding


class ForceOffRoad(VehicleOrder):
    title = "Force"
    group = "Drive"

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        foes = road.foes(ride) if at_the_wheel(ride, hand) else ()
        near = (foe for foe in foes if (ride.band == foe.band if road.bands else road.lead(ride, foe) >= 0))
        return [cls(road, ride, hand, foe) for foe in near if _same_element(ride, foe) and foe.mobile]

    def label(self) -> str:
        return f"Force {self.foe.name} into the {self.road.stretch.obstacle.lower()}"

    def detail(self) -> str:
        mine, theirs = self.trial().terms[:2]
        cost = "" if self.road.bands else "The loser has no Position next turn. "
        return f"{cost}{mine}, against {theirs}."

    def trial(self) -> OrderRoll:
        pair = self.ride, self.foe
        swerves = (each.steer("Avoid the crash", vital=True) for each in pair)
        return OrderRoll(force_contest, (*(each.barge("Force") for each in pair), *swerves), _SHOVES)

    def carry_out(self, ref: XD6Referee) -> None:
        ride, foe = self.ride, self.foe
        ref.tell(Shown("{} swings at {}.", (ride, foe), Effect(Stroke.CLASH, foe.id, ride.id)))
        outcome = self.trial().run(ref)
        if outcome is ForceOutcome.LEVEL:
            ref.say("Neither gives way.")
            return
        winner, loser = (ride, foe) if outcome in (ForceOutcome.CRASHES, ForceOutcome.SWERVES) else (foe, ride)
        winner.next_edge.over.append(loser.id)
        loser.next_edge.over = [id for id in loser.next_edge.over if id != winner.id]
        if outcome in (ForceOutcome.CRASHES, ForceOutcome.CRASH):
            collide(ref, self.road, loser)
        else:
            announce(
                ref, loser, "Swerves", "{} is forced aside, and misses the {}.", self.road.stretch.obstacle.lower()
            )


def outdrive(ref: Referee, mine: Throw, theirs: Throw) -> bool:
    return OpposedThrow(mine, theirs).run(ref)


def slip_away(ref: Referee, mine: Throw, theirs: Throw, again: Throw) -> bool:
    return mine.run(ref) and not theirs.run(ref) and again.run(ref)


class Stunt(VehicleOrder):
    group: ClassVar[str] = "Stunt (no one aboard can fire)"

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        steady = at_the_wheel(ride, hand) and not (ride.doings.stunted or ride.doings.attacked)
        return [cls(road, ride, hand)] if steady and cls.possible(road, ride) else []

    @classmethod
    def possible(cls, road: ChaseState, ride: CrewedVehicle) -> bool:
        return road.turn < road.turns

    def throws(self) -> tuple[Throw, Throw]:
        """The driver's throw, and the opposing throw of the most agile foe."""
        foes, difficulty = self.road.foes(self.ride), ("Difficulty", self.road.stretch.stunts)
        numbers = ("More foes", -min(len(foes) - 1, _MOST_FOR_NUMBERS))
        rival = max(foes, key=lambda foe: (foe.agility, foe.driver.skill(Skill.VEHICLES)))
        mine = self.ride.steer(self.title, Activity.STUNT, difficulty, numbers)
        return mine, rival.steer("Follow the stunt", Activity.STUNT, difficulty)

    def trial(self) -> OrderRoll:
        return OrderRoll(outdrive, self.throws())

    def detail(self) -> str:
        peril = " Failure here means Regular damage." if self.road.stretch.perilous else ""
        return f"{self.text}{peril} {', against '.join(map(str, self.trial().terms[:2]))}."

    def carry_out(self, ref: XD6Referee) -> None:
        self.ride.doings.stunted = True
        if self.trial().run(ref):
            self.pay_off(ref, [foe.id for foe in self.road.foes(self.ride)])
            return
        announce(ref, self.ride, "No luck", "{} tries a stunt, and gains nothing by it.")
        if self.road.stretch.perilous:
            apply_vehicle_damage(ref, self.road, self.ride, AttackResult.REGULAR)

    @abstractmethod
    def pay_off(self, ref: Referee, foes: list[str]) -> None: ...


class GainPosition(Stunt):
    title = "Gain Position"
    text = "Have Position next turn, whatever the dice."

    @classmethod
    def possible(cls, road: ChaseState, ride: CrewedVehicle) -> bool:
        return super().possible(road, ride) and not road.bands

    def pay_off(self, ref: Referee, foes: list[str]) -> None:
        self.ride.next_edge.over = foes
        for foe in map(self.road.ride, foes):
            foe.next_edge.over = [id for id in foe.next_edge.over if id != self.ride.id]
        announce(ref, self.ride, "Stunt", "{} pulls it off, and will have Position next turn.")


class EvadeFire(Stunt):
    title = "Evade fire"
    text = "No one can fire on the vehicle next turn."

    def pay_off(self, ref: Referee, foes: list[str]) -> None:
        self.ride.next_edge.evades = foes
        announce(ref, self.ride, "Stunt", "{} pulls it off, and cannot be fired on next turn.")


class Escape(Stunt):
    title = "Escape"
    text = "Make the throw, see the pursuer fail it, then make it again."

    @classmethod
    def possible(cls, road: ChaseState, ride: CrewedVehicle) -> bool:
        clear = not road.bands or all(reach(ride, foe) is Reach.DISTANT for foe in road.foes(ride))
        return ride.side == road.quarry and clear

    def trial(self) -> OrderRoll:
        return OrderRoll(slip_away, (*self.throws(), self.ride.steer("Lose them", Activity.STUNT, vital=True)))

    def pay_off(self, ref: Referee, foes: list[str]) -> None:
        put_out(ref, self.road, self.ride, VehicleFate.ESCAPED)


class OtherStunt(Stunt):
    title = "Another stunt"
    text = "Describe it, and the referee says what a success gains."

    @classmethod
    def possible(cls, road: ChaseState, ride: CrewedVehicle) -> bool:
        return True

    def trial(self) -> OrderRoll:
        return OrderRoll(made, (self.ride.steer("Stunt", Activity.STUNT, ("Difficulty", self.road.stretch.stunts)),))

    def pay_off(self, ref: Referee, foes: list[str]) -> None:
        announce(ref, self.ride, "Stunt", "{} pulls it off. What that gains is the referee's call.")


class DriveToBand(VehicleOrder, kw_only=True):
    title = "Drive"
    group = "Drive"

    band: int

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        stride = 1 if ride.afoot or ride.slowed_by(road.stretch.going) else _STRIDE
        bands = range(ride.band - stride, ride.band + stride + 1) if road.bands and at_the_wheel(ride, hand) else ()
        return [cls(road, ride, hand, band=band) for band in bands if band != ride.band and _in_reach(road, ride, band)]

    @property
    def way(self) -> str:
        return f"{'ahead' if self.band > self.ride.band else 'back'} {abs(self.band - self.ride.band)}"

    def gaps(self) -> list[int]:
        return [abs(foe.band - self.band) for foe in self.road.foes(self.ride)]

    def label(self) -> str:
        verb = "Run" if self.ride.afoot else "Drive"
        return f"{verb} {self.way}: to {REACHES[min(*self.gaps(), FARTHEST)].label} range"

    def carry_out(self, ref: XD6Referee) -> None:
        verb = "runs" if self.ride.afoot else "drives"
        announce(ref, self.ride, "Moves", "{} {} to {} range.", verb, REACHES[min(*self.gaps(), FARTHEST)])
        self.ride.band = self.band


class JumpAcross(VehicleOrder):
    title = "Jump across"
    group = "Or"
    text = "Cling on, and go for the driver. A fall is 4d6 damage."

    @classmethod
    def offers(cls, road: ChaseState, ride: CrewedVehicle, hand: Person) -> Iterable[VehicleOrder]:
        foes = () if hand is ride.driver else road.foes(ride)
        near = (foe for foe in foes if (ride.band == foe.band if road.bands else road.lead(ride, foe) > 0))
        return [cls(road, ride, hand, foe) for foe in near if not foe.afoot]

    def trial(self) -> OrderRoll:
        return OrderRoll(
            made, (self.ride.throw(self.hand, Skill.PHYSICAL, self.title, Activity.ATHLETICS, vital=True),)
        )

    def carry_out(self, ref: XD6Referee) -> None:
        ride, hand = self.ride, self.hand
        if self.trial().run(ref):
            ride.away[hand.id] = self.foe.id
            announce(ref, self.foe, "Boarded", "{} has {} clinging to it.", hand)
            return
        ride.away[hand.id] = ""
        ref.say("{} falls short, and is left behind.", hand)
        if hand.having(Move.SAFE_FALL) and not (ride.flies or self.foe.flies):
            return
        damage = ref.roll(total(4), FALL, hand)
        rolled = passes_throw(ref, ride.setting, hand, Skill.PHYSICAL, ROLL_WITH_IT, vital=True)
        take_damage(ref, ride.setting, hand, -(-damage // 2) if rolled else damage)


def _same_element(one: CrewedVehicle, other: CrewedVehicle) -> bool:
    if one.afoot or other.afoot:
        return False
    return one.flies == other.flies and {one.medium, other.medium} != {Medium.GROUND, Medium.WATER}


def _in_reach(road: ChaseState, ride: CrewedVehicle, band: int) -> bool:
    """Whether it may drive to this band. One action cannot go from Distant to nearer than Far, or beyond Distant."""
    foes = road.foes(ride)
    hasty = any(reach(ride, foe) is Reach.DISTANT and abs(foe.band - band) < FARTHEST - 1 for foe in foes)
    strays = min(abs(foe.band - band) for foe in foes) > max(FARTHEST, min(abs(f.band - ride.band) for f in foes))
    return not (hasty or strays) and all(abs(other.band - band) <= WIDEST for other in road.rides if other.running)
