"""The force, Gear and character builders. Every change posts the whole form, and gets the whole page back."""

import json
from functools import partial, update_wrapper

from starlette.responses import Response

from sixfold.files.library import Item
from sixfold.games.gear.catalogue.units import Faction, GroupType
from sixfold.games.gear.forces.characters import ATTRIBUTE_SETS, MeleeSkill
from sixfold.games.gear.forces.design import DEFAULT_BUDGET, Budget, ForceDesign
from sixfold.games.gear.forces.muster import build_force
from sixfold.games.gear.forces.profile import Post
from sixfold.games.gear.forces.workshop import DESIGNS
from sixfold.games.gear.ui.api import builders
from sixfold.games.gear.ui.api.builders import GAME, Build
from sixfold.games.gear.ui.pages import forms
from sixfold.games.gear.ui.pages.forms import Data
from sixfold.games.gear.ui.pages.house_rules import in_force
from sixfold.games.gear.ui.pages.options import Offer
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import Link
from sixfold.web.library.items import kept_item
from sixfold.web.pages import Call, page, route, see
from sixfold.web.workshop.designs import leaving, read_rules, replaced, saved_message

_BLANKS: dict[str, Data] = {
    "force": {"faction": "north", "budget": DEFAULT_BUDGET, "groups": [{"type": "core"}]},
    "gear": {"chassis": "Hunter"},
    "character": {},
}
_FIGHTS = {"battle": "/gear/battle?force", "track": "/gear/tracker?force-0"}


def builder(kind: str, call: Call) -> Response:
    if call.request.method == "POST":
        return _posted(kind, call)
    if call.get("id"):
        item = kept_item(call.get("id"), GAME, kind)
        return show(builders.design_of(item), call, item)
    if kind == "force" and call.get("random"):
        return show(builders.random_force(rules=in_force()), call)
    chosen = {"chassis": call.get("chassis")} if kind == "gear" and call.get("chassis") else {}
    return show(builders.from_data(kind, {**_BLANKS[kind], **chosen, "rules": in_force()}), call)


def show(made: Build, call: Call, item: Item | None = None) -> Response:
    form = forms.as_form(made.design, builders.rulebook(made.design.rules))
    kept = (str(item.id), str(item.revision)) if item else ("", "")
    return _page(made.design.kind, form, made, call, kept, message=saved_message(call, item))


def _posted(kind: str, call: Call) -> Response:
    rules = read_rules(call)
    book = builders.rulebook(rules)
    form = forms.read_form(call, book) | {"rules": dict(in_force()) if call.get("do") == "rules" else rules}
    kept, made = (call.get("id"), call.get("revision")), None
    try:
        if call.get("do") == "random":
            form = _at_random(form)
        forms.edit(form, call, book)
        made = builders.from_data(kind, forms.as_data(form))
        if kind == "force" and call.get("do") in _FIGHTS:
            made.summary.refuse_if_illegal()
            return see(f"{_FIGHTS[call.get('do')]}={builders.keep_design(made, *replaced(call))}")
        if response := leaving(call, made, partial(builders.printed_sheet, made, served=True)):
            return response
    except InputError as error:
        return _page(kind, form, made, call, kept, error)
    return _page(kind, form, made, call, kept)


def _at_random(form: Data) -> Data:
    budget = convert({"budget": form.get("budget", DEFAULT_BUDGET)}, dict[str, Budget])["budget"]
    design = builders.random_force(budget, form.get("faction", ""), rules=form["rules"]).design
    return forms.as_form(design, builders.rulebook(design.rules)) | {"name": form.get("name", "")}


def _page(
    kind: str,
    form: Data,
    made: Build | None,
    call: Call,
    kept: tuple[str, str],
    error: InputError | None = None,
    message: str = "",
) -> Response:
    form = {"rules": {}, **form}
    book, design = builders.rulebook(form["rules"]), made and made.design
    return page(
        f"gear/{kind}.html",
        422 if error else 200,
        kind=kind,
        data=form,
        book=book,
        offer=Offer(book),
        summary=made and made.summary,
        force=build_force(design, book) if isinstance(design, ForceDesign) else None,
        datacards=builders.datacards(design) if design else [],
        kept=kept,
        picks=call.fields,
        written_rules=json.dumps(form["rules"]),
        workshop_rules=in_force(),
        error=error,
        message=message,
        terms={"factions": Faction, "groups": GroupType, "posts": Post, "skills": MeleeSkill},
        attribute_sets=ATTRIBUTE_SETS,
    )


ROUTES = [route(f"/{kind}", update_wrapper(partial(builder, kind), builder), "GET", "POST") for kind in DESIGNS]
LINKS = [
    Link("Build a force", "/gear/force", "An army list that checks itself, with cards to print and a battle to fight."),
]
