"""An army list as a spreadsheet: a row for each unit, or for several alike."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from sixfold.games.gear.catalogue.units import GroupType
from sixfold.games.gear.forces.profile import Post
from sixfold.inputs.convert import also
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import fold


class UnitRow(Struct, frozen=True, kw_only=True):
    """A blank `group` is that of the row above."""

    group: str = ""
    group_type: GroupType | None = None
    name: str = ""
    chassis: Annotated[str, also("squad", "unit", "gear")]
    count: Annotated[int, Meta(ge=1, le=20)] = 1
    crew: str = ""
    weapons: tuple[str, ...] = ()
    upgrade: str = ""
    post: Post | None = None


def force_from_rows(rows: Sequence[UnitRow], title: str) -> dict[str, Any]:
    groups: dict[str, dict[str, Any]] = {}
    name = ""
    for row in rows:
        name = row.group or name
        group = groups.setdefault(fold(name) or name, {"name": name, "units": []})
        if row.group_type and group.setdefault("type", row.group_type.value) != row.group_type.value:
            raise InputError(f"the group {name} is given two types")
        unit = {"name": row.name, "chassis": row.chassis, "crew": row.crew, "upgrade": row.upgrade}
        given = {
            key: value for key, value in (unit | {"weapons": list(row.weapons), "post": row.post}).items() if value
        }
        group["units"] += [given] * row.count
    return {"game": "gear", "kind": "force", "name": title, "groups": list(groups.values())}
