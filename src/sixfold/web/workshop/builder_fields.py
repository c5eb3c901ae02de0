"""A builder's form holds a design in the shape of its file, as typed, so that nothing refused is lost.

An input's name is its path, as in "is.groups.0.name". A button's value is a verb, a path and an argument.
"""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call

Form = dict[str, Any]
DAMAGED = "this form is damaged; reload the page"


class Button(NamedTuple):
    verb: str
    path: str
    argument: str


def pressed(call: Call) -> Button:
    return Button(*[*call.get("do").split(":", 2), "", ""][:3])


def read_rules(call: Call) -> dict[str, Any]:
    """The house rules that a form carries."""
    try:
        rules = json.loads(call.get("rules") or "{}")
    except (ValueError, RecursionError):
        rules = None
    if not isinstance(rules, dict):
        raise InputError("the house rules that came with this form are damaged; open the design again")
    return rules


def read_fields(call: Call, needed: Collection[str] = ()) -> Form:
    data: Form = {}
    try:
        for name in (name for name in call.fields if name.startswith("is.")):
            *parents, key = name.split(".")[1:9]
            table = data
            for parent in parents:
                table = table.setdefault(parent, {})
            table[key] = call.get(name)
        return dict(_listed(data, needed))
    except (TypeError, ValueError, AttributeError):
        raise InputError(DAMAGED) from None


def _listed(value: Any, needed: Collection[str]) -> Any:
    """Blanks are dropped unless they are needed, and numbered entries become lists."""
    if not isinstance(value, dict):
        return value
    table = {key: _listed(item, needed) for key, item in value.items() if item != "" or key in needed}
    return list(table.values()) if table and all(key.isdecimal() for key in table) else table


@contextmanager
def following(form: Form, path: str) -> Iterator[tuple[Any, Any, Any]]:
    """Gives the table or list that holds what a button's path leads to, its key there, and the thing itself."""
    holder: Any = form
    key: int | str = ""
    target = holder
    try:
        for step in filter(None, path.split(".")):
            holder, key = target, int(step) if step.isdecimal() and len(step) < 9 else step
            target = holder[key]
        yield holder, key, target
    except (LookupError, AttributeError, TypeError):
        raise InputError("that button does not fit this form; reload the page") from None
