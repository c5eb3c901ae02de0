"""What every bridge action has in common."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from sixfold.engine.rules.prompts import Odds, Option
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.xd6.basics.throws import named_dice
from sixfold.games.xd6.catalogue.effects import Topic
from sixfold.games.xd6.crews.craft import announce, odds_of
from sixfold.games.xd6.people.person import Person
from sixfold.games.xd6.people.throws import OpposedThrow, Throw, skill_throw
from sixfold.games.xd6.rulebook import XD6Referee
from sixfold.games.xd6.space.starship import SpaceState, Starship, Station
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.terms import Skill

CONTACT = Source("Make contact")


class BridgeOrder(Struct):
    """One action that one crew member could take now. Each of the book's actions is a subclass."""

    title: ClassVar[str]
    station: ClassVar[Station]
    text: ClassVar[str]

    sky: SpaceState
    ship: Starship
    hand: Person
    target: Starship | None = None

    @classmethod
    def offers(cls, sky: SpaceState, ship: Starship, hand: Person) -> Iterable["BridgeOrder"]:
        """Each way in which the action can be taken."""
        return [cls(sky, ship, hand)]

    @abstractmethod
    def carry_out(self, ref: XD6Referee) -> None: ...

    def trial(self) -> Throw | OpposedThrow | None:
        """The roll that it needs, if it needs one."""
        return None

    @property
    def foe(self) -> Starship:
        assert self.target
        return self.target

    @property
    def way(self) -> str:
        """Words that distinguish this order from others with the same action and target."""
        return ""

    @property
    def key(self) -> str:
        words = f"{self.title} {self.way} {self.target.id if self.target else ''}"
        return "-".join(words.lower().replace("!", "").split())

    def label(self) -> str:
        details = ", ".join(filter(None, (self.target.name if self.target else "", self.way)))
        return f"{self.title}: {details}" if details else self.title

    def figures(self) -> str:
        return str(self.trial() or "")

    def odds(self) -> Odds | None:
        return odds_of(self.title, trial.run) if (trial := self.trial()) else None

    def option(self) -> Option:
        preview = [Effect(Stroke.AIM, self.target.id, self.ship.id)] if self.target else []
        detail = f"{self.text} {figures}." if (figures := self.figures()) else self.text
        points_at = self.target.id if self.target else ""
        return Option(self.label(), detail, points_at, self.odds(), preview, self.station.label)

    def throw(self, skill: Skill, *named: tuple[str, int], activity: Topic = None) -> Throw:
        """The crew member's throw for this action, with any bonus dice that a Captain has given the station."""
        bonus = self.ship.footing.bonus.get(self.station, 0)
        given = ("Captain's dice" if bonus > 0 else "Quirk", bonus)
        return station_throw(self.sky, self.ship, self.hand, self.station, skill, self.title, activity, given, *named)

    def spend_bonus(self) -> None:
        self.ship.footing.bonus.pop(self.station, None)

    def succeeds(self, ref: Referee) -> bool:
        trial = self.trial()
        assert trial
        self.spend_bonus()
        if not (success := trial.run(ref)):
            ref.say("{} tries {}, and fails.", self.hand, self.title)
        return success

    def report(self, ref: Referee, template: str, *values: object) -> None:
        announce(ref, self.ship, self.title, template, *values)

    def contact(self) -> Throw | None:
        """The throw that damaged Communications need before any work with another ship."""
        if not self.ship.state(System.COMMS):
            return None
        tuned = self.ship.footing.optimized is System.COMMS
        dice = [*self.ship.conditions(None, self.sky.turn), *named_dice(("Communications", -1), ("Optimized", tuned))]
        return skill_throw(self.ship.setting, self.hand, Skill.TECHNOLOGY, CONTACT, None, dice)


def station_throw(
    sky: SpaceState,
    ship: Starship,
    hand: Person,
    station: Station,
    skill: Skill,
    title: str,
    activity: Topic,
    *named: tuple[str, int],
) -> Throw:
    """A throw at a station, with the dice for the ship's damage. A Pilot's throw adds the ship's Agility."""
    flying = station is Station.PILOT
    dice = [*ship.conditions(station, sky.turn), *named_dice(*named)]
    now, plus = (ship.at_the_controls, ship.handling(sky.turn)) if flying else ((), 0)
    throw = skill_throw(ship.setting, hand, skill, Source(title), activity, dice, situations=now, plus=plus)
    if not plus:
        return throw
    boost = int(ship.footing.redlined)
    parts = ("Agility", ship.agility), ("Overcharge", boost), ("Power Plant", plus - ship.agility - boost)
    return replace(throw, plus_from=parts)
