"""StarMarines: Ships from Python."""

from sixfold.games.fleet.ui.api.battles import Choice, arrange_battle
from sixfold.games.fleet.ui.api.builder import build, export_design, keep_design, load_design, open_design, random_fleet
from sixfold.games.fleet.ui.api.catalogue import look_up
from sixfold.games.fleet.ui.api.printing import printed_battle

__all__ = [
    "Choice",
    "arrange_battle",
    "build",
    "export_design",
    "keep_design",
    "load_design",
    "look_up",
    "open_design",
    "printed_battle",
    "random_fleet",
]
