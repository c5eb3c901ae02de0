"""Moving a combat group in formation. It is each unit's ordinary orders, given in one plan."""

from collections.abc import Sequence

from sixfold.board.cell_sets import Cell, cells_in
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.previews import Ghost, Plan, Pointing, Preview
from sixfold.engine.rules.prompts import Option
from sixfold.engine.view.drawing import Effect
from sixfold.games.gear.battle.actions.moving import MoveTo, turning_risk
from sixfold.games.gear.battle.actions.upkeep import EndActivation
from sixfold.games.gear.battle.activation_order import PickUnit
from sixfold.games.gear.battle.active_unit import RANK, ActiveUnit, Destination
from sixfold.games.gear.battle.orders import begin_activation
from sixfold.games.gear.battle.state import Battle, Piece
from sixfold.games.gear.battle.trial import after, copy_for
from sixfold.games.gear.rulebook import Rulebook


def formation_preview(rulebook: Rulebook, prompt: PickUnit, pointing: Pointing) -> Preview:
    """The first unit of a group goes to the hex pointed at, and the rest keep their places around it."""
    battle, field = prompt.battle, prompt.battle.field
    groups: dict[str, list[Piece]] = {}
    for piece in prompt.due:
        groups.setdefault(piece.unit.group, []).append(piece)
    able = [(group, _activated(battle, group[0])) for group in groups.values() if len(group) > 1 and group[0].cell]
    if not any(pointing):
        reach = 0
        for _, lead in able:
            for _, cells, *_ in lead.reach():
                reach |= cells
        places = [field.labels[cell] for cell in cells_in(reach)]
        return Preview(places=places, note="Or pick a hex, to move a group there in formation." if places else "")
    if not (cell := field.find(pointing.at)):
        return Preview()
    ways = [(group, way) for group, lead in able if (way := lead.way_to(cell))]
    ways.sort(key=lambda pair: field.distance(pair[0][0].cell, cell))
    marches = [_march(rulebook, prompt, group, way) for group, way in ways[:2]]
    return Preview(plans=[plan for plan, _ in marches], ghosts=marches[0][1]) if marches else Preview()


def _activated(battle: Battle, piece: Piece) -> ActiveUnit:
    trial = copy_for(battle, piece)
    begin_activation(trial, trial.pieces[piece.id])
    assert trial.activation
    return ActiveUnit(trial, trial.activation)


def _march(rulebook: Rulebook, prompt: PickUnit, group: Sequence[Piece], lead: Destination) -> tuple[Plan, list[Ghost]]:
    battle, field = prompt.battle, prompt.battle.field
    answers: list[str] = []
    ghosts: list[Ghost] = []
    routes: list[Effect] = []
    shots = 0
    for piece in group:
        active = _activated(battle, piece)
        if piece is not group[-1]:  # the last is not asked for
            answers.append(piece.id)
        way = lead if piece is group[0] else _keeping_station(active, piece.cell + lead.cell - group[0].cell, lead)
        if way:
            answers.append(MoveTo(way).key(active))
            routes += MoveTo(way).option(active).preview
            active = after(rulebook, active, MoveTo(way))
            facing = None if piece.unit.infantry else field.grid.degrees(active.piece.facing)
            ghosts.append(Ghost(piece.id, field.labels[way.cell], facing))
        answers.append(EndActivation.word)
        battle, shots = active.battle, shots + bool(active.aims)
    forgone = f", though {shots} would have a shot" if shots else ""
    detail = f"{counted(len(ghosts), 'unit')} at up to {lead.band.label}. None of them fires this round{forgone}."
    label = f"Move {group[0].unit.group} to {field.labels[lead.cell]} in formation"
    return Plan(answers, Option(label, detail, preview=routes)), ghosts


def _keeping_station(active: ActiveUnit, station: Cell, lead: Destination) -> Destination | None:
    """The empty hex nearest to its station that it can reach with no risk, and no faster than the first unit."""
    if not active.piece.cell:
        return None
    field, taken = active.field, {piece.cell for piece in active.battle.on_map()}
    taken |= {hazard.cell for hazard in active.battle.hazards}
    goal = station if station in field.hexes else lead.cell
    ways = [way for way in active.ways().values() if RANK[way.band] <= RANK[lead.band] and way.cell not in taken]
    ways.sort(key=lambda way: (field.distance(way.cell, goal), field.distance(way.cell, lead.cell)))
    return next((way for way in ways if not turning_risk(active, way.band, active.route(way)[0].facing)), None)
