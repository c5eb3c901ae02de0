"""The `veteran` bot against the `regular`: `python -m benchmarks.ladder [GAMES [SEED]]`. Exits 1 if a target is missed.

Each seed is played twice, with the seats swapped. Thought is the processor time of the veteran's own decisions.
It then meets Heavy Gear's one-trick bots, so that it is not tuned against one opponent.
Last come XD6's mirrored fights, with twice the games, since they are short.
"""

import sys
import time
from functools import cache

from benchmarks.balance.gear.exploits import EXPLOITS
from benchmarks.balance.harness import Match, at_least, either_side
from benchmarks.xd6_mirrors import beat_mirrors
from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.rules.bots import REGULAR, VETERAN
from sixfold.engine.rules.scenes import DRAW, Stack
from sixfold.files.documents import stock_scenario
from sixfold.lab.lookahead import stock_bots
from sixfold.lab.results import Share
from sixfold.lab.simulation import game_seed
from sixfold.lab.workers import start_workers

SCENARIOS = (
    "gear/patrol",
    "gear/hold",
    "gear/breakthrough",
    "gear/convoy",
    "fleet/action",
    "fleet/carrier-strike",
    "fleet/submarine-hunt",
    "fleet/convoy",
    "fleet/landing",
)
LEAST_SHARE, MOST_THOUGHT = 0.7, 10


class Timed:
    def __init__(self, bot):
        self.bot, self.seconds = bot, 0.0

    def decide(self, view, prompt, rng):
        start = time.process_time()
        answer = self.bot.decide(view, prompt, rng)
        self.seconds += time.process_time() - start
        return answer


@cache
def table(name):
    game, scenario = stock_scenario(name)
    return game, scenario, game.opening(scenario)


def bout(terms):
    """Whether the veteran won, or None for a draw, and its seconds of thought."""
    name, seed, number = terms
    game, scenario, first_scene = table(name)
    bots, sides = stock_bots(game, scenario), game.sides(scenario)
    side, veteran, stack = sides[number % 2], Timed(bots[VETERAN]), Stack([first_scene()])
    players = seated(game.seats(scenario), dict.fromkeys(sides, bots[REGULAR]) | {side: veteran})
    result = stack.play_out(Silent(game, stack, game_seed(seed, number // 2), players))
    return None if result == DRAW else result == side, veteran.seconds


def climb(name, games, seed):
    with start_workers() as workers:
        wins, thought = zip(*workers.map(bout, ((name, seed, number) for number in range(games))), strict=True)
    share, seconds = Share(wins.count(True), games - wins.count(None)), sum(thought) / games
    met, (low, high) = share.rate >= LEAST_SHARE and seconds < MOST_THOUGHT, share.interval()
    print(
        f"{'met ' if met else 'MISS'} {name}: won {share.won} of {share.of} decided games ({wins.count(None)} drawn), "
        f"{share.rate:.1%} (95%: {low:.1%} to {high:.1%}; target {LEAST_SHARE:.0%}). "
        f"Thought: {seconds:.2f} s a game, {max(thought):.2f} s at most (target: under {MOST_THOUGHT}).",
        flush=True,
    )
    return met


def beat_exploits(games, seed):
    patrol, met = either_side(stock_scenario("gear/patrol").scenario), True
    with start_workers() as workers:
        for trick, rival in EXPLOITS.items():
            match = Match(patrol, VETERAN, rival, seed)
            print(verdict := at_least(workers, f"gear/patrol against {trick}", match, LEAST_SHARE, games), flush=True)
            met &= verdict.met
    return met


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    seed = int(sys.argv[2]) if len(sys.argv) > 2 else 1
    met = [climb(name, games, seed) for name in SCENARIOS]
    met += beat_exploits(games, seed), beat_mirrors(2 * games, seed)
    sys.exit(not all(met))
