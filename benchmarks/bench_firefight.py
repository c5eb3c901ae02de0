"""The full-rules firefight, mustering included, played by `sixfold sim`, against the bare loop."""

import json
import resource
import subprocess
import sys
from pathlib import Path

from benchmarks.measures import Measure

GAMES = 100_000
ROUNDS = 5
SIM = Path(sys.executable).with_name("sixfold"), "sim", "marine/firefight", "--seed", "1", "--jobs", "1", "--json"


def run(*command):
    """The processor time of a whole fresh process, and what it printed."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.check_output(command, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, printed


def sim(games):
    seconds, printed = run(*SIM, "-n", str(games))
    assert sum(json.loads(printed)["results"].values()) == games
    return seconds


def bare(games):
    return run(sys.executable, "-c", f"import benchmarks.bare_firefight as bare; bare.seconds_per_fight({games})")[0]


def measure():
    # The fastest runs: a busy moment can double the bare loop's short one, which would flatter us.
    runs = [(sim(GAMES), sim(1), bare(GAMES), bare(1)) for _ in range(ROUNDS)]
    ours, our_start, theirs, their_start = map(min, zip(*runs, strict=True))
    game, loop = (ours - our_start) / GAMES, (theirs - their_start) / GAMES
    yield Measure("Firefight", game / loop, 6, "times the bare loop", f"{game * 1e6:.0f} µs against {loop * 1e6:.1f}")
    detail = f"{GAMES:,} games take {ours:.1f} s, of which starting takes {our_start:.2f}"
    yield Measure("Firefight, start-up included", ours / theirs, None, "times the bare loop", detail)
