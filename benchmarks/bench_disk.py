"""The room that a trader's year takes on disk, with its whole replay, and what an old save shrinks to."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import sixfold
from benchmarks.measures import Measure

YEARS = 5
OLD_SAVES = Path(__file__).parents[1] / "tests" / "fixtures" / "format-1"


def year(path, seed):
    """A person takes the regular bot's advice, so that the file is written an answer at a time."""
    with closing(sixfold.start("xd6/free-trader", seed=seed, save=path)) as game:
        while game.result is None:
            game.answer(game.usual_answer())
    return path.stat().st_size / 1000


def upgraded(old, folder):
    copy = Path(shutil.copy(old, folder))
    sixfold.resume(copy).close()
    return copy.stat().st_size


def measure():
    with tempfile.TemporaryDirectory() as folder:
        sizes = [year(Path(folder, f"{seed}.sixfold"), seed) for seed in range(1, YEARS + 1)]
        detail = f"The largest of {YEARS}; the smallest is {min(sizes):.0f}"
        yield Measure("A trader's year on disk", max(sizes), 500, "kB", detail)
        sizes = {old: upgraded(old, folder) for old in OLD_SAVES.glob("*.sixfold")}
        before, after = sum(old.stat().st_size for old in sizes), sum(sizes.values())
        detail = f"The one that shrinks least, of {len(sizes)}; together, {before // 1000} kB become {after // 1000}"
        worst = max(size / old.stat().st_size for old, size in sizes.items())
        yield Measure("A format-1 save once it is opened", worst, 1, "times its old size", detail)
