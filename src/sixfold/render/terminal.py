"""Boards, odds and journal lines for a terminal. Users' text is never read as markup."""

from collections.abc import Sequence
from itertools import pairwise

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from sixfold.engine.match.journal import JournalLine, RollNote
from sixfold.engine.rules.events import HEADINGS, Weight
from sixfold.engine.view.drawing import Board, Card, Ground, Place, Point, SquareGrid, Stance, Tone, bounds, centre
from sixfold.engine.view.seat_view import Chance
from sixfold.render.canvas import STANCE_SIGNS, TERRAIN, Canvas, side_style
from sixfold.render.hex_text import hex_text
from sixfold.render.numbers import percent

_TONE_STYLES = {Tone.BEST: "green", Tone.GOOD: "cyan", Tone.EVEN: "white", Tone.BAD: "yellow", Tone.WORST: "red"}
_TONE_FILLS = {Tone.BEST: "█", Tone.GOOD: "▓", Tone.EVEN: "▒", Tone.BAD: "░", Tone.WORST: "×"}
_WEIGHT_STYLES = {
    Weight.PART: "bold reverse",
    Weight.CHAPTER: "bold underline",
    Weight.HEADING: "bold cyan",
    Weight.MAJOR: "bold",
    Weight.MINOR: "dim",
    Weight.NOTICE: "yellow",
    Weight.NOTE: "italic",
}
_GROUND_STYLES = {Ground.UNKNOWN: "dim", Ground.GOAL: "yellow", Ground.RUINED: "red", Ground.HAZARD: "magenta"}
_BAR = 16
_ROWS_PER_UNIT = 1 / 30
_ROOM_FOR_A_NAME = 9


def card_table(card: Card) -> Table:
    table = Table(title=Text(card.title, side_style(card.side) or "bold"), title_justify="left", box=box.SIMPLE_HEAD)
    for column in card.columns:
        table.add_column(Text(column), overflow="fold")
    for row in card.rows:
        table.add_row(*map(Text, row))
    return table


def odds_bar(title: str, chances: Sequence[Chance]) -> Text:
    text, reached, drawn = Text(), 0.0, 0
    for chance in chances:
        reached += float(chance.fraction)
        text.append(_TONE_FILLS[chance.tone] * (round(reached * _BAR) - drawn), _TONE_STYLES[chance.tone])
        drawn = round(reached * _BAR)
    text.append(f" {title}: ", "dim")
    labels = (Text(f"{chance.label} {percent(chance.fraction)}", _TONE_STYLES[chance.tone]) for chance in chances)
    return text + Text(", ").join(labels)


def journal_line(line: JournalLine, explain: bool = False) -> Text:
    heading = line.weight in HEADINGS
    text = Text.assemble("\n" if heading else "  ", (line.text, _WEIGHT_STYLES.get(line.weight, "")))
    for roll in line.rolls if explain or len(line.rolls) <= 3 else ():
        text.append("\n      " if explain else " ").append(_faces(roll))
        if explain:
            parts = [roll.title, roll.test, *roll.modifiers, roll.reading, roll.row, roll.provenance.cite(roll.page)]
            text.append(" " + "; ".join(filter(None, parts)), "dim")
    return text


def _faces(roll: RollNote) -> Text:
    lit = roll.lit or [False] * len(roll.faces)
    faces = (Text(str(face), "bold green" if counts else "") for face, counts in zip(roll.faces, lit, strict=True))
    return Text.assemble(("[", "dim"), Text(" ").join(faces), ("]", "dim"))


def board_text(board: Board, width: int) -> RenderableType:
    facts = (Text(fact.text, "" if fact.tone is Tone.EVEN else _TONE_STYLES[fact.tone]) for fact in board.facts)
    heading = Text(" | ").join([Text(board.title, "bold"), *facts])
    if board.hexes:
        return Group(heading, hex_text(board, board.hexes, width))
    if board.grid:
        return Group(heading, _squares(board, board.grid, width))
    named = [place for place in board.places if place.id]
    return Group(heading, _map(board, named, min(width, 110)) if named else _line_up(board))


def _line_up(board: Board) -> Table:
    table = Table(box=box.SIMPLE, show_header=False, pad_edge=False)
    for index, counter in enumerate(board.counters):
        style = side_style(counter.side) if counter.stance in (Stance.READY, Stance.HIDING) else "dim"
        cells = (counter.value, counter.caption, counter.badge, counter.status)
        last = index + 1 < len(board.counters) and board.counters[index + 1].side != counter.side
        table.add_row(Text(counter.name, style), *map(Text, cells), end_section=last)
    whose = {counter.side: f" ({counter.name}'s side)" for counter in reversed(board.counters)} | {None: ""}
    notes = [Text.assemble((o.label, side_style(o.side)), whose.get(o.side, "")) for o in board.overlays if o.label]
    table.caption, table.caption_justify = Text(", ").join(notes), "left"
    return table


