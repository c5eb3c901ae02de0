"""A board as SVG. Colours come from the page's style sheet, by class."""

import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import Any

import msgspec
from jinja2 import Template
from markupsafe import Markup, escape
from msgspec.structs import replace

from sixfold.engine.view.drawing import REACH, Board, Effect, Ground, HexMap, Place, Stroke
from sixfold.engine.view.previews import Outlook
from sixfold.engine.view.seat_view import Offer
from sixfold.render import counters, hexmaps
from sixfold.render.marks import Mark, anchors_of, hex_anchors, marks_of
from sixfold.render.templating import environment, points, remembered

_HEX_SHAPES = ("M-30-52H30L60 0L30 52H-30L-60 0Z", "M-52-30L0-60L52-30V30L0 60L-52 30Z")  # flat-topped, and pointy
# An id repeats on a page of several boards, and one inside a hidden board paints nothing, so each gets its own.
_SERIAL = "<serial>"
_MOST_LINES = 3  # of fire from a ghost
_environment = cache(environment)  # one for all, so that the macros which they share are compiled once


@cache
def svg_template(name: str) -> Template:
    return _environment().get_template(f"{name}.svg.j2")


def _macros(template: str) -> Any:
    return svg_template(template).module


@lru_cache(maxsize=16)
def _terrain(map: HexMap) -> str:
    return str(_macros("ground").hex_terrain(map, hexmaps.terrain(map)))


@lru_cache(maxsize=16)
def terrain_mark(map: HexMap | None) -> str:
    """What a page knows a map's terrain by, once it has been sent."""
    return f"{zlib.crc32(_terrain(map).encode()):08x}" if map else ""


def board_svg(
    board: Board,
    effects: Iterable[Effect] = (),
    offers: Sequence[Offer] = (),
    subject: str = "",
    outlook: Outlook | None = None,
    follow_up: bool = False,
    terrain_sent: Collection[str] = (),
) -> Markup:
    """`effects` are what has just happened; `offers` make their counters and places clickable.

    `outlook` is the preview of the position as it stands. A `follow_up` picks among other places than the unit's reach.
    Terrain is left out if its `terrain_mark` is among `terrain_sent`.
    """
    effects, listed = list(effects), [offer for offer in offers if offer.listed and offer.preview]
    orders = [*board.orders, *(outlook.preview.effects if outlook else ())]
    anchors = anchors_of(board, [*effects, *orders, *(effect for offer in listed for effect in offer.preview)])
    marks = marks_of(effects, anchors)
    last_tags = {mark.end: mark for mark in marks if mark.label}
    pickable = dict.fromkeys([*(offer.points_at for offer in offers), *(outlook.preview.places if outlook else ())])
    shown = tuple(place for place in board.places if place.ground is not Ground.CELL or place.id in pickable)
    board, gridded, hexed = replace(board, places=shown), board.grid is not None, board.hexes is not None
    ground = [
        _macros("places").backdrop_svg(board.backdrop) if board.backdrop else "",
        *_hex_layers(board, pickable, subject, follow_up, terrain_sent),
        *_places(board, pickable, offers, subject),
        *(_macros("ground").overlay_svg(overlay) for overlay in board.overlays),
    ]
    if any(_SERIAL in layer for layer in ground):
        serial = zlib.crc32(msgspec.json.encode((board, effects, subject)))  # of nothing that the seat cannot see
        ground = [str.replace(layer, _SERIAL, str(serial)) for layer in ground]
    # On a map the acting counter is enlarged, and must not slip under its neighbours.
    stacked = sorted(board.counters, key=lambda each: each.id == subject) if gridded or hexed else board.counters
    layers = [
        _opening_tag(board, len(marks)),
        *ground,
        _group("happened", (mark.svg() for mark in marks if mark.stroke != Stroke.TAG)),
        _group("orders", map(Mark.svg, marks_of(orders, anchors))),
        *(_group("preview", map(Mark.svg, marks_of(offer.preview, anchors)), offer.key) for offer in listed),
        _group("under"),
        *(
            counters.counter_svg(each, gridded, hexed, each.id in pickable, each.id == subject, each.at in last_tags)
            for each in stacked
        ),
        _group("happened", (mark.tag_svg(12 if gridded else 26 if hexed else 19) for mark in last_tags.values())),
        _group("standing", [counters.figures(outlook.prospects)] if outlook else ()),
        _group("over"),
        "</svg>",
    ]
    return Markup("\n".join(layers))


