"""A random fleet built round the ships that a scenario cannot do without."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from msgspec.structs import replace

from sixfold.dice.stream import Stream
from sixfold.games.fleet.fleets.at_random import random_fleet
from sixfold.games.fleet.fleets.design import Fleet, ShipEntry
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.rulebook import Rulebook, key_of
from sixfold.inputs.errors import InputError


def task_force(
    book: Rulebook, race: str, points: int, core: Sequence[ShipEntry], rng: Stream, submarine_points: int | None
) -> Fleet:
    """As much of the `core` as the race can pay for, with surface escorts for the rest of the budget."""
    race = key_of("race", book.races, race)
    if not core:
        return random_fleet(book, race, points, rng, submarine_points=submarine_points)
    name = book.races[race].name
    fleet = Fleet(name=f"{name} fleet", race=name, ships=tuple(_as_built(book, race, entry) for entry in core))
    muster = Muster(fleet, book)
    if muster.review.breaches:
        raise InputError(f"{muster.review.breaches[0].text[:-1]}, and this side needs one")
    budget = book.budget(race, points)
    if muster.cost > budget and core[1:]:
        return task_force(book, race, points, core[:-1], rng, submarine_points)
    if muster.cost > budget:
        raise InputError(f"the ship that this side needs costs {muster.cost}, and the budget is {budget}", ("points",))
    with suppress(InputError):  # too little is left for any ship
        escorts = random_fleet(book, race, points * (budget - muster.cost) // budget, rng, submarine_points=0)
        return replace(fleet, ships=(*fleet.ships, *escorts.ships))
    return fleet


def _as_built(book: Rulebook, race: str, entry: ShipEntry) -> ShipEntry:
    """The entry with no more aircraft than this race's version of the ship has room for."""
    deck = book.ship(race, key_of("ship type", book.ships, entry.type)).aircraft
    if not (deck and entry.aircraft):
        return entry
    flown = [each for each in entry.aircraft for _ in range(each.count)][:deck]
    return replace(entry, aircraft=tuple(replace(each, count=len(list(like))) for each, like in groupby(flown)))
