"""What a human referee may change in a campaign (Rule 0)."""

from collections.abc import Iterator

from msgspec.structs import replace

from sixfold.engine.rules.parts import DrawContext
from sixfold.engine.rules.referee import Referee
from sixfold.engine.rulings.levers import Dial, Lever, Menu, dial
from sixfold.games.xd6.basics.triage import Injury, Prognosis
from sixfold.games.xd6.characters.training import HIGHEST_SKILL, XP_A_RANK
from sixfold.games.xd6.hazards.perils import Peril
from sixfold.games.xd6.hazards.rulings import ready_made
from sixfold.games.xd6.people.rulings import body_levers
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.space.starship import DESTROYED
from sixfold.games.xd6.tables.craft import System
from sixfold.games.xd6.terms import Skill
from sixfold.games.xd6.trade.campaign import Campaign
from sixfold.games.xd6.trade.company.crew import living, set_skill
from sixfold.games.xd6.trade.company.ledger import record_money
from sixfold.games.xd6.trade.company.state import Account, AgendaItem, CompanyMember, TradingCompany
from sixfold.games.xd6.trade.desk.fields import Text

_MOST_CREDITS = 10**9
_ENCOUNTERS = {
    None: "None",
    AgendaItem.PATRON: "A patron",
    AgendaItem.LAW: "An arrest",
    AgendaItem.MUGGING: "Armed strangers",
    AgendaItem.ASHORE: "A day ashore",
    AgendaItem.BEAST: "A predator",
    AgendaItem.WILDS: "Half a day in the wilds",
    AgendaItem.PIRATE: "A pirate",
    AgendaItem.PATROL: "A patrol",
    AgendaItem.TRAFFIC: "Any ship",
    AgendaItem.BAD_DEAL: "A deal gone bad",
    AgendaItem.CHASE: "A car chase",
    AgendaItem.HACK: "A system to hack",
}


def campaign_levers(campaign: Campaign, context: DrawContext[Rulebook]) -> Iterator[Lever]:
    """While a fight or another scene is running, only money is offered: that scene holds the crew and the ship."""
    firm = campaign.firm

    def start(ref: Referee, task: AgendaItem | None) -> None:
        firm.agenda[:0] = [task] if task else []

    def endanger(ref: Referee, peril: Peril | None) -> None:
        if peril:
            firm.perils.append(peril)

    yield from _money(firm)
    if context.above:
        return
    if not firm.ship.lost:
        menu = Menu[AgendaItem | None]("The next encounter", _ENCOUNTERS, None)
        yield Lever("encounter", "Events", menu, start, "The referee brings on an encounter: {}")
        yield Lever(
            "hazard",
            "Events",
            Menu("A hazard for the crew", ready_made(context.rulebook), None),
            endanger,
            "The referee brings on a hazard: {}",
        )
        yield _switch(firm, "interference", "Interference on the next transit")
        yield _switch(firm, "wanted", "Wanted by the law")
        yield from (_hits(firm, system) for system in System)
    yield dial("party", "The party", "Group Hero Points", firm.group, "points", 0, max(firm.group.points, 50))
    for member in living(firm):
        yield from _sheet(member)


def _money(firm: TradingCompany) -> Iterator[Lever]:
    def pay(ref: Referee, amount: int) -> None:
        record_money(
            ref, firm, Account.REFEREE, amount, "Paid by the referee" if amount > 0 else "Charged by the referee"
        )

    yield Lever(
        "pay", "Money", Dial("A payment to the crew", 0, _MOST_CREDITS, 0), pay, "The referee pays the crew {} Cr"
    )
    yield Lever(
        "charge",
        "Money",
        Dial("A charge on the crew", 0, _MOST_CREDITS, 0),
        lambda ref, n: pay(ref, -n),
        "The referee charges the crew {} Cr",
    )
    for account in firm.ship.bills:
        yield _bill(firm, account)


def _bill(firm: TradingCompany, account: Account) -> Lever:
    bills = firm.ship.bills
    prompt = Dial(f"{account.label}, a month", 0, _MOST_CREDITS, min(bills[account], _MOST_CREDITS))
    return Lever(f"bill.{account.value}", "Money", prompt, lambda _, amount: bills.update({account: amount}))


def _switch(firm: TradingCompany, field: str, label: str) -> Lever:
    prompt = Menu(label, {False: "No", True: "Yes"}, getattr(firm, field))
    return Lever(field, "Events", prompt, lambda _, on: setattr(firm, field, on))


def _hits(firm: TradingCompany, system: System) -> Lever:
    craft = firm.ship.craft
    most = craft.base_guns + 1 if system is System.WEAPONS else 20 if system is System.HULL else DESTROYED

    def pull(ref: Referee, hits: int) -> None:
        craft.damage.hits = {key: n for key, n in (craft.damage.hits | {system: hits}).items() if n}
        firm.ship.condemned = [other for other in firm.ship.condemned if other is not system]

    prompt = Dial(f"Hits on {system.label}", 0, most, min(craft.damage.hits.get(system, 0), most))
    return Lever(f"ship.{system.value}", f"The {firm.name}", prompt, pull)


def _sheet(member: CompanyMember) -> Iterator[Lever]:
    hand = member.person

    def lay_up(ref: Referee, days: int) -> None:
        hand.wounds = hand.old_wounds = max(hand.wounds, 1) if days else 0
        injury = hand.prognosis.injury if hand.prognosis else Injury.MODERATE
        hand.prognosis, hand.rested = Prognosis(injury, days) if days else None, 0

    def set_xp(ref: Referee, xp: int) -> None:
        assert member.character
        member.character = replace(member.character, xp=xp)

    def level(skill: Skill) -> Lever:
        prompt = Dial(f"{hand.name}'s {skill.label}", 0, HIGHEST_SKILL, hand.skill(skill))
        return Lever(f"{hand.id}.{skill.value}", hand.name, prompt, lambda _, n: set_skill(hand, skill, n))

    def set_scars(ref: Referee, text: str) -> None:
        hand.scars = tuple(filter(None, (scar.strip() for scar in text.split(","))))

    yield from map(level, Skill)
    yield from (lever for lever in body_levers(hand.id, hand) if lever.key.endswith((".stamina", ".fatigue")))
    yield Lever(f"{hand.id}.scars", hand.name, Text(f"{hand.name}'s scars", ", ".join(hand.scars), 400), set_scars)
    days = hand.prognosis.days if hand.prognosis else 0
    yield Lever(f"{hand.id}.recovery", hand.name, Dial(f"{hand.name}'s days to recover", 0, 999, days), lay_up)
    yield dial(hand.id, hand.name, f"{hand.name}'s rads", hand, "rads", 0, max(hand.rads, 100_000))
    if character := member.character:
        yield dial(hand.id, hand.name, f"{hand.name}'s Hero Points", hand, "hero_points", 0, 20)
        prompt = Dial(f"{hand.name}'s XP", XP_A_RANK * len(character.advances), 9999, character.xp)
        yield Lever(f"{hand.id}.xp", hand.name, prompt, set_xp)
