"""Set up a battle with the players' own forces and maps. It can be played, tried out between bots, or saved."""

from typing import Any

from starlette.responses import Response

from sixfold.engine.match.record import DiceMode
from sixfold.engine.rules.bots import REGULAR
from sixfold.engine.rules.designs import written
from sixfold.engine.rules.scenes import DRAW
from sixfold.files import documents
from sixfold.files.documents import Playable
from sixfold.files.library import Item, Library
from sixfold.games.gear.catalogue.units import Faction
from sixfold.games.gear.combat.command import Spending
from sixfold.games.gear.field.generator import Landscape
from sixfold.games.gear.field.maps import STOCK_MAPS, stock_map
from sixfold.games.gear.ui.api.builders import GAME, design_of
from sixfold.games.gear.ui.pages.house_rules import in_force
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError
from sixfold.inputs.names import find_key, fold
from sixfold.kit.builder import kept_design
from sixfold.kit.plugin import Link
from sixfold.web.pages import Call, page, route
from sixfold.web.table.routes import PERSON
from sixfold.web.workshop.forms import Form
from sixfold.web.workshop.setup import begin_as_set_up, players_of, scenario_file, try_out

ADDRESS = "/gear/battle"
_OWN = "own"  # as the scenario has it
_RANDOM = "random:"
_SWITCHES = ("night", "simplified_damage")
Data = dict[str, Any]


def set_up(call: Call) -> Response:
    battles = [id for id in documents.stock_ids() if id.startswith(f"{GAME}/") and _kind(id) == "battle"]
    id = find_key("scenario", call.get("scenario") or "gear/patrol", battles)
    if call.request.method == "GET":
        return _show(id, _opening_form(_stock(id), call))
    form = {name: call.get(name) for name in call.fields}
    try:
        playable = _playable(_stock(id), form)
        if call.get("do") == "try":
            return try_out(playable)
        return scenario_file(playable) if call.get("do") == "save" else begin_as_set_up(playable, form)
    except InputError as error:
        return _show(id, form, 422, str(error))


def _kind(id: str) -> str:
    return documents.stock_scenario(id).scenario.kind


def _stock(id: str) -> Data:
    return dict(written(documents.stock_scenario(id).scenario))


def _opening_form(stock: Data, call: Call) -> Form:
    """A force or a map that has come from its builder is chosen already."""
    form = {name: str(stock[name]) for name in ("title", "rounds", *_SWITCHES) if name in stock}
    form |= {"map": call.get("map", _OWN), "force-0": _OWN, "force-1": _OWN, "player-0": PERSON, "player-1": REGULAR}
    if call.get("force"):
        form |= {"force-0": call.get("force"), "force-1": _RANDOM}
    return form | ({"title": "Battle"} if call.get("force") or call.get("map") else {})


def _playable(stock: Data, form: Form) -> Playable:
    sides, prices = zip(*(_side(stock, form, at) for at in (0, 1)), strict=True)
    if len({DRAW, "referee", *(fold(side.get("name") or str(at)) for at, side in enumerate(sides))}) < 4:
        for side in sides:
            side.pop("name", None)
    own_rules = (side.get("force", {}).get("rules") for side in sides)
    data: Data = {"game": GAME, "kind": "battle", "rules": in_force() or next(filter(None, own_rules), {})}
    data |= {name: form.get(name) for name in ("title", "rounds")} | {name: name in form for name in _SWITCHES}
    stock_budget = stock.get("budget") if _OWN in (form.get("force-0"), form.get("force-1")) else 0
    data["budget"] = form.get("budget") or max(*prices, stock_budget or 0) or None
    return documents.build_scenario(data | {"map": _map(stock, form), "sides": sides}, documents.among({}))


def _side(stock: Data, form: Form, at: int) -> tuple[Data, int]:
    """With the Threat Value of a force from the library."""
    choice, side = form.get(f"force-{at}", _OWN), {"command_points": form.get(f"points-{at}")}
    if choice == _OWN:
        return stock.get("sides", [{}, {}])[at] | side, 0
    if choice.startswith(_RANDOM):
        faction = choice.removeprefix(_RANDOM)
        return side | {"faction": faction, "name": faction and Faction.named(faction).label}, 0
    item = _kept(choice, "force")
    return side | {"name": item.title, "force": kept_design(item, ["force"])}, design_of(item).tv


def _map(stock: Data, form: Form) -> object:
    choice = form.get("map", _OWN)
    if choice.startswith(_RANDOM):
        return {"landscape": choice.removeprefix(_RANDOM), "symmetric": True}
    if choice.isdecimal():
        return {"file": kept_design(_kept(choice, "map"), ["map"])}
    return stock.get("map") if choice == _OWN else choice


def _kept(choice: str, kind: str) -> Item:
    return Library().get(convert(choice, int), GAME, kind)


def _show(id: str, form: Form, status: int = 200, error: str = "") -> Response:
    stock = documents.stock_scenario(id)
    own = [(_OWN, f"As in {stock.scenario.title}")]
    kept = {
        kind: [(str(item.id), f"{item.title}: {item.summary}") for item in Library().items(GAME, kind)]
        for kind in ("force", "map")
    }
    forces = [(_RANDOM, "A random force"), *((_RANDOM + f.value, f"A random {f.spellings[-1]} force") for f in Faction)]
    generated = [(_RANDOM + each.value, f"Generated: {each.label}") for each in Landscape]
    return page(
        "gear/battle.html",
        status,
        id=id,
        form=form,
        error=error,
        forces=own + kept["force"] + forces,
        maps=own + kept["map"] + [(name, stock_map(name).title) for name in STOCK_MAPS] + generated,
        players=players_of(stock),
        spending=Spending,
        dice_modes=DiceMode,
    )


ROUTES = [route("/battle", set_up, "GET", "POST")]
LINKS = [Link("Set up a battle", ADDRESS, "Your own forces and maps, against the computer or a friend.")]
SETUPS = {"battle": ADDRESS}
