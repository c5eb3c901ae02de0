from itertools import pairwise

import pytest

from sixfold.board.facing import direction_to, in_arc, sextants, turns
from sixfold.board.hexes import Hex
from sixfold.board.lines import lines_between

HOME = Hex(3, -2)


def test_a_turn_takes_the_shorter_way():
    assert [turns(5, facing) for facing in range(6)] == [1, 2, 3, -2, -1, 0]


@pytest.mark.parametrize("facing", range(6))
def test_arcs_share_the_hexes_on_their_edges(facing):
    # The second ring has a hex straight down each direction, and one on each line between two.
    ring = list(HOME.ring(2))
    ring = ring[2 * facing :] + ring[: 2 * facing]
    assert [sextants(HOME, facing, hex) for hex in ring[:4] + ring[-1:]] == [(0,), (0, 1), (1,), (1, 2), (0, 5)]
    assert [n for n, hex in enumerate(ring) if in_arc(HOME, facing, hex, 180)] == [0, 1, 2, 3, 9, 10, 11]
    assert direction_to(HOME, HOME.step(facing, 9).step(facing + 1)) == facing
    assert in_arc(HOME, facing, HOME, 60)


def test_a_line_along_a_hexside_has_a_reading_on_each_side():
    assert lines_between(Hex(0, 0), Hex(0, 3)) == ((Hex(0, 1), Hex(0, 2)),)
    assert set(lines_between(Hex(0, 0), Hex(4, -2))) == {
        (Hex(1, -1), Hex(2, -1), Hex(3, -2)),
        (Hex(1, 0), Hex(2, -1), Hex(3, -1)),
    }
    assert lines_between(HOME, HOME) == lines_between(HOME, HOME.step(1)) == ((),)


def test_lines_are_unbroken_and_the_same_from_either_end():
    for end in list(HOME.within(9))[1:]:
        lines = lines_between(HOME, end)
        assert {line[::-1] for line in lines} == set(lines_between(end, HOME))
        assert all(a.distance(b) == 1 for line in lines for a, b in pairwise((HOME, *line, end)))
