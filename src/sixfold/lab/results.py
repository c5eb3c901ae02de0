"""What a run of games came to. Runs add up, so any split of the same games gives the same results."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from sixfold.engine.rules.scenes import DRAW
from sixfold.lab.credits import Credits

EXAMPLES_KEPT = 5
ENOUGH_TO_COMPARE = 10  # games; fewer may well go alike by chance
_Z_95 = 1.959963984540054


class Failure(NamedTuple):
    seed: int
    error: str


class Share(NamedTuple):
    """A count of games, out of a total."""

    won: int
    of: int

    @property
    def rate(self) -> float:
        return self.won / max(self.of, 1)

    def interval(self, z: float = _Z_95) -> tuple[float, float]:
        """The Wilson score interval, by default at 95%."""
        if not self.of:
            return 0.0, 1.0
        rate, spread = self.rate, z**2 / self.of
        middle, half = rate + spread / 2, math.sqrt(rate * (1 - rate) * spread + spread**2 / 4)
        low, high = (middle - half) / (1 + spread), (middle + half) / (1 + spread)
        return low if self.won else 0.0, high if self.won < self.of else 1.0


class Results(Struct, frozen=True):
    """`results` counts each ending; with `errors` and `timeouts` they add up to `games`."""

    games: int
    errors: int
    results: dict[str, int]
    seed: int
    failures: list[Failure] = []  # the first few errors and time-outs
    timeouts: int = 0
    rounds: dict[int, int] = {}  # how many finished games had each length
    losses: dict[str, dict[int, int]] = {}  # by side, how many finished games had each number of losses
    examples: dict[str, list[int]] = {}  # the seeds of the first few games with each ending
    bot_faults: int = 0  # decisions at which a user's own bot failed, and the standard move was made
    credits: Credits = field(default_factory=Credits)  # kills and losses, by unit and weapon

    def share(self, result: str, decided: bool = False) -> Share:
        """A result's share of the finished games, or with `decided` of those that were not draws."""
        drawn = self.results.get(DRAW, 0) if decided and result != DRAW else 0
        return Share(self.results[result], sum(self.results.values()) - drawn)

    def rate(self, result: str) -> float:
        return self.share(result).rate

    def interval(self, result: str) -> tuple[float, float]:
        """The 95% Wilson score interval of a result's rate."""
        return self.share(result).interval()

    def __add__(self, later: "Results") -> "Results":
        return Results(
            games=self.games + later.games,
            errors=self.errors + later.errors,
            results={name: count + later.results[name] for name, count in self.results.items()},
            seed=self.seed,
            failures=(self.failures + later.failures)[:EXAMPLES_KEPT],
            timeouts=self.timeouts + later.timeouts,
            rounds=_merged(self.rounds, later.rounds),
            losses={side: _merged(counts, later.losses[side]) for side, counts in self.losses.items()},
            examples={name: (seeds + later.examples[name])[:EXAMPLES_KEPT] for name, seeds in self.examples.items()},
            bot_faults=self.bot_faults + later.bot_faults,
            credits=self.credits + later.credits,
        )


def same_games(first: Results, second: Results) -> bool:
    """Whether two runs went alike, whatever their units and weapons were called."""
    return first.games >= ENOUGH_TO_COMPARE and replace(first, credits=second.credits) == second


def mean(counts: Mapping[int, int]) -> float:
    return sum(value * count for value, count in counts.items()) / max(sum(counts.values()), 1)


def _merged(first: Mapping[int, int], second: Mapping[int, int]) -> dict[int, int]:
    return dict(sorted((Counter(first) + Counter(second)).items()))
