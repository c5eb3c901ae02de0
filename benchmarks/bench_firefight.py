"""The full-rules firefight, mustering included, against the bare loop."""

from benchmarks.bench_peers import race
from benchmarks.measures import Measure
from benchmarks.peers import FIREFIGHTS


def measure():
    # The fastest runs: a busy moment can double the bare loop's short one, which would flatter us.
    ours, bare, played, _ = race("our_firefights", "bare_firefights", rounds=9, typical=min)
    assert int(played) == FIREFIGHTS
    detail = f"{ours / FIREFIGHTS * 1e6:.0f} µs against {bare / FIREFIGHTS * 1e6:.1f}"
    yield Measure("Firefight", ours / bare, 6, "times the bare loop", detail)
