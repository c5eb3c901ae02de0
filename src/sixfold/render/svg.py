"""A board as SVG. Colours come from the page's style sheet, by class."""

import math
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

import msgspec
from jinja2 import Template
from markupsafe import Markup

from sixfold.engine.drawing import Board, Effect, Point, Stroke, bounds, centre
from sixfold.engine.seat_view import Offer
from sixfold.render import hexmaps
from sixfold.render.templating import environment

_BOW = 14  # how far a line curves, so that a shot and its reply do not overlap
_ON_HEX, _BLAST = 4, 50  # a line ends this near the middle of a hex, and a blast there is this wide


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


@cache
def _template() -> Template:
    return environment().get_template("board.svg.j2")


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
            hex_cells=_hex_cells(board, offers),
            marks=marks,
            tags=[(marks.index(mark), mark) for mark in last_tags.values()],
            previews=[(offer.key, _marks(offer.preview, anchors)) for offer in offers if offer.preview],
            pickable={offer.points_at for offer in offers},
            chancy={offer.points_at for offer in offers if offer.odds},
            subject=subject,
            low=low,
            tagged=last_tags,
            # Keeps the ids of several boards on one page apart, and depends on nothing that the seat cannot see.
            serial=zlib.crc32(msgspec.json.encode((board, effects, subject))),
        )
    )


def _hex_cells(board: Board, offers: Sequence[Offer]) -> dict[str, Point]:
    if not (map := board.hexes):
        return {}
    return {offer.points_at: map.spot(hex)[0] for offer in offers if (hex := map.grid.find(offer.points_at))}


def _anchors(board: Board, effects: Iterable[Effect]) -> dict[str, _Anchor]:
    anchors = {counter.id: _Anchor(counter.at, counter.size / 2, counter.side, False) for counter in board.counters}
    named = {id for effect in effects for id in (effect.source, effect.target, *effect.via)}
    if map := board.hexes:
        for id in named - anchors.keys():
            if hex := map.grid.find(id):
                anchors[id] = _Anchor(map.spot(hex)[0], _ON_HEX, None, True)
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
