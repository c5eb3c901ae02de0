"""The fleet builder's own buttons."""

from collections import Counter
from typing import Any

from sixfold.games.fleet.fleets.cards import HOUSE_NOTICE
from sixfold.games.fleet.fleets.design import Fleet
from sixfold.games.fleet.ui.api import builder
from sixfold.games.fleet.ui.api.battles import suited_battle
from sixfold.games.fleet.ui.api.builder import USUAL_POINTS, Build
from sixfold.games.fleet.ui.pages import forms
from sixfold.games.fleet.ui.pages.forms import Data
from sixfold.games.fleet.ui.pages.options import Offer
from sixfold.inputs.convert import convert
from sixfold.web.pages import Call
from sixfold.web.workshop.builder import BuilderPage, Editing


class _FleetPage(BuilderPage[Build]):
    onward_buttons = ("battle",)

    def as_form(self, made: Build) -> Data:
        return forms.as_form(made)

    def read_form(self, call: Call, book: Any) -> Data:
        return forms.read_form(call, Offer(book, call.get("shown-race")))

    def as_data(self, form: Data) -> Data:
        return forms.as_data(form)

    def opening(self, call: Call) -> Build | None:
        return builder.random_fleet(rules=self.house_rules()) if call.get("random") else None

    def start_again(self, form: Data, call: Call) -> Data | None:
        verb, colon, role = call.get("do").partition(":")
        if not (verb == "random" and colon):
            return None
        points = convert({"points": form.get("points")}, Fleet).points or USUAL_POINTS
        made = builder.random_fleet(points, form.get("race", ""), role=role, rules=form["rules"])
        stock_names = {
            f"{race.name} {what}" for race in made.muster.book.races.values() for what in ("fleet", "garrison")
        }
        name = form.get("name", "")
        return forms.as_form(made) | ({"name": name} if name and name not in stock_names else {})

    def edit(self, form: Data, call: Call, book: Any) -> Data:
        forms.edit(form, call)
        return form

    def onward(self, made: Build, button: str, id: int) -> str:
        """The scenario that suits it, against a random enemy of a fitting size."""
        scenario, side, points = suited_battle(made)
        enemy = f"fleet-{1 - side}=random:starmarines&points-{1 - side}={points}"
        return f"/fleet/battle?scenario={scenario}&fleet-{side}={id}&{enemy}"

    def context(self, editing: Editing[Build], book: Any) -> dict[str, Any]:
        costs: Counter[tuple[str | int, ...]] = Counter()
        if made := editing.made:
            for unit in made.muster.units:
                costs[made.muster.paths[unit.id][:2]] += unit.cost
        return {"offer": Offer(book, editing.form.get("race", "")), "costs": costs, "notice": HOUSE_NOTICE}


FLEET_PAGE = _FleetPage(builder.FLEET)
ROUTES = FLEET_PAGE.routes()
