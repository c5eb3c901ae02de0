"""What a world's tags, and the crew's own recent calls, make of a port (house)."""

from sixfold.engine.rules.events import Weight, joined
from sixfold.games.xd6.generators.worlds import World
from sixfold.games.xd6.rulebook import Rulebook, XD6Referee
from sixfold.games.xd6.tables.adventures import Start, TagEffects
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import Account, TradingCompany

GLUTTED = 2  # recent calls at which prices turn against the crew


def start_of(firm: TradingCompany, rules: Rulebook) -> Start:
    return rules.adventures.starts[firm.difficulty]


def port_dues(firm: TradingCompany, rules: Rulebook) -> int:
    return start_of(firm, rules).dues * firm.ship.hold


def market_tags(firm: TradingCompany, world: World, rules: Rulebook) -> dict[str, TagEffects]:
    """Tags move prices and freight only in a campaign with local markets."""
    return rules.adventures.effects_of(world.tags) if firm.local_markets else {}


def glut(firm: TradingCompany, world: World, rules: Rulebook) -> int:
    """How many recent calls count against the crew at a port. The one that it is making now does not."""
    return firm.ports_of_call[:-1].count(world.hex) if start_of(firm, rules).glut else 0


def freight_shift(firm: TradingCompany, world: World, rules: Rulebook) -> int:
    """In tenths of the hold."""
    tags = sum(tag.freight for tag in market_tags(firm, world, rules).values())
    return tags - glut(firm, world, rules) * start_of(firm, rules).glut


def spell_glut(firm: TradingCompany, world: World, rules: Rulebook) -> str:
    calls = glut(firm, world, rules)
    if calls >= GLUTTED:
        return "Worked out by your recent calls: little freight, and prices 1D against you."
    return "You called lately, so there is less freight." if calls else ""


def spell_tag(tag: TagEffects, markets: bool) -> str:
    effects = [f"{skill.label} {dice:+}D on jobs" for skill, dice in tag.throws.items()]
    if markets:
        effects += [f"{goods.label} {'dear' if dice > 0 else 'cheap'}" for goods, dice in tag.prices.items()]
        effects += [f"{'more' if tag.freight > 0 else 'less'} freight"] if tag.freight else []
    return ", ".join(effects)


def call_at_port(ref: XD6Referee, firm: TradingCompany) -> None:
    """Describe the world, note the call, and pay its dues. The first port of a campaign charges none."""
    rules, world, first = ref.rulebook, firm.world, not firm.ports_of_call
    known = firm.at in firm.ports_of_call
    if world.tags:  # the story view has no headings, so this line tells it where the crew is
        ref.say("Back on {}: {}." if known else "On {}: {}.", world, joined(world.tags), weight=Weight.MAJOR)
    if not known:
        _describe(ref, firm)
    firm.ports_of_call = [*firm.ports_of_call, firm.at][-rules.adventures.remembered_calls - 1 :]
    if not (first or firm.afoot):
        record_money(ref, firm, Account.DUES, -port_dues(firm, rules), "Port dues")


def _describe(ref: XD6Referee, firm: TradingCompany) -> None:
    if not ref.listening:
        return
    tables, effects = ref.rulebook.world_tags, ref.rulebook.adventures.effects_of(firm.world.tags)
    texts = {row.result.name: row.result.text for row in (*tables.first.rows, *tables.second.rows)}
    for tag in firm.world.tags:
        felt = spell_tag(effects[tag], firm.local_markets) if tag in effects else ""
        words = (f"{tag}.", texts.get(tag), felt and f"(House: {felt}.)")
        ref.say("{}", " ".join(filter(None, words)))
