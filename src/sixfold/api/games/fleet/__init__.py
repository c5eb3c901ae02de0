"""StarMarines: Ships from Python."""

from sixfold.api.games.fleet.battles import Choice, arrange_battle
from sixfold.api.games.fleet.builder import build, export_design, keep_design, load_design, open_design, random_fleet
from sixfold.api.games.fleet.catalogue import look_up
from sixfold.api.games.fleet.printing import printed_battle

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
