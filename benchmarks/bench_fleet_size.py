"""StarMarines: Ships: the slowest answer with ten times the ships, against each bot, in a saved game."""

from benchmarks.slowest_answers import tenfold
from sixfold.files.documents import among, build_scenario

TYPES = ("Battleship", "Heavy Cruiser", "Destroyer", "Frigate")
TURNS = 9  # the fleets meet in about the fifth


def battle(each):
    """So many ships of each type a side, on the largest map."""
    fleet = {"ships": [{"type": type, "count": each} for type in TYPES]}
    sides = [{"name": name, "start": {"rows": "0-39"}, "fleet": fleet} for name in ("blue", "orange")]
    data = {"game": "fleet", "kind": "battle", "map": {"columns": 60, "rows": 40}, "turns": TURNS, "sides": sides}
    return build_scenario(data, among({}))


def measure():
    yield from tenfold(battle(2), battle(20), "80 ships a side and with 8")
