"""Sixfold: a referee for six-sided-dice science-fiction games. The names in `__all__` are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sixfold.inputs.errors import InputError

if TYPE_CHECKING:
    from sixfold.api.dice import odds, roll
    from sixfold.api.lab import balance, rank, settings, simulate, sweep
    from sixfold.api.playing import play, resume, scenarios, start
    from sixfold.api.setting_up import scenario_text, set_up, setup_choices

__all__ = [
    "InputError",
    "balance",
    "odds",
    "play",
    "rank",
    "resume",
    "roll",
    "scenario_text",
    "scenarios",
    "set_up",
    "settings",
    "setup_choices",
    "simulate",
    "start",
    "sweep",
]
_HOMES = {"odds": "dice", "roll": "dice"} | dict.fromkeys(("balance", "rank", "settings", "simulate", "sweep"), "lab")
_HOMES |= dict.fromkeys(("scenario_text", "set_up", "setup_choices"), "setting_up")


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that a command pays only for what it needs.
    if name in __all__:
        return getattr(import_module(f"sixfold.api.{_HOMES.get(name, 'playing')}"), name)
    if name.isalnum():
        from sixfold.kit.plugin import load_plugin

        if game_api := load_plugin(name).api():
            return game_api
    raise AttributeError(f"module 'sixfold' has no attribute {name!r}")
