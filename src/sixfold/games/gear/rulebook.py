"""The shape of the files in `data`, which a user's rules file may overlay.

Each top-level key of a data file is one field of `Rulebook`.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import Struct, structs

from sixfold.engine.rules.referee import Referee
from sixfold.engine.rules.rulebook import Overrides, load_rulebook
from sixfold.engine.rules.tables import Provenance
from sixfold.games.gear.catalogue.entry import Entry
from sixfold.games.gear.catalogue.integrity import check_catalogues
from sixfold.games.gear.catalogue.melee_scale import MeleeCosts
from sixfold.games.gear.catalogue.perks import Perk, PerkEntry
from sixfold.games.gear.catalogue.units import Chassis, Crew, GroupRule, GroupType, Squad, Strike, StrikeType, Upgrade
from sixfold.games.gear.catalogue.weapons import Weapon
from sixfold.games.gear.combat.tables import DamageTables
from sixfold.games.gear.field.terrain import Going, Slope, Terrain
from sixfold.inputs.convert import field_names
from sixfold.inputs.names import fold


class Rulebook(Struct, frozen=True, dict=True, kw_only=True):
    weapons: dict[str, Weapon]
    small_arms: dict[str, Weapon]
    chassis: dict[str, Chassis]
    infantry: dict[str, Squad]
    crews: dict[str, Crew]
    perks: dict[Perk, PerkEntry]
    strikes: dict[StrikeType, Strike]
    groups: dict[GroupType, GroupRule]
    upgrades: dict[str, Upgrade]
    melee_costs: MeleeCosts
    damage: DamageTables
    terrain: dict[Terrain, Going]
    uphill: Slope
    downhill: Slope


def book(ref: Referee) -> Rulebook:
    rulebook: Rulebook = ref.rulebook
    return rulebook


def read_rulebook(overrides: Overrides | None = None) -> Rulebook:
    """The game's data with a user's rules laid over it. Raises `InputError`."""
    return _read(overrides) if overrides else _standard()


@cache
def _standard() -> Rulebook:
    return _read({})


def _read(overrides: Overrides) -> Rulebook:
    rulebook = load_rulebook(__package__, Rulebook, overrides)
    check_catalogues(rulebook)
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
