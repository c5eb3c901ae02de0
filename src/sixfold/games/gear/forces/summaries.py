"""A custom Gear or an army list, priced and checked."""

from collections import Counter
from typing import Any

from sixfold.engine.rules.designs import Gauge, Review, Summary
from sixfold.engine.rules.events import counted
from sixfold.engine.rules.tables import Provenance
from sixfold.engine.view.drawing import Card
from sixfold.engine.view.sections import SourcedText
from sixfold.games.gear.catalogue.units import Chassis
from sixfold.games.gear.forces.checks import review_force, review_unit
from sixfold.games.gear.forces.datacards import armament, datacard
from sixfold.games.gear.forces.design import ForceDesign, GearFile
from sixfold.games.gear.forces.figures import hundredths, least_certain
from sixfold.games.gear.forces.muster import build_force
from sixfold.games.gear.forces.names import find_body
from sixfold.games.gear.forces.profile import CombatGroup, Force, Post, Profile
from sixfold.games.gear.forces.threat_value import load_tv, mount_tv, refit_charges, subtotal
from sixfold.games.gear.forces.units import build_unit, stock_unit
from sixfold.games.gear.rulebook import Rulebook, read_rulebook
from sixfold.inputs.errors import InputError, inside


def legal_force(design: ForceDesign, rulebook: Rulebook) -> Force:
    """A force for a battle that is fought with this rulebook. Raises `InputError` if the list breaks a rule."""
    force = build_force(design, rulebook)
    with inside("rules"):
        if design.rules and build_force(design, read_rulebook(design.rules)) != force:
            raise InputError("this force was built with house rules that the battle does not have")
    _force_summary(design, force, rulebook).refuse_if_illegal()
    return force


def summarise_gear(design: GearFile, rulebook: Rulebook) -> Summary:
    unit, review = build_unit(design.unit, rulebook), Review()
    review_unit(review, unit, rulebook)
    body = find_body(unit.chassis, rulebook)
    figures = {
        "TV": f"{unit.tv:,}",
        "Against stock": f"{unit.tv - stock_unit(design.chassis, rulebook, design.crew).tv:+,}",
    }
    cards = datacard(unit, rulebook).cards()
    if isinstance(body, Chassis):
        figures |= {"Chassis": f"{body.subtotal:,}", "Weapon load": hundredths(load_tv(unit.mounts, unit.size))}
        if charges := refit_charges(unit, body, rulebook):
            figures["House prices"] = f"{float(sum(charge.amount for charge in charges)):+,.2f}"
        cards.insert(0, _workings(unit, body, rulebook))
    return Summary(
        title=unit.name,
        subtitle=f"{unit.crew.name} {unit.chassis}, {unit.tv:,} TV",
        figures=figures,
        gauges=(),
        cards=cards,
        tracks={},
        review=review,
        notes="",
        fields={"kind": design.kind, **_unit_fields(unit)},
    )


def _workings(unit: Profile, chassis: Chassis, rulebook: Rulebook) -> Card:
    rows = [(f"{chassis.name} chassis", str(SourcedText(f"{chassis.subtotal:,}", chassis.source("subtotal"))))]
    for mount in unit.mounts:
        weapon = mount.weapon
        source = least_certain(weapon, ["tv", "ammo_tv"] if weapon.ammo_tv else ["tv"])
        cost = SourcedText(hundredths(mount_tv(mount, unit.size)), source)
        rows.append((weapon.code + (f" ({mount.ammo})" if mount.ammo else ""), str(cost)))
    for item, amount in refit_charges(unit, chassis, rulebook):
        rows.append((item, str(SourcedText(hundredths(amount), Provenance.HOUSE))))
    total = subtotal(unit, chassis, rulebook)
    rows += [
        ("Subtotal", hundredths(total)),
        ("Divided by 3, rounded down", f"{total // 3:,}"),
        (f"{unit.crew.name} crew, × {unit.crew.tv_factor:g}", f"{unit.tv:,}"),
    ]
    return Card("Threat Value", ("Item", "Cost"), tuple(rows))


def _unit_fields(unit: Profile) -> dict[str, Any]:
    weapons = [{"code": mount.weapon.code, "ammo": mount.ammo} for mount in unit.mounts]
    fields = {"name": unit.name, "chassis": unit.chassis, "crew": unit.crew.name, "tv": unit.tv, "weapons": weapons}
    return fields | {"perks": [fitted.label for fitted in unit.perks]}


def summarise_force(design: ForceDesign, rulebook: Rulebook) -> Summary:
    return _force_summary(design, build_force(design, rulebook), rulebook)


def _force_summary(design: ForceDesign, force: Force, rulebook: Rulebook) -> Summary:
    units = list(force.units())
    figures = {"TV": f"{force.tv:,}"} | ({"Left to spend": f"{design.budget - force.tv:,}"} if design.budget else {})
    figures |= {"Groups": str(len(force.groups)), "Units": str(len(units))}
    figures |= {post.label: unit.name for post in Post for unit in units if unit.post is post}
    groups = [
        {"name": group.name, "type": group.type, "tv": group.tv, "units": list(map(_unit_fields, group.units))}
        for group in force.groups
    ]
    fields = {"kind": design.kind, "name": force.name, "faction": force.faction, "tv": force.tv}
    return Summary(
        title=force.name,
        subtitle=f"{force.faction.label}, {counted(len(units), 'unit')}, {force.tv:,} TV",
        figures=figures,
        gauges=[Gauge("Budget", force.tv, design.budget)] if design.budget else [],
        cards=roster(force, rulebook),
        tracks={},
        review=review_force(design, force, rulebook),
        notes="",
        fields=fields | {"groups": groups, "strikes": force.strikes},
    )


def roster(force: Force, rulebook: Rulebook) -> list[Card]:
    strikes = tuple(
        (strike.label, str(count), f"{count * rulebook.strikes[strike].tv:,}")
        for strike, count in Counter(force.strikes).items()
    )
    return [*map(_group_card, force.groups), Card("Off-table support", ("Strike", "Bought", "TV"), strikes)]


def _group_card(group: CombatGroup) -> Card:
    rows = tuple(
        (
            unit.name + (f" ({unit.post.label})" if unit.post else ""),
            unit.chassis,
            unit.crew.name,
            armament(unit),
            f"{unit.tv:,}",
        )
        for unit in group.units
    )
    title = f"{group.name}: {group.type.label} group, {group.tv:,} TV"
    return Card(title, ("Unit", "Chassis", "Crew", "Weapons", "TV"), rows)
