"""Sixfold against d20 and icepool."""

import subprocess
import sys

from benchmarks.measures import Measure, side_by_side


def race(ours, theirs, rounds):
    """Each one's typical seconds, and the answers that they gave."""
    answers = {}

    def runner(name):
        def run():
            command = [sys.executable, "-m", "benchmarks.peers", name]
            seconds, answers[name] = subprocess.check_output(command, text=True).split(" ", 1)
            return float(seconds)

        return run

    return *side_by_side(runner(ours), runner(theirs), rounds), answers[ours], answers[theirs]


def measure():
    ours, theirs, our_mean, their_mean = race("our_rolls", "d20_rolls", 3)
    assert abs(float(our_mean) - float(their_mean)) < 0.5
    detail = f"{theirs / ours:.1f} times faster: {ours:.2f} s against {theirs:.2f}"
    yield Measure("10,000 expressions", ours / theirs, 1 / 2, "of d20's time", detail)

    ours, theirs, our_odds, their_odds = race("our_duel", "icepool_duel", 3)
    assert our_odds == their_odds
    detail = f"{theirs / ours:.0f} times faster: {ours:.3f} s against {theirs:.2f}"
    yield Measure("A Gear duel, 277 states", 100 * ours / theirs, 1, "% of icepool's time", detail)

    ours, theirs, our_odds, their_odds = race("our_melee", "icepool_melee", 3)
    assert our_odds == their_odds
    detail = f"{theirs / ours:.0f} times faster: {ours:.3f} s against {theirs:.2f}"
    yield Measure("A Star Marine melee, 36 states", 100 * ours / theirs, None, "% of icepool's time", detail)
