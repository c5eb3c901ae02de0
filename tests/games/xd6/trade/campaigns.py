"""A campaign on a small chart, at the book's prices, with its dice written out beforehand."""

from msgspec.structs import replace

from sixfold.engine.referees.scripted import Scripted
from sixfold.files.documents import stock_scenario
from sixfold.games.xd6.generators.terms import Characteristic, Settlement, TradeClass
from sixfold.games.xd6.tables.adventures import TradeDifficulty
from sixfold.games.xd6.tables.trade import Tenure
from sixfold.games.xd6.terms import TechAge
from sixfold.games.xd6.trade.company.ownership import acquire
from sixfold.games.xd6.trade.company.state import ChartedWorld
from sixfold.games.xd6.trade.port import GiveOrders

GAME, STOCK = stock_scenario("xd6/free-trader")
RULES = GAME.rulebook
# The broker, the pilot and the engineer each have skill 2 and +1D at their own work, so they throw three dice.
PASS, FAIL = [6, 6, 6], [1, 1, 1]
LIFT_OFF = [1, 1, 1, 1]  # four minutes


def star(hex, name, settlement=Settlement.SETTLED, trade_class=TradeClass.NON_INDUSTRIAL, population=1000):
    return ChartedWorld(
        hex=hex,
        name=name,
        trade_class=trade_class,
        characteristic=Characteristic.PRIME,
        population=population,
        tech_age=TechAge.EARLY_INTERSTELLAR,
        settlement=settlement,
        tags=(),
    )


STARS = (
    star("0101", "Home"),
    star("0102", "Void", population=0),
    star("0103", "Mill", Settlement.CORE, TradeClass.INDUSTRIAL),
    star("0104", "Edge", Settlement.FRONTIER),
    star("0107", "Far"),
    star("0810", "Beyond"),
)


def script(*faces, answers=(), lots=()):
    flat = [face for each in faces for face in (each if isinstance(each, list) else [each])]
    return Scripted(flat, answers, lots, RULES)


def venture(acquired=Tenure.OWNED, faces=(), **changes):
    scene = GAME.opening(
        replace(STOCK, **{"local_markets": False, "difficulty": TradeDifficulty.EASY, "cash": 100_000} | changes)
    )()
    firm = scene.firm
    firm.stars, firm.at, firm.worths = STARS, "0101", [firm.cash]
    acquire(script(*faces), firm, acquired)
    return scene


def orders(firm):
    return {order.key: order for order in GiveOrders(firm, RULES).choices()}


def give(firm, key, *faces, answers=(), lots=()):
    """Carry out an order, which must use exactly these dice."""
    ref = script(*faces, answers=answers, lots=lots)
    following = orders(firm)[key].carry_out(ref)
    assert ref.spent, ref.journal
    return following


def odds(firm, key):
    return {band.label: chance for band, chance in orders(firm)[key].option().odds.solve().items()}
