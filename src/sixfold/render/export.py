"""Markdown, JSON, TOML and CSV for any game. A user's text stays text in each: never markup, never a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

import msgspec
import tomli_w

from sixfold.engine.match.journal import JournalLine
from sixfold.engine.rules.events import HEADINGS, Weight
from sixfold.engine.view.drawing import Card

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$]|(?<=\w):(?=//)|(?<=www)\.")
_BLOCK_START = re.compile(r"^([0-9]*)([-+=.)])")
_TOML_LIST = re.compile(r'\[\n((?: +["{].*["}],\n)+) *\]')  # as tomli_w writes one, with a line for each item
_LONGEST_TOML_LIST = 120
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def markdown(title: str, cards: Iterable[Card], summary: str = "") -> str:
    blocks = [f"# {_escaped(title)}", _BLOCK_START.sub(r"\1\\\2", _escaped(summary))]
    for card in cards:
        rows = [_table_row(card.columns), "|" + "---|" * len(card.columns), *map(_table_row, card.rows)]
        blocks += [f"## {_escaped(card.title)}" if card.title else "", "\n".join(rows)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def journal_markdown(title: str, lines: Iterable[JournalLine]) -> str:
    """The journal as a story: a heading for each month and battle, and a paragraph for each run of lines."""
    blocks, paragraph = [f"# {_escaped(title)}"], False
    for line in lines:
        text = _BLOCK_START.sub(r"\1\\\2", _escaped(line.text))
        if line.weight in HEADINGS:
            blocks.append(f"{'#' * (HEADINGS.index(line.weight) + 2)} {text}")
        elif line.weight is Weight.STORY:
            blocks.append(text)
        elif line.weight in (Weight.NOTE, Weight.NOTICE):
            blocks.append(f"> {text}")
        else:
            text = f"**{text}**" if line.weight is Weight.MAJOR else text
            blocks.append(f"{blocks.pop()} {text}" if paragraph else text)
        paragraph = line.weight in (Weight.MAJOR, Weight.PLAIN, Weight.MINOR)
    return "\n\n".join(blocks) + "\n"


def as_json(data: object) -> str:
    return msgspec.json.format(msgspec.json.encode(data)).decode() + "\n"


def as_toml(data: Mapping[str, object]) -> str:
    """Short lists go on one line, from the innermost outward."""
    text = tomli_w.dumps(data)
    while (shorter := _TOML_LIST.sub(_on_one_line, text)) != text:
        text = shorter
    return text


def _on_one_line(items: re.Match[str]) -> str:
    line = "[" + " ".join(item.strip() for item in items[1].split("\n")).rstrip(", ") + "]"
    return line if len(line) <= _LONGEST_TOML_LIST else items[0]


def as_csv(columns: Sequence[str], rows: Iterable[Sequence[str | int]]) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers are left alone."""
    text = io.StringIO()
    csv.writer(text).writerows([map(_inert, row) for row in (columns, *rows)])
    return text.getvalue()


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _table_row(cells: Iterable[str]) -> str:
    texts = ("<br>".join(map(_escaped, cell.splitlines())) for cell in cells)
    return f"| {' | '.join(texts)} |"


def _inert(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
