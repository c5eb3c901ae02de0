"""Heavy Gear's pages. Each module here adds its `ROUTES`, its `LINKS` on the front page, and its `SETUPS`."""

from importlib import import_module
from pkgutil import iter_modules

from sixfold.web.pages import GamePages

_MODULES = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
_MODULES.sort(key=lambda module: not module.__name__.endswith(".front"))

PAGES = GamePages(
    routes=[route for module in _MODULES for route in getattr(module, "ROUTES", ())],
    links=[link for module in _MODULES for link in getattr(module, "LINKS", ())],
    setups={kind: path for module in _MODULES for kind, path in getattr(module, "SETUPS", {}).items()},
)
