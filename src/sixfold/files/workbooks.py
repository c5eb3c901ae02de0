"""Turn a spreadsheet workbook into CSV text, so that it is read with the same forgiveness and limits."""

import csv
import io
import re
import zipfile
from xml.parsers import expat

from sixfold.inputs.errors import InputError, quoted

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_MOST_UNPACKED = 50_000_000
_MOST_CELLS = 1_000_000
# The reader makes room for every cell up to the last, so one stray cell far away would exhaust the memory.
_FAR_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^>]*?\br=["']([A-Z]{3}[0-9]+|[A-Z]{2}[0-9]{4,}|[A-Z]+[0-9]{6,}|[A-Z]+[2-9][0-9]{4})["'][^>]*(?<!/)>"""
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def workbook_as_csv(name: str, data: bytes) -> tuple[str, str]:
    """The first visible sheet that holds anything, and a notice if there are others."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        _check_size(name, data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        filled = [sheet for sheet in map(book.get_sheet_by_name, visible) if sheet.height]
    except (CalamineError, zipfile.BadZipFile, expat.ExpatError, OSError, RuntimeError) as error:
        raise InputError(f"is not a workbook that can be read ({error}); save it as .xlsx or CSV", place=name) from None
    if not filled:
        raise InputError("is an empty workbook", place=name)
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in filled[0].to_python(skip_empty_area=False))
    return text.getvalue(), f"Only the sheet {quoted(filled[0].name)} of {name} was read." if filled[1:] else ""


def _check_size(name: str, data: bytes) -> None:
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
            raise InputError(f"unpacks to more than {_MOST_UNPACKED // 10**6} MB", place=name)
        for member in archive.namelist():
            if "worksheets/" in member and (far := _FAR_CELL.search(archive.read(member))):
                raise InputError(f"has something far from the table, in cell {far[1].decode()}; clear it", place=name)
            if member == "content.xml":
                _check_ods(name, archive.read(member))


def _check_ods(name: str, content: bytes) -> None:
    """An .ods file gives no cell's address, only how often each row and cell repeats."""
    row = column = widest = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, widest
        if tag == "table:table":
            row = widest = 0
        elif tag == "table:table-row":
            row, column = row + _repeats(attributes, "rows"), 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            column += _repeats(attributes, "columns")
            if "office:value-type" in attributes and row * (widest := max(widest, column)) > _MOST_CELLS:
                cause = f"has something far from the table, in row {row}, column {column}; clear it"
                raise InputError(cause, place=name)

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.Parse(content, True)


def _repeats(attributes: dict[str, str], what: str) -> int:
    written = attributes.get(f"table:number-{what}-repeated", "")
    return int(written[:12]) if written.isdecimal() else 1


def _cell(value: object) -> object:
    """A workbook holds every number as a decimal."""
    return int(value) if isinstance(value, float) and value.is_integer() else value
