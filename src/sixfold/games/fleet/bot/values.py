"""What the bot thinks a target and a shot are worth."""

from collections.abc import Callable, Sequence

from sixfold.board.cell_sets import Cell
from sixfold.games.fleet.battle.attack_rolls import attack_on
from sixfold.games.fleet.battle.odds import attack_odds
from sixfold.games.fleet.battle.state import Battle, Victory
from sixfold.games.fleet.rulebook import Rulebook, TargetType
from sixfold.games.fleet.sea import RANGE, STEP, distances
from sixfold.games.fleet.units import Gun, Unit

_DECISIVE = 5  # how much more the units that decide the battle are worth than their cost


def expected_hits(rules: Rulebook, gun: Gun, target: Unit) -> Sequence[float]:
    """The hits that one mount takes from a target on average, at each range up to its longest."""
    key = expected_hits, gun, target.element, target.armor, target.toughness
    row: Sequence[float] | None = rules.memo.get(key)
    if row is None:
        ranges = range(gun.range + 1 if target.element in gun.targets else 0)
        odds = (attack_odds(rules, attack_on(rules, gun, target, distance)) for distance in ranges)
        row = [gun.attacks * float(sum(lost * chance for lost, chance in each.items())) for each in odds]
        row = rules.memo[key] = row if any(row) else []
    return row


def is_decisive(battle: Battle, unit: Unit) -> bool:
    """Whether victory depends on this unit."""
    match battle.goal.victory:
        case Victory.ESCAPE:
            return battle.is_runner(unit)
        case Victory.CARRIERS:
            return unit.carrier
        case Victory.OBJECTIVES:
            if unit.element is not TargetType.LAND:
                return carries_troops(battle, unit)
            return unit.at in beachhead(battle) or unit.side == battle.sides[0] or not unit.engines
    return False


def beachhead(battle: Battle) -> list[Cell]:
    """The objectives to aim for: as many as are needed, close together."""
    objectives = battle.goal.objectives
    return sorted(objectives, key=lambda cell: RANGE[cell - objectives[0]])[: battle.goal.needed]


def carries_troops(battle: Battle, ship: Unit) -> bool:
    return any(unit.element is TargetType.LAND for unit in battle.passengers(ship))


def worth(battle: Battle, unit: Unit) -> float:
    """The value of each hit taken from a unit. The last few count for more, since they finish it."""
    return unit.cost * (_DECISIVE if is_decisive(battle, unit) else 1) * 2 / (unit.full_hits + unit.hits)


def predicted_cell(battle: Battle, target: Unit) -> Cell:
    """Where an enemy will be when fire is declared: a ship that has yet to move is taken to hold its course."""
    if not target.is_ship or battle.moves_made(target.side) == battle.turn:
        return target.at
    steps = target.speed if battle.is_runner(target) else (target.speed + 1) // 2
    ahead = target.at + steps * STEP[target.facing]
    return ahead if ahead in battle.sea.all_water else target.at


def distance_to(battle: Battle, unit: Unit, goal: Cell) -> Callable[[Cell], int]:
    """How far each hex is from a goal for this unit, going round whatever it cannot cross."""
    ground = battle.ground(unit)
    steps = distances(ground, (goal,)) if battle.chart.areas and goal in ground else {}
    if unit.at not in steps:
        return lambda cell: RANGE[goal - cell]
    return lambda cell: steps.get(cell, len(ground))


def best_target(rules: Rulebook, battle: Battle, unit: Unit, guns: Sequence[Gun]) -> Unit | None:
    """The target that promises the most damage for its distance. Ships and troops do not chase aircraft."""
    best, most = None, 0.0
    for target in battle.targets(unit.side):
        if unit.flies or not target.flies:
            harm = sum(row[0] for gun in guns if (row := expected_hits(rules, gun, target)))
            value = min(harm, target.hits + 1) * worth(battle, target) / (RANGE[target.at - unit.at] + 3) ** 2
            if value > most:
                best, most = target, value
    return best
