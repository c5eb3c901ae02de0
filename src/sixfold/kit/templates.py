"""Templates that include the games' own: "GAME/x.html" is `x.html` in that plugin's `templates` folder."""

from functools import cache

from jinja2 import BaseLoader, Environment, FunctionLoader, Template

from sixfold.kit.plugin import load_plugin
from sixfold.render import templating


def environment(*loaders: BaseLoader) -> Environment:
    return templating.environment(*loaders, FunctionLoader(_game_template))


@cache
def sheet_template(name: str) -> Template:
    """For a page that stands alone, such as a sheet to print."""
    return environment().get_template(name)


def _game_template(name: str) -> str | None:
    game_id, _, path = name.partition("/")
    if not path:
        return None
    file = load_plugin(game_id).folder("templates") / path
    return file.read_text("utf-8") if file.is_file() else None
