"""What a view looks like, in terms that name no game. The browser and the terminal both draw from this."""

from enum import IntEnum, StrEnum
from math import ceil, cos, dist, pi, sin

from msgspec import Struct

from sixfold.board.hexes import Grid as HexGrid
from sixfold.board.hexes import Hex, Layout

Point = tuple[float, float]

REACH = "Reach"  # the overlay of the places that can be picked
_HEX_RADIUS, _HEX_MARGIN = 60, 56


class Tone(IntEnum):
    """How welcome something is to the seat that sees it."""

    BEST = 0
    GOOD = 1
    EVEN = 2
    BAD = 3
    WORST = 4


class Ground(StrEnum):
    """How a place is painted."""

    PLAIN = "plain"
    UNKNOWN = "unknown"
    GOAL = "goal"
    DARK = "dark"
    HAZARD = "hazard"
    RUINED = "ruined"
    SOLID = "solid"
    BACKDROP = "backdrop"
    CELL = "cell"  # a square or hex that lets the scenery under it show
    FIELD = "field"
    WOODS = "woods"
    ROUGH = "rough"
    HILL = "hill"
    RIDGE = "ridge"
    PAVED = "paved"
    WALL = "wall"
    BUILDING = "building"
    BUNKER = "bunker"
    SAND = "sand"
    JUNGLE = "jungle"
    SWAMP = "swamp"
    URBAN = "urban"
    DENSE_URBAN = "dense-urban"
    LAND = "land"
    RIVER = "river"
    SHALLOWS = "shallows"
    DEEP = "deep"


class Place(Struct, frozen=True, cache_hash=True):
    """An area of the board: a room, a hex, a range band. One with no id is scenery.

    One with a `symbol` has its label under that, and up to three marks: above, left and right.
    """

    id: str
    outline: tuple[Point, ...]
    label: str = ""
    ground: Ground = Ground.PLAIN
    marks: tuple[str, ...] = ()
    glyph: str = ""
    side: int | None = None
    scale: float = 0  # its label is sized as for a square of this side; by default, the largest that fits it
    symbol: tuple[str, float] | None = None  # an id in the game's symbols.svg.j2, and the scale to draw it at


class Link(Struct, frozen=True):
    """A way between places: a corridor, a road, a route."""

    points: tuple[Point, ...]
    barred: bool = False
    lane: bool = False  # a thin line, not a passage with walls


class Stance(StrEnum):
    READY = "ready"
    HIDING = "hiding"
    DOWN = "down"
    DESTROYED = "destroyed"
    GONE = "gone"


class Counter(Struct, frozen=True):
    """A piece. `side` is an index into the scenario's sides, and `glyph` is SVG path data in a 100 by 100 box."""

    id: str
    at: Point
    side: int | None
    name: str
    glyph: str
    size: float = 80
    caption: str = ""
    value: str = ""  # the one figure that matters most, shown on the counter
    badge: str = ""
    stance: Stance = Stance.READY
    status: str = ""
    facing: float | None = None  # degrees clockwise from up
    note: str = ""


class Stroke(StrEnum):
    AIM = "aim"
    MISS = "miss"
    HIT = "hit"
    MOVE = "move"
    CLASH = "clash"
    BLAST = "blast"
    TAG = "tag"


class Effect(Struct, frozen=True, omit_defaults=True):
    """Something that happens, or would happen, at or between counters and places, named by id."""

    stroke: Stroke
    target: str
    source: str = ""
    label: str = ""
    via: tuple[str, ...] = ()  # the places that a route passes between source and target


class Overlay(Struct, frozen=True):
    """A see-through area over the places: an arc, a reach, a zone of cover."""

    outline: tuple[Point, ...]
    label: str = ""
    side: int | None = None


