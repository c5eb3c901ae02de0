"""A sector's map, as SVG."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from jinja2 import Template

from sixfold.board.hexes import Layout, Point
from sixfold.dice.stream import Stream
from sixfold.games.xd6.generators import travel
from sixfold.games.xd6.generators.drafts import Sheet
from sixfold.games.xd6.generators.sectors import GRID, HEXES, Sector
from sixfold.games.xd6.generators.terms import Characteristic, Settlement, TradeClass
from sixfold.games.xd6.generators.travel import Leg, Route
from sixfold.games.xd6.generators.worlds import World
from sixfold.games.xd6.terms import TechAge
from sixfold.kit.templates import environment

_LAYOUT = Layout(radius=54, left=12, top=58)
_SIZES = ((10**9, 16, "Billions"), (10**6, 13, "Millions"), (1, 10, "Fewer"), (0, 7.5, "Empty"))
_LONGEST_NAME = 12
_BACKDROP_STARS = 150


class Focus(NamedTuple):
    """What is marked on the map: the chosen hex and its reach, and a route. In a page, each hex has a `link`."""

    hex: str = ""
    route: Route | None = None
    link: Callable[[str], str] | None = None


class _Cell(NamedTuple):
    label: str
    at: Point
    world: World | None
    settlement: Settlement | None
    in_reach: bool


def sector_map(sheet: Sheet[Sector], drive: str, focus: Focus, colours: Literal["light", "dark", "page"]) -> str:
    """In "page" colours it follows the page's light or dark. In the others it is a file that stands alone."""
    sector, age = sheet.result, travel.drive_age(sheet.book, drive)
    engine, worlds = sheet.book.space.drives[age], {world.hex: world for world in sector.worlds}
    start = HEXES[focus.hex] if focus.hex in worlds else None
    reach = {hex for hex in HEXES.values() if start and hex.distance(start) <= engine.parsecs}
    levels = sector.regions | {world.hex: world.settlement for world in sector.worlds}
    cells = [
        _Cell(label, _LAYOUT.centre(hex), worlds.get(label), levels.get(label), hex in reach)
        for label, hex in HEXES.items()
    ]
    width, height = _LAYOUT.size(GRID)
    width, bottom = round(width + 2 * _LAYOUT.left), round(height + _LAYOUT.top)
    return _template().render(
        sector=sector,
        drive=engine,
        age=age,
        focus=focus,
        colours=colours,
        cells=cells,
        width=width,
        bottom=bottom,
        outline=_around_origin(1),
        inset=_around_origin(0.9),
        lanes=list(map(_ends, travel.lanes(sector, engine))),
        legs=list(map(_ends, focus.route.legs)) if focus.route else [],
        reach=list(_LAYOUT.border(reach)),
        backdrop=_backdrop(sheet.draft.seed, width, bottom),
    )


@cache
def _template() -> Template:
    env = environment()
    env.filters |= {"radius": _radius, "age_code": _age_code, "fitted": _fitted}
    env.globals |= {"SIZES": _SIZES, "SURFACES": Characteristic, "LEVELS": Settlement, "CLASSES": TradeClass}
    return env.get_template("xd6/sector.svg.j2")


@lru_cache(maxsize=8)
def _backdrop(seed: int, width: int, height: int) -> tuple[tuple[int, int, float], ...]:
    rng = Stream(seed, "backdrop")
    return tuple((rng.below(width), rng.below(height), 0.4 + rng.below(4) / 5) for _ in range(_BACKDROP_STARS))


def _around_origin(scale: float) -> tuple[Point, ...]:
    x, y = _LAYOUT.centre(HEXES["0101"])
    return tuple((left - x, top - y) for left, top in _LAYOUT.corners(HEXES["0101"], scale))


def _ends(leg: Leg) -> tuple[Point, Point]:
    return _LAYOUT.centre(HEXES[leg.start.hex]), _LAYOUT.centre(HEXES[leg.end.hex])


def _radius(population: int) -> float:
    return next(radius for least, radius, _ in _SIZES if population >= least)


def _age_code(age: TechAge) -> str:
    return "" if age is TechAge.NONE else "".join(word[0] for word in age.label.split())


def _fitted(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
