"""The sector map, with the company's cash, bills and worth beside it."""

from functools import cache, lru_cache

from sixfold.board.hexes import Layout
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Counter, Fact, Ground, Link, Overlay, Place, Point, Tone, box
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.crews.glyphs import FREIGHTER
from sixfold.games.xd6.generators.sectors import GRID, HEXES, Sector
from sixfold.games.xd6.generators.tables import Drive
from sixfold.games.xd6.generators.terms import Settlement
from sixfold.games.xd6.generators.travel import lanes
from sixfold.games.xd6.trade.campaign import Campaign
from sixfold.games.xd6.trade.company.calendar import monthly_bills
from sixfold.games.xd6.trade.company.cards import present_cards
from sixfold.games.xd6.trade.company.crew import short_handed, worn
from sixfold.games.xd6.trade.company.ledger import date, signed
from sixfold.games.xd6.trade.company.ownership import SHIP_ID
from sixfold.games.xd6.trade.company.state import DAY, MONTH, ChartedWorld, TradingCompany

_LAYOUT = Layout(radius=60, left=8, top=8)
_PLOT_WIDTH, _PLOT_HEIGHT = 300, 170
_PLANET_SCALES = ((10**9, 2.3), (10**6, 1.9), (1, 1.5), (0, 1.1))  # by the least population
_PARTY = "M50 12A17 17 0 1 0 50 46A17 17 0 1 0 50 12ZM18 88Q18 52 50 52Q82 52 82 88Z"
_WARNINGS = {Settlement.FRONTIER: "!", Settlement.CONFLICT: "!!", Settlement.UNEXPLORED: "?"}
_GROUNDS = {
    Settlement.CORE: Ground.GOAL,
    Settlement.SETTLED: Ground.PLAIN,
    Settlement.FRONTIER: Ground.HAZARD,
    Settlement.CONFLICT: Ground.RUINED,
    Settlement.UNEXPLORED: Ground.UNKNOWN,
}


def draw_campaign(campaign: Campaign, context: DrawContext) -> Board:
    firm = campaign.firm
    width, height = _LAYOUT.size(GRID)
    charted = {star.hex for star in firm.stars}
    voids = [Place("", _outline(hex), ground=Ground.BACKDROP) for hex in HEXES if hex not in charted]
    course = [*filter(None, [firm.bound_for]), *firm.course]
    return Board(
        title=f"{firm.story.party or firm.name}: {date(firm.hour)}",
        width=round(width + 2 * _LAYOUT.left),
        height=round(height + 2 * _LAYOUT.top),
        places=(*voids, *map(_place, firm.stars)),
        links=_lanes(firm.stars, firm.ship.drive),
        overlays=tuple(Overlay(_outline(hex), side=0) for hex in dict.fromkeys(course)),
        counters=(_ship(firm),) if firm.at and (firm.afoot or not firm.ship.lost) else (),
        facts=_facts(firm),
        cards=tuple(present_cards(firm)),
        inset=_plot(firm) if len(firm.worths) > 1 else None,
    )


@lru_cache(maxsize=16)
def _lanes(stars: tuple[ChartedWorld, ...], drive: Drive) -> tuple[Link, ...]:
    ends = ((leg.start.hex, leg.end.hex) for leg in lanes(Sector("", stars), drive))
    return tuple(Link(tuple(_centre(hex) for hex in pair), lane=True) for pair in ends)


def _centre(hex: str) -> Point:
    x, y = _LAYOUT.centre(HEXES[hex])
    return round(x), round(y)


@cache
def _outline(hex: str) -> tuple[Point, ...]:
    return tuple((round(x, 1), round(y, 1)) for x, y in _LAYOUT.corners(HEXES[hex], 0.95))


@lru_cache(maxsize=512)
def _place(star: ChartedWorld) -> Place:
    marks = (
        f"{star.hex} {star.trade_class.code if star.population else ''}{_WARNINGS.get(star.settlement, '')}".strip(),
    )
    planet = star.characteristic.value, next(scale for least, scale in _PLANET_SCALES if star.population >= least)
    return Place(star.hex, _outline(star.hex), star.name[:11], _GROUNDS[star.settlement], marks, symbol=planet)


def _ship(firm: TradingCompany) -> Counter:
    x, y = _LAYOUT.centre(HEXES[firm.at])
    if firm.afoot:
        return Counter(SHIP_ID, (round(x), round(y + 2)), 0, "", _PARTY, 36, note=firm.title)
    return Counter(SHIP_ID, (round(x), round(y + 2)), 0, "", FREIGHTER, 44, note=firm.name)


def _facts(firm: TradingCompany) -> tuple[Fact, ...]:
    bills, days = sum(monthly_bills(firm).values()), -(-(MONTH - firm.hour % MONTH) // DAY)
    warnings = {
        f"{credits(firm.arrears)} overdue": firm.owed,
        "Damaged": firm.ship.craft.damage.hits and not firm.ship.lost,
        "Wounded aboard": any(member.person.prognosis and not member.person.dead for member in firm.crew),
        "Worn: -1D": worn(firm),
        "Short-handed: -1D": short_handed(firm),
        "Contraband": any(lot.contraband for lot in firm.lots),
        "Wanted": firm.wanted,
        "No ship": firm.ship.lost and not firm.afoot,
    }
    goods = sum(lot.spaces for lot in firm.lots)
    return (
        Fact(f"Cash {credits(firm.cash)}", Tone.GOOD if firm.cash >= bills else Tone.EVEN),
        *([Fact(f"{credits(bills)} due in {counted(days, 'day')}")] if bills else []),
        *([] if firm.afoot else [Fact(f"Own goods: {goods} of {firm.ship.hold} spaces")]),
        *(Fact(text, Tone.BAD) for text, holds in warnings.items() if holds),
    )


def _plot(firm: TradingCompany) -> Board:
    """A chart of the company's worth at the end of each month, and now."""
    worths = [*firm.worths, firm.worth]
    low, high = min(0, *worths), max(1, *worths)

    def point(index: int, worth: int) -> Point:
        across, up = index / (len(worths) - 1), (worth - low) / (high - low)
        return round(10 + across * (_PLOT_WIDTH - 20), 1), round(_PLOT_HEIGHT - 10 - up * (_PLOT_HEIGHT - 20), 1)

    area = (point(0, 0), *(point(*each) for each in enumerate(worths)), point(len(worths) - 1, 0))
    change = firm.worth - firm.opening_cash
    return Board(
        "Worth over time",
        _PLOT_WIDTH,
        _PLOT_HEIGHT,
        places=(Place("", box(2, 2, _PLOT_WIDTH - 4, _PLOT_HEIGHT - 4), ground=Ground.BACKDROP),),
        overlays=(Overlay(area, side=0),),
        facts=(Fact(f"So far {signed(change)}", Tone.GOOD if change >= 0 else Tone.BAD),),
    )
