"""The character, robot and ship builders' samples and buttons."""

from typing import Any

from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from sixfold.games.xd6.catalogue.amounts import credits
from sixfold.games.xd6.characters.at_random import roll_funds
from sixfold.games.xd6.characters.implants import LOSS
from sixfold.games.xd6.robots.summary import misprints
from sixfold.games.xd6.ui.api import builders
from sixfold.games.xd6.ui.api.builders import Build
from sixfold.games.xd6.ui.pages import forms, options
from sixfold.games.xd6.ui.pages.forms import Data
from sixfold.games.xd6.workshop import DESIGNS
from sixfold.inputs.convert import convert
from sixfold.web.pages import Call, route
from sixfold.web.workshop.builder import BuilderPage, Editing


class _DesignPage(BuilderPage[Build]):
    def as_form(self, made: Build) -> Data:
        return forms.as_form(made.design, builders.rulebook(made.design.rules))

    def read_form(self, call: Call, book: Any) -> Data:
        return forms.read_form(call, DESIGNS[self.builder.kind], book)

    def opening(self, call: Call) -> Build | None:
        name = call.get("sample")
        return builders.sample(self.builder.kind, name, self.house_rules()) if name else None

    def remark(self, made: Build, call: Call) -> str:
        book = builders.rulebook(made.design.rules)
        printed = made.design.kind == "robot" and misprints(book.find(book.robots, call.get("sample")), book)
        return f"The book prints {', '.join(printed)}." if printed else ""

    def edit(self, form: Data, call: Call, book: Any) -> Data:
        action, _, argument = call.get("do").partition(":")
        if action == "buy" and "equipment" in form:
            _buy(form["equipment"], argument)
        elif action == "remove":
            field, _, index = argument.partition(".")
            if field in ("equipment", "cybernetics") and field in form:
                form[field] = [row for number, row in enumerate(form[field]) if str(number) != index]
        return form

    def context(self, editing: Editing[Build], book: Any) -> dict[str, Any]:
        kind, call = self.builder.kind, editing.call
        data = forms.defaults(DESIGNS[kind]) | editing.form
        action, _, browsed = call.get("do").partition(":")
        shelf, words = (browsed, "") if action == "browse" else (call.get("shelf"), call.get("words"))
        offer = options.form_options(kind, data, book, shelf, words)
        breaches = editing.made.summary.review.breaches if editing.made else []
        offer["owed"] = [breach.path for breach in breaches if breach.rule == LOSS.name]
        helpers = {"credits": credits, "spellings": options.spellings, "split_subject": forms.split_subject}
        return {"data": data, "shelf": shelf, "words": words, "offer": offer, **helpers}

    def routes(self) -> list[Route]:
        return [*super().routes(), route(f"/{self.builder.kind}/sheet", self._sheet)]

    def _sheet(self, call: Call) -> Response:
        made = self.opened(call)[0] or self.builder.build(None, rules=self.house_rules(), **self.builder.blank)
        return HTMLResponse(self.builder.sheet(made, True))


class _CharacterPage(_DesignPage):
    def opening(self, call: Call) -> Build | None:
        if call.get("random") and not call.get("sample"):
            return builders.random_character(rules=self.house_rules())
        return super().opening(call)

    def start_again(self, form: Data, call: Call) -> Data | None:
        if call.get("do") != "anew":
            return None
        return self.as_form(builders.rolled({name: form[name] for name in ("tech_age", "xp", "rules") if name in form}))

    def edit(self, form: Data, call: Call, book: Any) -> Data:
        action, _, argument = call.get("do").partition(":")
        if action == "rest":
            return self.as_form(builders.rolled(form))
        if action == "loss":
            return self.as_form(builders.throw_for_loss(self.builder.from_data(form)))
        if action == "install":
            form["cybernetics"].append({"implant": argument})
        elif action == "funds":
            form["funds"] = roll_funds(builders.referee(form["rules"]))
        return super().edit(form, call, book)


def _buy(owned: list[Data], item: str) -> None:
    """A second of the same thing raises the count, unless the first is fitted out or stowed."""
    same = next((row for row in owned if row["item"] == item and row.get("count", "").isdecimal()), None)
    if same and not (same.get("accessories") or same.get("stowed") or same.get("packed")):
        same["count"] = str(convert(same["count"], int) + 1)
    else:
        owned.append({"item": item})


CHARACTER_PAGE = _CharacterPage(builders.CHARACTER)
_PAGES = (CHARACTER_PAGE, _DesignPage(builders.ROBOT), _DesignPage(builders.SHIP))
ROUTES = [each for builder_page in _PAGES for each in builder_page.routes()]
