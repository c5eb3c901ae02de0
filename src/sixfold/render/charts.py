"""Charts as SVG, coloured by the page's style sheet."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from jinja2 import Template
from markupsafe import Markup

from sixfold.render.templating import environment

_WIDTH, _HEIGHT = 640, 280
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 24, 26, 30
_DIGIT = 9  # the width of one in an axis label
_SPARKS = "▁▂▃▄▅▆▇█"


class Note(NamedTuple):
    """A label at a point of the line, or on an axis."""

    x: float
    text: str
    y: float = 0


@cache
def _template() -> Template:
    return environment().get_template("line-chart.svg.j2")


def line_chart(
    title: str, points: Sequence[tuple[float, float]], ticks: Sequence[Note], notes: Sequence[Note]
) -> Markup:
    """One line, on a scale that always shows zero."""
    xs, ys = [x for x, _ in points], [y for _, y in points]
    low, high = min(0, *ys), max(1, *ys)
    step = _round_step((high - low) / 4)
    levels: list[int] = [step * index for index in range(math.floor(low / step), math.ceil(high / step) + 1)]

    left = max(_LEFT, 14 + _DIGIT * max(len(f"{level:,}") for level in levels))

    def across(x: float) -> float:
        return round(left + (x - xs[0]) / max(xs[-1] - xs[0], 1) * (_WIDTH - left - _RIGHT), 1)

    def up(y: float) -> float:
        return round(_HEIGHT - _BOTTOM - (y - levels[0]) / (levels[-1] - levels[0]) * (_HEIGHT - _TOP - _BOTTOM), 1)

    marks: list[tuple[float, float, str]] = []
    for note in reversed(notes):  # where labels would overlap the latest is kept, and the others have only their dots
        x, y = across(note.x), up(note.y)
        covered = any(
            text and abs(x - at) < _DIGIT * (len(text) + len(note.text) + 1) / 2 and abs(y - height) < 2 * _DIGIT
            for at, height, text in marks
        )
        marks.insert(0, (x, y, "" if covered else note.text))

    return Markup(
        _template().render(
            title=title,
            size=(_WIDTH, _HEIGHT),
            span=(left, _WIDTH - _RIGHT),
            line=[(across(x), up(y)) for x, y in points],
            levels=[(up(level), f"{level:,}") for level in levels],
            ticks=[(across(tick.x), tick.text) for tick in ticks[:: math.ceil(len(ticks) / 8) or 1]],
            notes=marks,
        )
    )


def sparkline(values: Sequence[float], width: int) -> str:
    """The same line for a terminal, in at most `width` characters."""
    shown, high = values[:: math.ceil(len(values) / width)], max(1, *values)
    return "".join(_SPARKS[max(round(value / high * (len(_SPARKS) - 1)), 0)] for value in shown)


def _round_step(rough: float) -> int:
    power = 10 ** max(math.floor(math.log10(rough)), 0)
    return int(next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough))
