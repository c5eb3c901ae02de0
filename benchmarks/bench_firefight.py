"""The full-rules firefight, mustering included, against the bare loop."""

from benchmarks import bare_firefight
from benchmarks.measures import Measure, seconds, side_by_side
from sixfold import simulate

GAMES = 3000


def measure():
    ours, bare = side_by_side(
        lambda: seconds(lambda: simulate("marine/firefight", GAMES, seed=1, jobs=1)) / GAMES,
        bare_firefight.seconds_per_fight,
        rounds=7,
    )
    yield Measure("Firefight", ours / bare, 6, "times the bare loop", f"{ours * 1e6:.0f} µs against {bare * 1e6:.1f}")
