"""The Jinja environment for pages, SVG and printed sheets. Everything put into a template is escaped."""

from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, StrictUndefined

from sixfold.engine.rules.events import counted
from sixfold.engine.view.drawing import Point, bounds
from sixfold.render.numbers import fraction, percent


def environment(*loaders: BaseLoader) -> Environment:
    env = Environment(
        loader=ChoiceLoader([*loaders, PackageLoader("sixfold.render")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.filters |= {"percent": percent, "fraction": fraction, "points": _points, "bounds": bounds, "counted": counted}
    return env


def _points(points: tuple[Point, ...]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}".replace(".0", "") for x, y in points)
