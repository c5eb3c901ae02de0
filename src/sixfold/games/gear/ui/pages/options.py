"""What the builders' forms offer."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sixfold.engine.view.sections import SourcedText
from sixfold.files.library import Library, Listing
from sixfold.games.gear.catalogue.perks import PLACES, Mode, Perk, PerkEntry
from sixfold.games.gear.catalogue.units import REFIT_FIGURES, Chassis, GroupType, Role, Speed
from sixfold.games.gear.catalogue.weapons import Arc
from sixfold.games.gear.forces.catalogues import perk_price
from sixfold.games.gear.forces.checks import largest_weapon, spell_composition
from sixfold.games.gear.forces.design import UnitDesign
from sixfold.games.gear.forces.names import find_body
from sixfold.games.gear.forces.profile import Profile
from sixfold.games.gear.forces.refit_checks import limits
from sixfold.games.gear.forces.units import build_unit, offers, stock_unit
from sixfold.games.gear.rulebook import Rulebook
from sixfold.games.gear.ui.api.builders import GAME

Choices = list[tuple[str, str]]


class Armory(NamedTuple):
    weapons: dict[str, Choices]  # by family
    figures: list[tuple[str, str, int, str]]  # each with its field, label, stock value and terms
    speeds: dict[Mode, Speed]


class Offer:
    def __init__(self, rulebook: Rulebook) -> None:
        self._book = rulebook
        self._stock = [
            stock_unit(name, rulebook) for name in (*rulebook.chassis, *rulebook.variants, *rulebook.infantry)
        ]
        self.crews = [(crew.name, f"{crew.name} ×{crew.tv_factor:g}") for crew in rulebook.crews.values()]
        self.arcs = [(arc.label, arc.value.title()) for arc in Arc]
        self.small_arms = [(code, f"{weapon.name}, {weapon.tv}") for code, weapon in rulebook.small_arms.items()]
        self.kept_gears: list[Listing] = Library().items(GAME, "gear")

    def chassis(self) -> dict[str, Choices]:
        by_faction = defaultdict(list)
        for unit in self._stock:
            if isinstance(body := find_body(unit.chassis, self._book), Chassis):
                shelf = body.faction.label + ("" if unit.name == unit.chassis else " variants")
                by_faction[shelf].append((unit.name, f"{unit.name}: {unit.role.label}, {unit.tv} TV"))
        return dict(by_faction)

    def perks(self) -> dict[str, Choices]:
        shelves: dict[str, Choices] = {"Perks": [], "Flaws": [], "No effect in battle": []}
        for perk, entry in self._book.perks.items():
            shelf = "No effect in battle" if not entry.in_battle else "Flaws" if entry.flaw else "Perks"
            shelves[shelf].append((perk.value, entry.name))
        return shelves

    def perk(self, written: str) -> PerkEntry | None:
        return next((entry for perk, entry in self._book.perks.items() if written in perk.spellings), None)

    def places(self, entry: PerkEntry, field: str, chosen: str) -> Choices:
        """The facings, systems or modes on offer. One that a file gave is kept, even if it does not suit."""
        terms = [term for term in PLACES[field] if term in entry.choices(field) or term.value == chosen]
        unset = [] if entry.asks(field) and (chosen or field in entry.takes) else [("", "None")]
        return [*unset, *((term.value, term.label.capitalize()) for term in terms)]

    def price(self, entry: PerkEntry) -> SourcedText:
        return SourcedText(perk_price(entry, self._book), entry.source("price"))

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
        return any(unit.name == name and not unit.infantry for unit in self._stock)

    def upgrades(self, name: str) -> Choices:
        choices = []
        for chassis in (chassis for chassis in self._book.chassis.values() if chassis.name == name):
            for upgrade in (upgrade for upgrade in self._book.upgrades.values() if offers(upgrade, chassis)):
                upgraded = build_unit(UnitDesign(chassis=name, upgrade=upgrade.name), self._book)
                choices.append((upgrade.name, f"{upgrade.name} {upgraded.tv - stock_unit(name, self._book).tv:+}"))
        return choices and [("", "None"), *choices]

    def armory(self, name: str, perks: Sequence[Mapping[str, str]]) -> Armory:
        unit, weapons = stock_unit(name, self._book), defaultdict(list)
        stabilized = any(row.get("perk") == Perk.STABILIZER_MOUNT for row in perks)
        for code, weapon in self._book.weapons.items():
            if weapon.min_size <= largest_weapon(unit.size, stabilized):
                words = f"{code}: {weapon.name}, DM {weapon.dm}, {weapon.tv or unit.size} TV"
                weapons[weapon.family.label].append((code, words))
        figures = []
        for field in REFIT_FIGURES:
            rule = getattr(self._book.refits, field)
            least, most = limits(rule, getattr(find_body(name, self._book), field))
            figures.append((field, rule.name, getattr(unit, field), f"{least} to {most}; {rule.price} a point"))
        return Armory(dict(weapons), figures, unit.speeds)
