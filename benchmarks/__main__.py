"""Run every benchmark, or those named: `python -m benchmarks [NAME...]`. Exits 1 if a target is missed.

A benchmark is a module here named `bench_NAME` with a function `measure()` that yields `Measure`s.
"""

import os
import platform
import subprocess
import sys
from importlib import import_module
from pathlib import Path

names = sys.argv[1:] or sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
if len(names) > 1:
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores", flush=True)
    # A process each: caches start cold, and no child inherits the peak memory of an earlier benchmark.
    statuses = [subprocess.call([sys.executable, "-m", "benchmarks", name]) for name in names]
    sys.exit(any(statuses))
missed = False
for measure in import_module(f"benchmarks.bench_{names[0]}").measure():
    print(measure, flush=True)
    missed |= not measure.met
sys.exit(missed)
