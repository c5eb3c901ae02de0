"""The figures that each kind of entry shows in its catalogue, by column."""

from collections.abc import Mapping
from functools import singledispatch

from sixfold.games.xd6.catalogue import entries, equipment, machines
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.characters.build import stamina
from sixfold.games.xd6.designs.character import PACKAGE_BUDGET
from sixfold.games.xd6.designs.robot import SampleRobot
from sixfold.games.xd6.designs.ship import Category, SampleShip
from sixfold.games.xd6.robots.build import INSTALLED, build_robot
from sixfold.games.xd6.robots.summary import misprints
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.ships import costs
from sixfold.games.xd6.ships.build import build_ship
from sixfold.games.xd6.ships.summary import column
from sixfold.games.xd6.ships.table import spell_armor, spell_days
from sixfold.games.xd6.terms import Skill, TechAge

Columns = dict[str, str]


@singledispatch
def columns(entry: Entry, rulebook: Rulebook) -> Columns:
    return {}


def age_of(entry: Entry, rulebook: Rulebook) -> TechAge | None:
    """The earliest Tech Age in which an entry exists. For one made of parts, that of its latest part."""
    if isinstance(entry, SampleRobot):
        return build_robot(entry.design, rulebook).age
    if isinstance(entry, SampleShip):
        return entry.design.tech_age
    ages = [part.age for part in (entry, *parts_of(entry, rulebook)) if part.age]
    return max(ages, key=lambda age: age.order, default=None)


def parts_of(entry: Entry, rulebook: Rulebook) -> list[Entry]:
    """The entries that a package, an NPC or a fitting names."""
    if isinstance(entry, entries.Npc):
        implants = [rulebook.find(rulebook.cybernetics, name) for name in entry.cybernetics]
        return [*(rulebook.find(rulebook.goods, name) for name in entry.equipment), *implants]
    if isinstance(entry, entries.Package):
        return [rulebook.find(rulebook.goods, name) for name in entry.contents]
    return [rulebook.find(rulebook.goods, entry.name)] if isinstance(entry, machines.Fitting) else []


@columns.register
def _talent(talent: entries.Talent, rulebook: Rulebook) -> Columns:
    return {"Group": talent.group.label}


@columns.register
def _package(package: entries.Package, rulebook: Rulebook) -> Columns:
    cost = sum(rulebook.find(rulebook.goods, name).cost for name in package.contents)
    return {"Contents": ", ".join(package.contents), "Cost": credits(cost), "Cash left": credits(PACKAGE_BUDGET - cost)}


@columns.register
def _npc(npc: entries.Npc, rulebook: Rulebook) -> Columns:
    owned = ", ".join((*npc.equipment, *npc.cybernetics, *([f"a {npc.ship} ship"] if npc.ship else [])))
    return {"Skills": _levels(npc.skills), "Stamina": str(stamina(npc.skills.get(Skill.PHYSICAL, 0))), "Has": owned}


@columns.register
def _wage(wage: entries.Wage, rulebook: Rulebook) -> Columns:
    return {f"Skill {level}, a day": credits(pay) for level, pay in enumerate(wage.daily)}


@columns.register
def _living(standard: entries.LivingStandard, rulebook: Rulebook) -> Columns:
    return {"Resident, a month": credits(standard.monthly), "Visitor, a day": credits(standard.daily)}


@columns.register
def _item(item: equipment.Item, rulebook: Rulebook) -> Columns:
    later = "".join(f"; {load:g} from {age.label}" for age, load in item.lighter.items())
    load = f"{item.encumbrance:g}{later}" if item.portable else ""
    models = (
        f"{model.name}, {'+' if model.add_on else ''}{credits(model.cost)}"
        + (f", from {model.age.label}" if model.age else "")
        for model in item.models
    )
    return {"Cost": credits(item.cost) if item.cost else "", "Load": load, "Also sold": "; ".join(models)}


@columns.register
def _armor(armor: equipment.Armor, rulebook: Rulebook) -> Columns:
    modern = f" ({armor.against_modern} against guns)" if armor.against_modern is not None else ""
    shown = {"Protection": f"{armor.protection or ''}{modern}", **_item(armor, rulebook)}
    shown["Load"] += f"; {armor.worn_encumbrance:g} worn" if armor.worn_encumbrance is not None else ""
    return shown


@columns.register
def _weapon(weapon: equipment.Weapon, rulebook: Rulebook) -> Columns:
    return {
        "Group": weapon.group.label,
        "Range": weapon.range.label,
        "Damage": weapon.damage or ("by grenade" if weapon.fires_grenades else ""),
        "Aspects": ", ".join(weapon.traits),
        "Shots": str(weapon.magazine or ""),
        "Reload": credits(weapon.ammo_cost) if weapon.ammo_cost else "",
        **_item(weapon, rulebook),
    }


@columns.register
def _implant(implant: equipment.Implant, rulebook: Rulebook) -> Columns:
    return {"Cost": _prices(implant, implant.cost, implant.prices), "Loss": f"{implant.loss:g}"}


