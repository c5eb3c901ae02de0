"""What a sector's page has beyond other sheets: the map, reach and routes, and encounters on its worlds."""

from typing import Any
from zlib import crc32

from sixfold.files.library import Library
from sixfold.games.xd6.generators import travel
from sixfold.games.xd6.generators.kinds import KINDS, PLACES
from sixfold.games.xd6.generators.sectors import HEXES, Sector
from sixfold.games.xd6.ui.api import generators
from sixfold.games.xd6.ui.api.maps import Focus, sector_map
from sixfold.games.xd6.ui.pages.desk import Desk, add_once

_FIRST_OFFERED = ("patron", "day", "random-encounter", "legal-encounter", "ship-encounter", "encounter-table")


def page_context(desk: Desk, picking: bool) -> dict[str, Any]:
    sheet, hex = desk.sheet, desk.view.get("hex", "")
    sector: Sector = sheet.result
    age = travel.drive_age(sheet.book, _drive(desk))
    drive, world, goal = sheet.book.space.drives[age], sector.at(hex), sector.at(desk.view.get("to", ""))
    route = travel.fastest_route(sector, world, goal, drive) if world and goal else None
    picking = picking and world is not None
    base = desk.url(to="") if picking else desk.url(hex="", to="")

    def link(label: str) -> str:
        return f"{base}&{'to' if picking else 'hex'}={label}"

    kept = Library().items(parent=desk.item.id) if desk.item else []
    return {
        "sector": sector,
        "hex": hex if hex in HEXES else "",
        "world": world,
        "goal": goal,
        "route": route,
        "age": age,
        "reach": travel.in_reach(sector, world, drive) if world else [],
        "picking": picking,
        "link": link,
        "map": sector_map(sheet, age, Focus(hex, route, link), "page"),
        "adrift": [item for item in kept if not sector.at(item.place)],
        "met": [item for item in kept if item.place == hex],
        "first_offered": [KINDS[id] for id in _FIRST_OFFERED],
        "also_offered": [kind for kind in KINDS.values() if kind.family != PLACES and kind.id not in _FIRST_OFFERED],
    }


def route_ends(desk: Desk) -> tuple[str, str]:
    """The hexes of the chosen world and of its route's goal. Each is empty if no such world is chosen."""
    sector: Sector = desk.sheet.result
    start, end = (sector.at(desk.view.get(key, "")) for key in ("hex", "to"))
    return start.hex if start else "", end.hex if start and end else ""


def print_context(desk: Desk) -> dict[str, Any]:
    start, end = route_ends(desk)
    focus = Focus(start, generators.route(desk.sheet, start, end, _drive(desk))) if end else Focus()
    return {"sector": desk.sheet.result, "map": sector_map(desk.sheet, _drive(desk), focus, "page")}


def roll_here(desk: Desk, kind: str, once: str) -> Desk:
    """Roll on the chosen world of a kept sector, and keep the result with it. The same `once` gives the same roll."""
    assert desk.item
    world = desk.sheet.result.world(desk.view.get("hex", ""))
    key = once and f"{once} {world.hex} {kind}"
    sheet = generators.generate(kind, crc32(key.encode()) if key else None, on=world, rules=desk.sheet.draft.rules)
    return Desk(sheet, add_once(sheet, key, desk.item.id, world.hex), {})


def _drive(desk: Desk) -> str:
    return desk.view.get("drive", generators.STANDARD_DRIVE)
