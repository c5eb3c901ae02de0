"""Where units start (section III)."""

from collections import Counter
from collections.abc import Sequence

from sixfold.board.cell_sets import Cell
from sixfold.engine.objectives.mission import Fate
from sixfold.engine.rules.events import Sentence, Weight
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.games.fleet.battle.state import ActResult, Battle, ClueKind
from sixfold.games.fleet.rulebook import TargetType
from sixfold.games.fleet.sea import RANGE, STEP, distances, label
from sixfold.games.fleet.units import NOWHERE, Unit

_LISTED = 3
_OFFSHORE = 2  # how deep a band of water stands in for an area that has none


class Deploy(PickOne[Cell], tag="Deploy"):
    """Where a unit starts. The usual hex is listed first, and then the others by their distance from it."""

    unit: Unit
    cells: Sequence[Cell]

    def question(self) -> str:
        return f"Where does {self.unit.name} start?"

    def detail(self) -> str:
        return "The enemy will not see it." if self.unit.submerged else ""

    def routine(self) -> bool:
        return not self.unit.submerged

    def choices(self) -> Sequence[Cell]:
        return self.cells

    def key(self, choice: Cell) -> str:
        return label(choice)

    def option(self, choice: Cell) -> Option:
        return Option(f"At {label(choice)}", points_at=label(choice), listed=choice in self.cells[:_LISTED])


def starting_cells(battle: Battle, unit: Unit) -> list[Cell]:
    """The hexes that a unit can start in: those of its side's area, or of its reinforcement's.

    Land units whose area is all water may use any land, and ships whose area is all land use the nearest water.
    """
    force, ground = battle.force(unit.side), battle.ground(unit)
    late = battle.mission.reinforcement_of(unit.id)
    area = (
        late.cells if late and late.cells else tuple((force.submarine_start if unit.submerged else force.start).cells())
    )
    cells = [cell for cell in area if cell in ground]
    if unit.element is TargetType.LAND:
        held = battle.held_by_enemy(unit.side)
        return [cell for cell in cells or sorted(ground) if cell not in held]
    return cells or _nearest(battle, battle.sea.open_water or ground, area)


def _nearest(battle: Battle, water: frozenset[Cell], area: tuple[Cell, ...]) -> list[Cell]:
    steps = distances(battle.sea.everywhere, area)
    least = min((steps[cell] for cell in water), default=0)
    return sorted(cell for cell in water if steps[cell] < least + _OFFSHORE)


def call_reinforcements(ref: Referee, battle: Battle) -> bool:
    """Bring the next turn's reinforcements into play, ready to deploy, and say whether there are any."""
    due = battle.mission.due(battle.turn + 1)
    for late in due:
        units = [battle.unit(id) for id in late.units]
        for unit in units:
            unit.fate = Fate.IN_PLAY
            unit.submerged = unit.dives and not (unit.surfaces and any(each.aboard == unit.id for each in units))
            if unit.submerged:
                found = tuple(starting_cells(battle, unit))
                battle.learn(ClueKind.ARRIVAL, battle.enemy(unit.side), found[0], found=found)
        ref.say("Joining {}: {}.", late.side, [unit for unit in units if not unit.aboard], weight=Weight.MAJOR)
    return bool(due)


def order_of_deploying(battle: Battle, side: str) -> list[Unit]:
    return sorted((u for u in battle.of(side) if u.at == NOWHERE and not u.aboard), key=lambda unit: unit.submerged)


def deploy(ref: Referee, battle: Battle, unit: Unit) -> ActResult:
    cells = starting_cells(battle, unit) or sorted(battle.ground(unit))
    taken = Counter(friend.at for friend in battle.of(unit.side) if not friend.aboard)
    middle = min(cells, key=lambda cell: RANGE[cell - cells[0]] ** 2 + RANGE[cell - cells[-1]] ** 2)
    # Warships form up ahead of whatever they escort.
    middle += STEP[battle.force(unit.side).heading] * (-1 if unit.carrier or battle.is_runner(unit) else 1)
    cells.sort(key=lambda cell: (taken[cell], RANGE[cell - middle]))
    place_at_start(battle, unit, ref.ask(unit.side, Deploy(unit, cells)))
    line = Sentence("{} starts at {}.", (unit.name, label(unit.at)), Weight.MINOR)
    ref.tell(line, [unit.side] if unit.submerged else None)
    return ActResult.DONE


def place_at_start(battle: Battle, unit: Unit, cell: Cell) -> None:
    """Place a unit. A ship faces the enemy, and a submarine begins its log."""
    battle.place(unit, cell)
    unit.facing = battle.force(unit.side).heading if unit.is_ship else 0
    if unit.dives:
        battle.logs[unit.id] = [cell]
