"""The character, robot and ship builders. Every change posts the whole form, and gets the whole page back."""

import json
from collections.abc import Callable
from functools import partial, update_wrapper

from starlette.responses import HTMLResponse, Response

from sixfold.files.library import Item
from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.characters.at_random import roll_funds
from sixfold.games.xd6.characters.implants import LOSS
from sixfold.games.xd6.robots.summary import misprints
from sixfold.games.xd6.ui.api import builders
from sixfold.games.xd6.ui.api.builders import Build
from sixfold.games.xd6.ui.pages import forms, options
from sixfold.games.xd6.ui.pages.forms import Data
from sixfold.games.xd6.ui.pages.house_rules import in_force
from sixfold.games.xd6.workshop import DESIGNS
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import Link
from sixfold.web.library.items import kept_item
from sixfold.web.pages import Call, page, route
from sixfold.web.workshop.designs import leaving, read_rules, saved_message

_BLANKS: dict[str, Data] = {
    "character": {"archetype": "Pilot"},
    "robot": {"chassis": "Medium", "locomotion": "Two Legs", "brain": "Independent"},
    "ship": {"hull": "Scout"},
}


def builder(kind: str, call: Call) -> Response:
    if call.request.method == "POST":
        return _posted(kind, call)
    made, item = _opened(kind, call)
    message = saved_message(call, item)
    if kind == "robot" and call.get("sample") and not item:
        book = builders.rulebook(made.design.rules)
        printed = misprints(book.find(book.robots, call.get("sample")), book)
        message = f"The book prints {', '.join(printed)}." if printed else ""
    return show(made, call, item, message)


def sheet(kind: str, call: Call) -> Response:
    return HTMLResponse(builders.printed_sheet(_opened(kind, call)[0], served=True))


def show(made: Build, call: Call, item: Item | None = None, message: str = "") -> Response:
    data = forms.as_form(made.design, builders.rulebook(made.design.rules))
    kept = (str(item.id), str(item.revision)) if item else ("", "")
    return _page(made.design.kind, data, made, call, kept, message=message)


def _opened(kind: str, call: Call) -> tuple[Build, Item | None]:
    if call.get("id"):
        item = kept_item(call.get("id"), "xd6", kind)
        return builders.design_of(item), item
    if call.get("sample"):
        return builders.sample(kind, call.get("sample"), in_force()), None
    if kind == "character" and call.get("random"):
        return builders.random_character(rules=in_force()), None
    return builders.from_data(kind, {**_BLANKS[kind], "rules": in_force()}), None


def _posted(kind: str, call: Call) -> Response:
    data = forms.read_form(call, DESIGNS[kind], builders.rulebook(read_rules(call)))
    action, _, argument = call.get("do").partition(":")
    kept, made = (call.get("id"), call.get("revision")), None
    try:
        data = _edited(kind, data, action, argument)
        made = builders.from_data(kind, data)
        if response := leaving(call, made, partial(builders.printed_sheet, made, served=True)):
            return response
    except InputError as error:
        return _page(kind, data, made, call, kept, error)
    return _page(kind, data, made, call, kept)


def _edited(kind: str, data: Data, action: str, argument: str) -> Data:
    """The form after a button that changes it."""
    if action == "buy" and "equipment" in data:
        same = next(
            (row for row in data["equipment"] if row["item"] == argument and row.get("count", "").isdecimal()), None
        )
        if same and not (same.get("accessories") or same.get("stowed")):
            same["count"] = str(convert(same["count"], int) + 1)
        else:
            data["equipment"].append({"item": argument})
    elif action == "rules":
        data["rules"] = dict(in_force())
    elif action == "remove":
        field, _, index = argument.partition(".")
        if field in ("equipment", "cybernetics") and field in data:
            data[field] = [row for number, row in enumerate(data[field]) if str(number) != index]
    return _edited_character(data, action, argument) if kind == "character" else data


def _edited_character(data: Data, action: str, argument: str) -> Data:
    rolls: dict[str, Callable[[], Build]] = {
        "rest": lambda: builders.rolled(data),
        "anew": lambda: builders.rolled({field: data[field] for field in ("tech_age", "xp", "rules") if field in data}),
        "loss": lambda: builders.throw_for_loss(builders.from_data("character", data)),
    }
    if action in rolls:
        return forms.as_form(rolls[action]().design, builders.rulebook(data["rules"]))
    if action == "install":
        data["cybernetics"].append({"implant": argument})
    if action == "funds":
        data["funds"] = roll_funds(builders.referee(data["rules"]))
    return data


def _page(
    kind: str,
    data: Data,
    made: Build | None,
    call: Call,
    kept: tuple[str, str],
    error: InputError | None = None,
    message: str = "",
) -> Response:
    data = {**forms.defaults(DESIGNS[kind]), "rules": {}, **data}
    book = builders.rulebook(data["rules"])
    action, _, browsed = call.get("do").partition(":")
    shelf, words = (browsed, "") if action == "browse" else (call.get("shelf"), call.get("words"))
    offer = options.form_options(kind, data, book, shelf, words)
    breaches = made.summary.review.breaches if made else []
    offer["owed"] = [breach.path for breach in breaches if breach.rule == LOSS.name]
    return page(
        f"xd6/{kind}.html",
        422 if error else 200,
        kind=kind,
        data=data,
        book=book,
        summary=made.summary if made else None,
        kept=kept,
        written_rules=json.dumps(data["rules"]),  # in their own order, which is that of any added hulls
        workshop_rules=in_force(),
        error=error,
        message=message,
        shelf=shelf,
        words=words,
        offer=offer,
        credits=credits,
        spellings=options.spellings,
        split_subject=forms.split_subject,
    )


def _for(kind: str, handler: Callable[[str, Call], Response]) -> Callable[[Call], Response]:
    return update_wrapper(partial(handler, kind), handler)


ROUTES = [
    *(route(f"/{kind}", _for(kind, builder), "GET", "POST") for kind in DESIGNS),
    *(route(f"/{kind}/sheet", _for(kind, sheet)) for kind in DESIGNS),
]
LINKS = [
    Link("Characters", "/xd6/character", "Choose or roll, then shop, fit implants and advance."),
    Link("Robots", "/xd6/robot", "From a drone on wheels to an android that passes for human."),
    Link("Starships", "/xd6/ship", "Trade guns for cargo, and see the mortgage move."),
]
