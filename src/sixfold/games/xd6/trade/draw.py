"""The sector map, with the company's cash, bills and worth beside it."""

from msgspec.structs import replace

from sixfold.engine.rules.events import counted
from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.view.drawing import Board, Counter, Fact, Ground, Overlay, Place, Point, Tone, box
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.crews.glyphs import FREIGHTER
from sixfold.games.xd6.generators.star_map import centre, outline, sector_board
from sixfold.games.xd6.trade.campaign import Campaign
from sixfold.games.xd6.trade.company.calendar import monthly_bills
from sixfold.games.xd6.trade.company.cards import present_cards
from sixfold.games.xd6.trade.company.crew import short_handed, worn
from sixfold.games.xd6.trade.company.ledger import date, signed
from sixfold.games.xd6.trade.company.ownership import SHIP_ID
from sixfold.games.xd6.trade.company.state import DAY, MONTH, TradingCompany

_PLOT_WIDTH, _PLOT_HEIGHT = 300, 170
_PARTY = "M50 12A17 17 0 1 0 50 46A17 17 0 1 0 50 12ZM18 88Q18 52 50 52Q82 52 82 88Z"


def draw_campaign(campaign: Campaign, context: DrawContext) -> Board:
    firm = campaign.firm
    course = [*filter(None, [firm.bound_for]), *firm.course]
    return replace(
        sector_board(firm.chart, firm.ship.drive),
        title=f"{firm.story.party or firm.name}: {date(firm.hour)}",
        overlays=tuple(Overlay(outline(hex), side=0) for hex in dict.fromkeys(course)),
        counters=(_ship(firm),) if firm.at and (firm.afoot or not firm.ship.lost) else (),
        facts=_facts(firm),
        cards=tuple(present_cards(firm)),
        inset=_plot(firm) if len(firm.worths) > 1 else None,
    )


def _ship(firm: TradingCompany) -> Counter:
    x, y = centre(firm.at)
    if firm.afoot:
        return Counter(SHIP_ID, (x, y), 0, "", _PARTY, 34, note=firm.title)
    return Counter(SHIP_ID, (x, y), 0, "", FREIGHTER, 36, note=firm.name)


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
