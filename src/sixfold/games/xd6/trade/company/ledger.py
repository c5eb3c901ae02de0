"""Money in and out, and the events from which the ledger and the calendar are read back."""

from sixfold.engine.rules.events import Event, Sentence, Weight, counted
from sixfold.engine.rules.referee import Referee
from sixfold.engine.view.drawing import Effect, Stroke
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.trade.company.state import DAY, MONTH, YEAR, Account, TradingCompany

_RUNNING_COSTS = frozenset(
    (Account.PROPELLANT, Account.ENDURANCE, Account.SALARIES, Account.MAINTENANCE, Account.MORTGAGE, Account.DUES)
)


def date(hour: int) -> str:
    return f"Day {hour % MONTH // DAY + 1}, {month_name(hour // MONTH)}"


def month_name(month: int) -> str:
    return f"Month {month % 12 + 1}, Year {month * MONTH // YEAR + 1}"


def duration(hours: int) -> str:
    return counted(hours, "hour") if hours < DAY else f"{round(hours / DAY, 1):g} day{'s' if hours != DAY else ''}"


def signed(amount: int) -> str:
    return f"{amount:+,} Cr"


class LedgerEntry(Event, tag="Booked"):
    """A line of the ledger."""

    hour: int
    account: Account
    amount: int
    balance: int
    words: Sentence

    def text(self) -> str:
        return f"{self.words.text()}: {signed(self.amount)}."

    def weight(self) -> Weight:
        return Weight.MINOR if self.account in _RUNNING_COSTS else Weight.PLAIN

    def facts(self) -> dict[str, object]:
        figures = {"hour": self.hour, "amount": self.amount, "balance": self.balance}
        return {**figures, "account": self.account.value, "words": self.words.text()}


class Arrived(Event, tag="Arrived"):
    hour: int
    world: str
    hex: str
    origin: str

    def text(self) -> str:
        return f"{self.world} ({self.hex}), day {self.hour % MONTH // DAY + 1}"

    def weight(self) -> Weight:
        return Weight.HEADING

    def effects(self) -> list[Effect]:
        return [Effect(Stroke.MOVE, self.hex, self.origin)] if self.origin != self.hex else []


def record_money(
    ref: Referee, firm: TradingCompany, account: Account, amount: int, template: str, *values: object
) -> None:
    """Add `amount` to the cash, and write it in the ledger. Cash may go below zero, and then no bill can be paid."""
    if amount:
        firm.cash += amount
        firm.takings += amount * (account not in (Account.CAPITAL, Account.REFEREE))
        ref.tell(LedgerEntry(firm.hour, account, amount, firm.cash, Sentence(template, values)))


def spaces_at(spaces: int, price: int) -> str:
    return f"{counted(spaces, 'space')} at {credits(price)}"
