"""Types as a readable outline of stored names. No Python class is named, so renaming one changes nothing.

A line is `name: type = default`, and its parts are indented under it. A struct or enum is written out where it first
comes, and is afterwards `same as` that place.
"""

import json
from itertools import count

import msgspec
from msgspec import NODEFAULT, UNSET, inspect

from sixfold.inputs.names import Term, fold

LIMITS = ("ge", "gt", "le", "lt", "min_length", "max_length", "pattern")
_LISTS = (inspect.ListType, inspect.VarTupleType, inspect.SetType, inspect.FrozenSetType)
_RECORDS = (inspect.StructType, inspect.NamedTupleType, inspect.DataclassType, inspect.TypedDictType)


class Outline:
    def __init__(self):
        self._lines = []
        self._places = {}
        self._by_label = False

    def __str__(self):
        return "".join(f"{line}\n" for line in self._lines)

    def add(self, name, kind, by_label=False):
        """With `by_label`, the type is stored as a person would write it, so its enums' spellings count too."""
        self._by_label = by_label
        self._write((name,), inspect.type_info(kind))

    def add_name(self, name):
        self._line((name,), "name")

    def add_facts(self, name, fields):
        """An event's fields as the journal keeps them, where a thing with an id is only that id."""
        self._by_label = False
        self._line((name,), "facts")
        for field in fields:
            self._write((name, field.name), inspect.type_info(field.type), ids=True)

    def _line(self, path, text):
        self._lines.append(f"{'  ' * (len(path) - 1)}{path[-1]}: {text}".rstrip(": "))

    def _write(self, path, info, default="", ids=False):
        around, limits, info = _unwrapped(info)
        kind = getattr(info, "cls", None)
        if ids and hasattr(kind, "id"):
            text, parts = "id", []
        elif isinstance(info, (*_RECORDS, inspect.EnumType)) and self._place(kind, path) != path:
            text, parts = f"same as {'/'.join(self._place(kind, path))}", []
        else:
            text, parts = self._parts(info)
        self._line(path, f"{around}{text}{default}")
        for name, value in limits:
            self._line((*path, name), json.dumps(value))
        for name, part, usual in parts:
            if part is None:
                self._line((*path, name), "")
            else:
                self._write((*path, name), part, usual, ids and not isinstance(info, _RECORDS))

    def _place(self, kind, path):
        return self._places.setdefault((kind, self._by_label), path)

    def _parts(self, info):
        """A word for the type, and the name, type and default of each of its parts."""
        if isinstance(info, _RECORDS):
            in_order = isinstance(info, inspect.NamedTupleType) or getattr(info, "array_like", False)
            tag = f" with {info.tag_field} {info.tag}" if getattr(info, "tag", None) else ""
            fields = [
                (f"{place} {field.encode_name}" if in_order else field.encode_name, field.type, _default(field))
                for place, field in enumerate(info.fields)
            ]
            return ("array" + tag, fields) if in_order else ("object" + tag, sorted(fields, key=lambda each: each[0]))
        if isinstance(info, inspect.EnumType | inspect.LiteralType):
            values = info.values if isinstance(info, inspect.LiteralType) else self._values(info.cls)
            return "enum", [(name, None, "") for name in sorted({json.dumps(value) for value in values})]
        if isinstance(info, inspect.UnionType):
            return "union", sorted(((f"or {_variant(each)}", each, "") for each in info.types), key=lambda or_: or_[0])
        if isinstance(info, inspect.TupleType):
            return f"tuple of {len(info.item_types)}", [(str(n), each, "") for n, each in enumerate(info.item_types)]
        if isinstance(info, inspect.DictType):
            return "dict", [("key", info.key_type, ""), ("value", info.value_type, "")]
        return _word(info), []

    def _values(self, enum):
        if self._by_label and issubclass(enum, Term):
            return [fold(spelling) for member in enum for spelling in member.spellings]
        return [member.value for member in enum]


def _unwrapped(info):
    """Words for the lists and the like that are around a type, the limits on any of them, and the type within."""
    around, limits = "", []
    for depth in count():
        while isinstance(info, inspect.Metadata):
            info = info.type
        given = ((name, getattr(info, name, None)) for name in LIMITS)
        limits += [(f"limit {depth} {name}", value) for name, value in given if value is not None]
        if isinstance(info, _LISTS):
            around, info = f"{around}list of ", info.item_type
        elif isinstance(info, inspect.UnionType) and info.includes_none and len(info.types) == 2:
            around, info = f"{around}optional ", next(each for each in info.types if each != inspect.NoneType())
        elif isinstance(info, inspect.DictType) and info.key_type in (inspect.StrType(), inspect.IntType()):
            around, info = f"{around}dict from {_word(info.key_type)} to ", info.value_type
        else:
            break
    return around, limits, info


def _word(info):
    return type(info).__name__.removesuffix("Type").lower()


def _variant(info):
    while isinstance(info, inspect.Metadata):
        info = info.type
    return getattr(info, "tag", None) or ("list" if isinstance(info, _LISTS) else _word(info))


def _default(field):
    if field.required:
        return ""
    value = _usual(field)
    return f" = {'unset' if value in (UNSET, NODEFAULT) else json.dumps(_plain(value))}"


def _usual(field):
    return field.default if field.default_factory is NODEFAULT else field.default_factory()


def _plain(value):
    """A default as JSON, without those of its own fields that have their defaults: they have lines of their own."""
    if isinstance(value, msgspec.Struct):
        fields = ((field, getattr(value, field.name)) for field in msgspec.structs.fields(value))
        return dict(sorted((field.encode_name, _plain(each)) for field, each in fields if each != _usual(field)))
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return msgspec.to_builtins(value, order="deterministic")
