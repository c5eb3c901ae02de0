"""The page of a builder that brings none of its own: a form made from its struct."""

from typing import Any

import msgspec
from starlette.routing import BaseRoute

from sixfold.inputs.errors import InputError
from sixfold.kit.builder import Builder, M
from sixfold.kit.controls import Control, controls_of
from sixfold.kit.plugin import Plugin
from sixfold.web.pages import Call
from sixfold.web.workshop.builder import BuilderPage, Editing
from sixfold.web.workshop.builder_fields import DAMAGED, Form, following, pressed, read_fields

_NESTED = ("list", "group", "table")


class StructPage(BuilderPage[M]):
    """The form holds a table as a list of rows, each with a key and a value."""

    def __init__(self, builder: Builder[M]) -> None:
        super().__init__(builder)
        self.template = "builder-struct.html"
        self._whole = Control("", "", "group", parts=tuple(map(_with_rows, controls_of(builder.shape))))

    def as_form(self, made: M) -> Form:
        data = msgspec.to_builtins(made.design, str_keys=True)
        return dict(_shown(self._whole, data)) | ({"rules": data["rules"]} if "rules" in data else {})

    def read_form(self, call: Call, book: Any) -> Form:
        return dict(_shown(self._whole, read_fields(call)))

    def as_data(self, form: Form) -> Form:
        return (_meant(self._whole, _shown(self._whole, form)) or {}) | (
            {"rules": form["rules"]} if "rules" in form else {}
        )

    def edit(self, form: Form, call: Call, book: Any) -> Form:
        verb, path, _ = pressed(call)
        with following(form, path) as (holder, key, target):
            if verb == "remove" and isinstance(holder, list):
                del holder[key]
            elif verb == "add":
                target.append("")
        return form

    def context(self, editing: Editing[M], book: Any) -> dict[str, Any]:
        return {"controls": self._whole.parts, "data": _shown(self._whole, editing.form)}


def builder_routes(plugin: Plugin) -> list[BaseRoute]:
    """For each of a game's builders that has no page of its own."""
    taken = {getattr(each, "path", "") for each in plugin.pages().routes}
    pages = (StructPage(builder) for builder in plugin.builders() if f"/{builder.kind}" not in taken)
    return [each for page in pages for each in page.routes()]


def _with_rows(control: Control) -> Control:
    parts = tuple(map(_with_rows, control.parts))
    if control.kind == "table":
        parts = (Control("", control.label, "group", parts=(Control("key", "Name", "text"), *parts)),)
    return control._replace(parts=parts)


def _shown(control: Control, value: Any) -> Any:
    """A value with an entry for each of the control's parts, and text at the ends."""
    if control.kind not in _NESTED:
        return {True: "yes", False: "no"}[value] if isinstance(value, bool) else "" if value is None else str(value)
    if control.kind == "table" and isinstance(value, dict):
        value = [{"key": key, "value": item} for key, item in value.items()]
    if value and not isinstance(value, dict if control.kind == "group" else list | tuple):
        raise InputError(DAMAGED)
    if control.kind == "group":
        return {part.name: _shown(part, (value or {}).get(part.name)) for part in control.parts}
    return [_shown(control.parts[0], item) for item in value or ()]


def _meant(control: Control, value: Any) -> Any:
    """As a file would hold it. What is wholly blank is None, so a row that was just added is no mistake."""
    if control.kind not in _NESTED:
        return value or None
    if control.kind == "group":
        fields = {part.name: item for part in control.parts if (item := _meant(part, value[part.name])) is not None}
        return fields if any(fields.values()) else None
    rows = [_meant(control.parts[0], item) for item in value]
    if control.optional and not any(rows):
        return None
    if control.kind == "table":
        return {row.get("key", ""): row.get("value", "") for row in rows if row}
    while rows and rows[-1] is None:
        rows.pop()
    return [row or {} for row in rows]  # a blank row before others stays, so that an error's path leads to its own row
