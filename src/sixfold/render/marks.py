"""Effects as lines on a board: where each starts and ends, and its SVG."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from sixfold.engine.view.drawing import Board, Effect, HexMap, Point, Stroke, bounds, centre
from sixfold.render.counters import pill, side_class

_BOW = 14  # how far a line curves, so that a shot and its reply do not overlap
_ON_HEX, _BLAST = 4, 50  # a line ends this near the middle of a hex, and a blast there is this wide
_BURST = '<path class="end" d="M14 0L5 4L9 12L1 7L-4 14L-5 5L-14 4L-7-2L-11-10L-2-6L3-14L5-5Z"/>'
_ARROWHEAD = '<path class="end" d="M5 0L-13-9L-9 0L-13 9Z"/>'


class Anchor(NamedTuple):
    at: Point
    radius: float
    side: int | None
    is_place: bool


class Mark(NamedTuple):
    """An effect with its place on the board worked out."""

    stroke: Stroke
    side: int | None
    path: str
    end: Point
    angle: float
    label: str
    radius: float
    order: int = 0  # its effect's place among those drawn with it

    def svg(self) -> Markup:
        """It holds no text from a user."""
        line = f'<path class="line" d="{self.path}"/>' if self.path else ""
        if self.stroke is Stroke.BLAST:
            end = f'<circle class="ring" r="{self.radius:.0f}"/>'
        elif self.stroke in (Stroke.HIT, Stroke.CLASH):
            end = _BURST
        else:
            end = _ARROWHEAD if self.path and self.stroke is not Stroke.MISS else ""
        return Markup(
            f'<g class="mark {self.stroke} {side_class(self.side)}" style="--order:{self.order}">{line}'
            f'<g transform="translate({self.end[0]:.0f} {self.end[1]:.0f}) rotate({self.angle:.0f})">{end}</g></g>'
        )

    def tag_svg(self, size: int) -> str:
        """Its label, at the foot of its target."""
        at = f"translate({self.end[0]:.0f} {self.end[1] + self.radius * 0.72:.0f})"
        return (
            f'<g class="mark tag" style="--order:{self.order}" transform="{at}">{pill(self.label, size, "event")}</g>'
        )


@lru_cache(maxsize=16)
def hex_anchors(map: HexMap) -> dict[str, Anchor]:
    return {map.grid.label(hex): Anchor(map.spot(hex)[0], _ON_HEX, None, True) for hex in map.grid.hexes()}


def anchors_of(board: Board, effects: Iterable[Effect]) -> dict[str, Anchor]:
    """Those that the effects name."""
    named = {id for effect in effects for id in (effect.source, effect.target, *effect.via)}
    hexes = hex_anchors(board.hexes) if board.hexes else {}
    anchors = {id: hexes[id] for id in named if id in hexes}
    anchors |= {
        each.id: Anchor(each.at, each.size / 2, each.side, False) for each in board.counters if each.id in named
    }
    for place in (place for place in board.places if place.id in named):
        left, top, right, bottom = bounds(place.outline)
        anchors[place.id] = Anchor(centre(place.outline), min(right - left, bottom - top) * 0.42, None, True)
    anchors.pop("", None)
    return anchors


def marks_of(effects: Iterable[Effect], anchors: Mapping[str, Anchor]) -> list[Mark]:
    """Effects at things that are not on this board are left out."""
    marks = []
    for order, effect in enumerate(effects):
        if not (target := anchors.get(effect.target)):
            continue
        source = anchors.get(effect.source)
        route = [source.at, *(anchors[id].at for id in effect.via if id in anchors), target.at] if source else []
        route = [point for point, _ in groupby(route)]
        if source is None or len(route) < 2:
            ring = _BLAST if target.radius == _ON_HEX else target.radius
            marks.append(Mark(effect.stroke, None, "", target.at, 0, effect.label, ring, order))
            continue
        side = target.side if source.is_place else source.side
        if len(route) > 2:
            (x0, y0), (x1, y1) = route[-2:]
            path, angle = "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in route), math.atan2(y1 - y0, x1 - x0)
            angle = math.degrees(angle)
            marks.append(Mark(effect.stroke, side, path, target.at, angle, effect.label, target.radius, order))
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
        marks.append(Mark(effect.stroke, side, path, (x1, y1), angle, effect.label, ring, order))
    return marks
