"""Checks across the catalogues, so that a faulty rules file is refused when it is read and not in mid-battle."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from sixfold.games.gear.catalogue.perks import Perk, PerkEntry
from sixfold.games.gear.catalogue.units import Chassis, Squad
from sixfold.games.gear.catalogue.weapons import Weapon
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import Names

if TYPE_CHECKING:
    from sixfold.games.gear.rulebook import Rulebook

_MOST_FACTOR = 100


def check_catalogues(rulebook: "Rulebook") -> None:
    for table, weapons in (("weapons", rulebook.weapons), ("small_arms", rulebook.small_arms)):
        for code, weapon in weapons.items():
            with inside(table, code):
                _check_weapon(weapon)
    codes = _names("weapon", rulebook.weapons)
    for name, chassis in rulebook.chassis.items():
        with inside("chassis", name):
            _check_chassis(chassis, codes, rulebook.perks)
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


def _check_chassis(chassis: Chassis, codes: Names[str], perks: Mapping[Perk, PerkEntry]) -> None:
    _require(chassis.speeds, 'needs a speed: "walk", "ground" or "hover"')
    for mode, speed in chassis.speeds.items():
        _require(speed.combat <= speed.top, "its Top speed is below its Combat speed", mode.value)
    for index, load in enumerate(chassis.weapons):
        with inside("weapons", index):
            codes.find(load.code)
    for index, fitted in enumerate(chassis.perks):
        for field in perks[fitted.perk].needs:
            _require(getattr(fitted, field, None), f'{fitted.perk.label} needs a "{field}"', "perks", index)


def _check_squad(squad: Squad, codes: Names[str]) -> None:
    for code in squad.weapons:
        codes.find(code)
    carried = sum(squad.weapons.values())
    _require(carried == squad.troopers, f"arms {carried} troopers, and the squad has {squad.troopers}")
