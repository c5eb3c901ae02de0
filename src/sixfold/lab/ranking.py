"""Which settings matter most: each is changed by itself, and the change in a result's rate is measured."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sixfold.engine.rules.game import Game, Scenario
from sixfold.lab.results import ENOUGH_TO_COMPARE, Share, same_games
from sixfold.lab.settings import EVERY, MOST_CHOICES, Axis, Setting, settings
from sixfold.lab.studies import Cell, Study

CHANGE, UNCHANGED = "change", "as it is"  # a ranking's one axis, and its first value
MOST_RANKED = 250  # changes
MATTERS, UNCLEAR, NO_EFFECT = "Matters", "Too few games to tell", "No effect"


class Effect(NamedTuple):
    """The change in the rate, from -1 to 1, with its 95% interval."""

    cell: Cell
    size: float
    low: float
    high: float
    same_games: bool  # every game went exactly as it did unchanged
    games: int

    @property
    def path(self) -> str:
        return self.cell[0].partition(" = ")[0]

    @property
    def value(self) -> str:
        return self.cell[0].partition(" = ")[2]

    @property
    def is_clear(self) -> bool:
        """With a handful of games the interval is too bold: two wins against two losses would pass."""
        return self.games >= ENOUGH_TO_COMPARE and not self.low <= 0 <= self.high

    @property
    def verdict(self) -> str:
        return NO_EFFECT if self.same_games else MATTERS if self.is_clear else UNCLEAR


def changes_to_try(game: Game[Any, Any], scenario: Scenario) -> Iterator[tuple[str, str]]:
    """Paths and values: those for a whole side first, and those for single units last.

    A change to both sides at once is passed over, since its effects would cancel out.
    """
    listed = settings(scenario, game, brief=True)
    for setting in sorted(listed, key=lambda each: (each.path.count("."), ".all." not in each.path)):
        if not setting.path.endswith("seed") and setting.path.split(".")[1:2] != [EVERY]:
            yield from ((setting.path, value) for value in _other_values(setting) if value != setting.value)


def _other_values(setting: Setting) -> list[str]:
    """A number goes a quarter down and up. Anything else takes its other choices."""
    if setting.value.isdecimal() and setting.value == str(now := int(setting.value)):
        step = max(round(now / 4), 1)
        return [str(number) for number in (now - step, now + step) if number >= 0]
    if setting.choices and setting.choices[0].isdecimal():
        return [setting.choices[0], setting.choices[-1]]
    return list(setting.choices[:MOST_CHOICES])


def is_ranking(axes: Sequence[Axis]) -> bool:
    return bool(axes) and axes[0].values[0] == UNCHANGED


def effects(study: Study) -> list[Effect]:
    """For each setting, the value that moved the rate most. The largest comes first."""
    cells, base, largest = study.cells, (UNCHANGED,), dict[str, Effect]()
    for cell in cells if base in cells else ():
        if cell != base:
            same = same_games(cells[cell], cells[base])
            effect = Effect(cell, *_difference(study.share(cell), study.share(base)), same, cells[cell].games)
            largest[effect.path] = max(largest.get(effect.path, effect), effect, key=_weight)
    return sorted(largest.values(), key=_weight, reverse=True)


def _weight(effect: Effect) -> tuple[float, bool]:
    return abs(effect.size), not effect.same_games


def _difference(first: Share, second: Share) -> tuple[float, float, float]:
    """Newcombe's interval, from the two Wilson intervals. Shared seeds make it a little wider than it need be."""
    (low, high), (other_low, other_high), size = first.interval(), second.interval(), first.rate - second.rate
    below, above = (
        math.hypot(first.rate - low, other_high - second.rate),
        math.hypot(high - first.rate, second.rate - other_low),
    )
    return size, size - below, size + above
