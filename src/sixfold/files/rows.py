"""Read a CSV file as typed rows. The header decides the separator, and may have a title above it."""

import csv
import io
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import msgspec

from sixfold.engine.rules.events import spell
from sixfold.files.text import TextFile
from sixfold.inputs.convert import convert, field_names
from sixfold.inputs.errors import InputError, KeyPath, follow, quoted, spell_path

T = TypeVar("T")
MOST_ROWS = 5000
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20
_FORMULA_GUARD = re.compile(r"^'(?=[=+@-])")  # which our exports put before text that a spreadsheet would run


class Header(NamedTuple):
    known: int
    separator: str
    line: int
    cells: list[str]


def find_header(file: TextFile, row_type: type[Any]) -> Header:
    """The early line, under any separator, that names the most fields."""
    names = field_names(row_type)
    best = Header(0, ",", 1, [])
    for separator in _SEPARATORS:
        for line, cells in islice(_records(file, separator, strict=False), _HEADER_WITHIN):
            known = sum(names.get(cell) is not None for cell in cells[:100])
            if known > best.known:
                best = Header(known, separator, line, cells)
    return best


def read_rows(file: TextFile, row_type: type[T]) -> list[T]:
    return list(_rows_by_line(file, row_type).values())


def place_in_rows(file: TextFile, row_type: type[T], build: Callable[[list[T]], Any], path: KeyPath) -> str:
    """The row behind a fault in what `build` makes: the first that is refused, or that adds the entry at `path`."""
    lines, rows = zip(*_rows_by_line(file, row_type).items(), strict=True)
    entry = path[:-1] if path and isinstance(path[-1], str) else path

    def reached(last: int) -> bool:
        try:
            data = build(list(rows[: last + 1]))
        except InputError:
            return True
        return bool(entry) and follow(data, entry) is not None

    at = bisect_left(range(len(rows)), True, key=reached)
    return file.place(lines[at], spell_path(path[len(entry) :])) if at < len(rows) else ""


def _rows_by_line(file: TextFile, row_type: type[T]) -> dict[int, T]:
    header = find_header(file, row_type)
    if not header.known:
        raise InputError(f"has no header row. The columns are: {field_names(row_type).listing()}", place=file.name)
    _check_header(file, header, row_type)
    rows = {}
    notes = next((at for at, cell in enumerate(header.cells) if cell.lower() == "notes"), -1)
    for line, cells in _records(file, header.separator, True, notes):
        if line < header.line and sum(map(bool, cells)) >= max(len(header.cells) // 2, 3):
            raise InputError("looks like a row, but stands above the header", place=file.place(line))
        if line > header.line and cells != header.cells:
            rows[line] = _row(file, header, line, cells, row_type)
        if len(rows) > MOST_ROWS:
            raise InputError(f"has more than {MOST_ROWS:,} rows", place=file.name)
    if not rows:
        raise InputError("has a header but no rows", place=file.name)
    return rows


def write_rows(rows: Sequence[msgspec.Struct]) -> str:
    """Rows as `read_rows` would read them back, for a person to edit."""
    if not rows:
        return ""
    text, names = io.StringIO(), rows[0].__struct_fields__
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(name.title() for name in names)
    writer.writerows([_cell(getattr(row, name)) for name in names] for row in rows)
    return text.getvalue()


def _cell(value: object) -> str:
    if isinstance(value, tuple):
        return "; ".join(map(_cell, value))
    return "" if value is None or value is False else "yes" if value is True else spell(value)


def _check_header(file: TextFile, header: Header, row_type: type[Any]) -> None:
    seen = set()
    for column, cell in enumerate(header.cells, 1):
        try:
            name = cell and field_names(row_type).find(cell).name
            if name and name in seen:
                raise InputError(f"{quoted(cell)} repeats an earlier column")
        except InputError as error:
            raise InputError(error.cause, place=file.place(header.line, f"column {column}")) from None
        seen.add(name)


def _row(file: TextFile, header: Header, line: int, cells: list[str], row_type: type[T]) -> T:
    for column, cell in enumerate(cells):
        if cell and (column >= len(header.cells) or not header.cells[column]):
            cause = f"{quoted(cell)} has no heading. If a cell holds a comma, put it in double quotes"
            raise InputError(cause, place=file.place(line, f"column {column + 1}"))
    try:
        return convert({name: cell for name, cell in zip(header.cells, cells, strict=False) if name}, row_type)
    except InputError as error:
        raise InputError(error.cause, place=file.place(line, f"column {error.path[0]}" if error.path else "")) from None


def _records(file: TextFile, separator: str, strict: bool, notes: int = -1) -> Iterator[tuple[int, list[str]]]:
    """Each record that is not empty or a comment, with its first line. The `notes` column may hold paragraphs."""
    reader = csv.reader(io.StringIO(file.text), delimiter=separator, skipinitialspace=separator != "\t")
    line = 1
    try:
        for record in reader:
            cells = [_FORMULA_GUARD.sub("", cell.strip()) for cell in record]
            swallowed = [at for at, cell in enumerate(cells) if "\n" in cell and cell.count(separator) > 3]
            if strict and swallowed and not (swallowed == [notes] and _quotes_pair_up(file, separator)):
                raise InputError("a double quote opens here and is not closed", place=file.place(line))
            if any(cells) and not (cells[0].startswith("#") and not any(cells[1:])):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise InputError(f"is not valid CSV: {error}", place=file.place(line)) from None


@lru_cache(maxsize=1)
def _quotes_pair_up(file: TextFile, separator: str) -> bool:
    try:
        return bool(list(csv.reader(io.StringIO(file.text), delimiter=separator, strict=True)))
    except csv.Error:
        return False
