"""What attacking and defending a ship have in common."""

from sixfold.dice.rolls import D6
from sixfold.engine.referee import Referee, Roller
from sixfold.engine.scenes import Scene
from sixfold.engine.tables import Source
from sixfold.games.marine.boarding.ship import Ship
from sixfold.games.marine.muster import Army, Draft
from sixfold.games.marine.options import Conditions
from sixfold.games.marine.rulebook import ENTRIES

_ENTRY = Source("Where the boarders come in", 37)


class ShipMission(Scene, kw_only=True):
    """`armies` and `drafts` are the attacker's and the defender's. With no `model`, the defender's faction decides."""

    span = "mission"

    title: str
    armies: tuple[Army, Army]
    drafts: tuple[Draft, Draft]
    conditions: Conditions
    model: str = ""
    fight_at: str = ""


def roll_entry(ref: Referee, ship: Ship, boarders: Roller) -> str:
    entry = ENTRIES[ref.roll(D6, _ENTRY, boarders) - 1]
    if entry not in ship.entries:
        ship.entries.append(entry)
    return entry
