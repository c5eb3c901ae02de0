"""The table from above, with the player's edge at the bottom."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Counter, Fact, Ground, Place, Point, SquareGrid, Tone, box
from sixfold.games.marine.combat.melee import Melee
from sixfold.games.marine.common.reports import roster_card
from sixfold.games.marine.draw.glyphs import SECTIONS as EMBLEMS
from sixfold.games.marine.draw.lineup import figure_counter, hazards
from sixfold.games.marine.model.figures import Figure, leader, standing
from sixfold.games.marine.model.terms import DEAD, EXO, OUT, Gravity
from sixfold.games.marine.tables.deck_plans import SectionKind
from sixfold.games.marine.tables.tabletop import Land
from sixfold.games.marine.tabletop.battlefield import TableBattlefield
from sixfold.games.marine.tabletop.mission import TabletopMission
from sixfold.games.marine.tabletop.squares import (
    ACROSS,
    LETTERS,
    SECTION,
    SECTIONS,
    SQUARE_BY_NAME,
    TABLE,
    Area,
    Square,
    area_of,
    column_and_row,
    contains,
    corners,
    name_of,
    rectangle,
)
from sixfold.games.marine.tabletop.terrain import TableTerrain, walls

_CELL, _MARGIN, _COUNTER = 50, 28, 43
_SIZE = ACROSS * _CELL + 2 * _MARGIN
_GRID = SquareGrid((_MARGIN, _MARGIN), _CELL, tuple(LETTERS), tuple(str(row + 1) for row in range(ACROSS)), SECTION)
_GROUNDS = {Land.HILL: Ground.HILL, Land.URBAN: Ground.PAVED, Land.WOODS: Ground.WOODS, Land.ROUGH: Ground.ROUGH}
_QUESTION_MARK = (
    "M27 36Q27 10 51 10Q75 10 75 32Q75 44 63 52Q57 56 57 66H43Q43 50 52 43Q60 38 60 32Q60 23 51 23Q42 23 42 36Z"
    "M42 74H58V90H42Z"
)
_FRIENDLY, _NAME_LETTERS = 2, 5


def _outline(area: Area, inset: float = 0, bevel: float = 0) -> tuple[Point, ...]:
    """The outline of a rectangular area, in the board's coordinates."""
    (left, top), (right, bottom) = map(column_and_row, corners(area))
    width, depth = (right - left + 1) * _CELL - 2 * inset, (bottom - top + 1) * _CELL - 2 * inset
    return box(_MARGIN + left * _CELL + inset, _MARGIN + top * _CELL + inset, width, depth, bevel)


def _middle(at: Square) -> Point:
    column, row = column_and_row(at)
    return _MARGIN + (column + 0.5) * _CELL, _MARGIN + (row + 0.5) * _CELL


_SQUARES = tuple(Place(name, _outline(area_of([at]), 2), ground=Ground.CELL) for name, at in SQUARE_BY_NAME.items())


def draw_table(mission: TabletopMission, sight: DrawContext) -> Board:
    table = mission.table
    if table is None:
        return Board(mission.title, _SIZE, _SIZE, _scenery(TableTerrain()), grid=_GRID)
    melee = next((scene for scene in sight.above if isinstance(scene, Melee)), None)
    lent = {f.id: (f, rep) for f, rep in zip(melee.fighters, melee.reps, strict=True)} if melee else {}
    sides = [[lent[f.id][0] if f.id in lent else f for f in figures] for figures in (table.ours, table.theirs)]
    fallen: list[Counter] = []
    counters: list[Counter] = []
    for figures in sides:
        up = standing(figures)
        for figure in figures:
            if figure.id in table.at and (figure in up or (figure.status in (OUT, DEAD) and not figure.carried)):
                counter = _counter(
                    table, figure, figure in up and figure is leader(up), lent.get(figure.id, (0, None))[1]
                )
                (counters if figure in up else fallen).append(counter)
    markers = [
        Counter(id, _middle(at), 1, id, _QUESTION_MARK, _COUNTER, note="A Possible Enemy Force, resolved on sight")
        for id, at in table.pefs.items()
    ]
    if objective := mission.objective:
        emblem = EMBLEMS[SectionKind.BRIDGE]
        markers.insert(
            0, Counter("goal", _middle(objective.at), None, objective.name, emblem, _CELL + 8, note=objective.orders)
        )
    cards = [
        roster_card(army.name, figures, index, True)
        for index, (army, figures) in enumerate(zip(mission.armies, sides, strict=True))
        if figures
    ]
    return Board(
        mission.title,
        _SIZE,
        _SIZE,
        (*_scenery(table.terrain), *_SQUARES),
        counters=(*fallen, *markers, *counters),
        facts=tuple(_facts(mission, table)),
        cards=tuple(cards),
        grid=_GRID,
    )


