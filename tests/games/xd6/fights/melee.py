"""Fights between whatever the workshop can make, for finding what breaks."""

import random

import sixfold
from sixfold.files.documents import among, build_scenario
from sixfold.games.xd6.designs.base import as_written
from sixfold.games.xd6.people.profiles import Tier
from sixfold.games.xd6.people.samples import sample_names
from tests.games.xd6.designs import BOOK


def random_fight(seed):
    rng = random.Random(seed)

    def member(side, place):
        number, kind = rng.randrange(10**6), rng.random()
        if kind < 0.5:
            made = {"design": as_written(sixfold.xd6.random_character(number, xp=20).design)}
        elif kind < 0.8:
            made = {"design": {"kind": "creature", "seed": number}}
        else:
            made = {"sample": rng.choice([name for names in sample_names(BOOK).values() for name in names])}
        return made | {"tier": rng.choice(list(Tier)), "seat": rng.choice(["", f"{side} {place}"])}

    sides = [
        {"name": side, "bunched": rng.random() < 0.5, "members": [member(side, n) for n in range(rng.randint(1, 4))]}
        for side in ("red", "blue")
    ]
    field = {"light": rng.choice(["bright", "dim", "dark"]), "zero_g": rng.random() < 0.2, "rounds": 12}
    return build_scenario({"game": "xd6", "kind": "fight", "sides": sides, "field": field}, among({}))
