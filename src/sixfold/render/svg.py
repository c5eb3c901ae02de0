"""A board as SVG. Colours come from the page's style sheet, by class."""

import zlib
from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache

import msgspec
from jinja2 import Template
from markupsafe import Markup
from msgspec.structs import replace

from sixfold.engine.view.drawing import REACH, Board, Counter, Effect, Ground, HexMap, Stroke
from sixfold.engine.view.previews import Outlook
from sixfold.engine.view.seat_view import Offer
from sixfold.render import hexmaps
from sixfold.render.marks import anchors_of, hex_anchors, marks_of
from sixfold.render.templating import environment

_HEX_SHAPES = ("M-30-52H30L60 0L30 52H-30L-60 0Z", "M-52-30L0-60L52-30V30L0 60L-52 30Z")  # flat-topped, and pointy
# An id repeats on a page of several boards, and one inside a hidden board paints nothing, so each gets its own.
_SERIAL = "<serial>"
_MOST_LINES = 3  # of fire from a ghost
_environment = cache(environment)  # one for all, so that the macros which they share are compiled once


@cache
def svg_template(name: str = "board") -> Template:
    return _environment().get_template(f"{name}.svg.j2")


def _macro(template: str, name: str, *arguments: object) -> Markup:
    return Markup(getattr(svg_template(template).module, name)(*arguments))


@lru_cache(maxsize=2048)
def _counter_svg(counter: Counter, *states: bool) -> Markup:
    """Draw one counter. It is cached, because most counters do not change from one board to the next."""
    return _macro("counter", "counter_svg", counter, *states)


@lru_cache(maxsize=16)
def _terrain(map: HexMap) -> str:
    return str(_macro("ground", "hex_terrain", map, hexmaps.terrain(map)))


@lru_cache(maxsize=16)
def terrain_mark(map: HexMap | None) -> str:
    """What a page knows a map's terrain by, once it has been sent."""
    return f"{zlib.crc32(_terrain(map).encode()):08x}" if map else ""


def _terrain_svg(map: HexMap, sent: Collection[str]) -> Markup:
    inside = "" if terrain_mark(map) in sent else _terrain(map)
    return Markup(f'<g class="terrain" data-map="{terrain_mark(map)}">{inside}</g>')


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
    board, place_ids = replace(board, places=shown), {place.id for place in shown if place.id}
    gridded, hexed = board.grid is not None, board.hexes is not None
    # On a map the acting counter is enlarged, and must not slip under its neighbours.
    stacked = sorted(board.counters, key=lambda each: each.id == subject) if gridded or hexed else board.counters
    counters = "\n".join(
        _counter_svg(each, gridded, hexed, each.id in pickable, each.id == subject, each.at in last_tags)
        for each in stacked
    )
    drawn = svg_template().render(
        board=board,
        hexmaps=hexmaps,
        counters=Markup(counters),
        terrain_svg=_terrain_svg,
        terrain_sent=terrain_sent,
        zones=[zone for zone in board.zones if zone.hexes and not (follow_up and zone.layer == REACH)],
        hex_cells=_hex_cells(board, pickable),
        marks=marks,
        orders=marks_of(orders, anchors),
        tags=[(mark.order, mark) for mark in last_tags.values()],
        previews=[(offer.key, marks_of(offer.preview, anchors)) for offer in listed],
        prospects=outlook.prospects if outlook else (),
        pickable=frozenset(place_ids.intersection(pickable)),
        chancy=frozenset(offer.points_at for offer in offers if offer.odds and offer.points_at in place_ids),
        subject=subject,
        place_subject=subject if subject in place_ids else "",
    )
    if _SERIAL in drawn:
        serial = zlib.crc32(msgspec.json.encode((board, effects, subject)))  # of nothing that the seat cannot see
        drawn = drawn.replace(_SERIAL, str(serial))
    return Markup(drawn)


def preview_svg(outlook: Outlook) -> Markup:
    """What is laid over the board while the player points: ghosts, routes, arrows, lines of fire and figures."""
    board, preview = outlook.board, outlook.preview
    origin = preview.ghosts[0].place if preview.ghosts else outlook.subject
    aimed = [each for _, each in outlook.prospects if each.enemy == outlook.pointing.target]
    shots = aimed or [each for _, each in outlook.prospects if preview.ghosts and each.ours.chance][:_MOST_LINES]
    lines = [Effect(Stroke.MISS if each.ours.chance is None else Stroke.AIM, each.enemy, origin) for each in shots]
    effects = list(dict.fromkeys([*preview.effects, *lines]))
    spots = [Effect(Stroke.TAG, ghost.place) for ghost in preview.ghosts]
    others = [plan for plan in outlook.plans[1:] if any(effect.stroke is Stroke.MOVE for effect in plan.preview)]
    anchors = anchors_of(board, [*effects, *spots, *(effect for plan in others for effect in plan.preview)])
    actor = outlook.counter(outlook.subject)
    dangers = [each.theirs.chance for each in preview.prospects if each.theirs and each.theirs.chance]
    return Markup(
        svg_template("preview").render(
            board=board,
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


def _hex_cells(board: Board, ids: Iterable[str]) -> Markup:
    if not (map := board.hexes):
        return Markup()
    hexes, shape = hex_anchors(map), _HEX_SHAPES[map.grid.pointy]
    spots = {id: hexes[id].at for id in ids if id in hexes}
    return Markup(
        "".join(
            f'<path class="cell pickable" data-id="{id}" transform="translate({x} {y})" d="{shape}"/>'
            for id, (x, y) in spots.items()
        )
    )
