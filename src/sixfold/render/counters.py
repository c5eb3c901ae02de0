"""Counters as SVG. An answer may draw a hundred, which a template does four times as slowly. Escape all text."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

from sixfold.engine.rules.previews import Prospect
from sixfold.engine.view.drawing import Counter, Stance
from sixfold.render.numbers import percent

# Sides differ in shape as well as in colour.
_FACES = (
    '<rect class="face" x="-50" y="-50" width="100" height="100" rx="13"/>',
    '<path class="face" d="M-26-50H26L50-26V26L26 50H-26L-50 26V-26Z"/>',
)
_CROSS = '<path class="cross" d="M-36-36L36 36M36-36L-36 36"/>'
_POINTER_AND_HALO = (
    '<path class="pointer" d="M0-92L24-60H-24Z"/><rect class="halo" x="-59" y="-59" width="118" height="118" rx="20"/>'
)


def side_class(side: int | None) -> str:
    return "side-none" if side is None else f"side-{side % 4}"


@lru_cache(maxsize=1024)
def pill(text: str, size: int, kind: str) -> Markup:
    """A few words on a rounded plate."""
    half = len(text) * size * 0.33 + size * 0.45
    plate = f'x="{-half:.0f}" y="{-size * 0.72:g}" width="{2 * half:.0f}" height="{size * 1.44:g}" rx="{size * 0.3:g}"'
    words = f'<text y="{size * 0.36:g}" font-size="{size}">{escape(text)}</text>'
    return Markup(f'<g class="pill {kind}"><rect {plate}/>{words}</g>')


def body(counter: Counter, facing: float | None, hexed: bool) -> Markup:
    """A counter without its words, about the origin."""
    wedge = "M0-84L30-42H-30Z" if hexed else "M0-76L20-46H-20Z"
    pointing = "" if facing is None else f'<path class="facing" transform="rotate({facing})" d="{wedge}"/>'
    glyph = f'<path class="glyph" transform="translate(-41 -42) scale(.82)" d="{escape(counter.glyph)}"/>'
    cross = _CROSS if counter.stance == Stance.DESTROYED else ""
    return Markup(f'<g class="body">{pointing}{_FACES[(counter.side or 0) % 2]}{glyph}{cross}</g>')


@lru_cache(maxsize=2048)
def counter_svg(counter: Counter, gridded: bool, hexed: bool, pickable: bool, subject: bool, covered: bool) -> str:
    """It is cached, because most counters do not change from one board to the next."""
    states = f"{side_class(counter.side)} {counter.stance}{' pickable' * pickable}{' subject' * subject}"
    return (
        f'<g class="counter {states}" data-id="{escape(counter.id)}" transform="{_placed(counter)}">'
        f"<title>{escape(counter.note or counter.name)}</title>"
        f"{_POINTER_AND_HALO}{body(counter, counter.facing, hexed)}"
        f"{_pills(counter, gridded or hexed, hexed, covered)}{_words(counter, gridded or hexed, hexed)}</g>"
    )


def figures(prospects: Iterable[tuple[Counter, Prospect]]) -> Markup:
    """One figure on each enemy: the best chance of harming it, or in a word why there is none."""
    drawn = []
    for counter, prospect in prospects:
        if (chance := prospect.ours.chance) is not None:
            kind, plate = "figure shot", pill(percent(chance), 20, "chance")
        elif prospect.ours.brief:
            kind, plate = "figure", pill(prospect.ours.brief, 17, "reason")
        else:
            continue
        on_counter = f'data-for="{escape(counter.id)}" transform="{_placed(counter)}"'
        drawn.append(f'<g class="{kind}" {on_counter}>{_at("0 41", plate)}</g>')
    return Markup("".join(drawn))


def _pills(counter: Counter, fitted: bool, hexed: bool, covered: bool) -> str:
    """A `fitted` counter must stay inside its square or hex."""
    drawn = ""
    if counter.value:
        corner = "46 -52" if hexed else "36 -40" if fitted else "42 -42" if counter.name else "40 40"
        drawn += _at(corner, pill(counter.value, 24 if fitted else 26 if counter.name else 30, "value"))
    if counter.badge:
        corner = "-46 -54" if hexed else "-36 -38" if fitted else "-22 -50"
        drawn += _at(corner, pill(counter.badge, 22 if fitted else 17, "badge"))
    if counter.status:
        size = round(min(19, 170 / len(counter.status)))
        drawn += _at("0 36", pill(counter.status, size, "status covered" if covered else "status"))
    return drawn


def _words(counter: Counter, fitted: bool, hexed: bool) -> str:
    y, largest, room = (76, 25, 190 if hexed else 155) if fitted else (81, 23, 215)
    name = _text("name", counter.name, y, largest, room)
    return name if hexed else name + _text("caption", counter.caption, 104, 18, 235)


def _text(kind: str, text: str, y: int, largest: int, room: int) -> str:
    if not text:
        return ""
    return f'<text class="{kind}" y="{y}" font-size="{round(min(largest, room / len(text)), 1)}">{escape(text)}</text>'


def _placed(counter: Counter) -> str:
    return f"translate({counter.at[0]} {counter.at[1]}) scale({counter.size / 100})"


def _at(offset: str, part: str) -> str:
    return f'<g transform="translate({offset})">{part}</g>'
