"""`sixfold sim` with more workers and with more games. Each run is a fresh process, start-up included."""

import os
import subprocess
import sys
import time

from benchmarks.measures import Measure

_LONG_RUN = 22  # seconds on one worker


def run(games, jobs):
    """Seconds, peak memory in the system's own unit, and the output."""
    command = [sys.executable, "-m", "sixfold", "sim", "marine/firefight", f"-n{games}", f"--jobs={jobs}", "--seed=1"]
    start = time.perf_counter()
    with subprocess.Popen([*command, "--json"], stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss, output


def measure():
    each = (run(10_000, 1)[0] - run(1, 1)[0]) / 10_000
    games = 10 * round(_LONG_RUN / each / 10)
    tenth, small, _ = run(games // 10, 1)
    alone, large, counts = run(games, 1)
    shared, _, shared_counts = run(games, 2)
    assert counts == shared_counts
    detail = f"{alone / shared:.2f} times faster: {games:,} games in {shared:.1f} s against {alone:.1f}"
    yield Measure("Two workers", shared / alone, 1 / 1.8, "of one's time", detail)
    yield Measure("Ten times the games", alone / tenth, 11, "times the time", f"{alone:.1f} s against {tenth:.1f}")
    yield Measure("Ten times the games", large / small, 1.05, "times the peak memory", f"{large:,} against {small:,}")
