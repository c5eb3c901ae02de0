"""Turn loosely written data (TOML, CSV cells, form fields) into typed structs, or say exactly what is wrong.

Annotate a field with `also("other", "headers")` to accept other names for it, and a list of structs with
`ROWS_FILE` to let users give the name of a CSV file in its place. Annotate one field of a struct with `SHORTHAND`
to let its text stand for the whole struct. Annotate a table with `OWN_FILE` to let users name a TOML file that holds
it; a bare name that ends in ".toml" then stands for the struct around it. Text is put on one line, unless it is
annotated with `PARAGRAPHS`.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from sixfold.inputs.errors import InputError, MissingFieldError, inside, quoted
from sixfold.inputs.names import FieldNames, Names, Term, find_key, fold
from sixfold.inputs.plain_text import refuse_control_characters

T = TypeVar("T")
RowsReader = Callable[[str, type[Any]], list[Any]]
FileReader = Callable[[str, Callable[[object], Any]], Any]  # opens a named file, and has its data converted

ROWS_FILE = msgspec.Meta(extra={"rows_file": True})
OWN_FILE = msgspec.Meta(extra={"own_file": True})
PARAGRAPHS = msgspec.Meta(extra={"paragraphs": True})
SHORTHAND = msgspec.Meta(extra={"shorthand": True})

_TRUTH = dict.fromkeys(["yes", "y", "true", "x", "1", "on", "*", "✓", "✔"], True) | dict.fromkeys(
    ["no", "n", "false", "0", "off"], False
)
_type_info: Callable[[type], inspect.Type] = cache(inspect.type_info)
_BLANKS = {"", "-", "–", "—", "n/a"}
_WHOLE_NUMBER = re.compile(r"([+-]?(?:[0-9]{1,18}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,5}))(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"[+-]?[0-9](\.[0-9]{1,15})?[eE]\+?[0-9]{1,2}")
_PLAIN_DIGITS = str.maketrans("−０１２３４５６７８９", "-0123456789")
_LIST_SEPARATORS = re.compile(r"[,;|\n]|\s[/&+]\s")


def also(*spellings: str) -> msgspec.Meta:
    return msgspec.Meta(extra={"also": spellings})


def convert(
    data: object, target: type[T], read_rows: RowsReader | None = None, read_file: FileReader | None = None
) -> T:
    """Convert `data` to `target`. An `InputError` carries the path to the faulty value as the user spelled it."""
    result: T = _Converter(read_rows, read_file).value(data, _type_info(target))
    return result


def convert_arguments(arguments: Mapping[str, object], shape: type[T]) -> T:
    """As `convert`, for a function's arguments or a command's flags. An error is placed at the argument's name."""
    try:
        return convert(arguments, shape)
    except InputError as error:
        raise InputError(error.cause, place="".join(map(str, error.path[:1]))) from None


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().casefold() in _BLANKS)


def _field_names(struct: type) -> Names[inspect.Field]:
    info = _type_info(struct)
    assert isinstance(info, inspect.StructType)
    spellings = ((field, [field.encode_name, *_extra(field.type).get("also", ())]) for field in info.fields)
    return FieldNames("field", spellings)


field_names: Callable[[type], Names[inspect.Field]] = cache(_field_names)


def shorthand_field(struct: type) -> str | None:
    return _marked_field(struct, "shorthand")


def _marked_field(struct: type, mark: str) -> str | None:
    info = _type_info(struct)
    assert isinstance(info, inspect.StructType)
    return next((field.encode_name for field in info.fields if _extra(field.type).get(mark)), None)


def _extra(info: inspect.Type) -> Mapping[str, Any]:
    return (info.extra or {}) if isinstance(info, inspect.Metadata) else {}


