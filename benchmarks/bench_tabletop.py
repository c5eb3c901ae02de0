"""The tabletop: a game between bots, and an answer in the browser."""

import tempfile
import time

import httpx

from benchmarks.bench_answers import answer_times
from benchmarks.measures import Measure, percentile_95
from sixfold.files.documents import stock_scenario
from sixfold.lab.simulation import simulate
from tests.server import Server

GAMES, ANSWERS = 200, 200


def measure():
    playable, start = stock_scenario("marine/tabletop"), time.process_time()
    simulate(*playable, games=GAMES, seed=1, jobs=1, bots=["regular"])
    yield Measure(
        "A tabletop game between bots", 1000 * (time.process_time() - start) / GAMES, 30, "ms", f"{GAMES} games"
    )
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        with httpx.Client(base_url=server.url, trust_env=False) as client:
            times = answer_times(client, "marine/tabletop", ANSWERS)
        detail = f"{len(times)} answers; median {sorted(times)[len(times) // 2]:.0f} ms, worst {max(times):.0f}"
        yield Measure("An answer on the tabletop", percentile_95(times), 100, "ms at the 95th percentile", detail)
