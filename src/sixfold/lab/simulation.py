"""Play a scenario many times between bots. One seed gives one result, however many workers share the games."""

import math
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from sixfold.engine.bots import REGULAR, Bot
from sixfold.engine.game import Game, Scenario
from sixfold.engine.registry import load_game
from sixfold.engine.scenes import Stack
from sixfold.engine.silent import Silent, seated
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key
from sixfold.lab.lookahead import stock_bots

MOST_GAMES = 100_000_000
MOST_JOBS = 61  # the most that a process pool takes on Windows
_SEED_STRIDE = 10**13  # wider than any fresh seed, so runs from nearby seeds share no game
_FAILURES_KEPT = 5
_Z_95 = 1.959963984540054


class Failure(NamedTuple):
    seed: int
    error: str


class Results(msgspec.Struct, frozen=True):
    """`results` counts each ending; with `errors` they add up to `games`."""

    games: int
    errors: int
    results: dict[str, int]
    seed: int
    failures: list[Failure]

    def rate(self, result: str) -> float:
        return self.results[result] / max(self.games - self.errors, 1)

    def interval(self, result: str) -> tuple[float, float]:
        """The 95% Wilson score interval of a result's rate."""
        played, rate = self.games - self.errors, self.rate(result)
        if not played:
            return 0.0, 1.0
        spread = _Z_95**2 / played
        middle, half = rate + spread / 2, math.sqrt(rate * (1 - rate) * spread + spread**2 / 4)
        return max((middle - half) / (1 + spread), 0.0), min((middle + half) / (1 + spread), 1.0)


class _Job(NamedTuple):
    game: str
    scenario: Scenario
    bots: Sequence[str | Bot]
    seed: int


_Batch = tuple[Counter[str], list[Failure]]
_ERROR = ""  # counted beside the results, none of which is empty


def game_seed(seed: int, index: int) -> int:
    """The seed that replays one game of a run. The first is the run's own."""
    return seed + index * _SEED_STRIDE


def choose_bots(game: Game[Any], scenario: Scenario, bots: Sequence[str | Bot]) -> list[str | Bot]:
    """One for each side, in side order. A single bot plays them all."""
    sides, known = game.sides(scenario), stock_bots(game, scenario)
    if len(bots) not in (0, 1, len(sides)):
        raise InputError(f"give one bot, or one for each of: {', '.join(sides)}", place="bots")
    chosen = [find_key("bot", bot, known) if isinstance(bot, str) else bot for bot in bots or [REGULAR]]
    return chosen * (len(sides) // len(chosen))


def simulator(game: Game[Any], scenario: Scenario, bots: Sequence[str | Bot] = ()) -> Callable[[int], str]:
    """A function that plays one silent game from a seed, and returns its result."""
    known = stock_bots(game, scenario)
    chosen = [known[bot] if isinstance(bot, str) else bot for bot in choose_bots(game, scenario, bots)]
    players = seated(game.seats(scenario), dict(zip(game.sides(scenario), chosen, strict=True)))
    first_scene = game.opening(scenario)

    def play(seed: int) -> str:
        stack = Stack([first_scene()])
        return stack.play_out(Silent(game, stack, seed, players))

    return play


def simulate(
    game: Game[Any],
    scenario: Scenario,
    games: int,
    seed: int,
    jobs: int | None = None,
    bots: Sequence[str | Bot] = (),
    progress: Callable[[int], None] = lambda _: None,
) -> Results:
    """`jobs` defaults to one for each core, and `progress` is told how many games are done."""
    if not 1 <= games <= MOST_GAMES:
        raise InputError(f"play from 1 to {MOST_GAMES:,} games, not {games:,}", place="games")
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise InputError(f"use from 1 to {MOST_JOBS} workers, not {jobs}", place="jobs")
    job = _Job(game.id, scenario, choose_bots(game, scenario, bots), seed)
    workers = min(jobs or os.cpu_count() or 1, MOST_JOBS, games)
    size = max(min(games // (workers * 20), 250), 1)
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    counts: Counter[str] = Counter()
    failures: list[Failure] = []
    for counted, failed in _run(job, batches, workers):
        counts += counted
        failures = sorted(failures + failed)[:_FAILURES_KEPT]
        progress(counts.total())
    return Results(games, counts[_ERROR], {name: counts[name] for name in game.results(scenario)}, seed, failures)


def _run(job: _Job, batches: Iterator[range], workers: int) -> Iterator[_Batch]:
    if workers == 1:
        yield from (_play_batch(job, batch) for batch in batches)
        return
    with ProcessPoolExecutor(workers) as pool:
        running = {pool.submit(_play_batch, job, batch) for batch in islice(batches, 2 * workers)}
        while running:  # only a few batches are ever queued, so memory does not grow with the run
            done, running = wait(running, return_when=FIRST_COMPLETED)
            running |= {pool.submit(_play_batch, job, batch) for batch in islice(batches, len(done))}
            yield from (future.result() for future in done)


def _play_batch(job: _Job, batch: range) -> _Batch:
    game = load_game(job.game, job.scenario.rules)
    play, endings = simulator(game, job.scenario, job.bots), game.results(job.scenario)
    counts: Counter[str] = Counter()
    failures = []
    for index in batch:
        seed = game_seed(job.seed, index)
        try:
            if (result := play(seed)) not in endings:
                raise ValueError(f"the game ended in {result!r}, which is not one of its results")
            counts[result] += 1
        except Exception as error:
            counts[_ERROR] += 1
            failures.append(Failure(seed, f"{type(error).__name__}: {error}"))
    return counts, failures[:_FAILURES_KEPT]