class _Converter:
    def __init__(self, read_rows: RowsReader | None, read_file: FileReader | None) -> None:
        self._read_file = read_file
        self._read_rows = read_rows

    def value(self, data: object, info: inspect.Type) -> Any:
        match info:
            case inspect.Metadata(type=inspect.VarTupleType(item_type=inspect.StructType(cls=row))) if isinstance(
                data, str
            ) and _extra(info).get("rows_file"):
                if self._read_rows is None:
                    raise InputError(f"names the file {quoted(data)}, which was not supplied")
                return tuple(self._read_rows(data.strip(), row))
            case inspect.Metadata() if isinstance(data, str) and _extra(info).get("own_file"):
                if self._read_file is None:
                    raise InputError(f"names the file {quoted(data)}, which was not supplied")
                return self._read_file(data.strip(), lambda held: self.value(held, info.type))
            case inspect.Metadata(type=inspect.StrType() as text) if isinstance(data, str) and _extra(info).get(
                "paragraphs"
            ):
                return _paragraphs(data, text)
            case inspect.Metadata():
                return self.value(data, info.type)
            case inspect.UnionType() if info.includes_none:
                (other,) = (kind for kind in info.types if not isinstance(kind, inspect.NoneType))
                return None if is_blank(data) else self.value(data, other)
            case inspect.UnionType(types=(inspect.StrType() as one, inspect.VarTupleType() as several)):
                return self.value(data, several if isinstance(data, list | tuple) else one)
            case inspect.UnionType():
                return self._tagged(data, info)
            case inspect.StructType():
                return self._struct(data, info)
            case inspect.ListType():
                return self._items(data, info)
            case inspect.VarTupleType():
                return tuple(self._items(data, info))
            case inspect.DictType():
                return self._entries(data, info)
            case inspect.AnyType():
                return data
            case _:
                return _scalar(data, info)

    def _tagged(self, data: object, info: inspect.UnionType) -> Any:
        """One of several structs, told apart by their tag field."""
        structs = {str(kind.tag): kind for kind in info.types if isinstance(kind, inspect.StructType)}
        field = str(next(iter(structs.values())).tag_field)
        entries = dict(_table(data))
        key = next((key for key in entries if fold(key) == fold(field)), None)
        if key is None:
            raise InputError(f'"{field}" is missing. Choose from: {", ".join(structs)}')
        with inside(key):
            tag = find_key("value", str(entries.pop(key)), structs)
        return self._struct(entries, structs[tag])

    def _struct(self, data: object, info: inspect.StructType) -> Any:
        if isinstance(data, str):
            own_file = data.strip().lower().endswith(".toml") and _marked_field(info.cls, "own_file")
            if main := own_file or shorthand_field(info.cls):
                data = {main: data}
        values: dict[str, Any] = {}
        seen: dict[str, str] = {}
        for key, item in _table(data).items():
            with inside(key):
                field = field_names(info.cls).find(key)
                if field.name in seen:
                    raise InputError(f"says the same thing as {quoted(seen[field.name])}; keep one")
                seen[field.name] = key
                if not is_blank(item):
                    values[field.name] = self.value(item, field.type)
        for field in info.fields:
            if field.required and field.name not in values:
                path = (seen[field.name],) if field.name in seen else ()
                raise MissingFieldError(f'"{field.encode_name}" is missing', path)
        return info.cls(**values)

    def _items(self, data: object, info: inspect.CollectionType) -> list[Any]:
        if isinstance(data, str) and not isinstance(info.item_type, inspect.StructType):
            data = [part for part in _LIST_SEPARATORS.split(data) if not is_blank(part) and fold(part) != "none"]
        if not isinstance(data, list | tuple):
            raise InputError(f"expected a list, not {quoted(data)}")
        if info.min_length is not None and len(data) < info.min_length:
            raise InputError(f"needs at least {info.min_length} entries, and has {len(data)}")
        if info.max_length is not None and len(data) > info.max_length:
            raise InputError(f"takes at most {info.max_length} entries, and has {len(data)}")
        items = []
        for index, item in enumerate(data):
            with inside(index):
                items.append(self.value(item, info.item_type))
        return items

    def _entries(self, data: object, info: inspect.DictType) -> dict[Any, Any]:
        entries = {}
        for key, item in _table(data).items():
            with inside(key):
                entries[self.value(key, info.key_type)] = self.value(item, info.value_type)
        return entries


def _table(data: object) -> Mapping[str, object]:
    if not isinstance(data, Mapping):
        raise InputError(f"expected a table of keys and values, not {quoted(data)}")
    return data


def _scalar(data: object, info: inspect.Type) -> object:
    if isinstance(data, Mapping | list | tuple):
        raise InputError("expected one value, not a list or a table")
    text = unicodedata.normalize("NFC", " ".join(str(data).split()))
    match info:
        case inspect.EnumType(cls=terms) if issubclass(terms, Term):
            return terms.named(text)
        case inspect.EnumType(cls=members):
            by_value = {str(member.value): member for member in members}
            return by_value[find_key("value", text, by_value)]
        case inspect.BoolType():
            if text.casefold() not in _TRUTH:
                raise InputError(f"expected yes or no, not {quoted(data)}")
            return _TRUTH[text.casefold()]
        case inspect.IntType():
            return _whole_number(text, info)
        case inspect.FloatType():
            return _decimal(text)
        case inspect.StrType():
            refuse_control_characters(text)
            if info.max_length is not None and len(text) > info.max_length:
                raise InputError(f"{quoted(data)} is longer than {info.max_length} characters")
            return text
    raise TypeError(f"no conversion to {info}")


def _paragraphs(data: str, info: inspect.StrType) -> str:
    """Line breaks stay, with at most one blank line together."""
    lines = (str(_scalar(line, inspect.StrType())) for line in data.splitlines())
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
    if info.max_length is not None and len(text) > info.max_length:
        raise InputError(f"{quoted(data)} is longer than {info.max_length} characters")
    return text


def _whole_number(text: str, info: inspect.IntType) -> int:
    plain = text.translate(_PLAIN_DIGITS).removeprefix("'")
    if _SCIENTIFIC.fullmatch(plain):
        plain = f"{Decimal(plain).normalize():f}"
    written = _WHOLE_NUMBER.fullmatch(plain)
    if not written:
        raise InputError(f"expected a whole number, not {quoted(text)}")
    number = int(written[1].replace(",", ""))
    if (info.ge is not None and number < info.ge) or (info.le is not None and number > info.le):
        bounds = [f"{word} {bound}" for word, bound in (("least", info.ge), ("most", info.le)) if bound is not None]
        raise InputError(f"{number} is out of range: it must be at {' and at '.join(bounds)}")
    return number


def _decimal(text: str) -> float:
    if not re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)", text := text.replace("−", "-")):
        raise InputError(f"expected a number such as 1.5, not {quoted(text)}")
    return float(text)
