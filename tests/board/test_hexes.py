from math import cos, dist, radians, sin, sqrt

import pytest

from sixfold.board.hexes import Grid, Hex, Layout
from sixfold.board.paths import Reach, cheapest_path

GRID = Grid(8, 10)
LAYOUT = Layout(10)


def test_labels_run_down_each_column():
    labels = [GRID.label(hex) for hex in GRID.hexes()]
    assert labels == [f"0{column}{row:02}" for column in range(1, 9) for row in range(1, 11)]


def test_even_columns_sit_lower():
    def around(column, row):
        return [GRID.label(hex) for hex in GRID.at(column, row).neighbours()]

    assert around(3, 3) == ["0302", "0402", "0403", "0304", "0203", "0202"]
    assert around(4, 3) == ["0402", "0503", "0504", "0404", "0304", "0303"]


def test_distance_is_the_fewest_steps_between_hexes_that_touch_on_paper():
    centres = {hex: LAYOUT.centre(hex) for hex in GRID.hexes()}
    touching = {a: [(b, 1) for b in centres if 0 < dist(centres[a], centres[b]) < 18] for a in centres}
    for start in (GRID.at(1, 1), GRID.at(4, 6)):
        for goal in centres:
            assert start.distance(goal) == len(cheapest_path(start, goal, touching.get)) - 1


def test_the_drawing_fills_its_size_exactly():
    xs, ys = zip(*(corner for hex in GRID.hexes() for corner in LAYOUT.corners(hex)), strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx((0, 0, *LAYOUT.size(GRID)), abs=1e-9)


def test_a_border_leaves_out_the_shared_edge():
    edges = list(LAYOUT.border({Hex(0, 0), Hex(0, 1)}))
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in edges]
    assert len(edges) == 10
    assert all(dist(middle, (10, 10 * sqrt(3))) > 1 for middle in middles)


def test_a_dear_short_cut_is_passed_over_and_an_island_has_no_path():
    roads = {"a": [("c", 5), ("b", 1)], "b": [("c", 1)], "c": []}
    assert cheapest_path("a", "c", roads.get) == ["a", "b", "c"]
    assert cheapest_path("c", "a", roads.get) is None


@pytest.mark.parametrize("grid", [GRID, Grid(7, 5, pointy=True, first=0)])
def test_directions_edges_and_sizes_agree_with_the_paper(grid):
    layout = Layout(10, pointy=grid.pointy)
    middle = grid.at(3, 3)
    (x, y), corners = layout.centre(middle), layout.corners(middle)
    for direction in range(6):
        angle, there = radians(grid.degrees(direction)), layout.centre(middle.step(direction))
        assert there == pytest.approx((x + 10 * sqrt(3) * sin(angle), y - 10 * sqrt(3) * cos(angle)))
        assert [dist(there, corners[(direction + n) % 6]) for n in (0, 1)] == pytest.approx([10, 10])
    xs, ys = zip(*(corner for hex in grid.hexes() for corner in layout.corners(hex)), strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx((0, 0, *layout.size(grid)), abs=1e-9)
    assert all(grid.find(grid.label(hex)) == hex for hex in grid.hexes())
    assert {hex for hex in middle.within(20) if grid.holds(hex)} == set(grid.hexes())
    assert [grid.find(label) for label in ("0911", "303", "ab12")] == [None] * 3


def test_odd_rows_of_a_pointy_grid_sit_to_the_east():
    grid = Grid(9, 9, pointy=True, first=0)
    around = dict(zip(grid.compass(), map(grid.position, grid.at(3, 3).neighbours()), strict=True))
    assert around == {"NW": (3, 2), "NE": (4, 2), "E": (4, 3), "SE": (4, 4), "SW": (3, 4), "W": (2, 3)}


def test_a_ring_holds_six_hexes_for_each_step_out():
    for radius in (1, 2, 5):
        ring = set(Hex(2, -1).ring(radius))
        assert len(ring) == 6 * radius
        assert {hex.distance(Hex(2, -1)) for hex in ring} == {radius}


def test_reach_keeps_to_its_budget_and_takes_the_cheapest_way():
    roads = {"a": [("c", 5), ("b", 1)], "b": [("c", 1), ("a", 0)], "c": [("d", 3), ("e", 4)], "d": []}
    reach = Reach("a", roads.get, 5)
    assert list(reach.costs.items()) == [("a", 0), ("b", 1), ("c", 2), ("d", 5)]
    assert (reach.path("d"), reach.path("a")) == (["a", "b", "c", "d"], ["a"])
