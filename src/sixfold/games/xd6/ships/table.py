"""The Ship Construction Table, read above and below its printed rows."""

from msgspec import structs

from sixfold.games.xd6.catalogue.machines import Hull
from sixfold.games.xd6.rulebook import Rulebook

EMPTY_ROW = -1  # one step below the Pod, where Guns and Cargo are gone
_ARMOR_A_ROW = 3
_PERIODS = (("year", 360), ("month", 30), ("week", 7), ("day", 1), ("hour", 1 / 24))


def row_of(hull: Hull, rulebook: Rulebook) -> int:
    return list(rulebook.hulls.values()).index(hull)


def row(index: int, rulebook: Rulebook) -> Hull:
    """A row of the table, extended past its printed ends.

    With each row above the Carrier, Armor and Guns rise by a fixed amount, and Endurance, Crew and Cargo double.
    Below the Pod, Guns and Cargo are 0.
    """
    hulls = list(rulebook.hulls.values())
    if index <= EMPTY_ROW:
        return structs.replace(hulls[0], guns=0, cargo=0)
    if index < len(hulls):
        return hulls[index]
    top, above = hulls[-1], index - len(hulls) + 1
    return structs.replace(
        top,
        endurance_days=top.endurance_days * 2**above,
        supplies=top.supplies * 2**above,
        crew=top.crew * 2**above,
        cargo=top.cargo * 2**above,
        armor=tuple(threshold + _ARMOR_A_ROW * above for threshold in top.armor),
        guns=top.guns + above,
    )


def spell_days(days: float) -> str:
    unit, length = next((period for period in _PERIODS if days >= period[1]), _PERIODS[-1])
    count = round(days / length, 1)
    return f"{count:,.12g} {unit}{'' if count == 1 else 's'}"


def spell_armor(armor: tuple[int, ...]) -> str:
    return "/".join(map(str, armor))
