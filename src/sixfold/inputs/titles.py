"""The title that a user gives to something kept."""

from pathlib import PurePath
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


def title_of_file(file_name: str) -> str:
    """A title for what a file holds, where the file gives none."""
    words = PurePath(file_name).stem.replace("-", " ").replace("_", " ")[: LONGEST_TITLE - 10].strip() or "Untitled"
    return words.title() if words.islower() else words
