"""Find the installed games. They register under the entry point group `sixfold.games`."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib.metadata import entry_points
from typing import Any

import msgspec

from sixfold.engine.rules.game import Game
from sixfold.engine.rules.rulebook import Overrides
from sixfold.inputs.names import find_key

GameType = type[Game[Any, Any]]


@cache
def _loaders() -> dict[str, Callable[[], GameType]]:
    return {point.name: point.load for point in entry_points(group="sixfold.games")}


def register(game: GameType) -> None:
    """Add a game that is not installed as a package."""
    _loaders()[game.id] = lambda: game


def game_ids() -> list[str]:
    return list(_loaders())


def game_type(name: str) -> GameType:
    return _loaders()[find_key("game", name, _loaders())]()


def load_game(name: str, overrides: Overrides | None = None) -> Game[Any, Any]:
    return _instance(name, msgspec.json.encode(overrides or {}))


@lru_cache(maxsize=16)
def _instance(name: str, overrides: bytes) -> Game[Any, Any]:
    return game_type(name)(msgspec.json.decode(overrides))


def shelved_ids() -> list[str]:
    """In the order they are offered. This loads every game."""
    return sorted(game_ids(), key=lambda id: game_type(id).shelf)
