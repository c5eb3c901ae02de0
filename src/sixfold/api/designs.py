"""Read, export and keep what any game's builders make."""

import re
from collections.abc import Callable, Container
from functools import cache
from typing import Any, Protocol, TypeVar

import msgspec
import tomli_w
from jinja2 import Template
from msgspec import Struct

from sixfold.engine.registry import load_game
from sixfold.engine.rules.designs import Summary
from sixfold.engine.rules.rulebook import Overrides
from sixfold.files.documents import Neighbours, read_document
from sixfold.files.library import Item, Library, Work
from sixfold.files.text import TextFile
from sixfold.files.toml import placed_in
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key
from sixfold.kit.templates import environment
from sixfold.render.export import as_json, markdown

D = TypeVar("D")
M = TypeVar("M")
FORMATS = ("toml", "markdown", "json", "html")
_LIST = re.compile(r'\[\n((?: +["{].*["}],\n)+) *\]')  # as tomli_w writes one, with a line for each item
_LONGEST_LIST = 120


class Made(Protocol):
    """`fields` holds what its file would, under "design"."""

    @property
    def summary(self) -> Summary: ...
    @property
    def fields(self) -> dict[str, Any]: ...


def rulebook(game: str, overrides: Overrides | None) -> Any:
    with inside("rules"):
        return load_game(game, overrides).rulebook


def read(file: TextFile, neighbours: Neighbours, kind: type[D], called: str, work_out: Callable[[D], M]) -> M:
    _, document = read_document(file, neighbours)
    with placed_in(file):
        if not isinstance(document, kind):
            raise InputError(f"is not {called}", ("kind",))
        return work_out(document)


def fields(summary: Summary, as_written: dict[str, Any]) -> dict[str, Any]:
    return {**msgspec.to_builtins(dict(summary.report().fields)), "design": as_written}


def export(made: Made, format: str, printed: Callable[[], str]) -> str:
    format = find_key("format", format, FORMATS)
    if format == "toml":
        return _with_short_lists(tomli_w.dumps(made.fields["design"]))
    if format == "markdown":
        return markdown(made.summary.title, made.summary.report().cards, made.summary.subtitle)
    return as_json(made.fields) if format == "json" else printed()


def _with_short_lists(text: str) -> str:
    """Puts short lists on one line, from the innermost outward."""
    shorter = _LIST.sub(_on_one_line, text)
    return text if shorter == text else _with_short_lists(shorter)


def _on_one_line(items: re.Match[str]) -> str:
    line = "[" + " ".join(item.strip() for item in items[1].split("\n")).rstrip(", ") + "]"
    return line if len(line) <= _LONGEST_LIST else items[0]


def keep(made: Made, id: int | None, revision: int | None) -> int:
    summary, fields = made.summary, made.fields
    line = summary.subtitle + ("" if summary.legal else " (breaks a rule)")
    work = Work(fields["design"]["game"], fields["design"]["kind"], summary.title, fields, line, summary.report().cards)
    return (Library().add(work) if id is None else Library().update(id, work, revision)).id


class _Kept(Struct):
    design: dict[str, Any]


def kept_design(item: Item, kinds: Container[str]) -> dict[str, Any]:
    if item.kind not in kinds:
        raise InputError(f"is a {item.kind}, which this builder does not make", place=f"library item {item.id}")
    return item.read(_Kept).design


@cache
def sheet_template(name: str) -> Template:
    return environment().get_template(name)
