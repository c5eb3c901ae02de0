"""A board as SVG. Colours come from the page's style sheet, by class."""

import math
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import msgspec
from jinja2 import Template
from markupsafe import Markup

from sixfold.engine.view.drawing import Board, Counter, Effect, HexMap, Point, Stroke, bounds, centre
from sixfold.engine.view.seat_view import Offer
from sixfold.render import hexmaps
from sixfold.render.templating import environment

_BOW = 14  # how far a line curves, so that a shot and its reply do not overlap
_ON_HEX, _BLAST = 4, 50  # a line ends this near the middle of a hex, and a blast there is this wide
_BURST = '<path class="end" d="M14 0L5 4L9 12L1 7L-4 14L-5 5L-14 4L-7-2L-11-10L-2-6L3-14L5-5Z"/>'
_ARROWHEAD = '<path class="end" d="M5 0L-13-9L-9 0L-13 9Z"/>'
_HEX_SHAPES = ("M-30-52H30L60 0L30 52H-30L-60 0Z", "M-52-30L0-60L52-30V30L0 60L-52 30Z")  # flat-topped, and pointy
_SERIAL = "SERIAL"


class _Anchor(NamedTuple):
    at: Point
    radius: float
    side: int | None
    is_place: bool


class _Mark(NamedTuple):
    """An effect with its place on the board worked out."""

    stroke: Stroke
    side: int | None
    path: str
    end: Point
    angle: float
    label: str
    radius: float

    def svg(self, order: int = 0) -> Markup:
        """Built without a template, since a map previews hundreds of routes. It holds no text from a user."""
        side = "none" if self.side is None else self.side % 4
        line = f'<path class="line" d="{self.path}"/>' if self.path else ""
        if self.stroke is Stroke.BLAST:
            end = f'<circle class="ring" r="{self.radius:.0f}"/>'
        elif self.stroke in (Stroke.HIT, Stroke.CLASH):
            end = _BURST
        else:
            end = _ARROWHEAD if self.path and self.stroke is not Stroke.MISS else ""
        return Markup(
            f'<g class="mark {self.stroke} side-{side}" style="--order:{order}">{line}'
            f'<g transform="translate({self.end[0]:.0f} {self.end[1]:.0f}) rotate({self.angle:.0f})">{end}</g></g>'
        )


@cache
def _template(name: str = "board") -> Template:
    return environment().get_template(f"{name}.svg.j2")


def _macro(template: str, name: str, *arguments: object) -> Markup:
    return Markup(getattr(_template(template).module, name)(*arguments))


@lru_cache(maxsize=2048)
def _counter_svg(counter: Counter, *states: bool) -> Markup:
    """Draw one counter. It is cached, because most counters do not change from one board to the next."""
    return _macro("counter", "counter_svg", counter, *states)


@lru_cache(maxsize=16)
def _terrain(map: HexMap) -> str:
    return str(_macro("ground", "hex_terrain", map, hexmaps.terrain(map), _SERIAL))


def _terrain_svg(map: HexMap, serial: int) -> Markup:
    return Markup(_terrain(map).replace(_SERIAL, str(serial)))


@lru_cache(maxsize=16)
def _hex_anchors(map: HexMap) -> dict[str, _Anchor]:
    return {map.grid.label(hex): _Anchor(map.spot(hex)[0], _ON_HEX, None, True) for hex in map.grid.hexes()}


