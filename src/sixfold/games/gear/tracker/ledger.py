"""All that the tracker keeps between steps."""

from collections.abc import Iterator

from msgspec import Struct

from sixfold.games.gear.catalogue.perks import Facing, Perk
from sixfold.games.gear.catalogue.units import StrikeType
from sixfold.games.gear.combat.attacks import Barrage
from sixfold.games.gear.combat.command import CommandPoints, Commands
from sixfold.games.gear.combat.situation import Situation
from sixfold.games.gear.combat.unit import Unit

TABLE = "table"  # the one seat, which answers for both forces
_USUAL_RANGE = 2


class TrackedForce(Struct):
    name: str
    units: list[Unit]
    command: CommandPoints
    strikes: list[StrikeType]
    tv: int


class SaturatedArea(Struct, frozen=True):
    """A saturated area, which the players mark on the table."""

    barrage: Barrage
    last_round: int


class Sighting(Struct, frozen=True, omit_defaults=True):
    """What the players last said about one unit's view of another."""

    obscurement: int = 0
    rear: bool = False
    flank: Facing | None = None
    indirect: bool = False


class Ledger(Struct):
    armies: list[TrackedForce]
    rounds: int
    round: int = 0
    acting: str = ""
    target: str = ""
    activated: list[str] = []
    zones: list[SaturatedArea] = []
    ranges: dict[str, int] = {}  # the last one given, for each pair of units
    sightings: dict[str, Sighting] = {}  # by attacker and target
    centimetres: bool = False
    jamming: dict[str, int] = {}  # the ECM threshold of each unit that has set one
    stale_jamming: list[str] = []  # those who set it in an earlier round, and lose it when they activate
    news: str = ""  # the journal lines of the last step, to repeat with the next question

    @property
    def commands(self) -> Commands:
        return {army.name: army.command for army in self.armies}

    def units(self) -> Iterator[Unit]:
        return (unit for army in self.armies for unit in army.units)

    def unit(self, id: str) -> Unit:
        return next(unit for unit in self.units() if unit.id == id)

    def army_of(self, unit: Unit) -> TrackedForce:
        return next(army for army in self.armies if army.name == unit.side)

    def situation(self, unit: Unit, target: Unit, usual_range: int = _USUAL_RANGE) -> Situation:
        """As it was last given."""
        seen = self.sightings.get(f"{unit.id} {target.id}", Sighting())
        distance = self.ranges.get(_pair(unit, target), usual_range)
        return Situation(distance, seen.obscurement, seen.rear, seen.indirect, flank=seen.flank)

    def remember(self, unit: Unit, target: Unit, situation: Situation) -> None:
        self.ranges[_pair(unit, target)] = situation.range
        seen = Sighting(situation.obscurement, situation.rear, situation.flank, situation.indirect)
        self.sightings[f"{unit.id} {target.id}"] = seen

    def in_the_open(self) -> list[Unit]:
        """The units that can be attacked: those still fighting, and not aboard a vehicle."""
        return [unit for unit in self.units() if unit.fighting and not unit.aboard]

    def foes(self, unit: Unit) -> list[Unit]:
        return [other for other in self.in_the_open() if other.side != unit.side]

    def jammers(self, side: str) -> list[tuple[Unit, int]]:
        """The enemies whose ECM is jamming this side, each with its threshold."""
        enemies = (unit for unit in self.in_the_open() if unit.side != side and unit.has(Perk.ECM))
        return [(unit, threshold) for unit in enemies if (threshold := self.jamming.get(unit.id))]

    def ecm_against(self, side: str) -> int:
        return max((threshold for _, threshold in self.jammers(side)), default=0)


def _pair(one: Unit, other: Unit) -> str:
    return " ".join(sorted((one.id, other.id)))
