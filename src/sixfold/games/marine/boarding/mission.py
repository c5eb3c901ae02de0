"""What attacking and defending a ship have in common."""

from sixfold.dice.rolls import D6
from sixfold.engine.rules.referee import Referee, Roller
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.boarding.ship import ShipInterior
from sixfold.games.marine.common.mission import Mission
from sixfold.games.marine.tables.deck_plans import ENTRIES

_ENTRY = Source("Where the boarders come in", 37)


class ShipMission(Mission, kw_only=True, tag="ShipMission"):
    """A mission aboard a ship of the class `model`. If that is empty, it is rolled for the defender's faction."""

    model: str = ""
    fight_at: str = ""


def roll_entry(ref: Referee, ship: ShipInterior, boarders: Roller) -> str:
    entry = ENTRIES[ref.roll(D6, _ENTRY, boarders) - 1]
    if entry not in ship.entries:
        ship.entries.append(entry)
    return entry
