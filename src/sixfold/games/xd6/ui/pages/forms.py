"""How a design is held in an XD6 builder's form."""

from collections.abc import Mapping
from typing import Any

from sixfold.games.xd6.catalogue.entries import Entry
from sixfold.games.xd6.characters.training import species_named
from sixfold.games.xd6.designs.base import Design, as_written
from sixfold.games.xd6.designs.character import PASSED
from sixfold.games.xd6.rulebook import Rulebook
from sixfold.games.xd6.terms import Skill
from sixfold.inputs.convert import field_names
from sixfold.inputs.names import fold
from sixfold.web.pages import Call

Data = dict[str, Any]

_LISTS = ("powers", "modifications", "upgrades", "brain_modifications", "pet_talents")
_TABLES = ("skills", "pet_skills", "ruled_skills", "chips", "steps", "arms", "craft", "vehicles", "torpedoes")
_ROWS = {"equipment": "item", "cybernetics": "implant", "talents": "name", "advances": "name"}
# The catalogue that each field names its entries from.
_CATALOGUES = {
    "archetype": "archetypes",
    "package": "packages",
    "talents": "talents",
    "pet_talents": "talents",
    "powers": "powers",
    "item": "goods",
    "accessories": "attachments",
    "implant": "cybernetics",
    "weapon": "weapons",
    "check": "loss",
    "poison": "poisons",
    "chassis": "chassis",
    "locomotion": "locomotions",
    "brain": "brains",
    "arms": "manipulators",
    "brain_modifications": "brain_mods",
    "upgrades": "robot_upgrades",
    "hull": "hulls",
    "craft": "hulls",
    "vehicles": "vehicles",
    "travel": "travel",
    "modifications": "ship_mods",
    "talent": "talents",
    "power": "powers",
}


def read_form(call: Call, shape: type[Design], rulebook: Rulebook) -> Data:
    """Inputs are named "hull", "steps.guns" or "equipment.0.item". Blanks and zeros are left out."""
    data: Data = {}
    for field in (field for field in shape.__struct_fields__ if field not in ("game", "kind", "rules")):
        under = [name.removeprefix(f"{field}.") for name in call.fields if name.startswith(f"{field}.")]
        if field in _LISTS:
            data[field] = list(filter(None, call.all(field)))
        elif field in _TABLES:
            typed = {key: call.get(f"{field}.{key}") for key in under}
            data[field] = {key: text for key, text in typed.items() if text and (text != "0" or field == "chips")}
        elif field in _ROWS:
            data[field] = _read_rows(call, field, under)
        elif call.get(field):
            data[field] = call.get(field)
    if "talents" in data:
        data["talents"] = [_with_subject(row, rulebook) for row in data["talents"]]
    if "advances" in data:
        data["advances"] = [_advance(row, rulebook) for row in data["advances"]]
    if data.get("package"):
        data.pop("funds", None)
    return data


def as_form(design: Design, rulebook: Rulebook) -> Data:
    """A design with each name spelled as the form's options spell it."""
    data = as_written(design)
    for field in ("equipment", "cybernetics"):
        rows = ({_ROWS[field]: row} if isinstance(row, str) else row for row in data.get(field, ()))
        data |= {field: [_proper_fields(row, rulebook) for row in rows]} if field in data else {}
    for advance in data.get("advances", ()):
        name = advance["name"]
        advance["name"] = (
            Skill.named(name).label if advance["gain"] == "skill" else _proper(advance["gain"], name, rulebook)
        )
    if "species" in data:
        data["species"] = species_named(data["species"], rulebook).name
    return _proper_fields(data, rulebook)


def defaults(shape: type[Design]) -> Data:
    """What the form shows for each field that a design leaves out."""
    shown: Data = {}
    for name in shape.__struct_fields__:
        default = field_names(shape).find(name).default
        plain = getattr(default, "label", default) if isinstance(default, str | int) else ""
        shown[name] = {} if name in _TABLES else [] if name in (*_LISTS, *_ROWS) else plain
    return shown


def split_subject(written: str) -> tuple[str, str]:
    name, _, subject = written.partition(" (")
    return name, subject.removesuffix(")")


def _read_rows(call: Call, field: str, names: list[str]) -> list[Data]:
    rows: dict[str, Data] = {}
    for name in names:
        number, _, column = name.partition(".")
        value = call.all(f"{field}.{name}") if column == "accessories" else call.get(f"{field}.{name}")
        rows.setdefault(number, {}).update({column: value} if value else {})
    return [row for row in rows.values() if row.get(_ROWS[field])]


def _with_subject(row: Data, rulebook: Rulebook) -> str:
    """A subject left over from another talent is dropped."""
    takes_one = any(talent.name == row["name"] and talent.subject for talent in rulebook.talents.values())
    return f"{row['name']} ({row['subject']})" if takes_one and row.get("subject") else str(row["name"])


def _advance(row: Data, rulebook: Rulebook) -> Data:
    gain, _, name = row["name"].partition(":")
    return {"gain": gain, "name": _with_subject({**row, "name": name}, rulebook) if gain == "talent" else name}


def _proper_fields(data: Data, rulebook: Rulebook) -> Data:
    return {field: _proper(field, value, rulebook) if field in _CATALOGUES else value for field, value in data.items()}


def _proper(field: str, value: Any, rulebook: Rulebook) -> Any:
    if isinstance(value, list):
        return [_proper(field, name, rulebook) for name in value]
    if isinstance(value, dict):
        counts: dict[str, int] = {}
        for written, count in value.items():
            name = _proper(field, written, rulebook)
            counts[name] = counts.get(name, 0) + count
        return counts
    if fold(value) in ("none", "drone", PASSED):
        return PASSED if fold(value) == PASSED else ""
    catalogue: Mapping[str, Entry] = getattr(rulebook, _CATALOGUES[field])
    return rulebook.pick(catalogue, value).name
