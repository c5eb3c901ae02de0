"""The game's tables, searched, and as one race builds things."""

from msgspec.structs import replace

from sixfold.engine.view.drawing import Card
from sixfold.files.documents import HouseRules
from sixfold.games.fleet.reference import reference
from sixfold.games.fleet.rulebook import Rulebook
from sixfold.games.fleet.ui.catalogue import FleetCatalogue


def look_up(name: str = "", words: str = "", race: str = "", rules: HouseRules = None) -> list[Card]:
    """One table or all of them, cut to the rows that hold every word. The last column is the provenance."""
    found = FleetCatalogue("fleet").look_up(name, words, rules, race=race)
    return [
        Card(title, tuple(lines[0].cells), tuple(tuple(line.cells.values()) for line in lines))
        for _, title, lines in found
        if lines
    ]


def tables_for(book: Rulebook, race: str) -> list[Card]:
    """With the race's own figures, and without what belongs only to others. With no race, as they are listed."""
    if not race:
        return _tables(book)
    ships, weapons = {key: book.ship(race, key) for key in book.ships}, book.weapons
    lacked = {ship.name for key, ship in ships.items() if key not in book.ships_of(race)}
    lacked |= {troop.name for key, troop in book.troops.items() if key not in book.troops_of(race)}
    lacked |= {other.name for key, other in book.races.items() if key != race}
    cards = _tables(replace(book, ships=ships, weapons={key: book.weapon(race, key) for key in weapons}))
    return [replace(card, rows=tuple(row for row in card.rows if row[0] not in lacked)) for card in cards]


def _tables(book: Rulebook) -> list[Card]:
    return [card for card in reference(book) if card.columns[-1] == "Source"]
