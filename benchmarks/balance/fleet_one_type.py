"""No fleet of one type of ship wins more than 75% against mixed fleets of the same cost."""

from benchmarks.balance.fleet.lists import BOOK, MIXED, POINTS, mixed_fleet, muster, one_type_fleets
from benchmarks.balance.harness import Match, at_most, scenario, swapped, tally

TARGET = 0.75
SCREENING = 8  # games for every list
FINALISTS = 4


def action(first, second):
    sides = [{"name": "blue", "fleet": first}, {"name": "orange", "fleet": second}]
    return scenario({"game": "fleet", "kind": "battle", "sides": sides})


def against_mixed(fleet, bot="regular"):
    built = muster(fleet)
    points = built.cost * POINTS // BOOK.budget(built.race, POINTS)
    seatings = (swapped(action, fleet, mixed_fleet(ships, points)) for ships in MIXED)
    return Match(sum(seatings, ()), bot, bot)


def measure(workers):
    fleets = one_type_fleets()
    rates = {name: tally(workers, against_mixed(fleet), SCREENING).won for name, fleet in fleets.items()}
    strong = [name for name in fleets if rates[name] > SCREENING / 2]
    rates = {
        name: tally(workers, against_mixed(fleets[name])._replace(seed=2), 40, TARGET).share.rate for name in strong
    }
    print(f"     {len(fleets)} one-type fleets were tried, and {len(strong)} won most of {SCREENING} games.")
    for place, name in enumerate(sorted(rates, key=rates.get, reverse=True)):
        if place < FINALISTS or rates[name] > TARGET:
            for bot, most in (("regular", 120), ("veteran", 32)):
                match = against_mixed(fleets[name], bot)._replace(seed=3)
                yield at_most(workers, f"{name} against mixed fleets, under {bot}", match, TARGET, most)
