"""The force, Gear and character builders' own buttons."""

from typing import Any

from sixfold.games.gear.catalogue.perks import Mode
from sixfold.games.gear.catalogue.units import Faction, GroupType
from sixfold.games.gear.forces.characters import ATTRIBUTE_SETS, MeleeSkill
from sixfold.games.gear.forces.design import DEFAULT_BUDGET, Budget, ForceDesign
from sixfold.games.gear.forces.muster import build_force
from sixfold.games.gear.forces.profile import Post
from sixfold.games.gear.ui.api import builders
from sixfold.games.gear.ui.api.builders import Build
from sixfold.games.gear.ui.pages import forms
from sixfold.games.gear.ui.pages.forms import Data
from sixfold.games.gear.ui.pages.options import Offer
from sixfold.inputs.convert import convert
from sixfold.web.pages import Call
from sixfold.web.workshop.builder import BuilderPage, Editing

_FIGHTS = {"battle": "/gear/battle?force", "track": "/gear/tracker?force-0"}


class _DesignPage(BuilderPage[Build]):
    library_buttons = ("kept",)

    def as_form(self, made: Build) -> Data:
        return forms.as_form(made.design, builders.rulebook(made.design.rules))

    def read_form(self, call: Call, book: Any) -> Data:
        return forms.read_form(call, book)

    def as_data(self, form: Data) -> Data:
        return forms.as_data(form)

    def edit(self, form: Data, call: Call, book: Any) -> Data:
        forms.edit(form, call, book)
        return form

    def context(self, editing: Editing[Build], book: Any) -> dict[str, Any]:
        design = editing.made and editing.made.design
        return {
            "offer": Offer(book),
            "force": build_force(design, book) if isinstance(design, ForceDesign) else None,
            "datacards": builders.datacards(design) if design else [],
            "picks": editing.call.fields,
            "terms": {"factions": Faction, "groups": GroupType, "posts": Post, "skills": MeleeSkill, "modes": Mode},
            "attribute_sets": ATTRIBUTE_SETS,
        }


class _GearPage(_DesignPage):
    def opening(self, call: Call) -> Build | None:
        chassis = call.get("chassis")
        return self.builder.build(chassis=chassis, rules=self.house_rules()) if chassis else None

    def context(self, editing: Editing[Build], book: Any) -> dict[str, Any]:
        return super().context(editing, book) | {"data": {**self.builder.blank, **editing.form}}


class _ForcePage(_DesignPage):
    onward_buttons = tuple(_FIGHTS)

    def opening(self, call: Call) -> Build | None:
        return builders.random_force(rules=self.house_rules()) if call.get("random") else None

    def start_again(self, form: Data, call: Call) -> Data | None:
        if call.get("do") != "random":
            return None
        budget = convert({"budget": form.get("budget", DEFAULT_BUDGET)}, dict[str, Budget])["budget"]
        drawn = builders.random_force(budget, form.get("faction", ""), rules=form["rules"])
        return self.as_form(drawn) | {"name": form.get("name", "")}

    def onward(self, made: Build, button: str, id: int) -> str:
        return f"{_FIGHTS[button]}={id}"


FORCE_PAGE = _ForcePage(builders.FORCE)
_PAGES = (_GearPage(builders.GEAR), FORCE_PAGE, _DesignPage(builders.CHARACTER))
ROUTES = [each for builder_page in _PAGES for each in builder_page.routes()]
