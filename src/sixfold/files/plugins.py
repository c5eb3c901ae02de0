"""Finds the games' plugins, under the entry point group `sixfold.plugins`.

`kit.plugin` says what a plugin is. This stands below it, because the library too asks a game's plugin for help.
"""

from functools import cache
from importlib.metadata import EntryPoints, entry_points


@cache
def _entry_points() -> EntryPoints:
    return entry_points(group="sixfold.plugins")


def plugin_ids() -> list[str]:
    """The games that have a plugin. None is loaded."""
    return sorted(_entry_points().names)


@cache
def installed_plugin(game_id: str) -> object:
    """None for a game that registers none."""
    return _entry_points()[game_id].load()(game_id) if game_id in plugin_ids() else None
