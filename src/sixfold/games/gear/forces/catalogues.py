"""The catalogues as tables to browse and search."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import msgspec

from sixfold.engine.rules.tables import Provenance
from sixfold.engine.view.sections import Row, Section, SourcedText
from sixfold.games.gear.catalogue.entry import Entry
from sixfold.games.gear.catalogue.perks import Perk, PerkEntry
from sixfold.games.gear.catalogue.prices import Cost
from sixfold.games.gear.catalogue.weapons import Family, Weapon
from sixfold.games.gear.forces.checks import spell_composition
from sixfold.games.gear.forces.datacards import armament
from sixfold.games.gear.forces.figures import (
    Figures,
    body_figures,
    crew_figures,
    shown,
    weapon_figures,
    weapon_traits,
)
from sixfold.games.gear.forces.units import stock_unit
from sixfold.games.gear.rulebook import Rulebook

_MARKING = ("printed", "restored", "provenance")
_SHORT = {"Maneuver": "Man", "Fire control": "FC", "Sensors": "Sens", "Sensor range": "Range", "Comms": "Com"}


class Line(NamedTuple):
    """`about` is too long for a column."""

    id: str
    entry: Entry
    figures: Figures
    about: Figures = {}

    def fields(self) -> dict[str, Any]:
        """As a rules file names them, with the provenance of each."""
        values = {name: value for name, value in msgspec.structs.asdict(self.entry).items() if name not in _MARKING}
        sources = {name: self.entry.source(name) for name in values if name not in ("name", "code")}
        return dict(msgspec.to_builtins({"id": self.id, **values, "provenance": sources}))

    def row(self) -> Row:
        return Row(self.id, self.entry.name, self.figures, self.about)

    def words(self) -> list[str]:
        return [self.id, self.entry.name, *(cell.text for cell in (self.figures | self.about).values())]


def _weapons(book: Rulebook) -> Iterator[Line]:
    for code, weapon in book.weapons.items():
        prices = {"Size": shown(weapon, "min_size"), "TV": _price(weapon), "Ammo TV": _ammo_price(weapon)}
        yield Line(
            code,
            weapon,
            {"Code": SourcedText(code), **weapon_figures(weapon), **prices},
            {"Traits": weapon_traits(weapon)},
        )


def _price(weapon: Weapon) -> SourcedText:
    by_size = weapon.family is Family.REINFORCEMENT and not weapon.tv
    price = f"{weapon.tv} each" if weapon.bought_singly else str(weapon.tv)
    return SourcedText("Size" if by_size else price, weapon.source("tv"))


def _ammo_price(weapon: Weapon) -> SourcedText:
    return SourcedText(f"{weapon.ammo_tv:.2f}" if weapon.ammo_tv else "", weapon.source("ammo_tv"))


def _chassis(book: Rulebook) -> Iterator[Line]:
    for name, chassis in book.chassis.items():
        unit = stock_unit(name, book)
        figures = {"Side": shown(chassis, "faction"), "Role": shown(chassis, "role"), "TV": SourcedText(str(unit.tv))}
        figures |= {"Bare": shown(chassis, "subtotal")} | dict.fromkeys(
            ("Size", "Crew", "Walk", "Ground", "Hover"), SourcedText("")
        )
        figures |= {_SHORT.get(label, label): figure for label, figure in body_figures(chassis).items()}
        perks = SourcedText(", ".join(fitted.label for fitted in chassis.perks), chassis.source("perks"))
        yield Line(
            name,
            chassis,
            figures,
            {"Weapons": SourcedText(armament(unit), chassis.source("weapons")), "Perks and flaws": perks},
        )


def _infantry(book: Rulebook) -> Iterator[Line]:
    for name, squad in book.infantry.items():
        weapons = SourcedText(armament(stock_unit(name, book)), squad.source("weapons"))
        yield Line(name, squad, {"TV": shown(squad, "tv"), **body_figures(squad)}, {"Weapons": weapons})


def _small_arms(book: Rulebook) -> Iterator[Line]:
    for code, weapon in book.small_arms.items():
        yield Line(
            code,
            weapon,
            weapon_figures(weapon) | {"On a pintle": shown(weapon, "tv")},
            {"Traits": weapon_traits(weapon)},
        )


def _perks(book: Rulebook) -> Iterator[Line]:
    for perk, entry in book.perks.items():
        kind = "Flaw" if entry.flaw else "Perk"
        if entry.aux:
            kind += " (AUX)"
        if not entry.in_battle:
            kind += ", no effect in battle"
        price = SourcedText(perk_price(entry, book), entry.source("price"))
        yield Line(perk.value, entry, {"Kind": SourcedText(kind)}, {"Effect": shown(entry, "text"), "Price": price})


def perk_price(entry: PerkEntry, book: Rulebook) -> str:
    """As in "Costs 7% a point, up to 4"."""
    words = f"{'Refunds' if entry.flaw else 'Costs'} {entry.price}"
    if entry.asks("rating") and entry.price != Cost():
        words += f" a point, up to {entry.most}"
    if entry in (book.perks[Perk.ADVANCED_CONTROLS], book.perks[Perk.AUTOMATION]):
        words += f", and {book.refit_terms.action} for each action gained"
    return words + (", and its weapon" if entry.asks("weapon") else "")


def _variants(book: Rulebook) -> Iterator[Line]:
    for name, variant in book.variants.items():
        unit = stock_unit(name, book)
        figures = {"Chassis": shown(variant, "chassis"), "TV": SourcedText(str(unit.tv), Provenance.HOUSE)}
        about = {
            "About": variant.text,
            "Weapons": armament(unit),
            "Perks and flaws": ", ".join(fitted.label for fitted in variant.perks or ()),
        }
        yield Line(name, variant, figures, {label: SourcedText(text) for label, text in about.items()})


def _refits(book: Rulebook) -> Iterator[Line]:
    for field, rule in msgspec.structs.asdict(book.refits).items():
        prices = {"A point more": shown(rule, "price"), "A point less refunds": shown(rule, "refund")}
        yield Line(field, rule, prices | {"Most added": shown(rule, "rise")})


def _crews(book: Rulebook) -> Iterator[Line]:
    for name, crew in book.crews.items():
        yield Line(name, crew, {**crew_figures(crew), "TV ×": shown(crew, "tv_factor", "g")})


def _groups(book: Rulebook) -> Iterator[Line]:
    for kind, rule in book.groups.items():
        units = SourcedText(spell_composition(kind, book), rule.source("compositions"))
        yield Line(kind.value, rule, {"Upgrades": shown(rule, "upgrades")}, {"Units": units})


def _upgrades(book: Rulebook) -> Iterator[Line]:
    for name, upgrade in book.upgrades.items():
        chassis = SourcedText(", ".join(upgrade.chassis), upgrade.source("chassis"))
        yield Line(name, upgrade, {"Replaces": shown(upgrade, "replaces"), "For": chassis})


def _strikes(book: Rulebook) -> Iterator[Line]:
    for kind, strike in book.strikes.items():
        damage = shown(strike, "dm") if strike.dm else SourcedText("destroys", strike.source("dm"))
        roll = {"Dice": shown(strike, "dice"), "Bonus": shown(strike, "bonus", "+")}
        yield Line(kind.value, strike, {"TV": shown(strike, "tv"), **roll, "DM": damage})


_SHELVES: Mapping[str, tuple[str, Callable[[Rulebook], Iterator[Line]]]] = {
    "chassis": ("Gears and Striders", _chassis),
    "weapons": ("Weapons", _weapons),
    "perks": ("Perks and flaws", _perks),
    "crews": ("Crews", _crews),
    "infantry": ("Infantry", _infantry),
    "small_arms": ("Infantry weapons", _small_arms),
    "groups": ("Combat groups", _groups),
    "upgrades": ("Upgrades", _upgrades),
    "strikes": ("Off-table strikes", _strikes),
    "variants": ("Variants", _variants),
    "refits": ("Refits", _refits),
}


def catalogues(rulebook: Rulebook) -> list[Section[Line]]:
    return [Section(key, title, list(lines(rulebook))) for key, (title, lines) in _SHELVES.items()]
