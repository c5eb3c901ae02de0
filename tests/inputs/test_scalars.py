import pytest

from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError


@pytest.mark.parametrize(("written", "number"), [("7,000", 7000), ("-1,250,000.00", -1_250_000), ("7,00", 7)])
def test_whole_numbers_may_have_thousands_commas(written, number):
    assert convert(written, int) == number


@pytest.mark.parametrize("written", ["7.000", "1,25", "0,500", "12,34,567"])
def test_other_groupings_are_refused(written):
    with pytest.raises(InputError, match="expected a whole number"):
        convert(written, int)


def test_a_joined_emoji_is_text_and_an_escape_is_not():
    assert convert("Ana \U0001f469\u200d\U0001f52c", str) == "Ana \U0001f469\u200d\U0001f52c"
    with pytest.raises(InputError, match="control character"):
        convert("Ana \x1b[2J", str)
