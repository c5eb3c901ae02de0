"""Play every built-in scenario many times, with regular bots and with random ones. Exits 1 on any error."""

import sys
from itertools import product
from math import ceil

import sixfold
from sixfold.files.documents import among, build_scenario
from sixfold.lab.simulation import simulate
from tests.games.fleet.random_battles import random_battle

GAMES = 1000
TIMES_AS_MANY = {"marine/boarding": 10, "gear/patrol": 0.1, "gear/combined-arms": 0.1}


def sea_battles(count):
    """Random legal fleets of every race, between two regular bots or with a random one on either side."""
    failures, pairings = [], (["regular"], ["regular", "random"], ["random", "regular"])
    for seed in range(count):
        failures += simulate(*random_battle(seed), games=1, seed=seed, jobs=1, bots=pairings[seed % 3]).failures
    print(f"Random fleets: {count:,} battles, {len(failures)} errors", *failures[:5], flush=True)
    return len(failures)


def gear_battles(count):
    """Random legal forces on generated maps, for each pair of bots: by day and night, and with simplified damage."""
    failures = []
    for number, bots in enumerate(product(("regular", "random"), repeat=2)):
        terms = {"budget": 4000 - 700 * number, "night": number == 1, "simplified_damage": number == 2}
        playable = build_scenario({"game": "gear", "kind": "battle", **terms}, among({}))
        failures += simulate(*playable, games=-(-count // 4), seed=number, jobs=None, bots=bots).failures
    print(f"Random Gear forces: {count:,} battles, {len(failures)} errors", *failures[:5], flush=True)
    return len(failures)


if __name__ == "__main__":
    games, errors = int(sys.argv[1]) if len(sys.argv) > 1 else GAMES, 0
    for scenario in sixfold.scenarios():
        for bot in ("regular", "random"):
            run = sixfold.simulate(
                scenario, ceil(games * TIMES_AS_MANY.get(scenario, 1)), seed=1, jobs=None, bots=[bot]
            )
            print(
                f"{scenario}, {bot}: {run.games:,} games, {run.errors} errors, {run.results}", *run.failures, flush=True
            )
            errors += run.errors
    errors += sea_battles(games)
    errors += gear_battles(games)
    sys.exit(errors > 0)
