"""The map editor. Its form holds the map as text, with the earlier maps that Undo goes back to."""

from typing import Annotated, Any

from msgspec import DecodeError, Meta, Struct, json

from sixfold.board.hexes import Grid
from sixfold.engine.view.drawing import Board, Zone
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
from sixfold.kit.builder import Build
from sixfold.web.pages import Call
from sixfold.web.workshop.builder import BuilderPage, Editing
from sixfold.web.workshop.builder_fields import DAMAGED, Form
from sixfold.web.workshop.builder_saving import Kept

_MOST_UNDONE = 30
_STARTS = ("blank", "stock", "generate")


class _Start(Struct):
    columns: Annotated[int, Meta(ge=LEAST_COLUMNS, le=MOST_HEXES_ACROSS)] = USUAL_GRID.columns
    rows: Annotated[int, Meta(ge=LEAST_ROWS, le=MOST_HEXES_ACROSS)] = USUAL_GRID.rows
    seed: int | None = None


class _MapPage(BuilderPage[Build[Map]]):
    """`past` and `future` hold maps as text, nearest last.

    One that was left by starting again has a line of JSON first, with its title and its place in the library.
    """

    onward_buttons = ("battle",)

    def as_form(self, made: Build[Map]) -> Form:
        return _about(made.design) | {"text": _text(made.design), "past": [], "future": []}

    def read_form(self, call: Call, book: Any) -> Form:
        lists = {name: call.all(name) for name in ("past", "future")}
        return {"text": ""} | {name: call.get(name) for name in call.fields if name != "rules"} | lists

    def as_data(self, form: Form) -> Form:
        try:
            _read(form).check()
        except InputError as error:
            raise InputError(error.cause, ("text",)) from None  # the form's `rows` is a number
        return {"title": form.get("title"), "blurb": form.get("blurb"), "rows": form["text"]}

    def opening(self, call: Call) -> Build[Map]:
        start = call.get("from")
        plan = maps.generate_map() if start == "generated" else stock_map(start) if start else map_of(USUAL_GRID, {})
        return self.builder.checked(plan)

    def press(self, editing: Editing[Build[Map]]) -> None:
        form, call = editing.form, editing.call
        action, _, argument = call.get("do").partition(":")
        if action in ("undo", "redo"):
            _step(editing, *(("past", "future") if action == "undo" else ("future", "past")))
        elif action in _STARTS:
            plan = _started(action, form)
            form["past"] = [*form["past"], _with_heading(editing)][-_MOST_UNDONE:]
            form |= _about(plan) | {"text": _text(plan), "future": []}
            editing.kept, editing.nothing_to_lose = Kept(), True
        elif action == "resize":
            _change(form, _started(action, form))
        elif action == "paint":
            tool, _, labels = argument.partition(":")
            _change(form, painted(_read(form), tool, labels.split(), call.get("brush") == "fill", "mirror" in form))

    def onward(self, made: Build[Map], button: str, id: int) -> str:
        return f"/gear/battle?map={id}"

    def context(self, editing: Editing[Build[Map]], book: Any) -> dict[str, Any]:
        try:
            board = _board(plan := _read(editing.form))
        except InputError:
            board = None
        return {
            "board": board,
            "crossable": board and can_be_crossed(plan),
            "terrains": [(terrain, GROUNDS[terrain], letter) for terrain, letter in LETTERS.items()],
            "levellers": LEVELLERS,
            "stock": [(name, stock_map(name).title) for name in STOCK_MAPS],
            "landscapes": [("", "Any"), *((each.value, each.label) for each in Landscape)],
        }


def _change(form: Form, plan: Map) -> None:
    if _text(plan).splitlines() != form["text"].splitlines():
        form |= {"past": [*form["past"], form["text"]][-_MOST_UNDONE:], "text": _text(plan), "future": []}


def _step(editing: Editing[Build[Map]], source: str, target: str) -> None:
    """Undo or redo."""
    form = editing.form
    if not form[source]:
        return
    text = form[source].pop()
    form[target].append(_with_heading(editing) if text.startswith("[") else form["text"])
    if text.startswith("["):
        heading, _, text = text.partition("\n")
        try:
            form["title"], form["blurb"], *kept = json.decode(heading, type=tuple[str, str, str, str])
        except DecodeError:
            raise InputError(DAMAGED) from None
        editing.kept = Kept(*kept)
    form["text"] = text
    form |= _size(_read(form))


def _with_heading(editing: Editing[Build[Map]]) -> str:
    form = editing.form
    return f"{json.encode([form.get('title', ''), form.get('blurb', ''), *editing.kept]).decode()}\n{form['text']}"


def _started(action: str, form: Form) -> Map:
    if action == "stock":
        return stock_map(form.get("stock", ""))
    start = convert({name: form.get(name) for name in _Start.__struct_fields__}, _Start)
    if action == "generate":
        return maps.generate_map(start.seed, form.get("landscape", ""), start.columns, start.rows, "mirror" in form)
    return map_of(Grid(start.columns, start.rows), _read(form).tiles if action == "resize" else {})


def _read(form: Form) -> Map:
    return convert({"rows": form["text"]}, Map)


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


ROUTES = _MapPage(maps.MAP).routes()
