"""The fleet builder. Every change posts the whole form, and gets the whole page back."""

import json
from collections import Counter
from functools import partial

from starlette.responses import Response

from sixfold.engine.rules.rulebook import Overrides
from sixfold.files.library import Item
from sixfold.games.fleet.fleets.cards import HOUSE_NOTICE
from sixfold.games.fleet.fleets.design import MOST_POINTS, Fleet
from sixfold.games.fleet.rulebook import TargetType
from sixfold.games.fleet.ui.api import builder
from sixfold.games.fleet.ui.api.battles import stock_battles
from sixfold.games.fleet.ui.api.builder import GAME, KIND, USUAL_POINTS, Build
from sixfold.games.fleet.ui.api.printing import printed_fleet
from sixfold.games.fleet.ui.pages import forms
from sixfold.games.fleet.ui.pages.battle import ADDRESS
from sixfold.games.fleet.ui.pages.forms import Data
from sixfold.games.fleet.ui.pages.house_rules import in_force
from sixfold.games.fleet.ui.pages.options import Offer
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.web.library.items import kept_item
from sixfold.web.pages import Call, page, route, see
from sixfold.web.workshop.designs import leaving, read_rules, replaced, saved_message

_LEAST_ENEMY = 16  # points: enough for a ship that can hunt a submarine


def fleet_builder(call: Call) -> Response:
    if call.request.method == "POST":
        return _posted(call)
    if call.get("id"):
        item = kept_item(call.get("id"), GAME, KIND)
        return show(builder.fleet_of(item), call, item)
    if call.get("random"):
        return show(builder.random_fleet(rules=in_force()), call)
    return show(builder.build(points=USUAL_POINTS, rules=in_force()), call)


def show(made: Build, call: Call, item: Item | None = None) -> Response:
    kept = (str(item.id), str(item.revision)) if item else ("", "")
    return _page(forms.as_form(made), made, kept, message=saved_message(call, item))


def _posted(call: Call) -> Response:
    rules: Overrides = read_rules(call)
    action, kept, made = call.get("do"), (call.get("id"), call.get("revision")), None
    form = forms.read_form(call, Offer(builder.rulebook(rules), call.get("shown-race")))
    form["rules"] = dict(in_force() if action == "rules" else rules)
    try:
        if action.startswith("random:"):
            form = _at_random(form, action.removeprefix("random:"))
        else:
            forms.edit(form, action)
        made = builder.from_data(forms.as_data(form))
        if action == "battle":
            made.summary.refuse_if_illegal()
            return see(_battle_for(made, builder.keep_design(made, *replaced(call))))
        if response := leaving(call, made, partial(printed_fleet, made.muster, served=True)):
            return response
    except InputError as error:
        return _page(form, made, kept, error)
    return _page(form, made, kept)


def _at_random(form: Data, role: str) -> Data:
    points = convert({"points": form.get("points")}, Fleet).points or USUAL_POINTS
    made = builder.random_fleet(points, form.get("race", ""), role=role, rules=form["rules"])
    stock_names = {f"{race.name} {what}" for race in made.muster.book.races.values() for what in ("fleet", "garrison")}
    name = form.get("name", "")
    return forms.as_form(made) | ({"name": name} if name and name not in stock_names else {})


def _battle_for(made: Build, id: int) -> str:
    """The scenario that suits it, against a random enemy of a fitting size."""
    units, scenario, side = made.muster.units, "fleet/action", 0
    if troops := [unit for unit in units if unit.element is TargetType.LAND]:
        scenario, side = "fleet/landing", 0 if any(unit.aboard for unit in troops) else 1
    elif all(unit.dives or unit.aboard for unit in units):
        scenario = "fleet/submarine-hunt"
    usual = stock_battles()[scenario].sides
    points = min(max(made.cost * usual[1 - side].points // usual[side].points, _LEAST_ENEMY), MOST_POINTS)
    enemy = f"fleet-{1 - side}=random:starmarines&points-{1 - side}={points}"
    return f"{ADDRESS}?scenario={scenario}&fleet-{side}={id}&{enemy}"


def _page(
    form: Data, made: Build | None, kept: tuple[str, str], error: InputError | None = None, message: str = ""
) -> Response:
    costs: Counter[tuple[str | int, ...]] = Counter()
    if made:
        for unit in made.muster.units:
            costs[made.muster.paths[unit.id][:2]] += unit.cost
    return page(
        "fleet/fleet.html",
        422 if error else 200,
        kind=KIND,
        data=form,
        offer=Offer(builder.rulebook(form["rules"]), form.get("race", "")),
        summary=made and made.summary,
        costs=costs,
        kept=kept,
        written_rules=json.dumps(form["rules"]),
        workshop_rules=in_force(),
        notice=HOUSE_NOTICE,
        error=error,
        message=message,
    )


ROUTES = [route("/fleet", fleet_builder, "GET", "POST")]
