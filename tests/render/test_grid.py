from rich.console import Console

from sixfold.engine.view.drawing import Board, Counter, Ground, Place, SquareGrid, box
from sixfold.engine.view.seat_view import Offer
from sixfold.render.svg import board_svg
from sixfold.render.terminal import board_text

BOARD = Board(
    "Field",
    30,
    20,
    (
        Place("", box(0, 0, 20, 10), ground=Ground.WOODS),
        Place("A2", box(0, 10, 10, 10), ground=Ground.CELL),
        Place("B2", box(10, 10, 10, 10), ground=Ground.CELL),
    ),
    counters=(Counter("c", (25, 15), 0, "Ann", ""),),
    grid=SquareGrid((0, 0), 10, ("A", "B", "C"), ("1", "2")),
)


def test_the_terminal_draws_terrain_and_counters_square_by_square():
    console = Console(width=15, record=True)
    console.print(board_text(BOARD, 15))
    rows = [line.split() for line in console.export_text().splitlines()[1:4]]
    assert rows == [["A", "B", "C"], ["1", "♣♣♣", "♣♣♣", "·"], ["2", "·", "·", "Ann"]]


def test_only_the_cells_on_offer_are_drawn():
    svg = board_svg(BOARD, offers=[Offer("B2", "Go", "", "B2", "", (), "", (), listed=False)])
    assert 'data-id="B2"' in svg
    assert 'data-id="A2"' not in svg


def test_a_game_may_give_a_list_for_a_cells_outline():
    board = Board("Field", 9, 9, (Place("A1", [(0, 0), (9, 0), (9, 9)], ground=Ground.CELL),))
    assert 'points="0,0 9,0 9,9"' in board_svg(board, offers=[Offer("A1", "Go", "", "A1", "", (), "", ())])