def preview_svg(outlook: Outlook) -> Markup:
    """What is laid over the board while the player points: ghosts, routes, arrows, lines of fire and figures."""
    board, preview = outlook.board, outlook.preview
    origin = preview.ghosts[0].place if preview.ghosts else outlook.subject
    aimed = [each for _, each in outlook.prospects if each.enemy == outlook.pointing.target]
    shots = aimed or [each for _, each in outlook.prospects if preview.ghosts and each.ours.chance][:_MOST_LINES]
    lines = [Effect(Stroke.MISS if each.ours.chance is None else Stroke.AIM, each.enemy, origin) for each in shots]
    effects = list(dict.fromkeys([*preview.effects, *lines]))
    places = [*(ghost.place for ghost in preview.ghosts), *(each.blocked_at for each in aimed)]
    spots = [Effect(Stroke.TAG, place) for place in places]
    others = [plan for plan in outlook.plans[1:] if any(effect.stroke is Stroke.MOVE for effect in plan.preview)]
    anchors = anchors_of(board, [*effects, *spots, *(effect for plan in others for effect in plan.preview)])
    actor = outlook.counter(outlook.subject)
    dangers = [each.theirs.chance for each in preview.prospects if each.theirs and each.theirs.chance]
    return Markup(
        svg_template("preview").render(
            board=board,
            counters=counters,
            hexmaps=hexmaps,
            preview=preview,
            marks=[mark._replace(side=actor.side) if actor else mark for mark in marks_of(effects, anchors)],
            ghosts=[
                (counter, anchors[ghost.place].at, ghost.facing)
                for ghost in preview.ghosts
                if (counter := outlook.counter(ghost.counter)) and ghost.place in anchors
            ],
            others=[(plan.key, marks_of(plan.preview, anchors)) for plan in others],
            blocks=[anchors[each.blocked_at].at for each in aimed if each.blocked_at in anchors],
            danger=max(dangers, default=None),
            prospects=outlook.prospects,
        )
    )


def _opening_tag(board: Board, marks: int) -> str:
    kinds = {
        "board": True,
        "gridded": board.grid or board.hexes,
        "hexed": board.hexes,
        "scenic": board.backdrop,
        "pictorial": any(place.symbol for place in board.places),
    }
    return (
        f'<svg class="{" ".join(filter(kinds.get, kinds))}" xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="0 0 {board.width} {board.height}" role="img" aria-label="{escape(board.title)}" '
        f'style="--marks:{max(marks, 1)}">'
    )


def _group(kind: str, parts: Iterable[str] = (), key: str | None = None) -> str:
    named = "" if key is None else f' data-key="{escape(key)}"'
    return f'<g class="{kind}"{named}>{"".join(parts)}</g>'


def _places(board: Board, pickable: Collection[str], offers: Sequence[Offer], subject: str) -> Iterator[str]:
    scenery = tuple(place for place in board.places if not place.id)
    cells = [place for place in board.places if place.id and place.ground is Ground.CELL]
    areas = [place for place in board.places if place.id and place.ground is not Ground.CELL]
    chancy, draw = {offer.points_at for offer in offers if offer.odds}, _macros("places")
    yield draw.scenery_svg(scenery, board.links, board.grid)
    yield from (_cell(place, place.id in chancy) for place in cells)
    yield from (draw.place_svg(place, board.grid, place.id in pickable, place.id == subject) for place in areas)
    # Labels come after all the places, since one that is made larger may reach over the next.
    for place in areas:
        if place.label or place.marks:
            yield draw.place_labels(place, board.backdrop is not None, place.id in pickable or place.id == subject)


@partial(remembered, results=2048)
def _cell(place: Place, chancy: bool) -> str:
    kind = "cell pickable chancy" if chancy else "cell pickable"
    return f'<polygon class="{kind}" data-id="{escape(place.id)}" points="{points(place.outline)}"/>'


def _hex_layers(
    board: Board, pickable: Iterable[str], subject: str, follow_up: bool, terrain_sent: Collection[str]
) -> Iterator[str]:
    if not (map := board.hexes):
        return
    mark, hexes, shape = terrain_mark(map), hex_anchors(map), _HEX_SHAPES[map.grid.pointy]
    yield f'<g class="terrain" data-map="{mark}">{"" if mark in terrain_sent else _terrain(map)}</g>'
    for zone in board.zones:
        if zone.hexes and not (follow_up and zone.layer == REACH):
            yield _macros("ground").zone_svg(zone, hexmaps.outline(map.layout, zone.hexes), subject)
    for id in pickable:
        if id in hexes:
            x, y = hexes[id].at
            yield f'<path class="cell pickable" data-id="{id}" transform="translate({x} {y})" d="{shape}"/>'
