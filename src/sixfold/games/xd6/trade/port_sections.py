"""The parts of a port, under which its orders are shown: a market, a job board, a shipyard and so on."""

from collections.abc import Collection

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Section
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.tables.trade import Goods
from sixfold.games.xd6.trade import market
from sixfold.games.xd6.trade.company.ports import GLUTTED, glut
from sixfold.games.xd6.trade.company.state import TradingCompany

MARKET, JOBS, YARD = "Market", "Job board", "Shipyard"
CREW_HALL, OFFICE, DEPARTURES = "Crew and kit", "Ship's office", "Departures"
_BY_GROUP = {"Sell": MARKET, "Buy": MARKET, "Work": JOBS, "Crew": CREW_HALL, "Ship": OFFICE, "Leave": DEPARTURES}


def section_of(group: str) -> str:
    return _BY_GROUP.get(group, YARD)


def port_sections(firm: TradingCompany, rules: Rulebook, used: Collection[str]) -> list[Section]:
    """The first with business waiting is the one that opens."""
    offers, hits = len(firm.market.posted) + bool(firm.market.job), len(firm.ship.craft.damage.hits)
    freight = "Worked out" if glut(firm, firm.world, rules) >= GLUTTED else f"Freight: {firm.market.freight}"
    sections = [
        Section(MARKET, freight, True, _prices(firm, rules)),
        Section(JOBS, counted(offers, "job") if offers else "Odd work", bool(offers) or firm.afoot),
        Section(YARD, f"{hits} to repair" if hits else "No damage", bool(hits)),
        Section(CREW_HALL, "Shops, oracle"),
        Section(OFFICE, "Bills overdue" if firm.owed else "Bills, waiting", bool(firm.owed)),
        Section(DEPARTURES, "Or use the map", True),
    ]
    return [section for section in sections if section.title in used]


def _prices(firm: TradingCompany, rules: Rulebook) -> Card:
    def row(goods: Goods) -> tuple[str, ...]:
        held = sum(lot.spaces for lot in firm.lots if lot.goods is goods)
        dice = sum(die.amount for die in market.demand(firm, firm.world, goods, rules))
        ask, bid = (firm.market.asks or {}).get(goods), (firm.market.bids or {}).get(goods)
        here = "Dear" if dice > 0 else "Cheap" if dice else "Usual"
        return goods.value.capitalize(), here, *(f"{number:,}" if number else "–" for number in (ask, bid, held))

    return Card("Prices, by the space", ("Goods", "Here", "Asked", "Bid", "Held"), tuple(map(row, Goods)))
