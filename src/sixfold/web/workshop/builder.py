"""The page of any builder. Every change posts the whole form, and gets the whole page back."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic

from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from sixfold.engine.rules.rulebook import Overrides
from sixfold.files.house_rules import rules_in_force
from sixfold.files.library import Item
from sixfold.inputs.errors import InputError
from sixfold.kit.builder import Builder, M, rulebook
from sixfold.web.downloads import download_export
from sixfold.web.library.items import kept_item
from sixfold.web.pages import Call, route, see, templates, workshop_layout
from sixfold.web.workshop.builder_fields import Form, pressed, read_rules
from sixfold.web.workshop.builder_saving import Kept, find_conflict, fingerprint, save
from sixfold.web.workshop.field_errors import show_error

_SAVED = "Saved in the library."
_DOWNLOADS = ("toml", "markdown", "json")


@dataclass
class Editing(Generic[M]):
    """A form on its way through one request."""

    call: Call
    form: Form
    kept: Kept = field(default_factory=Kept)
    made: M | None = None  # unless something typed cannot be read
    error: InputError | None = None
    message: str = ""
    nothing_to_lose: bool = False  # it has just been opened, saved or started again
    go_to: str = ""  # the page that the browser is to open next


class BuilderPage(Generic[M]):
    """Opens, saves, prints and downloads. A subclass says how its form holds a design, and what its own buttons do.

    Its template is "GAME/KIND.html", which extends "builder.html".
    """

    onward_buttons: ClassVar[Sequence[str]] = ()  # these save a legal design, and then go `onward`
    library_buttons: ClassVar[Sequence[str]] = ()  # these read the library, which a guest may not

    def __init__(self, builder: Builder[M]) -> None:
        self.builder = builder
        self.address = f"/{builder.game}/{builder.kind}"
        self.template = f"{builder.game}/{builder.kind}.html"

    def as_form(self, made: M) -> Form:
        """A design with each name spelled as the form's options spell it."""
        raise NotImplementedError

    def read_form(self, call: Call, book: Any) -> Form:
        raise NotImplementedError

    def as_data(self, form: Form) -> Form:
        """The form as the fields of a file."""
        return form

    def opening(self, call: Call) -> M | None:
        """The design that an address such as `?sample=NAME` asks for. With none, the form starts blank."""
        return None

    def remark(self, made: M, call: Call) -> str:
        """A line about the design that `opening` gave."""
        return ""

    def start_again(self, form: Form, call: Call) -> Form | None:
        """A new design, if the button pressed makes one. In the template, such a button has `data-starts-again`."""
        return None

    def edit(self, form: Form, call: Call, book: Any) -> Form:
        """The form after any other of its own buttons."""
        return form

    def onward(self, made: M, button: str, id: int) -> str:
        """Where one of the `onward_buttons` leads, once the design is in the library."""
        raise NotImplementedError

    def context(self, editing: Editing[M], book: Any) -> dict[str, Any]:
        """What the template needs besides `data`, `book` and `summary`."""
        return {}

    def house_rules(self) -> Overrides:
        return rules_in_force(self.builder.game) if self.builder.takes_rules else {}

    def routes(self) -> list[Route]:
        return [route(f"/{self.builder.kind}", self.answer, "GET", "POST")]

    def answer(self, call: Call) -> Response:
        if call.request.method == "POST":
            return self._posted(call)
        made, item = self.opened(call)
        if made is None:
            return self._page(self._blank(call))
        saved = item and call.get("saved") == str(item.revision)
        return self._show(made, call, item, _SAVED if saved else "" if item else self.remark(made, call))

    def opened(self, call: Call) -> tuple[M | None, Item | None]:
        if not call.get("id"):
            return self.opening(call), None
        item = kept_item(call.get("id"), self.builder.game, self.builder.kind)
        return self.builder.from_item(item), item

    def _show(self, made: M, call: Call, item: Item | None, message: str = "") -> Response:
        kept = Kept.of(item) if item else Kept()
        return self._page(Editing(call, self.as_form(made), kept, made, message=message, nothing_to_lose=True))

    def press(self, editing: Editing[M]) -> None:
        """Do what a button asks of the form. Starting again parts it from its library item, which stays as it is."""
        call, form = editing.call, editing.form
        if call.get("do") == "blank":
            new: Form | None = self._blank(call).form
        else:
            new = self.start_again(form, call)
        if new is None:
            editing.form = self.edit(form, call, rulebook(self.builder.game, form.get("rules")))
        else:
            editing.form, editing.kept, editing.nothing_to_lose = new, Kept(), True

    def _blank(self, call: Call) -> Editing[M]:
        rules = self.house_rules()
        data = {**self.builder.blank, **({"rules": rules} if rules else {})}
        try:
            made = self.builder.from_data(data)
        except InputError:  # a field that it needs has no starting value
            return Editing(call, data, nothing_to_lose=True)
        return Editing(call, self.as_form(made), made=made, nothing_to_lose=True)

    def _posted(self, call: Call) -> Response:
        rules = read_rules(call)
        form = self.read_form(call, rulebook(self.builder.game, rules))
        if self.builder.takes_rules:
            form["rules"] = dict(self.house_rules()) if call.get("do") == "rules" else rules
        editing = Editing[M](call, form, Kept(call.get("id"), call.get("revision")))
        try:
            if call.get("do") == "theirs" and (item := editing.kept.item(self.builder)):
                return self._show(self.builder.from_item(item), call, item)
            self.press(editing)
            editing.made = self.builder.from_data(self.as_data(editing.form))
            if response := self._finish(editing, editing.made):
                return response
        except InputError as error:
            editing.error = None if editing.nothing_to_lose else error  # a blank form is incomplete, not mistaken
        return self._page(editing)

    def _finish(self, editing: Editing[M], made: M) -> Response | None:
        """Print, download or save, if that is what was asked."""
        call, (verb, revision, _) = editing.call, pressed(editing.call)
        if verb == "sheet":
            return HTMLResponse(self.builder.sheet(made, True))
        if verb in _DOWNLOADS:
            return download_export(made.summary.title, verb, self.builder.export(made, verb))
        if verb not in ("save", "copy", "replace", *self.onward_buttons):
            return None
        if verb in self.onward_buttons:
            made.summary.refuse_if_illegal()
        target = {"copy": Kept(), "replace": Kept(editing.kept.id, revision)}.get(verb, editing.kept)
        item = save(self.builder, made, target, call.get("form-key"))
        editing.kept, editing.message, editing.nothing_to_lose = Kept.of(item), _SAVED, True
        editing.go_to = self.onward(made, verb, item.id) if verb in self.onward_buttons else ""
        # builder.js stays on the page, so that what is being typed stays too.
        return None if call.get("in-place") else see(editing.go_to or self._address_of(editing.kept))

    def _address_of(self, kept: Kept) -> str:
        """Each revision has its own, so that Back never finds an older one in the browser's cache."""
        return f"{self.address}?id={kept.id}&saved={kept.revision}" if kept.id else self.address

    def _page(self, editing: Editing[M]) -> Response:
        game, made, call = self.builder.game, editing.made, editing.call
        rules = editing.form.get("rules", {})
        book = rulebook(game, rules)
        shown = {
            "frame": workshop_layout(game),
            "game": game,
            "kind": self.builder.kind,
            "title": self.builder.title or self.builder.kind.capitalize(),
            "data": editing.form,
            "book": book,
            "summary": made and made.summary,
            "editing": editing,
            "error": editing.error,
            "address": self._address_of(editing.kept),
            "fingerprint": fingerprint(made) if made else "",
            "conflict": made and find_conflict(self.builder, made, editing.kept),
            "form_key": secrets.token_hex(8) if editing.nothing_to_lose else call.get("form-key"),
            "written_rules": json.dumps(rules),  # in their own order, which is that of any added entries
            "rules": rules,
            "workshop_rules": self.house_rules(),
        }
        html = templates().get_template(self.template).render(shown | self.context(editing, book))
        return HTMLResponse(show_error(html, editing.error, editing.form, "is."), 422 if editing.error else 200)
