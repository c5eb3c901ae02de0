"""A user's text file, however it was saved."""

from pathlib import Path
from typing import NamedTuple

from sixfold.files.workbooks import is_workbook, workbook_as_csv
from sixfold.inputs.errors import InputError

MOST_BYTES = 2_000_000
# Given more code pages than these, detection misreads Western names.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_WESTERN = (
    "{} was read as Windows-1252 (Western European). If any letters look wrong, save it again as UTF-8: "
    'in a spreadsheet, choose "CSV UTF-8".'
)


class TextFile(NamedTuple):
    name: str
    text: str
    notices: tuple[str, ...] = ()  # what the user should know about how it was read

    def place(self, line: int | None, detail: str = "") -> str:
        return ", ".join(filter(None, (self.name, f"line {line}" if line else "", detail)))


def read_text(path: Path) -> TextFile:
    try:
        with path.open("rb") as file:
            return decode(str(path), file.read(MOST_BYTES + 1))
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", place=str(path)) from None


def decode(name: str, data: bytes) -> TextFile:
    """Unicode in any form, the Windows Western encoding that spreadsheets save, or a workbook as CSV."""
    if len(data) > MOST_BYTES:
        raise InputError(f"is larger than the limit of {MOST_BYTES // 1_000_000} MB", place=name)
    text, notice = workbook_as_csv(name, data) if is_workbook(data) else _as_text(name, data)
    text = text.replace("\xa0", " ")  # pasted from a web page; TOML would refuse it
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    return TextFile(name, text, (notice,) if notice else ())


def _as_text(name: str, data: bytes) -> tuple[str, str]:
    import chardet  # slow to import

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MOST_BYTES)["encoding"]
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise InputError("is not text in an encoding that we know; save it as UTF-8", place=name)
    return text, _WESTERN.format(name) if encoding == "Windows-1252" and not text.isascii() else ""
