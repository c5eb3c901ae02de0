"""Which sheet a generator's page is about.

An address with a seed is a roll that is not kept. The first change to a result keeps it, so no work is ever only in
the browser.
"""

from collections import deque
from typing import Annotated, Any, NamedTuple
from urllib.parse import urlencode

from msgspec import Meta

from sixfold.files.house_rules import rules_in_force
from sixfold.files.library import ConflictError, Item, Library
from sixfold.games.xd6.generators.drafts import Draft, Sheet
from sixfold.games.xd6.ui.api import generators
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import inside
from sixfold.web.library.items import kept_item
from sixfold.web.pages import Call

SETTING = "set."
_VIEW = ("hex", "drive", "to")
_Seed = Annotated[int, Meta(ge=-(10**17), le=10**17)]
_latest: deque[Sheet[Any]] = deque(maxlen=8)  # the sheets last kept: a sector is slow to build again from its draft


class Desk(NamedTuple):
    sheet: Sheet[Any]
    item: Item | None
    view: dict[str, str]  # what the page shows of it, such as the chosen hex

    @property
    def query(self) -> dict[str, object]:
        if self.item:
            return {"id": self.item.id}
        draft = self.sheet.draft
        return {"seed": draft.seed, **self.settings, **{SETTING + key: draft.fields[key] for key in draft.edited}}

    @property
    def settings(self) -> dict[str, str]:
        lines = self.sheet.lines.items()
        return {SETTING + key: line.text for key, line in lines if line.text and is_setting(self.sheet, key)}

    def url(self, page: str = "", **changes: str) -> str:
        query = {key: value for key, value in (self.query | self.view | changes).items() if value != ""}
        return f"/xd6/{self.sheet.kind.id}{page}?{urlencode(query)}"

    @property
    def another(self) -> str:
        return f"/xd6/{self.sheet.kind.id}?{urlencode(self.settings)}"

    def keeping(self, sheet: Sheet[Any], once: str) -> "Desk":
        # What was first rolled is kept too, so that the first change can be undone.
        item = self.item or add_once(self.sheet, once)
        if sheet.draft != self.sheet.draft or item.removed:
            item = Library().update(item.id, generators.as_work(sheet), item.revision)
        _latest.appendleft(sheet)
        return Desk(sheet, item, self.view)


def add_once(sheet: Sheet[Any], once: str, parent: int | None = None, place: str = "") -> Item:
    """A form that is sent again gets the item that it made, however that has changed since."""
    try:
        return Library().add(generators.as_work(sheet), parent, place, once)
    except ConflictError as conflict:
        return conflict.stored


def open_desk(call: Call, kind: str) -> Desk:
    query = call.request.query_params
    view = {key: query[key] for key in _VIEW if query.get(key)}
    if "id" in query:
        item = kept_item(query["id"], generators.GAME, kind)
        draft = item.read(Draft)
        built = next((sheet for sheet in tuple(_latest) if sheet.draft == draft), None)
        return Desk(built or generators.sheet_of(item), item, view)
    with inside("seed"):
        seed = convert(query["seed"], _Seed) if query.get("seed") else None
    settings = {key.removeprefix(SETTING): value for key, value in query.items() if key.startswith(SETTING)}
    return Desk(generators.generate(kind, seed, rules=rules_in_force("xd6")).edit(settings), None, view)


def is_setting(sheet: Sheet[Any], key: str) -> bool:
    field = sheet.lines[key].field if key in sheet.lines else None
    return field is not None and not field.rolled and not key.endswith(("notes", "title"))
