"""How long the ship can stay away from port (Endurance)."""

from fractions import Fraction
from math import ceil

from sixfold.engine.rules.events import Weight
from sixfold.engine.rules.referee import Referee
from sixfold.games.xd6.hazards.perils import Danger, Peril
from sixfold.games.xd6.trade.company.ledger import duration
from sixfold.games.xd6.trade.company.state import DAY, TradingCompany

_LONGEST_RUN_IN = 3 * DAY
_LONGEST_FAST = 360  # days


def endurance(firm: TradingCompany) -> int:
    """Hours on full stores. More people than there are places use them up faster (house)."""
    places = firm.ship.craft.complement + firm.ship.berths
    return firm.ship.endurance * places // max(len(firm.crew), places)


def stores_left(firm: TradingCompany) -> int:
    """In hours, and negative if they ran out that long ago."""
    return endurance(firm) - (0 if firm.stocked_at is None else firm.hour - firm.stocked_at)


def lasts_for(firm: TradingCompany, parsecs: int) -> bool:
    """Whether the stores cover a transit, and the slowest run in to port after it."""
    hours = firm.ship.drive.transit(parsecs) * DAY + ceil(_LONGEST_RUN_IN * Fraction(firm.ship.pace))
    return hours <= stores_left(firm)


def cast_off(firm: TradingCompany) -> None:
    if firm.stocked_at is None:
        firm.stocked_at = firm.hour


def spoil_stores(ref: Referee, firm: TradingCompany, percent: int) -> None:
    if firm.stocked_at is not None:
        firm.stocked_at -= max(stores_left(firm), 0) * percent // 100
        ref.say("Food and water are lost too: {} of them are left.", duration(max(stores_left(firm), 0)))


def take_stock(ref: Referee, firm: TradingCompany) -> None:
    """The crew goes hungry for each whole day since the stores ran out. A port fills them again."""
    if firm.stocked_at is not None and (days := -stores_left(firm) // DAY) > 0:
        ref.say("The stores ran out {} ago.", duration(days * DAY), weight=Weight.MAJOR)
        firm.perils.append(Peril(hazard=Danger.HUNGER, name="No supplies", lasts=f"{min(days, _LONGEST_FAST)} days"))
        firm.stocked_at += days * DAY
    if firm.in_port:
        firm.stocked_at = None
