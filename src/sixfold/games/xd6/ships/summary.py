"""The figures and tables of a ship's sheet."""

from sixfold.engine.rules.designs import Gauge, Summary
from sixfold.engine.view.drawing import Card
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.designs.base import bill
from sixfold.games.xd6.designs.ship import Category
from sixfold.games.xd6.ships import costs
from sixfold.games.xd6.ships.build import BuiltShip
from sixfold.games.xd6.ships.checks import review_ship
from sixfold.games.xd6.ships.table import spell_armor, spell_days

_SYSTEMS = ("Engine", "Power Plant", "Comms", "Sensors", "Fire Control", "Power")
_HITS_TO_DESTROY = 3


def column(vessel: BuiltShip, category: Category) -> str:
    """The ship's figure in one column of the Ship Construction Table, as text."""
    row = vessel.row(category)
    return {
        Category.ENDURANCE: spell_days(row.endurance_days),
        Category.ARMOR: spell_armor(row.armor),
        Category.CREW: f"{vessel.crew_row.crew:,}" + (f" + {vessel.berths:,} berths" if vessel.berths else ""),
        Category.CARGO: f"{vessel.free_cargo:,.12g}" + (f" of {row.cargo:,.12g}" if vessel.stowage() else ""),
        Category.GUNS: f"{row.guns}d6" if row.guns else "None",
        Category.AGILITY: f"{vessel.agility:+}",
    }[category]


def summarise_ship(vessel: BuiltShip) -> Summary:
    ship = vessel.design
    price, monthly = costs.price(vessel), costs.monthly(vessel)
    parsecs = vessel.drive.parsecs if vessel.drive else 0
    taken = sum(change for change in vessel.payload_changes if change > 0)
    hold, guns = vessel.row(Category.CARGO).cargo, vessel.row(Category.GUNS).guns
    return Summary(
        title=ship.name or "Unnamed ship",
        subtitle=f"{vessel.hull.name} hull, {ship.tech_age.label}, {'can' if vessel.lands else 'cannot'} land",
        figures={
            "Price": credits(price),
            "Monthly": credits(monthly),
            "Mortgage a month": credits(costs.mortgage(price)),
            **{category.label: column(vessel, category) for category in Category},
            "Travel time": vessel.travel.name,
            "FTL": f"{parsecs} parsecs" if parsecs else "None",
            "Torpedoes": f"{ship.torpedoes.carried:,}, {vessel.tubes} tubes" if vessel.tubes else "No tubes",
        },
        gauges=[
            Gauge("Payload steps", taken, taken + vessel.spare_payload),
            Gauge("Hold filled", hold - vessel.free_cargo, hold),
        ],
        cards=[
            _modifications(vessel),
            bill("Price", costs.price_charges(vessel)),
            bill("Monthly costs", costs.monthly_charges(vessel)),
            Card("In the hold", ("What", "Spaces"), tuple((what, f"{room:,.12g}") for what, room in vessel.stowage())),
        ],
        tracks={"Guns dice lost": guns, **dict.fromkeys(_SYSTEMS, _HITS_TO_DESTROY)},
        review=review_ship(vessel),
        notes=ship.notes,
        fields={
            "kind": ship.kind,
            "name": ship.name,
            "price": price,
            "monthly": monthly,
            "mortgage": costs.mortgage(price),
            "hull": vessel.hull.name,
            "tech_age": ship.tech_age,
            "endurance_days": vessel.row(Category.ENDURANCE).endurance_days,
            "armor": list(vessel.row(Category.ARMOR).armor),
            "crew": vessel.crew_row.crew,
            "berths": vessel.berths,
            "cargo": hold,
            "free_cargo": vessel.free_cargo,
            "guns": guns,
            "agility": vessel.agility,
            "travel": vessel.travel.time,
            "parsecs": parsecs,
            "tubes": vessel.tubes,
            "lands": vessel.lands,
            "spare_payload": vessel.spare_payload,
            "modifications": [mod.name for mod in vessel.modifications],
            "charges": costs.price_charges(vessel),
            "monthly_charges": costs.monthly_charges(vessel),
        },
    )


def _modifications(vessel: BuiltShip) -> Card:
    rows = ((mod.name, mod.text) for mod in vessel.modifications)
    return Card("Modifications", ("Modification", "What it does"), tuple(rows))
