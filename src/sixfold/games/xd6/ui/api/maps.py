"""A sector's map, as SVG."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from jinja2 import Template
from markupsafe import Markup

from sixfold.dice.stream import Stream
from sixfold.games.xd6.generators import star_map, travel
from sixfold.games.xd6.generators.drafts import Sheet
from sixfold.games.xd6.generators.sectors import GRID, HEXES, Sector
from sixfold.games.xd6.generators.terms import Characteristic, TradeClass
from sixfold.games.xd6.generators.travel import Route
from sixfold.kit.plugin import load_plugin
from sixfold.kit.templates import environment

_HUES = re.compile(r"var\(--light, (?P<light>#\w+)\) var\(--dark, (?P<dark>#\w+)\)")
_BACKDROP_STARS = 150


class Focus(NamedTuple):
    """What is marked on the map: the chosen hex and its reach, and a route. In a page, each hex has a `link`."""

    hex: str = ""
    route: Route | None = None
    link: Callable[[str], str] | None = None


def sector_map(sheet: Sheet[Sector], drive: str, focus: Focus, colours: Literal["light", "dark", "page"]) -> str:
    """In "page" colours it follows the page's light or dark. In the others it is a file that stands alone."""
    sector, age = sheet.result, travel.drive_age(sheet.book, drive)
    engine, worlds = sheet.book.space.drives[age], {world.hex: world for world in sector.worlds}
    start = HEXES[focus.hex] if focus.hex in worlds else None
    reach = {hex for hex in HEXES.values() if start and hex.distance(start) <= engine.parsecs}
    drawn = _template().render(
        board=star_map.sector_board(sector, engine),
        worlds=worlds,
        drive=engine,
        age=age,
        focus=focus,
        colours=colours,
        style=_style(colours),
        in_reach={GRID.label(hex) for hex in reach},
        legs=list(map(star_map.ends, focus.route.legs)) if focus.route else [],
        reach=list(star_map.LAYOUT.border(reach)),
        backdrop=_backdrop(sheet.draft.seed),
    )
    return drawn.replace("<use href=", "<use xlink:href=")  # for older SVG programs


@lru_cache(maxsize=8)
def _backdrop(seed: int) -> tuple[tuple[float, float, float], ...]:
    """Faint stars: percent across, percent down and radius."""
    rng = Stream(seed, "backdrop")
    return tuple((rng.below(1000) / 10, rng.below(800) / 10, 0.4 + rng.below(4) / 5) for _ in range(_BACKDROP_STARS))


@cache
def _style(colours: str) -> Markup:
    """The style sheet that paints a sector in play. A file gets plain colours, which any SVG program can read."""
    style = (load_plugin("xd6").folder("static") / "xd6-sector.css").read_text("utf-8")
    return Markup(style if colours == "page" else _HUES.sub(lambda hues: hues[colours], style))


@cache
def _template() -> Template:
    env = environment()
    env.globals |= {"star_map": star_map, "HEXES": HEXES, "SURFACES": Characteristic, "CLASSES": TradeClass}
    return env.get_template("xd6/sector.svg.j2")
