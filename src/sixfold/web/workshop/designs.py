"""What every builder's form has: fields named by their paths, and buttons to save, print and download."""

import json
from collections.abc import Callable, Collection
from typing import Any

from starlette.responses import HTMLResponse, Response

from sixfold.api.designs import Made, export, keep
from sixfold.files.home import slug
from sixfold.files.library import Item, Library
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call, download, see

DAMAGED = "this form is damaged; reload the page"
STALE = "that button does not fit this form; reload the page"
_DOWNLOADS = {
    "toml": ("toml", "application/toml"),
    "markdown": ("md", "text/markdown"),
    "json": ("json", "application/json"),
}


def read_rules(call: Call) -> dict[str, Any]:
    """The house rules that a form carries."""
    try:
        rules = json.loads(call.get("rules") or "{}")
    except (ValueError, RecursionError):
        rules = None
    if not isinstance(rules, dict):
        raise InputError("the house rules that came with this form are damaged; open the design again")
    return rules


def read_fields(call: Call, needed: Collection[str] = ()) -> dict[str, Any]:
    """The design that a form holds, as typed. An input's name is its path, as in "is.groups.0.name"."""
    data: dict[str, Any] = {}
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


def follow(form: dict[str, Any], path: str) -> tuple[Any, Any, Any]:
    """What a button's path leads to, after the table or list that holds it and its key there."""
    holder: Any = form
    key: int | str = ""
    target = holder
    for step in filter(None, path.split(".")):
        holder, key = target, int(step) if step.isdecimal() and len(step) < 9 else step
        target = holder[key]
    return holder, key, target


def replaced(call: Call) -> tuple[int, int] | tuple[None, None]:
    """The library item and revision that a form's Save writes over."""
    if not call.get("id") or call.get("do") == "copy":
        return None, None
    id, revision = convert((call.get("id"), call.get("revision")), tuple[int, ...])
    return id, revision


def see_saved(id: int) -> Response:
    item = Library().get(id)
    return see(f"/{item.game}/{item.kind}?id={id}&saved={item.revision}")


def saved_message(call: Call, item: Item | None) -> str:
    return "Saved in the library." if item and call.get("saved") == str(item.revision) else ""


def leaving(call: Call, made: Made, printed: Callable[[], str]) -> Response | None:
    """The answer to a button that leaves the form, if one was pressed."""
    action = call.get("do")
    if action in ("save", "copy"):
        return see_saved(keep(made, *replaced(call)))
    if action in _DOWNLOADS:
        suffix, media_type = _DOWNLOADS[action]
        return download(f"{slug(made.summary.title)}.{suffix}", export(made, action, printed), media_type)
    return HTMLResponse(printed()) if action == "sheet" else None
