"""The parts of a port, under which its orders are shown: a market, a job board, a shipyard and so on."""

from collections.abc import Collection

from msgspec.structs import replace

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.prompts import Section
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.basics.throws import net_dice
from sixfold.games.xd6.generators.travel import Leg, in_reach
from sixfold.games.xd6.generators.worlds import World
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.tables.trade import Goods
from sixfold.games.xd6.trade import market
from sixfold.games.xd6.trade.company.cards import bills_card, contacts_card, crew_card, ship_card
from sixfold.games.xd6.trade.company.ports import GLUTTED, glut
from sixfold.games.xd6.trade.company.state import TradingCompany
from sixfold.games.xd6.trade.encounters.ships import raider_chance

MARKET, JOBS, YARD = "Market", "Job board", "Shipyard"
CREW_HALL, OFFICE, DEPARTURES = "Crew and kit", "Ship's office", "Departures"
_AVERAGE_ROLL = 7
_FOR_THE_YARD = ("Hull", "Room", "Drive", "In a fight", "Damage", "Steps lost", "Still to pay")
_BY_GROUP = {"Sell": MARKET, "Buy": MARKET, "Work": JOBS, "Crew": CREW_HALL, "Ship": OFFICE, "Leave": DEPARTURES}


def section_of(group: str) -> str:
    return _BY_GROUP.get(group, YARD)


def port_sections(firm: TradingCompany, rules: Rulebook, used: Collection[str]) -> list[Section]:
    """The first with business waiting is the one that opens."""
    offers, hits = len(firm.market.posted) + bool(firm.market.job), len(firm.ship.craft.damage.hits)
    freight = "Worked out" if glut(firm, firm.world, rules) >= GLUTTED else f"Freight: {firm.market.freight}"
    known, away = contacts_card(firm), _departures(firm, rules)
    sections = [
        Section(MARKET, freight, True, _prices(firm, rules)),
        Section(JOBS, counted(offers, "job") if offers else "Odd work", bool(offers) or firm.afoot, known),
        Section(YARD, f"{hits} to repair" if hits else "No damage", bool(hits), None if firm.afoot else _ship(firm)),
        Section(CREW_HALL, "Shops, oracle", False, _crew(firm)),
        Section(OFFICE, "Bills overdue" if firm.owed else "Bills, waiting", bool(firm.owed), bills_card(firm)),
        Section(DEPARTURES, f"{counted(len(away.rows), 'port')} in reach", True, away),
    ]
    return [
        each if each.card and each.card.rows else replace(each, card=None) for each in sections if each.title in used
    ]


def _dice(firm: TradingCompany, world: World, goods: Goods, rules: Rulebook) -> int:
    return net_dice(market.demand(firm, world, goods, rules))


def _prices(firm: TradingCompany, rules: Rulebook) -> Card:
    def row(goods: Goods) -> tuple[str, ...]:
        lots, dice = [lot for lot in firm.lots if lot.goods is goods], _dice(firm, firm.world, goods, rules)
        held = sum(lot.spaces for lot in lots)
        paid = held and round(sum(lot.spaces * lot.price for lot in lots) / held)
        ask, bid = (firm.market.asks or {}).get(goods), (firm.market.bids or {}).get(goods)
        figures = _AVERAGE_ROLL * rules.trade.prices[goods], ask, bid, held, paid
        here = "Dear" if dice > 0 else "Cheap" if dice else "Usual"
        return goods.value.capitalize(), here, *(f"{number:,}" if number else "–" for number in figures)

    columns = "Goods", "Here", "Usual ask", "Asked", "Bid", "Held", "Paid"
    return Card("Prices, by the space", columns, tuple(map(row, Goods)))


def _ship(firm: TradingCompany) -> Card:
    card = ship_card(firm)
    return replace(card, columns=(card.title, ""), rows=tuple(row for row in card.rows if row[0] in _FOR_THE_YARD))


def _crew(firm: TradingCompany) -> Card:
    card = crew_card(firm)
    shown = [card.columns.index(column) for column in ("Name", "Rank", "Health")]
    columns, *rows = (tuple(row[at] for at in shown) for row in (card.columns, *card.rows))
    return Card(card.title, columns, tuple(rows))


def _departures(firm: TradingCompany, rules: Rulebook) -> Card:
    """Those whose market is best for the goods in the hold come first."""

    def row(leg: Leg) -> tuple[str, ...]:
        dice = {goods.value: _dice(firm, leg.end, goods, rules) for goods in Goods}
        dear, cheap = (", ".join(name for name, net in dice.items() if net * sign > 0) or "–" for sign in (1, -1))
        name = f"{leg.end.name} ({leg.end.hex})"
        return name, dear, cheap, str(leg.days), f"{float(raider_chance(leg.end, rules)):.0%}"

    def promise(leg: Leg) -> int:
        return sum(lot.spaces * lot.price * _dice(firm, leg.end, lot.goods, rules) for lot in firm.lots)

    legs = [leg for leg in in_reach(firm.chart, firm.world, firm.ship.drive) if leg.end.population]
    legs.sort(key=promise, reverse=True)
    return Card("Ports in reach", ("Port", "Dear", "Cheap", "Days", "Raiders"), tuple(map(row, legs)))
