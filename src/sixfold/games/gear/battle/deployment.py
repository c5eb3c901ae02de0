"""Set-up: the sides place their combat groups in turn, near opposite edges. Airdroppable units come last."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain, zip_longest

from sixfold.board.cell_sets import Cell, includes
from sixfold.board.regions import MapError, Region
from sixfold.dice.stream import Stream
from sixfold.engine.rules.events import Weight, counted
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.gear.battle.objectives import swims
from sixfold.games.gear.battle.state import MOST_IN_A_HEX, NOWHERE, Battle, Piece
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.combat.events import put_out
from sixfold.games.gear.combat.unit import CombatStatus
from sixfold.games.gear.field.field import BLOCKED, Field
from sixfold.games.gear.field.generator import DEPLOYMENT_DEPTH
from sixfold.games.gear.field.maps import opposite

_SOUTH_EAST = 2  # the way that the western side faces


class Deploy(PickOne[Cell], dict=True, tag="Deploy"):
    """Where one unit deploys. The answer `NOWHERE` puts it and the rest of its side in their suggested hexes."""

    battle: Battle
    piece: Piece
    suggested: Cell

    def question(self) -> str:
        return f"Where does {self.piece.name} of {self.piece.unit.group} deploy?"

    def detail(self) -> str:
        dropped = self.piece.unit.has(Perk.AIRDROPPABLE)
        if dropped:
            return "Pick any hex that the enemy cannot see."
        own_area = self.battle.round or self.battle.sides[self.piece.side].start
        return "Pick one of the marked hexes." if own_area else "Pick a hex near your edge."

    @cached_property
    def _cells(self) -> Sequence[Cell]:
        cells = open_cells(self.battle, self.piece)
        return [NOWHERE, self.suggested, *(cell for cell in cells if cell != self.suggested)]

    def choices(self) -> Sequence[Cell]:
        return self._cells

    def default(self) -> Cell:
        return NOWHERE

    def key(self, choice: Cell) -> str:
        return self.battle.field.labels[choice] if choice else "all"

    def option(self, choice: Cell) -> Option:
        if not choice:
            return Option("Deploy the rest of my force for me", "Each combat group forms up by itself.")
        label, field = self.key(choice), self.battle.field
        preview = (Effect(Stroke.BLAST, label),) if choice == self.suggested else ()
        return Option(f"At {label}", f"{field.describe(choice)}.", label, None, preview, listed=bool(preview))

    def _guess(self, rng: Stream) -> Cell:
        return rng.choice(self._cells)


def deployment_zone(battle: Battle, side: str) -> Sequence[Cell]:
    index, start = list(battle.sides).index(side), battle.sides[side].start
    return _front_last(battle.field, start) if start else home_ground(battle.field, index, len(battle.force(side)))


def entry_zone(battle: Battle, piece: Piece) -> Sequence[Cell]:
    """A reinforcement may have hexes of its own."""
    late = battle.mission.reinforcement_of(piece.id) if battle.mission else None
    if late and late.cells:
        return _front_last(
            battle.field, [cell for cell in late.cells if swims(piece.unit) or not battle.field.is_wet(cell)]
        )
    return deployment_zone(battle, piece.side)


def _front_last(field: Field, cells: Sequence[Cell]) -> list[Cell]:
    return sorted(cells, key=field.tie_break(cells[0]).__getitem__)


def start_area(field: Field, region: Region, units: int) -> tuple[Cell, ...]:
    """The dry hexes of a side's own start area."""
    cells = region.cells(field)
    dry = tuple(cell for cell in cells if not field.is_wet(cell))
    if units > MOST_IN_A_HEX * len(dry):
        cause = f"this area has too little dry ground for {counted(units, 'unit')}, at {MOST_IN_A_HEX} to a hex"
        raise MapError(cause, hexes=[field.labels[cell] for cell in cells])
    return dry


@lru_cache(maxsize=32)
def home_ground(field: Field, side: int, units: int) -> Sequence[Cell]:
    """The dry hexes within 3 of a side's edge, or as many more of its half as a large force needs."""
    grid, cells = field.grid, list[Cell]()
    for column in range(1, grid.columns // 2 + 1):
        if column > DEPLOYMENT_DEPTH and len(cells) >= units:
            break
        hexes = (grid.at(column, row + 1) for row in range(grid.rows))
        turned = (field.cell(opposite(grid, hex) if side else hex) for hex in hexes)
        cells += [cell for cell in turned if not field.is_wet(cell)]
    return cells


def open_cells(battle: Battle, piece: Piece) -> list[Cell]:
    field, full, cells = battle.field, battle.full_cells(), entry_zone(battle, piece)
    if piece.unit.has(Perk.AIRDROPPABLE):
        foes = battle.foes(piece.side)
        hidden = (cell for cell in field.hexes if all(field.between(foe.cell, cell) == BLOCKED for foe in foes))
        cells = list(dict.fromkeys([*cells, *(cell for cell in hidden if not field.is_wet(cell))]))
    return [cell for cell in cells if not includes(full, cell)]


def waiting(battle: Battle) -> list[Piece]:
    """The units still to be placed, in the order in which they deploy."""
    groups: dict[str, dict[str, list[Piece]]] = {side: {} for side in battle.sides}
    for piece in battle.pieces.values():
        groups[piece.side].setdefault(piece.unit.group, []).append(piece)
    in_turn = chain.from_iterable(zip_longest(*(named.values() for named in groups.values()), fillvalue=[]))
    pieces = [
        piece for group in in_turn for piece in group if not (piece.cell or piece.unit.aboard) and piece.unit.fighting
    ]
    return sorted(pieces, key=lambda piece: piece.unit.has(Perk.AIRDROPPABLE))


def deploy(ref: Referee, battle: Battle) -> None:
    """Place units until one of them has needed a question, or all are placed. So each question is a step."""
    crowds = Counter(piece.cell for piece in battle.on_map())
    for piece in waiting(battle):
        side, index = battle.sides[piece.side], list(battle.sides).index(piece.side)
        if not (cell := _suggestion(battle, piece, crowds)):
            put_out(ref, piece.unit, "{} finds no room to deploy.", CombatStatus.GONE)
            continue
        if asked := not side.deploys_itself:
            chosen = ref.ask(side.name, Deploy(battle, piece, cell))
            cell, side.deploys_itself = chosen or cell, not chosen
        piece.facing = battle.field.opposite_direction(_SOUTH_EAST) if index else _SOUTH_EAST
        if side.start or battle.round:
            piece.facing = battle.field.directions(cell)[0]  # toward the far half of the map
        battle.place(piece, cell, piece.facing)
        crowds[cell] += 1
        ref.say("{} deploys at {}.", piece.unit, battle.field.labels[cell], weight=Weight.MINOR)
        if asked:
            return


def _suggestion(battle: Battle, piece: Piece, crowds: Counter[Cell]) -> Cell:
    """Groups line up side by side at the front of the zone, one unit to a hex while there is room."""
    field, cells = battle.field, entry_zone(battle, piece)
    groups = list(dict.fromkeys(other.unit.group for other in battle.force(piece.side)))
    front = cells[-field.grid.rows :]
    if not (roomy := [cell for cell in reversed(cells) if crowds[cell] < MOST_IN_A_HEX]):
        return NOWHERE
    anchor = front[(groups.index(piece.unit.group) + 1) * len(front) // (len(groups) + 1)]
    return min(roomy, key=lambda cell: (crowds[cell], field.distance(anchor, cell) + 2 * (cell not in front)))
