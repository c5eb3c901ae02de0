"""The company as it stands, in tables: its ships, hold, bills, crew and contacts."""

from sixfold.engine.rules.events import counted
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.characters.training import RANKS, ranks_gained
from sixfold.games.xd6.generators.creatures import spell_skills
from sixfold.games.xd6.people import clock
from sixfold.games.xd6.people.sheet import spell_timers
from sixfold.games.xd6.space.starship import STATES
from sixfold.games.xd6.trade.company.calendar import monthly_bills
from sixfold.games.xd6.trade.company.contacts import contacts, spell_contact
from sixfold.games.xd6.trade.company.crew import living, stations_of
from sixfold.games.xd6.trade.company.ledger import duration
from sixfold.games.xd6.trade.company.ownership import debt
from sixfold.games.xd6.trade.company.state import DAY, Account, CompanyMember, LaidUp, TradingCompany
from sixfold.games.xd6.trade.company.stores import lasts_for, stores_left


def present_cards(firm: TradingCompany) -> list[Card]:
    aboard = [] if firm.afoot else [ship_card(firm), hold_card(firm), bills_card(firm)]
    return [card for card in (*aboard, laid_up_card(firm), crew_card(firm), contacts_card(firm)) if card.rows]


def contacts_card(firm: TradingCompany) -> Card:
    rows = ((each.name, spell_contact(each), each.where, each.about) for each in contacts(firm))
    return Card("Patrons, rivals and enemies", ("Name", "Standing", "Met on", "Known"), tuple(rows), 0)


def ship_card(firm: TradingCompany) -> Card:
    ship, craft, drive = firm.ship, firm.ship.craft, firm.ship.drive
    damage = [f"{system.label} {STATES[craft.state(system)].lower()}" for system in craft.damage.hits]
    damage += [counted(craft.damage.holds, "hit") + " on the hold"] if craft.damage.holds else []
    rows = {
        "Hull": f"{craft.model}, listed at {credits(ship.price)}",
        "Held by": "Lost" if ship.lost else ship.tenure.label,
        "Still to pay": credits(debt(ship)) if debt(ship) else "",
        "Room": f"{counted(ship.hold, 'space')} and {counted(firm.berths, 'berth')}",
        "Drive": f"{counted(drive.parsecs, 'parsec')} a transit; travel ×{ship.pace}",
        "Stores": duration(max(stores_left(firm), 0)) + ("" if lasts_for(firm, 1) else ", too little for any transit"),
        "Surface": "" if ship.lands else "It cannot land, and hires a shuttle in each port",
        "In a fight": f"{craft.guns}d6 guns, armor {craft.armor[0]}/{craft.armor[1]}, Agility {craft.agility:+}",
        "Torpedoes": str(craft.torpedoes) if craft.tubes else "",
        "Damage": ", ".join(damage),
        "Steps lost": ", ".join(flaw.label for flaw in ship.flaws),
        "Quirks": ". ".join(quirk.name for quirk in ship.quirks),
    }
    return Card(f"The {firm.name}", ("Entry", "Value"), tuple(row for row in rows.items() if row[1]), 0)


def hold_card(firm: TradingCompany) -> Card:
    rows = [
        (
            lot.goods.label.capitalize() + (" (contraband)" if lot.contraband else ""),
            str(lot.spaces),
            credits(lot.price),
            lot.origin,
        )
        for lot in firm.lots
    ]
    if firm.manifest.freight:
        rows.append(("Freight", str(firm.manifest.freight), "", firm.manifest.origin))
    return Card(
        "The hold", ("Cargo", "Spaces", "Paid, each", "From"), tuple((*r[:3], firm.star(r[3]).name) for r in rows)
    )


def bills_card(firm: TradingCompany) -> Card:
    bills = monthly_bills(firm)
    rows = [
        (
            account.label,
            credits(bills.get(account, 0)),
            counted(firm.owed[account], "month") if account in firm.owed else "",
        )
        for account in firm.ship.bills
    ]
    return Card(
        "This month's bills", ("Bill", "Amount", "Overdue"), (*rows, ("Total", credits(sum(bills.values())), ""))
    )


def spell_terms(member: CompanyMember) -> str:
    return f"Hired, {credits(member.wage)} a day" if member.wage else "Hired" if member.wage is None else "Ally"


def laid_up_card(firm: TradingCompany) -> Card:
    def row(each: LaidUp) -> tuple[str, ...]:
        ship = each.ship
        payment = credits(ship.bills[Account.MORTGAGE]) if ship.payments_left else ""
        return ship.craft.name, ship.craft.model, firm.star(each.at).name, payment

    return Card("Ships laid up", ("Ship", "Hull", "At", "Mortgage"), tuple(map(row, firm.laid_up)), 0)


def crew_card(firm: TradingCompany) -> Card:
    posts = {} if firm.afoot else stations_of(living(firm))

    def row(member: CompanyMember) -> tuple[str, ...]:
        hand = member.person
        design = member.character or (member.robot if hand.hero else None)
        rank = f"{RANKS[ranks_gained(design.xp)]}, {design.xp} XP" if design else spell_terms(member)
        left = ""
        if outlook := hand.prognosis:
            left = f"{outlook.injury.label}, {duration(max(outlook.days * DAY - hand.rested // clock.HOUR, 1))} left"
        rads = [f"{hand.rads} rads"] if hand.rads else []
        egg = [f"an egg hatches in {duration(max(hand.egg // clock.HOUR, 1))}"] if hand.egg else []
        return (
            hand.name,
            ", ".join(station.label for station, ids in posts.items() if hand.id in ids),
            ", ".join(member.training) or hand.profile.calling,
            spell_skills({skill: level for skill, level in hand.profile.skills.items() if level}),
            rank,
            str(hand.hero_points) if hand.hero else "",
            "Dead" if hand.dead else ", ".join([left or hand.condition, *hand.scars, *rads, *egg, *spell_timers(hand)]),
        )

    columns = ("Name", "Stations", "Training", "Skills", "Rank", "Hero Points", "Health")
    return Card("Crew", columns, tuple(map(row, firm.crew)), 0)
