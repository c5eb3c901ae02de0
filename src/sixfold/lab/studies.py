"""A study plays one scenario, or its variants along one or two axes: a plain run, a sweep, or a search for balance."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from itertools import chain, tee
from typing import NamedTuple

from sixfold.engine.rules.bots import Bot
from sixfold.engine.rules.game import Scenario
from sixfold.lab.results import Results, Share
from sixfold.lab.settings import Axis
from sixfold.lab.simulation import Batch, play_batch, split
from sixfold.lab.workers import Workers

Cell = tuple[str, ...]  # one value from each axis

_FIRST_LOOK = 40  # games for a value that has had none
_WELL_KNOWN = 0.05  # the width of an interval
_SURE = 2.8  # standard errors; more than 1.96, because a search looks many times


class TargetRate(NamedTuple):
    """The result whose rate is of interest, and for a search the rate that is wanted."""

    result: str
    decided: bool = False  # leave draws out
    rate: float | None = None

    def __str__(self) -> str:
        return f"{self.result}, of {'decided' if self.decided else 'all'} games"


class Study:
    """`games` is for each cell, or in a search for all of them. Every cell has the same seeds, so luck is shared."""

    def __init__(
        self,
        variants: Mapping[Cell, Scenario],
        axes: Sequence[Axis],
        goal: TargetRate,
        games: int,
        seed: int,
        bots: Sequence[str | Bot],
        names: Mapping[str, str],
    ) -> None:
        self.variants, self.axes, self.goal = variants, axes, goal
        self.games, self.seed, self.bots = games, seed, bots
        self.names = names  # of the settings that it varies, by path
        self.cells: dict[Cell, Results] = {}  # replaced and never changed, so another thread may read it

    def name(self, path: str) -> str:
        return self.names.get(path, path)

    @property
    def done(self) -> int:
        return sum(results.games for results in self.cells.values())

    @property
    def played(self) -> dict[Cell, Results]:
        """The cells that have results, in the order of their values."""
        cells = self.cells
        return {cell: cells[cell] for cell in self.variants if cell in cells}

    @property
    def most(self) -> int:
        return self.games * (len(self.variants) if self.goal.rate is None else 1)

    def share(self, cell: Cell) -> Share:
        return self.cells[cell].share(self.goal.result, self.goal.decided) if cell in self.cells else Share(0, 0)

    @property
    def nearest(self) -> Cell | None:
        """The cell whose whole interval lies nearest the wanted rate, so that a few lucky games do not win."""
        if (wanted := self.goal.rate) is None or not self.cells:
            return None
        return min(self.cells, key=lambda cell: max(abs(end - wanted) for end in self.share(cell).interval()))

    def run(self, workers: Workers) -> Generator[None, None, None]:
        """Yields after each batch. It may be stopped there, and keeps what is done."""
        for wanted in self._sweep() if self.goal.rate is None else self._search(self.goal.rate):
            cells, batches = tee(chain.from_iterable(self._batches(*each, workers) for each in wanted.items()))
            with closing(workers.map(play_batch, (batch for _, batch in batches))) as played:
                for (cell, _), results in zip(cells, played, strict=True):
                    self.cells = self.cells | {cell: self.cells[cell] + results if cell in self.cells else results}
                    yield

    def _games_in(self, cell: Cell) -> int:
        return self.cells[cell].games if cell in self.cells else 0

    def _batches(self, cell: Cell, games: int, workers: Workers) -> Iterator[tuple[Cell, Batch]]:
        run = Batch(
            self.variants[cell], self.bots, self.seed, range(self._games_in(cell), self._games_in(cell) + games)
        )
        return ((cell, batch) for batch in split(run, workers.size))

    def _sweep(self) -> Iterator[dict[Cell, int]]:
        """A rough look at every cell comes first, so a sweep that is stopped early still has its whole shape."""
        so_far = 0
        while so_far < self.games:
            more = self.games if len(self.variants) == 1 else min(max(3 * so_far, 10), self.games - so_far)
            yield dict.fromkeys(self.variants, more)
            so_far += more

    def _search(self, wanted: float) -> Iterator[dict[Cell, int]]:
        """Bisect, taking the rate to rise or fall steadily along the axis. Then tell the last two values apart."""
        cells: list[Cell] = [(value,) for value in self.axes[0].in_order]
        low, high = 0, len(cells) - 1
        enough = max(self.games // (2 * len(cells).bit_length()), 1)
        for end in (low, high):
            yield from self._settle(cells[end], wanted, enough)
        low_is_under = self.share(cells[low]).rate < wanted
        if low_is_under != (self.share(cells[high]).rate < wanted):
            while high - low > 1:
                middle = (low + high) // 2
                yield from self._settle(cells[middle], wanted, enough)
                low, high = (
                    (middle, high) if (self.share(cells[middle]).rate < wanted) == low_is_under else (low, middle)
                )
        pair = cells[low], cells[high]
        while self.done < self.games and (cell := self._least_known(pair, wanted)):
            yield self._more(cell)

    def _settle(self, cell: Cell, wanted: float, enough: int) -> Iterator[dict[Cell, int]]:
        """Play until it is clear on which side of the wanted rate the cell lies."""
        while self._games_in(cell) < enough and self.done < self.games:
            low, high = self.share(cell).interval(_SURE)
            if not low <= wanted <= high:
                return
            yield self._more(cell)

    def _surely_nearer(self, pair: Sequence[Cell], wanted: float) -> Cell | None:
        near, far = sorted(pair, key=lambda cell: abs(self.share(cell).rate - wanted))
        furthest = max(abs(end - wanted) for end in self.share(near).interval())
        low, high = self.share(far).interval()
        return near if furthest < max(low - wanted, wanted - high) else None

    def _least_known(self, pair: Sequence[Cell], wanted: float) -> Cell | None:
        """The cell that most needs more games; none, once the nearest cell is certain and its rate is precise."""
        if near := self._surely_nearer(pair, wanted):
            low, high = self.share(near).interval()
            return near if high - low > _WELL_KNOWN else None
        return min(pair, key=self._games_in)

    def _more(self, cell: Cell) -> dict[Cell, int]:
        first = min(_FIRST_LOOK, max(self.games // 8, 1))
        return {cell: min(max(self._games_in(cell) // 2, first), self.games - self.done)}
