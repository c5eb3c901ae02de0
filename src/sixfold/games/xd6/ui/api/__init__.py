"""The XD6 workshop from Python."""

from sixfold.games.xd6.ui.api.builders import (
    build,
    export_design,
    keep_design,
    load_design,
    open_design,
    random_character,
    sample,
    throw_for_loss,
)
from sixfold.games.xd6.ui.api.campaigns import campaign
from sixfold.games.xd6.ui.api.catalogues import look_up
from sixfold.games.xd6.ui.api.exports import export_sheet, foundry_table, tables
from sixfold.games.xd6.ui.api.generators import generate, keep_sheet, open_sheet, reach, route, sector
from sixfold.games.xd6.ui.api.ship_odds import ship_attack_odds
from sixfold.games.xd6.ui.api.throws import throw_odds

__all__ = [
    "build",
    "campaign",
    "export_design",
    "export_sheet",
    "foundry_table",
    "generate",
    "keep_design",
    "keep_sheet",
    "load_design",
    "look_up",
    "open_design",
    "open_sheet",
    "random_character",
    "reach",
    "route",
    "sample",
    "sector",
    "ship_attack_odds",
    "tables",
    "throw_for_loss",
    "throw_odds",
]
