"""The house table between a Traveller world profile and an XD6 world. docs/xd6/sector-files.md prints it."""

import re

from sixfold.games.xd6.generators.t5_files import DIGITS, System
from sixfold.games.xd6.generators.terms import Characteristic, TradeClass
from sixfold.games.xd6.generators.worlds import World
from sixfold.games.xd6.terms import TechAge

# The first of these codes among a world's remarks gives its Trade Class.
_CLASSES = {
    "In": TradeClass.INDUSTRIAL,
    "Ag": TradeClass.AGRICULTURAL,
    "Ri": TradeClass.RICH,
    "Na": TradeClass.NON_AGRICULTURAL,
    "Po": TradeClass.POOR,
    "Ni": TradeClass.NON_INDUSTRIAL,
}
_LOWEST_LEVEL = {
    TechAge.EARLY_PRIMITIVE: 0,
    TechAge.LATE_PRIMITIVE: 1,
    TechAge.EARLY_MECHANICAL: 3,
    TechAge.LATE_MECHANICAL: 5,
    TechAge.EARLY_ATOMIC: 6,
    TechAge.LATE_ATOMIC: 7,
    TechAge.EARLY_SPACE: 8,
    TechAge.LATE_SPACE: 9,
    TechAge.EARLY_INTERSTELLAR: 10,
    TechAge.LATE_INTERSTELLAR: 12,
    TechAge.EARLY_GALACTIC: 14,
    TechAge.LATE_GALACTIC: 16,
    TechAge.COSMIC: 18,
}
# Size, atmosphere and hydrographics, for writing a world that has no profile of its own.
_TYPICAL = {
    Characteristic.ASTEROID: "000",
    Characteristic.CORROSIVE: "8B2",
    Characteristic.DESERT: "660",
    Characteristic.ICEBALL: "313",
    Characteristic.INERT: "6A0",
    Characteristic.MARGINAL: "534",
    Characteristic.OCEAN: "86A",
    Characteristic.PRIME: "867",
    Characteristic.PRIMORDIAL: "7A6",
    Characteristic.ROCKBALL: "200",
    Characteristic.TAINTED: "776",
}
_FERTILE = (Characteristic.PRIME, Characteristic.TAINTED, Characteristic.OCEAN)
_NOTE = re.compile(r"^Traveller profile: (\S{9}) \(PBG (\S{3})\) ?(.*)$", re.MULTILINE)


def world_fields(system: System) -> dict[str, object]:
    """A world's fields, as far as the profile gives them. The generator rolls the rest."""
    size, air, water, exponent, _, _, _, level = map(_digit, system.uwp[1:])
    characteristic = None if size is None or air is None or water is None else _characteristic(size, air, water)
    multiplier = _digit(system.pbg[:1]) or 0
    people = None if exponent is None or exponent > 15 else (multiplier or min(exponent, 1)) * 10**exponent
    fields = {
        "name": system.name or None,
        "trade_class": _trade_class(system, characteristic, people),
        "characteristic": characteristic,
        "population": people,
        "tech_age": None if level is None else TechAge.NONE if people == level == 0 else _tech_age(level),
        "notes": f"Traveller profile: {system.uwp} (PBG {system.pbg or '???'}) {system.remarks}".strip(),
    }
    return {name: value for name, value in fields.items() if value is not None}


def system_of(world: World) -> System:
    """The profile in the world's notes, if that still describes it, and otherwise a typical one."""
    if noted := _NOTE.search(world.notes):
        kept = System(world.hex, world.name, noted[1], " ".join(noted[3].split()), noted[2])
        if all(getattr(world, name) == value for name, value in world_fields(kept).items() if name != "notes"):
            return kept
    multiplier, _, exponent = f"{world.population:.0e}".partition("e")
    level = _LOWEST_LEVEL.get(world.tech_age, 0)
    port = "X" if not world.population else "B" if level >= 10 else "C" if level >= 8 else "E"
    uwp = f"{port}{_TYPICAL[world.characteristic]}{DIGITS[min(int(exponent), 15)]}00-{DIGITS[level]}"
    codes = [
        code for code, trade_class in (_CLASSES | {"Ga": TradeClass.GARDEN}).items() if trade_class is world.trade_class
    ]
    belts = int(world.trade_class is TradeClass.RESOURCE or world.characteristic is Characteristic.ASTEROID)
    return System(
        world.hex, world.name, uwp, " ".join(codes if world.population else ["Ba", *codes]), f"{multiplier}{belts}0"
    )


def _digit(letter: str) -> int | None:
    """None for one that is unknown, which files write as X or a question mark."""
    return DIGITS.index(letter) if letter not in ("", "X", "?") and letter in DIGITS else None


def _characteristic(size: int, air: int, water: int) -> Characteristic:
    if size == 0:
        return Characteristic.ASTEROID
    if air <= 1:
        return Characteristic.ICEBALL if water else Characteristic.ROCKBALL
    if air in (11, 12):
        return Characteristic.CORROSIVE
    if air == 10:
        return Characteristic.PRIMORDIAL if water else Characteristic.INERT
    if water == 0 or water >= 10:
        return Characteristic.OCEAN if water else Characteristic.DESERT
    if air in (4, 7, 9):
        return Characteristic.TAINTED
    return Characteristic.PRIME if air in (5, 6, 8) else Characteristic.MARGINAL


def _trade_class(system: System, characteristic: Characteristic | None, people: int | None) -> TradeClass | None:
    codes = system.remarks.title().split()
    if people == 0:
        if "Ga" in codes or ("Po" not in codes and characteristic in (*_FERTILE, Characteristic.PRIMORDIAL)):
            return TradeClass.GARDEN
        has_ore = characteristic is Characteristic.ASTEROID or _digit(system.pbg[1:2])
        return TradeClass.RESOURCE if has_ore and "Po" not in codes else TradeClass.POOR
    if coded := next((trade_class for code, trade_class in _CLASSES.items() if code in codes), None):
        return coded
    if people is None:
        return None
    if not 10**7 <= people < 10**9:
        return TradeClass.NON_INDUSTRIAL if people < 10**7 else TradeClass.INDUSTRIAL
    return TradeClass.AGRICULTURAL if characteristic in _FERTILE else TradeClass.NON_AGRICULTURAL


def _tech_age(level: int) -> TechAge:
    return next(age for age, lowest in reversed(_LOWEST_LEVEL.items()) if level >= lowest)
