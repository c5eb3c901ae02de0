"""All that changes in a battle. The map is not part of it: see `Battle.use_field`."""

from collections import Counter

from msgspec import Struct

from sixfold.board.cell_sets import Cell, CellSet, cell_set
from sixfold.engine.objectives.mission import Mission
from sixfold.games.gear.catalogue.units import StrikeType
from sixfold.games.gear.combat.attacks import Barrage
from sixfold.games.gear.combat.command import CommandPoints
from sixfold.games.gear.combat.situation import SpeedBand
from sixfold.games.gear.combat.unit import CombatStatus, Unit
from sixfold.games.gear.field.field import Field
from sixfold.inputs.names import Term

NOWHERE: Cell = 0
MOST_IN_A_HEX = 3
_FIGHTING = CombatStatus.FIGHTING


class Phase(Term):
    SET_UP = "set-up", "Set-up"
    DECLARATION = "declaration", "Declaration"
    INITIATIVE = "initiative", "Initiative"
    ACTIVATION = "activation", "Activation"
    EVENTS = "events", "Miscellaneous events"
    OVER = "over", "The end"


class Piece(Struct, omit_defaults=True, gc=False):
    """A unit and its place on the map."""

    unit: Unit
    cell: Cell = NOWHERE  # before it deploys, and while it is a passenger
    facing: int = 0
    heading: int = 0  # the direction in which it entered its hex
    arrived: int = 0  # later arrivals have higher numbers
    hull_down: bool = False
    crest: Cell = NOWHERE  # the higher hex that it is hull down behind
    crew_at: Cell = NOWHERE  # where its crew got out
    jamming: int = 0  # its ECM threshold
    dropped: tuple[tuple[str, Cell, int], ...] = ()  # each thrown blade's key, with where and in which round it fell

    activated: bool = False
    smoked: bool = False
    standby: bool = False
    locks: tuple[str, ...] = ()  # the units that its active sensors have found this round

    @property
    def id(self) -> str:
        return self.unit.id

    @property
    def side(self) -> str:
        return self.unit.side

    @property
    def name(self) -> str:
        return self.unit.name


class SideState(Struct, omit_defaults=True):
    name: str
    leaders: tuple[str, ...]  # its Commander and its Second
    strikes: list[StrikeType] = []
    coordinates: dict[str, int] = {}  # the targets spotted this round, each with its observer's Obscurement
    interrupts: bool = False  # ask it before every activation whether to act out of sequence
    deploys_itself: bool = False  # its remaining units go to their suggested hexes
    start: tuple[Cell, ...] = ()  # where it deploys, if not along its edge


class HexUnderFire(Struct):
    """A hex under artillery or saturation fire."""

    cell: Cell
    barrage: Barrage
    side: str
    faced: list[str] = []


class Activation(Struct, omit_defaults=True):
    """How far the active unit has got. Its speed band and the hexes that it has moved are on the unit."""

    piece: str
    before: SpeedBand  # the band of its last activation
    orders: int = 0
    spent: int = 0  # MP
    named: bool = False  # its speed band can no longer rise
    mode_set: bool = False
    free_turn: bool = True
    swing: int = 0  # the hexsides that it has turned in this hex, clockwise
    backed: bool = False
    slowed: bool = False  # it has done something that Top speed does not allow
    jumped: bool = False
    halted: bool = False


class Battle(Struct, dict=True, kw_only=True, omit_defaults=True):
    title: str
    pieces: dict[str, Piece]
    sides: dict[str, SideState]  # the western one first
    commands: dict[str, CommandPoints]
    agreed_tv: int
    last_round: int
    night: bool = False
    mission: Mission | None = None  # None for a plain fight, in which nobody arrives late or withdraws

    round: int = 0
    phase: Phase = Phase.SET_UP
    first: str = ""  # the side that acts first this round
    acting: str = ""
    group: str = ""  # the acting side's combat group, once one of its units has begun
    activation: Activation | None = None
    arrivals: int = 0
    clouds: list[Cell] = []
    hazards: list[HexUnderFire] = []
    battered: dict[Cell, int] = {}  # the damage that built-up hexes have absorbed
    rubble: list[Cell] = []
    winner: str = ""  # or a draw, once its mission has been judged

    def use_field(self, field: Field) -> None:
        """Attach the map. It is no stored field of the battle: `BattleSetUp` saves it, and hands it over on loading."""
        self.intact_field = field
        self.field = field.razed(self.rubble)

    def enemy(self, side: str) -> str:
        west, east = self.sides
        return east if side == west else west

    def force(self, side: str) -> list[Piece]:
        """A side's units that are still fighting, passengers included."""
        return [piece for piece in self.pieces.values() if piece.unit.side == side and piece.unit.fate is _FIGHTING]

    def on_map(self) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.cell and piece.unit.fate is _FIGHTING]

    def foes(self, side: str) -> list[Piece]:
        return [piece for piece in self.on_map() if piece.unit.side != side]

    def around(self, cell: Cell, radius: int = 0) -> list[Piece]:
        return [piece for piece in self.on_map() if self.field.distance(cell, piece.cell) <= radius]

    def full_cells(self) -> CellSet:
        counts = Counter([piece.cell for piece in self.on_map()])
        return cell_set([cell for cell, count in counts.items() if count >= MOST_IN_A_HEX])

    def leaders(self, side: str) -> list[Unit]:
        return [self.pieces[id].unit for id in self.sides[side].leaders]

    def place(self, piece: Piece, cell: Cell, heading: int) -> None:
        self.arrivals += 1
        piece.cell, piece.heading, piece.arrived = cell, heading, self.arrivals
        piece.hull_down, piece.crest = False, NOWHERE
