"""What the generators make, as files for other programs."""

from collections.abc import Callable
from typing import Any

import msgspec

from sixfold.engine.rules.tables import RollTable
from sixfold.games.xd6.generators.drafts import Sheet
from sixfold.games.xd6.generators.kinds import Wilderness
from sixfold.games.xd6.generators.reports import SECTOR_COLUMNS, readable_tables, sector_rows, sheet_report
from sixfold.games.xd6.generators.sectors import Sector
from sixfold.games.xd6.generators.t5_files import write_t5
from sixfold.games.xd6.generators.t5_worlds import system_of
from sixfold.games.xd6.ui.api.generators import STANDARD_DRIVE, HouseRules, house_rules, route, setting
from sixfold.games.xd6.ui.api.maps import Focus, sector_map
from sixfold.inputs.names import Names, find_key
from sixfold.render import foundry
from sixfold.render.export import as_csv, as_json, as_toml, markdown

CREDIT = (
    "Adapted, in new words, from the XD6 System Reference Document by Stellagama Publishing, "
    "under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)."
)


def export_sheet(
    sheet: Sheet[Any], format: str, drive: str = STANDARD_DRIVE, *, start: str = "", end: str = "", light: bool = False
) -> str:
    """Any sheet as "markdown", "json" or "toml"; a sector as "csv", "t5" or "svg"; an encounter table as "foundry".

    The map shows one transit's reach from the world `start`, and the fastest route from there to `end`.
    """
    writers = _writers(sheet, drive, start, end, light)
    return writers[find_key(f"{sheet.kind.id} format", format, writers)]()


def formats(sheet: Sheet[Any]) -> list[str]:
    return list(_writers(sheet, STANDARD_DRIVE))


def tables(rules: HouseRules = None) -> dict[str, RollTable[Any]]:
    """Every roll table, by id."""
    return readable_tables(setting(house_rules(rules)))


def table_named(name: str, rules: HouseRules = None) -> RollTable[Any]:
    if name in (known := tables(rules)):
        return known[name]
    spelled = (
        (id, [id, table.name, id.partition(".")[2].removeprefix("tables.") or id]) for id, table in known.items()
    )
    return known[Names("table", spelled).find(name)]


def foundry_table(name: str, rules: HouseRules = None) -> str:
    """A roll table, by its id or its name, as the JSON of a Foundry VTT RollTable."""
    return as_json(foundry.roll_table(table_named(name, rules), CREDIT))


def _writers(
    sheet: Sheet[Any], drive: str, start: str = "", end: str = "", light: bool = False
) -> dict[str, Callable[[], str]]:
    result = sheet.result
    writers: dict[str, Callable[[], str]] = {
        "markdown": lambda: markdown(sheet.title, sheet_report(sheet).cards, sheet.summary),
        "json": lambda: as_json(sheet_report(sheet).fields),
        "toml": lambda: as_toml(msgspec.to_builtins(sheet.draft)),
    }
    if isinstance(result, Sector):
        writers["csv"] = lambda: as_csv((*SECTOR_COLUMNS, "Notes"), sector_rows(result))
        writers["t5"] = lambda: write_t5(map(system_of, result.worlds))
        writers["svg"] = lambda: sector_map(
            sheet, drive, _focus(sheet, drive, start, end), "light" if light else "dark"
        )
    if isinstance(result, Wilderness):
        table = msgspec.structs.replace(result.table, name=sheet.title)
        writers["foundry"] = lambda: as_json(foundry.roll_table(table.roll_table(sheet.book), CREDIT))
    return writers


def _focus(sheet: Sheet[Sector], drive: str, start: str, end: str) -> Focus:
    if not start:
        return Focus()
    return Focus(sheet.result.world(start).hex, route(sheet, start, end, drive) if end else None)
