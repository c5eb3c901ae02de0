"""Heavy Gear from Python."""

from sixfold.api.games.gear.builders import (
    build,
    export_design,
    keep_design,
    load_design,
    look_up,
    open_design,
    random_force,
)

__all__ = [
    "build",
    "export_design",
    "keep_design",
    "load_design",
    "look_up",
    "open_design",
    "random_force",
]
