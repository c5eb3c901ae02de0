"""Kill a playing process at random moments, and check that its save opens with every acknowledged answer in it.

A migration and a restore are killed too, and must then finish with nothing lost.

python -m benchmarks.kills [KILLS]
"""

import os
import random
import shutil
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
from sixfold.files.backup import back_up
from sixfold.files.library import Library
from sixfold.files.restore import restore_backup
from sixfold.files.saves import SaveFile, list_saves

RELEASED = Path(__file__).parents[1] / "tests" / "fixtures" / "format-1"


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


def _killed_in(task: str, folder: Path, delay: float) -> bool:
    """Whether the kill came before the task had finished."""
    command = [sys.executable, "-m", "benchmarks.kills", task, str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[1]) as worker:
        assert worker.stdout
        assert worker.stdout.readline() == "ready\n"
        time.sleep(delay)
        worker.kill()
        return not worker.stdout.read()


def migrate(folder: Path) -> list[list[str]]:
    journals = []
    for path in sorted(folder.glob("*.sixfold")):
        with closing(sixfold.resume(path)) as game:
            journals.append(game.journal)
    return journals


def restore(folder: Path) -> dict[str, object]:
    os.environ["SIXFOLD_HOME"] = str(home := folder / "home")
    with (folder / "backup.zip").open("rb") as archive:
        restore_backup("backup.zip", archive)
    names = sorted(str(path.relative_to(home)) for path in home.rglob("[!.]*") if path.is_file())
    return {"files": names, "items": Library().items(), "games": [summary for _, summary in list_saves()]}


def kill_a_task(task: str, rng: random.Random, kills: int) -> int:
    """How many kills came in mid-task. Raises if running it again ends differently from an unbroken run."""
    with tempfile.TemporaryDirectory() as name:
        (start := Path(name, "start")).mkdir()
        if task == "migrate":
            for save in ("xd6-free-trader", "marine-boarding", "fleet-submarine-hunt"):
                shutil.copy(RELEASED / f"{save}.sixfold", start)
        else:
            os.environ["SIXFOLD_HOME"] = str(shutil.copytree(RELEASED / "home", Path(name, "old home")))
            back_up(start / "backup.zip")
        _load_everything()
        began = time.perf_counter()
        unbroken = TASKS[task](shutil.copytree(start, Path(name, "unbroken")))
        lasts, cut_short = time.perf_counter() - began, 0
        for number in range(kills):
            folder = shutil.copytree(start, Path(name, str(number)))
            cut_short += _killed_in(task, folder, rng.uniform(0, lasts))
            assert TASKS[task](folder) == unbroken, f"{task}: kill {number} lost something"
    return cut_short


def _load_everything() -> None:
    sixfold.scenarios()


TASKS = {"migrate": migrate, "restore": restore}


def main(kills: int) -> None:
    by_game: dict[str, list[str]] = {}
    for id in sixfold.scenarios():
        by_game.setdefault(id.partition("/")[0], []).append(id)
    games, rng = list(by_game.values()), random.Random(1)
    results = [kill_once(rng.choice(games[n % len(games)]), rng.uniform(0, 0.4)) for n in range(kills)]
    answers, mid_write = map(sum, zip(*results, strict=True))
    print(f"{kills} kills in {len(games)} games, {mid_write} of them in mid-write.")
    print(f"Every save opened and played on, with all {answers:,} acknowledged answers.")
    for task in TASKS:
        cut_short = kill_a_task(task, rng, tries := max(kills // 10, 1))
        print(f"{tries} kills of `{task}`, {cut_short} of them before it had finished. Each then ended as if unbroken.")


if __name__ == "__main__":
    if len(sys.argv) == 3 and sys.argv[1] in TASKS:
        _load_everything()
        print("ready", flush=True)
        TASKS[sys.argv[1]](Path(sys.argv[2]))
        print("done", flush=True)
    elif len(sys.argv) == 3:
        play_until_killed(sys.argv[1], Path(sys.argv[2]))
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else 200)
