"""Read and write Traveller Map's T5 sector files, in their tab-delimited and column-delimited forms."""

import re
from collections.abc import Iterable, Iterator
from string import ascii_uppercase
from typing import NamedTuple

from sixfold.inputs.errors import InputError, quoted

DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # Traveller's digits skip I and O
SUBSECTORS = ascii_uppercase[:16]
_HEADER = ("Hex", "Name", "UWP", "Bases", "Remarks", "Zone", "PBG", "Allegiance", "Stars")
_EXTENSIONS = ("{Ix}", "(Ex)", "[Cx]", "Nobility", "W")
_UWP = re.compile(r"[A-HXY?][0-9A-HJ-NP-Z?]{6}-[0-9A-HJ-NP-Z?]")
_RULED_LINE = re.compile(r"-+( +-+)+ *")


class System(NamedTuple):
    """One line of a file. `hex` is within its subsector, from 0101 to 0810."""

    hex: str
    name: str
    uwp: str  # starport, size, atmosphere, hydrographics, population, government, law, a dash, and tech level
    remarks: str = ""
    pbg: str = ""  # population multiplier, belts, gas giants


def is_t5(text: str) -> bool:
    return _header_at(_lines(text)) is not None


def read_t5(file_name: str, text: str) -> dict[str, list[System]]:
    """The systems of each subsector that has any, by its letter."""
    found: dict[str, dict[str, System]] = {}
    for number, row in _rows(file_name, _lines(text)):
        try:
            letter, system = _system(row)
            if system.hex in found.setdefault(letter, {}):
                raise InputError(f"hex {row['hex']} is listed twice")
        except InputError as error:
            raise InputError(error.cause, place=f"{file_name}, line {number}") from None
        found[letter][system.hex] = system
    if not found:
        raise InputError("has a header but no worlds", place=file_name)
    return {letter: list(found[letter].values()) for letter in sorted(found)}


def write_t5(systems: Iterable[System]) -> str:
    """The tab-delimited form. It has no way to escape a tab or a line break, so those become spaces."""
    rows: list[tuple[str, ...]] = [(*_HEADER, *_EXTENSIONS)]
    for each in systems:
        cells = each.hex, " ".join(each.name.split()), each.uwp, "", each.remarks, "", each.pbg, "Na", ""
        rows.append((*cells, *[""] * len(_EXTENSIONS)))
    return "".join("\t".join(row) + "\n" for row in rows)


def _lines(text: str) -> list[tuple[int, str]]:
    return [(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip() and not line.startswith("#")]


def _header_at(lines: list[tuple[int, str]]) -> int | None:
    """People add a title above the header, so it is looked for in the first few lines."""
    words = (set(re.findall(r"\w+", line.lower())) for _, line in lines[:20])
    return next((at for at, each in enumerate(words) if {"hex", "uwp"} <= each), None)


def _rows(file_name: str, lines: list[tuple[int, str]]) -> Iterator[tuple[int, dict[str, str]]]:
    at = _header_at(lines)
    assert at is not None
    (number, header), *rest = lines[at:]
    starts: list[int] = []
    if "\t" not in header:
        if not (rest and _RULED_LINE.fullmatch(rest[0][1])):
            cause = "separate the columns with tabs, or mark their widths with a line of dashes under the header"
            raise InputError(cause, place=f"{file_name}, line {number}")
        starts = [dashes.start() for dashes in re.finditer("-+", rest.pop(0)[1])]

    def cells(line: str) -> list[str]:
        parts = [line[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)] if starts else line.split("\t")
        return [re.sub(r'^"(.*)"$', r"\1", part.strip()) for part in parts]  # a spreadsheet may add quotes

    names = [name.lower() for name in cells(header)]
    return ((n, dict(zip(names, cells(line), strict=False))) for n, line in rest if line != header)


def _system(row: dict[str, str]) -> tuple[str, System]:
    hex, uwp, pbg = row.get("hex", ""), row.get("uwp", "").upper(), row.get("pbg", "").upper()
    # A spreadsheet drops leading zeros, from a hex and from a PBG.
    column, line = divmod(int(hex), 100) if re.fullmatch("[0-9]{3,4}", hex) else (0, 0)
    if not (1 <= column <= 32 and 1 <= line <= 40):
        raise InputError(f"{quoted(hex)} is not a hex; they run from 0101 to 3240")
    if not _UWP.fullmatch(uwp):
        raise InputError(f"{quoted(uwp)} is not a world profile (UWP), such as B564500-B")
    if not re.fullmatch("([0-9X?]?[0-9A-Z?]{1,2}|-*)", pbg):
        raise InputError(f"{quoted(pbg)} is not a PBG, such as 503")
    (across, column), (down, line) = divmod(column - 1, 8), divmod(line - 1, 10)
    local = f"{column + 1:02}{line + 1:02}"
    pbg = pbg.zfill(3) if pbg.strip("-") else ""
    return SUBSECTORS[4 * down + across], System(local, row.get("name", ""), uwp, row.get("remarks", ""), pbg)
