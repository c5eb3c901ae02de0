"""What role-playing adds to a campaign's state: the `Story` that all know, and the referee's `Secrets`."""

from typing import Any

from msgspec import Struct

from sixfold.games.xd6.basics.throws import Difficulty
from sixfold.games.xd6.designs.base import Purchase
from sixfold.games.xd6.tables.adventures import Tie
from sixfold.games.xd6.terms import Skill


class Note(Struct, frozen=True):
    """A referee's note. Once it is shown, it is a handout."""

    id: int
    title: str
    text: str


class Acquaintance(Struct, frozen=True):
    """Someone whom the party has met, as they know them."""

    name: str
    about: str
    where: str
    tie: Tie | None = None  # the computer brings back those who have one
    regard: int = 0


class Prepared(Struct, frozen=True, omit_defaults=True):
    """A patron, NPC, creature, table or ship that the referee has brought in, as its file holds it."""

    id: int
    name: str
    kind: str
    design: dict[str, Any]


class Call(Struct, frozen=True, omit_defaults=True):
    """A throw that the referee has asked one of the party for. An opposed one names its `opponent`."""

    id: int
    who: str
    skill: Skill
    difficulty: Difficulty
    reason: str = ""
    opponent: str = ""
    opposing_level: int = 0


class Afterwards(Struct, omit_defaults=True):
    """A scene that has ended, until the referee has settled its loot, pay and experience."""

    title: str
    outcome: str
    loot: list[Purchase] = []


class Story(Struct, omit_defaults=True):
    party: str = ""  # its name. A free trader's crew has none, and does not go on without a ship
    refereed: bool = False  # a person took the latest decision in the referee's seat
    computers_turn: bool = False  # that person has left the next order to the computer
    open_port: str = ""  # the hex where that person lets the crew give its own orders
    seats: list[str] = []  # the players' own, each with the id of its character
    place: str = ""
    evening: int = 1
    recap: str = ""  # of the last evening
    lodgings: bool = False  # they rent by the month
    stash: list[Purchase] = []
    vehicles: list[str] = []
    things: list[str] = []  # whatever they have that is in no catalogue, in the referee's words
    companions_made: int = 0
    met: list[Acquaintance] = []
    handouts: list[Note] = []
    calls: list[Call] = []
    calls_made: int = 0
    staged: str = ""  # the title of the scene under way, if the referee started it
    called_off: bool = False
    afterwards: Afterwards | None = None


class Secrets(Struct, omit_defaults=True):
    """Kept beside the company and never in it, so that no player's view or prompt can reach it."""

    notes: list[Note] = []
    cast: list[Prepared] = []
    made: int = 0  # the last id given out
