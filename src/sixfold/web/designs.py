"""The buttons that every builder's form has: save, print and download."""

import json
from collections.abc import Callable
from typing import Any

from starlette.responses import HTMLResponse, Response

from sixfold.api.designs import Made, export, keep
from sixfold.files.home import slug
from sixfold.files.library import Item, Library
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call, download, see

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
