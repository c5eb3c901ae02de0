"""Battles between random legal fleets, for tests and the soak."""

from sixfold.dice.stream import Stream
from sixfold.files import documents
from tests.games.fleet.waters import BOOK, COAST

RACES = [race for race in BOOK.races if BOOK.ships_of(race)]


def random_battle(seed):
    """Any hundred seeds in a row pair each race with every other. One battle in five is a landing."""
    rng = Stream(seed, "battle")
    races, points = (RACES[seed % len(RACES)], RACES[seed // len(RACES) % len(RACES)]), 30 + rng.below(121)
    sides = [
        {"name": name, "race": race, "points": points, "seed": seed, "defending": True}
        for name, race in zip(("west", "east"), races, strict=True)
    ]
    data = {"game": "fleet", "kind": "battle", "sides": sides}
    if rng.below(5) == 0 and races[0] != "colonials":
        sides[1] |= {"points": points // 2, "race": rng.choice([races[1], "swarm"])}
        data |= {"victory": "objectives", "objectives": ["1403", "1506"], "map": {"columns": 18, "areas": COAST}}
    return documents.build_scenario(data, documents.among({}))
