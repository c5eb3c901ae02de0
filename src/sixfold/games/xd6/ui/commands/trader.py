"""`xd6 books`."""

from pathlib import Path
from typing import Annotated

import typer

from sixfold.cli.output import AsJson, console, print_json


def register(xd6: typer.Typer) -> None:
    xd6.command()(books)


def books(
    file: Annotated[Path, typer.Argument(help="A saved free trader's campaign.")],
    entries: Annotated[int, typer.Option(min=1, help="How many of the ledger's latest lines to print.")] = 20,
    as_json: AsJson = False,
) -> None:
    """Print a free trader's ship, crew, calendar, accounts and ledger."""
    from sixfold.api.matches import open_match
    from sixfold.engine.view.drawing import Card
    from sixfold.engine.view.seat_view import ledger
    from sixfold.files.saves import SaveFile
    from sixfold.games.xd6.trade import sheets
    from sixfold.games.xd6.trade.company.cards import present_cards
    from sixfold.games.xd6.trade.company.ledger import LedgerEntry
    from sixfold.games.xd6.trade.company.state import CREW
    from sixfold.inputs.errors import InputError
    from sixfold.render.charts import sparkline
    from sixfold.render.terminal import card_table

    with SaveFile(file) as save:
        match = open_match(save)
        if (firm := sheets.company_in(match.now.stack)) is None:
            raise InputError("is not a free trader's campaign", place=str(file))
        past = ledger(match, CREW, sheets.EVENTS)
    if as_json:
        print_json({"cash": firm.cash, "worth": firm.worth, "monthly_worth": firm.worths, "ledger": past[LedgerEntry]})
        return
    months = (
        (m.name, ", ".join(m.days.values()), f"{m.income:,}", f"{m.outgoings:,}") for m in sheets.months(firm, past)
    )
    calendar, out = Card("Calendar", ("Month", "Arrivals", "In", "Out"), tuple(months)), console()
    cards = [*present_cards(firm), calendar, sheets.accounts_card(firm, past), sheets.ledger_card(past, entries)]
    out.print(*map(card_table, cards))
    out.print(
        f"Cash {sparkline([firm.opening_cash, *(entry['balance'] for entry in past[LedgerEntry])], out.width - 6)}"
    )
