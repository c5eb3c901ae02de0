"""Fleets and units as tables for people."""

from collections import Counter
from collections.abc import Sequence

from sixfold.engine.rules.designs import Gauge, Summary
from sixfold.engine.rules.events import counted
from sixfold.engine.view.drawing import Card
from sixfold.games.fleet.fleets.muster import Muster
from sixfold.games.fleet.units import NOWHERE, Arc, Mount, Unit

HOUSE_NOTICE = (
    "The base game and the Ship Tables of this supplement are lost. The turn, the combat dice and the figures of "
    "ships and weapons are Sixfold's house rules, which your own rules file can replace."
)


def weapons_of(unit: Unit) -> str:
    """A unit's weapons in words, with identical mounts counted together."""
    mounts = Counter(map(_mount_words, unit.mounts))
    return "; ".join(f"{count}× {words}" if count > 1 else words for words, count in mounts.items()) or "none"


def _mount_words(mount: Mount) -> str:
    state = "wrecked" if mount.wrecked else "spent" if mount.spent else "on overwatch" if mount.watching else ""
    notes = ", ".join(filter(None, ["" if mount.arc is Arc.ALL else mount.arc.value, state]))
    return f"{'Torpedo tube' if mount.tube else mount.gun.name}{f' ({notes})' if notes else ''}"


def traits_of(unit: Unit, units: Sequence[Unit]) -> list[str]:
    host = next((other.name for other in units if other.id == unit.aboard), "") if unit.aboard else ""
    traits = {
        "sonar": unit.sonar,
        "sails rivers": unit.rivers,
        "submerged": unit.submerged,
        counted(unit.torpedoes, "torpedo", "torpedoes"): unit.torpedoes,
        f"deck for {unit.deck}": unit.deck,
        f"aboard {host}": host,
        "crippled": unit.crippled,
        "shaken": unit.shaken and unit.at != NOWHERE,
    }
    return [trait for trait, holds in traits.items() if holds] if unit.in_play else [unit.fate.value]


def fleet_card(title: str, units: Sequence[Unit], side: int | None = None) -> Card:
    columns = ("Unit", "Type", "Cost", "Speed", "Hits", "Armor", "Toughness", "Weapons", "Notes")
    return Card(title, columns, tuple(_row(unit, units) for unit in units), side)


def _row(unit: Unit, units: Sequence[Unit]) -> tuple[str, ...]:
    hits = unit.hits if unit.hits == unit.full_hits else f"{max(unit.hits, 0)} of {unit.full_hits}"
    figures = map(str, (unit.cost, unit.speed, hits, unit.armor, unit.toughness))
    return unit.name, unit.type_name, *figures, weapons_of(unit), ", ".join(traits_of(unit, units))


def fleet_fields(muster: Muster) -> dict[str, object]:
    units = [
        {"name": unit.name, "type": unit.type_name, "cost": unit.cost, "speed": unit.speed, "hits": unit.hits}
        | {"armor": unit.armor, "toughness": unit.toughness, "weapons": [mount.gun.name for mount in unit.mounts]}
        for unit in muster.units
    ]
    return {"race": muster.race_name, "cost": muster.cost, "budget": muster.budget or None, "units": units}


def house_card() -> Card:
    return Card("House rules", ("Note",), ((HOUSE_NOTICE,),))


def summarise(muster: Muster) -> Summary:
    return Summary(
        title=muster.fleet.name or "Fleet",
        subtitle=f"{muster.race_name}, {counted(muster.cost, 'point')}",
        figures={"Race": muster.race_name, "Points": str(muster.cost), "Units": str(len(muster.units))},
        gauges=[Gauge("Points", muster.cost, muster.budget)] if muster.fleet.points else [],
        cards=[fleet_card("Units", muster.units)],
        tracks={unit.name: unit.full_hits for unit in muster.units},
        review=muster.review,
        notes=HOUSE_NOTICE,
        fields={"kind": "fleet", **fleet_fields(muster)},
    )
