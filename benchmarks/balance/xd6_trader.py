"""The free trader's three starts, and whether shuttling between two worlds beats roaming."""

import statistics

from msgspec.structs import replace

from benchmarks.balance.harness import Verdict, spell
from benchmarks.traders import STOCK, TRADERS, campaigns
from sixfold.games.xd6.tables.adventures import TradeDifficulty
from sixfold.games.xd6.trade.company.state import TraderEnding
from sixfold.lab.results import Share

GAMES = 200
TARGETS = {TradeDifficulty.EASY: (0.9, 1), TradeDifficulty.STANDARD: (0.65, 0.85), TradeDifficulty.HARD: (0.2, 0.55)}


def _year(task):
    difficulty, trader, number = task
    (firm,) = campaigns(replace(STOCK, difficulty=difficulty), TRADERS[trader], 1, first=number)
    return firm.ending is TraderEnding.AHEAD, firm.worth - firm.opening_cash


def years(workers, difficulty, trader, games):
    """The share of one-year campaigns that end ahead, and their median gain."""
    ahead, gains = zip(*workers.map(_year, ((difficulty, trader, number) for number in range(games))), strict=True)
    return Share(sum(ahead), games), statistics.median(gains)


def _spell(share, gain, games):
    return f"{spell(share)} of {games} ahead, median gain {gain:+,.0f} Cr"


def measure(workers):
    for difficulty, (low, high) in TARGETS.items():
        games = GAMES if difficulty is TradeDifficulty.STANDARD else GAMES // 4
        share, gain = years(workers, difficulty, "regular", games)
        detail = f"{_spell(share, gain, games)}; target: {low:.0%} to {high:.0%}"
        yield Verdict(f"regular on the {difficulty.value} start", low <= share.rate <= high, detail)
        if difficulty is TradeDifficulty.STANDARD:
            shuttled, less = years(workers, difficulty, "shuttle", GAMES // 4)
            detail = f"{_spell(shuttled, less, GAMES // 4)}; target: worse than regular"
            yield Verdict("shuttling between two worlds", shuttled.rate < share.rate and less < gain, detail)
