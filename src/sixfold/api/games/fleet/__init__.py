"""StarMarines: Ships from Python."""

from sixfold.api.games.fleet.battles import Choice, arrange_battle
from sixfold.api.games.fleet.builder import build, export_fleet, keep_fleet, load_fleet, open_fleet, random_fleet
from sixfold.api.games.fleet.catalogue import look_up
from sixfold.api.games.fleet.printing import printed_battle

__all__ = [
    "Choice",
    "arrange_battle",
    "build",
    "export_fleet",
    "keep_fleet",
    "load_fleet",
    "look_up",
    "open_fleet",
    "printed_battle",
    "random_fleet",
]
