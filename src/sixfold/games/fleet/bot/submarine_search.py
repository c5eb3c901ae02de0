"""Hunting submarines with sonar, from the estimate of where they could be."""

from collections.abc import Callable, Sequence

from sixfold.board.cell_sets import NO_CELLS, Cell, CellSet, cells_in
from sixfold.games.fleet.battle.legal_moves import Move
from sixfold.games.fleet.battle.sonar import sonar_reach
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.bot.plan import Plan
from sixfold.games.fleet.sea import IN_ARC, PACKING, RANGE, STEP, disc
from sixfold.games.fleet.units import Mount, Unit
from sixfold.games.fleet.whereabouts import whereabouts

_GUARDED = 4  # how far from what they guard escorts search
_SAMPLES = 5


def predicted_contacts(battle: Battle, side: str) -> dict[Cell, Cell]:
    """This turn's contacts, each with where the boat will be.

    A runner that has yet to move is assumed to go straight.
    """
    enemy = battle.enemy(side)
    pace = max((boat.speed for boat in battle.hidden_enemies(side) if battle.is_runner(boat)), default=0)
    lead = 0 if battle.first == enemy else pace * STEP[battle.force(enemy).heading]
    return {cell: cell + lead for cell in battle.contacts(side)}


def torpedoes(unit: Unit) -> list[Mount]:
    """The mounts that have a torpedo to fire."""
    return [unit.mounts[number] for number in unit.working() if unit.mounts[number].gun.torpedo]


def drops_from(unit: Unit, at: Cell, facing: int) -> list[Cell]:
    """The hexes that it could drop a torpedo in."""
    arcs = {mount.arc for mount in torpedoes(unit)}
    return [at + offset for offset in disc(1) if any(IN_ARC[arc][facing][offset] for arc in arcs)]


def torpedo_run(battle: Battle, unit: Unit, moves: Sequence[Move]) -> Move | None:
    """A move from which it can drop a torpedo on a contact, if it has one."""
    contacts = predicted_contacts(battle, unit.side) if torpedoes(unit) else {}
    armed = [u for u in battle.of(unit.side) if u.wake and torpedoes(u)]
    best, least = None, 99.0
    for contact, boat in contacts.items():
        crowd = sum(RANGE[friend.at - contact] <= 1 for friend in armed)
        for move in (move for move in moves if RANGE[move.to - contact] <= 1):
            missed_by = min(RANGE[drop - boat] for drop in drops_from(unit, move.to, move.facing))
            if missed_by <= 1 and (fault := missed_by + crowd + len(move.path) / 10) < least:
                best, least = move, fault
    return best


def suspected(plan: Plan) -> CellSet:
    """The waters most worth searching."""
    possible, likely, recent = whereabouts(plan.battle, plan.side)
    if likely:
        return (recent & likely) or likely
    guarded = NO_CELLS
    for ship in plan.battle.of(plan.side):
        if ship.is_ship and plan.is_key(ship):
            guarded |= PACKING.around(ship.at + 2 * STEP[ship.facing], _GUARDED)
    return recent if 0 < recent.bit_count() <= 40 else possible & guarded or possible


def sweep_score(plan: Plan, unit: Unit) -> Callable[[Move], float]:
    """Rates a move by the suspected water that its sonar would cover, and by how near it comes to the rest."""
    battle, area = plan.battle, suspected(plan)
    marks = sorted(cells_in(area))[:: area.bit_count() // _SAMPLES + 1] or [unit.at]
    mark = min(marks, key=lambda cell: RANGE[cell - unit.at])
    enemy = battle.force(battle.enemy(unit.side))
    if unit.is_ship and any(map(battle.is_runner, battle.hidden_enemies(unit.side))):
        mark += 3 * STEP[enemy.heading]  # a ship hears nothing at speed, so it waits ahead of them

    def score(move: Move) -> float:
        reach = sonar_reach(unit, len(move.path))
        heard = (PACKING.around(move.to, reach) & area).bit_count()
        near = (PACKING.around(move.to, 1) & area).bit_count() if heard and reach else heard
        ahead = RANGE[mark - move.to - STEP[move.facing]] if unit.is_ship else 0
        return heard + 2 * near - 0.5 * RANGE[mark - move.to] - 0.1 * ahead

    return score
