"""The game's tables, searched, and as one race builds things."""

from typing import Any

import msgspec
from msgspec.structs import replace

from sixfold.engine.view.drawing import Card
from sixfold.files.documents import HouseRules, given_rules
from sixfold.games.fleet.reference import reference
from sixfold.games.fleet.rulebook import Rulebook, key_of
from sixfold.games.fleet.ui.api.builder import GAME, rulebook
from sixfold.inputs.names import find_key, fold


def look_up(name: str = "", words: str = "", race: str = "", rules: HouseRules = None) -> list[Card]:
    """One table or all of them, cut to the rows that hold every word. The last column is the provenance."""
    book = rulebook(given_rules(rules, GAME))
    cards = tables_for(book, key_of("race", book.races, race)) if race else _tables(book)
    title = name and find_key("table", name, [card.title for card in cards])
    wanted = [fold(word) for word in words.split()]
    found = (
        replace(card, rows=tuple(row for row in card.rows if all(word in fold(" ".join(row)) for word in wanted)))
        for card in cards
        if title in ("", card.title)
    )
    return [card for card in found if card.rows]


def tables_for(book: Rulebook, race: str) -> list[Card]:
    """With the race's own figures, and without what belongs only to others."""
    ships, weapons = {key: book.ship(race, key) for key in book.ships}, book.weapons
    lacked = {ship.name for key, ship in ships.items() if key not in book.ships_of(race)}
    lacked |= {troop.name for key, troop in book.troops.items() if key not in book.troops_of(race)}
    lacked |= {other.name for key, other in book.races.items() if key != race}
    cards = _tables(replace(book, ships=ships, weapons={key: book.weapon(race, key) for key in weapons}))
    return [replace(card, rows=tuple(row for row in card.rows if row[0] not in lacked)) for card in cards]


def entries(rules: HouseRules = None) -> dict[str, Any]:
    """Every entry by its id, with the fields that a rules file may give."""
    return dict(msgspec.to_builtins(rulebook(given_rules(rules, GAME))))


def _tables(book: Rulebook) -> list[Card]:
    return [card for card in reference(book) if card.columns[-1] == "Source"]
