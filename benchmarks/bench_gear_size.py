"""Heavy Gear: the slowest answer in the stock patrol, and with each of its combat groups there ten times."""

from msgspec.structs import replace

from benchmarks.slowest_answers import tenfold
from sixfold.files.documents import stock_scenario

ROUNDS = 4  # the forces meet in the second, and the slowest answers come while most units still stand


def measure():
    patrol = stock_scenario("gear/patrol")
    sides = tuple(replace(side, force=_tenfold(side.force)) for side in patrol.scenario.sides)
    small = replace(patrol.scenario, rounds=ROUNDS)
    large = replace(small, sides=sides, budget=10 * small.budget)
    yield from tenfold(patrol._replace(scenario=small), patrol._replace(scenario=large), "70 Gears a side and with 7")


def _tenfold(force):
    return replace(force, groups=tuple(replace(group, name="") for group in force.groups) * 10)
