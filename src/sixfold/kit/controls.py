"""A struct's fields as the controls of a form, or the flags of a command, for a builder that brings neither."""

from typing import Literal, NamedTuple

from msgspec import inspect

Kind = Literal["text", "paragraphs", "number", "choice", "list", "group", "table"]


class Control(NamedTuple):
    """A "group" has a part for each of its fields, and a "list" has one for its items.

    A "table" is a dict with any keys. Its one part is for the values.
    """

    name: str
    label: str
    kind: Kind
    choices: tuple[tuple[str, str], ...] = ()
    parts: tuple["Control", ...] = ()
    optional: bool = False  # it may be None


def controls_of(struct: type) -> list[Control]:
    """A field's label is its `Meta(title=...)`, or else its name."""
    whole = inspect.type_info(struct)
    assert isinstance(whole, inspect.StructType)
    return [
        _control(each.encode_name, each.type) for each in whole.fields if each.name not in ("game", "kind", "rules")
    ]


def _control(name: str, info: inspect.Type) -> Control:
    label = name.replace("_", " ").capitalize()
    match info:
        case inspect.Metadata():
            inner = _control(name, info.type)._replace(label=(info.extra_json_schema or {}).get("title", label))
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
            choices = tuple((str(each.value), getattr(each, "label", str(each.value))) for each in info.cls)
            return Control(name, label, "choice", choices)
        case inspect.BoolType():
            return Control(name, label, "choice", (("no", "No"), ("yes", "Yes")))
        case inspect.IntType() | inspect.FloatType():
            return Control(name, label, "number")
        case inspect.StrType():
            return Control(name, label, "text")
    raise TypeError(f'no control suits the field "{name}"; give its builder a page and a command of its own')
