"""A game's rosters, service records and ledgers as CSV, from what one seat knows."""

import re

from sixfold.engine.match.match import Match
from sixfold.engine.people.records import read_records
from sixfold.engine.view.drawing import Card
from sixfold.files.home import slug
from sixfold.kit.plugin import load_plugin
from sixfold.render.export import as_csv

_RECORD_COLUMNS = ("Name", "When", "Milestone", "Entry", "Missions", "Kills", "Wounds")


def spreadsheets(match: Match, seat: str) -> dict[str, Card]:
    """By a name for its file: the game's own, everyone's service records, and the cards on the table."""
    board = match.game.view(match.now.stack, match.seat(seat)).draw()
    found: dict[str, Card] = {}
    for card in (*load_plugin(match.game.id).spreadsheets(match, seat), _service_records(match, seat), *board.cards):
        if card.rows:
            found.setdefault(slug(card.title), card)
    return found


def card_as_csv(card: Card) -> str:
    """A whole number is written as a number, so that a spreadsheet can add it up."""
    return as_csv(card.columns, ([_cell(text) for text in row] for row in card.rows))


def _cell(text: str) -> str | int:
    return int(text.replace(",", "")) if re.fullmatch(r"0|-?[1-9][0-9]{0,2}(,?[0-9]{3}){0,4}", text) else text


def _service_records(match: Match, seat: str) -> Card:
    told = [line.facts for line in match.lines_back() if seat in line.numbers and "entries" in line.facts]
    rows = tuple(
        (
            record.person.name,
            each.when,
            each.milestone.value,
            each.line,
            *map(str, (each.missions, each.kills, each.wounds)),
        )
        for record in read_records(reversed(told)).values()
        for each in record.entries
    )
    return Card("Service records", _RECORD_COLUMNS, rows)
