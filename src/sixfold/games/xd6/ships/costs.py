"""What a ship costs to buy, to run and to borrow for (Ship Costs, Finances)."""

from math import prod

from sixfold.games.xd6.designs.base import Charge, cost_of, percent_of
from sixfold.games.xd6.designs.ship import Category
from sixfold.games.xd6.ships.build import BuiltShip

MORTGAGE_MONTHS = 240
LEAST_PERCENT = 10  # house: enough downgrades would otherwise make a hull free
_PERCENT_UP = {Category.GUNS: 20, Category.ARMOR: 20, Category.CARGO: 5}
_PERCENT_DOWN = {Category.CARGO: 5}
_USUAL_PERCENT = 10


def step_percent(category: Category, steps: int) -> int:
    return steps * (_PERCENT_UP if steps > 0 else _PERCENT_DOWN).get(category, _USUAL_PERCENT)


def price_charges(vessel: BuiltShip) -> list[Charge]:
    """Percentages are all of the bare hull's price, and add up."""
    base = vessel.hull.cost
    changes = [(f"{c.label} {vessel.steps(c):+}", step_percent(c, vessel.steps(c)), False) for c in Category]
    changes.append((f"Travel Multiplier {vessel.propellant.name}", vessel.propellant.percent, False))
    changes += [(mod.name, mod.percent, "price" in mod.house) for mod in vessel.modifications]
    shortfall = LEAST_PERCENT - 100 - sum(percent for _, percent, _ in changes)
    changes.append(("Least price of a hull", max(shortfall, 0), True))
    charges = [Charge(f"{vessel.hull.name} hull", base)]
    for label, percent, house in changes:
        if percent:
            charges.append(Charge(label, percent_of(base, percent), f"{percent:+}%" + (" (house)" if house else "")))
    for mod in vessel.modifications:
        charges += [Charge(f"{mod.name} ×{units}", units * mod.unit_cost)] if (units := vessel.units(mod)) else []
    charges += [Charge(f"{vehicle.name} ×{count}", vehicle.cost * count) for vehicle, count in vessel.vehicles]
    return charges + [Charge(f"{hull.name} craft ×{count}", hull.cost * count) for hull, count in vessel.craft]


def monthly_charges(vessel: BuiltShip) -> list[Charge]:
    fuel = [mod.fuel_percent for mod in vessel.modifications]
    upkeep = [mod.maintenance_percent for mod in vessel.modifications]
    return [
        Charge("Endurance", _scaled(vessel.row(Category.ENDURANCE).supplies, fuel), "fuel and supplies"),
        Charge("Maintenance", _scaled(vessel.hull.maintenance, upkeep)),
        Charge("Salaries", vessel.crew_row.salaries, f"a crew of {vessel.crew_row.crew}"),
        Charge("Propellant", _scaled(vessel.hull.propellant, [vessel.propellant.propellant_percent, *fuel])),
        *(Charge(f"{hull.name} craft ×{count}", hull.monthly * count) for hull, count in vessel.craft),
    ]


def price(vessel: BuiltShip) -> int:
    return cost_of(price_charges(vessel))


def monthly(vessel: BuiltShip) -> int:
    """Running costs, without any mortgage."""
    return cost_of(monthly_charges(vessel))


def mortgage(principal: int) -> int:
    """The monthly payment: twice what was borrowed, over twenty years, rounded up."""
    return -(-2 * principal // MORTGAGE_MONTHS)


def _scaled(amount: int, percents: list[int]) -> int:
    whole: int = 100 ** len(percents)
    return -(-amount * prod(percents) // whole)
