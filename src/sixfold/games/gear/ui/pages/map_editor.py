"""The map editor. Its form holds the map as text, with the earlier maps that Undo goes back to."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from starlette.responses import Response

from sixfold.board.hexes import Grid
from sixfold.engine.view.drawing import Board, Zone
from sixfold.files.home import slug
from sixfold.files.library import Item
from sixfold.games.gear.field.editing import LEVELLERS, can_be_crossed, painted
from sixfold.games.gear.field.generator import DEPLOYMENT_DEPTH, USUAL_GRID, Landscape
from sixfold.games.gear.field.maps import (
    LEAST_COLUMNS,
    LEAST_ROWS,
    LETTERS,
    MOST_HEXES_ACROSS,
    STOCK_MAPS,
    Map,
    map_of,
    stock_map,
)
from sixfold.games.gear.field.picture import GROUNDS, hex_map
from sixfold.games.gear.ui.api import maps
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.kit.plugin import Link
from sixfold.web.library.items import kept_item
from sixfold.web.pages import Call, download, page, route, see
from sixfold.web.workshop.designs import replaced, saved_message, see_saved

_MOST_UNDONE = 30
_STARTS = ("blank", "stock", "generate", "resize")


class _Start(Struct):
    columns: Annotated[int, Meta(ge=LEAST_COLUMNS, le=MOST_HEXES_ACROSS)] = USUAL_GRID.columns
    rows: Annotated[int, Meta(ge=LEAST_ROWS, le=MOST_HEXES_ACROSS)] = USUAL_GRID.rows
    seed: int | None = None


class _History(NamedTuple):
    """Maps as text, nearest last."""

    past: list[str]
    now: str
    future: list[str]

    def then(self, text: str) -> "_History":
        if text.splitlines() == self.now.splitlines():
            return self
        return _History([*self.past, self.now][-_MOST_UNDONE:], text, [])

    def undone(self) -> "_History":
        return _History(self.past[:-1], self.past[-1], [*self.future, self.now]) if self.past else self

    def redone(self) -> "_History":
        return _History([*self.past, self.now], self.future[-1], self.future[:-1]) if self.future else self


def editor(call: Call) -> Response:
    if call.request.method == "POST":
        return _posted(call)
    if call.get("id"):
        item = kept_item(call.get("id"), "gear", "map")
        return show_map(maps.map_from(item), call, item)
    start = call.get("from")
    return show_map(
        maps.generate_map() if start == "generated" else stock_map(start) if start else map_of(USUAL_GRID, {}), call
    )


def show_map(plan: Map, call: Call, item: Item | None = None) -> Response:
    form = _about(plan) | ({"id": str(item.id), "revision": str(item.revision)} if item else {})
    return _page(form, _History([], _text(plan), []), message=saved_message(call, item))


def _posted(call: Call) -> Response:
    form = {name: call.get(name) for name in call.fields}
    history = _History(call.all("past"), call.get("text"), call.all("future"))
    action, _, argument = call.get("do").partition(":")
    try:
        if action in ("undo", "redo"):
            history = history.undone() if action == "undo" else history.redone()
            form |= _size(_read(form, history.now))
        elif action in _STARTS:
            plan = _started(action, form, history.now)
            history, form = history.then(_text(plan)), form | _about(plan)
        elif action == "paint":
            tool, _, labels = argument.partition(":")
            plan = painted(
                _read(form, history.now), tool, labels.split(), call.get("brush") == "fill", "mirror" in form
            )
            history = history.then(_text(plan))
        elif action in ("save", "copy"):
            return see_saved(maps.keep_map(_read(form, history.now), *replaced(call)))
        elif action == "battle":
            return see(f"/gear/battle?map={maps.keep_map(_read(form, history.now), *replaced(call))}")
        elif action == "toml":
            plan = _read(form, history.now)
            return download(f"{slug(plan.title or 'map')}.toml", maps.export_map(plan), "application/toml")
    except InputError as error:
        return _page(form, history, str(error))
    return _page(form, history)


def _started(action: str, form: dict[str, str], text: str) -> Map:
    if action == "stock":
        return stock_map(form.get("stock", ""))
    start = convert({name: form.get(name) for name in _Start.__struct_fields__}, _Start)
    if action == "generate":
        return maps.generate_map(start.seed, form.get("landscape", ""), start.columns, start.rows, "mirror" in form)
    tiles = _read(form, text).tiles if action == "resize" else {}
    return map_of(Grid(start.columns, start.rows), tiles, form.get("title", ""), form.get("blurb", ""))


def _read(form: dict[str, str], text: str) -> Map:
    return convert({"title": form.get("title"), "blurb": form.get("blurb"), "rows": text}, Map)


def _text(plan: Map) -> str:
    return "\n".join(
        " ".join(hex.ljust(2) for hex in row.split()).rstrip() for row in map_of(plan.grid, plan.tiles).rows
    )


def _size(plan: Map) -> dict[str, str]:
    return {"columns": str(plan.grid.columns), "rows": str(plan.grid.rows)}


def _about(plan: Map) -> dict[str, str]:
    return {"title": plan.title, "blurb": plan.blurb, **_size(plan)}


def _board(plan: Map) -> Board:
    grid, picture = plan.grid, hex_map(plan.grid, plan.tiles)
    edges = (range(DEPLOYMENT_DEPTH), range(grid.columns - DEPLOYMENT_DEPTH, grid.columns))
    zones = tuple(
        Zone("Deployment", tuple(hex for hex in grid.hexes() if hex.q in edge), side=side, filled=False)
        for side, edge in enumerate(edges)
    )
    return Board(plan.title or "The map", *picture.size, hexes=picture, zones=zones)


def _page(form: dict[str, str], history: _History, error: str = "", message: str = "") -> Response:
    plan = board = None
    try:
        board = _board(plan := _read({}, history.now))
        _read(form, history.now)
    except InputError as fault:
        error = error or str(fault)
    return page(
        "gear/map.html",
        422 if error else 200,
        form=form,
        history=history,
        board=board,
        crossable=board and plan and can_be_crossed(plan),
        terrains=[(terrain, GROUNDS[terrain], letter) for terrain, letter in LETTERS.items()],
        levellers=LEVELLERS,
        stock=[(name, stock_map(name).title) for name in STOCK_MAPS],
        landscapes=[("", "Any"), *((each.value, each.label) for each in Landscape)],
        error=error,
        message=message,
    )


ROUTES = [route("/map", editor, "GET", "POST")]
LINKS = [Link("Map editor", "/gear/map", "Paint terrain and hills on a blank, stock or generated map.")]
