from itertools import product
from math import inf

import pytest
from msgspec.structs import replace

from sixfold import InputError, xd6
from sixfold.games.xd6.generators.sectors import Sector
from sixfold.games.xd6.generators.travel import fastest_route, lanes, parsecs
from tests.games.xd6.generators.helpers import BOOK

# The book's table: range, days for a transit of so many parsecs, and days to recharge.
DRIVES = {
    "late-space": (2, lambda _: 7, 7),
    "early-interstellar": (3, lambda _: 7, 7),
    "late-interstellar": (4, lambda _: 7, 4),
    "early-galactic": (6, lambda distance: 2 * distance, 2),
    "late-galactic": (10, lambda distance: distance, 1),
}


def column_of_stars(*hexes):
    world = xd6.generate("world", 1).result
    return Sector("Test", tuple(replace(world, hex=hex) for hex in hexes))


def test_a_standard_drive_takes_a_week_a_transit_and_a_week_between():
    sector = column_of_stars("0101", "0102", "0103", "0105", "0108")
    drive = BOOK.space.drives["late-space"]
    route = fastest_route(sector, sector.at("0101"), sector.at("0105"), drive)
    assert ([leg.end.hex for leg in route.legs], route.parsecs, route.days) == (["0103", "0105"], 4, 21)
    assert fastest_route(sector, sector.at("0101"), sector.at("0108"), drive) is None
    assert [leg.end.hex for leg in lanes(sector, drive)] == ["0102", "0103", "0105"]


@pytest.mark.parametrize("age", DRIVES)
def test_routes_are_as_fast_as_floyd_warshall_finds(age):
    (most, transit, recharge), sheet = DRIVES[age], xd6.sector(4, density="rift")
    worlds = sheet.result.worlds
    days = {
        (a, b): transit(parsecs(a, b)) + recharge if parsecs(a, b) <= most else inf for a, b in product(worlds, worlds)
    }
    for via, a, b in product(worlds, repeat=3):
        days[a, b] = min(days[a, b], days[a, via] + days[via, b])
    for a, b in product(worlds[:4], worlds[4:]):
        route = xd6.route(sheet, a.hex, b.name, age)
        assert (route.days if route else inf) == days[a, b] - recharge


def test_reach_is_the_eighteen_hexes_around():
    rows_by_column = {2: (4, 5, 6), 3: (4, 5, 6, 7), 4: (3, 4, 6, 7), 5: (4, 5, 6, 7), 6: (4, 5, 6)}
    around = [f"0{column}0{row}" for column, rows in rows_by_column.items() for row in rows]
    sheet = xd6.sector(1, density="cluster").edit(dict.fromkeys([*around, "0405"], "yes"))
    assert sorted(leg.end.hex for leg in xd6.reach(sheet, "0405")) == sorted(around)


def test_empty_space_and_unknown_drives_are_refused():
    sheet = xd6.sector(1).edit({"0101": "no", "0102": "yes"})
    with pytest.raises(InputError, match='no star in hex "0101"'):
        xd6.reach(sheet, "0101")
    with pytest.raises(InputError, match=r'unknown drive "Early Atomic".*Late Space'):
        xd6.reach(sheet, "0102", "Early Atomic")
