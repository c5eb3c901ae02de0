"""What benchmarks report, and how they time things."""

import statistics
import time
from typing import NamedTuple


class Measure(NamedTuple):
    name: str
    value: float
    limit: float | None  # the value must stay under this, if it has a target
    unit: str
    detail: str = ""

    @property
    def met(self):
        return self.limit is None or self.value < self.limit

    def __str__(self):
        if self.limit is None:
            return f"     {self.name}: {self.value:.2f} {self.unit} (no target). {self.detail}"
        verdict = "met " if self.met else "MISS"
        return f"{verdict} {self.name}: {self.value:.2f} {self.unit} (target: under {self.limit:g}). {self.detail}"


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def side_by_side(ours, theirs, rounds, typical=statistics.median):
    """Each one's typical result, taking turns so that a busy moment slows both."""
    pairs = [(ours(), theirs()) for _ in range(rounds)]
    return tuple(map(typical, zip(*pairs, strict=True)))


def percentile_95(values):
    return statistics.quantiles(values, n=20)[-1]
