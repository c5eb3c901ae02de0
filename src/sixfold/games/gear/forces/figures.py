"""The figures on a datacard or in a catalogue, each with its provenance."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from sixfold.engine.rules.tables import Provenance
from sixfold.engine.view.drawing import Card
from sixfold.engine.view.sections import SourcedText
from sixfold.games.gear.catalogue.entry import Entry
from sixfold.games.gear.catalogue.units import Chassis, Crew, Squad
from sixfold.games.gear.catalogue.weapons import Family, Mount, Weapon

Figures = dict[str, SourcedText]


def shown(entry: Entry, field: str, form: str = "") -> SourcedText:
    value = getattr(entry, field)
    return SourcedText("0" if value == 0 else format(getattr(value, "label", value), form), entry.source(field))


def least_certain(entry: Entry, fields: Iterable[str]) -> Provenance:
    return max(map(entry.source, fields), key=list(Provenance).index)


def hundredths(tv: Fraction) -> str:
    return f"{float(tv):,.2f}"


def table(title: str, lines: Iterable[Mapping[str, SourcedText]]) -> Card:
    rows = list(lines)
    columns = tuple(dict.fromkeys(column for row in rows for column in row))
    return Card(title, columns, tuple(tuple(str(row.get(column, "")) for column in columns) for row in rows))


def weapon_figures(weapon: Weapon) -> Figures:
    bands = "/".join(map(str, weapon.bands)) if any(weapon.bands) else "close"
    return {
        "Range": SourcedText(bands, weapon.source("ranges" if weapon.ranges else "br")),
        "Acc": shown(weapon, "acc", "+"),
        "DM": shown(weapon, "dm", "+" if weapon.family is Family.REINFORCEMENT else ""),
        "ROF": shown(weapon, "rof"),
    }


def weapon_traits(weapon: Weapon) -> SourcedText:
    rated = {
        "area": "" if weapon.area is None else f"AE{weapon.area}",
        "min_range": f"Min Range {weapon.min_range}" if weapon.min_range else "",
        "fade": f"Fade {weapon.fade}" if weapon.fade else "",
    }
    words = [*(trait.label for trait in weapon.traits), *filter(None, rated.values())]
    return SourcedText(", ".join(words), least_certain(weapon, ["traits", *filter(rated.get, rated)]))


def mount_figures(mount: Mount, on_foot: bool) -> Figures:
    weapon = mount.weapon
    name = f"{mount.carriers} × {weapon.name}" if on_foot else weapon.code
    return {
        "Weapon": SourcedText(name + (f" (link {mount.link})" if mount.link else "")),
        "Arc": SourcedText("" if on_foot else mount.arc.label),
        **weapon_figures(weapon),
        "Ammo": SourcedText(str(mount.ammo or "")),
        "Traits": weapon_traits(weapon),
    }


def body_figures(body: Chassis | Squad) -> Figures:
    if isinstance(body, Squad):
        return {"Troopers": shown(body, "troopers"), "Points each": shown(body, "points"), "MP": shown(body, "mp")}
    return {
        "Size": shown(body, "size"),
        "Crew": shown(body, "crew"),
        **{mode.label: shown(body, mode.value) for mode in body.speeds},
        "Maneuver": shown(body, "maneuver", "+"),
        "Fire control": shown(body, "fire_control", "+"),
        "Armor": shown(body, "armor"),
        "Sensors": shown(body, "sensors", "+"),
        "Sensor range": shown(body, "sensor_range"),
        "Comms": shown(body, "comms", "+"),
    }


def crew_figures(crew: Crew) -> Figures:
    skills = {"Piloting": "piloting", "Gunnery": "gunnery", "EW": "ew", "Leadership": "leadership"}
    return {label: shown(crew, field) for label, field in skills.items()}