def _map(board: Board, places: Sequence[Place], width: int) -> Text:
    left, top, right, bottom = bounds(tuple(point for place in places for point in place.outline))
    across = (width - 1) / (right - left)
    canvas = Canvas(width, round((bottom - top) * _ROWS_PER_UNIT) + 1)

    def cell(x: float, y: float) -> tuple[int, int]:
        return round((x - left) * across), round((y - top) * _ROWS_PER_UNIT)

    for link in (link for link in board.links if not link.lane):  # lanes would cross out the names
        canvas.line([cell(*point) for point in link.points], "#" if link.barred else "", "red" if link.barred else "")
    for place in places:
        x0, y0, x1, y1 = bounds(place.outline)
        (x0, y0), (x1, y1) = cell(x0, y0), cell(x1, y1)
        style = _GROUND_STYLES.get(place.ground, "")
        middle, level = cell(*centre(place.outline))
        if len(place.outline) == 6:  # the frames of neighbouring hexes would overlap
            canvas.write(middle, level, place.label, style or "bold")
            canvas.write(middle, level + 1, " ".join(place.marks[:2]), "dim")  # no more fit
            continue
        canvas.frame(x0, y0, x1, y1 - 1, style)
        canvas.write_between(x0, x1, y0 + 1, place.label, style)
        below = y1 - 1 if y1 - y0 == 3 and place.label else y1 - 2  # with one line inside, marks go on the frame
        canvas.write_between(x0, x1, below, ",".join(place.marks), "yellow")
    for counter in board.counters:
        x, y = cell(*counter.at)
        letter = "" if counter.side is None else "ABCDEF"[counter.side % 6]
        canvas.write(x, y - 1, letter + (counter.value or counter.name[:4]), side_style(counter.side))
    for counter in board.counters:
        (x, y), room = cell(*counter.at), int(1.3 * counter.size * across)
        for row, words in enumerate((counter.name, counter.status) if room >= _ROOM_FOR_A_NAME else ()):
            canvas.write_if_clear(x, y + row, words[:room], side_style(counter.side))
    return canvas.text()


def _squares(board: Board, grid: SquareGrid, width: int) -> Text:
    """A line for each row. Sides differ in case as well as in colour."""
    wide = max(min((width - 3) // len(grid.columns), 5), 1)
    canvas = Canvas(3 + wide * len(grid.columns), len(grid.rows) + 1)
    scenery = [place for place in reversed(board.places) if not place.id and place.ground in TERRAIN]
    for row, name in enumerate(grid.rows):
        canvas.write(1, row + 1, name.rjust(2), "dim")
    for column, name in enumerate(grid.columns):
        middle = 3 + column * wide + wide // 2
        canvas.write(middle, 0, name, "dim")
        for row in range(len(grid.rows)):
            point = grid.corner[0] + (column + 0.5) * grid.cell, grid.corner[1] + (row + 0.5) * grid.cell
            ground = next((place.ground for place in scenery if _encloses(place.outline, point)), None)
            sign, style = TERRAIN[ground] if ground else ("·", "dim")
            canvas.write(middle, row + 1, (sign * max(wide - 1, 1) if ground else sign).center(wide), style)
    for counter in board.counters:
        column, row = (int((at - edge) // grid.cell) for at, edge in zip(counter.at, grid.corner, strict=True))
        name = STANCE_SIGNS.get(counter.stance, "*" if counter.side is None else "") + counter.name
        name = name.upper() if counter.side == 1 else name.lower() if counter.side else name
        canvas.write(
            3 + column * wide + wide // 2,
            row + 1,
            name[: max(wide - 1, 1)].center(wide),
            side_style(counter.side) or "bold",
        )
    shown = dict.fromkeys(place.ground for place in scenery)
    legend = [Text(f"{TERRAIN[ground][0]} {ground}", TERRAIN[ground][1]) for ground in shown]
    return Text("\n").join([canvas.text(), Text("  ").join([*legend, Text("_ hiding  - down  x destroyed", "dim")])])


def _encloses(outline: tuple[Point, ...], point: Point) -> bool:
    x, y = point
    edges = pairwise((*outline, outline[0]))
    return (
        sum((y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges) % 2 == 1
    )
