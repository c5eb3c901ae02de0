"""The set-up page: a scenario file as a form. It can be played, tried out between bots, or saved."""

from typing import Any

import msgspec
from starlette.responses import Response

from sixfold.api.matches import seating
from sixfold.dice.stream import fresh_seed
from sixfold.engine.match.record import DiceMode
from sixfold.files import documents
from sixfold.files.documents import Playable
from sixfold.files.home import slug
from sixfold.files.rows import write_rows
from sixfold.files.text import TextFile
from sixfold.games.marine.common.scenario import MarineScenario
from sixfold.games.marine.squads.muster import StarPlace
from sixfold.inputs.convert import convert
from sixfold.inputs.errors import InputError, inside
from sixfold.inputs.names import find_key
from sixfold.lab.lookahead import stock_bots
from sixfold.lab.simulation import simulate
from sixfold.web.home import begin
from sixfold.web.pages import Call, download, page
from sixfold.web.table.routes import PERSON
from sixfold.web.workshop.forms import Form, FormField, fill, form_fields, gather

_TRIAL_GAMES = {"career": 40, "tabletop": 100}  # these take longer to play
_USUAL_TRIAL = 500
_SIDE_FIELDS = ("name", "list", "count", "star", "morale")


def setup(call: Call) -> Response:
    id = find_key("scenario", call.get("scenario") or "marine/boarding", _stock_ids())
    if call.request.method == "GET":
        return _show(id, _form(documents.stock_scenario(id)))
    form = {name: str(value) for name, value in call.fields.items()}
    try:
        for name in ("0.roster", "1.roster", "rules"):  # an upload moves into its text box, and so survives a refusal
            for file in call.files(f"{name}.file"):
                form[name], form[f"{name}.name"] = file.text, file.name
        playable = _playable(documents.stock_scenario(id), form)
        if call.get("do") == "save":
            name = f"{slug(playable.scenario.title)}.toml"
            return download(name, documents.write_scenario(playable.scenario), "application/toml")
        if call.get("do") == "try":
            games = _TRIAL_GAMES.get(playable.scenario.kind, _USUAL_TRIAL)
            return _show(id, form, trial=simulate(*playable, games, fresh_seed(), jobs=1))
        return _begin(playable, form)
    except InputError as error:
        return _show(id, form, 422, error=str(error))


def _stock_ids() -> list[str]:
    return [id for id in documents.stock_ids() if id.startswith("marine/")]


def _fields(stock: Playable) -> list[FormField]:
    ships = [("", "The defender's usual"), *((id, ship.name) for id, ship in stock.game.rulebook.ships.items())]
    menus = {"ship": ships, "ambush": [("", "None"), ("0", "By side 1"), ("1", "By side 2")]}
    return [field._replace(choices=menus.get(field.name, field.choices)) for field in form_fields(type(stock.scenario))]


def _begin(playable: Playable, form: Form) -> Response:
    sides = playable.game.sides(playable.scenario)
    players = {side: form.get(f"{at}.player", "regular" if at else PERSON) for at, side in enumerate(sides)}
    people = [side for side, player in players.items() if player == PERSON]
    controls = seating(playable, people, players, dice=DiceMode.named(form.get("dice", "computer")))
    with inside("seed"):
        seed = convert(form["seed"], int) if form.get("seed", "").strip() else None
    return begin(playable, controls, seed, ironman="ironman" in form)


def _playable(stock: Playable, form: Form) -> Playable:
    data: dict[str, Any] = gather(_fields(stock), form) | {
        "game": "marine",
        "kind": stock.scenario.kind,
        "title": form.get("title"),
    }
    rosters = {f"roster{at}": _text_box(form, f"{at}.roster", f"Side {at + 1}'s roster") for at in (0, 1)}
    if isinstance(stock.scenario, MarineScenario):
        data["sides"] = [_side(form, at, bool(roster.text.strip())) for at, roster in enumerate(rosters.values())]
        if data.get("ambush") in ("0", "1"):
            data["ambush"] = data["sides"][int(data["ambush"])]["name"]
    playable = documents.build_scenario(data, documents.among(rosters))
    rules = _text_box(form, "rules", "House rules")
    return documents.with_rules(playable, rules) if rules.text.strip() else playable


def _side(form: Form, at: int, has_roster: bool) -> dict[str, object]:
    side: dict[str, object] = {name: form.get(f"{at}.{name}", "") for name in _SIDE_FIELDS}
    side |= {"role": "" if at else form.get("role", ""), "suits": f"{at}.suits" in form}
    if has_roster:
        side["roster"] = f"roster{at}"
        if side["count"] in ("", "0"):
            side["star"] = ""  # nobody is rolled, so the roster says who the Star is
    return side


def _text_box(form: Form, name: str, title: str) -> TextFile:
    return TextFile(form.get(f"{name}.name") or title, form.get(name, "").replace("\r\n", "\n"))


def _form(stock: Playable) -> Form:
    scenario = stock.scenario
    form = fill(_fields(stock), scenario) | {"title": scenario.title}
    if not isinstance(scenario, MarineScenario):
        return form
    form["role"] = scenario.sides[0].role or ""
    for at, side in enumerate(scenario.sides):
        entries = {name: msgspec.to_builtins(side)[name] for name in (*_SIDE_FIELDS, "suits")}
        entries["list"] = side.troops and stock.game.rulebook.list_names.find(side.troops)
        entries |= {"roster": write_rows(side.roster + side.figures), "player": "regular" if at else PERSON}
        form |= {f"{at}.{name}": str(value) for name, value in entries.items() if value}
    return form


def _show(id: str, form: Form, status: int = 200, error: str = "", trial: object = None) -> Response:
    stock = documents.stock_scenario(id)
    fields = _fields(stock)
    return page(
        "marine/setup.html",
        status,
        form=form,
        error=error,
        trial=trial,
        id=id,
        kind=stock.scenario.kind,
        others=[(other, documents.stock_scenario(other).scenario.title) for other in _stock_ids()],
        has_sides=isinstance(stock.scenario, MarineScenario),
        fields=[field for field in fields if not field.name.startswith("options.")],
        options=[field for field in fields if field.name.startswith("options.")],
        lists=[(list_id, troops.name) for list_id, troops in stock.game.rulebook.lists.items()],
        players=[(name, name.title() if name == PERSON else f"Bot: {name}") for name in (PERSON, *stock_bots(*stock))],
        stars=StarPlace,
        dice_modes=DiceMode,
    )