@lru_cache(maxsize=16)
def _scenery(terrain: TableTerrain) -> tuple[Place, ...]:
    return tuple(_features(terrain))


def _features(terrain: TableTerrain) -> Iterator[Place]:
    yield Place("", _outline(TABLE), ground=Ground.FIELD)
    for section, land in zip(SECTIONS, terrain.lands, strict=True):
        if land is Land.URBAN:
            yield Place("", _outline(rectangle(section), 3, 6), ground=Ground.PAVED)
            yield from (Place("", _outline(wall, 8, 3), "Wall", Ground.WALL) for wall in walls(section))
        elif land is not Land.CLEAR:
            yield Place("", _outline(rectangle(section), 3, _CELL * 1.2), land.label, _GROUNDS[land])
        if land is Land.HILL:
            for row in (2, 3):
                yield Place("", _outline(rectangle(section, 0, row, SECTION, 1), 1, 8), ground=Ground.RIDGE)
    for structure in terrain.structures:
        design = structure.design
        ground = Ground.UNKNOWN if not design else Ground.BUNKER if design.armor is EXO else Ground.BUILDING
        label = design.name.split()[-1].title() if design else "Structure?"
        yield from (Place("", _outline(area, 1), label, ground) for area in structure.areas)


def _counter(table: TableBattlefield, figure: Figure, leads: bool, rep: int | None) -> Counter:
    at = table.at[figure.id]
    counter = figure_counter(figure, _middle(at), leads, rep, "")
    noun, _, number = figure.name.rpartition(" ")
    cover = ", in cover" if contains(table.survey.cover, at) else ""
    friend = figure.by_the_rules
    return replace(
        counter,
        side=_FRIENDLY if friend else counter.side,
        name=noun[0] + number if noun and number.isdigit() else figure.name[:_NAME_LETTERS],
        size=_COUNTER if standing([figure]) else _COUNTER * 0.75,
        caption="",
        status="",
        badge="★" if figure.star else "+" if figure.medic else "L" if leads else "",
        note=f"{counter.note}. {figure.status.label} at {name_of(at)}{cover}{', run by the rules' if friend else ''}.",
    )


def _facts(mission: TabletopMission, table: TableBattlefield) -> Iterator[Fact]:
    if objective := mission.objective:
        yield Fact(f"{objective.orders} ({name_of(objective.at)})", Tone.GOOD)
        if mission.turn:
            yield Fact(f"Turn {mission.turn} of {mission.last_turn}")
        if objective.threats(table) and not (mission.threat and mission.threat.attacking):
            yield Fact(f'First clear all threats within 12" of the {objective.name.lower()}', Tone.BAD)
    for army, figures in zip(mission.armies, (table.ours, table.theirs), strict=True):
        if figures:
            yield Fact(f"{army.name} {len(standing(figures))} of {len(figures)}")
    if mission.briefing.gravity is not Gravity.NORMAL and not mission.conditions.zero_g:
        yield Fact(f"{mission.briefing.gravity.label} gravity", Tone.BAD)
    yield from hazards(mission.conditions)
