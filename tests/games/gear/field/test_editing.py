import pytest

from sixfold.games.gear.field.editing import can_be_crossed, painted
from sixfold.games.gear.field.maps import STOCK_MAPS, Map, stock_map
from sixfold.inputs.errors import InputError

PLAIN = Map(rows=("........",) * 4)
COLUMN = ["0401", "0402", "0403", "0404"]


def rows(plan):
    return [row.replace(" ", "") for row in plan.rows]


def test_terrain_and_level_are_painted_apart_and_a_stroke_raises_a_hex_once():
    plan = painted(painted(PLAIN, "raise", ["0201", "0201"]), "Woods", ["0201", "0301"])
    assert rows(plan)[0] == ".w1w....."
    assert rows(painted(plan, "lower", ["0201", "0301"]))[0] == ".ww....."


def test_a_mirrored_stroke_is_turned_half_way_round():
    assert rows(painted(PLAIN, "urban", ["0201"], mirror=True)) == [".u......", "........", "........", "......u."]


def test_a_fill_stops_at_other_terrain():
    assert rows(painted(painted(PLAIN, "water", COLUMN), "sand", ["0101"], fill=True)) == ["sss~...."] * 4


def test_water_and_cliffs_bar_the_way_and_a_slope_does_not():
    slope = painted(PLAIN, "raise", COLUMN)
    plans = [
        slope,
        painted(slope, "raise", COLUMN),
        painted(PLAIN, "water", COLUMN),
        painted(PLAIN, "water", COLUMN[1:]),
    ]
    assert list(map(can_be_crossed, plans)) == [True, False, False, True]
    assert all(can_be_crossed(stock_map(name)) for name in STOCK_MAPS)


def test_a_hex_off_the_map_is_refused():
    with pytest.raises(InputError, match='"0901" is no hex of this map, which runs from 0101 to 0804'):
        painted(PLAIN, "sand", ["0901"])
