"""A struct's fields as the controls of a form, or the flags of a command, for a game that brings neither."""

from typing import Literal, NamedTuple

from msgspec import inspect

Kind = Literal["text", "paragraphs", "count", "number", "switch", "choice", "list", "group", "table", "other"]


class Control(NamedTuple):
    """A "group" has a part for each of its fields, and a "list" has one for its items.

    A "table" is a dict with any keys. Its one part is for the values. A "count" is a whole number that is not
    said to be negative, and "other" is what no control suits.
    """

    name: str
    label: str
    kind: Kind
    choices: tuple[tuple[str, str], ...] = ()
    parts: tuple["Control", ...] = ()
    optional: bool = False  # it may be None
    titled: bool = False  # its label is its own `Meta(title=...)`


def controls_by_attribute(struct: type) -> dict[str, Control]:
    """A field's label is its `Meta(title=...)`, or else its name."""
    whole = inspect.type_info(struct)
    assert isinstance(whole, inspect.StructType)
    return {each.name: _control(each.encode_name, each.type) for each in whole.fields}


def controls_of(design: type) -> list[Control]:
    """For a builder, which must be able to show every field."""
    shown = [each for name, each in controls_by_attribute(design).items() if name not in ("game", "kind", "rules")]
    for control in shown:
        _require_suited(control)
    return shown


def _require_suited(control: Control) -> None:
    if control.kind == "other":
        raise TypeError(f'no control suits the field "{control.name}"; give its builder its own page and command')
    for part in control.parts:
        _require_suited(part)


def _control(name: str, info: inspect.Type) -> Control:
    label = name.replace("_", " ").capitalize()
    match info:
        case inspect.Metadata():
            title = (info.extra_json_schema or {}).get("title")
            inner = _control(name, info.type)._replace(label=title or label, titled=bool(title))
            return inner._replace(kind="paragraphs") if (info.extra or {}).get("paragraphs") else inner
        case inspect.UnionType(types=(one, inspect.NoneType()) | (inspect.NoneType(), one)):
            return _control(name, one)._replace(optional=True)
        case inspect.StructType():
            return Control(name, label, "group", parts=tuple(_control(f.encode_name, f.type) for f in info.fields))
        case inspect.ListType() | inspect.VarTupleType():
            return Control(name, label, "list", parts=(_control(name, info.item_type),))
        case inspect.DictType():
            return Control(name, label, "table", parts=(_control("value", info.value_type),))
        case inspect.EnumType():
            choices = tuple((str(each.value), getattr(each, "label", each.name.capitalize())) for each in info.cls)
            return Control(name, label, "choice", choices)
        case inspect.BoolType():
            return Control(name, label, "switch", (("no", "No"), ("yes", "Yes")))
        case inspect.IntType() if (info.ge or 0) >= 0:
            return Control(name, label, "count")
        case inspect.IntType() | inspect.FloatType():
            return Control(name, label, "number")
        case inspect.StrType():
            return Control(name, label, "text")
    return Control(name, label, "other")
