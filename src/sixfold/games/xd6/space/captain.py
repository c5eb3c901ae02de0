"""The Captain's actions. Self-Sacrifice is in `damage.py`, since it is a response to a hit."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from sixfold.engine.rules.prompts import Odds, Option, ShareOut
from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.catalogue.vocabulary import Activity
from sixfold.games.xd6.crews.craft import odds_of
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.throws import Throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.space.orders import BridgeOrder
from sixfold.games.xd6.space.starship import SpaceState, Starship, Station
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.terms import Skill

BONUS_DICE = 2
Share = tuple[Starship, Station | None]  # a station of None means the next Position roll


class ShareDice(ShareOut[Share], tag="ShareDice"):
    ships: Sequence[Starship]

    def question(self) -> str:
        return "Who gets the Captain's two bonus dice?"

    def amount(self) -> int:
        return BONUS_DICE

    def choices(self) -> Sequence[Share]:
        posts = (Station.GUNNER, None, Station.PILOT, Station.SENSORS, Station.ENGINEER)
        return [(ship, post) for ship in self.ships for post in posts if post is None or ship.at(post)]

    def default(self) -> Sequence[Share]:
        return [self.choices()[0]] * BONUS_DICE

    def key(self, choice: Share) -> str:
        return f"{choice[0].id}-{choice[1] or 'position'}"

    def option(self, choice: Share) -> Option:
        ship, post = choice
        return Option(f"{post.label}'s next throw" if post else "Next Position roll", group=ship.name)


def give_dice(ref: Referee, captain: Person, ships: Sequence[Starship]) -> None:
    for ship, post in ref.ask(captain.seat, ShareDice(ships)):
        if post:
            ship.footing.bonus[post] = ship.footing.bonus.get(post, 0) + 1
        else:
            ship.footing.position_bonus += 1
        ref.say("Captain's order aboard {}: +1D to {}.", ship, f"the {post.label}" if post else "Position")


class CaptainOrder(BridgeOrder):
    station: ClassVar[Station] = Station.CAPTAIN


class LeadCrew(CaptainOrder):
    title = "Lead Crew"
    text = "Two bonus dice for this crew."

    def trial(self) -> Throw:
        return self.throw(Skill.SOCIAL, activity=Activity.COMMAND)

    def carry_out(self, ref: XD6Referee) -> None:
        if self.succeeds(ref):
            give_dice(ref, self.hand, [self.ship])


class AidTheFleet(CaptainOrder):
    title = "Aid the Fleet"
    text = "Two bonus dice for allied ships."

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        return [cls(sky, ship, hand)] if allies_in_contact(sky, ship) else []

    def trial(self) -> Throw:
        return self.throw(Skill.KNOWLEDGE, activity=Activity.TACTICS)

    def odds(self) -> Odds:
        return odds_of(self.title, self._gets_through)

    def carry_out(self, ref: XD6Referee) -> None:
        if self._gets_through(ref):
            give_dice(ref, self.hand, allies_in_contact(self.sky, self.ship))
        else:
            ref.say("{} has no help for the fleet.", self.hand)

    def _gets_through(self, ref: Referee) -> bool:
        return all(throw.run(ref) for throw in (self.contact(), self.trial()) if throw)


class MagnificentBastardo(CaptainOrder):
    title = "Magnificent Bastardo!"
    text = "A free turn, in which only this ship acts. Works once a battle."

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable[BridgeOrder]:
        highest = all(ship.position > other.position for other in (*sky.foes(ship), *sky.allies(ship)))
        return [cls(sky, ship, hand)] if highest and not ship.footing.bastardo_used else []

    def trial(self) -> Throw:
        """The Captain may throw either skill, and takes the one with the better chance."""
        skills = Skill.KNOWLEDGE, Skill.VEHICLES
        throws = (self.throw(skill, ("Daring", -2), activity=Activity.TACTICS) for skill in skills)
        return max(throws, key=lambda throw: throw.chance)

    def carry_out(self, ref: XD6Referee) -> None:
        if self.succeeds(ref):
            self.ship.footing.bastardo_used = True
            self.sky.queue = [self.ship.id]
            self.sky.free_turns += 1
            for salvo in self.sky.salvos:
                salvo.due += 1
            for other in self.sky.ships:  # a turn that they miss does not interrupt their escape
                if other is not self.ship and other.footing.edge_turn == self.sky.turn - 1:
                    other.footing.edge_turn += 1
            self.report(ref, "{} catches everyone out, and has the turn to itself.")


def allies_in_contact(sky: SpaceState, ship: Starship) -> list[Starship]:
    """The allies that a ship can talk to."""
    return [ally for ally in sky.allies(ship) if ally.works(System.COMMS)] if ship.works(System.COMMS) else []
