"""A free trader's books."""

from markupsafe import Markup
from starlette.responses import Response

from sixfold.engine.view.seat_view import ledger
from sixfold.games.xd6.trade import sheets
from sixfold.games.xd6.trade.company.cards import present_cards
from sixfold.games.xd6.trade.company.ledger import LedgerEntry, date
from sixfold.games.xd6.trade.company.state import CREW, DAY, MONTH, TradingCompany
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import SavePage
from sixfold.render.charts import Note, line_chart
from sixfold.render.export import as_csv
from sixfold.web.pages import download
from sixfold.web.table.save_pages import Reader, host_route

_LATEST_ENTRIES = 200


def books(reader: Reader) -> Response:
    match = reader.match
    if (firm := sheets.company_in(match.now.stack)) is None:
        raise InputError("this game is not a free trader's campaign")
    past = ledger(match, CREW, sheets.EVENTS)
    if reader.call.get("as") == "csv":
        return download("ledger.csv", as_csv(sheets.LEDGER_COLUMNS, sheets.ledger_rows(past)), "text/csv")
    return reader.page(
        "xd6/trader.html",
        firm=firm,
        today=date(firm.hour),
        today_at=(firm.hour // MONTH, firm.hour % MONTH // DAY),
        plot=_plot(firm, past),
        months=sheets.months(firm, past),
        accounts=sheets.accounts_card(firm, past),
        cards=present_cards(firm),
        entries=sheets.ledger_card(past, _LATEST_ENTRIES),
    )


def _plot(firm: TradingCompany, past: sheets.Past) -> Markup:
    balances = {0: firm.opening_cash} | {entry["hour"] + 1: entry["balance"] for entry in past[LedgerEntry]}
    points = [(hour, cash / 1000) for hour, cash in (*balances.items(), (firm.hour + 1, firm.cash))]
    ticks = [Note(hour, f"M{hour // MONTH + 1}") for hour in range(0, firm.hour + 1, MONTH)]
    return line_chart("Cash over time, in thousands of Credits", points, ticks, [])


BOOKS = SavePage("books", "Books", books, ["free-trader", "campaign"], CREW)
ROUTES = [host_route("/books/{name}", BOOKS, "this game is not a free trader's campaign")]
