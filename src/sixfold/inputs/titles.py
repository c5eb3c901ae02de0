"""The title that a user gives to something kept."""

from typing import Annotated, cast

from msgspec import Meta

from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside

LONGEST_TITLE = 60
_TITLE = cast(type[str], Annotated[str, Meta(max_length=LONGEST_TITLE)])


def read_title(text: str) -> str:
    with inside("title"):
        if not text.strip():
            raise InputError("cannot be empty")
        return convert(text, _TITLE)
