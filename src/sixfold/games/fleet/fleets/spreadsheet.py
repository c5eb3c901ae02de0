"""A fleet as a spreadsheet: a row for each unit, or for several alike."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Struct, structs

from sixfold.games.fleet.fleets.design import Count
from sixfold.inputs.convert import also
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import Term


class Branch(Term):
    SHIPS = "ships", "Ship"
    AIRCRAFT = "aircraft", "Aircraft"
    TROOPS = "troops", "Troops"


class UnitRow(Struct, frozen=True, kw_only=True):
    """Aircraft and troops with a row of their own start ashore. Those aboard go in their ship's row."""

    type: Annotated[str, also("class")]
    name: str = ""
    count: Count = 1
    branch: Branch = Branch.SHIPS
    weapons: Annotated[tuple[str, ...], also("load")] = ()
    aircraft: tuple[str, ...] = ()
    cargo: tuple[str, ...] = ()
    at: str = ""
    race: str = ""


def fleet_from_rows(rows: Sequence[UnitRow], title: str) -> dict[str, Any]:
    data: dict[str, Any] = {"game": "fleet", "kind": "fleet", "name": title}
    for row in rows:
        if row.race and data.setdefault("race", row.race).lower() != row.race.lower():
            raise InputError(f"a fleet has one race, and this names {data['race']} and {row.race}")
        entry = {key: value for key, value in structs.asdict(row).items() if value and key not in ("branch", "race")}
        data.setdefault(row.branch.value, []).append(entry)
    return data
