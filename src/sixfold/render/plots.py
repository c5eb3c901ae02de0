"""Plots that stand alone as SVG files. Text takes the page's colour, and the inks read on light and on dark."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from markupsafe import Markup

from sixfold.render.numbers import percent
from sixfold.render.templating import environment

_INKS = ("#1b8fb5", "#dd6b20", "#8a93a3", "#3c9d55", "#a565d1", "#c99a12", "#d6496b", "#1fa898")
_DASHES = ("", "9 4", "2 4", "12 4 2 4")
_WIDTH, _LEFT, _RIGHT, _PLOT_HEIGHT = 560, 52, 18, 230
_LETTER = 8  # a generous width for one character
_MOST_BARS = 40


class Dot(NamedTuple):
    """A rate at one of the plot's values, by that value's index, with its interval."""

    at: int
    rate: float
    low: float
    high: float


@cache
def _macros() -> Any:
    return environment().get_template("plots.svg.j2").module


def curves(
    title: str, axis: str, values: Sequence[str], series: Mapping[str, Sequence[Dot]], mark: float | None = None
) -> Markup:
    """Rates against evenly spaced values. `mark` rules a line across at that rate."""
    keys, top = _key(list(series))
    levels = _levels(max((dot.high for dots in series.values() for dot in dots), default=1))
    step, highest = (_WIDTH - _LEFT - _RIGHT) / len(values), levels[-1]

    def at(index: int, rate: float) -> tuple[float, float]:
        return round(_LEFT + (index + 0.5) * step, 1), round(top + _PLOT_HEIGHT * (1 - rate / highest), 1)

    lines = [
        {
            "points": [at(dot.at, dot.rate) for dot in dots],
            "band": [at(dot.at, dot.high) for dot in dots] + [at(dot.at, dot.low) for dot in reversed(dots)],
            "tips": [f"{name} at {values[dot.at]}: {percent(dot.rate, 1)}" for dot in dots],
            **key,
        }
        for (name, dots), key in zip(series.items(), keys, strict=True)
    ]
    frame = _frame(title, axis, values, top, levels)
    return Markup(_macros().curves(frame, lines, None if mark is None or mark > highest else at(0, mark)[1]))


def bars(title: str, axis: str, counts: Mapping[int, int], ink: int = 0) -> Markup:
    """The share of games with each number. Many numbers are grouped."""
    low, high, total = min(counts), max(counts), sum(counts.values())
    width = math.ceil((high - low + 1) / _MOST_BARS)
    starts = range(low, high + 1, width)
    shares = [sum(counts.get(start + n, 0) for n in range(width)) / total for start in starts]
    levels, step = _levels(max(shares)), (_WIDTH - _LEFT - _RIGHT) / len(starts)
    frame = _frame(title, axis if width == 1 else f"{axis}, in groups of {width}", list(map(str, starts)), 12, levels)
    shapes = [
        (_LEFT + (n + 0.1) * step, 0.8 * step, _PLOT_HEIGHT * share / levels[-1], f"{start}: {percent(share, 1)}")
        for n, (start, share) in enumerate(zip(starts, shares, strict=True))
    ]
    return Markup(_macros().bars(frame, shapes, _INKS[ink % len(_INKS)]))


def heat_map(
    title: str, axes: Sequence[tuple[str, Sequence[str]]], rates: Mapping[tuple[str, ...], tuple[float, str]]
) -> Markup:
    """The first axis runs across. Each rate comes with words for its tip. An even chance is white."""
    (across_name, across), (down_name, down) = axes
    left, tall = 12 + _LETTER * min(max(map(len, down)), 16), max(min(300 // len(down), 44), 16)
    wide = (_WIDTH - left - _RIGHT) / len(across)
    cells = [
        (left + column * wide, 52 + row * tall, _heat(rate), percent(rate) if wide > 34 else "", f"{x}, {y}: {tip}")
        for column, x in enumerate(across)
        for row, y in enumerate(down)
        if (x, y) in rates
        for rate, tip in [rates[x, y]]
    ]
    bottom = 52 + tall * len(down)
    frame = {"title": title, "axis": across_name, "width": _WIDTH, "bottom": bottom, "levels": [], "left": left}
    frame["ticks"] = _ticks(across, left)
    rows = [(52 + (row + 0.5) * tall + 5, _short(name, 16)) for row, name in enumerate(down)]
    return Markup(_macros().heat_map(frame, cells, (wide, tall), rows, down_name))


def _heat(rate: float) -> str:
    strong, strength = ((74, 170, 210) if rate > 0.5 else (238, 140, 70)), abs(rate - 0.5) * 2
    return "#" + "".join(f"{round(250 + (part - 250) * strength):02x}" for part in strong)


def _key(names: Sequence[str]) -> tuple[list[dict[str, Any]], int]:
    """Each series' ink and place in the key, and where the key ends."""
    keys, x, y = [], _LEFT, 16
    for index, name in enumerate(_short(name, 50) for name in names):
        if x > _LEFT and x + 34 + _LETTER * len(name) > _WIDTH:
            x, y = _LEFT, y + 20
        keys.append({"name": name, "ink": _INKS[index % len(_INKS)], "dash": _DASHES[index % 4], "x": x, "y": y})
        x += 48 + _LETTER * len(name)
    return keys, y + 18


def _levels(highest: float) -> list[float]:
    step = next(step for step in (0.001, 0.0025, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25) if 5 * step >= min(highest, 1))
    return [step * n for n in range(max(math.ceil(highest / step - 1e-9), 1) + 1)]


def _frame(title: str, axis: str, values: Sequence[str], top: int, levels: Sequence[float]) -> dict[str, Any]:
    ruled = [(round(top + _PLOT_HEIGHT * (1 - level / levels[-1]), 1), f"{level * 100:g}%") for level in levels]
    frame = {"title": title, "axis": axis, "width": _WIDTH, "bottom": top + _PLOT_HEIGHT, "left": _LEFT}
    return frame | {"levels": ruled, "ticks": _ticks(values, _LEFT)}


def _ticks(values: Sequence[str], left: int) -> list[tuple[float, str]]:
    step = (_WIDTH - left - _RIGHT) / len(values)
    room = max(int(step / _LETTER), 7)
    every = math.ceil((min(max(map(len, values)), room) * _LETTER + 6) / step) if step < 7 * _LETTER else 1
    return [(round(left + (n + 0.5) * step, 1), _short(value, room)) for n, value in enumerate(values)][::every]


def _short(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
