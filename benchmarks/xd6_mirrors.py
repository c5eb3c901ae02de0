"""The `veteran` bot in XD6's fights, with one side set against a copy of itself so that only the bots differ."""

import tomllib

from benchmarks.balance.harness import Match, Verdict, either_side, scenario, tally
from sixfold.engine.rules.bots import REGULAR, VETERAN
from sixfold.games.xd6.game import XD6
from sixfold.lab.workers import start_workers

LEAST_SHARE = 0.6
COVER = [3, 6]  # the same for both ends of the field
MIRRORS = (("shootout", "crew"), ("shootout", "gang"), ("dogfight", "patrol"), ("dogfight", "corsairs"))


def mirror(stock, side):
    data = tomllib.loads(XD6.stock_file(stock).read_text(encoding="utf-8"))
    (copied,) = (each for each in data["sides"] if each["name"] == side)
    data["sides"] = [copied | {"name": name} for name in ("first", "second")]
    if "field" in data:
        data["field"]["cover"] = COVER
    return scenario(data)


def fights():
    for stock, side in MIRRORS:
        yield f"xd6/{stock}, {side} against {side}", mirror(stock, side)
    sides = [{"name": name, "members": [{"sample": "Guard", "count": 3}]} for name in ("first", "second")]
    yield (
        "xd6, three Guards a side",
        scenario({"game": "xd6", "kind": "fight", "field": {"cover": COVER}, "sides": sides}),
    )


def beat_mirrors(games, seed):
    met = True
    with start_workers() as workers:
        for name, fight in fights():
            counted = tally(workers, Match(either_side(fight), VETERAN, REGULAR, seed), games)
            detail = f"{counted}; target: at least {LEAST_SHARE:.0%}"
            verdict = Verdict(name, counted.share.rate >= LEAST_SHARE, detail)
            print(verdict, flush=True)
            met &= verdict.met
    return met
