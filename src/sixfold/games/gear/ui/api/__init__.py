"""Heavy Gear from Python."""

from sixfold.games.gear.ui.api.builders import (
    build,
    export_design,
    keep_design,
    load_design,
    open_design,
    random_force,
)
from sixfold.games.gear.ui.api.catalogues import look_up
from sixfold.games.gear.ui.api.maps import export_map, generate_map, keep_map, load_map, paint_map
from sixfold.games.gear.ui.api.odds import attack_odds, duel_odds

__all__ = [
    "attack_odds",
    "build",
    "duel_odds",
    "export_design",
    "export_map",
    "generate_map",
    "keep_design",
    "keep_map",
    "load_design",
    "load_map",
    "look_up",
    "open_design",
    "paint_map",
    "random_force",
]
