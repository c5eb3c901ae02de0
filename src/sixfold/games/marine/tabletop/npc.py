"""How figures run by the rules move: friendly forces (p. 60, R68), and the enemy once it is on the table (H58)."""

from collections.abc import Iterable, Sequence

from sixfold.engine.rules.referee import Referee
from sixfold.games.marine.model.figures import Figure, in_sight, leader
from sixfold.games.marine.tabletop.activation import in_charging_distance, prefers_melee
from sixfold.games.marine.tabletop.battlefield import TableBattlefield
from sixfold.games.marine.tabletop.movement import closest, move
from sixfold.games.marine.tabletop.pefs import next_section
from sixfold.games.marine.tabletop.squares import Square, middle_of, nearest, section_of


def squads(figures: Iterable[Figure]) -> list[list[Figure]]:
    by_number: dict[int, list[Figure]] = {}
    for figure in figures:
        by_number.setdefault(figure.squad, []).append(figure)
    return list(by_number.values())


def move_squad(
    ref: Referee,
    table: TableBattlefield,
    squad: Sequence[Figure],
    goal: Square,
    zero_g: bool,
    commander: Figure | None = None,
) -> None:
    """Hand-to-hand fighters rush the nearest enemy. The rest stand if they have a target, or else roll to move."""
    ready = in_sight(squad)
    foes = table.foes(squad[0])
    if foes and (rushing := [figure for figure in ready if prefers_melee(figure)]):
        ready = [figure for figure in ready if figure not in rushing]
        if far := [figure for figure in rushing if not in_charging_distance(table, figure, table.sees(figure, foes))]:
            quarry = closest(table.at[far[0].id], table.squares(foes))
            move(ref, table, far, quarry, zero_g, fast=not any(figure.shots for figure in far), exact=True)
    if not ready or table.any_sight(table.squares(ready), table.squares(foes)):
        return
    commander = commander or leader(squad)
    here = section_of(table.at[ready[0].id])
    section = next_section(ref, commander, commander.rep, here, section_of(goal))
    if section is None:
        ref.say("The squad with {} waits.", ready[0])
    elif section == section_of(goal):
        move(ref, table, ready, goal, zero_g)
    else:
        cover = table.cover_in(section)
        move(ref, table, ready, nearest(goal, cover) if cover else middle_of(section), zero_g)
