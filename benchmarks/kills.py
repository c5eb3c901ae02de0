"""Kill a playing process at random moments, and check that its save opens with every acknowledged answer in it.

python -m benchmarks.kills [KILLS]
"""

import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from itertools import count
from pathlib import Path

import sixfold
from sixfold.files.saves import SaveFile


def play_until_killed(scenario: str, folder: Path) -> None:
    """Game after game. Each line printed acknowledges one answer."""
    sixfold.start(scenario, seed=0)  # so that no kill is spent on loading
    print("ready", flush=True)
    for seed in count():
        game = sixfold.start(scenario, seed=seed, save=folder / f"{seed}.sixfold")
        while game.result is None:
            game.answer(game.usual_answer())
            print(seed, flush=True)
        game.close()


def kill_once(scenario: str, delay: float) -> tuple[int, bool]:
    """How many answers were acknowledged, and whether a write was under way. Raises if any answer is lost."""
    with tempfile.TemporaryDirectory() as name:
        command = [sys.executable, "-m", "benchmarks.kills", scenario, name]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[1]) as player:
            assert player.stdout
            assert player.stdout.readline() == "ready\n"
            time.sleep(delay)
            assert player.poll() is None, f"{scenario} stopped by itself"
            player.kill()
            acknowledged = Counter(player.stdout.read().split())
        saves = {path.stem: path for path in Path(name).glob("*.sixfold")}
        mid_write = any(path.suffix != ".sixfold" for path in Path(name).iterdir())
        assert acknowledged.keys() <= saves.keys(), f"a save of {scenario} is missing"
        for seed, path in saves.items():
            _check(scenario, int(seed), path, acknowledged[seed])
    return acknowledged.total(), mid_write


def _check(scenario: str, seed: int, path: Path, acknowledged: int) -> None:
    with closing(sqlite3.connect(path)) as db:
        kept = db.execute("SELECT revision - 1 FROM now").fetchone()[0]
    assert kept - acknowledged in (0, 1), f"{scenario}, seed {seed}: {acknowledged} acknowledged and {kept} kept"
    with SaveFile(path) as save:
        save.check()
    unbroken = sixfold.start(scenario, seed=seed)
    for _ in range(kept):
        unbroken.answer(unbroken.usual_answer())
    with closing(sixfold.resume(path)) as resumed:
        assert resumed.journal == unbroken.journal, f"{scenario}, seed {seed}: the journal differs"
        if resumed.result is None:
            resumed.answer(resumed.usual_answer())


def main(kills: int) -> None:
    by_game: dict[str, list[str]] = {}
    for id in sixfold.scenarios():
        by_game.setdefault(id.partition("/")[0], []).append(id)
    games, rng = list(by_game.values()), random.Random(1)
    results = [kill_once(rng.choice(games[n % len(games)]), rng.uniform(0, 0.4)) for n in range(kills)]
    answers, mid_write = map(sum, zip(*results, strict=True))
    print(f"{kills} kills in {len(games)} games, {mid_write} of them in mid-write.")
    print(f"Every save opened and played on, with all {answers:,} acknowledged answers.")


if __name__ == "__main__":
    if len(sys.argv) == 3:
        play_until_killed(sys.argv[1], Path(sys.argv[2]))
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else 200)
