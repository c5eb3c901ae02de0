import re
from xml.etree import ElementTree

import pytest
from rich.console import Console

from sixfold.board.hexes import Grid, Hex, Layout
from sixfold.engine.view.drawing import Board, Counter, Effect, Ground, HexMap, Stroke, Zone
from sixfold.engine.view.seat_view import Offer
from sixfold.render.hexmaps import outline
from sixfold.render.svg import board_svg
from sixfold.render.terminal import board_text


def small_board(pointy):
    grid = Grid(4, 3, pointy)
    map = HexMap(grid, (Ground.WOODS, *[Ground.FIELD] * 11), (0, 2, *[0] * 10), ((Ground.FIELD, "clear"),))
    at, size = map.spot(grid.at(3, 2))
    scout = Counter("u", at, 1, "<Scout>", "", size, facing=grid.degrees(2))
    zone = Zone("<near>", tuple(grid.at(3, 2).within(1)))
    return Board("Map", *map.size, counters=(scout,), hexes=map, zones=(zone,))


def test_a_ring_of_hexes_is_one_outline_with_a_hole():
    loops = outline(Layout(60), tuple(Hex(3, 3).ring(1))).split("z")[:-1]
    steps = [[int(n) for n in re.findall(r"[+-]\d+", loop.split("l")[1])] for loop in loops]
    assert sorted(len(loop) // 2 for loop in steps) == [6, 18]
    assert all(sum(loop[::2]) == sum(loop[1::2]) == 0 for loop in steps)


@pytest.mark.parametrize("pointy", [False, True])
def test_an_option_makes_its_hex_clickable_and_previews_its_route(pointy):
    route = Effect(Stroke.MOVE, "0101", "u", via=("0202", "0201"))
    svg = ElementTree.fromstring(
        board_svg(small_board(pointy), offers=[Offer("k", "", "", "0101", "", (route,), "", ())])
    )
    by_class = {part.get("class"): part for part in svg.iter()}
    assert by_class["cell pickable"].get("data-id") == "0101"
    assert by_class["line"].get("d").count("L") == 3
    assert by_class["zone zone-2"].get("data-zone") == "<near>"


@pytest.mark.parametrize(("pointy", "where"), [(False, "A↘ <Scout>  0302 SE"), (True, "A→ <Scout>  0302 E")])
def test_the_terminal_says_who_is_where(pointy, where):
    console = Console(width=80, record=True)
    console.print(board_text(small_board(pointy), 80))
    text = console.export_text()
    assert where in text
    assert "· clear  ♣ woods" in text
    assert "·2" in text
