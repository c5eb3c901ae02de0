"""The Jinja environment for pages, SVG and printed sheets. Everything put into a template is escaped."""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any

from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, StrictUndefined

from sixfold.engine.rules.events import counted
from sixfold.engine.view.drawing import Point, bounds
from sixfold.render.counters import side_class
from sixfold.render.numbers import fraction, percent


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict, where Jinja's chain of two is slow to read. So set all globals before loading a template."""
        return {**self.globals, **(d or {})}


def environment(*loaders: BaseLoader) -> Environment:
    env = _Environment(
        loader=ChoiceLoader([*loaders, PackageLoader("sixfold.render")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.filters |= {"percent": percent, "fraction": fraction, "points": points, "bounds": bounds, "counted": counted}
    env.filters |= {"tuple": tuple, "remembered": remembered, "side_class": side_class}
    return env


def remembered(macro: Callable[..., str], results: int = 1024) -> Callable[..., str]:
    """Most of a page is as it was at the last answer, so a macro that reads only its arguments can keep its results."""
    cached = lru_cache(results, typed=True)(macro)

    def call(*arguments: object) -> str:
        try:
            return cached(*arguments)
        except TypeError:  # a game gave a list for a tuple
            return macro(*arguments)

    return call


def points(corners: tuple[Point, ...]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}".replace(".0", "") for x, y in corners)
