"""Form fields made from a struct: one for each of its fields that is annotated with a title."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

Form = dict[str, str]


class FormField(NamedTuple):
    name: str  # with a dot for each struct that it is inside
    title: str
    switch: bool
    choices: list[tuple[str, str]]


def form_fields(struct: type, prefix: str = "") -> list[FormField]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    fields = []
    for field in info.fields:
        name, kind = prefix + field.encode_name, field.type
        if isinstance(kind, inspect.StructType):
            fields += form_fields(kind.cls, f"{name}.")
        elif isinstance(kind, inspect.Metadata) and (title := (kind.extra_json_schema or {}).get("title")):
            fields.append(FormField(name, title, isinstance(kind.type, inspect.BoolType), _choices(kind.type)))
    return fields


def _choices(kind: inspect.Type) -> list[tuple[str, str]]:
    if isinstance(kind, inspect.UnionType):
        members = [choice for option in kind.types for choice in _choices(option)]
        return [("", "Left open"), *members] if members else []
    if isinstance(kind, inspect.EnumType):
        return [(str(member.value), getattr(member, "label", member.name)) for member in kind.cls]
    return []


def fill(fields: list[FormField], value: msgspec.Struct) -> Form:
    """The form as it shows a struct. A switch that is off is absent, as a browser would send it."""
    form = {}
    for field in fields:
        entry: Any = msgspec.to_builtins(value)
        for key in field.name.split("."):
            entry = entry[key]
        if entry is not None and entry is not False:
            form[field.name] = str(entry)
    return form


def gather(fields: list[FormField], form: Mapping[str, str]) -> dict[str, Any]:
    """The form as nested data, for `convert`."""
    data: dict[str, Any] = {}
    for field in fields:
        *parents, key = field.name.split(".")
        table = data
        for parent in parents:
            table = table.setdefault(parent, {})
        table[key] = field.name in form if field.switch else form.get(field.name, "")
    return data
