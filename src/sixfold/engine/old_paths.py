"""Games written for the first release import `sixfold.engine.prompts` and the like. This keeps those paths working."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_MOVED_TO = {
    "rules": ("bots", "designs", "events", "game", "parts", "prompts", "referee", "rulebook", "scenes", "tables"),
    "referees": ("exact", "scripted", "seeded", "silent", "solitary"),
    "rulings": ("levers",),
    "view": ("drawing",),
}
_NEW_PATHS = {
    f"sixfold.engine.{name}": f"sixfold.engine.{folder}.{name}" for folder, names in _MOVED_TO.items() for name in names
}


class _Importer:
    """Gives an old path the very module at the new one, and only when it is asked for."""

    def find_spec(self: Any, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in _NEW_PATHS else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(_NEW_PATHS[module.__name__])


def install() -> None:
    sys.meta_path.append(_Importer())
