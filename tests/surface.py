"""All that programs may rely on, a line each. `python -m tests.surface` pins whatever is new, and removes nothing.

A new field or method of something that the API returns is no promise until `--returns` pins it.
"""

import inspect
import sys
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

import typer
from starlette.routing import Mount

import sixfold
from sixfold.api.lab import Balanced
from sixfold.api.playing import Play
from sixfold.cli.main import build_app
from sixfold.dice.expression import Rolled
from sixfold.engine.registry import game_ids
from sixfold.lab.results import Results
from sixfold.web.app import create_app
from tests.returned import returned_things

PINNED = Path(__file__).parent / "fixtures" / "surface.txt"
GAMES = entry_points(group="sixfold.games").names  # not the registry, to which other tests add a game
# What the manual has told programs to import by its full path. None stands for all of a module's `__all__`.
NAMED_MODULES = {
    "sixfold.api.games.fleet": None,
    "sixfold.api.games.gear": None,
    "sixfold.api.games.marine": None,
    "sixfold.api.games.xd6": None,
    "sixfold.files.library": ["Library", "Work"],
    "sixfold.games.xd6.generators.form": ["Form"],
    "sixfold.games.xd6.generators.worlds": ["roll_world"],
}


def public_names():
    modules = {"sixfold": sixfold} | {f"sixfold.{game}": getattr(sixfold, game) for game in GAMES}
    return {f"{prefix}.{name}": getattr(module, name) for prefix, module in modules.items() for name in module.__all__}


def _python():
    members = {
        f"{kind.__name__}.{name}": getattr(kind, name)
        for kind in (Play, Results, Balanced, Rolled)
        for name in vars(kind)
        if not name.startswith("_")
    }
    for name, thing in (public_names() | members).items():
        yield from _with_parameters(f"python {name}", thing)


def _with_parameters(line, thing):
    yield line
    has_parameters = inspect.isfunction(thing) or inspect.ismethod(thing)
    for place, each in enumerate(inspect.signature(thing).parameters.values() if has_parameters else ()):
        where = f" at {place}" if each.kind is each.POSITIONAL_OR_KEYWORD else ""
        yield f"{line}({each.name}{'' if each.default is each.empty else '=...'}){where}"


def _imports():
    for path, names in NAMED_MODULES.items():
        module = import_module(path)
        for name in names or module.__all__:
            # The parameters of a game's functions are pinned under `sixfold.GAME`.
            yield from _with_parameters(f"import {path}.{name}", getattr(module, name) if names else None)


def returned():
    return set(_members_of_results())


def _members_of_results():
    for call, thing in returned_things().items():
        if isinstance(thing, dict):
            yield from (f"returns {call}[{key}]" for key in thing)
            continue
        yield from (f"returns {call}.{name} at {place}" for place, name in enumerate(getattr(thing, "_fields", ())))
        for name in dir(thing):
            if not name.startswith("_") and not (isinstance(thing, tuple) and name in dir(tuple)):
                yield from _with_parameters(f"returns {call}.{name}", getattr(type(thing), name, None))


def _commands(command, path):
    yield f"command {path}"
    for place, parameter in enumerate(command.params):
        for word in (*parameter.opts, *parameter.secondary_opts):
            yield f"command {path} {word if word.startswith('-') else f'<{place}>'}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{path} {name}")


def _routes(routes, prefix=""):
    for route in routes:
        if isinstance(route, Mount):
            yield from _routes(route.routes, prefix + route.path)
        else:
            yield from (f"route {method} {prefix}{route.path}" for method in route.methods - {"HEAD"})


def surface():
    scenarios = (f"scenario {id}" for id in sixfold.scenarios() if id.partition("/")[0] in GAMES)
    commands = _commands(typer.main.get_command(build_app()), "sixfold")
    added_by_tests = {f"/{game}" for game in game_ids()} - {f"/{game}" for game in GAMES}
    routes = _routes(route for route in create_app().routes if route.path not in added_by_tests)
    return {*_python(), *_imports(), *commands, *routes, *scenarios}


def pinned():
    return set(PINNED.read_text("utf-8").splitlines()) if PINNED.exists() else set()


if __name__ == "__main__":
    offered = surface() | (returned() if "--returns" in sys.argv else set())
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | offered)), "utf-8")
