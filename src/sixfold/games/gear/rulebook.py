"""The shape of the files in `data`, which a user's rules file may overlay.

Each top-level key of a data file is one field of `Rulebook`.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from msgspec import Struct, structs

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.rulebook import Overrides, load_rulebook
from sixfold.engine.rules.tables import Provenance
from sixfold.games.gear.catalogue.damage_tables import DamageTables
from sixfold.games.gear.catalogue.entry import Entry
from sixfold.games.gear.catalogue.melee_scale import MeleeCosts
from sixfold.games.gear.catalogue.perks import Perk, PerkEntry
from sixfold.games.gear.catalogue.prices import Refits, RefitTerms
from sixfold.games.gear.catalogue.terrain import Slope, Terrain, TerrainEffects
from sixfold.games.gear.catalogue.units import (
    Chassis,
    Crew,
    GroupRule,
    GroupType,
    Squad,
    Strike,
    StrikeType,
    Upgrade,
    Variant,
)
from sixfold.games.gear.catalogue.weapons import Weapon
from sixfold.inputs.convert import field_names
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import Names, fold

_MOST_FACTOR = 100


class Rulebook(Struct, frozen=True, dict=True, kw_only=True):
    weapons: dict[str, Weapon]
    small_arms: dict[str, Weapon]
    chassis: dict[str, Chassis]
    variants: dict[str, Variant]
    refits: Refits
    refit_terms: RefitTerms
    infantry: dict[str, Squad]
    crews: dict[str, Crew]
    perks: dict[Perk, PerkEntry]
    strikes: dict[StrikeType, Strike]
    groups: dict[GroupType, GroupRule]
    upgrades: dict[str, Upgrade]
    melee_costs: MeleeCosts
    damage: DamageTables
    terrain: dict[Terrain, TerrainEffects]
    uphill: Slope
    downhill: Slope


GearReferee = Referee[Rulebook]


def read_rulebook(overrides: Overrides | None = None) -> Rulebook:
    """The game's data with a user's rules laid over it. Raises `InputError`."""
    return _read(overrides) if overrides else _standard()


@cache
def _standard() -> Rulebook:
    return _read({})


def _read(overrides: Overrides) -> Rulebook:
    rulebook = load_rulebook(__package__, Rulebook, overrides)
    _check_catalogues(rulebook)
    tables: dict[str, object] = {}
    for field, table in structs.asdict(rulebook).items():
        given = _under(overrides, field)
        if isinstance(table, Entry):
            tables[field] = _credited(table, given)
        elif isinstance(table, dict) and all(isinstance(entry, Entry) for entry in table.values()):
            tables[field] = {key: _credited(_named(entry, key), _under(given, key)) for key, entry in table.items()}
    return structs.replace(rulebook, **tables)


def _under(table: Overrides, key: str) -> Overrides:
    return next((value for name, value in table.items() if fold(name) == fold(key) and isinstance(value, Mapping)), {})


def _named(entry: Entry, key: Any) -> Entry:
    entry = structs.replace(entry, name=entry.name or getattr(key, "label", key))
    return structs.replace(entry, code=key) if isinstance(entry, Weapon) else entry


def _credited(entry: Entry, given: Overrides) -> Entry:
    """The figures that a rules file gives take the provenance that it states, and the rest keep their own."""
    if not given:
        return entry
    fields = [field_names(type(entry)).find(written).name for written in given]

    def marked(provenance: Provenance, before: tuple[str, ...]) -> tuple[str, ...]:
        kept = tuple(field for field in before if field not in fields or provenance.value in fields)
        return (*kept, *fields) if entry.provenance is provenance else kept

    return structs.replace(
        entry, printed=marked(Provenance.PRINTED, entry.printed), restored=marked(Provenance.RESTORED, entry.restored)
    )


def _check_catalogues(rulebook: Rulebook) -> None:
    """Refuse a faulty rules file when it is read, so that it cannot fail in mid-battle."""
    for table, weapons in (("weapons", rulebook.weapons), ("small_arms", rulebook.small_arms)):
        for code, weapon in weapons.items():
            with inside(table, code):
                _check_weapon(weapon)
    codes = _names("weapon", rulebook.weapons)
    for name, chassis in rulebook.chassis.items():
        with inside("chassis", name):
            _check_chassis(chassis)
            _check_fittings(chassis, codes, rulebook)
    for name, variant in rulebook.variants.items():
        with inside("variants", name):
            with inside("chassis"):
                _names("chassis", rulebook.chassis).find(variant.chassis)
            _check_fittings(variant, codes, rulebook)
    for name, squad in rulebook.infantry.items():
        with inside("infantry", name, "weapons"):
            _check_squad(squad, _names("infantry weapon", rulebook.small_arms))
    for name, crew in rulebook.crews.items():
        _require(
            0 < crew.tv_factor <= _MOST_FACTOR,
            f"must be above 0 and at most {_MOST_FACTOR}",
            "crews",
            name,
            "tv_factor",
        )
    for name, upgrade in rulebook.upgrades.items():
        with inside("upgrades", name):
            codes.find(upgrade.replaces)
            codes.find(upgrade.weapon.code)
    for kind, rule in rulebook.groups.items():
        quotas = [quota for composition in rule.compositions for quota in composition.values()]
        sound = quotas and all(quota.least <= quota.most for quota in quotas)
        _require(sound, "needs at least one role, with `least` no more than `most`", "groups", kind, "compositions")


def _names(what: str, keys: Iterable[str]) -> Names[str]:
    return Names(what, ((key, [key]) for key in keys))


def _require(holds: object, cause: str, *path: str | int) -> None:
    if not holds:
        raise InputError(cause, path)


def _check_weapon(weapon: Weapon) -> None:
    rising = len(weapon.bands) == 4 and list(weapon.bands) == sorted(weapon.bands)
    _require(rising, "needs four figures, each at least as large as the one before", "ranges")
    _require(0 <= weapon.ammo_tv <= 99_999, "must be from 0 to 99999", "ammo_tv")


def _check_chassis(chassis: Chassis) -> None:
    _require(chassis.speeds, 'needs a speed: "walk", "ground" or "hover"')
    for mode, speed in chassis.speeds.items():
        _require(speed.combat <= speed.top, "its Top speed is below its Combat speed", mode.value)


def _check_fittings(body: Chassis | Variant, codes: Names[str], rulebook: Rulebook) -> None:
    for index, load in enumerate(body.weapons or ()):
        with inside("weapons", index):
            codes.find(load.code)
    for index, fitted in enumerate(body.perks or ()):
        if fitted.weapon:
            with inside("perks", index, "weapon"):
                _names("infantry weapon", rulebook.small_arms).find(fitted.weapon)
        for field in rulebook.perks[fitted.perk].needs:
            _require(getattr(fitted, field, None), f'{fitted.perk.label} needs a "{field}"', "perks", index)


def _check_squad(squad: Squad, codes: Names[str]) -> None:
    for code in squad.weapons:
        codes.find(code)
    carried = sum(squad.weapons.values())
    _require(carried == squad.troopers, f"arms {carried} troopers, and the squad has {squad.troopers}")