def board_svg(board: Board, effects: Iterable[Effect] = (), offers: Sequence[Offer] = (), subject: str = "") -> Markup:
    """`effects` are what has just happened; `offers` make their counters and places clickable."""
    effects = list(effects)
    anchors = _anchors(board, [*effects, *(effect for offer in offers for effect in offer.preview)])
    marks = _marks(effects, anchors)
    last_tags = {mark.end: mark for mark in marks if mark.label}
    low = {counter.at for counter in board.counters if counter.status}  # there a tag stands in for the status
    return Markup(
        _template().render(
            board=board,
            hexmaps=hexmaps,
            counter_svg=_counter_svg,
            terrain_svg=_terrain_svg,
            hex_cells=_hex_cells(board, offers),
            marks=marks,
            tags=[(marks.index(mark), mark) for mark in last_tags.values()],
            previews=[(offer.key, _preview(offer, anchors)) for offer in offers if offer.preview],
            pickable={offer.points_at for offer in offers},
            chancy={offer.points_at for offer in offers if offer.odds},
            subject=subject,
            low=low,
            tagged=last_tags,
            # Keeps the ids of several boards on one page apart, and depends on nothing that the seat cannot see.
            serial=zlib.crc32(msgspec.json.encode((board, effects, subject))),
        )
    )


def _preview(offer: Offer, anchors: Mapping[str, _Anchor]) -> Markup:
    return Markup("".join([mark.svg() for mark in _marks(offer.preview, anchors)]))


def _hex_cells(board: Board, offers: Sequence[Offer]) -> Markup:
    if not (map := board.hexes):
        return Markup()
    hexes, shape = _hex_anchors(map), _HEX_SHAPES[map.grid.pointy]
    spots = {offer.points_at: hexes[offer.points_at].at for offer in offers if offer.points_at in hexes}
    return Markup(
        "".join(
            f'<path class="cell pickable" data-id="{id}" transform="translate({x} {y}) scale(.86)" d="{shape}"/>'
            for id, (x, y) in spots.items()
        )
    )


def _anchors(board: Board, effects: Iterable[Effect]) -> dict[str, _Anchor]:
    anchors = {counter.id: _Anchor(counter.at, counter.size / 2, counter.side, False) for counter in board.counters}
    named = {id for effect in effects for id in (effect.source, effect.target, *effect.via)}
    if map := board.hexes:
        anchors = _hex_anchors(map) | anchors
    for place in (place for place in board.places if place.id in named):
        left, top, right, bottom = bounds(place.outline)
        anchors[place.id] = _Anchor(centre(place.outline), min(right - left, bottom - top) * 0.42, None, True)
    anchors.pop("", None)
    return anchors


def _marks(effects: Iterable[Effect], anchors: Mapping[str, _Anchor]) -> list[_Mark]:
    """Effects at things that are not on this board are left out."""
    marks = []
    for effect in effects:
        if not (target := anchors.get(effect.target)):
            continue
        source = anchors.get(effect.source)
        route = [source.at, *(anchors[id].at for id in effect.via if id in anchors), target.at] if source else []
        route = [point for point, _ in groupby(route)]
        if source is None or len(route) < 2:
            ring = _BLAST if target.radius == _ON_HEX else target.radius
            marks.append(_Mark(effect.stroke, None, "", target.at, 0, effect.label, ring))
            continue
        side = target.side if source.is_place else source.side
        if len(route) > 2:
            (x0, y0), (x1, y1) = route[-2:]
            path, angle = "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in route), math.atan2(y1 - y0, x1 - x0)
            marks.append(_Mark(effect.stroke, side, path, target.at, math.degrees(angle), effect.label, target.radius))
            continue
        (x0, y0), (x1, y1) = source.at, target.at
        length = math.hypot(x1 - x0, y1 - y0)
        dx, dy = (x1 - x0) / length, (y1 - y0) / length
        x0, y0, x1, y1 = (
            x0 + dx * source.radius,
            y0 + dy * source.radius,
            x1 - dx * target.radius,
            y1 - dy * target.radius,
        )
        bow = 0 if target.is_place else _BOW
        path = f"M{x0:.0f} {y0:.0f}Q{(x0 + x1) / 2 - dy * bow:.0f} {(y0 + y1) / 2 + dx * bow:.0f} {x1:.0f} {y1:.0f}"
        angle = math.degrees(math.atan2(dy, dx))
        ring = _BLAST if target.radius == _ON_HEX else target.radius
        marks.append(_Mark(effect.stroke, side, path, (x1, y1), angle, effect.label, ring))
    return marks
