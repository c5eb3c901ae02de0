"""Heavy Gear: like forces on a symmetric map are even. It looks for a seat's edge, so seats are not swapped."""

from itertools import count

from benchmarks.balance.harness import Match, even, scenario
from sixfold.games.gear.field.generator import Landscape

SIDE = {"force": {"agreed": True, "groups": [{"type": "elite", "units": ["Jaguar"]}]}}


def measure(workers):
    seeds = count(1)
    # An even number of columns is the same turned about, and an odd number the same in a mirror.
    for columns, seed in ((16, 7), (17, 8)):
        for landscape in Landscape:
            plan = {"landscape": landscape.value, "seed": seed, "columns": columns, "rows": 10, "symmetric": True}
            duel = scenario({"game": "gear", "kind": "battle", "map": plan, "sides": [SIDE, SIDE]})
            name = f"West against East, {landscape.value} {seed}"
            yield even(workers, name, Match(((duel, 0),), seed=next(seeds)), 300)
