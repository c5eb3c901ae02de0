"""Who stands where."""

from collections.abc import Iterable

from msgspec import Struct

from sixfold.games.marine.model.figures import Figure, standing
from sixfold.games.marine.model.terms import ARMOR_GRADE
from sixfold.games.marine.tables.tabletop import MovementRates
from sixfold.games.marine.tabletop.squares import TABLE, Area, Square, area_of, contains, nearest, section_of
from sixfold.games.marine.tabletop.terrain import Structure, TableTerrain, TerrainMap, map_of


class Battlefield(Struct):
    """`ours` is the player's side and `theirs` the enemy's. `at` keeps the last square of each figure that came on."""

    terrain: TableTerrain
    going: MovementRates  # in Zero-G, normal moves with free obstacles
    ours: list[Figure] = []
    theirs: list[Figure] = []
    at: dict[str, Square] = {}
    pefs: dict[str, Square] = {}
    by_the_rules: list[str] = []  # friends whom the player does not command (p. 60)
    # What each figure has done in its side's present activation:
    inches_left: dict[str, int] = {}  # only those that have moved
    hurried: list[str] = []  # made a Fast Move
    sprawled: list[str] = []  # fell in Zero-G

    @property
    def survey(self) -> TerrainMap:
        return map_of(self.terrain)

    @property
    def commanded(self) -> list[Figure]:
        return [figure for figure in standing(self.ours) if figure.id not in self.by_the_rules]

    @property
    def friends(self) -> list[Figure]:
        return [figure for figure in standing(self.ours) if figure.id in self.by_the_rules]

    @property
    def free(self) -> Area:
        """A square holds one standing figure."""
        return TABLE & ~area_of(self.squares(self.ours + self.theirs))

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
        """What each number of inches gets it to. It may pass through friends, but not enemies."""
        return self.survey.reach(
            self.at[figure.id], inches, self.going.obstacle, area_of(self.squares(self.foes(figure)))
        )

    def put(self, figure: Figure, at: Square) -> None:
        """A figure inside a Structure has the better of the two armors (R67)."""
        self.at[figure.id], figure.shelter = at, None
        structure = self.terrain.structure_in(section_of(at))
        if structure and structure.design and contains(structure.floor, at):
            figure.shelter = max(figure.armor, structure.design.armor, key=ARMOR_GRADE.__getitem__)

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
