"""No fleet of one type of ship wins more than 75% against mixed fleets of the same cost."""

from benchmarks.balance.fleet.lists import BOOK, MIXED, POINTS, mixed_fleet, muster, one_type_fleets
from benchmarks.balance.harness import Match, at_most, scenario, swapped, tally

TARGET = 0.75
SCREENING = 8  # games for every list
FINALISTS = 4
GAMES = {"regular": (40, 120), "veteran": (16, 64)}  # for each strong list, and then for each finalist


def action(first, second):
    sides = [{"name": "blue", "fleet": first}, {"name": "orange", "fleet": second}]
    return scenario({"game": "fleet", "kind": "battle", "sides": sides})


def against_mixed(fleet, bot="regular"):
    built = muster(fleet)
    points = built.cost * POINTS // BOOK.budget(built.race, POINTS)
    seatings = (swapped(action, fleet, mixed_fleet(ships, points)) for ships in MIXED)
    return Match(sum(seatings, ()), bot, bot)


def measure(workers):
    """The veteran is slow, so it tries only the fleets that won some of their first games under `regular`."""
    fleets = one_type_fleets()
    for bot, (sifting, final) in GAMES.items():
        matches = {name: against_mixed(fleet, bot) for name, fleet in fleets.items()}
        wins = {name: tally(workers, match, SCREENING).won for name, match in matches.items()}
        strong = [name for name in fleets if wins[name] > SCREENING / 2]
        rates = {name: tally(workers, matches[name]._replace(seed=2), sifting, TARGET).share.rate for name in strong}
        print(
            f"     {len(fleets)} one-type fleets were tried under {bot}. {len(strong)} won most of {SCREENING} games."
        )
        for place, name in enumerate(sorted(rates, key=rates.get, reverse=True)):
            if place < FINALISTS or rates[name] > TARGET:
                title = f"{name} against mixed fleets, under {bot}"
                yield at_most(workers, title, matches[name]._replace(seed=3), TARGET, final)
        fleets = {name: fleet for name, fleet in fleets.items() if wins[name] >= SCREENING / 4}
