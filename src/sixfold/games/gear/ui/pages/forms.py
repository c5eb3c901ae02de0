"""How a design is held in a Heavy Gear builder's form, and what its buttons do to it."""

from typing import Any

from msgspec import to_builtins

from sixfold.engine.rules.designs import written
from sixfold.games.gear.catalogue.perks import PINTLE_GUN, PLACES, Perk
from sixfold.games.gear.catalogue.units import Chassis, Refit
from sixfold.games.gear.forces.design import Design, ForceDesign, GearFile, UnitDesign
from sixfold.games.gear.forces.muster import build_force
from sixfold.games.gear.forces.names import find, find_body, find_model
from sixfold.games.gear.forces.threat_value import perks_of
from sixfold.games.gear.forces.units import build_unit, loads_of
from sixfold.games.gear.rulebook import Rulebook
from sixfold.games.gear.ui.api.builders import as_written, open_design
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call
from sixfold.web.workshop.builder_fields import DAMAGED, following, pressed, read_fields

Data = dict[str, Any]

_NEEDED = ("chassis", "code", "type", "perk")
_CUSTOM = ("weapons", "perks", "refit")
_MOST_STRIKES = 40


def read_form(call: Call, rulebook: Rulebook) -> Data:
    try:
        return dict(_tidied(read_fields(call, _NEEDED), rulebook))
    except (TypeError, AttributeError):
        raise InputError(DAMAGED) from None


def _tidied(value: Any, rulebook: Rulebook) -> Any:
    """A "was" field tells that a weapon or a chassis has just been changed."""
    if not isinstance(value, dict):
        return [_tidied(item, rulebook) for item in value] if isinstance(value, list) else value
    table = {key: _tidied(item, rulebook) for key, item in value.items()}
    if table.pop("custom", None):
        table.setdefault("weapons", [])
    if table.pop("own_perks", None):
        table.setdefault("perks", [])
    elif "weapons" in table and "perks" not in table:  # a form that lists no perks has its chassis's
        table["perks"] = _custom(UnitDesign(chassis=table.get("chassis", "")), rulebook)["perks"]
    was = table.pop("was", None)
    if was and table.get("code", was) != was:
        table = {**table, **_new_weapon(table["code"], rulebook)}
    elif was and table.get("chassis", was) != was:
        table |= _custom(UnitDesign(chassis=table["chassis"]), rulebook)
    return table


def as_data(form: Data) -> Data:
    """The form counts strikes, and a file lists them."""
    counts = convert({"strikes": form.get("strikes", {})}, dict[str, dict[str, int]])["strikes"]
    if not all(0 <= count <= _MOST_STRIKES for count in counts.values()):
        raise InputError(f"a count is from 0 to {_MOST_STRIKES}", ("strikes",))
    strikes = [name for name, count in counts.items() for _ in range(count)]
    return {**form, "strikes": strikes} if "strikes" in form else form


def as_form(design: Design, rulebook: Rulebook) -> Data:
    """A design with each name spelled as the form's options spell it."""
    form = as_written(design)
    if isinstance(design, GearFile):
        form |= _unit(design.unit, rulebook) | _custom(design.unit, rulebook)
    elif isinstance(design, ForceDesign):
        form["faction"] = build_force(design, rulebook).faction.value
        form["strikes"] = {strike.value: design.strikes.count(strike) for strike in design.strikes}
        form["groups"] = [
            {"name": group.name, "type": group.type.value, "units": [_unit(unit, rulebook) for unit in group.units]}
            for group in design.groups
        ]
    else:
        form["equipment"] = [{"item": row} if isinstance(row, str) else row for row in form.get("equipment", ())]
    return form


def edit(form: Data, call: Call, rulebook: Rulebook) -> None:
    """Do what a button asks."""
    verb, path, argument = pressed(call)
    argument = argument or call.get(f"new-perk.{path}" if verb == "perk" else f"new.{path}")
    with following(form, path) as (holder, key, target):
        match verb:
            case "remove":
                del holder[key]
            case "again" if isinstance(holder, list):
                holder.insert(key + 1, {**target, "post": ""})
            case "earlier" if isinstance(holder, list) and key:
                holder.insert(key - 1, holder.pop(key))
            case "group":
                form.setdefault("groups", []).append({"type": argument})
            case "unit":
                target.setdefault("units", []).append({"chassis": argument})
            case "kept" if isinstance(gear := open_design(convert(argument, int)).design, GearFile):
                target.setdefault("units", []).append(_unit(gear.unit, rulebook))
            case "weapon" if argument:
                target.setdefault("weapons", []).append(_new_weapon(argument, rulebook))
            case "customise":
                target.update(_custom(convert(target, UnitDesign), rulebook))
                target.pop("upgrade", None)
            case "perk" if argument:
                rows = target.setdefault("perks", [])
                rows.append(_new_perk(Perk.named(argument), rows, rulebook))
            case "stock" if path:
                for field in _CUSTOM:
                    target.pop(field, None)
            case "stock":
                form.update(_custom(UnitDesign(chassis=form["chassis"]), rulebook))
            case "item":
                form.setdefault("equipment", []).append({"item": "Equipment"})


def _unit(design: UnitDesign, rulebook: Rulebook) -> Data:
    unit = build_unit(design, rulebook)
    form: Data = {"name": design.name, "chassis": find_model(design.chassis, rulebook).name, "crew": unit.crew.name}
    form |= {"post": design.post.value} if design.post else {}
    if design.upgrade:
        form["upgrade"] = find("upgrade", design.upgrade, rulebook.upgrades).name
    if design.weapons is None and design.perks is None and design.refit == Refit():
        return form
    form.pop("upgrade", None)  # it is now among the weapons
    return form | _custom(design, rulebook)


def _custom(design: UnitDesign, rulebook: Rulebook) -> Data:
    """The weapons, perks and figures of a vehicle, ready to be changed."""
    if not isinstance(chassis := find_body(design.chassis, rulebook), Chassis):
        raise InputError("a squad's weapons cannot be changed", ("chassis",))
    unit = build_unit(design, rulebook)
    loads = (written(load) for load in loads_of(unit))
    return {
        "weapons": [{"code": load} if isinstance(load, str) else load for load in loads],
        "perks": [to_builtins(fitted) for fitted in perks_of(unit, chassis)],
        "refit": written(design.refit),
    }


def _new_perk(perk: Perk, rows: list[Data], rulebook: Rulebook) -> Data:
    """With a rating of 1, in the first place where it is not yet fitted."""
    entry = rulebook.perks[perk]
    row: Data = {"perk": perk.value} | ({"rating": 1} if entry.asks("rating") else {})
    for field in filter(entry.asks, PLACES):
        taken = [other.get(field) for other in rows if other.get("perk") == perk.value]
        row[field] = min(entry.choices(field), key=lambda term: term.value in taken).value
    return row | ({"weapon": PINTLE_GUN} if entry.asks("weapon") else {})


def _new_weapon(code: str, rulebook: Rulebook) -> Data:
    return {"code": code, "ammo": find("weapon", code, rulebook.weapons).rounds or ""}
