"""How a design is held in a Heavy Gear builder's form, and what its buttons do to it."""

from typing import Any

from sixfold.engine.rules.designs import written
from sixfold.games.gear.catalogue.units import Chassis, Load
from sixfold.games.gear.forces.design import Design, ForceDesign, GearFile, UnitDesign
from sixfold.games.gear.forces.muster import build_force
from sixfold.games.gear.forces.units import build_unit, find, find_body
from sixfold.games.gear.rulebook import Rulebook
from sixfold.games.gear.ui.api.builders import as_written, open_design
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call
from sixfold.web.workshop.builder_fields import DAMAGED, following, pressed, read_fields

Data = dict[str, Any]

_NEEDED = ("chassis", "code", "type")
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
    was = table.pop("was", None)
    if was and table.get("code", was) != was:
        table = {**table, **_new_weapon(table["code"], rulebook)}
    elif was and table.get("chassis", was) != was:
        table["weapons"] = _loads(UnitDesign(chassis=table["chassis"]), rulebook)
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
        form |= _unit(design.unit, rulebook) | {"weapons": _loads(design.unit, rulebook)}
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
    argument = argument or call.get(f"new.{path}")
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
                target["weapons"] = _loads(convert(target, UnitDesign), rulebook)
                target.pop("upgrade", None)
            case "stock" if path:
                del target["weapons"]
            case "stock":
                form["weapons"] = _loads(UnitDesign(chassis=form["chassis"]), rulebook)
            case "item":
                form.setdefault("equipment", []).append({"item": "Equipment"})


def _unit(design: UnitDesign, rulebook: Rulebook) -> Data:
    unit = build_unit(design, rulebook)
    form: Data = {"name": design.name, "chassis": unit.chassis, "crew": unit.crew.name}
    form |= {"post": design.post.value} if design.post else {}
    if design.upgrade:
        form["upgrade"] = find("upgrade", design.upgrade, rulebook.upgrades).name
    return form if design.weapons is None else form | {"weapons": _loads(design, rulebook)}


def _loads(design: UnitDesign, rulebook: Rulebook) -> list[Data]:
    if not isinstance(find_body(design.chassis, rulebook), Chassis):
        raise InputError("a squad's weapons cannot be changed", ("chassis",))
    mounts = build_unit(design, rulebook).mounts
    loads = (written(Load(mount.weapon.code, mount.ammo or None, mount.arc, mount.link)) for mount in mounts)
    return [{"code": load} if isinstance(load, str) else load for load in loads]


def _new_weapon(code: str, rulebook: Rulebook) -> Data:
    return {"code": code, "ammo": find("weapon", code, rulebook.weapons).rounds or ""}
