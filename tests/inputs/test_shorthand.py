from typing import Annotated

from msgspec import Struct

from sixfold.inputs.convert import SHORTHAND, convert


class Purchase(Struct):
    item: Annotated[str, SHORTHAND]
    count: int = 1


class Basket(Struct):
    purchases: tuple[Purchase, ...]


def test_text_stands_for_a_struct_with_a_shorthand_field():
    basket = convert({"purchases": ["rope", {"item": "torch", "count": 2}]}, Basket)
    assert basket.purchases == (Purchase("rope"), Purchase("torch", 2))