@columns.register
def _vehicle(vehicle: machines.Vehicle, rulebook: Rulebook) -> Columns:
    weapons = (rulebook.find(rulebook.weapons, name) for name in dict.fromkeys(vehicle.weapons))
    variants = (
        f"{each.name}: {credits(each.cost)}, seats {each.crew}/{each.passengers}, {each.cargo_kg:,} kg, no weapon"
        for each in vehicle.variants
    )
    return {
        "Type": vehicle.medium.label,
        "Cost": credits(vehicle.cost),
        "Agility": f"{vehicle.agility:+}",
        "Armor": spell_armor(vehicle.armor),
        "Force": f"{vehicle.force:+}",
        "Seats": f"{vehicle.crew}/{vehicle.passengers}",
        "Cargo": f"{vehicle.cargo_kg:,} kg",
        "Speed": f"{vehicle.speed:,} km/h",
        "Range": f"{vehicle.range_km:,} km" if vehicle.range_km else "Unlimited",
        "Tons": str(vehicle.tons),
        "Weapons": "; ".join(f"{weapon.name} ({', '.join([weapon.damage, *weapon.traits])})" for weapon in weapons),
        "Variant": "; ".join(variants),
    }


@columns.register
def _chassis(chassis: machines.Chassis, rulebook: Rulebook) -> Columns:
    return {"Cost": credits(chassis.cost), "Durability": str(chassis.durability), "Protection": str(chassis.protection)}


@columns.register
def _locomotion(drive: machines.Locomotion, rulebook: Rulebook) -> Columns:
    return {"Chassis price": f"{drive.percent:+}%", "Speed": f"{drive.speed} km/h"}


@columns.register
def _part(part: machines.RobotPart, rulebook: Rulebook) -> Columns:
    cost = credits(part.cost)
    if isinstance(part, machines.Upgrade):
        cost = _prices(part, part.cost, part.prices) + (" × Durability" if part.per_durability else "")
    if isinstance(part, machines.BrainModification) and part.chip_prices:
        cost = f"{part.brain_percent}% of the brain; chips {' / '.join(map(credits, part.chip_prices))}"
    needs = (" or ".join(allowed) for allowed in (part.chassis, part.locomotion, part.brains) if allowed)
    return {"Cost": cost, "Needs": "; ".join(needs)}


@columns.register
def _brain(brain: machines.Brain, rulebook: Rulebook) -> Columns:
    return {
        "Cost": credits(brain.cost),
        "Skill points": str(brain.skill_points),
        "Highest skill": str(brain.highest_skill),
        "Unskilled": f"{brain.unskilled:+}D",
    }


@columns.register
def _fitting(fitting: machines.Fitting, rulebook: Rulebook) -> Columns:
    return {"Cost": credits(INSTALLED * rulebook.find(rulebook.goods, fitting.name).cost)}


@columns.register
def _robot(sample: SampleRobot, rulebook: Rulebook) -> Columns:
    machine = build_robot(sample.design, rulebook)
    return {
        "Price": credits(machine.price),
        "Chassis": machine.chassis.name,
        "Protection": str(machine.protection),
        "Skills": _levels(sample.design.skills),
        "The book prints": ", ".join(misprints(sample, rulebook)),
        "Breaks": ", ".join(breach.rule for breach in machine.review.breaches),
    }


@columns.register
def _hull(hull: machines.Hull, rulebook: Rulebook) -> Columns:
    return {
        "Price": credits(hull.cost),
        "Monthly": credits(hull.monthly),
        "Endurance": spell_days(hull.endurance_days),
        "Armor": spell_armor(hull.armor),
        "Crew": str(hull.crew),
        "Cargo": f"{hull.cargo:g}",
        "Guns": f"{hull.guns}d6",
        "Agility": f"{hull.agility:+}",
        "Spaces when carried": str(hull.berth or ""),
    }


@columns.register
def _travel(travel: machines.Travel, rulebook: Rulebook) -> Columns:
    propellant = f"{travel.propellant_percent}%"
    return {"Payload": f"{travel.payload:+}", "Price": f"{travel.percent:+}%", "Propellant bill": propellant}


@columns.register
def _modification(mod: machines.Modification, rulebook: Rulebook) -> Columns:
    each = f"{credits(mod.unit_cost)} and {mod.unit_space:g} space each" if mod.unit_cost else ""
    return {
        "Payload": f"{-mod.payload:+}" if mod.payload else "",
        "Guns": f"{-mod.guns_steps:+}" if mod.guns_steps else "",
        "Price": f"{mod.percent:+}%" if mod.percent else each,
    }


@columns.register
def _ship(sample: SampleShip, rulebook: Rulebook) -> Columns:
    vessel = build_ship(sample.design, rulebook)
    return {
        "Price": credits(costs.price(vessel)),
        "Monthly": credits(costs.monthly(vessel)),
        **{category.label: column(vessel, category) for category in Category},
        "Modifications": ", ".join(mod.name for mod in vessel.modifications),
    }


def _levels(skills: Mapping[Skill, int]) -> str:
    return ", ".join(f"{skill.label} {level}" for skill, level in skills.items())


def _prices(entry: Entry, cost: int, prices: tuple[int, ...]) -> str:
    listed = (f"{variety} {credits(price)}" for variety, price in zip(entry.varieties, prices, strict=False))
    return " / ".join(listed) or credits(cost)
