"""What a sheet's form does to it: apply what was typed, and then the button that was pressed."""

from typing import Any, NamedTuple

from sixfold.files.library import Library
from sixfold.games.xd6.generators.drafts import Sheet
from sixfold.games.xd6.ui.api import generators
from sixfold.games.xd6.ui.api.kept_sheets import displaced
from sixfold.games.xd6.ui.pages.desk import Desk, is_setting
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.web.pages import Call

_CONFIRMED = "sure:"


class Submit(NamedTuple):
    """A posted form. A program's has no `once` key, and is never asked a question."""

    order: str = ""
    confirmed: bool = False
    typed: dict[str, str] = {}  # only what was changed in this window, so that a change made in another is not undone
    was: dict[str, str] = {}  # what the page showed for each of those
    once: str = ""


class Question(NamedTuple):
    """What the user must settle before anything is saved."""

    conflicts: list[str]  # the keys of typed fields that another window has changed too
    displaced: list[str]


def read_submit(call: Call) -> Submit:
    def text(name: str) -> str:
        return call.get(name).replace("\r\n", "\n")

    was = {name.removeprefix("was:"): text(name) for name in call.fields if name.startswith("was:")}
    values = {key: text(f"pick:{key}") or text(f"is:{key}") for key in was}
    typed, order = {key: value for key, value in values.items() if value != was[key]}, call.get("do")
    confirmed = order.startswith(_CONFIRMED)
    return Submit(order.removeprefix(_CONFIRMED), confirmed, typed, {key: was[key] for key in typed}, call.get("once"))


def act(desk: Desk, submit: Submit) -> Desk | Question:
    verb, _, key = submit.order.partition(":")
    typed, conflicts = submit.typed, _conflicts(desk, submit)
    if verb == "undo" and desk.item:
        # What was just typed is the last change, and so is the one taken back.
        item = desk.item if typed else Library().undo(desk.item.id, convert(key, int))
        return Desk(generators.sheet_of(item), item, desk.view)
    if conflicts and verb not in ("mine", "theirs"):
        return Question(conflicts, [])
    if verb == "theirs":
        typed = {key: text for key, text in typed.items() if key not in conflicts}
    elif verb == "cancel":  # a choice from a list may be what was asked about; typed text never is
        lines = desk.sheet.lines.values()
        typed = {line.key: typed[line.key] for line in lines if line.key in typed and line.field and line.field.free}
    sheet = _pressed(desk.sheet.edit(typed), verb, key)
    if verb in ("save", "") and not desk.item and all(is_setting(sheet, key) for key in typed):
        return Desk(sheet, None, desk.view)
    if desk.item and submit.once and not submit.confirmed and (warnings := displaced(desk.item.id, desk.sheet, sheet)):
        return Question([], warnings)
    return desk.keeping(sheet, submit.once)


def _conflicts(desk: Desk, submit: Submit) -> list[str]:
    if not (desk.item and submit.once):
        return []
    stored = desk.sheet.draft.fields
    return [
        key
        for key, text in submit.typed.items()
        if key in desk.sheet.lines and stored[key] not in (submit.was[key], text)
    ]


def _pressed(sheet: Sheet[Any], verb: str, key: str) -> Sheet[Any]:
    keys = [key] if key else []
    match verb:
        case "reroll":
            return sheet.reroll(*keys)
        case "lock":
            return sheet.lock(*keys)
        case "unlock":
            return sheet.unlock(*keys)
        case "add-star" | "remove-star":
            return sheet.edit({key: verb == "add-star"})
        case "save" | "keep" | "here" | "mine" | "theirs" | "cancel" | "":
            return sheet
    raise InputError("that button is not one of this page's; reload it")
