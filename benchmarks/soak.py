"""Play every built-in scenario many times, with regular bots and with random ones. Exits 1 on any error."""

import sys

import sixfold

MOST_GAMES = {"xd6/free-trader": 1000}  # each is a year of trading

if __name__ == "__main__":
    games, errors = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000, 0
    for scenario in sixfold.scenarios():
        for bot in ("regular", "random"):
            run = sixfold.simulate(scenario, min(games, MOST_GAMES.get(scenario, games)), seed=1, jobs=None, bots=[bot])
            print(
                f"{scenario}, {bot}: {run.games:,} games, {run.errors} errors, {run.results}", *run.failures, flush=True
            )
            errors += run.errors
    sys.exit(errors > 0)
