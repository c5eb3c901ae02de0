"""The peak memory of `play --auto`, which keeps a whole replay, against `sim -n 1`, in two very large battles."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import tomli_w

from benchmarks.measures import Measure

SHIPS = {"ships": [{"type": type, "count": 20} for type in ("Battleship", "Heavy Cruiser", "Destroyer", "Frigate")]}
GEARS = {"agreed": True, "groups": [{"units": ["Hunter"] * 6}] * 40}
BATTLES = {
    "80 ships": {
        "game": "fleet",
        "map": {"columns": 60, "rows": 40},
        "sides": [{"name": name, "start": {"rows": "0-39"}, "fleet": SHIPS} for name in ("blue", "orange")],
    },
    "240 Gears": {
        "game": "gear",
        "budget": 200_000,
        "map": {"columns": 99, "rows": 99, "seed": 1},
        "sides": [{"name": name, "force": GEARS} for name in ("North", "South")],
    },
}


def started(folder, *arguments):
    command = [sys.executable, "-m", "sixfold", *map(str, arguments), "--seed", "1"]
    return subprocess.Popen(command, env=os.environ | {"SIXFOLD_HOME": folder}, stdout=subprocess.DEVNULL)


def usage(process):
    """Its peak memory in MB, and its seconds of processor time."""
    _, process.returncode, used = os.wait4(process.pid, 0)
    assert process.returncode == 0
    return used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), used.ru_utime + used.ru_stime


def measure():
    with tempfile.TemporaryDirectory() as folder:
        for name, battle in BATTLES.items():
            (file := Path(folder, "battle.toml")).write_text(tomli_w.dumps(battle | {"kind": "battle"}))
            both = started(folder, "play", file, "--auto"), started(folder, "sim", file, "-n", 1)
            (played, play_time), (simulated, sim_time) = map(usage, both)
            detail = f"{played:.0f} MB against {simulated:.0f}; {play_time:.0f} s against {sim_time:.0f}"
            yield Measure(f"The memory of playing {name} a side", played / simulated, 2, "times a simulation's", detail)
