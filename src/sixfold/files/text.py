"""A user's text file, however it was saved."""

import codecs
from pathlib import Path
from typing import NamedTuple

from sixfold.inputs.errors import InputError

MOST_BYTES = 2_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class TextFile(NamedTuple):
    name: str
    text: str

    def place(self, line: int | None, detail: str = "") -> str:
        return ", ".join(filter(None, (self.name, f"line {line}" if line else "", detail)))


def read_text(path: Path) -> TextFile:
    try:
        with path.open("rb") as file:
            return decode(str(path), file.read(MOST_BYTES + 1))
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", place=str(path)) from None


def decode(name: str, data: bytes) -> TextFile:
    """Unicode in any form, or else the Windows Western encoding that spreadsheets save."""
    if len(data) > MOST_BYTES:
        raise InputError(f"is larger than the limit of {MOST_BYTES // 1_000_000} MB", place=name)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("is a spreadsheet workbook or an archive; save it as CSV", place=name)
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            text = text.replace("\xa0", " ")  # pasted from a web page; TOML would refuse it
            return TextFile(name, text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n"))
    raise InputError("is not text in an encoding that we know; save it as UTF-8", place=name)
