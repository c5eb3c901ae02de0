"""Matches between two forces or two bots, with the seats swapped and only as many games as it takes to tell."""

from contextlib import closing
from typing import NamedTuple

from sixfold.engine.referees.silent import Silent, seated
from sixfold.engine.registry import load_game
from sixfold.engine.rules.bots import REGULAR
from sixfold.engine.rules.game import Scenario
from sixfold.engine.rules.scenes import DRAW, Stack
from sixfold.files.documents import among, build_scenario
from sixfold.lab.lookahead import stock_bots
from sixfold.lab.results import Share
from sixfold.lab.simulation import game_seed

SURE = 2.576  # standard errors, or 99%: a match that is looked at again and again needs more than the usual 95%


class Match(NamedTuple):
    """Our bot against a rival. A bot is a stock one's name, or an object that can be pickled.

    The games take the `seatings` in turn. Each is a scenario, with the number of the side that is ours.
    """

    seatings: tuple[tuple[Scenario, int], ...]
    ours: object = REGULAR
    rival: object = REGULAR
    seed: int = 1


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def share(self):
        """Our wins among the decided games."""
        return Share(self.won, self.won + self.lost)

    def __str__(self):
        return f"{self.won}-{self.lost} with {self.drawn} drawn, {spell(self.share)}"


class Verdict(NamedTuple):
    name: str
    met: bool
    detail: str

    def __str__(self):
        return f"{'met ' if self.met else 'MISS'} {self.name}: {self.detail}"


def spell(share):
    low, high = share.interval()
    return f"{share.rate:.0%} (95%: {low:.0%} to {high:.0%})"


def scenario(data):
    """A checked scenario, from what its TOML file would hold."""
    return build_scenario(data, among({})).scenario


def either_side(*scenarios):
    """Seatings for a match between bots: ours takes each side in turn."""
    return tuple((each, side) for each in scenarios for side in (0, 1))


def swapped(set_up, ours, theirs):
    """Seatings for a match between forces. `set_up(first, second)` makes a scenario."""
    return (set_up(ours, theirs), 0), (set_up(theirs, ours), 1)


def play(match, number, referee=Silent):
    """One game of a match: whether we won (None for a draw), and its referee."""
    setting, seat = match.seatings[number % len(match.seatings)]
    game = load_game(setting.game, setting.rules)
    stock, sides = stock_bots(game, setting), game.sides(setting)
    ours, rival = (stock[bot] if isinstance(bot, str) else bot for bot in (match.ours, match.rival))
    players = seated(game.seats(setting), dict.fromkeys(sides, rival) | {sides[seat]: ours})
    stack = Stack([game.opening(setting)()])
    ref = referee(game, stack, game_seed(match.seed, number), players)
    result = stack.play_out(ref)
    return None if result == DRAW else result == sides[seat], ref


def _won(task):
    return play(*task)[0]


def tally(workers, match, most, target=None):
    """Play `most` games. With a `target` share, stop once ours is surely above or below it and the seats are level."""
    results, counted = [], Tally()
    with closing(workers.map(_won, ((match, number) for number in range(most)))) as games:
        for won in games:
            results.append(won)
            counted = Tally(*map(results.count, (True, False, None)))
            low, high = counted.share.interval(SURE)
            if target is not None and len(results) % 2 == 0 and not low <= target <= high:
                break
    return counted


def at_least(workers, name, match, target, most=200):
    counted = tally(workers, match, most, target)
    return Verdict(name, counted.share.rate >= target, f"{counted}; target: at least {target:.0%}")


def at_most(workers, name, match, target, most=200):
    counted = tally(workers, match, most, target)
    return Verdict(name, counted.share.rate <= target, f"{counted}; target: at most {target:.0%}")


def even(workers, name, match, games=200):
    """Met if the 99% interval holds a half. At 95%, one of ten fair matches would miss in two runs out of five."""
    counted = tally(workers, match, games)
    low, high = counted.share.interval(SURE)
    return Verdict(name, low <= 0.5 <= high, f"{counted}; target: even")