class Card(Struct, frozen=True):
    """A titled table: a unit's sheet, a roster, a summary."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    side: int | None = None


class Fact(Struct, frozen=True):
    text: str
    tone: Tone = Tone.EVEN


class SquareGrid(Struct, frozen=True):
    """Ruled squares, with the names of their columns and rows. Counters on one are drawn to fit a square."""

    corner: Point
    cell: float
    columns: tuple[str, ...]
    rows: tuple[str, ...]
    bold_every: int = 0


class HexMap(Struct, frozen=True, cache_hash=True):
    """Hex terrain. Each hex is a place whose id is its label. Make one for a map and keep it: its drawing is cached."""

    grid: HexGrid
    grounds: tuple[Ground, ...]  # in the order of `grid.hexes()`
    levels: tuple[int, ...] = ()
    names: tuple[tuple[Ground, str], ...] = ()  # for the key, where a game has its own word for a ground

    @property
    def layout(self) -> Layout:
        return Layout(_HEX_RADIUS, _HEX_MARGIN, _HEX_MARGIN, self.grid.pointy)

    @property
    def size(self) -> tuple[int, int]:
        """The board's width and height."""
        width, height = self.layout.size(self.grid)
        return ceil(width) + 2 * _HEX_MARGIN, ceil(height) + 2 * _HEX_MARGIN

    def spot(self, hex: Hex, index: int = 0, sharing: int = 1) -> tuple[Point, float]:
        """Where to put one of the counters that share a hex, and its size."""
        x, y = self.layout.centre(hex)
        if sharing == 1:
            return (round(x), round(y)), 80
        angle = 2 * pi * index / sharing - 0.75 * pi
        return (round(x + 30 * cos(angle)), round(y + 30 * sin(angle))), 54 if sharing < 4 else 42

    def hex_at(self, point: Point) -> Hex:
        return min(self.grid.hexes(), key=lambda hex: dist(self.layout.centre(hex), point))

    def key(self) -> dict[Ground, str]:
        """The name of each ground that the map has."""
        names, present = dict(self.names), set(self.grounds)
        return {ground: names.get(ground, ground.replace("-", " ")) for ground in Ground if ground in present}


class Zone(Struct, frozen=True, cache_hash=True):
    """A shaded set of hexes: a speed band, an arc, a sensor's reach. It takes its side's colour, or else its tone's.

    Zones with one label share an entry in the map's key, which switches them on and off. Those with a `layer` or an
    `owner` are overlays, of which the player sees one at a time.
    """

    label: str
    hexes: tuple[Hex, ...]
    tone: Tone = Tone.EVEN
    side: int | None = None
    filled: bool = True  # or only outlined
    shown: bool = True  # until the player switches it
    owner: str = ""  # a counter's id: the zone shows only while that counter is pointed at, or is the subject
    layer: str = ""  # the name of its overlay

    @property
    def overlay(self) -> str:
        return self.layer or ("Weapons" if self.owner else "")


class Paint(StrEnum):
    """What a layer of a backdrop is. A game's style sheet colours each, by the backdrop's setting."""

    SKY = "sky"
    FAR = "far"
    NEAR = "near"
    FLOOR = "floor"
    SHADE = "shade"  # see-through
    LINE = "line"  # not filled
    PROP = "prop"
    LAMP = "lamp"


class Backdrop(Struct, frozen=True):
    """A picture behind the board, which says nothing that the board does not. Places show it through them."""

    setting: str
    layers: tuple[tuple[Paint, str], ...]  # SVG path data, from back to front
    dark: bool = False
    bleed: int = 0  # it starts this far to the left of the board, to fill a wider screen


class Board(Struct, frozen=True):
    title: str
    width: float
    height: float
    places: tuple[Place, ...] = ()
    links: tuple[Link, ...] = ()
    overlays: tuple[Overlay, ...] = ()
    counters: tuple[Counter, ...] = ()
    facts: tuple[Fact, ...] = ()
    cards: tuple[Card, ...] = ()
    inset: "Board | None" = None  # the wider picture, such as the map while a fight is shown
    grid: SquareGrid | None = None
    hexes: HexMap | None = None
    zones: tuple[Zone, ...] = ()
    orders: tuple[Effect, ...] = ()  # given, and not yet carried out
    backdrop: Backdrop | None = None


def box(left: float, top: float, width: float, height: float, bevel: float = 0) -> tuple[Point, ...]:
    """The outline of a rectangle, with its corners cut by `bevel`."""
    right, bottom = left + width, top + height
    corners = (
        (left + bevel, top),
        (right - bevel, top),
        (right, top + bevel),
        (right, bottom - bevel),
        (right - bevel, bottom),
        (left + bevel, bottom),
        (left, bottom - bevel),
        (left, top + bevel),
    )
    return tuple(dict.fromkeys(corners))


def bounds(outline: tuple[Point, ...]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = zip(*outline, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def centre(outline: tuple[Point, ...]) -> Point:
    left, top, right, bottom = bounds(outline)
    return (left + right) / 2, (top + bottom) / 2
