"""The fields of a set-up form, and those that a scenario's struct makes by itself."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from enum import StrEnum
from typing import Any, NamedTuple

import msgspec

from sixfold.engine.rules.game import Scenario
from sixfold.inputs.errors import KeyPath, inside
from sixfold.kit.controls import Control, controls_by_attribute

ON = "yes"  # the value of a switch that is on; one that is off is absent, as a browser would send it
Choices = Sequence[tuple[str, ...]]  # each is a value, its label, and perhaps the heading that it is listed under


class Input(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    LINES = "lines"
    MENU = "menu"
    SEVERAL = "several"  # tick boxes, whose values are joined with commas
    SWITCH = "switch"
    FILE = "file"
    FILES = "files"
    HIDDEN = "hidden"


class Field(NamedTuple):
    """`fills` has the key paths of what it sets in the scenario, such as "sides.0.name", with spaces between.

    An error at one of them, or at the field's own name, is shown beside the field.
    """

    name: str
    label: str
    input: Input = Input.TEXT
    choices: Choices = ()
    hint: str = ""
    fills: str = ""

    @property
    def paths(self) -> list[str]:
        """A name such as "sides.1.name" counts from 1, so as a path it would lead to another field."""
        misleading = self.fills.partition(".")[0] == self.name.partition(".")[0]
        return self.fills.split() if misleading else [self.name, *self.fills.split()]


class Section(NamedTuple):
    """The section of a `side`, counted from 0, takes its colour and asks who plays it.

    `rows` are repeated groups of fields. `more` is the label of a button that shows the form again, with a new row.
    """

    title: str
    fields: Sequence[Field]
    note: str = ""
    side: int | None = None
    rows: Sequence["Section"] = ()
    more: str = ""


def text(name: str, label: str, hint: str = "", fills: str = "") -> Field:
    return Field(name, label, Input.TEXT, hint=hint, fills=fills)


def number(name: str, label: str, hint: object = "", fills: str = "") -> Field:
    return Field(name, label, Input.NUMBER, hint=str(hint), fills=fills)


def menu(name: str, label: str, choices: Choices, fills: str = "") -> Field:
    return Field(name, label, Input.MENU, choices, fills=fills)


def switch(name: str, label: str, fills: str = "") -> Field:
    return Field(name, label, Input.SWITCH, fills=fills)


def text_file(name: str, label: str, hint: str, fills: str = "") -> list[Field]:
    """A file to choose or to type. `Answers.take_upload` moves a chosen one into the box."""
    return [Field(name, label, Input.LINES, (), hint, fills), Field(f"{name}.file", "Or choose its file", Input.FILE)]


def terms(members: Iterable[Any]) -> list[tuple[str, str]]:
    return [(str(member.value), getattr(member, "label", member.name.capitalize())) for member in members]


def fields_in(sections: Iterable[Section]) -> list[Field]:
    return [field for section in sections for field in (*section.fields, *fields_in(section.rows))]


def at_field(name: str) -> AbstractContextManager[None]:
    """Errors raised in the block are shown beside this field."""
    return inside(*name.split("."))


def struct_fields(scenario: Scenario, titled_only: bool = False) -> list[Field]:
    """A field for each plain value, named as the lab names its settings. `Meta(title=...)` gives the label."""
    return [field for field, _ in _walk(scenario, (), titled_only)]


def struct_values(scenario: Scenario, titled_only: bool = False) -> dict[str, str]:
    return {field.name: value for field, value in _walk(scenario, (), titled_only) if value}


def as_settings(fields: Iterable[Field], answers: Mapping[str, str]) -> dict[str, str]:
    """The answers to `struct_fields`, for `lab.settings.changed`."""
    return {field.name: answers.get(field.name, "no" if field.input is Input.SWITCH else "") for field in fields}


def _walk(value: msgspec.Struct, path: KeyPath, titled_only: bool) -> Iterator[tuple[Field, str]]:
    """It follows the values, for only they say which units a scenario has."""
    for attribute, control in controls_by_attribute(type(value)).items():
        member, here = getattr(value, attribute), (*path, control.name)
        if not path and attribute in Scenario.__struct_fields__:
            continue
        if isinstance(member, msgspec.Struct):
            yield from _walk(member, here, titled_only)
        elif isinstance(member, tuple | list) and any(isinstance(item, msgspec.Struct) for item in member):
            for index, item in enumerate(() if titled_only else member):
                yield from _walk(item, (*here, index), titled_only)
        elif (control.titled or not titled_only) and (made := _field(control, here)):
            yield made, _shown(member)


def _field(control: Control, path: KeyPath) -> Field | None:
    """None for what no one field can hold, such as a table."""
    name = ".".join(str(key + 1) if isinstance(key, int) else key for key in path)
    label, fills = control.label, ".".join(map(str, path))
    match control.kind:
        case "switch" if not control.optional:
            return switch(name, label, fills)
        case "choice":
            return menu(name, label, [*([("", "Left open")] if control.optional else []), *control.choices], fills)
        case "count":
            return number(name, label, fills=fills)
        case "text" | "paragraphs" | "number" | "switch":
            return text(name, label, fills=fills)
        case "list" if _field(control.parts[0], path):
            return text(name, label, "With commas between", fills)
    return None


def _shown(value: object) -> str:
    if isinstance(value, tuple | list):
        return ", ".join(map(_shown, value))
    if value is None or isinstance(value, bool):
        return ON if value else ""
    return str(msgspec.to_builtins(value))
