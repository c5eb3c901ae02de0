"""What a turn's fire can be expected to do to both sides, from wherever their units stand."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from math import exp, factorial
from operator import attrgetter

from sixfold.board.cell_sets import Cell
from sixfold.games.fleet.battle.state import Battle
from sixfold.games.fleet.bot.values import expected_hits
from sixfold.games.fleet.rulebook import Rulebook
from sixfold.games.fleet.sea import IN_ARC, RANGE
from sixfold.games.fleet.units import Arc, Unit

Position = tuple[Cell, int]  # a hex and a facing
_GRAIN = 8  # entries in a table of losses for each hit
_SCORED = 0.4  # the share of a unit's worth that is victory points; the rest is firepower, lost hit by hit


@lru_cache(maxsize=512)
def _losses(hits: int, full_hits: int, can_be_crippled: bool, scored: float) -> list[float]:
    """A table of the share of a unit that is lost, by expected hits. The hits are taken as a Poisson count."""

    def left(hits: int) -> float:
        points = 0.5 if hits == 1 and can_be_crippled else float(hits > 0)
        return scored * points + (1 - scored) * hits / full_hits

    def after(mean: float) -> float:
        return sum(exp(-mean) * mean**lost / factorial(lost) * left(hits - lost) for lost in range(hits))

    return [left(hits) - after(step / _GRAIN) for step in range(_GRAIN * (2 * hits + 4))]


def share_lost(unit: Unit, expected_hits: float) -> float:
    table = _losses(unit.hits, unit.full_hits, unit.can_be_crippled, _SCORED)
    return table[min(round(expected_hits * _GRAIN), len(table) - 1)]


class ExpectedFire:
    """One side's fire. Each unit in turn, the most costly first, fires where it adds the most damage."""

    def __init__(
        self, rules: Rulebook, battle: Battle, side: str, value: Callable[[Unit], float] = attrgetter("cost")
    ) -> None:
        self.firers = sorted((u for u in battle.of(side) if u.exposed), key=lambda unit: -unit.cost)
        self.targets = battle.targets(side)
        scored = 1.0 if battle.turn >= battle.mission.last_round else _SCORED
        whole = max(sum(value(unit) for unit in battle.units if unit.side != side), 1)
        self._tables = [
            _losses(target.hits, target.full_hits, target.can_be_crippled, scored) for target in self.targets
        ]
        self._worths = [value(target) / whole for target in self.targets]
        self._batteries = [[_batteries(rules, firer, target) for target in self.targets] for firer in self.firers]
        self._known: dict[tuple[int, int, int, int], float] = {}

    def enemy_losses(self, positions: Mapping[str, Position]) -> float:
        """The share of its fleet that the enemy can expect to lose, with every unit at the given position."""
        cells = [positions[target.id][0] for target in self.targets]
        aimed, toll, known = [0.0] * len(cells), 0.0, self._known
        for firer, unit in enumerate(self.firers):
            (at, facing), most, best, hits = positions[unit.id], 0.0, 0, 0.0
            for target, cell in enumerate(cells):
                if (harm := known.get(key := (firer, target, cell - at, facing))) is None:
                    harm = known[key] = self._harm(*key)
                if harm and (gain := self._gain(target, aimed[target], harm)) > most:
                    most, best, hits = gain, target, harm
            if most:
                aimed[best] += hits
                toll += most
        return toll

    def _gain(self, target: int, aimed: float, harm: float) -> float:
        """What so many more expected hits add to those already aimed at a target."""
        table = self._tables[target]
        last = len(table) - 1
        before, after = table[min(round(aimed * _GRAIN), last)], table[min(round((aimed + harm) * _GRAIN), last)]
        return (after - before) * self._worths[target]

    def _harm(self, firer: int, target: int, offset: int, facing: int) -> float:
        distance, batteries = RANGE[offset], self._batteries[firer][target]
        return sum([row[distance] for covers, row in batteries if distance < len(row) and covers[facing][offset]])


def _batteries(rules: Rulebook, firer: Unit, target: Unit) -> list[tuple[Sequence[Mapping[int, bool]], list[float]]]:
    """For each arc: the directions that it covers, and its expected hits by range."""
    rows: dict[Arc, list[Sequence[float]]] = {}
    for number in firer.working():
        rows.setdefault(firer.mounts[number].arc, []).append(expected_hits(rules, firer.mounts[number].gun, target))
    return [(IN_ARC[arc], list(map(sum, zip_longest(*each, fillvalue=0.0)))) for arc, each in rows.items()]
