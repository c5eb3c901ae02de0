"""A campaign's whole ledger and its crew, for export."""

from sixfold.engine.match.match import Match
from sixfold.engine.view.drawing import Card
from sixfold.engine.view.seat_view import ledger
from sixfold.games.xd6.trade import sheets
from sixfold.games.xd6.trade.company.cards import crew_card


def campaign_sheets(match: Match, seat: str) -> list[Card]:
    if (firm := sheets.company_in(match.now.stack)) is None:
        return []
    rows = tuple(tuple(map(str, row)) for row in sheets.ledger_rows(ledger(match, seat, sheets.EVENTS)))
    return [Card("Ledger", tuple(sheets.LEDGER_COLUMNS), rows), crew_card(firm)]
