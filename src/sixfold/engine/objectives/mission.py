"""A battle's objectives as its save holds them, and its units as the objectives see them."""

from collections.abc import Container, Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from sixfold.board.cell_sets import Cell
from sixfold.board.packing import PackedGrid
from sixfold.inputs.names import Term

WHOLE_FORCE = 100  # the usual points for destroying all of the enemy's force


class Goal(Term):
    HOLD = "hold", "hold", "take"
    BREAK_THROUGH = "break-through", "break through"
    ESCORT = "escort"
    DESTROY = "destroy", "destroy", "sink"
    SCOUT = "scout"
    SURVIVE = "survive"
    ATTRITION = "attrition"  # scores its points in proportion to the enemy's losses


CROSSINGS = (Goal.BREAK_THROUGH, Goal.ESCORT)  # their units leave the map when they arrive


class Decides(StrEnum):
    NOTHING = "nothing"
    BATTLE = "battle"  # the side wins when it has met all of these, and loses when it fails one
    VICTORY = "victory"  # meeting it wins
    DEFEAT = "defeat"  # failing it loses


class Status(StrEnum):
    OPEN = "open"
    MET = "met"
    FAILED = "failed"


class Fate(StrEnum):
    IN_PLAY = "in play"
    DESTROYED = "destroyed"
    ESCAPED = "escaped"  # it got through, for an objective
    RESERVE = "in reserve"
    WITHDRAWN = "withdrawn"


class Objective(Struct, omit_defaults=True, kw_only=True):
    """`units` are those that may meet it, or the enemy's that are to be destroyed. `needed` counts them, or `cells`."""

    side: str
    goal: Goal
    title: str = ""
    points: int = 0
    decides: Decides = Decides.NOTHING
    units: tuple[str, ...] = ()
    named: bool = False  # its units were picked out from the rest of their force
    cells: tuple[Cell, ...] = ()
    needed: int = 1
    within: int = 0  # how near to a cell a unit must be, to hold or scout it
    rounds: int = 0  # how many rounds a hold must last; with 0 it is judged when its time is up
    by: int = 0  # its last round, if that is not the battle's

    status: Status = Status.OPEN
    rounds_held: int = 0
    scouted: tuple[Cell, ...] = ()
    through: tuple[str, ...] = ()


class Reinforcement(Struct, frozen=True):
    """Units that are in reserve until the round begins. With no `cells` they enter where their side deployed."""

    side: str
    round: int
    units: tuple[str, ...]
    cells: tuple[Cell, ...] = ()


class Mission(Struct, omit_defaults=True, kw_only=True):
    """Both sides know all of this, so a view may hand it on as it is."""

    sides: tuple[str, str]
    last_round: int
    objectives: list[Objective]
    reinforcements: tuple[Reinforcement, ...] = ()
    retreats: dict[str, tuple[Cell, ...]] = {}  # by side, the cells from which its units may withdraw
    margin: int = 0  # a lead of fewer points than this is a draw

    def enemy(self, side: str) -> str:
        return self.sides[side == self.sides[0]]

    def open(self, *goals: Goal) -> list[Objective]:
        return [each for each in self.objectives if each.goal in goals and each.status is Status.OPEN]

    def deadline(self, objective: Objective) -> int:
        return min(objective.by or self.last_round, self.last_round)

    @property
    def is_plain_fight(self) -> bool:
        return all(each.goal is Goal.ATTRITION for each in self.objectives)

    def gets_through(self, cell: Cell, unit: str, passengers: Iterable[str] = ()) -> bool:
        """A unit has ended a move. If it gets through there, this is recorded, and it must leave the map."""
        crossed = [each for each in self.open(*CROSSINGS) if unit in each.units and cell in each.cells]
        party = (unit, *passengers) if crossed else ()
        for objective in crossed:
            objective.through += tuple(id for id in party if id in objective.units)
        return bool(crossed)

    def may_withdraw(self, side: str, cell: Cell) -> bool:
        """A unit that begins its move here may leave the battle instead."""
        return cell in self.retreats.get(side, ())

    def due(self, round: int) -> list[Reinforcement]:
        return [each for each in self.reinforcements if each.round == round]

    def reinforcement_of(self, unit: str) -> Reinforcement | None:
        return next((each for each in self.reinforcements if unit in each.units), None)

    def ignored(self) -> "Mission":
        """The same battle as a plain fight. A bot that is given this plays with no regard for the objectives."""
        objectives = attrition(self.sides)
        return Mission(
            sides=self.sides, last_round=self.last_round, objectives=objectives, reinforcements=self.reinforcements
        )


def attrition(sides: Iterable[str]) -> list[Objective]:
    """The objectives of a plain fight."""
    return [Objective(side=side, goal=Goal.ATTRITION, points=WHOLE_FORCE) for side in sides]


class Token(Struct, frozen=True, gc=False):
    """A unit as the objectives see it. When the battle is over, this is how it ended."""

    id: str
    side: str
    name: str
    cost: int
    fate: Fate
    cell: Cell | None  # a passenger's is its carrier's. None if it is off the map, or its place is not known
    speed: int  # hexes in a round
    health: float = 1.0  # from 0 to 1
    crippled: bool = False  # it counts as half lost
    seen: bool = True  # it stands on the map for both sides to see. No other unit holds, contests or scouts
    holds: bool = True  # it can hold and contest a place, as an aircraft cannot
    ground: Container[Cell] | None = None  # where it can be, if not everywhere


class Situation(NamedTuple):
    """All that the objectives are judged by. Each game has one function that makes this from its battle."""

    mission: Mission
    board: PackedGrid
    round: int
    tokens: Sequence[Token]
    round_word: str = "round"  # the game's own word for one

    def units_of(self, objective: Objective) -> list[Token]:
        ids = set(objective.units)
        return [token for token in self.tokens if token.id in ids]

    def force(self, side: str) -> list[Token]:
        return [token for token in self.tokens if token.side == side]
