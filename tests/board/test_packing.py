"""Packed hexes answer as plain hexes do."""

import pytest

from sixfold.board.cell_sets import cell_set, cells_in, includes, spread
from sixfold.board.facing import in_arc
from sixfold.board.hexes import Grid
from sixfold.board.lines import lines_between
from sixfold.board.packing import PackedGrid, Packing
from sixfold.dice.stream import Stream

BOARDS = {
    "wide": PackedGrid(Grid(40, 4), Packing(12, 12)),
    "tall": PackedGrid(Grid(8, 30), Packing(64, 64)),
    "pointy": PackedGrid(Grid(20, 14, pointy=True, first=0), Packing(256, 1088, pointy=True)),
}


@pytest.fixture(params=BOARDS)
def board(request):
    return BOARDS[request.param]


def some_cells(board):
    return [min(board.hexes), max(board.hexes), *Stream(1).shuffled(list(board.hexes))[:3]]


def test_each_hex_has_its_own_cell_and_is_found_by_its_label(board):
    assert len(board.hexes) == board.grid.columns * board.grid.rows
    for cell, hex in board.hexes.items():
        assert (board.packing.hex(cell), board.find(board.labels[cell])) == (hex, cell)
        assert [cell + step for step in board.steps] == list(map(board.cell, hex.neighbours()))
    assert board.find("9999") is None


def test_distances_arcs_and_lines_are_those_of_plain_hexes(board):
    packing, forward = board.packing, board.packing.arc(2, (5, 0, 1))
    for start in some_cells(board):
        here = board.hexes[start]
        for end, there in board.hexes.items():
            assert board.distance(start, end) == packing.distances[end - start] == here.distance(there)
            assert forward[end - start] == board.bearings[end - start].ahead[2] == in_arc(here, 2, there, 180)
            lines = [[packing.hex(start + offset) for offset in line] for line in packing.lines[end - start]]
            assert lines == list(map(list, lines_between(here, there)))


@pytest.mark.parametrize("radius", [0, 1, 3, 15, 999])
def test_a_radius_never_wraps_round_an_edge(board, radius):
    for centre in some_cells(board):
        near = board.hexes[centre].within(min(radius, 50))
        assert board.within(centre, radius) == [board.cell(hex) for hex in near if board.grid.holds(hex)]


def test_a_set_of_cells_spreads_to_its_neighbours(board):
    everywhere = cell_set(board.hexes)
    for centre in some_cells(board):
        grown = spread(cell_set([centre, centre]), (0, *board.steps)) & everywhere
        assert list(cells_in(grown)) == sorted(board.within(centre, 1), reverse=True)
        assert grown == board.packing.around(centre, 1) & everywhere
        assert all(includes(grown, cell) == (board.distance(centre, cell) <= 1) for cell in board.hexes)


def test_an_arrow_points_as_the_compass_does():
    arrows = {"N": "↑", "NE": "↗", "E": "→", "SE": "↘", "S": "↓", "SW": "↙", "W": "←", "NW": "↖"}
    for grid in (Grid(2, 2), Grid(2, 2, pointy=True)):
        assert list(grid.arrows()) == [arrows[point] for point in grid.compass()]
