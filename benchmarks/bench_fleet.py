"""StarMarines: Ships: the bot's strength, the fairness and speed of each scenario, and an answer in the browser."""

import tempfile
import time

import httpx

import sixfold
from benchmarks.bench_answers import answer_times
from benchmarks.measures import Measure, percentile_95
from tests.server import Server

GAMES, ANSWERS = 200, 200
SCENARIOS = [scenario for scenario in sixfold.scenarios() if scenario.startswith("fleet/")]


def against_random():
    won = lost = 0
    for bots in (["regular", "random"], ["random", "regular"]):
        results = list(sixfold.simulate("fleet/action", GAMES // 2, seed=1, jobs=None, bots=bots).results.values())
        won, lost = won + results[bots.index("regular")], lost + results[bots.index("random")]
    name = "Decided fleet actions that regular loses to random"
    yield Measure(name, 100 * lost / (won + lost), 10, "%", f"{won} to {lost}")


def fairness():
    for scenario in SCENARIOS:
        run = sixfold.simulate(scenario, 2 * GAMES, seed=1, jobs=None)
        first = 100 * next(iter(run.results.values())) / run.games
        yield Measure(f"The first side's wins in {scenario}", abs(first - 50), 15, "points from 50%", str(run.results))


def speed():
    for scenario in SCENARIOS:
        times = []
        for seed in range(20):
            start = time.process_time()
            sixfold.simulate(scenario, 1, seed=seed, jobs=1)
            times.append(time.process_time() - start)
        yield Measure(f"{scenario} between bots", max(times), 1, "s at worst", f"median {sorted(times)[10]:.3f} s")


def answers():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for scenario in SCENARIOS:
            with httpx.Client(base_url=server.url, trust_env=False) as client:
                times = answer_times(client, scenario, ANSWERS)
            detail = f"{len(times)} answers; median {sorted(times)[len(times) // 2]:.0f} ms, worst {max(times):.0f}"
            yield Measure(f"An answer in {scenario}", percentile_95(times), 100, "ms at the 95th percentile", detail)


def measure():
    for part in (against_random, fairness, speed, answers):
        yield from part()
