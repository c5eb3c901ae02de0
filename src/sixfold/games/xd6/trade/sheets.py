"""The campaign's past as tables, read from its journal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sixfold.engine.rules.scenes import Stack
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.trade.campaign import Campaign
from sixfold.games.xd6.trade.company.ledger import Arrived, LedgerEntry, date, month_name
from sixfold.games.xd6.trade.company.state import DAY, MONTH, YEAR, Account, TradingCompany

EVENTS = (LedgerEntry, Arrived)
LEDGER_COLUMNS = ("Date", "Heading", "Entry", "Credits", "Balance")
Past = Mapping[type, Sequence[Mapping[str, Any]]]


class Month(NamedTuple):
    """`days` gives the world reached on each day that the ship arrived somewhere."""

    name: str
    days: dict[int, str]
    income: int
    outgoings: int


def company_in(stack: Stack) -> TradingCompany | None:
    first = stack.scenes[0]
    return first.firm if isinstance(first, Campaign) else None


def months(firm: TradingCompany, past: Past) -> list[Month]:
    days: list[dict[int, str]] = [{} for _ in range(firm.hour // MONTH + 1)]
    sums = Counter[tuple[int, bool]]()
    for stop in past[Arrived]:
        days[stop["hour"] // MONTH][stop["hour"] % MONTH // DAY] = stop["world"]
    for entry in past[LedgerEntry]:
        sums[entry["hour"] // MONTH, entry["amount"] > 0] += abs(entry["amount"])
    return [Month(month_name(n), stops, sums[n, True], sums[n, False]) for n, stops in enumerate(days)]


def accounts_card(firm: TradingCompany, past: Past) -> Card:
    """Each heading's total for the latest years, and in all."""
    years = range(max(firm.hour // YEAR - 3, 0), firm.hour // YEAR + 1)
    sums = Counter[tuple[str, int | None]]()
    for entry in past[LedgerEntry]:
        for key in ((name, year) for name in (entry["account"], "") for year in (entry["hour"] // YEAR, None)):
            sums[key] += entry["amount"]
    used = [(account.value, account.label) for account in Account if (account.value, None) in sums]
    rows = ((label, *(f"{sums[name, year]:+,}" for year in (*years, None))) for name, label in (*used, ("", "Net")))
    return Card("Accounts", ("Heading", *(f"Year {year + 1}" for year in years), "In all"), tuple(rows))


def ledger_rows(past: Past) -> list[tuple[str, str, str, int, int]]:
    """Date, heading, entry, amount and balance, oldest first. The amounts sum to the cash."""
    entries = past[LedgerEntry]
    rows = [(date(e["hour"]), Account(e["account"]).label, e["words"], e["amount"], e["balance"]) for e in entries]
    opening = entries[0]["balance"] - entries[0]["amount"] if entries else 0
    return [(date(0), Account.CAPITAL.label, "Opening balance", opening, opening), *rows] if opening else rows


def ledger_card(past: Past, latest: int) -> Card:
    rows = ((*words, f"{amount:+,}", f"{left:,}") for *words, amount, left in ledger_rows(past)[: -latest - 1 : -1])
    return Card("Ledger", LEDGER_COLUMNS, tuple(tuple(map(str, r)) for r in rows))
