"""Generating terrain (p. 55): the contesting side lays it out, and the controlling side picks its edge."""

from collections import Counter
from collections.abc import Sequence

from sixfold.dice.rolls import D3
from sixfold.engine.rules.events import joined
from sixfold.engine.rules.prompts import Option, PickOne
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.tables import Source
from sixfold.games.marine.rulebook import MarineReferee
from sixfold.games.marine.tables.tabletop import Land
from sixfold.games.marine.tabletop.squares import SECTIONS, middle_of, name_of
from sixfold.games.marine.tabletop.terrain import Structure, TableTerrain

_HOW_MUCH = Source("Sections with terrain, beyond three", 55)
_QUARTER_TURN = (7, 4, 1, 8, 5, 2, 9, 6, 3)  # clockwise: what was the right edge ends at the bottom
_EDGES = ("bottom", "right", "top", "left")
_KEEP = 0


def laid_out(lands: Sequence[Land]) -> TableTerrain:
    urban = (section for section, land in zip(SECTIONS, lands, strict=True) if land is Land.URBAN)
    return TableTerrain(tuple(lands), tuple(map(Structure, urban)))


def generate_terrain(ref: MarineReferee) -> TableTerrain:
    """Terrain in 3+1/2d6 sections, placed by lot until somebody moves it."""
    lands, bare = [Land.CLEAR] * len(SECTIONS), list(SECTIONS)
    for _ in range(3 + ref.roll(D3, _HOW_MUCH)):
        bare.remove(section := ref.pick(bare))
        lands[section - 1] = ref.consult(ref.rulebook.tabletop.terrain)
    ref.say("The table has terrain in {} sections.", len(SECTIONS) - len(bare))
    return laid_out(lands)


def turned(terrain: TableTerrain, quarters: int) -> TableTerrain:
    lands = terrain.lands
    for _ in range(quarters):
        lands = tuple(lands[section - 1] for section in _QUARTER_TURN)
    return laid_out(lands)


def rearrange(ref: Referee, side: str, terrain: TableTerrain) -> TableTerrain | None:
    """Ask the side for two sections to swap. Returns the new terrain, or None if it keeps the layout."""
    if (first := ref.ask(side, MoveTerrain(terrain))) == _KEEP:
        return None
    second, lands = ref.ask(side, MoveTerrain(terrain, first)), list(terrain.lands)
    lands[first - 1], lands[second - 1] = lands[second - 1], lands[first - 1]
    return laid_out(lands)


class _SetUp(PickOne[int], tag="_SetUp"):
    terrain: TableTerrain

    def routine(self) -> bool:
        return True


class MoveTerrain(_SetUp, tag="MoveTerrain"):
    lifted: int = _KEEP

    def question(self) -> str:
        if self.lifted:
            return f"Where does the terrain from section {self.lifted} go?"
        return "You contest the planet, so you lay out the terrain"

    def detail(self) -> str:
        return "The enemy picks its edge afterwards, and the table is turned to put yours at the bottom."

    def choices(self) -> Sequence[int]:
        if self.lifted:
            return [section for section in SECTIONS if section != self.lifted]
        return [_KEEP, *(section for section in SECTIONS if self.terrain.lands[section - 1] is not Land.CLEAR)]

    def key(self, choice: int) -> str:
        return f"section-{choice}" if choice else "keep"

    def option(self, choice: int) -> Option:
        if choice == _KEEP:
            return Option("Play it as it lies")
        label, group = f"Section {choice}", "" if self.lifted else "Or move a piece"
        return Option(label, self.terrain.lands[choice - 1].label, name_of(middle_of(choice)), group=group)


class ChooseEdge(_SetUp, tag="ChooseEdge"):
    """The answer is the quarter turns that bring the edge to the bottom."""

    def question(self) -> str:
        return "You control the planet: which edge is yours?"

    def detail(self) -> str:
        return "The table is turned to put it at the bottom."

    def choices(self) -> Sequence[int]:
        return range(len(_EDGES))

    def key(self, choice: int) -> str:
        return _EDGES[choice]

    def option(self, choice: int) -> Option:
        lands = Counter(land.value for land in turned(self.terrain, choice).lands[-3:])
        detail = joined(f"{count} {land}" for land, count in lands.items())
        return Option(f"The {_EDGES[choice]} edge", detail, name_of(middle_of((8, 6, 2, 4)[choice])))
