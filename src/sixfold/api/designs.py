"""Export and keep what any game's builders make."""

from collections.abc import Callable
from functools import cache
from typing import Any, Protocol

import tomli_w
from jinja2 import Template
from msgspec import Struct

from sixfold.engine.designs import Summary
from sixfold.files.library import Item, Library, Work
from sixfold.inputs.names import find_key
from sixfold.render.export import as_json, markdown
from sixfold.render.templating import environment

FORMATS = ("toml", "markdown", "json", "html")


class Made(Protocol):
    """`fields` holds what its file would, under "design"."""

    @property
    def summary(self) -> Summary: ...
    @property
    def fields(self) -> dict[str, Any]: ...


def export(made: Made, format: str, printed: Callable[[], str]) -> str:
    format = find_key("format", format, FORMATS)
    if format == "toml":
        return tomli_w.dumps(made.fields["design"])
    if format == "markdown":
        return markdown(made.summary.title, made.summary.report().cards, made.summary.subtitle)
    return as_json(made.fields) if format == "json" else printed()


def keep(made: Made, id: int | None, revision: int | None) -> int:
    summary, fields = made.summary, made.fields
    line = summary.subtitle + ("" if summary.legal else " (breaks a rule)")
    work = Work(fields["design"]["game"], fields["design"]["kind"], summary.title, fields, line, summary.report().cards)
    return (Library().add(work) if id is None else Library().update(id, work, revision)).id


class _Kept(Struct):
    design: dict[str, Any]


def kept_design(item: Item) -> dict[str, Any]:
    return item.read(_Kept).design


@cache
def sheet_template(name: str) -> Template:
    return environment().get_template(name)
