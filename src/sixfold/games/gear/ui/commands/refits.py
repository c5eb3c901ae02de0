"""Read the flags of `gear custom` as fields of a Gear's file."""

from collections.abc import Sequence
from typing import Any

from sixfold.cli.builder import pair
from sixfold.engine.rules.designs import written
from sixfold.games.gear.catalogue.perks import PLACES, Perk
from sixfold.games.gear.catalogue.units import Chassis, Refit
from sixfold.games.gear.forces.names import find_body
from sixfold.games.gear.forces.threat_value import perks_of
from sixfold.games.gear.forces.units import loads_of
from sixfold.games.gear.rulebook import Rulebook
from sixfold.games.gear.ui.api import builders
from sixfold.games.gear.ui.api.builders import Build
from sixfold.inputs.convert import field_names
from sixfold.inputs.errors import InputError, inside, quoted
from sixfold.inputs.names import find_key, fold

Words = Sequence[str]


def changes(made: Build, add: Words, drop: Words, perks: Words, drop_perks: Words, refits: Words) -> dict[str, Any]:
    unit, book = builders.datacards(made.design)[0].unit, builders.rulebook(made.design.rules)
    fields: dict[str, Any] = {}
    if add or drop:
        loads = loads_of(unit)
        for code in drop:
            codes = [load.code for load in loads]
            del loads[codes.index(find_key("weapon on this Gear", code, codes))]
        fields["weapons"] = [*written(loads), *map(_weapon, add)]
    if perks or drop_perks:
        body = find_body(unit.chassis, book)
        fitted = perks_of(unit, body) if isinstance(body, Chassis) else []
        for name in drop_perks:
            places = {each.label: at for at, each in enumerate(fitted)}
            places |= {each.perk.label: at for at, each in enumerate(fitted)}
            del fitted[places[find_key("perk or flaw on this Gear", name, places)]]
        fields["perks"] = [*written(fitted), *(_perk(text, book) for text in perks)]
    if refits:
        with inside("refit"):
            fields["refit"] = made.as_written.get("refit", {}) | dict(map(_figure, refits))
    return fields


def _weapon(text: str) -> dict[str, str]:
    load, *details = (part.strip() for part in text.split(","))
    row = dict(zip(("code", "ammo"), load.partition("=")[::2], strict=True))
    for detail in details:
        linked = detail.lower().startswith("link")
        row |= {"link": detail.lower().removeprefix("link").strip(" =") or "1"} if linked else {"arc": detail}
    return row


def _perk(text: str, book: Rulebook) -> dict[str, str]:
    """Its details may come in any order."""
    name, *details = (part.strip() for part in text.replace("=", ",").split(","))
    entry, row = book.perks[Perk.named(name)], {"perk": name}
    place = next(filter(entry.asks, PLACES), "")
    for detail in filter(None, details):
        if detail.isdecimal():
            row["rating"] = detail
        elif entry.asks("weapon") and not any(fold(detail) in map(fold, term.spellings) for term in PLACES[place]):
            row["weapon"] = detail
        elif place:
            row[place] = detail
        else:
            raise InputError(f"{entry.name} has no facing, system or mode, so {quoted(detail)} does not apply")
    return row


def _figure(text: str) -> tuple[str, object]:
    name, value = pair(text)
    field = field_names(Refit).find(name).name
    if field in ("walk", "ground", "hover"):
        return field, dict(zip(("combat", "top"), value.split("/", 1), strict=False))
    return field, value
