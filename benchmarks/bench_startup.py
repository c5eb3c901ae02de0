"""`sixfold roll 2d6` against importing typer and rich and nothing else."""

import subprocess
import sys
from pathlib import Path

from benchmarks.measures import Measure, seconds, side_by_side


def timed(*command):
    return lambda: seconds(lambda: subprocess.run(command, check=True, capture_output=True))


def measure():
    sixfold = Path(sys.executable).with_name("sixfold")
    ours, floor = side_by_side(timed(sixfold, "roll", "2d6"), timed(sys.executable, "-c", "import typer, rich"), 21)
    detail = f"{ours * 1e3:.0f} ms against {floor * 1e3:.0f}"
    yield Measure("sixfold roll 2d6", ours / floor, 2, "times importing typer and rich", detail)
