"""All that programs may rely on, a line each. `python -m tests.surface` pins whatever is new, and removes nothing."""

import inspect
from importlib.metadata import entry_points
from pathlib import Path

import typer
from starlette.routing import Mount

import sixfold
from sixfold.api.lab import Balanced
from sixfold.api.playing import Play
from sixfold.cli.main import build_app
from sixfold.dice.expression import Rolled
from sixfold.lab.results import Results
from sixfold.web.app import create_app

PINNED = Path(__file__).parent / "fixtures" / "surface.txt"
GAMES = entry_points(group="sixfold.games").names  # not the registry, to which other tests add a game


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
        yield f"python {name}"
        for place, each in enumerate(inspect.signature(thing).parameters.values() if inspect.isfunction(thing) else ()):
            where = f" at {place}" if each.kind is each.POSITIONAL_OR_KEYWORD else ""
            yield f"python {name}({each.name}{'' if each.default is each.empty else '=...'}){where}"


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
    return {*_python(), *commands, *_routes(create_app().routes), *scenarios}


def pinned():
    return set(PINNED.read_text("utf-8").splitlines()) if PINNED.exists() else set()


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | surface())), "utf-8")
