"""Objectives on the board. The status lines name the hexes too, since the terminal's map shows no zones."""

from collections.abc import Iterable, Iterator

from sixfold.board.cell_sets import Cell
from sixfold.engine.objectives.judging import count
from sixfold.engine.objectives.mission import CROSSINGS, Decides, Goal, Objective, Situation, Status
from sixfold.engine.objectives.words import movements, progress, stakes, tally, task
from sixfold.engine.view.drawing import Card, Fact, Tone, Zone


def objective_facts(now: Situation, viewer: str) -> Iterator[Fact]:
    mission = now.mission
    for each in mission.objectives:
        if each.goal is not Goal.ATTRITION:
            text = f"{each.side}: {task(now, each)} · {progress(now, each)}"
            yield Fact(text[:1].upper() + text[1:], _tone(now, each, viewer))
    if any(each.points for each in mission.objectives) or not any(
        each.decides is Decides.BATTLE for each in mission.objectives
    ):
        yield Fact(tally(now))
    if coming := [
        f"{late.side} in {now.round_word} {late.round}" for late in mission.reinforcements if late.round > now.round
    ]:
        yield Fact(f"Reinforcements: {', '.join(dict.fromkeys(coming))}")


def _tone(now: Situation, objective: Objective, viewer: str) -> Tone:
    going_well = objective.status is Status.MET or (
        objective.status is Status.OPEN and count(now, objective) >= objective.needed
    )
    if viewer not in now.mission.sides or not (going_well or objective.status is Status.FAILED):
        return Tone.EVEN
    return Tone.GOOD if going_well == (objective.side == viewer) else Tone.BAD


def objective_card(now: Situation) -> Card:
    rows = [(each.side, task(now, each), stakes(each), progress(now, each)) for each in now.mission.objectives]
    rows += [("", line, "", "") for line in movements(now)]
    return Card("Objectives (house)", ("Side", "Objective", "Worth", "Now"), tuple(rows))


def objective_zones(now: Situation) -> Iterator[Zone]:
    mission, board = now.mission, now.board

    def zone(label: str, cells: Iterable[Cell], side: str) -> Zone:
        return Zone(
            label, tuple(board.hexes[cell] for cell in sorted(set(cells))), side=mission.sides.index(side), filled=False
        )

    drawn = set()  # both sides may want one place
    for each in mission.objectives:
        places = [cell for cell in each.cells if cell not in each.scouted]
        area = tuple(
            board.hexes[at] for at in sorted({at for cell in places for at in board.within(cell, each.within)})
        )
        label = each.title or ("Way out" if each.goal in CROSSINGS else f"To {each.goal.label}")
        if area and each.status is not Status.FAILED and (label, area) not in drawn:
            drawn.add((label, area))
            yield Zone(label, area, Tone.BEST)
    for late in mission.reinforcements:
        if late.cells and late.round > now.round:
            yield zone(f"Reinforcements for {late.side}", late.cells, late.side)
    for side, cells in mission.retreats.items():
        yield zone(f"Withdrawal for {side}", cells, side)


def role(now: Situation, unit: str) -> str:
    """What the objectives ask of one unit in particular, for its counter's note."""
    named = [each for each in now.mission.objectives if each.named and unit in each.units]
    return "; ".join(f"Objective for {each.side}: {each.goal.label}" for each in named if each.status is Status.OPEN)
