"""All that there is to know about a battle. A seat sees only what `view.py` lists of it."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from sixfold.board.cell_sets import Cell
from sixfold.engine.objectives.mission import CROSSINGS, Fate, Mission
from sixfold.games.fleet.rulebook import TargetType
from sixfold.games.fleet.sea import EAST, RANGE, Area, Chart, Sea, column_of, sea_of
from sixfold.games.fleet.units import NOWHERE, Unit

MOST_TURNS = 99
_SMALL = 32  # units


class Phase(StrEnum):
    """In their order. After `END` comes the next turn's `OVERWATCH`, or `DEPLOY` if reinforcements are due."""

    DEPLOY = "deploy"
    OVERWATCH = "overwatch"
    MOVE = "move"
    DECLARE = "declare"
    FIRE = "fire"
    BOARD = "board"
    END = "end"
    OVER = "over"


class ActResult(Enum):
    """What happened when the unit at the head of the queue came to act. `LATER` sends it to the back."""

    SKIPPED = auto()
    DONE = auto()
    AGAIN = auto()
    LATER = auto()


class SideSetup(Struct, frozen=True, array_like=True):
    side: str
    race: str
    heading: int
    start: Area
    submarine_start: Area


class FireOrder(Struct, frozen=True, array_like=True):
    """Mounts declared against a unit, or torpedoes to be dropped in a hex."""

    unit: str
    mounts: tuple[int, ...]
    target: str = ""
    drop: Cell = NOWHERE


class ClueKind(StrEnum):
    PING = "ping"
    DIVE = "dive"
    ATTACK = "attack"  # a torpedo came from somewhere within the clue's reach
    WRECK = "wreck"
    ARRIVAL = "arrival"  # a boat has joined the battle in one of the hexes found


class Clue(Struct, frozen=True, array_like=True):
    """Something that `side` has learned of the enemy's submarines.

    `moves` is the Move phases that they had finished.
    """

    sign: ClueKind
    side: str
    turn: int
    moves: int
    at: Cell
    reach: int = 0
    found: tuple[Cell, ...] = ()
    public: bool = True


class Battle(Struct, kw_only=True):
    """In each phase the `waiting` sides act in turn, and the `acting` one works through its `queue` of units."""

    title: str
    chart: Chart
    mission: Mission
    forces: tuple[SideSetup, SideSetup]
    units: list[Unit]
    turn: int = 0
    first: str = ""
    phase: Phase = Phase.DEPLOY
    waiting: list[str] = []
    acting: str = ""
    queue: list[str] = []
    orders: list[FireOrder] = []
    clues: list[Clue] = []
    logs: dict[str, list[Cell]] = {}  # every hex that each submarine has entered

    @property
    def sea(self) -> Sea:
        return sea_of(self.chart)

    @property
    def sides(self) -> tuple[str, str]:
        return self.forces[0].side, self.forces[1].side

    @property
    def is_large(self) -> bool:
        return len(self.units) > _SMALL

    def force(self, side: str) -> SideSetup:
        return self.forces[side != self.forces[0].side]

    def enemy(self, side: str) -> str:
        return self.forces[side == self.forces[0].side].side

    def unit(self, id: str) -> Unit:
        for unit in self.units:
            if unit.id == id:
                return unit
        raise KeyError(id)

    def of(self, side: str) -> list[Unit]:
        """A side's units that are still in play."""
        return [unit for unit in self.units if unit.side == side and unit.fate is Fate.IN_PLAY]

    def targets(self, side: str) -> list[Unit]:
        """The enemy units that a side can see."""
        return [unit for unit in self.units if unit.side != side and unit.exposed]

    def targets_within(self, unit: Unit, reach: int) -> list[Unit]:
        side, at = unit.side, unit.at
        return [each for each in self.units if each.side != side and RANGE[each.at - at] <= reach and each.exposed]

    def hidden_enemies(self, side: str) -> list[Unit]:
        """The submerged submarines of a side's enemy."""
        return [unit for unit in self.units if unit.submerged and unit.side != side]

    def passengers(self, ship: Unit) -> list[Unit]:
        return [unit for unit in self.units if unit.aboard == ship.id and unit.fate is Fate.IN_PLAY]

    def ground(self, unit: Unit) -> frozenset[Cell]:
        """The hexes that a unit can be in."""
        return self.sea.ground(unit)

    def held_by_enemy(self, side: str) -> set[Cell]:
        return {unit.at for unit in self.targets(side) if unit.element is TargetType.LAND}

    def is_runner(self, unit: Unit) -> bool:
        """Whether an objective takes it to the far edge, so that its course can be guessed."""
        for objective in self.mission.open(*CROSSINGS):
            if unit.id in objective.units:
                far = self.chart.columns - 1 if self.force(unit.side).heading == EAST else 0
                return column_of(objective.cells[0]) == far
        return False

    def moves_made(self, side: str) -> int:
        """How many Move phases a side has finished."""
        to_come = self.phase is Phase.MOVE and (side == self.acting or side in self.waiting)
        return self.turn - (to_come or self.phase is Phase.OVERWATCH)

    def contacts(self, side: str) -> list[Cell]:
        """Where a side's sonar has found submarines this turn."""
        fresh = (
            clue for clue in self.clues if clue.turn == self.turn and clue.side == side and clue.sign is ClueKind.PING
        )
        return list(dict.fromkeys(cell for clue in fresh for cell in clue.found))

    def learn(
        self, sign: ClueKind, side: str, at: Cell, reach: int = 0, found: tuple[Cell, ...] = (), public: bool = True
    ) -> None:
        moves = self.turn if sign is ClueKind.DIVE else self.moves_made(self.enemy(side))
        self.clues.append(Clue(sign, side, self.turn, moves, at, reach, found, public))

    def place(self, unit: Unit, cell: Cell) -> None:
        """Put a unit in a hex, with all that it carries."""
        unit.at = cell
        for passenger in self.passengers(unit):
            passenger.at = cell
