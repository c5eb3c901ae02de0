"""Position, and the Pilot's actions."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec import structs

from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.catalogue.vocabulary import Activity, Move
from sixfold.games.xd6.crews.craft import announce, luck_among
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.throws import OpposedThrow, Throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.space.orders import BridgeOrder, station_throw
from sixfold.games.xd6.space.starship import DESTROYED, DISABLED, ShipFate, SpaceState, Starship, Station
from sixfold.games.xd6.terms import Skill

FTL_TURNS = 2


def roll_position(ref: Referee, sky: SpaceState, ship: Starship) -> int:
    """Roll 1d6 + Vehicles + Agility. A ship whose engine is destroyed has Position 0."""
    given, ship.footing.position_bonus = ship.footing.position_bonus, 0
    if ship.engine_state(sky.turn) == DESTROYED:
        return 0
    throw = _flying(sky, ship, "Position", Activity.POSITION, ("Captain's dice", given))
    return structs.replace(throw, against=luck_among(sky.foes(ship))).position(ref)


def _flying(sky: SpaceState, ship: Starship, title: str, activity: Activity, *named: tuple[str, int]) -> Throw:
    return station_throw(sky, ship, ship.at(Station.PILOT)[0], Station.PILOT, Skill.VEHICLES, title, activity, *named)


class PilotOrder(BridgeOrder):
    station: ClassVar[Station] = Station.PILOT

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        preparing = {EngageFtl.title, RushFtl.title}.intersection(ship.footing.done)
        possible = ship.engine_state(sky.turn) < DISABLED and not preparing and cls.possible(ship)
        return [cls(sky, ship, hand)] if possible else []

    @classmethod
    def possible(cls, ship: Starship) -> bool:
        return True

    def piloting(self, *named: tuple[str, int]) -> Throw:
        return self.throw(Skill.VEHICLES, *named, activity=Activity.PILOT_ACTION)

    def escape(self, ref: Referee, how: str) -> None:
        self.ship.fate = ShipFate.ESCAPED
        announce(ref, self.ship, "Escaped", "{} escapes {}.", how, major=True)


class AttackVector(PilotOrder):
    title = "Attack Vector"
    text = "+1D on the Gunner's next attack."

    @classmethod
    def possible(cls, ship: Starship) -> bool:
        return not ship.footing.vector

    def trial(self) -> Throw:
        return self.piloting()

    def carry_out(self, ref: XD6Referee) -> None:
        if self.succeeds(ref):
            self.ship.footing.vector = 1
            self.report(ref, "{} lines up its guns.")


class EvasiveManeuvers(PilotOrder):
    title = "Evasive Maneuvers"
    text = "-1D on coming attacks, one for each two levels of Vehicles."

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        return super().offers(sky, ship, hand) if hand.skill(Skill.VEHICLES) and not ship.footing.evasion else []

    def trial(self) -> Throw:
        return self.piloting(("Evading", -2))

    def carry_out(self, ref: XD6Referee) -> None:
        if self.succeeds(ref):
            self.ship.footing.evasion = -(-self.hand.skill(Skill.VEHICLES) // 2)
            self.report(ref, "{} jinks, and has {}D to spoil attacks with.", self.ship.footing.evasion)


class Disengage(PilotOrder):
    title = "Disengage"
    text = "Win this in two turns running to escape."

    def trial(self) -> OpposedThrow:
        chaser = max(self.sky.foes(self.ship), key=lambda foe: foe.handling(self.sky.turn))
        return OpposedThrow(self.piloting(), _flying(self.sky, chaser, "Give chase", Activity.PILOT_ACTION))

    def carry_out(self, ref: XD6Referee) -> None:
        if not self.succeeds(ref):
            return
        if self.ship.footing.edge_turn == self.sky.turn - 1:
            self.escape(ref, "into the dark")
        else:
            self.ship.footing.edge_turn = self.sky.turn
            self.report(ref, "{} pulls out to the edge of the fight.")


class EngageFtl(PilotOrder):
    title = "Engage FTL"
    text = "Takes the Pilot for two turns running, then a throw to escape."

    @classmethod
    def possible(cls, ship: Starship) -> bool:
        busy = {AttackVector.title, EvasiveManeuvers.title, Disengage.title}.intersection(ship.footing.done)
        return bool(ship.special(Move.FTL)) and ship.drive_ready and ship.has_route and not busy

    def trial(self) -> Throw | None:
        return self.jump() if self.ship.footing.ftl_turns + 1 >= FTL_TURNS else None

    def jump(self, *named: tuple[str, int]) -> Throw:
        return structs.replace(self.piloting(*named), plus=0)

    def carry_out(self, ref: XD6Referee) -> None:
        if not self.trial():
            self.report(ref, "{} starts to spin up its drive.")
        elif self.succeeds(ref):
            self.escape(ref, "faster than light")
        self.ship.footing.ftl_turns += 1


class RushFtl(EngageFtl):
    title = "Rush FTL"
    text = "Engage FTL at once."

    @classmethod
    def possible(cls, ship: Starship) -> bool:
        return super().possible(ship) and not ship.footing.ftl_turns

    def trial(self) -> Throw:
        return self.jump(("Rushed", -1))


class PlotRoute(PilotOrder):
    title = "Plot a Route"
    text = "Takes two turns, then a throw. Engage FTL needs a route."

    @classmethod
    def possible(cls, ship: Starship) -> bool:
        return bool(ship.special(Move.FTL)) and ship.drive_ready and not ship.has_route

    def trial(self) -> Throw | None:
        throw = self.throw(Skill.VEHICLES, activity=Activity.NAVIGATION)
        return structs.replace(throw, plus=0) if self.ship.footing.plotting else None

    def carry_out(self, ref: XD6Referee) -> None:
        if not self.trial():
            self.report(ref, "{} starts to plot a route.")
        elif self.succeeds(ref):
            self.ship.has_route = True
            self.report(ref, "{} has a route.")
        self.ship.footing.plotting = not self.ship.footing.plotting


class LaunchCraft(PilotOrder, kw_only=True):
    title = "Launch"
    text = "House rule: unnamed crew fly it, from the next turn. No throw."

    craft: Starship

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        """One craft of each kind. A ship keeps at least one of its crew."""
        spare = min(ship.unnamed - ship.damage.casualties, ship.fit_crew - 1)
        kinds = {each.model: each for each in reversed(sky.docked) if each.carrier == ship.id and each.unnamed <= spare}
        return [cls(sky, ship, hand, craft=craft) for craft in kinds.values()]

    @property
    def way(self) -> str:
        return f"{self.craft.model} craft"

    def carry_out(self, ref: XD6Referee) -> None:
        sky, craft = self.sky, self.craft
        sky.docked = [each for each in sky.docked if each.id != craft.id]
        sky.ships.append(craft)
        self.ship.unnamed -= craft.unnamed
        craft.crew[0].player = self.hand.seat
        self.report(ref, "{} launches {}.", craft)
