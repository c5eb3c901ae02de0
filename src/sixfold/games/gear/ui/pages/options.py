"""What the builders' forms offer."""

from collections import defaultdict
from typing import NamedTuple

from sixfold.files.library import Library, Listing
from sixfold.games.gear.catalogue.perks import Perk
from sixfold.games.gear.catalogue.units import GroupType, Role
from sixfold.games.gear.catalogue.weapons import Arc
from sixfold.games.gear.forces.checks import largest_weapon, spell_composition
from sixfold.games.gear.forces.design import UnitDesign
from sixfold.games.gear.forces.profile import Profile
from sixfold.games.gear.forces.units import build_unit, find_body, offers, stock_unit
from sixfold.games.gear.rulebook import Rulebook
from sixfold.games.gear.ui.api.builders import GAME

Choices = list[tuple[str, str]]


class Armory(NamedTuple):
    weapons: dict[str, Choices]  # by family
    arcs: Choices
    links: bool


class Offer:
    def __init__(self, rulebook: Rulebook) -> None:
        self._book = rulebook
        self._stock = [stock_unit(name, rulebook) for name in (*rulebook.chassis, *rulebook.infantry)]
        self.crews = [(crew.name, f"{crew.name} ×{crew.tv_factor:g}") for crew in rulebook.crews.values()]
        self.kept_gears: list[Listing] = Library().items(GAME, "gear")

    def chassis(self) -> dict[str, Choices]:
        by_faction = defaultdict(list)
        for chassis, unit in zip(self._book.chassis.values(), self._stock, strict=False):
            by_faction[chassis.faction.label].append((unit.chassis, f"{unit.chassis}: {unit.role.label}, {unit.tv} TV"))
        return dict(by_faction)

    def recruits(self, kind: str, faction: str, agreed: bool) -> dict[str, list[Profile]]:
        """By role, what a group of this type may take."""
        group = GroupType.named(kind)
        roles = [role for composition in self._book.groups[group].compositions for role in composition]
        by_role: dict[str, list[Profile]] = {role.label: [] for role in (Role if agreed else roles)}
        for unit in self._stock:
            body = find_body(unit.chassis, self._book)
            allowed = getattr(body, "faction", faction) == faction and group not in getattr(body, "barred_from", ())
            if agreed or (allowed and unit.role in roles):
                by_role[unit.role.label].append(unit)
        return {role: units for role, units in by_role.items() if units}

    def composition(self, kind: str) -> str:
        group = GroupType.named(kind)
        rule = self._book.groups[group]
        units = f"{spell_composition(group, self._book)} ({rule.source('compositions').value})."
        return units + f" Up to {rule.upgrades} upgrades ({rule.source('upgrades').value})." * bool(rule.upgrades)

    def is_vehicle(self, name: str) -> bool:
        return any(unit.chassis == name and not unit.infantry for unit in self._stock)

    def upgrades(self, name: str) -> Choices:
        choices = []
        for chassis in (chassis for chassis in self._book.chassis.values() if chassis.name == name):
            for upgrade in (upgrade for upgrade in self._book.upgrades.values() if offers(upgrade, chassis)):
                upgraded = build_unit(UnitDesign(chassis=name, upgrade=upgrade.name), self._book)
                choices.append((upgrade.name, f"{upgrade.name} {upgraded.tv - stock_unit(name, self._book).tv:+}"))
        return choices and [("", "None"), *choices]

    def armory(self, name: str) -> Armory:
        unit, weapons = stock_unit(name, self._book), defaultdict(list)
        for code, weapon in self._book.weapons.items():
            if weapon.min_size <= largest_weapon(unit):
                words = f"{code}: {weapon.name}, DM {weapon.dm}, {weapon.tv or unit.size} TV"
                weapons[weapon.family.label].append((code, words))
        arcs = [arc for arc in Arc if arc is not Arc.TURRET or any(mount.arc is arc for mount in unit.mounts)]
        return Armory(dict(weapons), [(arc.label, arc.value.title()) for arc in arcs], unit.has(Perk.WEAPON_LINK))
