"""Check that fights are fair: `python -m benchmarks.balance [NAME...] [--jobs N]`. Exits 1 if a target is missed.

A check is a module here named `GAME_TOPIC`, with a function `measure(workers)` that yields `Verdict`s.
A NAME is a whole module's, such as `gear_mirrors`, or a game's.
"""

import argparse
import sys
from importlib import import_module
from pathlib import Path

from sixfold.lab.workers import start_workers


def main():
    known = sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*_*.py"))
    parser = argparse.ArgumentParser(prog="make balance", description=f"The checks: {', '.join(known)}.")
    parser.add_argument("names", nargs="*", help="checks or games; all of them by default")
    parser.add_argument("--jobs", type=int, help="processes; one for each core by default")
    given = parser.parse_args()
    chosen = [check for check in known if not given.names or {check, check.partition("_")[0]} & set(given.names)]
    if not chosen:
        parser.error(f"choose from: {', '.join(known)}")
    missed = False
    with start_workers(given.jobs) as workers:
        for check in chosen:
            for verdict in import_module(f"benchmarks.balance.{check}").measure(workers):
                print(verdict, flush=True)
                missed |= not verdict.met
    return missed


if __name__ == "__main__":
    sys.exit(main())
