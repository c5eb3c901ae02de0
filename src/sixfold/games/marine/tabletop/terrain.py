"""Terrain and Structures (pp. 55-56): what blocks sight, gives cover and slows a move."""

from functools import lru_cache

from msgspec import Struct

from sixfold.games.marine.tables.tabletop import Land, StructureType
from sixfold.games.marine.tabletop.squares import (
    INCHES,
    ROW,
    SECTION,
    SECTIONS,
    TABLE,
    Area,
    Square,
    between,
    column_and_row,
    contains,
    cornerwise,
    inches_between,
    rectangle,
    section_of,
    sideways,
    square_in_section,
    squares_in,
)

SIGHT_IN_WOODS = 12
DOORWAY = 2
_DIAGONAL = 3
_AREA_COLUMNS = (2, 4, 0)
_CORNERS = ((0, 0), (0, SECTION - 1), (SECTION - 1, 0), (SECTION - 1, SECTION - 1))


class Structure(Struct, frozen=True):
    """A building. Until it is revealed it has no `design`, and is drawn at the smallest size."""

    section: int
    design: StructureType | None = None

    @property
    def areas(self) -> list[Area]:
        """The rooms of the Structure. Each is six squares, and holds one squad."""
        count = self.design.areas if self.design else 1
        return [rectangle(self.section, column, 1, 2, 3) for column in _AREA_COLUMNS[:count]]

    @property
    def floor(self) -> Area:
        return sum(self.areas)


class TableTerrain(Struct, frozen=True):
    lands: tuple[Land, ...] = (Land.CLEAR,) * len(SECTIONS)
    structures: tuple[Structure, ...] = ()

    def structure_in(self, section: int) -> Structure | None:
        return next((structure for structure in self.structures if structure.section == section), None)

    def with_structure(self, structure: Structure) -> "TableTerrain":
        return TableTerrain(
            self.lands, (*(old for old in self.structures if old.section != structure.section), structure)
        )


def building_plot(section: int) -> Area:
    """The ground that the largest Structure in a section would stand on."""
    return rectangle(section, 0, 1, SECTION, 3)


def wooded_area(section: int) -> Area:
    """Woods or rough ground fill a section but for its corners."""
    return rectangle(section) - sum(rectangle(section, column, row, 1, 1) for column, row in _CORNERS)


def walls(section: int) -> tuple[Area, Area]:
    """The obstacles of an urban section (H52)."""
    return rectangle(section, 0, 5, 2, 1), rectangle(section, 4, 5, 2, 1)


class TerrainMap:
    """The squares of each kind of terrain, worked out once, and the sight, cover and movement that they give."""

    def __init__(self, terrain: TableTerrain) -> None:
        lands = dict(zip(SECTIONS, terrain.lands, strict=True))
        self._floors = {at: floor for s in terrain.structures for floor in [s.floor] for at in squares_in(floor)}
        self._hills = [section for section, land in lands.items() if land is Land.HILL]
        self.indoors = sum(structure.floor for structure in terrain.structures)
        self.woods = (
            sum(wooded_area(s) for s, land in lands.items() if land in (Land.WOODS, Land.ROUGH)) & ~self.indoors
        )
        self.walls = sum(sum(walls(section)) for section, land in lands.items() if land is Land.URBAN)
        self.crests = sum(rectangle(section, 0, 2, SECTION, 2) for section in self._hills) & ~self.indoors
        self._all_round = self.indoors | self.woods | self.walls
        self.cover = self._all_round | self.crests

    def line_of_sight(self, first: Square, second: Square) -> bool:
        line = between(first, second)
        if line & self.indoors and line & self.indoors & ~(self._floors.get(first, 0) | self._floors.get(second, 0)):
            return False
        if line & self.woods:
            all_inside = not (line | 1 << first | 1 << second) & ~self.woods
            if not all_inside or inches_between(first, second) > SIGHT_IN_WOODS:
                return False
        return not (line & self.crests and any(self._hidden_by(hill, first, second) for hill in self._hills))

    def in_cover(self, target: Square, shooter: Square) -> bool:
        """Cover goes by position (p. 59). A crest covers only against the far side of its ridgeline."""
        if contains(self._all_round, target):
            return True
        ridge = square_in_section(section_of(target), 0, SECTION // 2) // ROW
        return contains(self.crests, target) and (target // ROW < ridge) != (shooter // ROW < ridge)

    def reach(self, start: Square, inches: int, obstacle: int, barred: Area = 0) -> list[Area]:
        """For each number of inches from none up, the squares that cost exactly that to get to."""
        due = [0] * (inches + 1)
        due[0], unreached = 1 << start, TABLE & ~barred | 1 << start
        grounds = (  # the squares, what a step there is multiplied by, extra inches, and whether they are indoors
            (TABLE & ~self._all_round, 1, 0, False),
            (self.woods, 2, 0, False),
            (self.walls, 1, obstacle, False),
            (self.indoors, 1, 0, True),
        )
        for spent in range(inches + 1):
            reached = due[spent] = due[spent] & unreached
            unreached ^= reached
            for front, inside in ((reached & self.indoors, True), (reached & ~self.indoors, False)):
                if not front:
                    continue
                for step, onto in ((INCHES, sideways(front)), (_DIAGONAL, cornerwise(front))):
                    for ground, slowing, extra, roofed in grounds:
                        if entered := onto & ground:
                            cost = spent + step * slowing + extra + (DOORWAY if roofed != inside else 0)
                            if cost <= inches:
                                due[cost] |= entered
        return due

    def _hidden_by(self, hill: int, first: Square, second: Square) -> bool:
        """Whether the ridgeline lies between the two, with neither of them up at it."""
        (x0, y0), (x1, y1) = column_and_row(first), column_and_row(second)
        left, top = column_and_row(square_in_section(hill, 0, 0))
        ridge = top + (SECTION - 1) / 2
        if (y0 < ridge) == (y1 < ridge) or rectangle(hill, 0, 2, SECTION, 2) & (1 << first | 1 << second):
            return False
        return left - 0.5 <= x0 + (x1 - x0) * (ridge - y0) / (y1 - y0) <= left + SECTION - 0.5


@lru_cache(maxsize=64)
def map_of(terrain: TableTerrain) -> TerrainMap:
    return TerrainMap(terrain)
