"""Play a scenario many times between bots. One seed gives one result, however many workers share the games."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import chain
from operator import add
from typing import Any, NamedTuple

from sixfold.engine.registry import load_game
from sixfold.engine.rules.bots import REGULAR, Bot
from sixfold.engine.rules.game import Game, Scenario
from sixfold.engine.rules.scenes import RunawayError
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key
from sixfold.lab.credits import CREDITED_GAMES, Crediting, Credits, total
from sixfold.lab.lookahead import stock_bots
from sixfold.lab.playouts import Played, Playouts
from sixfold.lab.results import EXAMPLES_KEPT, Failure, Results
from sixfold.lab.workers import start_workers

MOST_GAMES = 100_000_000
_SEED_STRIDE = 10**13  # wider than any fresh seed, so runs from nearby seeds share no game
_LARGEST_BATCH = 250


class Batch(NamedTuple):
    """Some games of a run, by their numbers from 0."""

    scenario: Scenario
    bots: Sequence[str | Bot]
    seed: int
    numbers: range


def game_seed(seed: int, index: int) -> int:
    """The seed that replays one game of a run. The first is the run's own."""
    return seed + index * _SEED_STRIDE


def choose_bots(game: Game[Any, Any], scenario: Scenario, bots: Sequence[str | Bot]) -> list[str | Bot]:
    """One for each side, in side order. A single bot plays them all."""
    sides, known = game.sides(scenario), stock_bots(game, scenario)
    if len(bots) not in (0, 1, len(sides)):
        raise InputError(f"give one bot, or one for each of: {', '.join(sides)}", place="bots")
    chosen = [find_key("bot", bot, known) if isinstance(bot, str) else bot for bot in bots or [REGULAR]]
    return chosen * (len(sides) // len(chosen))


def check_games(games: int) -> None:
    if not 1 <= games <= MOST_GAMES:
        raise InputError(f"play from 1 to {MOST_GAMES:,} games, not {games:,}", place="games")


def simulator(game: Game[Any, Any], scenario: Scenario, bots: Sequence[str | Bot] = ()) -> Callable[[int], str]:
    """A function that plays one silent game from a seed, and returns its result."""
    return Playouts(game, scenario, choose_bots(game, scenario, bots)).result


def simulate(
    game: Game[Any, Any],
    scenario: Scenario,
    games: int,
    seed: int,
    jobs: int | None = None,
    bots: Sequence[str | Bot] = (),
) -> Results:
    """`jobs` defaults to one for each core."""
    check_games(games)
    with start_workers(1 if games == 1 else jobs) as workers:
        run = Batch(scenario, choose_bots(game, scenario, bots), seed, range(games))
        return reduce(add, workers.map(play_batch, split(run, workers.size)))


def split(run: Batch, workers: int) -> Iterator[Batch]:
    """Batches start small, so that even slow games soon show progress, and end small, so that no worker idles."""
    numbers, done = run.numbers, 0
    while done < len(numbers):
        size = max(
            min((numbers.start + done) // (4 * workers), (len(numbers) - done) // (4 * workers), _LARGEST_BATCH), 1
        )
        yield run._replace(numbers=numbers[done : done + size])
        done += size


def play_batch(batch: Batch) -> Results:
    game = load_game(batch.scenario.game, batch.scenario.rules)
    playouts = Playouts(game, batch.scenario, choose_bots(game, batch.scenario, batch.bots))
    counts = dict.fromkeys(game.results(batch.scenario), 0)
    examples: dict[str, list[int]] = {name: [] for name in counts}
    losses: dict[str, Counter[int]] = {side: Counter() for side in game.sides(batch.scenario)}
    rounds: Counter[int] = Counter()
    failures, timeouts = [], 0
    credited: list[Credits] = []
    for seed, outcome in _play(playouts, batch):
        if isinstance(outcome, Exception):
            timeouts += isinstance(outcome, RunawayError)
            failures.append(_failure(seed, outcome))
            continue
        stack, ref = outcome
        if (result := stack.result or "") not in counts:
            failures.append(_failure(seed, ValueError(f"{result!r} is not one of the game's results")))
            continue
        counts[result] += 1
        if counts[result] <= EXAMPLES_KEPT:
            examples[result].append(seed)
        rounds[ref.rounds] += 1
        if type(ref) is Crediting:
            credited.append(Credits(1, ref.kills, ref.fallen))
        for side, lost in losses.items():
            lost[ref.losses.get(side, 0)] += 1
    return Results(
        games=len(batch.numbers),
        errors=len(failures) - timeouts,
        results=counts,
        seed=batch.seed,
        failures=failures[:EXAMPLES_KEPT],
        timeouts=timeouts,
        rounds=dict(sorted(rounds.items())),
        losses={side: dict(sorted(lost.items())) for side, lost in losses.items()},
        examples=examples,
        bot_faults=playouts.bot_faults,
        credits=total(credited),
    )


def _play(playouts: Playouts, batch: Batch) -> Iterator[tuple[int, Played | Exception]]:
    seeds = [game_seed(batch.seed, number) for number in batch.numbers]
    credited = max(CREDITED_GAMES - batch.numbers.start, 0)
    return chain(playouts.play(seeds[:credited], Crediting), playouts.play(seeds[credited:]))


def _failure(seed: int, error: Exception) -> Failure:
    return Failure(seed, f"{type(error).__name__}: {error}")
