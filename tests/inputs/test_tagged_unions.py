import pytest
from msgspec import Struct

from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError


class Circle(Struct, tag_field="shape", tag="circle"):
    radius: int


class Square(Struct, tag_field="shape", tag="square"):
    side: int


class Drawing(Struct):
    shapes: tuple[Circle | Square, ...]


def test_the_tag_picks_the_struct_however_it_is_spelled():
    data = {"shapes": [{"Shape": "SQUARE", "side": "2"}, {"shape": "circle", "radius": 1}]}
    assert convert(data, Drawing).shapes == (Square(2), Circle(1))


@pytest.mark.parametrize(
    ("shape", "message"),
    [({"side": 2}, 'shapes #1: "shape" is missing'), ({"shape": "sqare"}, 'shapes #1, shape: .* mean "square"')],
)
def test_a_missing_or_unknown_tag_is_refused_with_its_place(shape, message):
    with pytest.raises(InputError, match=message):
        convert({"shapes": [shape]}, Drawing)
