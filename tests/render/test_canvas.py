import pytest

from sixfold.render.canvas import Canvas


@pytest.mark.parametrize(
    ("width", "words", "row"),
    [
        (7, "Walls", "│Walls│"),
        (8, "Fences", "│Fences│"),
        (8, "Walls 3d6", "│Walls…│"),
        (6, "Go", "│ Go │"),
        (2, "A", "││"),
    ],
)
def test_words_stay_inside_their_frame_and_show_when_they_are_cut(width, words, row):
    canvas = Canvas(width, 3)
    canvas.frame(0, 0, width - 1, 2, "")
    canvas.write_between(0, width - 1, 1, words, "")
    assert canvas.text().plain.splitlines()[1] == row
