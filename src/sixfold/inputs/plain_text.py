"""Names, notes and titles may be in any script, with joiners, direction marks and emoji."""

import re

from sixfold.inputs.errors import InputError, quoted

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")  # a lone surrogate cannot be stored either


def refuse_control_characters(text: str) -> None:
    if found := _CONTROL.search(text):
        raise InputError(f"{quoted(text)} holds a control character (U+{ord(found[0]):04X})")


def one_line(text: str, what: str, longest: int) -> str:
    """The text with its spacing tidied. `what` names it in an error, as in "a note"."""
    text = " ".join(text.split())
    if not 0 < len(text) <= longest:
        raise InputError(f"{what} is plain text of 1 to {longest:,} characters")
    refuse_control_characters(text)
    return text
