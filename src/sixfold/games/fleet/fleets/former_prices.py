"""House prices that have since risen. A fleet that fitted its budget at these prices is still legal."""

from functools import cache

from msgspec.structs import replace

from sixfold.engine.rules.former_prices import at_former_price, at_former_prices
from sixfold.engine.rules.rulebook import load_rulebook
from sixfold.games.fleet.rulebook import Rulebook

_HULLS = {
    "gunboat": 1,
    "frigate": 2,
    "destroyer": 6,
    "light-cruiser": 10,
    "battle-cruiser": 42,
    "battleship": 42,
    "carrier": 8,
}


def former_book(book: Rulebook) -> Rulebook:
    standard = _standard()
    weapons = at_former_prices(book.weapons, standard.weapons, "cost", {"radar-missile": 5})
    return replace(
        book,
        ships=at_former_prices(book.ships, standard.ships, "cost", _HULLS),
        aircraft=at_former_prices(book.aircraft, standard.aircraft, "cost", {"gunship": 3}),
        weapons=at_former_prices(weapons, standard.weapons, "pylon_extra", {"radar-missile": 0}),
        combat=at_former_price(book.combat, standard.combat, "airfield_cost", 0),
    )


@cache
def _standard() -> Rulebook:
    return load_rulebook("sixfold.games.fleet", Rulebook, {})
