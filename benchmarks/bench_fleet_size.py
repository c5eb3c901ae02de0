"""StarMarines: Ships: the slowest answer with ten times the ships, against each bot, in a saved game."""

import tempfile
import time
from contextlib import closing
from pathlib import Path

import sixfold
from benchmarks.measures import Measure
from sixfold.files.documents import among, build_scenario

TYPES = ("Battleship", "Heavy Cruiser", "Destroyer", "Frigate")
TURNS = 9  # the fleets meet in about the fifth


def battle(each):
    """So many ships of each type a side, on the largest map."""
    fleet = {"ships": [{"type": type, "count": each} for type in TYPES]}
    sides = [{"name": name, "start": {"rows": "0-39"}, "fleet": fleet} for name in ("blue", "orange")]
    data = {"game": "fleet", "kind": "battle", "map": {"columns": 60, "rows": 40}, "turns": TURNS, "sides": sides}
    return build_scenario(data, among({}))


def slowest_answer(each, bot, seed=1):
    """Seconds of processor time. The player takes the regular bot's advice, which is not timed."""
    slowest = 0
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(sixfold.start(battle(each), seed=seed, bots=["regular", bot], save=Path(folder) / "a.sixfold")) as game,
    ):
        while game.result is None:
            answer, start = game.usual_answer(), time.process_time()
            game.answer(answer)
            slowest = max(slowest, time.process_time() - start)
    return slowest


def measure():
    for bot in ("regular", "veteran"):
        slowest_answer(2, bot)  # fills the caches that every game shares
        small, large = slowest_answer(2, bot, seed=2), slowest_answer(20, bot, seed=2)
        name = f"The slowest answer against {bot}, with 80 ships a side and with 8"
        yield Measure(name, large / small, 15, "times", f"{large:.2f} s against {small:.3f} s")
