"""Sonar (section IV-b)."""

from sixfold.engine.rules.prompts import Option, YesOrNo
from sixfold.engine.rules.referee import Referee
from sixfold.games.fleet.battle.events import Pinged
from sixfold.games.fleet.battle.state import Battle, ClueKind
from sixfold.games.fleet.sea import RANGE
from sixfold.games.fleet.units import Unit

BEST_REACH = 2


def sonar_reach(unit: Unit, hexes_moved: int) -> int:
    return BEST_REACH if unit.flies else max(BEST_REACH - hexes_moved, 0)


class UseSonar(YesOrNo, tag="UseSonar"):
    reaction = "Use sonar"
    unit: Unit
    reach: int

    def question(self) -> str:
        return f"Does {self.unit.name} use its sonar, out to range {self.reach}?"

    def subject(self) -> str:
        return self.unit.id

    def routine(self) -> bool:
        return True

    def option(self, choice: bool) -> Option:
        return Option("Listen" if choice else "Stay silent")


def ping(ref: Referee, battle: Battle, unit: Unit) -> None:
    """Offer sonar, which gives the hex of each enemy submarine in reach. A hidden boat's own ping is secret."""
    if not unit.sonar or unit.aboard or not unit.in_play or not (boats := battle.hidden_enemies(unit.side)):
        return
    reach = sonar_reach(unit, len(unit.wake) - 1)
    if ref.ask(unit.side, UseSonar(unit, reach)):
        found = tuple(sorted(boat.at for boat in boats if RANGE[boat.at - unit.at] <= reach))
        battle.learn(ClueKind.PING, unit.side, unit.at, reach, found, public=not unit.submerged)
        ref.tell(Pinged(unit, reach, found), [unit.side] if unit.submerged else None)
