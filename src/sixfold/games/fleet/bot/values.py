"""What the bot thinks a target and a shot are worth."""

from collections.abc import Callable, Sequence

from sixfold.board.cell_sets import Cell
from sixfold.games.fleet.battle.attack_rolls import attack_on
from sixfold.games.fleet.battle.odds import attack_odds
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.rulebook import Rulebook, TargetType
from sixfold.games.fleet.sea import RANGE, STEP, distances
from sixfold.games.fleet.units import Gun, Unit

CONSIDERED = 8  # the most enemies that a unit weighs at once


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


def shots_at(rules: Rulebook, firer: Unit, target: Unit) -> list[Sequence[float]]:
    """The `expected_hits` of each working mount that can hurt the target."""
    return [row for number in firer.working() if (row := expected_hits(rules, firer.mounts[number].gun, target))]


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


def nearest(units: Sequence[Unit], cell: Cell, most: int) -> Sequence[Unit]:
    """No more than `most` of the units, in their own order. This keeps a decision as quick in a large battle."""
    if len(units) <= most:
        return units
    apart = [RANGE[unit.at - cell] for unit in units]
    return [units[index] for index in sorted(sorted(range(len(units)), key=apart.__getitem__)[:most])]


def best_target(plan: Plan, unit: Unit, guns: Sequence[Gun]) -> Unit | None:
    """The target that promises the most damage for its distance. Ships and troops do not chase aircraft."""
    best, most = None, 0.0
    struck = {element for gun in guns for element in gun.targets if unit.flies or element is not TargetType.AIR}
    targets = [target for target in plan.targets if target.element in struck]
    prizes = [target for target in targets if plan.is_key(target)] if plan.has_key_units else []
    for target in (*nearest(targets, unit.at, CONSIDERED), *nearest(prizes, unit.at, CONSIDERED)):
        harm = sum(row[0] for gun in guns if (row := expected_hits(plan.rules, gun, target)))
        value = min(harm, target.hits + 1) * plan.worth(target) / (RANGE[target.at - unit.at] + 3) ** 2
        if value > most:
            best, most = target, value
    return best
