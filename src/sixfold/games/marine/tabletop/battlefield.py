"""The table: its terrain, and the square of each figure and PEF."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.terms import ARMOR_GRADE
from sixfold.games.marine.tables.tabletop import MovementRates
from sixfold.games.marine.tabletop.squares import (
    TABLE,
    Area,
    Square,
    area_of,
    around,
    contains,
    cost_of,
    middle_of,
    nearest,
    rectangle,
    section_of,
    squares_in,
)
from sixfold.games.marine.tabletop.terrain import Structure, TableTerrain, TerrainMap, map_of


class TableBattlefield(Struct):
    """`ours` is the player's side and `theirs` the enemy's. `at` keeps the last square of each figure that came on."""

    terrain: TableTerrain
    going: MovementRates  # this gravity's; in Zero-G, those of normal gravity with no cost for obstacles
    ours: list[Figure] = []
    theirs: list[Figure] = []
    at: dict[str, Square] = {}
    pefs: dict[str, Square] = {}

    # What each figure has done in its side's present activation:
    inches_left: dict[str, int] = {}  # only those that have moved
    hurried: list[str] = []  # made a Fast Move
    sprawled: list[str] = []  # fell in Zero-G

    @property
    def survey(self) -> TerrainMap:
        return map_of(self.terrain)

    @property
    def commanded(self) -> list[Figure]:
        return [figure for figure in standing(self.ours) if not figure.by_the_rules]

    @property
    def friends(self) -> list[Figure]:
        return [figure for figure in standing(self.ours) if figure.by_the_rules]

    @property
    def free(self) -> Area:
        """The squares in which no figure is standing."""
        return TABLE & ~area_of(self.squares(self.ours + self.theirs))

    def free_in(self, area: Area) -> Area:
        return area & self.free

    def is_empty(self, area: Area) -> bool:
        """Whether no figure is standing anywhere in the area."""
        return not area & ~self.free

    def cover_in(self, section: int) -> Area:
        return rectangle(section) & self.survey.cover

    def hiding_place(self, section: int) -> Square:
        """Where a PEF stands in a section: out of the player's sight if it can, or else in cover, near the middle."""
        eyes, cover = self.squares(self.ours), self.survey.cover
        room = self.free_in(rectangle(section)) & ~area_of(self.pefs.values()) or rectangle(section)
        hidden = area_of(at for at in squares_in(room) if not self.any_sight(eyes, [at]))
        return nearest(middle_of(section), hidden & cover or hidden or room & cover or room)

    def squares(self, figures: Iterable[Figure]) -> list[Square]:
        """Where those that are standing are."""
        return [self.at[figure.id] for figure in standing(figures) if figure.id in self.at]

    def foes(self, figure: Figure) -> list[Figure]:
        return standing(self.theirs if figure.side == self.ours[0].side else self.ours)

    def sees(self, figure: Figure, others: Iterable[Figure]) -> list[Figure]:
        line_of_sight, at = self.survey.line_of_sight, self.at
        here = at[figure.id]
        return [other for other in others if line_of_sight(here, at[other.id])]

    def any_sight(self, eyes: Iterable[Square], targets: list[Square]) -> bool:
        line_of_sight = self.survey.line_of_sight
        return any(line_of_sight(eye, target) for eye in eyes for target in targets)

    def normal_move(self, figure: Figure) -> int:
        return self.going.inches(figure.armor)

    def reach(self, figure: Figure, inches: int) -> list[Area]:
        """The squares that the figure reaches for each number of inches. It may pass friends, but not enemies."""
        return self.survey.reach(
            self.at[figure.id], inches, self.going.obstacle, area_of(self.squares(self.foes(figure)))
        )

    def move_costs(self, figure: Figure, inches: int) -> dict[Square, int]:
        """The inches that it takes the figure to get to each free square within reach, nearest first."""
        free = self.free
        return {at: cost for cost, area in enumerate(self.reach(figure, inches)) for at in squares_in(area & free)}

    def can_get_next_to(self, figure: Figure, inches: int, others: Iterable[Figure]) -> list[Figure]:
        """Those of `others` that the figure could stand beside after moving at most so many inches."""
        reach = sum(self.reach(figure, inches))
        return [other for other in others if reach & around(self.at[other.id])]

    def plan_stops(
        self, figures: Sequence[Figure], inches: Sequence[int], goal: Square, exact: bool
    ) -> list[tuple[Square, int]]:
        """The square where each figure would stop, and the inches that it would have left.

        The figures close on the goal, and prefer cover near it (H54). With `exact`, the first ignores cover.
        """
        free, cover, stops = self.free, self.survey.cover, []
        for index, (figure, allowed) in enumerate(zip(figures, inches, strict=True)):
            reach, free = self.reach(figure, allowed), free | 1 << self.at[figure.id]
            stop = nearest(goal, sum(reach) & free, 0 if exact and not index else cover)
            stops.append((stop, allowed - cost_of(stop, reach)))
            free ^= 1 << stop
        return stops

    def put(self, figure: Figure, at: Square) -> None:
        """Set a figure on a square. Inside a Structure it has the better of its own armor and the Structure's (R67)."""
        self.at[figure.id], figure.shelter = at, None
        structure = self.terrain.structure_in(section_of(at))
        if structure and structure.design and contains(structure.floor, at):
            figure.shelter = max(figure.armor, structure.design.armor, key=ARMOR_GRADE.__getitem__)

    def close_in(self, figure: Figure, other: Figure) -> None:
        """Set a figure next to another, or as near as there is room."""
        start, there = self.at[figure.id], self.at[other.id]
        if not contains(around(there), start):
            beside = self.free_in(around(there))
            self.put(figure, nearest(start, beside) if beside else nearest(there, self.free))

    def gather(self, figures: Iterable[Figure], centre: Square, area: Area = TABLE) -> None:
        """Set figures down round a square, in cover where there is some. Any that `area` cannot hold go beside it."""
        free, cover = self.free, self.survey.cover
        for index, figure in enumerate(figures):
            at = nearest(centre, free & area or free, cover if index else 0)
            self.put(figure, at)
            free ^= 1 << at

    def build(self, structure: Structure) -> None:
        self.terrain = self.terrain.with_structure(structure)
        for figure in self.ours + self.theirs:
            if figure.id in self.at:
                self.put(figure, self.at[figure.id])

    def new_activation(self) -> None:
        self.inches_left, self.hurried, self.sprawled = {}, [], []
