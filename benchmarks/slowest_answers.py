"""The slowest answer in a saved battle with ten times the units, against each bot. Both hex games measure it."""

import tempfile
import time
from contextlib import closing
from pathlib import Path

import sixfold
from benchmarks.measures import Measure


def slowest_answer(battle, bot, seed):
    """Seconds of processor time. The player takes the regular bot's advice, which is not timed."""
    slowest = 0
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(sixfold.start(battle, seed=seed, bots=["regular", bot], save=Path(folder) / "a.sixfold")) as game,
    ):
        while game.result is None:
            answer, start = game.usual_answer(), time.process_time()
            game.answer(answer)
            slowest = max(slowest, time.process_time() - start)
    return slowest


def tenfold(small_battle, large_battle, sizes):
    for bot in ("regular", "veteran"):
        slowest_answer(small_battle, bot, 1)  # fills the caches that every game shares
        small, large = slowest_answer(small_battle, bot, 2), slowest_answer(large_battle, bot, 2)
        name = f"The slowest answer against {bot}, with {sizes}"
        yield Measure(name, large / small, 15, "times", f"{large:.2f} s against {small:.3f} s")
